//! Storage in the browser, through quad-storage. Its calls cannot fail, so the page catches each
//! exception and is asked about it afterwards. web/storage.js is the other half.

use std::any::Any;
use std::path::PathBuf;
use std::sync::Arc;

use quad_storage::LocalStorage;
use sapp_jsutils::JsObject;

use super::text_of;
use crate::platform::{Storage, StorageError, StorageFault};

unsafe extern "C" {
    /// What has gone wrong since the last call: 0 for nothing, 1 for no room, 2 for no access.
    safe fn page_storage_fault() -> u32;
    /// Done in the page, because a value that passes through here is cut short at a NUL.
    safe fn page_storage_rename(from: JsObject, to: JsObject);
    /// With a line break between each and the next.
    safe fn page_storage_names() -> JsObject;
    /// Returns the earlier ones, with spaces between.
    safe fn page_note_launch(id: JsObject) -> JsObject;
    safe fn page_random() -> u32;
}

pub fn open_storage(_folder: Option<PathBuf>) -> Arc<dyn Storage> {
    Arc::new(SiteStorage)
}

/// From the browser's randomness.
pub fn random_number() -> u64 {
    u64::from(page_random()) << 32 | u64::from(page_random())
}

/// Returns the ids of this tab's earlier launches.
pub fn note_launch_in_tab(id: u64) -> Vec<u64> {
    let earlier = text_of(page_note_launch(JsObject::string(&id.to_string())));
    earlier.split(' ').filter_map(|id| id.parse().ok()).collect()
}

struct SiteStorage;

fn checked<T>(value: T) -> Result<T, StorageError> {
    let fault = match page_storage_fault() {
        0 => return Ok(value),
        1 => StorageFault::Full,
        _ => StorageFault::Blocked,
    };
    Err(StorageError { fault, folder: None })
}

impl Storage for SiteStorage {
    /// A page has no lock. If two tabs write at once, the one that lost finds that out and merges again.
    fn lock(&self) -> Result<Box<dyn Any>, StorageError> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        checked(LocalStorage::default().get(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        LocalStorage::default().set(name, text);
        checked(())
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        LocalStorage::default().remove(name);
        checked(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        page_storage_rename(JsObject::string(from), JsObject::string(to));
        checked(())
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        let names = text_of(page_storage_names());
        checked(names.lines().map(String::from).collect())
    }
}
