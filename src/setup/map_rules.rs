//! A mission as a map file: its rows, and above them a line for the rules that they cannot show.

use super::map_file::read_map_file;
use super::{Configurable, Line, MarsSource, ParseError, RoverSetup};
use crate::game::Seed;
use crate::rover::Mode;

const HEADING: &str = "rules:";

/// The names and values on a line such as `rules: mode=drive detector=true`, however it is spaced or
/// punctuated. A line that names no setting, such as `Rules: x=trap`, is only a title.
fn rules_on(line: &str) -> Option<Vec<(String, String)>> {
    let line = line.to_lowercase().replace([',', ';', '"'], " ");
    let list = line.trim().strip_prefix(HEADING)?.replace('=', " = ");
    let words: Vec<_> = list.split_whitespace().collect();
    let rule = |words: &[&str]| match *words {
        [name, "=", value] => Some((name.to_owned(), value.to_owned())),
        _ => None,
    };
    let rules: Vec<_> = words.chunks(3).map(rule).collect::<Option<_>>()?;
    let names_a_setting = rules
        .iter()
        .any(|(name, _)| RoverSetup::setting(name).is_ok());
    names_a_setting.then_some(rules)
}

impl RoverSetup {
    /// Reads a map, in this mode unless it names its own. The remark names any skipped lines.
    pub(super) fn from_map(text: &str, mode: Mode) -> Result<(Self, Option<String>), ParseError> {
        // The line of rules is left blank, so that the others keep their numbers.
        let without_rules = |line| if rules_on(line).is_some() { "" } else { line };
        let rows: Vec<_> = text.lines().map(without_rules).collect();
        let (mars, remark) = read_map_file(&rows.join("\n"))?;
        let mut setup = Self::on_map(mars, mode, MarsSource::Drawn);
        setup.follow_rules(text)?;
        Ok((setup, remark))
    }

    /// Reads the recipe of a generated map, which is a line of rules alone.
    pub(super) fn from_rules(text: &str) -> Result<Self, ParseError> {
        let mut setup = Self::new(Seed(0), Mode::Uplink);
        setup.follow_rules(text)?;
        Ok(setup)
    }

    /// The rules, and the rows if the map is drawn. The `assumed` mode is left out.
    pub(super) fn map_text(&self, assumed: Option<Mode>) -> String {
        let rows = self.drawn.as_ref().map(ToString::to_string);
        // The rows alone give this much, so only what differs from it is written.
        let implied = match &self.drawn {
            Some(mars) => Self::on_map(mars.without_equipment(), self.mode, MarsSource::Drawn),
            None => Self::new(Seed(0), self.mode),
        };
        let capacity = self.drawn.as_ref().and_then(|mars| mars.battery);
        let capacity = capacity.filter(|_| self.settings.battery);

        let mut rules = Vec::new();
        if assumed != Some(self.mode) {
            rules.push(format!("mode={}", self.mode));
        }
        for (setting, value) in self.changes_from(&implied) {
            let is_idle = setting.name == "seed" && self.is_drawn();
            let follows_below = setting.name == "battery" && capacity.is_some();
            if !is_idle && !follows_below {
                rules.push(format!("{}={value}", setting.name));
            }
        }
        rules.extend(capacity.map(|capacity| format!("battery={capacity}")));

        let heading = (!rules.is_empty()).then(|| format!("{HEADING} {}\n", rules.join(" ")));
        heading.into_iter().chain(rows).collect()
    }

    fn follow_rules(&mut self, text: &str) -> Result<(), ParseError> {
        let mut names = Vec::new();
        for line in Line::all(text, 1) {
            for (name, value) in rules_on(line.text).unwrap_or_default() {
                if names.contains(&name) {
                    return Err(line.error(1, format!("{name} is set twice")));
                }
                match (name.as_str(), value.parse()) {
                    ("battery", Ok(capacity)) if self.is_drawn() => self.set_capacity(capacity),
                    _ => self
                        .set(&name, &value)
                        .map_err(|error| line.error(1, error))?,
                }
                names.push(name);
            }
        }
        Ok(())
    }
}
