//! The command line of the desktop build. It needs no display.
//!
//! `arguments` splits the line, one of `commands` does the work, and `error` words what went wrong.

mod arguments;
mod commands;
mod error;
mod files;
mod tbp;

use std::fmt::Display;

use arguments::Arguments;
use error::CliError;

use crate::base::document::printable;
use crate::base::named::Named;
use crate::launch::Launch;
use crate::rules::Mode;

/// What is left for `main` to do.
pub enum Outcome {
    #[allow(dead_code, reason = "only a server has nothing to print")]
    Done,
    Print(String),
    OpenWindow(Box<Launch>),
    /// With the seconds for which the bot plays.
    Bench(Box<Launch>, u32),
}

/// Does what the arguments ask, short of opening the window.
pub fn interpret() -> Result<Outcome, CliError> {
    let arguments = Arguments::parse()?;
    if arguments.wants_help {
        let help = include_str!("help.txt").trim_end();
        return Ok(Outcome::Print(help.replace("MODES", &Mode::NAMES.join(" "))));
    }
    if arguments.wants_version {
        return Ok(Outcome::Print(format!("cubefall {}", env!("CARGO_PKG_VERSION"))));
    }
    (arguments.command.run)(&arguments)
}

/// Writes an error or a warning on one line, in which nothing can steer the terminal.
pub fn complain(message: impl Display) {
    eprintln!("cubefall: {}", printable(&message.to_string()));
}
