//! What a game is played for: its goal, the things that can be counted towards one, and pars for stars.

use super::{Game, Lock, Match, Millis, Ruleset, Shape, Spin};
use crate::base::named::named_enum;

const ROWS_OF_A_QUAD: u32 = 4;

named_enum! {
    /// Something that a game counts.
    pub enum Tally {
        Seconds = "seconds",
        Pieces = "pieces",
        Presses = "presses",
        Lines = "lines",
        Points = "points",
        Quads = "quads",
        /// Those that clear a row.
        Spins = "t-spins",
        /// The longest, which is one less than the clears in a row.
        Combo = "combo",
    }
}

impl Tally {
    /// It is used up, so less of it is better.
    pub fn is_spent(self) -> bool {
        matches!(self, Tally::Seconds | Tally::Pieces | Tally::Presses)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Endless,
    Lines(u32),
    /// Last this long.
    Time(Millis),
    Level(u32),
    /// Clear every row that the game began with.
    DigOut,
    /// Pieces, points, quads, T-spins or a combo.
    Count(Tally, u32),
    PerfectClear,
    /// Clear every marked cube.
    MarkedCubes,
    /// Clear the bottom row.
    Floor,
    /// Fill every marked cell that is empty.
    Shape,
}

impl Goal {
    /// What it counts and how far, if it is reached by counting.
    pub fn count(self) -> Option<(Tally, u32)> {
        match self {
            Goal::Lines(lines) => Some((Tally::Lines, lines)),
            Goal::Count(tally, amount) => Some((tally, amount)),
            _ => None,
        }
    }
}

/// Earns a star in a game that is won: at most so much of what is spent, or at least so much of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub tally: Tally,
    pub amount: u32,
}

impl Par {
    /// As the match stands now.
    pub fn is_met(self, play: &Match) -> bool {
        let count = play.tally(self.tally);
        if self.tally.is_spent() { count <= self.amount } else { count >= self.amount }
    }
}

/// The kinds of clear that a game has had, and what else only a stage counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub quads: u32,
    pub spins: u32,
    pub perfect_clears: u32,
    pub floor_clears: u32,
    pub clears_in_a_row: u32,
    pub best_combo: u32,
    /// Each is a key in the figures, but a finger makes many in one stroke, and even in a flick.
    pub rows_dragged: u32,
    /// What its clears have earned, before any cancelling.
    pub attack: u32,
    /// What was left of that for the rival.
    pub rows_sent: u32,
    /// The rows that rose, or that the game began with, and have been cleared.
    pub garbage_cleared: u32,
}

impl Feats {
    /// Bit `y` of `full_rows` is set where the lock cleared row `y`.
    pub fn note(&mut self, lock: &Lock, full_rows: u64) {
        if lock.rows == 0 {
            self.clears_in_a_row = 0;
            return;
        }
        self.quads += u32::from(lock.rows >= ROWS_OF_A_QUAD);
        self.spins += u32::from(lock.spin != Spin::None);
        self.perfect_clears += u32::from(lock.emptied);
        self.floor_clears += (full_rows & 1) as u32;
        self.best_combo = self.best_combo.max(self.clears_in_a_row);
        self.clears_in_a_row += 1;
    }
}

impl Game {
    /// Part of a second counts as a whole one.
    pub fn tally(&self, tally: Tally) -> u32 {
        let (stats, feats) = (self.stats(), self.feats());
        match tally {
            Tally::Seconds => stats.time_ms.div_ceil(1000),
            Tally::Pieces => stats.pieces,
            Tally::Presses => stats.keys - feats.rows_dragged,
            Tally::Lines => stats.lines,
            Tally::Points => stats.score.try_into().unwrap_or(u32::MAX),
            Tally::Quads => feats.quads,
            Tally::Spins => feats.spins,
            Tally::Combo => feats.best_combo,
        }
    }

    /// In the goal's own unit, or 1 for a goal that has none. `None` if no lock can reach it.
    pub fn left_to_goal(&self) -> Option<u32> {
        Some(match self.rules().goal {
            Goal::Endless | Goal::Time(_) => return None,
            Goal::Lines(lines) => lines.saturating_sub(self.stats().lines),
            Goal::Count(tally, amount) => amount.saturating_sub(self.tally(tally)),
            Goal::Level(level) => level.saturating_sub(self.stats().level),
            Goal::DigOut => self.rows_to_dig().into(),
            Goal::PerfectClear => (self.feats().perfect_clears == 0).into(),
            Goal::Floor => (self.feats().floor_clears == 0).into(),
            Goal::MarkedCubes => self.stack().marked_cubes(),
            Goal::Shape => self.stack().marked_gaps(),
        })
    }

    pub fn pieces_left(&self) -> Option<u32> {
        Some(self.rules().piece_limit?.saturating_sub(self.stats().pieces))
    }

    /// Without those that the piece limit keeps out of reach, even by a hold.
    pub fn playable_previews(&self) -> impl Iterator<Item = Shape> {
        let by_a_first_hold = u32::from(self.rules().hold && self.held_shape().is_none());
        let in_play = u32::from(self.piece().is_some());
        let most = self.pieces_left().map_or(u32::MAX, |left| (left + by_a_first_hold).saturating_sub(in_play));
        self.previews().take(most as usize)
    }
}

impl Match {
    /// The first player's. Triad's walls count together.
    pub fn tally(&self, tally: Tally) -> u32 {
        let counts = self.own_games().map(|game| game.tally(tally));
        match tally {
            Tally::Seconds | Tally::Combo => counts.max().unwrap_or(0),
            _ => counts.fold(0, u32::saturating_add),
        }
    }

    /// In Triad a count is shared, and any other goal has to be reached on every wall.
    pub fn left_to_goal(&self) -> Option<u32> {
        match self.rules().goal.count() {
            Some((tally, amount)) => Some(amount.saturating_sub(self.tally(tally))),
            None => self.own_games().map(Game::left_to_goal).sum(),
        }
    }
}

impl Ruleset {
    /// It has a goal or a limit that no mode has.
    pub fn is_a_puzzle(&self) -> bool {
        let has_a_modes_goal =
            matches!(self.goal, Goal::Endless | Goal::Lines(_) | Goal::Time(_) | Goal::Level(_) | Goal::DigOut);
        !has_a_modes_goal || self.piece_limit.is_some() || self.time_limit_ms.is_some()
    }
}
