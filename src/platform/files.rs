//! Storage as files in one folder. quad-storage is not used here: off the web it rewrites one
//! file in the current folder in place, which a kill corrupts.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{Storage, StorageError, StorageFault};

/// Far above anything that play produces.
const MAX_FILE_BYTES: u64 = 16 << 20;
/// A save takes milliseconds.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(5);
/// Linux's own limit.
const MAX_SYMLINKS: usize = 40;

/// With no folder given, the user's data folder.
pub fn open_storage(folder: Option<PathBuf>) -> Arc<dyn Storage> {
    Arc::new(Folder { path: folder.or_else(super::host::data_folder), was_busy: AtomicBool::new(false) })
}

/// From the system's randomness.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

struct Folder {
    path: Option<PathBuf>,
    /// A lock that has outlasted our patience once is not waited for again, or every save would queue up.
    was_busy: AtomicBool,
}

impl Folder {
    fn with_folder<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, StorageError> {
        let folder = self.path.as_ref().ok_or(StorageError { fault: StorageFault::NoHome, folder: None })?;
        work(folder).map_err(|error| {
            let fault = match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageFault::Full,
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => StorageFault::Blocked,
                ErrorKind::WouldBlock => StorageFault::Busy,
                ErrorKind::FileTooLarge => StorageFault::TooLarge,
                _ => StorageFault::Other,
            };
            StorageError { fault, folder: Some(folder.display().to_string()) }
        })
    }
}

impl Storage for Folder {
    fn lock(&self) -> Result<Box<dyn Any>, StorageError> {
        self.with_folder(|folder| {
            fs::create_dir_all(folder)?;
            let file = File::create(folder.join("lock"))?;
            let began = Instant::now();
            // Some file systems cannot lock at all. There, saving unlocked beats not saving.
            while let Err(TryLockError::WouldBlock) = file.try_lock() {
                if self.was_busy.load(Ordering::Relaxed) || began.elapsed() > LOCK_PATIENCE {
                    self.was_busy.store(true, Ordering::Relaxed);
                    return Err(ErrorKind::WouldBlock.into());
                }
                std::thread::sleep(LOCK_RETRY);
            }
            self.was_busy.store(false, Ordering::Relaxed);
            Ok(Box::new(file) as Box<dyn Any>)
        })
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.with_folder(|folder| {
            let Some(file) = if_present(File::open(folder.join(name)))? else { return Ok(None) };
            if file.metadata()?.len() > MAX_FILE_BYTES {
                return Err(ErrorKind::FileTooLarge.into());
            }
            let mut bytes = Vec::new();
            file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
            Ok(Some(bytes))
        })
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.with_folder(|folder| {
            let path = behind_symlinks(folder.join(name));
            fs::create_dir_all(folder.join(name).parent().unwrap_or(folder))?;
            let mut draft = path.clone().into_os_string();
            draft.push(".new");
            let written = write_and_flush(Path::new(&draft), text).and_then(|()| fs::rename(&draft, path));
            if written.is_err() {
                let _ = fs::remove_file(draft);
            }
            written
        })
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.with_folder(|folder| if_present(fs::remove_file(folder.join(name))).map(drop))
    }

    /// A symlink stays where it is, and what it points to is moved.
    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.with_folder(|folder| {
            let from = folder.join(from);
            let to = folder.join(to);
            if from.is_symlink() {
                fs::copy(&from, to)?;
                fs::remove_file(behind_symlinks(from))
            } else {
                fs::rename(from, to)
            }
        })
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        self.with_folder(|folder| {
            let mut names = Vec::new();
            for name in names_in(folder)? {
                // A folder that is not ours, such as lost+found, may be closed to us.
                let inside = names_in(&folder.join(&name)).unwrap_or_default();
                names.extend(inside.iter().map(|inner| format!("{name}/{inner}")));
                names.push(name);
            }
            Ok(names)
        })
    }
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let entries = if_present(fs::read_dir(folder))?.into_iter().flatten();
    entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that is not there yet.
fn behind_symlinks(mut path: PathBuf) -> PathBuf {
    for _ in 0..MAX_SYMLINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

fn write_and_flush(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
