//! The order of the systems within one frame.
//!
//! Bevy runs systems in any order unless it is told one. Each system here joins a named set, and
//! only the sets are ordered, so a new system need not know its neighbours. A frame goes from input,
//! through the game's moves and the mirror, to sprites, and last to egui's panels.

use bevy::ecs::schedule::{ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy_egui::{EguiPreUpdateSet, EguiPrimaryContextPass};

pub fn plugin(app: &mut App) {
    let loading = (LoadSet::Finish, LoadSet::Arrival, LoadSet::Replace);
    app.configure_sets(First, loading.chain());
    let input = (InputSet::Keys, InputSet::ChoosePhase);
    app.configure_sets(
        PreUpdate,
        input.chain().after(EguiPreUpdateSet::ProcessInput),
    );

    app.configure_sets(
        RunFixedMainLoop,
        MirrorSet.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );

    let update = (
        UpdateSet::Prepare,
        UpdateSet::Brief,
        UpdateSet::Amend,
        UpdateSet::Layout,
        UpdateSet::Camera,
        UpdateSet::Dress,
        UpdateSet::StartAnimations,
        UpdateSet::StopAnimations,
        UpdateSet::Place,
        UpdateSet::Animate,
    );
    app.configure_sets(Update, update.chain());

    let gui = (
        GuiSet::Board,
        GuiSet::OverBoard,
        GuiSet::BoardMargins,
        GuiSet::TopBar,
        GuiSet::Banner,
        GuiSet::BottomBar,
        GuiSet::SidePanel,
        GuiSet::Dialogs,
    );
    app.configure_sets(EguiPrimaryContextPass, gui.chain());
    // Events sent by buttons wait for the end of the pass, so that all panels show the same moment.
    app.edit_schedule(EguiPrimaryContextPass, |schedule| {
        schedule.set_build_settings(ScheduleBuildSettings {
            auto_insert_apply_deferred: false,
            ..default()
        });
    });

    // These systems are small and mostly take turns, so handing them to threads would cost time.
    for label in [
        FixedUpdate.intern(),
        Update.intern(),
        EguiPrimaryContextPass.intern(),
    ] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

/// The steps of `First`, in which one game takes the place of another.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum LoadSet {
    /// A game that has finished loading becomes an `Arrival`.
    Finish,
    /// The old game and the new one are both there, for whoever needs to see them.
    Arrival,
    /// The new one is put in place.
    Replace,
}

/// The steps of `PreUpdate`. States change, and moves are made, later in the same frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum InputSet {
    /// A key press becomes an event.
    Keys,

    /// `GamePhase` and `Screen` follow the game that is about to be shown.
    ChoosePhase,
}

/// The shown game is copied into this world, after this frame's moves and before `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MirrorSet;

/// The steps of `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum UpdateSet {
    /// Background work is started and collected.
    Prepare,
    /// The shown scene writes the `Briefing`.
    Brief,
    /// Other plugins add to that, and to the `Offers`.
    Amend,
    /// The window is shared out between the panels and the board.
    Layout,
    /// The camera is fitted to the board's share.
    Camera,
    /// The entities that are in view get their sprites, and the board gets its textures.
    Dress,
    /// Changed components start tweens, and the game's events start effects.
    StartAnimations,
    /// After a jump in time, all of those are ended at once.
    StopAnimations,
    /// Each entity is told where it belongs.
    Place,
    /// Tweens and fades change transforms and sprites.
    Animate,
}

/// The steps of the egui pass. The Tab key goes through the controls in this order too.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum GuiSet {
    Board,
    OverBoard,
    BoardMargins,
    TopBar,
    Banner,
    BottomBar,
    SidePanel,
    Dialogs,
}
