//! The best games of each mode, and lifetime totals.

use crate::rules::{Goal, Millis, Mode, Stats};

const BOARD_LENGTH: usize = 10;
const MAX_PACE_POINTS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Score,
    /// Only a game that reached its goal has a time.
    Time,
    LevelThenTime,
}

impl Ranking {
    pub fn of(mode: Mode, goal: Goal) -> Ranking {
        match goal {
            Goal::Level(_) => Ranking::LevelThenTime,
            Goal::Lines(_) | Goal::DigOut if mode != Mode::Marathon => Ranking::Time,
            _ => Ranking::Score,
        }
    }

    /// Higher is better.
    pub fn merit(self, stats: &Stats) -> (u64, Millis) {
        match self {
            Ranking::Score => (stats.score, 0),
            Ranking::Time => (0, Millis::MAX - stats.time_ms),
            Ranking::LevelThenTime => (stats.level.into(), Millis::MAX - stats.time_ms),
        }
    }
}

/// One list of ten best games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub name: String,
    pub ranking: Ranking,
}

/// How a game's score, lines or level grew, as (time, progress) in time order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pace(pub Vec<(Millis, u64)>);

impl Pace {
    /// When it is full, the point closest in time to its neighbours makes room.
    pub fn note(&mut self, time_ms: Millis, progress: u64) {
        if self.0.last().map_or(0, |last| last.1) == progress {
            return;
        }
        if self.0.len() >= MAX_PACE_POINTS {
            let crowded = (1..self.0.len() - 1).min_by_key(|&at| self.0[at + 1].0 - self.0[at - 1].0);
            self.0.remove(crowded.unwrap_or(0));
        }
        self.0.push((time_ms, progress));
    }

    /// The progress at a moment, on straight lines between the points.
    pub fn at(&self, time_ms: f32) -> f32 {
        let next = self.0.partition_point(|point| point.0 as f32 <= time_ms);
        let (from_ms, from) = next.checked_sub(1).map_or((0, 0), |last| self.0[last]);
        let Some(&(to_ms, to)) = self.0.get(next) else { return from as f32 };
        from as f32 + (to as f32 - from as f32) * (time_ms - from_ms as f32) / (to_ms as f32 - from_ms as f32)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Names the game, so that a later report of it replaces an earlier one.
    pub id: u64,
    /// When it began, in seconds since 1970, UTC.
    pub date: u64,
    pub stats: Stats,
    /// Only the best of each board keeps it.
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub time_ms: u64,
    pub pieces: u64,
    pub lines: u64,
    pub keys: u64,
    pub faults: u64,
}

impl Totals {
    pub const NAMES: [&str; 6] = ["games", "time_ms", "pieces", "lines", "keys", "faults"];

    pub fn counts(&self) -> [u64; 6] {
        [self.games, self.time_ms, self.pieces, self.lines, self.keys, self.faults]
    }

    pub fn from_counts([games, time_ms, pieces, lines, keys, faults]: [u64; 6]) -> Totals {
        Totals { games, time_ms, pieces, lines, keys, faults }
    }

    /// One game's share. It counts as a game once a piece has locked.
    pub fn of(stats: &Stats) -> Totals {
        let counts = [stats.pieces.min(1), stats.time_ms, stats.pieces, stats.lines, stats.keys, stats.faults];
        Totals::from_counts(counts.map(u64::from))
    }

    pub fn zip(&self, other: &Totals, combine: fn(u64, u64) -> u64) -> Totals {
        Totals::from_counts(std::array::from_fn(|at| combine(self.counts()[at], other.counts()[at])))
    }
}

/// News of one game, which may still be running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub board: Board,
    /// `None` if the game has no result to rank.
    pub record: Option<Record>,
    /// What the game has added since its last report.
    pub added: Totals,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Each board's name and its games, best first.
    pub(super) boards: Vec<(String, Vec<Record>)>,
    pub totals: Totals,
}

impl Records {
    pub fn board(&self, name: &str) -> &[Record] {
        self.boards.iter().find(|(own, _)| own == name).map_or(&[], |(_, records)| records)
    }

    pub(super) fn board_mut(&mut self, name: &str) -> &mut Vec<Record> {
        let at = self.boards.iter().position(|(own, _)| own == name).unwrap_or_else(|| {
            self.boards.push((name.to_owned(), Vec::new()));
            self.boards.len() - 1
        });
        &mut self.boards[at].1
    }

    pub fn apply(&mut self, report: &Report) {
        self.totals = self.totals.zip(&report.added, u64::saturating_add);
        let Some(record) = &report.record else { return };
        let merit = |record: &Record| report.board.ranking.merit(&record.stats);
        let board = self.board_mut(&report.board.name);
        board.retain(|other| other.id != record.id);
        // An equal result stands behind the one that came first.
        board.insert(board.iter().take_while(|other| merit(other) >= merit(record)).count(), record.clone());
        board.truncate(BOARD_LENGTH);
        board.iter_mut().skip(1).for_each(|other| other.pace = Pace::default());
    }
}
