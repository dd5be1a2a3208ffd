//! Loading and saving without ever losing what is stored.
//!
//! Each save takes a lock, reads the file as it is now, changes only its own part and writes the
//! whole atomically. So two instances merge, and a file that cannot be understood is never replaced.

use super::{Backup, PuzzleRecord, Records, Report, Settings, records_file, settings_file};
use crate::document::Problem;
use crate::platform::{Storage, decode};

/// Something that the player has to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    SetAside { file: String, kept_as: String },
    Newer { file: &'static str },
    BadValue { file: &'static str, problem: Problem },
    CannotSave { cause: String },
}

/// Why a stored file cannot be used at all.
#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    Newer,
    Damaged,
}

impl From<Problem> for Unusable {
    fn from(_: Problem) -> Unusable {
        Unusable::Damaged
    }
}

pub enum Job {
    Settings(Box<Settings>),
    Report(Report),
    Import(Box<Backup>),
    Puzzle(PuzzleRecord),
    Page { id: u64, index: usize, code: String },
}

pub fn page_name(id: u64, index: usize) -> String {
    format!("replays/{id}.{index}")
}

#[derive(Default)]
pub struct Reply {
    /// The records as they are stored now, if they are.
    pub records: Option<Records>,
    pub notices: Vec<Notice>,
}

enum Stored<T> {
    Found(T),
    Nothing,
    /// It must be left as it is.
    Untouchable,
}

pub struct Keeper {
    storage: Storage,
    settings_saved: Settings,
    /// Kept until a write succeeds, so that a passing fault loses nothing.
    unsaved: Vec<Job>,
    /// Replays are only written while the records, which list them, can be.
    records_are_writable: bool,
    told: Vec<Notice>,
    reply: Reply,
}

impl Keeper {
    pub fn open(storage: Storage) -> (Keeper, Settings, Reply) {
        let (settings_saved, reply) = (Settings::default(), Reply::default());
        let mut keeper = Keeper {
            storage,
            settings_saved,
            unsaved: Vec::new(),
            records_are_writable: true,
            told: Vec::new(),
            reply,
        };
        // A folder that cannot be locked can still be read.
        let lock = keeper.storage.lock();
        let lock = keeper.checked(lock);
        match keeper.load(settings_file::NAME, settings_file::parse) {
            Stored::Found((settings, problems)) => {
                keeper.settings_saved = settings;
                problems
                    .into_iter()
                    .for_each(|problem| keeper.tell(Notice::BadValue { file: settings_file::NAME, problem }));
            }
            Stored::Nothing if lock.is_some() => {
                _ = keeper.write(settings_file::NAME, &settings_file::whole(&settings_saved))
            }
            _ => {}
        }
        keeper.reply.records = keeper.load_records();
        let (settings, reply) = (keeper.settings_saved, std::mem::take(&mut keeper.reply));
        (keeper, settings, reply)
    }

    pub fn work(&mut self, job: Job) -> Reply {
        let lock = self.storage.lock();
        let lock = self.checked(lock);
        match job {
            Job::Settings(settings) => _ = lock.as_ref().and_then(|_| self.save_settings(&settings)),
            Job::Page { id, index, code } => {
                // A later state of the same page makes an unsaved one needless.
                self.unsaved
                    .retain(|job| !matches!(job, Job::Page { id: own, index: at, .. } if (*own, *at) == (id, index)));
                if !(lock.is_some() && self.records_are_writable && self.write(&page_name(id, index), &code).is_some())
                {
                    self.unsaved.push(Job::Page { id, index, code });
                }
                return std::mem::take(&mut self.reply);
            }
            change => self.unsaved.push(change),
        }
        if lock.is_some() && !self.unsaved.is_empty() {
            self.save_records();
        }
        std::mem::take(&mut self.reply)
    }

    fn save_settings(&mut self, settings: &Settings) -> Option<()> {
        let saved = self.settings_saved;
        let text = match self.load(settings_file::NAME, |text| settings_file::patched(text, &saved, settings)) {
            Stored::Found(text) => text,
            Stored::Nothing => settings_file::whole(settings),
            Stored::Untouchable => return None,
        };
        self.write(settings_file::NAME, &text)?;
        self.settings_saved = *settings;
        Some(())
    }

    fn load_records(&mut self) -> Option<Records> {
        let records = match self.load(records_file::NAME, records_file::parse) {
            Stored::Found(records) => Some(records),
            Stored::Nothing => Some(Records::default()),
            Stored::Untouchable => None,
        };
        self.records_are_writable = records.is_some();
        records
    }

    fn save_records(&mut self) -> Option<()> {
        let mut records = self.load_records()?;
        let (mut ids, mut pages): (Vec<u64>, Vec<(u64, usize, String)>) =
            (records.games.iter().map(|game| game.record.id).collect(), Vec::new());
        for job in &self.unsaved {
            match job {
                Job::Report(report) => {
                    ids.push(report.game.record.id);
                    records.apply(report);
                }
                Job::Import(backup) => {
                    let is_news = |id: u64| backup.records.game(id).is_some_and(|game| records.is_behind(game));
                    for (id, codes) in backup.replays.iter().filter(|(id, _)| is_news(*id)) {
                        pages.extend(codes.iter().enumerate().map(|(index, code)| (*id, index, code.clone())));
                    }
                    records.merge(&backup.records);
                }
                Job::Page { id, index, code } => pages.push((*id, *index, code.clone())),
                Job::Puzzle(record) => records.apply_puzzle(record),
                Job::Settings(_) => {}
            }
        }
        // The scores come first: if there is room for only one of the two, it goes to them.
        self.write(records_file::NAME, &records_file::whole(&records))?;
        self.unsaved.clear();
        for id in ids.into_iter().filter(|&id| records.game(id).is_none()) {
            let count =
                (0..).take_while(|&index| matches!(self.storage.read(&page_name(id, index)), Ok(Some(_)))).count();
            (0..count).rev().for_each(|index| self.storage.remove(&page_name(id, index)));
        }
        for (id, index, code) in pages.into_iter().filter(|(id, ..)| records.game(*id).is_some()) {
            if self.write(&page_name(id, index), &code).is_none() {
                self.unsaved.push(Job::Page { id, index, code });
            }
        }
        self.reply.records = Some(records);
        Some(())
    }

    fn load<T>(&mut self, file: &'static str, parse: impl FnOnce(&str) -> Result<T, Unusable>) -> Stored<T> {
        let read = self.storage.read(file);
        let Some(found) = self.checked(read) else { return Stored::Untouchable };
        match found.map(|bytes| parse(&decode(&bytes).0)) {
            None => Stored::Nothing,
            Some(Ok(value)) => Stored::Found(value),
            Some(Err(Unusable::Newer)) => {
                self.tell(Notice::Newer { file });
                Stored::Untouchable
            }
            Some(Err(Unusable::Damaged)) => {
                let moved = self.storage.set_aside(file);
                let Some(kept_as) = self.checked(moved) else { return Stored::Untouchable };
                self.tell(Notice::SetAside { file: file.into(), kept_as });
                Stored::Nothing
            }
        }
    }

    fn write(&mut self, file: &str, text: &str) -> Option<()> {
        let written = self.storage.write(file, text);
        self.checked(written)
    }

    fn checked<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.tell(Notice::CannotSave { cause })).ok()
    }

    /// Says each thing once.
    fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.reply.notices.push(notice);
        }
    }
}
