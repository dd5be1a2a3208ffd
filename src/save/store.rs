//! Keeps what is stored and what is in memory alike, without ever losing from either.
//!
//! Each `sync` reads the storage and merges it with our copy. If the storage then lacks anything,
//! it takes the lock, reads again and writes. A failure changes nothing in memory, so the next
//! `sync` simply tries again.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::pages::{PageId, Pages, Turn};
use super::{Records, SavedGame, StoredLevel, level_file, records_file, settings_file};
use crate::base::document::ParseError;
use crate::platform::{Storage, StorageError, decode};
use crate::settings::Settings;

const DAMAGED_SUFFIX: &str = ".damaged-";
/// Of a file that is being written.
const DRAFT_SUFFIX: &str = ".new";

/// Something that the player has to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveNotice {
    SetAside { file: &'static str, kept_as: String },
    Newer { file: &'static str },
    BadValue { file: &'static str, problem: ParseError },
    CannotSave(StorageError),
    SavedAfterAll,
}

/// Why a stored file cannot be used at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnusableFile {
    Newer,
    Damaged,
}

impl From<ParseError> for UnusableFile {
    fn from(_: ParseError) -> UnusableFile {
        UnusableFile::Damaged
    }
}

/// What the game has changed since the last `sync`.
#[derive(Default)]
pub struct Changes {
    pub settings: Option<Settings>,
    pub records: Option<Records>,
    pub pages: Vec<(PageId, String, Turn)>,
    /// Those that have been opened, the latest first.
    pub levels: Vec<StoredLevel>,
}

#[derive(Default)]
pub struct SyncReply {
    /// Set if another instance has changed them.
    pub records: Option<Records>,
    pub notices: Vec<SaveNotice>,
}

/// The records file as it was last read or written.
struct RecordsFile {
    bytes: Option<Vec<u8>>,
    records: Result<Records, UnusableFile>,
}

pub struct SaveStore {
    storage: Arc<dyn Storage>,
    /// Everything in the storage, as of the latest read.
    names: Vec<String>,
    settings: Settings,
    /// Ours as they last went into the file. `None` while the file is waiting to be set aside.
    settings_saved: Option<Settings>,
    records: Records,
    records_file: RecordsFile,
    /// Games whose last page may differ between the storage and memory.
    growing: HashSet<u64>,
    pages: Pages,
    /// The level file as it was last read or written. It is parsed only when it is needed.
    levels_text: Option<String>,
    unsaved_levels: Vec<StoredLevel>,
    has_swept: bool,
    error: Option<StorageError>,
    told: Vec<SaveNotice>,
    reply: SyncReply,
}

impl SaveStore {
    /// Reads only what the first frame needs, and writes nothing.
    pub fn open(storage: Arc<dyn Storage>) -> (SaveStore, Settings, SyncReply) {
        let mut store = SaveStore {
            storage,
            names: Vec::new(),
            settings: Settings::default(),
            settings_saved: Some(Settings::default()),
            records: Records::default(),
            records_file: RecordsFile { bytes: None, records: Ok(Records::default()) },
            growing: HashSet::new(),
            pages: Pages::default(),
            levels_text: None,
            unsaved_levels: Vec::new(),
            has_swept: false,
            error: None,
            told: Vec::new(),
            reply: SyncReply::default(),
        };
        let outcome = store.read_settings().and(store.read_records());
        store.note_outcome(outcome);
        let (settings, reply) = (store.settings, std::mem::take(&mut store.reply));
        (store, settings, reply)
    }

    pub fn sync(&mut self, changes: Changes) -> SyncReply {
        if let Some(settings) = changes.settings {
            self.settings = settings;
        }
        if let Some(records) = changes.records {
            self.records.merge(&records);
        }
        for (id, code, turn) in changes.pages {
            self.pages.add(id, code, turn);
        }
        let earlier_levels = std::mem::replace(&mut self.unsaved_levels, changes.levels);
        if self.unsaved_levels.is_empty() {
            self.unsaved_levels = earlier_levels;
        } else {
            level_file::join(&mut self.unsaved_levels, earlier_levels);
        }
        let outcome = self.exchange();
        self.note_outcome(outcome);
        std::mem::take(&mut self.reply)
    }

    /// What went wrong in the latest `sync`.
    pub fn error(&self) -> Option<&StorageError> {
        self.error.as_ref()
    }

    pub fn are_records_saved(&self) -> bool {
        self.records_file.records.as_ref() == Ok(&self.records)
    }

    pub fn are_settings_saved(&self) -> bool {
        self.settings_saved == Some(self.settings)
    }

    pub fn is_page_saved(&self, id: PageId) -> bool {
        self.pages.is_saved(id)
    }

    /// With what other instances have changed, unless the file lacks some of ours.
    pub fn stored_settings(&self) -> Option<Settings> {
        let bytes = self.storage.read(settings_file::NAME).ok()??;
        let (settings, _) = settings_file::parse(&decode(&bytes).0).ok()?;
        self.are_settings_saved().then_some(settings)
    }

    /// With those that other instances have opened. They are only copies, so a damaged file counts as none.
    pub fn levels(&mut self) -> Vec<StoredLevel> {
        // If this fails, the next `sync` says why.
        self.read_levels().ok();
        let stored = self.levels_text.as_deref().and_then(|text| level_file::parse(text).ok()).unwrap_or_default();
        if self.unsaved_levels.is_empty() {
            return stored;
        }
        let mut levels = self.unsaved_levels.clone();
        level_file::join(&mut levels, stored);
        levels
    }

    pub fn are_levels_saved(&self) -> bool {
        self.unsaved_levels.is_empty()
    }

    /// From its first page up to the first that is missing.
    pub fn page_codes(&mut self, game: &SavedGame) -> Result<Vec<String>, StorageError> {
        let mut codes = Vec::new();
        loop {
            let id = PageId::of(game, codes.len());
            let read = self.pages.read(&*self.storage, id);
            match self.pages.get(id) {
                Some(code) => codes.push(code.to_owned()),
                // With nothing in memory either, only a read that worked shows that the page is absent.
                None => return read.map(|()| codes),
            }
        }
    }

    fn exchange(&mut self) -> Result<(), StorageError> {
        // Without the lock, so that a folder which cannot be written is still followed.
        let read = self.read_all();
        if !self.has_work() {
            return read;
        }
        let _lock = self.storage.lock()?;
        self.names = self.storage.names()?;
        let progress = self.read_records().and_then(|()| self.write_progress());
        progress.and(self.write_settings()).and(self.write_levels()).and(read)
    }

    fn has_work(&self) -> bool {
        let has_unsaved_progress = !self.are_records_saved()
            || !self.pages.are_all_saved()
            || !self.pages.unneeded(&self.records).is_empty()
            || !self.orphans().is_empty();
        let may_save_progress = self.records_file.records != Err(UnusableFile::Newer);
        (has_unsaved_progress && may_save_progress) || self.settings_need_writing() || self.levels_need_writing()
    }

    fn is_stored(&self, name: &str) -> bool {
        self.names.iter().any(|stored| stored == name)
    }

    fn read_all(&mut self) -> Result<(), StorageError> {
        self.names = self.storage.names()?;
        self.read_records()?;
        if let Ok(stored) = &self.records_file.records {
            // After a loss of the folder, an instance that had not heard of these may have put back older pages.
            let unheard_of = self.records.games.iter().filter(|game| !stored.writers.has_seen(game.stamp));
            self.growing.extend(unheard_of.map(|game| game.id));
        }
        let mut stored: BTreeSet<PageId> = BTreeSet::new();
        stored.extend(self.names.iter().filter_map(|name| PageId::from_name(name)));
        self.pages.follow(&*self.storage, &stored, &self.records, &self.growing)?;
        // A game's page can come later than its record, if writing it failed at first.
        self.growing.retain(|&id| self.records.game(id).is_some_and(|game| self.pages.bytes_of(game) < game.bytes));
        self.has_swept |= self.orphans().is_empty();
        if self.levels_text.is_none() && self.is_stored(level_file::NAME) {
            self.read_levels()?;
        }
        Ok(())
    }

    fn read_levels(&mut self) -> Result<(), StorageError> {
        if let Some(bytes) = self.storage.read(level_file::NAME)? {
            self.levels_text = Some(decode(&bytes).0);
        }
        Ok(())
    }

    fn read_settings(&mut self) -> Result<(), StorageError> {
        let file = settings_file::NAME;
        let Some(bytes) = self.storage.read(file)? else { return Ok(()) };
        match settings_file::parse(&decode(&bytes).0) {
            Ok((settings, problems)) => {
                self.settings = settings;
                self.settings_saved = Some(settings);
                for problem in problems {
                    self.tell(SaveNotice::BadValue { file, problem });
                }
            }
            Err(UnusableFile::Newer) => self.tell(SaveNotice::Newer { file }),
            Err(UnusableFile::Damaged) => self.settings_saved = None,
        }
        Ok(())
    }

    fn read_records(&mut self) -> Result<(), StorageError> {
        let bytes = self.storage.read(records_file::NAME)?;
        if bytes != self.records_file.bytes {
            let records = match &bytes {
                Some(bytes) => records_file::parse(&decode(bytes).0),
                None => Ok(Records::default()),
            };
            match &records {
                Ok(stored) => self.take_in(stored),
                Err(UnusableFile::Newer) => self.tell(SaveNotice::Newer { file: records_file::NAME }),
                Err(UnusableFile::Damaged) => {}
            }
            self.records_file = RecordsFile { bytes, records };
        }
        self.records.evict();
        Ok(())
    }

    fn take_in(&mut self, stored: &Records) {
        self.growing.extend(stored.games.iter().map(|game| game.id));
        self.records.merge(stored);
        self.records.evict();
        self.reply.records = Some(self.records.clone());
    }

    fn write_progress(&mut self) -> Result<(), StorageError> {
        match self.records_file.records {
            // Pages too are left alone: we cannot tell which of them a newer file lists.
            Err(UnusableFile::Newer) => return Ok(()),
            Err(UnusableFile::Damaged) => {
                self.set_aside(records_file::NAME)?;
                self.records_file = RecordsFile { bytes: None, records: Ok(Records::default()) };
            }
            Ok(_) => {}
        }
        let new_play = self.pages.write(&*self.storage, &self.records, Turn::BeforeRecords);
        if !self.are_records_saved() {
            let text = records_file::whole(&self.records);
            self.storage.write(records_file::NAME, &text)?;
            self.records_file = RecordsFile { bytes: Some(text.into_bytes()), records: Ok(self.records.clone()) };
        }
        // Only now is no stored game left without its pages.
        for id in self.pages.unneeded(&self.records) {
            self.pages.remove(&*self.storage, id)?;
        }
        for name in self.orphans() {
            self.storage.remove(&name)?;
        }
        self.has_swept = true;
        new_play.and(self.pages.write(&*self.storage, &self.records, Turn::AfterRecords))
    }

    /// What a kill has left behind. It is looked for only at launch, since later it may be the work of
    /// an instance that cannot save its records yet. A damaged records file may yet be mended.
    fn orphans(&self) -> Vec<String> {
        let damaged_records = format!("{}{DAMAGED_SUFFIX}", records_file::NAME);
        let may_be_listed =
            self.records_file.records.is_err() || self.names.iter().any(|name| name.starts_with(&damaged_records));
        if self.has_swept || may_be_listed {
            return Vec::new();
        }
        let is_orphan = |name: &&String| match name.strip_suffix(DRAFT_SUFFIX) {
            Some(page) => PageId::from_name(page).is_some(),
            None => PageId::from_name(name).is_some_and(|id| !id.is_needed_by(&self.records)),
        };
        self.names.iter().filter(is_orphan).cloned().collect()
    }

    fn settings_need_writing(&self) -> bool {
        !self.are_settings_saved() || !self.is_stored(settings_file::NAME)
    }

    /// Changes only what we changed, so that other instances' changes and the player's comments stay.
    fn write_settings(&mut self) -> Result<(), StorageError> {
        if !self.settings_need_writing() {
            return Ok(());
        }
        let file = settings_file::NAME;
        let before = self.settings_saved.unwrap_or_default();
        let stored = self.storage.read(file)?;
        match stored.map(|bytes| settings_file::patched(&decode(&bytes).0, &before, &self.settings)) {
            Some(Ok(text)) => self.storage.write(file, &text)?,
            Some(Err(UnusableFile::Newer)) => self.tell(SaveNotice::Newer { file }),
            Some(Err(UnusableFile::Damaged)) => {
                self.set_aside(file)?;
                self.storage.write(file, &settings_file::whole(&self.settings))?;
            }
            None => self.storage.write(file, &settings_file::whole(&self.settings))?,
        }
        self.settings_saved = Some(self.settings);
        Ok(())
    }

    fn levels_need_writing(&self) -> bool {
        let has_vanished = self.levels_text.is_some() && !self.is_stored(level_file::NAME);
        let is_newer = self.told.contains(&SaveNotice::Newer { file: level_file::NAME });
        (has_vanished || !self.are_levels_saved()) && !is_newer
    }

    fn write_levels(&mut self) -> Result<(), StorageError> {
        if !self.levels_need_writing() {
            return Ok(());
        }
        self.read_levels()?;
        if self.levels_text.as_deref().map(level_file::parse) == Some(Err(UnusableFile::Newer)) {
            self.tell(SaveNotice::Newer { file: level_file::NAME });
            return Ok(());
        }
        let text = level_file::whole(&self.levels());
        self.storage.write(level_file::NAME, &text)?;
        self.levels_text = Some(text);
        self.unsaved_levels.clear();
        Ok(())
    }

    fn set_aside(&mut self, file: &'static str) -> Result<(), StorageError> {
        let mut count: u32 = 1;
        while self.is_stored(&format!("{file}{DAMAGED_SUFFIX}{count}")) {
            count += 1;
        }
        let kept_as = format!("{file}{DAMAGED_SUFFIX}{count}");
        self.storage.rename(file, &kept_as)?;
        self.names.push(kept_as.clone());
        self.tell(SaveNotice::SetAside { file, kept_as });
        Ok(())
    }

    fn note_outcome(&mut self, outcome: Result<(), StorageError>) {
        let had_failed = self.error.is_some();
        self.error = outcome.err();
        match self.error.clone() {
            Some(error) => self.tell(SaveNotice::CannotSave(error)),
            None if had_failed => {
                self.told.retain(|notice| !matches!(notice, SaveNotice::CannotSave(_)));
                self.reply.notices.push(SaveNotice::SavedAfterAll);
            }
            None => {}
        }
    }

    /// Says each thing once.
    fn tell(&mut self, notice: SaveNotice) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.reply.notices.push(notice);
        }
    }
}
