//! The commands. Each is one file and a line of `COMMANDS`, and is described to people in help.txt.

mod bench;
mod bot;
mod music;
mod perft;
mod run;
mod serve;
mod solve;
mod window;

use std::ffi::OsStr;

use super::Outcome;
use super::arguments::Arguments;
use super::error::CliError;

pub struct Command {
    /// Empty for the window, which opens when no command is named.
    pub name: &'static str,
    /// Each takes a value, unless it is one of `SWITCHES`.
    pub flags: &'static [&'static str],
    pub run: fn(&Arguments) -> Result<Outcome, CliError>,
}

const COMMANDS: &[Command] = &[
    Command { name: "", flags: window::FLAGS, run: window::run },
    Command { name: "run", flags: run::FLAGS, run: run::run },
    Command { name: "bot", flags: bot::FLAGS, run: bot::run },
    Command { name: "perft", flags: perft::FLAGS, run: perft::run },
    Command { name: "solve", flags: solve::FLAGS, run: solve::run },
    Command { name: "music", flags: music::FLAGS, run: music::run },
    Command { name: "bench", flags: bench::FLAGS, run: bench::run },
    Command { name: "serve", flags: serve::FLAGS, run: serve::run },
];
pub const SWITCHES: [&str; 3] = ["journey", "no-half-turns", "behind-proxy"];
pub const DEFAULT: &Command = &COMMANDS[0];

pub fn named(word: &OsStr) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| !command.name.is_empty() && word == command.name)
}

pub fn all_flags() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().flat_map(|command| command.flags).copied()
}

pub fn taking(flag: &str) -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().filter(move |command| command.flags.contains(&flag))
}
