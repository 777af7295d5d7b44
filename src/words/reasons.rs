//! Why a move is good, in words.
//!
//! Neither the solver nor the hard AI has reasons: each only finds that a move turns out well. So
//! these are the most telling facts about the move, and every one can be checked on the board.

use super::{counted, name_of};
use crate::chase::{Chase, Distances, Dollars, Figure, Jewel, Reply, RobberView, Side, value_at};
use crate::grid::Position;

/// One step of the figure whose move it is.
struct HintedMove<'a> {
    chase: &'a Chase,
    from: Position,
    to: Position,
    before: Distances,
    after: Distances,
    /// The other side's answer, where that is known.
    replies: &'a [Reply],
}

/// Such as "it takes $14 and earns another move, and it lines up the $17 jewel at (8, 9)".
pub fn for_move(chase: &Chase, from: Position, to: Position, replies: &[Reply]) -> String {
    let hinted = HintedMove {
        chase,
        from,
        to,
        before: chase.streets().distances_from(from),
        after: chase.streets().distances_from(to),
        replies,
    };
    let facts = match chase.to_move().map(Figure::side) {
        Some(Side::Police) => hinted.police_facts(),
        _ => hinted.robber_facts(),
    };
    let best_two: Vec<_> = facts.into_iter().flatten().take(2).collect();
    if best_two.is_empty() {
        return "it gains nothing now, but turned out best when played ahead".into();
    }
    format!("it {}", best_two.join(", and it "))
}

impl HintedMove<'_> {
    fn police_facts(&self) -> Vec<Option<String>> {
        if let Some((_, robber)) = self.robbers().find(|&(at, _)| at == self.to) {
            let who = name_of(self.chase, robber.id);
            return vec![Some(format!("arrests {who}, who carries {}", robber.worth))];
        }
        let guards = |at| format!("stands guard by the {} jewel at {at}", value_at(at));
        vec![
            self.hems_in(),
            self.confiscates(),
            self.closes_in(),
            self.draws("drives"),
            self.dearest_jewel_beside().map(guards),
            self.holds_back(),
        ]
    }

    fn robber_facts(&self) -> Vec<Option<String>> {
        let forecast = self.chase.forecast(self.to);
        if forecast.pays_bribe {
            let value = value_at(self.to);
            return vec![Some(format!("takes {value} and pays the bribe"))];
        }
        if self.safe_moves() == 0 {
            return vec![Some("is the least bad, since no move is safe".into())];
        }
        let takes = |value| match forecast.moves_again {
            true => format!("takes {value} and earns another move"),
            false => format!("takes {value}"),
        };
        let is_only_way = self.safe_moves() == 1 && !forecast.is_risky();
        let lines_up = |at| format!("lines up the {} jewel at {at}", value_at(at));
        vec![
            forecast.takes.map(takes),
            is_only_way.then(|| "is the only safe move".into()),
            self.draws("draws"),
            self.backs_away(),
            self.dearest_jewel_beside()
                .filter(|_| self.has_room())
                .map(lines_up),
            self.nears_jewel().filter(|_| self.has_room()),
        ]
    }

    fn robbers(&self) -> impl Iterator<Item = (Position, RobberView<'_, Jewel>)> {
        self.chase
            .robbers()
            .filter_map(|robber| Some((robber.at?, robber)))
    }

    fn nears(&self, at: Position) -> bool {
        self.after.to(at) < self.before.to(at)
    }

    fn has_room(&self) -> bool {
        let is_mover = |robber: &RobberView<Jewel>| self.chase.to_move() == Some(robber.id.into());
        let mover = self.chase.robbers().find(is_mover);
        let carried = mover.map_or(0, |robber| robber.bag.len());
        let takes = usize::from(self.chase.forecast(self.to).takes.is_some());
        carried + takes < self.chase.settings().bag as usize
    }

    fn safe_moves(&self) -> usize {
        let moves = self.chase.legal_moves();
        moves
            .filter(|&(_, to)| !self.chase.forecast(to).is_risky())
            .count()
    }

    /// The robber who is left with the fewest cells that are out of every officer's reach.
    fn hems_in(&self) -> Option<String> {
        let mover = self.chase.to_move();
        let officers = self.chase.officers();
        let others = officers.filter(|officer| Some(officer.id.into()) != mover);
        let others: Vec<_> = others.map(|officer| officer.at).collect();
        let ways_out = |robber: Position, me: Position| {
            let is_safe = |&(_, cell): &(_, Position)| {
                let mut officers = others.iter().chain([&me]);
                officers.all(|officer| officer.king_distance(cell) > 1)
            };
            let moves = self.chase.streets().moves_from(robber);
            moves.filter(is_safe).count()
        };
        let hemmed_in = self.robbers().filter_map(|(at, robber)| {
            let ways = ways_out(at, self.to);
            (ways < ways_out(at, self.from)).then_some((ways, robber.id))
        });
        let (ways, robber) = hemmed_in.min()?;
        let who = name_of(self.chase, robber);
        Some(match ways {
            0 => format!("leaves {who} no safe cell to step to"),
            _ => format!("cuts {who} down to {}", counted(ways, "safe cell")),
        })
    }

    fn confiscates(&self) -> Option<String> {
        let value = self.chase.forecast(self.to).takes?;
        let is_near = |at| self.after.to(at).is_some_and(|moves| moves <= 2);
        let rival = self.robbers().find(|&(at, _)| is_near(at));
        let rival = rival.map(|(_, robber)| name_of(self.chase, robber.id));
        Some(match rival {
            Some(who) => format!("seizes {value} before {who} can"),
            None => format!("takes {value} off the street"),
        })
    }

    fn closes_in(&self) -> Option<String> {
        let nearer = self.robbers().filter(|&(at, _)| self.nears(at));
        let (at, robber) = nearer.min_by_key(|&(at, _)| self.after.to(at))?;
        let moves = counted(self.after.to(at)?, "move");
        let who = name_of(self.chase, robber.id);
        Some(match robber.worth {
            Dollars(0) => format!("closes to {moves} from {who}"),
            worth => format!("closes to {moves} from {who}, who carries {worth}"),
        })
    }

    fn holds_back(&self) -> Option<String> {
        let (at, robber) = self.robbers().min_by_key(|&(at, _)| self.after.to(at))?;
        let moves = counted(self.after.to(at)?, "move");
        let who = name_of(self.chase, robber.id);
        Some(format!("stays {moves} from {who}"))
    }

    /// Where the nearest opponent will step in answer.
    fn draws(&self, verb: &str) -> Option<String> {
        let replies = self.replies.iter();
        let reply = replies.min_by_key(|reply| self.after.to(reply.to))?;
        let who = name_of(self.chase, reply.figure);
        Some(format!("{verb} {who} to {}", reply.to))
    }

    fn backs_away(&self) -> Option<String> {
        let officers = self.chase.officers();
        let officer = officers.min_by_key(|officer| self.before.to(officer.at))?;
        let before = self.before.to(officer.at)?;
        let after = self.after.to(officer.at)?;
        let who = name_of(self.chase, officer.id);
        (before <= 3 && after >= before.max(2)).then(|| format!("keeps {after} moves from {who}"))
    }

    fn dearest_jewel_beside(&self) -> Option<Position> {
        let cells = self.chase.streets().moves_from(self.to).map(|(_, at)| at);
        let jewels = cells.filter(|&at| self.chase.loot_at(at).is_some());
        jewels.max_by_key(|&at| value_at(at))
    }

    /// The nearest of the jewels that the step leads towards, unless it is already next door.
    fn nears_jewel(&self) -> Option<String> {
        let jewels = self.chase.loot_cells().filter(|&at| at != self.to);
        let nearer = jewels.filter(|&at| self.nears(at));
        let at = nearer.min_by_key(|&at| self.after.to(at))?;
        let is_far = self.dearest_jewel_beside().is_none();
        is_far.then(|| format!("heads for the {} jewel at {at}", value_at(at)))
    }
}
