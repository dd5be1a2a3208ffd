//! What the player keeps: settings and records, their file formats, and saving them safely.

mod autosave;
mod backup;
mod daily;
mod leaderboard;
mod level_file;
mod loaded_game;
mod pages;
mod progress;
mod puzzles;
mod record_tracker;
mod records;
mod records_file;
mod saved_game;
mod settings_file;
mod store;
#[cfg(test)]
pub mod tests;
mod training;
mod writers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use backup::Backup;
pub use daily::SECONDS_A_DAY;
pub use leaderboard::{Leaderboard, Leaderboards, Pace, Ranking, Record};
pub use level_file::StoredLevel;
pub use loaded_game::{LoadError, LoadedGame};
use pages::{PageId, Turn};
pub use progress::{DailyResult, Progress, StageRecord, Struggle};
pub use puzzles::{Attempt, PuzzleResult, Puzzles};
pub use record_tracker::{RecordTracker, Standing};
pub use records::Records;
pub use saved_game::{SavedGame, Status};
pub use store::SaveNotice;
use store::{Changes, SaveStore, SyncReply};
pub use training::{MOST_SITTINGS, MistakeKey, MistakeState, Sitting, Training};
pub use writers::{Stamp, Totals, Writers};

use crate::formats::{self, Page, Payload};
use crate::platform::{Storage, StorageError, Worker};
use crate::settings::Settings;

/// How often other instances' changes are looked for, and a save that failed is tried again.
const POLL_SECONDS: f64 = 1.0;
/// Ids stay within what any TOML or JSON reader holds exactly.
const WRITER_IDS: u64 = 1_000_000_000_000_000;

/// The part of an import that could not be stored. It is held in memory, and tried again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotKept {
    /// With no error, the stored records are a newer Cubefall's.
    Anything(Option<StorageError>),
    Replays(usize, StorageError),
    Levels(StorageError),
    Settings(StorageError),
}

/// The settings and records in use. Changes take effect at once, and are written in the background.
pub struct Profile {
    pub settings: Settings,
    records: Records,
    /// This launch's id.
    writer: u64,
    settings_sent: Settings,
    records_have_changed: bool,
    records_edition: u64,
    unsent: Changes,
    store: Arc<Mutex<SaveStore>>,
    worker: Worker<Changes, SyncReply>,
    replies_awaited: usize,
    /// What the worker has been given is more than a poll.
    is_writing: bool,
    next_poll_seconds: f64,
    notices: Vec<SaveNotice>,
}

fn locked(store: &Mutex<SaveStore>) -> MutexGuard<'_, SaveStore> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Profile {
    /// `random` tells this launch from every other.
    pub fn open(storage: Arc<dyn Storage>, random: u64) -> Profile {
        let (store, settings, SyncReply { records, notices }) = SaveStore::open(storage);
        let store = Arc::new(Mutex::new(store));
        let workers_store = store.clone();
        let mut records = records.unwrap_or_default();
        let records_have_changed = records.rank_interrupted_games();
        Profile {
            settings,
            records,
            writer: random % WRITER_IDS,
            settings_sent: settings,
            records_have_changed,
            records_edition: 0,
            unsent: Changes::default(),
            store,
            worker: Worker::start(move |changes| locked(&workers_store).sync(changes)),
            replies_awaited: 0,
            is_writing: false,
            next_poll_seconds: f64::MIN,
            notices,
        }
    }

    /// This launch's id, which stamps all that it saves.
    pub fn writer(&self) -> u64 {
        self.writer
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// It differs whenever the records may, whichever window has changed them.
    pub fn records_edition(&self) -> u64 {
        self.records_edition
    }

    fn records_mut(&mut self) -> &mut Records {
        self.records_edition += 1;
        self.records_have_changed = true;
        &mut self.records
    }

    pub fn next_stamp(&mut self) -> Stamp {
        let writer = self.writer;
        self.records_mut().writers.next_stamp(writer)
    }

    /// Takes the place of any earlier state of it. `added` is what it has played since then.
    pub fn save_game(&mut self, game: &SavedGame, added: &Totals) {
        self.add_totals(added);
        let records = self.records_mut();
        records.games.retain(|other| other.id != game.id);
        records.games.push(game.clone());
        records.sort_games();
    }

    pub fn enter_record(&mut self, board: &Leaderboard, record: &Record) {
        self.records_mut().boards.enter(board, record);
    }

    /// Does nothing if the game has gone on, here or elsewhere, since it was `seen`.
    pub fn close_game(&mut self, seen: &SavedGame, status: Status) {
        let records = self.records_mut();
        for game in &mut records.games {
            if game.id == seen.id && game.stamp == seen.stamp {
                game.status = game.status.max(status);
            }
        }
        records.sort_games();
    }

    pub fn save_page(&mut self, game: &SavedGame, index: usize, code: String) {
        let id = PageId::of(game, index);
        let turn = if id.owner == game.id { Turn::BeforeRecords } else { Turn::AfterRecords };
        self.unsent.pages.push((id, code, turn));
    }

    /// As far as it has come in any window.
    pub fn load_game(&mut self, id: u64) -> Result<LoadedGame, LoadError> {
        let listed = self.records.game(id).cloned().ok_or(LoadError::Damaged)?;
        self.flush();
        let game = self.records.latest_sitting(&listed).clone();
        let codes = locked(&self.store).page_codes(&game).map_err(LoadError::Storage)?;
        LoadedGame::of_codes(game, codes)
    }

    pub fn save_stage(&mut self, name: &str, record: &StageRecord) {
        self.records_mut().progress.note_stage(name, record);
    }

    pub fn save_daily(&mut self, day: u32, result: DailyResult) {
        self.records_mut().progress.note_daily(day, result);
    }

    pub fn save_struggle(&mut self, name: &str, struggle: Struggle) {
        self.records_mut().progress.note_struggle(name, struggle);
    }

    /// For play that leaves no saved game.
    pub fn add_totals(&mut self, added: &Totals) {
        let writer = self.writer;
        self.records_mut().writers.add_totals(writer, added);
    }

    pub fn save_medal(&mut self, name: &str, unix_seconds: u64) {
        self.records_mut().progress.note_medal(name, unix_seconds);
    }

    /// Whatever is noted in it is saved.
    pub fn training_mut(&mut self) -> &mut Training {
        &mut self.records_mut().training
    }

    /// `name` is a bot's, as the settings have it.
    pub fn save_beaten_rival(&mut self, name: &str, unix_seconds: u64) {
        self.records_mut().progress.note_rival(name, unix_seconds);
    }

    /// Keeps one code under a name, or with `None` forgets it.
    pub fn keep_code(&mut self, name: &str, code: Option<String>) {
        let earlier = self.records.puzzles.attempt_stamps(name);
        if code.is_some() || !earlier.is_empty() {
            self.save_attempt(
                &earlier,
                code.map(|code| Attempt { level: name.into(), replay: Some(code), ..Attempt::default() }),
            );
        }
    }

    /// What `keep_code` was last given, unless it has been damaged.
    pub fn kept_payload(&self, name: &str) -> Option<Payload> {
        formats::open(self.records.puzzles.attempt(name)?.replay.as_deref()?).ok()
    }

    pub fn save_puzzle_result(&mut self, level: &str, result: PuzzleResult) {
        self.records_mut().puzzles.note_result(level, result);
    }

    pub fn save_helped_solution(&mut self, level: &str) {
        self.records_mut().puzzles.helped.insert(level.into());
    }

    pub fn save_learnt(&mut self, control: String) {
        if !self.records.learnt.contains(&control) {
            self.records_mut().learnt.insert(control);
        }
    }

    pub fn visit_level(&mut self, level: &str, unix_ms: u64) {
        self.records_mut().puzzles.visit(level, unix_ms);
    }

    /// Replaces only the attempts that the player has `seen`, and returns the new one's stamp.
    pub fn save_attempt(&mut self, seen: &[Stamp], attempt: Option<Attempt>) -> Option<Stamp> {
        self.records_mut().puzzles.attempts.retain(|stamp, _| !seen.contains(stamp));
        let attempt = attempt?;
        let stamp = self.next_stamp();
        self.records_mut().puzzles.attempts.insert(stamp, attempt);
        Some(stamp)
    }

    /// They go before those that were opened earlier.
    pub fn save_levels(&mut self, mut levels: Vec<StoredLevel>) {
        level_file::join(&mut levels, std::mem::take(&mut self.unsent.levels));
        self.unsent.levels = levels;
    }

    /// Those that have been opened from files, the latest first.
    pub fn stored_levels(&mut self) -> Vec<StoredLevel> {
        self.flush();
        locked(&self.store).levels()
    }

    pub fn backup(&mut self) -> Result<Backup, StorageError> {
        self.flush();
        let mut store = locked(&self.store);
        let mut replays: Vec<(u64, Vec<String>)> = Vec::new();
        for game in &self.records.games {
            let codes = store.page_codes(game)?;
            replays.push((game.id, codes.into_iter().take_while(|code| Page::read(code).is_ok()).collect()));
        }
        let settings = store.stored_settings().unwrap_or(self.settings);
        let levels = store.levels();
        drop(store);
        let records = self.records_mut();
        records.feats_backed_up = records.feats();
        Ok(Backup { settings, records: records.clone(), replays, levels })
    }

    /// Merges its records, replays and levels, and waits to see whether they and the settings are stored.
    pub fn import(&mut self, backup: &Backup) -> Result<(), NotKept> {
        self.flush();
        self.records_mut().merge(&backup.records);
        let mut imported: Vec<(u64, PageId)> = Vec::new();
        for (id, codes) in &backup.replays {
            let Some(theirs) = backup.records.game(*id) else { continue };
            // An older state of a game adds nothing to it.
            if self.records.game(*id).is_none_or(|ours| ours.stamp != theirs.stamp) {
                continue;
            }
            for (index, code) in codes.iter().enumerate() {
                imported.push((*id, PageId::of(theirs, index)));
                self.unsent.pages.push((PageId::of(theirs, index), code.clone(), Turn::AfterRecords));
            }
        }
        if !backup.levels.is_empty() {
            let mut levels = self.stored_levels();
            level_file::join(&mut levels, backup.levels.clone());
            self.save_levels(levels);
        }
        self.flush();

        let store = locked(&self.store);
        if !store.are_records_saved() {
            return Err(NotKept::Anything(store.error().cloned()));
        }
        let Some(error) = store.error().cloned() else { return Ok(()) };
        imported.retain(|&(_, page)| !store.is_page_saved(page));
        imported.dedup_by_key(|(game, _)| *game);
        if !imported.is_empty() {
            Err(NotKept::Replays(imported.len(), error))
        } else if !store.are_levels_saved() {
            Err(NotKept::Levels(error))
        } else if !store.are_settings_saved() {
            Err(NotKept::Settings(error))
        } else {
            Ok(())
        }
    }

    /// Called every frame, with a clock that never goes back. While a slider is being dragged, the
    /// settings are not `settled`, and wait. Returns what the player has to be told.
    pub fn sync(&mut self, now_seconds: f64, settled: bool) -> Vec<SaveNotice> {
        if settled {
            self.queue_settings();
        }
        // While the disk is slow, changes gather here and go in one write.
        if self.replies_awaited == 0 && (self.has_changes() || now_seconds >= self.next_poll_seconds) {
            self.next_poll_seconds = now_seconds + POLL_SECONDS;
            self.send();
        }
        while let Some(reply) = self.worker.reply() {
            self.receive(reply);
        }
        std::mem::take(&mut self.notices)
    }

    fn has_changes(&self) -> bool {
        self.records_have_changed || self.unsent.settings.is_some() || !self.unsent.levels.is_empty()
    }

    /// It needs another `sync` soon, to finish or to report how it went.
    pub fn is_saving(&self) -> bool {
        self.is_writing || self.has_changes()
    }

    /// Waits until everything is written that can be, and other instances' changes are in.
    pub fn flush(&mut self) {
        self.queue_settings();
        self.send();
        while self.replies_awaited > 0
            && let Some(reply) = self.worker.wait()
        {
            self.receive(reply);
        }
    }

    fn queue_settings(&mut self) {
        if self.settings != self.settings_sent {
            self.settings_sent = self.settings;
            self.unsent.settings = Some(self.settings);
        }
    }

    fn send(&mut self) {
        self.is_writing |= self.has_changes();
        if std::mem::take(&mut self.records_have_changed) {
            self.records.evict();
            self.unsent.records = Some(self.records.clone());
        }
        self.replies_awaited += 1;
        self.worker.send(std::mem::take(&mut self.unsent));
    }

    fn receive(&mut self, reply: SyncReply) {
        self.replies_awaited -= 1;
        self.is_writing &= self.replies_awaited > 0;
        self.notices.extend(reply.notices);
        if let Some(records) = reply.records {
            self.records.merge(&records);
            self.records_edition += 1;
        }
    }
}
