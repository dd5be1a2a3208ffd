//! The ten best games under each set of rules.

use std::cmp::Reverse;

use litemap::LiteMap;

use crate::base::named::{Named, named_enum};
use crate::rules::{Goal, Match, Millis, Mode, Setup, Stats};
use crate::settings::Settings;

const LENGTH: usize = 10;
/// The best game's pace is compared with the second's.
const RECORDS_WITH_A_PACE: usize = 2;
const MAX_PACE_POINTS: usize = 120;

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

    /// What a pace follows: the score, the level, or the rows that count towards the goal.
    pub fn progress(self, play: &Match) -> u64 {
        let stats = play.stats();
        match (self, play.rules().goal) {
            (Ranking::Score, _) => stats.score,
            (Ranking::LevelThenTime, _) => stats.level.into(),
            (Ranking::Time, Goal::DigOut) => play.game().feats().garbage_cleared.into(),
            (Ranking::Time, _) => stats.lines.into(),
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

/// Names one list of ten best games.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leaderboard {
    pub name: String,
    pub ranking: Ranking,
}

impl Leaderboard {
    /// The one that a game of this mode would play for.
    pub fn of(settings: &Settings, mode: Mode) -> Leaderboard {
        Leaderboard { name: settings.leaderboard_name(mode), ranking: Ranking::of(mode, settings.ruleset(mode).goal) }
    }

    /// As `of`, but in Daily it is that of the day whose pieces the game has.
    pub fn of_game(settings: &Settings, setup: &Setup) -> Leaderboard {
        if setup.mode == Mode::Daily { Leaderboard::of_day(setup.seed) } else { Leaderboard::of(settings, setup.mode) }
    }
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
    /// The saved game whose replay reaches this result.
    pub id: u64,
    /// The id that its game had before it was ever continued. A game holds one place.
    pub first_id: u64,
    /// When it began, in seconds since 1970, UTC.
    pub date: u64,
    pub stats: Stats,
    pub pace: Pace,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboards(LiteMap<Leaderboard, Vec<Record>>);

impl Leaderboards {
    /// Each with its records, best first.
    pub fn iter(&self) -> impl Iterator<Item = (&Leaderboard, &[Record])> {
        self.0.iter().map(|(board, records)| (board, records.as_slice()))
    }

    pub fn get(&self, name: &str) -> &[Record] {
        let board = |&ranking: &Ranking| self.0.get(&Leaderboard { name: name.into(), ranking });
        Ranking::ALL.iter().find_map(board).map_or(&[], Vec::as_slice)
    }

    /// From 0, if the saved game holds a record.
    pub fn place_of(&self, id: u64) -> Option<usize> {
        self.0.values().find_map(|records| records.iter().position(|record| record.id == id))
    }

    /// A game's record is replaced only by a better one, or by an equal one from later in that game.
    pub fn enter(&mut self, board: &Leaderboard, record: &Record) {
        let merit = |record: &Record| board.ranking.merit(&record.stats);
        let worth = |record: &Record| {
            (
                merit(record),
                record.stats.time_ms,
                record.stats.pieces,
                record.stats.keys,
                record.id,
                record.pace.0.len(),
            )
        };
        let latest_daily = board.date().and_then(|_| self.latest_daily().cloned());
        let records = self.0.entry(board.clone()).or_default();
        records.retain(|own| own.first_id != record.first_id || worth(own) >= worth(record));
        if records.iter().all(|own| own.first_id != record.first_id) {
            // An equal result stands behind the one that came first.
            let rank = |record: &Record| (Reverse(merit(record)), record.date, record.first_id);
            records.insert(records.partition_point(|own| rank(own) < rank(record)), record.clone());
        }
        records.truncate(LENGTH);
        for record in records.iter_mut().skip(RECORDS_WITH_A_PACE) {
            record.pace = Pace::default();
        }
        // Paces are most of a board's size, and there is a board for every day. So only the latest day keeps any.
        if let Some(latest) = latest_daily.filter(|latest| latest != board) {
            for record in self.0.get_mut(board.min(&latest)).into_iter().flatten() {
                record.pace = Pace::default();
            }
        }
    }

    /// That of the latest date that has one.
    pub fn latest_daily(&self) -> Option<&Leaderboard> {
        self.0.keys().rfind(|board| board.date().is_some())
    }

    pub fn merge(&mut self, other: &Leaderboards) {
        for (board, records) in other.iter() {
            for record in records {
                self.enter(board, record);
            }
        }
    }
}
