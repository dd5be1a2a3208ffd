//! The whole profile as one code: its settings, its records, and each page of each replay.

use super::keeper::Unusable;
use super::{Records, Settings, records_file, settings_file};
use crate::document::decode;
use crate::share::code::{Kind, pack};
use crate::share::{Page, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub settings: Settings,
    pub records: Records,
    /// Each game's id, and its pages' codes.
    pub(super) replays: Vec<(u64, Vec<String>)>,
}

impl Backup {
    pub fn code(&self) -> String {
        let lines: String = self.replays.iter().map(|(id, pages)| format!("{id} {}\n", pages.join(" "))).collect();
        let parts = [settings_file::whole(&self.settings), records_file::whole(&self.records), lines];
        pack(Kind::Backup, &parts.each_ref().map(|part| part.as_bytes()))
    }

    /// All of it is checked before any of it is used.
    pub fn of_parts(parts: &[Vec<u8>]) -> Result<Backup, Refusal> {
        let refusal = |why: Unusable| {
            if why == Unusable::Newer { Refusal::NewerBackup } else { Refusal::Damaged(Kind::Backup) }
        };
        let [settings, records, lines] = parts else { return Err(refusal(Unusable::Damaged)) };
        let (settings, _) = settings_file::parse(&decode(settings)).map_err(refusal)?;
        let records = records_file::parse(&decode(records)).map_err(refusal)?;
        let mut replays = Vec::new();
        for line in String::from_utf8_lossy(lines).lines() {
            let mut words = line.split_whitespace();
            let id = words.next().and_then(|id| id.parse().ok()).ok_or(refusal(Unusable::Damaged))?;
            replays.push((
                id,
                words.map(|code| Page::read(code).map(|_| code.to_owned())).collect::<Result<_, Refusal>>()?,
            ));
        }
        Ok(Backup { settings, records, replays })
    }
}
