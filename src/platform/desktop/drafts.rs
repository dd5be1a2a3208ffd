//! Writing a player's file whole or not at all: it is drafted beside its place, and then renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// As many as Linux follows.
const MOST_SYMLINKS: usize = 40;

/// Puts `text` in place of whatever is at `path`. A symlink stays one, and its target is replaced.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    replace_file_with(path, |file| file.write_all(text.as_bytes()))
}

/// As `replace_file`, for what is too long to hold in memory.
pub fn replace_file_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A pipe or a device has nothing to spoil, and must not be renamed over.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(&mut File::create(path)?);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let target = target_of(path)?;
    let draft = draft(target.parent().unwrap_or(Path::new("")), write)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(target)?;
    Ok(())
}

/// Saves `text` in `folder`, under `name` or the first numbered name after it that no file has.
pub fn add_file(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let mut draft = draft(folder, |file| file.write_all(text.as_bytes()))?;
    let mut path = folder.join(name);
    for copy in 2..u32::MAX {
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(failed.error),
        }
        path.set_file_name(name.replacen('.', &format!("-{copy}."), 1));
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// It is removed when dropped, unless it has been renamed.
fn draft(folder: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<NamedTempFile> {
    // Made like any other file, since a temporary one could be read by its owner alone.
    let mut draft = Builder::new().prefix(".cubefall-").make_in(folder, |path| File::create_new(path))?;
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Where a chain of symlinks ends, even if nothing is there yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_SYMLINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(ErrorKind::InvalidInput.into())
}

#[test]
fn a_saved_file_takes_a_free_name_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["one", "two"].map(|text| add_file(folder.path(), "game.cubefall", text).unwrap());
    assert_eq!(paths[1], folder.path().join("game-2.cubefall"));
    assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["one", "two"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = add_file(folder.path(), "tune.wav", "old").unwrap();
    let failed = replace_file_with(&path, |file| file.write_all(b"half").and(Err(ErrorKind::StorageFull.into())));
    assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
