//! Loading and saving without ever losing what is stored.
//!
//! Each save takes a lock, reads the file as it is now, changes only its own part and writes the
//! whole atomically. So two instances merge, and a file that cannot be understood is never replaced.

use super::{Records, Report, Settings, records_file, settings_file};
use crate::document::{Problem, decode};
use crate::platform::Storage;

/// Something that the player has to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    SetAside { file: &'static str, kept_as: String },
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
    unsaved: Vec<Report>,
    told: Vec<Notice>,
    reply: Reply,
}

impl Keeper {
    pub fn open(storage: Storage) -> (Keeper, Settings, Reply) {
        let (settings_saved, reply) = (Settings::default(), Reply::default());
        let mut keeper = Keeper { storage, settings_saved, unsaved: Vec::new(), told: Vec::new(), reply };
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
        if let Stored::Found(records) = keeper.load(records_file::NAME, records_file::parse) {
            keeper.reply.records = Some(records);
        }
        let (settings, reply) = (keeper.settings_saved, std::mem::take(&mut keeper.reply));
        (keeper, settings, reply)
    }

    pub fn work(&mut self, job: Job) -> Reply {
        let lock = self.storage.lock();
        let lock = self.checked(lock);
        match job {
            Job::Settings(settings) => _ = lock.as_ref().and_then(|_| self.save_settings(&settings)),
            Job::Report(report) => self.unsaved.push(report),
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

    fn save_records(&mut self) -> Option<()> {
        let mut records = match self.load(records_file::NAME, records_file::parse) {
            Stored::Found(records) => records,
            Stored::Nothing => Records::default(),
            Stored::Untouchable => return None,
        };
        self.unsaved.iter().for_each(|report| records.apply(report));
        self.write(records_file::NAME, &records_file::whole(&records))?;
        self.unsaved.clear();
        self.reply.records = Some(records);
        Some(())
    }

    fn load<T>(&mut self, file: &'static str, parse: impl FnOnce(&str) -> Result<T, Unusable>) -> Stored<T> {
        let read = self.storage.read(file);
        let Some(found) = self.checked(read) else { return Stored::Untouchable };
        match found.map(|bytes| parse(&decode(&bytes))) {
            None => Stored::Nothing,
            Some(Ok(value)) => Stored::Found(value),
            Some(Err(Unusable::Newer)) => {
                self.tell(Notice::Newer { file });
                Stored::Untouchable
            }
            Some(Err(Unusable::Damaged)) => {
                let moved = self.storage.set_aside(file);
                let Some(kept_as) = self.checked(moved) else { return Stored::Untouchable };
                self.tell(Notice::SetAside { file, kept_as });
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
