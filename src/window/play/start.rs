//! The place to start from: the day's two games, the next case and mission, and unfinished games.

use std::cmp::Reverse;

use bevy::prelude::Res;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui, vec2};
use jiff::civil::Date;

use super::entries::{load_case, load_mission};
use super::game_list::MORE;
use crate::game::Seed;
use crate::record::Records;
use crate::setup::{
    CAMPAIGN, CASES, CHAPTERS, Daily, Ordinal, PuzzleId, RoverSetup, ladder, today,
};
use crate::window::app::{Dialog, Job, JobContext, Navigate, UpdateSet};
use crate::window::editor::Thumbnail;
use crate::window::play::daily::{
    CALENDAR, LoadDaily, result_in_words, share_action, streak_in_words,
};
use crate::window::saves::{ContinueGame, Discard, TakeBack, UnfinishedGames};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Gui, Widgets, button, focus_first};
use crate::window::ui::{WindowShape, modal, while_open};
use crate::words::capitalised;

pub const START: Dialog = Dialog::named("start");

/// The start leads through so many chapters of the campaign. The others are under More.
const LEADING_CHAPTERS: usize = 2;
/// “Continue” and “Take back” are equally wide, so that “Discard” stays where it is.
const FIRST_BUTTON_WIDTH: f32 = 112.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    app.add_systems(
        Update,
        make_pictures
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(START)),
    );
    app.add_systems(EguiPrimaryContextPass, while_open(START, show_start));
}

/// One of the games that the dialog leads with.
struct Lead {
    title: String,
    remark: String,
    start: Action,
}

/// A picture for each lead, which is missing for the moment that its board takes to make.
#[derive(Resource, Default)]
struct Pictures {
    job: Job<[Option<Thumbnail>; 4], (Date, Ordinal, Ordinal)>,
    of_leads: [Option<Thumbnail>; 4],
}

fn leading_missions() -> impl Iterator<Item = Ordinal> {
    CHAPTERS[..LEADING_CHAPTERS]
        .iter()
        .flat_map(|chapter| chapter.missions())
}

/// The first that is not won, or else the one with the fewest stars.
fn next_mission(records: &Records) -> Ordinal {
    let standing = |mission: &Ordinal| (records.has_finished(*mission), records.stars.get(mission));
    leading_missions()
        .min_by_key(standing)
        .unwrap_or(Ordinal::of(1))
}

/// Once all are solved, the ladder starts again at its foot.
fn next_case(records: &Records) -> Ordinal {
    records
        .next_case()
        .or(ladder().next())
        .unwrap_or(Ordinal::of(1))
}

/// Makes the pictures in the background, whenever the leads are other ones.
fn make_pictures(records: Res<Records>, mut pictures: ResMut<Pictures>, mut context: JobContext) {
    let (day, case, mission) = (today(), next_case(&records), next_mission(&records));
    pictures.job.start_for((day, case, mission), || async move {
        [
            Thumbnail::of_city(&PuzzleId::daily(day).setup().await),
            Thumbnail::of_mars(&RoverSetup::daily(day).await).await,
            Thumbnail::of_city(&CASES[case.index()].setup),
            Thumbnail::of_mars(&CAMPAIGN[mission.index()].setup(Seed(1))).await,
        ]
    });
    if let Some(made) = pictures.job.take_answer(&mut context) {
        pictures.of_leads = made;
    }
}

/// Shows the leads, the ways to everything else, and the games that can be continued.
fn show_start(
    mut gui: Gui,
    records: Res<Records>,
    pictures: Res<Pictures>,
    unfinished: Res<UnfinishedGames>,
) -> Result {
    let leads = [
        daily(&records, Daily::Puzzle),
        daily(&records, Daily::Mars),
        case(&records),
        mission(&records),
    ];
    // A newcomer is best off at the foot of the ladder.
    let first_choice = if records.cases.is_empty() && records.puzzles.is_empty() {
        2
    } else {
        0
    };
    let elsewhere = [
        Action::new(
            "Calendar",
            "The games of other days, and your results",
            Navigate::ToDialog(CALENDAR),
        ),
        Action::new(
            "More",
            "All cases and missions, the heist, and your own games",
            Navigate::ToDialog(MORE),
        ),
    ];
    modal(&mut gui, "What will you play?", 920.0, |gui, ui| {
        ui.side_by_side(!gui.layout.is_narrow(), leads.len(), |ui, nth| {
            let button = ui.card(|ui| leads[nth].show(gui, ui, pictures.of_leads[nth].as_ref()));
            if nth == first_choice {
                focus_first(&button);
            }
        });
        Action::show_row(&elsewhere, gui, ui);
        unfinished_games(gui, ui, &unfinished, &records);
    })
}

impl Lead {
    /// Gives its button. On a phone that stands beside the words, so that all four leads are in sight.
    fn show(&self, gui: &mut Gui, ui: &mut Ui, picture: Option<&Thumbnail>) -> egui::Response {
        let is_narrow = gui.layout.is_narrow();
        let picture_size = match gui.layout.shape {
            WindowShape::Upright => egui::Vec2::splat(84.0),
            WindowShape::Sideways => vec2(ui.available_width(), 56.0),
            WindowShape::Desktop => vec2(ui.available_width(), 170.0),
        };
        let contents = |ui: &mut Ui| {
            let (_, rect) = ui.allocate_space(picture_size);
            if let Some(picture) = picture {
                picture.paint(gui, ui, rect);
            }
            let words_and_button = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.line(&self.title, theme::bold(15.0), theme::TEXT);
                ui.line(&self.remark, theme::plain(12.5), theme::MUTED);
                Action::show_row(std::slice::from_ref(&self.start), gui, ui).remove(0)
            };
            ui.vertical(words_and_button).inner
        };
        if is_narrow {
            ui.horizontal(contents).inner
        } else {
            ui.vertical(contents).inner
        }
    }
}

fn daily(records: &Records, daily: Daily) -> Lead {
    let day = today();
    let (title, about) = match daily {
        Daily::Puzzle => ("Today's puzzle", "One way to the bribe"),
        Daily::Mars => ("Today's Mars", "Prove each step"),
    };
    let level = PuzzleId::daily(day).level.label();
    let result = result_in_words(records, daily, day);
    let play = Action::new(title, "It is the same for everyone", LoadDaily(daily, None));
    Lead {
        title: if result.is_some() {
            title.into()
        } else {
            format!("{} · {level}", day.strftime("%A"))
        },
        start: if result.is_some() {
            share_action("Share result", daily, day)
        } else {
            play.primary()
        },
        remark: result
            .as_deref()
            .map(capitalised)
            .or(streak_in_words(records, daily))
            .unwrap_or(about.into()),
    }
}

fn case(records: &Records) -> Lead {
    let number = next_case(records);
    Lead {
        title: CASES[number.index()].title.clone(),
        remark: format!(
            "A puzzle · {} of {} solved",
            records.cases.len(),
            CASES.len()
        ),
        start: Action::new(
            "Next case",
            "The ladder teaches one thing at a time",
            load_case(number),
        )
        .primary(),
    }
}

fn mission(records: &Records) -> Lead {
    let number = next_mission(records);
    let mission = &CAMPAIGN[number.index()];
    let won = leading_missions().filter(|&mission| records.has_finished(mission));
    Lead {
        title: mission.title.clone(),
        remark: format!(
            "On Mars · {} of {} won",
            won.count(),
            leading_missions().count()
        ),
        start: Action::new("Next mission", &mission.about, load_mission(number)).primary(),
    }
}

/// A discarded game keeps its row, so the second click of a double click does no harm.
fn unfinished_games(gui: &mut Gui, ui: &mut Ui, unfinished: &UnfinishedGames, records: &Records) {
    let mut games: Vec<_> = unfinished.listed(records).collect();
    games.extend(&unfinished.discarded);
    games.sort_by_key(|game| Reverse(game.id));
    if !games.is_empty() {
        ui.section("Unfinished games");
    }
    for game in games {
        let is_kept = unfinished.get(game.id).is_some();
        let first_size = vec2(FIRST_BUTTON_WIDTH, 30.0);
        ui.horizontal_wrapped(|ui| {
            if is_kept {
                let go_on = button(icon::PLAY, "Continue").min_size(first_size);
                let tip = "Go on from where you stopped";
                gui.button(ui, go_on, tip, ContinueGame::This(game.id));
            } else {
                let take_back = button(icon::ARROW_U_UP_LEFT, "Take back").min_size(first_size);
                gui.button(ui, take_back, "Keep it after all", TakeBack(game.id));
            }
            ui.add_enabled_ui(is_kept, |ui| {
                let tip = "It can be taken back until you close the game";
                gui.button(ui, button(icon::TRASH, "Discard"), tip, Discard(game.id));
            });
            let title = RichText::new(game.title());
            ui.label(if is_kept {
                title
            } else {
                title.strikethrough()
            });
        });
    }
}
