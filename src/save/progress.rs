//! How far a player has come: Journey's stars, the daily puzzles, the ladder and the medals. Nothing in it is
//! ever taken away, and each thing keeps the date on which it was first earned.

use litemap::LiteMap;

use crate::rules::Millis;

/// Of a stage that has been won, or passed by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageRecord {
    /// When each star was first earned, in seconds since 1970, UTC.
    pub star_dates: Vec<u64>,
    /// Of the quickest win.
    pub time_ms: Option<Millis>,
}

impl StageRecord {
    pub fn of_win(stars: u8, time_ms: Millis, unix_seconds: u64) -> StageRecord {
        StageRecord { star_dates: vec![unix_seconds; stars.into()], time_ms: Some(time_ms) }
    }

    pub fn stars(&self) -> u8 {
        self.star_dates.len() as u8
    }

    fn merge(&mut self, other: &StageRecord) {
        for (star, &date) in other.star_dates.iter().enumerate() {
            match self.star_dates.get_mut(star) {
                Some(own) => *own = date.min(*own),
                None => self.star_dates.push(date),
            }
        }
        self.time_ms = self.time_ms.into_iter().chain(other.time_ms).min();
    }
}

/// How a day's puzzle was first solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyResult {
    /// In seconds since 1970, UTC. It comes first, so that the earliest of two results is the least.
    pub date: u64,
    pub tries: u32,
    pub time_ms: Millis,
    pub stars: u8,
    /// With the hint or the solution.
    pub helped: bool,
}

/// What a stage or a daily puzzle has cost before its first win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Struggle {
    /// Tries that were lost or given up.
    pub failures: u32,
    /// The player has asked for the hint.
    pub helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By the stage's name.
    pub stages: LiteMap<String, StageRecord>,
    /// By the puzzle's day, counted from 1970.
    pub dailies: LiteMap<u32, DailyResult>,
    /// By a stage's name, or by "daily" and a puzzle's day.
    pub struggles: LiteMap<String, Struggle>,
    /// Each one's name, and when it was earned, in seconds since 1970, UTC.
    pub medals: LiteMap<String, u64>,
    /// The same, for each bot that has been beaten in a match.
    pub rivals: LiteMap<String, u64>,
}

impl Progress {
    pub fn stars(&self) -> u32 {
        self.stages.values().map(|record| u32::from(record.stars())).sum()
    }

    /// The days in a row whose puzzles are solved. Today's does not break it while it is still to do.
    pub fn streak(&self, today: u32) -> u32 {
        let last = if self.dailies.contains_key(&today) { today } else { today.saturating_sub(1) };
        (0..=last).rev().take_while(|day| self.dailies.contains_key(day)).count() as u32
    }

    pub(super) fn note_stage(&mut self, name: &str, record: &StageRecord) {
        self.stages.entry(name.into()).or_default().merge(record);
    }

    pub(super) fn note_daily(&mut self, day: u32, result: DailyResult) {
        let first = self.dailies.entry(day).or_insert(result);
        *first = result.min(*first);
    }

    pub(super) fn note_struggle(&mut self, name: &str, struggle: Struggle) {
        let known = self.struggles.entry(name.into()).or_default();
        known.failures = known.failures.max(struggle.failures);
        known.helped |= struggle.helped;
    }

    pub(super) fn note_medal(&mut self, name: &str, unix_seconds: u64) {
        keep_the_first(&mut self.medals, name, unix_seconds);
    }

    pub(super) fn note_rival(&mut self, name: &str, unix_seconds: u64) {
        keep_the_first(&mut self.rivals, name, unix_seconds);
    }

    pub(super) fn merge(&mut self, other: &Progress) {
        for (name, record) in &other.stages {
            self.note_stage(name, record);
        }
        for (&day, &result) in &other.dailies {
            self.note_daily(day, result);
        }
        for (name, &struggle) in &other.struggles {
            self.note_struggle(name, struggle);
        }
        for (name, &date) in &other.medals {
            self.note_medal(name, date);
        }
        for (name, &date) in &other.rivals {
            self.note_rival(name, date);
        }
    }
}

fn keep_the_first(dates: &mut LiteMap<String, u64>, name: &str, unix_seconds: u64) {
    let first = dates.entry(name.into()).or_insert(unix_seconds);
    *first = unix_seconds.min(*first);
}
