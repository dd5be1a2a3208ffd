//! Storage that fails when it is told to.

use std::any::Any;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use crate::platform::{Storage, StorageError, StorageFault, open_storage};

#[derive(Clone, Debug, Default)]
pub struct Faults {
    /// Names that start with this cannot be read.
    pub unreadable: Option<&'static str>,
    /// Names that start with this cannot be written or removed.
    pub unwritable: Option<&'static str>,
    pub locked: bool,
    pub capacity_bytes: Option<usize>,
}

#[derive(Default)]
pub struct MemoryStorage {
    pub files: Mutex<BTreeMap<String, String>>,
    faults: Mutex<Faults>,
}

fn fail_if(fails: bool, fault: StorageFault) -> Result<(), StorageError> {
    if fails { Err(StorageError { fault, folder: None }) } else { Ok(()) }
}

impl MemoryStorage {
    pub fn new() -> Arc<MemoryStorage> {
        Arc::default()
    }

    pub fn copy_of(folder: &Path) -> Arc<MemoryStorage> {
        let (original, copy) = (open_storage(Some(folder.into())), MemoryStorage::new());
        for name in original.names().unwrap().iter().filter(|name| folder.join(name).is_file()) {
            copy.write(name, &String::from_utf8(original.read(name).unwrap().unwrap()).unwrap()).unwrap();
        }
        copy
    }

    pub fn set_faults(&self, faults: Faults) {
        *self.faults.lock().unwrap() = faults;
    }

    pub fn bytes_used(&self) -> usize {
        self.files.lock().unwrap().values().map(String::len).sum()
    }

    fn faults(&self) -> Faults {
        self.faults.lock().unwrap().clone()
    }

    fn check_writable(&self, name: &str) -> Result<(), StorageError> {
        fail_if(self.faults().unwritable.is_some_and(|start| name.starts_with(start)), StorageFault::Blocked)
    }
}

impl Storage for MemoryStorage {
    /// As in a browser, it keeps nobody out.
    fn lock(&self) -> Result<Box<dyn Any>, StorageError> {
        fail_if(self.faults().locked, StorageFault::Busy)?;
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        fail_if(self.faults().unreadable.is_some_and(|start| name.starts_with(start)), StorageFault::Other)?;
        Ok(self.files.lock().unwrap().get(name).cloned().map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.check_writable(name)?;
        let replaced = self.files.lock().unwrap().get(name).map_or(0, String::len);
        let needed = self.bytes_used() + text.len() - replaced;
        fail_if(self.faults().capacity_bytes.is_some_and(|capacity| needed > capacity), StorageFault::Full)?;
        self.files.lock().unwrap().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.check_writable(name)?;
        self.files.lock().unwrap().remove(name);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.check_writable(to)?;
        let mut files = self.files.lock().unwrap();
        let text = files.remove(from).unwrap_or_default();
        files.insert(to.into(), text);
        Ok(())
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.files.lock().unwrap().keys().cloned().collect())
    }
}
