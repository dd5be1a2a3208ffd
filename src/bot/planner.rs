//! Whatever chooses placements: our own search, or a program outside.

use super::eval::{FLAT, NARROW_PIT, Style, WIDE_PIT};
use super::search::{Effort, Searching, searcher};
use super::{Forfeit, Skill, Target};
use crate::rules::{Game, Rng, Ruleset, Stream};

/// The placements that one slice looks at, in a flat field of the usual size.
const SLICE: i32 = 1000;
/// A blunder is one of the best this many.
const BLUNDER_RANKS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only a desktop has outside programs")]
pub enum Plan {
    Pending,
    /// On another program, and so on real time.
    Waiting,
    /// If it is not the active piece, hold comes first.
    Place(Target),
    Forfeit(Forfeit),
}

pub trait Planner {
    /// There is a new piece, or the last choice is out of reach.
    fn begin(&mut self, game: &Game);
    /// One slice.
    fn think(&mut self, game: &Game) -> Plan;
}

pub struct SearchPlanner {
    pub(super) search: Box<dyn Searching>,
    pub(super) effort: Effort,
    blunders_one_in: Option<usize>,
}

pub(super) fn survival(rules: &Ruleset) -> Style {
    Style::Survive(match rules.size.width.min(rules.size.depth) {
        1 => FLAT,
        3 => NARROW_PIT,
        _ => WIDE_PIT,
    })
}

impl SearchPlanner {
    pub fn new(rules: &Ruleset, skill: Skill) -> SearchPlanner {
        let is_usual = rules.size.width >= 8 && rules.size.height >= 16 && rules.has_spins();
        let style = if skill.attacks && is_usual { Style::Attack { spins: skill.spins } } else { survival(rules) };
        // A pit has ten times the placements.
        let (width, depth) =
            if rules.is_pit() { (skill.width.min(4), skill.depth.min(2)) } else { (skill.width, skill.depth) };
        SearchPlanner {
            search: searcher(rules),
            effort: Effort { style, width, depth, holds: skill.holds },
            blunders_one_in: skill.blunders_one_in,
        }
    }

    fn blunder(&self, game: &Game) -> Option<Target> {
        let rng = Rng::new(game.field().layer(0), Stream::Blunders, game.stats().pieces);
        let moves = self.search.first_moves();
        let rank = (rng.below(self.blunders_one_in?) == 0).then(|| rng.below(BLUNDER_RANKS))?;
        moves
            .iter()
            .find(|own| moves.iter().filter(|other| other.worth > own.worth).count() == rank)
            .map(|choice| choice.target)
    }
}

impl Planner for SearchPlanner {
    fn begin(&mut self, game: &Game) {
        self.search.begin(game, self.effort);
    }

    fn think(&mut self, game: &Game) -> Plan {
        let size = game.rules().size;
        let budget = if usize::from(size.width * size.depth) > 10 { SLICE / 4 } else { SLICE };
        let Some(piece) = game.piece().filter(|_| self.search.think(budget)) else { return Plan::Pending };
        let straight_down = Target { piece: game.field().slide(piece, crate::rules::Cell::DOWN), spin: false };
        Plan::Place(self.blunder(game).or(self.search.best()).unwrap_or(straight_down))
    }
}
