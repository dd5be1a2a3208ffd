//! All that a player has earned. Merging two copies gives the same result in any order and any
//! number of times, so nothing depends on which window or device saved last.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use litemap::LiteMap;

use super::training::Training;
use super::{Leaderboards, Pace, Progress, Puzzles, Ranking, Record, SavedGame, Status, Totals, Writers, saved_game};

/// A backup is offered again after this many more games and solved levels.
const FEATS_BETWEEN_BACKUPS: u64 = 25;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub(super) writers: Writers,
    pub boards: Leaderboards,
    /// The last played first.
    pub(super) games: Vec<SavedGame>,
    pub puzzles: Puzzles,
    pub progress: Progress,
    pub training: Training,
    /// The controls that need no hint any more, each as its device's name and its own.
    pub learnt: BTreeSet<String>,
    /// `feats` at the latest backup.
    pub(super) feats_backed_up: u64,
}

impl Records {
    pub fn board(&self, name: &str) -> &[Record] {
        self.boards.get(name)
    }

    pub fn totals(&self) -> Totals {
        self.writers.totals()
    }

    pub fn game(&self, id: u64) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Those that can be watched or continued, the last played first.
    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().filter(|game| game.is_listed())
    }

    pub fn latest_open_game(&self) -> Option<&SavedGame> {
        self.games().find(|game| game.is_open())
    }

    /// The unfinished game that the player was last in, unless they have finished a real one since.
    /// If any `writers` are named, only their games count.
    pub fn interrupted_game(&self, writers: &[u64]) -> Option<&SavedGame> {
        let mut games = self.games().filter(|game| writers.is_empty() || writers.contains(&game.stamp.writer));
        games.find(|game| game.is_open() || !game.is_practice()).filter(|game| game.is_open())
    }

    /// A score that can be undone is ranked where the player stops, and a kill is a stop too.
    /// Returns whether any record has changed.
    pub(super) fn rank_interrupted_games(&mut self) -> bool {
        let before = self.boards.clone();
        for game in self.games.iter().filter(|game| game.is_open() && !game.coached) {
            let Some(board) = game.board.as_ref().filter(|board| board.ranking == Ranking::Score) else { continue };
            let earlier = self.boards.get(&board.name).iter().find(|record| record.first_id == game.first_id);
            if game.stats.lines > 0 && game.stats.score > earlier.map_or(0, |record| record.stats.score) {
                let date = earlier.map_or(game.date, |record| record.date);
                let record =
                    Record { id: game.id, first_id: game.first_id, date, stats: game.stats, pace: Pace::default() };
                self.boards.enter(board, &record);
            }
        }
        self.boards != before
    }

    /// A game that was open when it was listed may have gone on in another window since.
    pub(super) fn latest_sitting<'a>(&'a self, listed: &'a SavedGame) -> &'a SavedGame {
        let stored = self.game(listed.id);
        let has_gone_on = listed.is_open() && stored.is_none_or(|game| game.status == Status::Continued);
        let next = self.games().find(|game| has_gone_on && game.first_id == listed.first_id);
        next.or(stored).unwrap_or(listed)
    }

    /// Games played, with each try at a stage, and the small games' levels solved.
    pub(super) fn feats(&self) -> u64 {
        self.totals().games.saturating_add(self.puzzles.bests.len() as u64)
    }

    /// Enough has been earned since the last backup to be worth offering one.
    pub fn wants_a_backup(&self) -> bool {
        match self.feats_backed_up {
            0 => self.feats() > 0,
            backed_up => self.feats().saturating_sub(backed_up) >= FEATS_BETWEEN_BACKUPS,
        }
    }

    pub fn merge(&mut self, other: &Records) {
        self.boards.merge(&other.boards);
        self.puzzles.merge(&self.writers, &other.puzzles, &other.writers);
        self.progress.merge(&other.progress);
        self.training.merge(&other.training);
        self.learnt.extend(other.learnt.iter().cloned());
        self.merge_games(other);
        self.feats_backed_up = self.feats_backed_up.max(other.feats_backed_up);
        // Last, because the others go by what each side had seen before.
        self.writers.merge(&other.writers);
    }

    fn merge_games(&mut self, other: &Records) {
        let mut theirs: LiteMap<u64, &SavedGame> = LiteMap::new();
        for game in &other.games {
            theirs.insert(game.id, game);
        }
        let mut merged = Vec::new();
        for own in std::mem::take(&mut self.games) {
            match theirs.remove(&own.id) {
                Some(their) if (their.stamp, their.status) > (own.stamp, own.status) => merged.push(their.clone()),
                None if other.writers.has_seen(own.stamp) => {}
                _ => merged.push(own),
            }
        }
        merged.extend(theirs.values().copied().filter(|game| !self.writers.has_seen(game.stamp)).cloned());
        self.games = merged;
        self.sort_games();
    }

    pub(super) fn sort_games(&mut self) {
        self.games.sort_unstable_by_key(|game| Reverse((game.date, game.is_open(), game.stamp, game.id)));
    }

    pub(super) fn evict(&mut self) {
        saved_game::evict(&mut self.games, &self.boards);
    }
}
