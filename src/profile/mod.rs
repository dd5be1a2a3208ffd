//! What the player keeps: settings and records, their file formats, and saving them safely.
//! Imports `rules`, `share`, `document` and the storage part of `platform`.

mod backup;
mod bindings;
mod custom;
mod keeper;
mod keymap;
mod puzzles;
mod records;
mod records_file;
pub mod setting;
mod settings;
mod settings_file;
#[cfg(test)]
mod tests;

pub use backup::Backup;
pub use bindings::{Control, Device, Key, MAX_KEYS};
pub use custom::{CustomGoal, SIZE_PRESETS};
pub use keeper::Notice;
pub use keymap::Keymap;
pub use puzzles::{Attempt, PuzzleRecord};
pub use records::{Board, Kept, Pace, Ranking, Record, Records, Report, Totals};
pub use settings::{Language, Motion, PIT_PRESETS, PitView, Quality, Roll, Settings, Skin, TapTurns, TouchScheme};

use crate::i18n::InWords;
use crate::platform::{Storage, Worker};
use crate::share::{Page, Replay};
use keeper::{Job, Keeper, Reply, page_name};

/// The settings and records in use. Changes take effect at once, and are written in the background.
pub struct Profile {
    pub settings: Settings,
    records: Records,
    settings_sent: Settings,
    /// Only for replays, which are read on demand.
    storage: Storage,
    keeper: Worker<Job, Reply>,
    jobs_pending: usize,
    notices: Vec<Notice>,
}

impl Profile {
    pub fn open(storage: Storage) -> Profile {
        let (mut keeper, settings, Reply { records, notices }) = Keeper::open(storage.clone());
        Profile {
            settings,
            records: records.unwrap_or_default(),
            settings_sent: settings,
            storage,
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

    pub fn report_puzzle(&mut self, record: PuzzleRecord) {
        self.records.apply_puzzle(&record);
        self.send(Job::Puzzle(record));
    }

    pub fn save_page(&mut self, id: u64, index: usize, code: String) {
        self.send(Job::Page { id, index, code });
    }

    /// A damaged page is set aside, and the game ends with the page before it.
    fn pages(&mut self, id: u64) -> Result<Vec<(String, Page)>, String> {
        self.flush();
        let mut pages = Vec::new();
        while let file = page_name(id, pages.len())
            && let Some(bytes) = self.storage.read(&file)?
        {
            let code = String::from_utf8_lossy(&bytes).into_owned();
            match Page::read(&code) {
                Ok(page) => pages.push((code, page)),
                Err(cause) if cause.is_from_newer_version() => return Err(cause.in_english()),
                Err(_) => {
                    self.notices.push(Notice::SetAside { kept_as: self.storage.set_aside(&file)?, file });
                }
            }
        }
        Ok(pages)
    }

    /// A kept game, and the length of each of its pages in steps and in bytes.
    pub fn replay(&mut self, id: u64) -> Result<(Replay, Vec<(usize, usize)>), String> {
        let pages = self.pages(id)?;
        let mut lengths: Vec<(usize, usize)> =
            pages.iter().map(|(code, page)| (page.replay.script.steps.len(), code.len())).collect();
        let replay =
            Replay::of_pages(pages.into_iter().map(|(_, page)| page).collect()).map_err(|cause| cause.in_english())?;
        // Pages that do not join on are left over from another copy of the game.
        let mut steps = 0;
        lengths.retain(|&(more, _)| {
            steps += more;
            steps <= replay.script.steps.len()
        });
        Ok((replay, lengths))
    }

    pub fn backup(&mut self) -> Backup {
        self.flush();
        let ids: Vec<u64> = self.records.games.iter().map(|game| game.record.id).collect();
        let codes = |id: u64| (id, self.pages(id).unwrap_or_default().into_iter().map(|(code, _)| code).collect());
        Backup { replays: ids.into_iter().map(codes).collect(), settings: self.settings, records: self.records.clone() }
    }

    pub fn import(&mut self, backup: Backup) {
        self.records.merge(&backup.records);
        self.send(Job::Import(Box::new(backup)));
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
