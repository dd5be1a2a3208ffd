//! Where a profile is kept: named texts, in a folder or in the browser.

use std::any::Any;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each platform has only some of these")]
pub enum StorageFault {
    Full,
    /// Read-only, or forbidden.
    Blocked,
    /// Another program has held the lock for too long.
    Busy,
    TooLarge,
    NoHome,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StorageError {
    pub fault: StorageFault,
    /// `None` in a browser.
    pub folder: Option<String>,
}

/// A name may have one folder before it, as in `replays/1.0`.
pub trait Storage: Send + Sync {
    /// Keeps other instances from writing until what it returns is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, StorageError>;
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;
    /// The old contents stay whole until the new ones are.
    fn write(&self, name: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, name: &str) -> Result<(), StorageError>;
    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError>;
    /// Every name that is stored.
    fn names(&self) -> Result<Vec<String>, StorageError>;
}
