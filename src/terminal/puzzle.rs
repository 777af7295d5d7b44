//! Plays puzzles in the terminal, or shows their solutions.

use std::io::Write;

use super::chase::{ask_for_move, play};
use super::input::Input;
use super::{Failure, Series, chase_printer as print, notice};
use crate::chase::{Chase, Move, Opponent, Solution};
use crate::game::run_to_end;
use crate::setup::PuzzleOptions;

/// With `solve`, the solver makes the robber's moves.
pub fn play_puzzles(options: &PuzzleOptions, series: &Series, solve: bool) -> Result<(), Failure> {
    let mut out = series.output();
    let mut input = Input::new();
    let setup_of = |game| run_to_end(options.setup(game));
    series.run::<Chase>(None, &mut input, setup_of, |session, input| {
        print::goal(&session.setup).into_iter().for_each(notice);
        if solve {
            let Solution::Line(line) = session.game().solve(Opponent::Bloodhound) else {
                return Err(Failure::Other("the solver found no solution".into()));
            };
            let words: Vec<_> = line.iter().map(ToString::to_string).collect();
            notice(format_args!("The solution: {}", words.join(" ")));
            let mut moves = line.into_iter().map(Move::from);
            return play(session, &mut out, |_, _| Ok(moves.next()));
        }
        if input.is_typed {
            notice(print::briefing(&session.setup));
        }
        play(session, &mut out, |session, out| {
            ask_for_move(session, input, out)
        })
    })?;
    Ok(out.flush()?)
}
