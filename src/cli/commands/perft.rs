//! `cubefall perft`: counts the sequences of placements for a queue.

use serde_json::json;

use crate::bot::perft::perft;
use crate::cli::{Arguments, CliError, Outcome};
use crate::formats::setup_file::SetupFile;
use crate::rules::{Setup, Stack};

pub const FLAGS: &[&str] = &["field"];

const MAX_PIECES: usize = 10;

pub fn run(arguments: &Arguments) -> Result<Outcome, CliError> {
    let queue = arguments.word("a queue, such as IOL")?.to_string_lossy();
    let setup = position(&queue, &arguments.text("field").unwrap_or_default())?;
    if !(1..=MAX_PIECES).contains(&setup.queue.len()) {
        return Err(CliError::QueueLength { most: MAX_PIECES });
    }
    let mut stack = Stack::new(setup.rules.size);
    for &(cell, paint) in &setup.cubes {
        stack.fill(cell, paint);
    }
    stack.remove_layers(stack.field().full_layers());
    Ok(Outcome::Print(perft(stack.field(), &setup.queue).to_string()))
}

/// Reads both as parts of a set-up, so that they follow its rules. A JSON string is a TOML string too.
fn position(queue: &str, rows: &str) -> Result<Setup, CliError> {
    let text = format!("mode = 'sprint'\nqueue = {}\nfield = {}", json!(queue), json!(rows.replace('/', "\n")));
    let file = SetupFile::parse(&text).map_err(|error| CliError::BadPosition(error.cause))?;
    Ok(file.setup)
}
