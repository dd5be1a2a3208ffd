//! What the player keeps: settings and records, their file formats, and saving them safely.
//! Imports `rules`, `document` and the storage part of `platform`.

mod bindings;
mod custom;
mod keeper;
mod keymap;
mod records;
mod records_file;
pub mod setting;
mod settings;
mod settings_file;
#[cfg(test)]
mod tests;

pub use bindings::{Control, Device, Key, MAX_KEYS};
pub use custom::{CustomGoal, SIZE_PRESETS};
pub use keeper::Notice;
pub use keymap::Keymap;
pub use records::{Board, Pace, Ranking, Record, Records, Report, Totals};
pub use settings::{Language, Motion, PIT_PRESETS, PitView, Roll, Settings, Skin, TapTurns, TouchScheme};

use crate::platform::{Storage, Worker};
use keeper::{Job, Keeper, Reply};

/// The settings and records in use. Changes take effect at once, and are written in the background.
pub struct Profile {
    pub settings: Settings,
    records: Records,
    settings_sent: Settings,
    keeper: Worker<Job, Reply>,
    jobs_pending: usize,
    notices: Vec<Notice>,
}

impl Profile {
    pub fn open(storage: Storage) -> Profile {
        let (mut keeper, settings, Reply { records, notices }) = Keeper::open(storage);
        Profile {
            settings,
            records: records.unwrap_or_default(),
            settings_sent: settings,
            keeper: Worker::start(move |job| keeper.work(job)),
            jobs_pending: 0,
            notices,
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn report(&mut self, report: Report) {
        self.records.apply(&report);
        self.send(Job::Report(report));
    }

    /// Starts saving any changed settings, and returns what the player has to be told.
    pub fn sync(&mut self) -> Vec<Notice> {
        if self.settings != self.settings_sent {
            self.settings_sent = self.settings;
            self.send(Job::Settings(Box::new(self.settings)));
        }
        while let Some(reply) = self.keeper.reply() {
            self.receive(reply);
        }
        std::mem::take(&mut self.notices)
    }

    /// Waits until everything is written.
    pub fn flush(&mut self) {
        self.notices = self.sync();
        while self.jobs_pending > 0
            && let Some(reply) = self.keeper.wait()
        {
            self.receive(reply);
        }
    }

    fn send(&mut self, job: Job) {
        self.jobs_pending += 1;
        self.keeper.send(job);
    }

    fn receive(&mut self, reply: Reply) {
        self.jobs_pending -= 1;
        self.notices.extend(reply.notices);
        // The stored records include other instances' games, but not our reports still on their way.
        if let Some(records) = reply.records.filter(|_| self.jobs_pending == 0) {
            self.records = records;
        }
    }
}
