//! The command line of the desktop build. It needs no display, and imports all but `app`.

mod run;

use std::path::{Path, PathBuf};

use lexopt::prelude::*;

use crate::document::quoted;
use crate::launch::Launch;
use crate::named::Named;
use crate::platform::read_limited;
use crate::profile::Backup;
use crate::rules::{Millis, Mode};
use crate::setup_file::MAX_BYTES;
use crate::share::{self, Parcel};

const DEFAULT_FRAME_MS: Millis = 16;

pub enum Outcome {
    Print(String),
    OpenWindow(Box<Launch>),
}

fn help() -> String {
    format!(
        "Cubefall: a falling-block game of real 3D cubes.

Usage:
  cubefall [--mode NAME] [--seed N] [--data-dir DIR]   play
  cubefall FILE [--seed N] [--data-dir DIR]            open a set-up, a replay, a backup, a link or a fumen
  cubefall run FILE [--frame-ms N] [--record OUT]      play a set-up or verify a replay; print the end as JSON

Options:
  --mode NAME      skip the title screen: {}
  --seed N         deal the same pieces every time
  --data-dir DIR   keep settings and records here, not in your data folder
  --frame-ms N     advance N ms at a time (default {DEFAULT_FRAME_MS}); the result is the same for any N
  --record OUT     write the game as a replay
  -h, --help       print this
  -V, --version    print the version

A set-up is a TOML file of at most {MAX_BYTES} bytes, whose waits add up to at most six hours:
  mode = \"classic\"
  queue = \"TIO\"
  inputs = \"left cw +soft 500 -soft drop\"

Bad usage or a bad file exits with 2.",
        Mode::NAMES.join(", ")
    )
}

/// Does what the arguments ask, short of opening the window. An error is the whole message.
pub fn interpret() -> Result<Outcome, String> {
    let arguments = Arguments::parse().map_err(|error| format!("{error} (see cubefall --help)"))?;
    if let Some(text) = arguments.answer {
        return Ok(Outcome::Print(text));
    }
    let Arguments { mode, seed, data_dir, frame_ms, record, words, .. } = arguments;
    let is_run = words.first().is_some_and(|word| word.as_os_str() == "run");
    if (frame_ms.is_some() || record.is_some()) && !is_run {
        return Err("--frame-ms and --record go with `cubefall run FILE`".into());
    }
    let path = match (&words[usize::from(is_run)..], is_run) {
        ([], true) => return Err("`cubefall run` needs a set-up file (see cubefall --help)".into()),
        ([], false) => None,
        ([_], _) if mode.is_some() => return Err("--mode cannot go with a file, which names its own mode".into()),
        ([path], _) => Some(path),
        ([first, _, ..], false) if !first.exists() => {
            return Err(format!("unknown command {} (see cubefall --help)", quoted(&first.to_string_lossy())));
        }
        ([_, extra, ..], _) => return Err(format!("unexpected argument {}", quoted(&extra.to_string_lossy()))),
    };
    let mut parcel = path.map(|path| open(path)).transpose()?;
    match (&mut parcel, seed) {
        (Some(Parcel::Setup(file)), Some(seed)) => (file.setup.seed, file.names_seed) = (seed, true),
        (Some(_), Some(_)) => return Err("--seed goes only with a mode or a set-up".into()),
        _ => {}
    }
    Ok(match parcel {
        Some(parcel) if is_run => {
            Outcome::Print(run::run(parcel, frame_ms.unwrap_or(DEFAULT_FRAME_MS), record.as_deref())?)
        }
        parcel => Outcome::OpenWindow(Box::new(Launch { mode, seed, data_dir, parcel })),
    })
}

/// A file, or a link or a fumen given in place of one.
fn open(path: &Path) -> Result<Parcel, String> {
    let parcel = match path.to_str().filter(|text| share::is_link(text) && !path.exists()) {
        Some(link) => share::open(link.as_bytes()).map_err(|cause| format!("{}: {cause}", quoted(link)))?,
        None => read_limited(path)
            .map_err(|error| format!("cannot read it: {error}"))
            .and_then(|bytes| share::open(&bytes))
            .map_err(|cause| format!("{}: {cause}", path.display()))?,
    };
    if let Parcel::Backup(parts) = &parcel {
        Backup::of_parts(parts).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(parcel)
}

#[derive(Default)]
struct Arguments {
    /// The help or the version, if one was asked for.
    answer: Option<String>,
    mode: Option<Mode>,
    seed: Option<u64>,
    data_dir: Option<PathBuf>,
    frame_ms: Option<Millis>,
    record: Option<PathBuf>,
    words: Vec<PathBuf>,
}

impl Arguments {
    fn parse() -> Result<Arguments, lexopt::Error> {
        let mut parsed = Arguments::default();
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Short('h') | Long("help") => parsed.answer = Some(help()),
                Short('V') | Long("version") => parsed.answer = Some(format!("cubefall {}", env!("CARGO_PKG_VERSION"))),
                Long("mode") => {
                    let modes = format!("one of {}", Mode::NAMES.join(", "));
                    parsed.mode = Some(value(&mut parser, "--mode", &modes, Mode::from_name)?);
                }
                Long("seed") => {
                    let seeds = format!("a whole number from 0 to {}", u64::MAX);
                    parsed.seed = Some(value(&mut parser, "--seed", &seeds, |text| text.parse().ok())?);
                }
                Long("frame-ms") => {
                    let positive = |text: &str| text.parse().ok().filter(|&ms: &Millis| ms > 0);
                    parsed.frame_ms = Some(value(&mut parser, "--frame-ms", "a whole number above 0", positive)?);
                }
                Long("record") => parsed.record = Some(parser.value()?.into()),
                Long("data-dir") => parsed.data_dir = Some(parser.value()?.into()),
                Value(word) => parsed.words.push(word.into()),
                _ => return Err(argument.unexpected()),
            }
        }
        Ok(parsed)
    }
}

fn value<T>(
    parser: &mut lexopt::Parser,
    flag: &str,
    expected: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, lexopt::Error> {
    let text = parser.value()?.to_string_lossy().into_owned();
    read(&text).ok_or_else(|| format!("{flag} must be {expected}, not {}", quoted(&text)).into())
}
