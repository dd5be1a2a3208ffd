//! All that can go wrong with a command, and its words.

use std::fmt::{self, Display};
use std::path::PathBuf;

use super::commands::{self, Command};
use crate::base::document::{Cause, Limit, quoted};
use crate::formats::{MAX_STEPS, OpenError};
use crate::messages::InWords;
use crate::minigames::klotski::LayoutError;
use crate::minigames::sokoban::{BrokenLevel, LevelError};
use crate::platform::FileFault;
use crate::worlds::WorldId;

const SEE_HELP: &str = "(see cubefall --help)";

pub enum CliError {
    Syntax(lexopt::Error),
    UnknownCommand(PathBuf),
    MissingWord {
        command: &'static str,
        what: &'static str,
    },
    ExtraWord(PathBuf),
    /// It belongs to other commands.
    MisplacedFlag(&'static str),
    WrongValue {
        flag: &'static str,
        expected: Expected,
        found: String,
    },
    FlagWith {
        flag: &'static str,
        what: &'static str,
    },
    ModeWithFile,
    NoGoal,
    VersusHasNoGoal,
    NothingToSolve,
    StageNotWon(&'static str),
    KlotskiWithFile,
    SeedWithoutSetup,
    BotWithoutSetup,
    RunWithLevels,
    RunWithBackup,
    RulesUnfitForOpponent,
    RunWithRoom,
    GamePanicked,
    /// In a server's words, or the system's.
    Online(String),
    NeedsServer(&'static str),
    BadLayout(LayoutError),
    BadPosition(Cause),
    QueueLength {
        most: usize,
    },
    BadLink(String, Box<OpenError>),
    File(PathBuf, Box<FileError>),
}

/// What a flag's value has to be.
pub enum Expected {
    WholeNumber { least: u64, most: u64 },
    OneOf(&'static [&'static str]),
    World,
    Server,
}

pub enum FileError {
    Unreadable(FileFault),
    Unwritable(FileFault),
    TooLarge(Limit),
    Refused(OpenError),
    NotLevels(LevelError),
    BrokenLevel(BrokenLevel),
    /// A recording would have taken its place.
    NotAReplay,
    NotAWav,
    GameTooLong,
    /// Only a warning.
    NotUtf8,
}

impl FileError {
    pub fn at(self, path: impl Into<PathBuf>) -> CliError {
        CliError::File(path.into(), Box::new(self))
    }
}

impl From<lexopt::Error> for CliError {
    fn from(error: lexopt::Error) -> CliError {
        CliError::Syntax(error)
    }
}

impl Display for CliError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CliError::Syntax(error) => write!(out, "{error} {SEE_HELP}"),
            CliError::UnknownCommand(word) => {
                write!(out, "unknown command {} {SEE_HELP}", quoted(&word.to_string_lossy()))
            }
            CliError::MissingWord { command, what } => write!(out, "`cubefall {command}` needs {what} {SEE_HELP}"),
            CliError::ExtraWord(word) => write!(out, "unexpected argument {}", quoted(&word.to_string_lossy())),
            CliError::MisplacedFlag(flag) => {
                let owners: Vec<String> = commands::taking(flag).map(as_typed).collect();
                write!(out, "--{flag} goes with {} {SEE_HELP}", owners.join(" or "))
            }
            CliError::WrongValue { flag, expected, found } => {
                write!(out, "--{flag} must be {expected}, not {}", quoted(found))
            }
            CliError::ModeWithFile => write!(out, "--mode cannot go with a file, which names its own mode"),
            CliError::FlagWith { flag, what } => write!(out, "--{flag} cannot go with {what}"),
            CliError::NoGoal => {
                write!(out, "this set-up has no goal; give it one, as in [rules] goal = \"perfect clear\"")
            }
            CliError::VersusHasNoGoal => write!(out, "Versus has no goal to play for, only an opponent"),
            CliError::NothingToSolve => write!(out, "only a set-up or Sokoban levels can be solved"),
            CliError::StageNotWon(name) => write!(out, "the stage {name} has no solution that wins it"),
            CliError::KlotskiWithFile => write!(out, "--klotski cannot go with a file"),
            CliError::SeedWithoutSetup => write!(out, "--seed goes only with a mode or a set-up"),
            CliError::BotWithoutSetup => write!(out, "`cubefall bot` needs a set-up file"),
            CliError::RunWithLevels => write!(out, "these are Sokoban levels; try `cubefall solve`"),
            CliError::RunWithBackup => write!(out, "a backup cannot be run; open it with `cubefall FILE` to import it"),
            CliError::RulesUnfitForOpponent => {
                write!(out, "--opponent needs Versus on 10x20, with the seven pieces, SRS and hold")
            }
            CliError::RunWithRoom => write!(out, "this is a link to a room; join it with `cubefall LINK`"),
            CliError::Online(cause) => write!(out, "{cause}"),
            CliError::NeedsServer(flag) => write!(out, "--{flag} goes only with --server"),
            CliError::GamePanicked => write!(out, "a game failed"),
            CliError::BadLayout(cause) => write!(out, "--klotski: {cause}"),
            CliError::BadPosition(cause) => write!(out, "{}", cause.in_english()),
            CliError::QueueLength { most } => write!(out, "the queue must have 1 to {most} pieces"),
            CliError::BadLink(link, cause) => write!(out, "{}: {}", quoted(link), cause.in_english()),
            CliError::File(path, cause) => write!(out, "{}: {cause}", path.display()),
        }
    }
}

fn as_typed(command: &Command) -> String {
    match command.name {
        "" => "`cubefall`".into(),
        name => format!("`cubefall {name}`"),
    }
}

impl Display for Expected {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Expected::WholeNumber { least, most } => write!(out, "a whole number from {least} to {most}"),
            Expected::OneOf(names) => write!(out, "one of {}", names.join(", ")),
            Expected::Server => write!(out, "an address such as ws://HOST:PORT"),
            Expected::World => write!(out, "1 to {}, or one of {}", WorldId::COUNT, WorldId::NAMES.join(", ")),
        }
    }
}

impl Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FileError::Unreadable(fault) => write!(out, "cannot read it: {}", fault.in_english()),
            FileError::Unwritable(fault) => write!(out, "cannot write it: {}", fault.in_english()),
            FileError::TooLarge(limit) => write!(out, "{}", limit.in_english()),
            FileError::Refused(cause) => write!(out, "{}", cause.in_english()),
            FileError::NotLevels(cause) => write!(out, "{}", cause.in_english()),
            FileError::BrokenLevel(level) => write!(out, "{}", level.in_english()),
            FileError::NotAReplay => {
                write!(out, "it exists and is not a replay, so it is left alone; choose another name")
            }
            FileError::NotAWav => {
                write!(out, "it exists and is not a WAV file, so it is left alone; choose another name")
            }
            FileError::GameTooLong => {
                write!(out, "the game passes a replay's limits of {MAX_STEPS} inputs and twelve hours")
            }
            FileError::NotUtf8 => {
                write!(out, "it is not UTF-8, so some letters may be wrong; save it as UTF-8 to mend them")
            }
        }
    }
}
