//! The games whose replays are kept, and which of them give way when there are too many.

use super::{Leaderboard, Leaderboards, Stamp};
use crate::base::named::named_enum;
use crate::formats::Moment;
use crate::rules::{Mode, Stats};

const RECENT_GAMES: usize = 20;
/// Practice has places of its own, so that retrying a position pushes no real game out.
const RECENT_PRACTICE: usize = 5;
/// For all replays together. Only unfinished games, personal bests and the latest game may pass it.
const REPLAY_BUDGET_BYTES: u64 = 2_000_000;

named_enum! {
    /// Of two copies with the same stamp, the later status here wins.
    pub enum Status {
        Open = "open",
        Ended = "ended",
        /// It goes on under another id, and is kept only while it holds a record.
        Continued = "continued",
    }
}

/// One sitting of a game. Only the launch that began it adds to it, so continuing makes a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: u64,
    /// As in its `Record`.
    pub first_id: u64,
    pub stamp: Stamp,
    pub status: Status,
    /// When it was last played, in seconds since 1970, UTC.
    pub date: u64,
    pub mode: Mode,
    pub stats: Stats,
    /// `None` in Versus and in practice.
    pub board: Option<Leaderboard>,
    /// Its record stays what it was when the coach came on.
    pub coached: bool,
    /// Practice is play from a set-up or a replay, and Restart goes back to this moment of it.
    pub practice_from: Option<Moment>,
    /// For each of its first pages, the earlier sitting that wrote it.
    pub earlier_pages: Vec<u64>,
    pub bytes: u64,
}

impl SavedGame {
    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    pub fn is_practice(&self) -> bool {
        self.practice_from.is_some()
    }

    /// There is something in it to watch or to continue.
    pub(super) fn is_listed(&self) -> bool {
        self.is_open() || (self.status == Status::Ended && self.stats.pieces > 0)
    }
}

/// Keeps every unfinished game and personal best. The other records and the recent games share what
/// is left of the budget. `games` has the last played first.
pub(super) fn evict(games: &mut Vec<SavedGame>, boards: &Leaderboards) {
    // A game without a piece is worth no more than a reload.
    let last_played = games.first().map(|game| game.id);
    games.retain(|game| game.stats.pieces > 0 || game.mode.is_played_in_rounds() || Some(game.id) == last_played);

    // Every day has a best, and they would have no end.
    let is_of_a_past_day = |board: &Leaderboard| board.date().is_some() && Some(board) != boards.latest_daily();
    let must_stay = |game: &SavedGame| {
        game.is_open() || (boards.place_of(game.id) == Some(0) && !game.board.as_ref().is_some_and(is_of_a_past_day))
    };
    let latest = games.iter().find(|game| game.is_listed() && !game.is_practice()).map(|game| game.id);
    let mut used = games.iter().filter(|game| must_stay(game)).fold(0, |used, game| game.bytes.saturating_add(used));
    let (mut games_left, mut practice_left) = (RECENT_GAMES, RECENT_PRACTICE);
    games.retain(|game| {
        let places_left = if game.is_practice() { &mut practice_left } else { &mut games_left };
        let is_recent = game.is_listed() && !game.is_open() && *places_left > 0;
        *places_left -= usize::from(is_recent);
        if must_stay(game) {
            return true;
        }
        if !is_recent && boards.place_of(game.id).is_none() {
            return false;
        }
        let has_room = used.saturating_add(game.bytes) <= REPLAY_BUDGET_BYTES || Some(game.id) == latest;
        if has_room {
            used = used.saturating_add(game.bytes);
        }
        has_room
    });
}
