//! Running on until something happens.

use super::{Field, Inspectable, SystemTrace, Target, Trace, fields_of};

/// Something to run to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Spill,
    Arrest,
    ExtraMove,
    /// A piece of gold is collected.
    Gold,
    /// Something other than plain ground is seen for the first time.
    Sighting,
    ChangeOf(Target),
}

/// Is shown the game after each move, and says when to stop.
pub struct Lookout {
    pub happening: Happening,
    /// How the target stood at the start, if a change of it is awaited.
    at_first: Option<Standing>,
}

/// A target's components, and the remark that says where it is when it has none.
type Standing = (Vec<Option<Vec<Field>>>, Option<String>);

impl Happening {
    /// The word that follows "next".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Spill => "spill",
            Self::Arrest => "arrest",
            Self::ExtraMove => "extra move",
            Self::Gold => "gold",
            Self::Sighting => "sighting",
            Self::ChangeOf(_) => "change",
        }
    }

    /// The place in the chain of the first system that made this happen.
    pub fn cause_in<G: Inspectable>(self, trace: &Trace<G>, game: &G) -> Option<usize> {
        let first = |test: &dyn Fn(&SystemTrace<G>) -> bool| trace.systems.iter().position(test);
        let Self::ChangeOf(target) = self else {
            let is_it = |&event: &G::Event| G::is_happening(event, self);
            return first(&|system| system.events.iter().any(is_it));
        };
        // A cell is no entity, and nor is a jewel in a bag, so no change has them as its owner.
        let cell = game.locate(target);
        let is_seizure = |&event: &G::Event| G::is_happening(event, Self::Arrest);
        first(&|system| system.changes.iter().any(|it| it.owner == Some(target)))
            .or_else(|| {
                let has_cell =
                    |it: &SystemTrace<G>| cell.is_some_and(|at| it.cells().contains(&at));
                trace.systems.iter().rposition(has_cell)
            })
            .or_else(|| first(&|system| system.events.iter().any(is_seizure)))
    }
}

impl Lookout {
    pub fn new(happening: Happening, game: &impl Inspectable) -> Self {
        Self {
            happening,
            at_first: standing(happening, game),
        }
    }

    /// Whether the move that has just been made is the one that was awaited.
    pub fn has_seen_it<G: Inspectable>(&self, game: &G) -> bool {
        let is_it = |&event: &G::Event| G::is_happening(event, self.happening);
        game.events().iter().any(is_it) || standing(self.happening, game) != self.at_first
    }
}

fn standing<G: Inspectable>(happening: Happening, game: &G) -> Option<Standing> {
    let Happening::ChangeOf(target) = happening else {
        return None;
    };
    let entity = game.entity(target);
    let kinds = G::COMPONENTS.iter();
    let components = kinds.map(|kind| Some(fields_of(kind.read(entity?)?.0)));
    Some((components.collect(), game.remark(target)))
}
