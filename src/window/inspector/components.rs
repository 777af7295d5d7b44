//! Lists whatever components the selected entity has, through reflection.
//!
//! A query must name the components that it reads, and the inspector cannot know them all. So it
//! asks the world which components an entity has, and Bevy's type registry how to copy each one. A
//! component shows here if it derives `Reflect` and is given to `app.register_type`.

use bevy::ecs::component::ComponentInfo;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::grid::Position;
use crate::window::board::BoardEntities;
use crate::window::session::{Inspected, Playable, Selection};
use crate::window::ui::widgets::Widgets;

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        PostUpdate,
        read_selected_entity::<G>
            .before(bevy_egui::EguiPostUpdateSet::EndPass)
            .run_if(in_state(G::SCENE)),
    );
}

/// Copies the components of the selected entity. It needs the whole world, since they can be any.
fn read_selected_entity<G: Playable>(world: &mut World) {
    let target = world.resource::<Selection<G>>().target;
    let entity = target.and_then(|target| world.resource::<BoardEntities>().get(target));
    let components = entity.map_or(Vec::new(), |entity| components_of(world, entity));
    world.resource_mut::<Inspected>().0 = components;
}

/// Bevy's own components, such as `Sprite`, are left out: they draw the game, and are no part of
/// it.
fn components_of(world: &World, entity: Entity) -> Vec<Box<dyn Reflect>> {
    let registry = world.resource::<AppTypeRegistry>().read();
    let copy_of = |info: &ComponentInfo| {
        let component = world.get_reflect(entity, info.type_id()?).ok()?;
        let copier = registry.get_type_data::<ReflectFromReflect>(info.type_id()?)?;
        let is_bevys = component.reflect_type_path().starts_with("bevy_");
        copier.from_reflect(component).filter(|_| !is_bevys)
    };
    let infos = world.inspect_entity(entity).into_iter().flatten();
    let mut components: Vec<_> = infos.filter_map(copy_of).collect();
    components.sort_by(|a, b| a.reflect_short_type_path().cmp(b.reflect_short_type_path()));
    components
}

/// Shows a line for each component: its real name, and what it holds.
///
/// `in_words` may put that plainly. Where it does not, the component's fields are shown.
pub fn component_lines(
    ui: &mut Ui,
    inspected: &Inspected,
    in_words: impl Fn(&dyn Reflect) -> Option<String>,
) {
    for component in &inspected.0 {
        let value = match component.downcast_ref::<Position>() {
            Some(at) => at.to_string(),
            None => in_words(component.as_ref()).unwrap_or_else(|| fields_of(component.as_ref())),
        };
        let name = component.reflect_short_type_path();
        ui.fact(name, value);
    }
}

/// Such as `luck: 3`.
fn fields_of(component: &dyn Reflect) -> String {
    let written = format!("{component:?}");
    let fields = written.trim_start_matches(component.reflect_type_path());
    match fields.trim_matches([' ', '{', '}']) {
        "" => "a marker".into(),
        fields => fields.into(),
    }
}
