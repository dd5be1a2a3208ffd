//! Storage in the browser, through quad-storage. Its calls cannot fail, so the page catches each
//! exception and is asked about it afterwards.

use std::path::PathBuf;

use quad_storage::LocalStorage;
use sapp_jsutils::JsObject;

unsafe extern "C" {
    /// What has gone wrong since the last call: 0 for nothing, 1 for no room, 2 for no access.
    safe fn page_storage_fault() -> u32;
    /// Done in the page, because a value that passes through here is cut short at a NUL.
    safe fn page_storage_rename(from: JsObject, to: JsObject);
}

#[derive(Clone)]
pub struct Storage;

fn checked<T>(value: T) -> Result<T, String> {
    match page_storage_fault() {
        0 => Ok(value),
        1 => Err("the browser's storage is full".into()),
        _ => Err("the browser's storage is blocked".into()),
    }
}

impl Storage {
    pub fn new(_folder: Option<PathBuf>) -> Storage {
        Storage
    }

    /// A save reads and writes within one task, which is as close to a lock as a page can get.
    pub fn lock(&self) -> Result<(), String> {
        Ok(())
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        checked(LocalStorage::default().get(name).map(String::into_bytes))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        LocalStorage::default().set(name, text);
        checked(())
    }

    pub fn remove(&self, name: &str) {
        LocalStorage::default().remove(name);
    }

    pub fn set_aside(&self, name: &str) -> Result<String, String> {
        let kept_as = crate::platform::aside_name(name, |candidate| LocalStorage::default().get(candidate).is_some());
        page_storage_rename(JsObject::string(name), JsObject::string(&kept_as));
        checked(kept_as)
    }
}
