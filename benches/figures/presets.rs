//! The presets' settings, read from the same files as the game reads.

use gridloot::chase::ChaseSettings;

pub fn heist() -> ChaseSettings {
    read(include_str!("../../assets/presets/heist.toml"))
}

pub fn duel() -> ChaseSettings {
    read(include_str!("../../assets/presets/duel.toml"))
}

pub fn dragnet() -> ChaseSettings {
    read(include_str!("../../assets/presets/dragnet.toml"))
}

pub fn metropolis() -> ChaseSettings {
    read(include_str!("../../assets/presets/metropolis.toml"))
}

fn read(text: &str) -> ChaseSettings {
    let table: toml::Table = text.parse().expect("a preset is TOML");
    let mut settings = ChaseSettings::default();
    for (key, field) in [
        ("rows", &mut settings.rows),
        ("cols", &mut settings.cols),
        ("buildings", &mut settings.buildings),
        ("jewels", &mut settings.jewels),
        ("police", &mut settings.police),
        ("ordinary", &mut settings.ordinary),
        ("greedy", &mut settings.greedy),
        ("bag", &mut settings.bag),
        ("turns", &mut settings.turns),
        ("bribe", &mut settings.bribe.0),
    ] {
        if let Some(number) = table.get(key).and_then(toml::Value::as_integer) {
            *field = number as u32;
        }
    }
    settings.must_bribe = table.get("must-bribe") == Some(&true.into());
    settings
}
