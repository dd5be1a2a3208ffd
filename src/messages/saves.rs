//! What went wrong with saving or loading, in the player's words.

use super::InWords;
use crate::i18n::Text;
use crate::platform::{StorageError, StorageFault};
use crate::save::{LoadError, NotKept, SaveNotice};

pub fn describe(notice: &SaveNotice, text: &Text) -> String {
    match notice {
        SaveNotice::SetAside { file, kept_as } => text.fill("notice.set_aside", &[file, kept_as]),
        SaveNotice::Newer { file } => text.fill("notice.newer", &[file]),
        SaveNotice::BadValue { file, problem } => {
            text.fill("notice.bad_value", &[file, &problem.line.unwrap_or(1), &problem.cause.in_words(text)])
        }
        SaveNotice::CannotSave(error) => text.fill("notice.cannot_save", &[&cause(error, text)]),
        SaveNotice::SavedAfterAll => text.get("notice.saved_after_all").into(),
    }
}

pub fn cause(error: &StorageError, text: &Text) -> String {
    let key = match error.fault {
        StorageFault::Full => "storage.full",
        StorageFault::Blocked => "storage.blocked",
        StorageFault::Busy => "storage.busy",
        StorageFault::TooLarge => "storage.too_large",
        StorageFault::NoHome => "storage.no_home",
        StorageFault::Other => "storage.other",
    };
    text.fill(key, &[&error.folder.as_deref().unwrap_or(text.get("storage.browser"))])
}

pub fn describe_load_error(error: &LoadError, text: &Text) -> String {
    match error {
        LoadError::Storage(error) => text.fill("notice.cannot_load", &[&cause(error, text)]),
        LoadError::Damaged => text.get("notice.game_damaged").into(),
        LoadError::Newer => text.get("notice.game_newer").into(),
    }
}

pub fn describe_import(outcome: &Result<(), NotKept>, text: &Text) -> String {
    match outcome {
        Ok(()) => text.get("backup.done").into(),
        Err(NotKept::Anything(Some(error))) => text.fill("backup.nothing_kept", &[&cause(error, text)]),
        Err(NotKept::Anything(None)) => text.fill("backup.nothing_kept", &[&text.get("storage.newer")]),
        Err(NotKept::Replays(count, error)) => text.fill("backup.replays_not_kept", &[&cause(error, text), count]),
        Err(NotKept::Levels(error)) => text.fill("backup.levels_not_kept", &[&cause(error, text)]),
        Err(NotKept::Settings(error)) => text.fill("backup.settings_not_kept", &[&cause(error, text)]),
    }
}
