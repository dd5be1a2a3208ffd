//! Joining a saved game's pages into its replay.

use super::SavedGame;
use crate::formats::{Page, Replay};
use crate::platform::StorageError;
use crate::rules::{Script, Step};

/// Why a saved game cannot be opened now. It stays as it is, for another try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    Storage(StorageError),
    /// It has no first page that can be read.
    Damaged,
    Newer,
}

#[derive(Clone, Debug)]
pub struct LoadedGame {
    pub game: SavedGame,
    pub replay: Replay,
    /// The codes of the pages that make up the replay.
    pub pages: Vec<String>,
    /// If not, the replay stops at a damaged or missing page.
    pub is_whole: bool,
}

impl LoadedGame {
    /// Goes as far as the pages are sound and join on.
    pub(super) fn of_codes(game: SavedGame, mut codes: Vec<String>) -> Result<LoadedGame, LoadError> {
        let mut pages: Vec<Page> = Vec::new();
        for code in &codes {
            match Page::read(code) {
                Ok(page) => pages.push(page),
                Err(refusal) if refusal.is_from_newer_version() => return Err(LoadError::Newer),
                Err(_) => break,
            }
        }
        let mut count = pages.len();
        let mut found = joined(&pages);
        if found.is_none() {
            let counts: Vec<usize> = (1..pages.len()).collect();
            count = counts.partition_point(|&count| joined(&pages[..count]).is_some());
            found = joined(&pages[..count]);
        }
        let (replay, time_ms) = found.ok_or(LoadError::Damaged)?;
        codes.truncate(count);
        Ok(LoadedGame { is_whole: time_ms >= game.stats.time_ms, game, replay, pages: codes })
    }
}

/// The replay and its playing time, if the pages join on and the game comes out as it was recorded.
fn joined(pages: &[Page]) -> Option<(Replay, u32)> {
    let last = &pages.last()?.replay;
    let mut steps: Vec<Step> = Vec::new();
    for page in pages {
        if page.earlier_steps > steps.len() {
            return None;
        }
        // The page before may have grown since this sitting began, in a window that was still open.
        steps.truncate(page.earlier_steps);
        steps.extend(&page.replay.script.steps);
    }
    let end_ms = last.script.end_ms;
    if !steps.is_sorted_by_key(|step| step.at_ms) || steps.last().is_some_and(|step| step.at_ms > end_ms) {
        return None;
    }
    let replay = Replay { setup: last.setup.clone(), script: Script { steps, end_ms }, fingerprint: last.fingerprint };
    let end = replay.play(|_, _, _| {});
    (end.fingerprint() == replay.fingerprint).then_some((replay, end.stats().time_ms))
}
