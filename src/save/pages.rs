//! The pages of the saved games' replays. All are held in memory too, so that one which goes
//! missing or is damaged while the game runs is written again.

use std::collections::{BTreeSet, HashSet};

use litemap::LiteMap;

use super::{Records, SavedGame};
use crate::formats::Page;
use crate::platform::{Storage, StorageError};
use crate::rules::Millis;

const FOLDER: &str = "replays/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PageId {
    /// The saved game that wrote it. Later sittings of that game read it too.
    pub owner: u64,
    pub index: usize,
}

impl PageId {
    pub fn of(game: &SavedGame, index: usize) -> PageId {
        PageId { owner: game.earlier_pages.get(index).copied().unwrap_or(game.id), index }
    }

    pub fn name(self) -> String {
        format!("{FOLDER}{}.{}", self.owner, self.index)
    }

    pub fn from_name(name: &str) -> Option<PageId> {
        let (owner, index) = name.strip_prefix(FOLDER)?.split_once('.')?;
        Some(PageId { owner: owner.parse().ok()?, index: index.parse().ok()? })
    }

    pub fn is_needed_by(self, records: &Records) -> bool {
        records.games.iter().any(|game| PageId::of(game, self.index) == self)
    }
}

/// When a page is written, beside the records that list it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// New play, so that a kill between the two leaves no record ahead of its replay.
    BeforeRecords,
    /// A copy, so that where there is room for only one of the two, it goes to the scores.
    AfterRecords,
}

#[derive(Default)]
pub struct Pages {
    codes: LiteMap<PageId, String>,
    unsaved: LiteMap<PageId, Turn>,
}

/// How far into its game a page goes. A damaged one goes nowhere.
fn reach(code: &str) -> Option<(Millis, usize)> {
    let script = Page::read(code).ok()?.replay.script;
    Some((script.end_ms, script.steps.len()))
}

impl Pages {
    pub fn get(&self, id: PageId) -> Option<&str> {
        self.codes.get(&id).map(String::as_str)
    }

    pub fn bytes_of(&self, game: &SavedGame) -> u64 {
        (0..).map_while(|index| self.get(PageId::of(game, index))).map(|code| code.len() as u64).sum()
    }

    pub fn is_saved(&self, id: PageId) -> bool {
        !self.unsaved.contains_key(&id)
    }

    pub fn are_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Of two states of a page, the one that goes further stays.
    pub fn add(&mut self, id: PageId, code: String, turn: Turn) {
        let is_news = self.get(id).is_none_or(|held| held != code && reach(held) < reach(&code));
        if is_news {
            self.codes.insert(id, code);
            self.unsaved.insert(id, turn);
        }
    }

    /// Compares our copy with the stored one, and keeps the one that goes further.
    pub fn read(&mut self, storage: &dyn Storage, id: PageId) -> Result<(), StorageError> {
        let stored = storage.read(&id.name())?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let ours_is_better = match (self.get(id), &stored) {
            (None, None) => return Ok(()),
            (None, Some(_)) => false,
            (Some(_), None) => true,
            (Some(held), Some(stored)) => held != stored && reach(held) > reach(stored),
        };
        if ours_is_better {
            self.unsaved.entry(id).or_insert(Turn::AfterRecords);
        } else if let Some(stored) = stored {
            self.codes.insert(id, stored);
            self.unsaved.remove(&id);
        }
        Ok(())
    }

    /// Reads the pages that are new to us, and those that `growing` games may have added to.
    pub fn follow(
        &mut self,
        storage: &dyn Storage,
        stored: &BTreeSet<PageId>,
        records: &Records,
        growing: &HashSet<u64>,
    ) -> Result<(), StorageError> {
        for &id in self.codes.keys() {
            if !stored.contains(&id) {
                self.unsaved.entry(id).or_insert(Turn::AfterRecords);
            }
        }
        for &id in stored {
            let is_new = !self.codes.contains_key(&id) && id.is_needed_by(records);
            let is_last = !self.codes.contains_key(&PageId { index: id.index.saturating_add(1), ..id });
            if is_new || (is_last && growing.contains(&id.owner)) {
                self.read(storage, id)?;
            }
        }
        Ok(())
    }

    /// Writes as many as it can, and returns the first error.
    pub fn write(&mut self, storage: &dyn Storage, records: &Records, turn: Turn) -> Result<(), StorageError> {
        let mut outcome = Ok(());
        for (id, its_turn) in self.unsaved.clone() {
            if its_turn == turn && id.is_needed_by(records) {
                outcome = outcome.and(self.write_one(storage, id));
            }
        }
        outcome
    }

    fn write_one(&mut self, storage: &dyn Storage, id: PageId) -> Result<(), StorageError> {
        self.read(storage, id)?;
        if !self.is_saved(id) {
            storage.write(&id.name(), &self.codes[&id])?;
            self.unsaved.remove(&id);
        }
        Ok(())
    }

    /// Those of games that have given way.
    pub fn unneeded(&self, records: &Records) -> Vec<PageId> {
        self.codes.keys().copied().filter(|id| !id.is_needed_by(records)).collect()
    }

    pub fn remove(&mut self, storage: &dyn Storage, id: PageId) -> Result<(), StorageError> {
        storage.remove(&id.name())?;
        self.codes.remove(&id);
        self.unsaved.remove(&id);
        Ok(())
    }
}
