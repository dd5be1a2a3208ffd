//! Daily's leaderboards, one for each date. A day is counted from 1970, in UTC, and is also its games' seed.

use super::{Leaderboard, Ranking, Record, Records};
use crate::base::named::Named;
use crate::i18n::date;
use crate::rules::Mode;

pub const SECONDS_A_DAY: u64 = 86_400;
const PREFIX: &str = "daily ";

impl Leaderboard {
    /// The names sort as the dates do.
    pub fn of_day(day: u64) -> Leaderboard {
        Leaderboard { name: format!("{PREFIX}{}", date(day.saturating_mul(SECONDS_A_DAY), 0)), ranking: Ranking::Score }
    }

    /// If it is one of Daily's.
    pub fn date(&self) -> Option<&str> {
        self.name.strip_prefix(PREFIX)
    }
}

impl Records {
    /// The best first. The first release kept all days on one board, where each record has its day as its date.
    pub fn of_day(&self, day: u64) -> Vec<&Record> {
        let mut places: Vec<&Record> = self.board(&Leaderboard::of_day(day).name).iter().collect();
        for old in self.board(Mode::Daily.name()).iter().filter(|record| record.date / SECONDS_A_DAY == day) {
            places.insert(places.partition_point(|record| record.stats.score >= old.stats.score), old);
        }
        places
    }

    /// A game of an earlier day's pieces does not count.
    pub fn has_played_on(&self, day: u64) -> bool {
        self.of_day(day).iter().any(|record| record.date / SECONDS_A_DAY == day)
    }

    /// The days in a row that have been played. Today does not break it while it is still to do.
    pub fn daily_streak(&self, today: u64) -> u64 {
        let last = if self.has_played_on(today) { today } else { today.saturating_sub(1) };
        (0..=last).rev().take_while(|&day| self.has_played_on(day)).count() as u64
    }
}
