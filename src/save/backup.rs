//! The whole profile as one code: its settings, its records, each page of each replay, and its levels.

use super::store::UnusableFile;
use super::{Records, StoredLevel, level_file, records_file, settings_file};
use crate::base::document::{Limit, Measure, check_size};
use crate::formats::code::{Kind, pack};
use crate::formats::{OpenError, Page};
use crate::settings::Settings;

const SETTINGS_BYTES: Limit = Limit { of: Measure::SettingsBytes, most: 32 << 10 };
/// Parsing takes up to a hundred times a text's size in memory.
const RECORDS_BYTES: Limit = Limit { of: Measure::RecordsBytes, most: 4 << 20 };
const LEVEL_BYTES: Limit = Limit { of: Measure::BackupLevelBytes, most: 4 << 20 };
const PAGES: Limit = Limit { of: Measure::BackupPages, most: 20_000 };
const REPLAY_BYTES: Limit = Limit { of: Measure::BackupReplayBytes, most: 32 << 20 };
const DAMAGED: OpenError = OpenError::Damaged(Kind::Backup);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub settings: Settings,
    pub records: Records,
    /// Each game's id, and its pages' codes.
    pub(super) replays: Vec<(u64, Vec<String>)>,
    pub(super) levels: Vec<StoredLevel>,
}

impl Backup {
    pub fn code(&self) -> String {
        let lines: String = self.replays.iter().map(|(id, pages)| format!("{id} {}\n", pages.join(" "))).collect();
        let (settings, records) = (settings_file::whole(&self.settings), records_file::whole(&self.records));
        let parts = [settings, records, lines, level_file::whole(&self.levels)];
        pack(Kind::Backup, &parts.each_ref().map(|part| part.as_bytes()))
    }

    /// All of it is checked before any of it is used, and its size before anything else.
    pub fn of_parts(parts: &[Vec<u8>]) -> Result<Backup, OpenError> {
        // Version 1 has no levels.
        let text = |index: usize| String::from_utf8_lossy(parts.get(index).map_or(&[], Vec::as_slice));
        let [settings, records, lines, levels] = std::array::from_fn(text);
        check_size(&settings, SETTINGS_BYTES)?;
        check_size(&records, RECORDS_BYTES)?;
        check_size(&levels, LEVEL_BYTES)?;
        check_size_of_replays(&lines)?;

        let (settings, _) = settings_file::parse(&settings).map_err(open_error)?;
        let records = records_file::parse(&records).map_err(open_error)?;
        let levels = level_file::parse(&levels).map_err(open_error)?;
        Ok(Backup { settings, records, replays: read_replays(&lines)?, levels })
    }
}

fn open_error(why: UnusableFile) -> OpenError {
    if why == UnusableFile::Newer { OpenError::NewerBackup } else { DAMAGED }
}

/// Each page is packed by itself, so a small backup can hold a great deal.
fn check_size_of_replays(lines: &str) -> Result<(), OpenError> {
    let codes = || lines.lines().flat_map(|line| line.split_whitespace().skip(1));
    PAGES.check(codes().count().max(lines.lines().count()))?;
    let mut bytes: usize = 0;
    for code in codes() {
        bytes += Page::unpacked_bytes(code)?;
        REPLAY_BYTES.check(bytes)?;
    }
    Ok(())
}

fn read_replays(lines: &str) -> Result<Vec<(u64, Vec<String>)>, OpenError> {
    let mut replays: Vec<(u64, Vec<String>)> = Vec::new();
    for line in lines.lines() {
        let mut words = line.split_whitespace();
        let id: u64 = words.next().and_then(|id| id.parse().ok()).ok_or(DAMAGED)?;
        let mut codes: Vec<String> = Vec::new();
        for code in words {
            Page::read(code)?;
            codes.push(code.to_owned());
        }
        replays.push((id, codes));
    }
    Ok(replays)
}
