//! The words and flags of a command line, checked against the command that they go with.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use lexopt::prelude::*;

use super::commands::{self, Command};
use super::error::{CliError, Expected};
use crate::base::named::Named;
use crate::formats::Server;
use crate::worlds::WorldId;

pub struct Arguments {
    pub wants_help: bool,
    pub wants_version: bool,
    pub command: &'static Command,
    /// All that is neither the command nor a flag.
    words: Vec<PathBuf>,
    flags: Vec<(&'static str, OsString)>,
}

impl Arguments {
    pub fn parse() -> Result<Arguments, CliError> {
        let mut parsed = Arguments {
            wants_help: false,
            wants_version: false,
            command: commands::DEFAULT,
            words: Vec::new(),
            flags: Vec::new(),
        };
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Short('h') | Long("help") => parsed.wants_help = true,
                Short('V') | Long("version") => parsed.wants_version = true,
                Value(word) => parsed.add_word(word),
                _ => match commands::all_flags().find(|flag| argument == Long(flag)) {
                    Some(flag) if commands::SWITCHES.contains(&flag) => parsed.flags.push((flag, OsString::new())),
                    Some(flag) => parsed.flags.push((flag, parser.value()?)),
                    None => return Err(argument.unexpected().into()),
                },
            }
        }
        if !parsed.wants_help {
            parsed.check_flags()?;
        }
        Ok(parsed)
    }

    /// Only the first word can name a command.
    fn add_word(&mut self, word: OsString) {
        let is_first = !self.names_a_command() && self.words.is_empty();
        match commands::named(&word) {
            Some(command) if is_first => self.command = command,
            _ => self.words.push(word.into()),
        }
    }

    fn names_a_command(&self) -> bool {
        !self.command.name.is_empty()
    }

    fn check_flags(&self) -> Result<(), CliError> {
        for (flag, _) in &self.flags {
            if !self.command.flags.contains(flag) {
                return Err(CliError::MisplacedFlag(flag));
            }
        }
        Ok(())
    }

    /// Refuses every other flag, as one that cannot go with `what`.
    pub fn only(&self, allowed: &[&str], what: &'static str) -> Result<(), CliError> {
        match self.flags.iter().find(|(flag, _)| !allowed.contains(flag)) {
            Some(&(flag, _)) => Err(CliError::FlagWith { flag, what }),
            None => Ok(()),
        }
    }

    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn no_words(&self) -> Result<(), CliError> {
        match self.words.first() {
            Some(extra) => Err(CliError::ExtraWord(extra.clone())),
            None => Ok(()),
        }
    }

    /// The command's one word. `what` says what is missing without it.
    pub fn word(&self, what: &'static str) -> Result<&Path, CliError> {
        match &self.words[..] {
            [] => Err(CliError::MissingWord { command: self.command.name, what }),
            [word] => Ok(word),
            [first, ..] if !self.names_a_command() && !first.exists() => Err(CliError::UnknownCommand(first.clone())),
            [_, extra, ..] => Err(CliError::ExtraWord(extra.clone())),
        }
    }

    /// Of a flag that is given twice, the last.
    fn value(&self, flag: &str) -> Option<&OsString> {
        let (_, value) = self.flags.iter().rfind(|(given, _)| *given == flag)?;
        Some(value)
    }

    pub fn path(&self, flag: &str) -> Option<PathBuf> {
        self.value(flag).map(PathBuf::from)
    }

    pub fn text(&self, flag: &str) -> Option<String> {
        self.value(flag).map(|value| value.to_string_lossy().into_owned())
    }

    pub fn choice<T: Named>(&self, flag: &'static str) -> Result<Option<T>, CliError> {
        let Some(found) = self.text(flag) else { return Ok(None) };
        match T::from_name(&found) {
            Some(choice) => Ok(Some(choice)),
            None => Err(CliError::WrongValue { flag, expected: Expected::OneOf(T::NAMES), found }),
        }
    }

    pub fn number<T>(&self, flag: &'static str, range: RangeInclusive<T>) -> Result<Option<T>, CliError>
    where
        T: Copy + FromStr + PartialOrd + Into<u64>,
    {
        let Some(found) = self.text(flag) else { return Ok(None) };
        match found.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let (least, most) = range.into_inner();
                let expected = Expected::WholeNumber { least: least.into(), most: most.into() };
                Err(CliError::WrongValue { flag, expected, found })
            }
        }
    }

    /// A place in a list of `count` things. It is typed from 1, and returned from 0.
    pub fn index(&self, flag: &'static str, count: usize) -> Result<Option<usize>, CliError> {
        let place = self.number(flag, 1..=count as u64)?;
        Ok(place.map(|place| place as usize - 1))
    }

    pub fn world(&self) -> Result<Option<WorldId>, CliError> {
        let Some(found) = self.text("world") else { return Ok(None) };
        match WorldId::find(&found) {
            Some(world) => Ok(Some(world)),
            None => Err(CliError::WrongValue { flag: "world", expected: Expected::World, found }),
        }
    }

    /// Split by commas. None without the flag.
    pub fn servers(&self) -> Result<Vec<Server>, CliError> {
        let Some(found) = self.text("server") else { return Ok(Vec::new()) };
        let servers: Option<Vec<Server>> = found.split(',').map(Server::parse).collect();
        servers.ok_or(CliError::WrongValue { flag: "server", expected: Expected::Server, found })
    }

    pub fn seed(&self) -> Result<Option<u64>, CliError> {
        self.number("seed", 0..=u64::MAX)
    }
}
