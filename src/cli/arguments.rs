//! The words and flags of a command line, checked against the command that they go with.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use lexopt::prelude::*;

use crate::base::document::quoted;

/// Each flag, and the commands that take it. The window's command is the empty one.
const FLAGS: &[(&str, &[&str])] = &[
    ("mode", &[""]),
    ("seed", &["", "run", "bot"]),
    ("seconds", &["bench"]),
    ("data-dir", &["", "run", "bot", "bench"]),
    ("frame-ms", &["run"]),
    ("record", &["run", "bot"]),
    ("games", &["bot"]),
    ("pieces", &["bot"]),
    ("level", &["bot", "solve"]),
    ("klotski", &["solve"]),
    ("pace-ms", &["bot"]),
    ("opponent", &["", "bot"]),
    ("think-ms", &["", "bot"]),
    ("field", &["perft"]),
];
const COMMANDS: [&str; 5] = ["run", "bot", "perft", "solve", "bench"];

#[derive(Default)]
pub struct Arguments {
    pub wants_help: bool,
    pub wants_version: bool,
    pub command: &'static str,
    pub words: Vec<PathBuf>,
    values: Vec<(&'static str, OsString)>,
}

impl Arguments {
    pub fn parse() -> Result<Arguments, lexopt::Error> {
        let (mut parsed, mut parser) = (Arguments::default(), lexopt::Parser::from_env());
        while let Some(argument) = parser.next()? {
            match argument {
                Short('h') | Long("help") => parsed.wants_help = true,
                Short('V') | Long("version") => parsed.wants_version = true,
                Value(word) => match COMMANDS
                    .into_iter()
                    .find(|&command| word == command && parsed.command.is_empty() && parsed.words.is_empty())
                {
                    Some(command) => parsed.command = command,
                    None => parsed.words.push(word.into()),
                },
                _ => {
                    let Some(&(flag, _)) = FLAGS.iter().find(|(flag, _)| argument == Long(flag)) else {
                        return Err(argument.unexpected());
                    };
                    parsed.values.push((flag, parser.value()?));
                }
            }
        }
        let misplaced =
            FLAGS.iter().find(|(flag, commands)| parsed.raw(flag).is_some() && !commands.contains(&parsed.command));
        match misplaced.filter(|_| !parsed.wants_help) {
            Some((flag, commands)) => {
                let forms: Vec<String> =
                    commands.iter().map(|command| format!("`{}`", format!("cubefall {command}").trim())).collect();
                Err(format!("--{flag} goes with {}", forms.join(" or ")).into())
            }
            None => Ok(parsed),
        }
    }

    fn raw(&self, flag: &str) -> Option<&OsString> {
        self.values.iter().rfind(|(own, _)| *own == flag).map(|(_, value)| value)
    }

    pub fn path(&self, flag: &str) -> Option<PathBuf> {
        self.raw(flag).map(PathBuf::from)
    }

    pub fn text(&self, flag: &str) -> Option<String> {
        self.raw(flag).map(|value| value.to_string_lossy().into_owned())
    }

    pub fn value<T>(&self, flag: &str, expected: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, String> {
        self.text(flag)
            .map(|text| read(&text).ok_or_else(|| format!("--{flag} must be {expected}, not {}", quoted(&text))))
            .transpose()
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        flag: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, String> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.value(flag, &expected, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    /// The command's one word. `what` says what is missing without it.
    pub fn word(&self, what: &str) -> Result<&PathBuf, String> {
        match &self.words[..] {
            [] => Err(format!("`cubefall {}` needs {what} (see cubefall --help)", self.command)),
            [word] => Ok(word),
            [first, _, ..] if self.command.is_empty() && !first.exists() => {
                Err(format!("unknown command {} (see cubefall --help)", quoted(&first.to_string_lossy())))
            }
            [_, extra, ..] => Err(format!("unexpected argument {}", quoted(&extra.to_string_lossy()))),
        }
    }
}
