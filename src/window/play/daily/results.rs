//! A day's result: recording it, putting it into words, and sharing it.

use bevy::prelude::Res;
use bevy::prelude::*;
use jiff::civil::Date;

use super::LoadDaily;
use super::calendar::CALENDAR;
use crate::chase::Chase;
use crate::game::Seed;
use crate::record::{DayOnMars, Ending, Records, Session};
use crate::rover::Mission;
use crate::setup::{Daily, PuzzleKey, RoverSetup, Setup, today};
use crate::window::app::{InputEvent, Navigate, UpdateSet, platform};
use crate::window::play::{CountSet, Counter, feat_in_words};
use crate::window::saves::Copier;
use crate::window::session::Playable;
use crate::window::ui::Briefing;
use crate::window::ui::keys::{AddKeys, Ctrl, KeyGroup, Scope, bind};
use crate::window::ui::theme::icon;
use crate::window::ui::widgets::Action;
use crate::words::{capitalised, title_of};

pub fn plugin(app: &mut App) {
    app.add_plugins((game_plugin::<Chase>, game_plugin::<Mission>));
    app.add_systems(
        Update,
        record_mars.after(CountSet).in_set(UpdateSet::Prepare),
    );
    app.add_observer(on_share_day);
}

fn game_plugin<G: Playable>(app: &mut App) {
    // It has the last word on a briefing that the scene's own leaf has amended.
    let system = brief_about_day::<G>
        .after(UpdateSet::Amend)
        .before(UpdateSet::Layout);
    app.add_systems(Update, system.run_if(in_state(G::SCENE)));
    let is_solved = |session: Res<Session<G>>, records: Res<Records>| {
        day_of(&session).is_some_and(|(daily, day)| result_in_words(&records, daily, day).is_some())
    };
    app.add_keys(&KEYS, in_state(G::SCENE).and_then(is_solved));
    app.add_observer(on_share_shown_day::<G>.run_if(in_state(G::SCENE)));
}

#[rustfmt::skip]
static KEYS: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Ctrl('c')], &ShareShownDay, "Copy the day's result"),
]};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ShareDay(Daily, Date);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ShareShownDay;

pub fn share_action(label: &str, daily: Daily, day: Date) -> Action {
    let tip = "Copy a line for your friends, which gives nothing away";
    Action::new(label, tip, ShareDay(daily, day)).with_icon(icon::SHARE_FAT)
}

/// Such as "second try, no hint". There is none until the day is solved.
pub fn result_in_words(records: &Records, daily: Daily, day: Date) -> Option<String> {
    Some(match daily {
        Daily::Puzzle => {
            let puzzle = PuzzleKey::Generated(records.puzzle_of_day(day)?);
            records
                .result_of(puzzle)
                .map_or("solved".into(), feat_in_words)
        }
        Daily::Mars => {
            let won = records.day_on_mars(day)?;
            let guesses = match won.guesses {
                0 => "no guess".into(),
                1 => "1 guess".into(),
                guesses => format!("{guesses} guesses"),
            };
            format!("{}, {guesses}", feat_in_words(won.feat))
        }
    })
}

/// Such as "1-day streak, best 6". There is none until some day is solved.
pub fn streak_in_words(records: &Records, daily: Daily) -> Option<String> {
    let streaks = records.streaks(daily, today());
    match streaks.present {
        _ if streaks.best == 0 => None,
        0 => Some(format!("Best streak {}", streaks.best)),
        days if days == streaks.best => Some(format!("{days}-day streak, your best")),
        days => Some(format!("{days}-day streak, best {}", streaks.best)),
    }
}

fn day_of<G: Playable>(session: &Session<G>) -> Option<(Daily, Date)> {
    Daily::of(&G::any_setup(session.setup.clone()))
}

/// Records the win of a day's Mars. A day's puzzle is recorded as any puzzle is.
fn record_mars(
    session: Res<Session<Mission>>,
    counter: Res<Counter<Mission>>,
    mut records: ResMut<Records>,
) {
    if session.is_newly_won()
        && session.is_for_playing()
        && let Some(day) = session
            .setup
            .day()
            .filter(|&day| records.day_on_mars(day).is_none())
        && let Some(guesses) = session.game().guesses()
    {
        let won = DayOnMars {
            feat: counter.spent(&records),
            guesses: guesses.len() as u32,
            seed: session.setup.seed.0,
        };
        records.note_day_on_mars(day, won);
    }
}

/// Names the day. Once it is solved, shows its result, and offers to share that.
fn brief_about_day<G: Playable>(
    session: Res<Session<G>>,
    records: Res<Records>,
    mut briefing: ResMut<Briefing>,
) {
    let Some((daily, day)) = day_of(&session).filter(|_| session.is_for_playing()) else {
        return;
    };
    briefing.title = day.strftime("%A %-d %B").to_string();
    let Some(result) = result_in_words(&records, daily, day) else {
        return;
    };
    briefing.subtitle = capitalised(&result);
    let share = share_action("Share result", daily, day);
    if briefing.verdict.is_none() || session.ending() != Some(Ending::Won) {
        return briefing.extras.insert(0, share);
    }
    if records.streaks(daily, today()).present > 0 {
        // The card tells the result, and on a phone it has no room for more.
        briefing.subtitle = streak_in_words(&records, daily).unwrap_or_default();
    }
    let onwards = match daily {
        Daily::Puzzle if result_in_words(&records, Daily::Mars, day).is_none() => Action::new(
            "The day's Mars",
            "The day's other game",
            LoadDaily(Daily::Mars, Some(day)),
        ),
        Daily::Mars if result_in_words(&records, Daily::Puzzle, day).is_none() => Action::new(
            "The day's puzzle",
            "The day's other game",
            LoadDaily(Daily::Puzzle, Some(day)),
        ),
        _ => Action::new("Calendar", "Other days", Navigate::ToDialog(CALENDAR)),
    };
    briefing.buttons = vec![share.primary(), onwards];
}

/// Shares the day whose game is shown.
fn on_share_shown_day<G: Playable>(
    _: On<ShareShownDay>,
    session: Res<Session<G>>,
    mut commands: Commands,
) {
    if let Some((daily, day)) = day_of(&session) {
        ShareDay(daily, day).trigger(&mut commands);
    }
}

/// Copies a day's result, and in the browser a link to its game. It needs nothing but the records.
fn on_share_day(share: On<ShareDay>, records: Res<Records>, mut copier: Copier) {
    let ShareDay(daily, day) = *share;
    let title_and_code = match daily {
        Daily::Puzzle => records.puzzle_of_day(day).map(|id| (id.title(), id.code())),
        Daily::Mars => records.day_on_mars(day).map(|won| {
            let setup = Setup::Rover(RoverSetup::of_day(day, Seed(won.seed)));
            (title_of(&setup), setup.code().ok())
        }),
    };
    let Some(((title, code), result)) = title_and_code.zip(result_in_words(&records, daily, day))
    else {
        return;
    };
    let mut line = format!("gridloot · {title} · {result}");
    // It is the streak as it stood on that day.
    let streak = records.streaks(daily, day).present;
    line += &format!(" · {streak}-day streak");
    let link = code.and_then(|code| platform::link_to(&code));
    let text = link.map_or(line.clone(), |link| format!("{line} {link}"));
    copier.copy(&text, format!("Copied: {line}"));
}
