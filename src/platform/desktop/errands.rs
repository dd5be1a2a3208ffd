//! The clipboard, and files in the Downloads folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use crate::platform::{Errand, News};
use crate::share::MAX_BYTES;

const EXTENSIONS: [&str; 6] = ["cubefall", "toml", "xsb", "sok", "slc", "txt"];
const MOST_CHOICES: usize = 100;

/// Reads one byte past the limit, so that an oversized file is known as one.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn folder() -> PathBuf {
    let downloads = dirs::download_dir().or(dirs::home_dir().map(|home| home.join("Downloads")));
    downloads.filter(|folder| folder.is_dir()).or(dirs::home_dir()).unwrap_or_default()
}

pub fn run(errand: Errand) -> News {
    let failed = |path: &Path, error: io::Error| News::Failed(format!("{}: {}", path.display(), error.kind()));
    let read = |path: &Path| read_limited(path).map_or_else(|error| failed(path, error), News::Received);
    match errand {
        Errand::Copy(text) => {
            clipboard_set(&text);
            News::Copied
        }
        Errand::Paste | Errand::PasteKey => {
            let text = clipboard_get().unwrap_or_default();
            // A file manager copies a file as its path.
            let path = Path::new(text.trim().trim_start_matches("file://"));
            if path.is_file() { read(path) } else { News::Received(text.into_bytes()) }
        }
        Errand::Save { name, text } => save(&name, &text)
            .map_or_else(|error| failed(&folder(), error), |path| News::Saved(path.display().to_string())),
        Errand::ChooseFile => News::Files(folder().display().to_string(), newest_files()),
        Errand::ReadFile(path) => read(Path::new(&path)),
    }
}

/// Under a name that no file has yet.
fn save(name: &str, text: &str) -> io::Result<PathBuf> {
    let mut path = folder().join(name);
    for copy in 2..u32::MAX {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path.set_file_name(name.replacen('.', &format!("-{copy}."), 1))
            }
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn newest_files() -> Vec<String> {
    let paths = fs::read_dir(folder()).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> = paths
        .filter(|path| {
            path.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
        })
        .collect();
    paths.sort_by_cached_key(|path| path.metadata().and_then(|about| about.modified()).ok());
    paths.iter().rev().take(MOST_CHOICES).map(|path| path.display().to_string()).collect()
}
