//! Storage as files in one folder. quad-storage is not used here: off the web it rewrites one
//! file in the current folder in place, which a kill corrupts.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Far above anything that play produces.
const MAX_FILE_BYTES: u64 = 16 << 20;

#[derive(Clone)]
pub struct Storage {
    folder: Option<PathBuf>,
}

impl Storage {
    /// With no folder given, the user's data folder.
    pub fn new(folder: Option<PathBuf>) -> Storage {
        Storage { folder: folder.or_else(super::host::data_folder) }
    }

    fn with_folder<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, String> {
        let folder = self.folder.as_ref().ok_or("there is no home folder")?;
        work(folder).map_err(|error| format!("{}: {}", folder.display(), error.kind()))
    }

    /// Keeps other instances out until it is dropped, or until this one dies.
    pub fn lock(&self) -> Result<impl Sized + use<>, String> {
        self.with_folder(|folder| {
            fs::create_dir_all(folder)?;
            let file = File::create(folder.join("lock"))?;
            // Some file systems cannot lock. Saving unlocked beats not saving.
            let _ = file.lock();
            Ok(file)
        })
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.with_folder(|folder| {
            let mut bytes = Vec::new();
            match File::open(folder.join(name)).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)) {
                Ok(length) if length as u64 > MAX_FILE_BYTES => Err(ErrorKind::FileTooLarge.into()),
                Ok(_) => Ok(Some(bytes)),
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
                Err(error) => Err(error),
            }
        })
    }

    /// The old contents stay whole until the new ones are on the disk.
    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.with_folder(|folder| {
            let draft = folder.join(format!("{name}.new"));
            fs::create_dir_all(draft.parent().unwrap_or(folder))?;
            let mut file = File::create(&draft)?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            fs::rename(draft, folder.join(name))
        })
    }

    pub fn remove(&self, name: &str) {
        let _ = self.with_folder(|folder| fs::remove_file(folder.join(name)));
    }

    /// Renames the file to an unused name, and returns that name.
    pub fn set_aside(&self, name: &str) -> Result<String, String> {
        self.with_folder(|folder| {
            let kept_as = super::aside_name(name, |candidate| folder.join(candidate).exists());
            fs::rename(folder.join(name), folder.join(&kept_as))?;
            Ok(kept_as)
        })
    }
}
