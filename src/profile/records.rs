//! The best games of each mode, the games whose replays are kept, and lifetime totals.

use super::PuzzleRecord;
use crate::named::named_enum;
use crate::rules::{Goal, Millis, Mode, Stats};

const BOARD_LENGTH: usize = 10;
const MAX_PACE_POINTS: usize = 120;

pub const RECENT_GAMES: usize = 20;
/// For all replays together. Only personal bests and the latest game may pass it.
pub const REPLAY_BUDGET_BYTES: u64 = 2_000_000;

named_enum! {
    pub enum Ranking {
        Score = "score",
        /// Only a game that reached its goal has a time.
        Time = "time",
        LevelThenTime = "level",
    }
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
    /// Only the best two of each board keep it.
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

/// A game whose replay is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// Its date is when it was last played, and it has no pace.
    pub record: Record,
    pub mode: Mode,
    /// `None` if it sets no record.
    pub board: Option<Board>,
    pub bytes: u64,
    /// It can be continued.
    pub open: bool,
}

/// News of one game, which may still be running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub game: Kept,
    /// `None` if the game has no result to rank.
    pub record: Option<Record>,
    /// What the game has added since its last report.
    pub added: Totals,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Each with its games, best first.
    pub(super) boards: Vec<(Board, Vec<Record>)>,
    /// The last played first.
    pub games: Vec<Kept>,
    /// The last played first.
    pub puzzles: Vec<PuzzleRecord>,
    /// Each profile's own, so that merging a backup twice counts nothing twice. A profile is known by
    /// the id of its first game.
    pub(super) totals: Vec<(u64, Totals)>,
    pub(super) own_profile: Option<u64>,
}

impl Records {
    pub fn board(&self, name: &str) -> &[Record] {
        self.boards
            .iter()
            .find(|(own, _)| own.name == name)
            .map_or(&[], |(_, records)| &records[..records.len().min(BOARD_LENGTH)])
    }

    pub fn game(&self, id: u64) -> Option<&Kept> {
        self.games.iter().find(|game| game.record.id == id)
    }

    pub fn totals(&self) -> Totals {
        self.totals.iter().fold(Totals::default(), |sum, (_, more)| sum.zip(more, u64::saturating_add))
    }

    pub(super) fn board_mut(&mut self, board: &Board) -> &mut Vec<Record> {
        let at = self.boards.iter().position(|(own, _)| own.name == board.name).unwrap_or_else(|| {
            self.boards.push((board.clone(), Vec::new()));
            self.boards.len() - 1
        });
        &mut self.boards[at].1
    }

    fn combine_totals(&mut self, profile: u64, more: &Totals, combine: fn(u64, u64) -> u64) {
        match self.totals.iter_mut().find(|(own, _)| *own == profile) {
            Some((_, totals)) => *totals = totals.zip(more, combine),
            None => self.totals.push((profile, *more)),
        }
    }

    pub fn apply(&mut self, Report { game, record, added }: &Report) {
        let own_profile = *self.own_profile.get_or_insert(game.record.id);
        self.combine_totals(own_profile, added, u64::saturating_add);
        if game.board.is_none() {
            self.boards.iter_mut().for_each(|(_, records)| records.retain(|other| other.id != game.record.id));
        }
        game.board.iter().zip(record).for_each(|(board, record)| self.rank(board, record));
        self.games.retain(|other| other.record.id != game.record.id);
        if game.open || game.record.stats.pieces > 0 {
            self.games.insert(0, game.clone());
        }
        self.evict();
    }

    pub fn puzzle(&self, name: &str) -> Option<&PuzzleRecord> {
        self.puzzles.iter().find(|record| record.name == name)
    }

    pub fn apply_puzzle(&mut self, record: &PuzzleRecord) {
        let best = self.puzzle(&record.name).and_then(|own| own.best).into_iter().chain(record.best).min();
        self.puzzles.retain(|own| own.name != record.name);
        if best.is_some() || record.attempt.is_some() {
            self.puzzles.insert(0, PuzzleRecord { best, ..record.clone() });
        }
    }

    /// Of two states of one game, the later wins.
    pub fn merge(&mut self, other: &Records) {
        other.totals.iter().for_each(|(profile, totals)| self.combine_totals(*profile, totals, u64::max));
        for (board, record) in
            other.boards.iter().flat_map(|(board, records)| records.iter().map(move |record| (board, record)))
        {
            if !self
                .board(&board.name)
                .iter()
                .any(|own| own.id == record.id && own.stats.time_ms >= record.stats.time_ms)
            {
                self.rank(board, record);
            }
        }
        for record in other.puzzles.iter().rev() {
            let attempt = self.puzzle(&record.name).and_then(|own| own.attempt.clone()).or(record.attempt.clone());
            self.apply_puzzle(&PuzzleRecord { attempt, ..record.clone() });
        }
        for game in &other.games {
            if self.is_behind(game) {
                self.games.retain(|own| own.record.id != game.record.id);
                self.games.insert(
                    self.games.iter().take_while(|own| own.record.date >= game.record.date).count(),
                    game.clone(),
                );
            }
        }
        self.evict();
    }

    pub(super) fn is_behind(&self, game: &Kept) -> bool {
        self.game(game.record.id).is_none_or(|own| own.record.stats.time_ms < game.record.stats.time_ms)
    }

    fn rank(&mut self, board: &Board, record: &Record) {
        let merit = |record: &Record| board.ranking.merit(&record.stats);
        let board = self.board_mut(board);
        board.retain(|other| other.id != record.id);
        // An equal result stands behind the one that came first.
        board.insert(board.iter().take_while(|other| merit(other) >= merit(record)).count(), record.clone());
        // One more is kept of each, for when a running game gives its place back.
        board.truncate(BOARD_LENGTH + 1);
        board.iter_mut().skip(2).for_each(|other| other.pace = Pace::default());
    }

    /// Keeps the replays of the records and of the recent games, and then gives up the oldest to the budget.
    fn evict(&mut self) {
        let place = |game: &Kept| {
            self.boards.iter().find_map(|(_, records)| records.iter().position(|record| record.id == game.record.id))
        };
        let mut used = self
            .games
            .iter()
            .filter(|game| place(game) == Some(0))
            .fold(0, |used, game| game.bytes.saturating_add(used));
        let mut index = 0;
        self.games.retain(|game| {
            index += 1;
            let wanted = index <= RECENT_GAMES || place(game).is_some();
            used = used.saturating_add(if wanted && place(game) != Some(0) { game.bytes } else { 0 });
            index == 1 || place(game) == Some(0) || (wanted && used <= REPLAY_BUDGET_BYTES)
        });
    }
}
