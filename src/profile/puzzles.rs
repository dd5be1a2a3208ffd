//! What is kept of the small games: for each level, its best result and any unfinished attempt.

use crate::document::{Expected, Problem, Table};
use crate::puzzles::Move;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub seed: u64,
    pub time_ms: u32,
    pub moves: Vec<Move>,
    /// With a hint, it sets no best.
    pub helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    /// The game and the level, in plain ASCII. A Sokoban level's name is the level itself.
    pub name: String,
    /// Lower is better, in order. A score is kept as its negative.
    pub best: Option<[i32; 2]>,
    pub attempt: Option<Attempt>,
}

impl PuzzleRecord {
    pub(super) fn read(table: Table) -> Result<PuzzleRecord, Problem> {
        let name = table.require("name")?;
        let is_plain =
            |name: &&str| name.chars().all(|letter| letter.is_ascii_alphanumeric() || " #-.$*@+|_".contains(letter));
        let best = table.optional("best", |item| {
            item.list(|part| part.integer(-i32::MAX..=i32::MAX))?
                .try_into()
                .map_err(|_| item.expected(Expected::TwoNumbers))
        })?;
        let attempt = table.optional("moves", |moves| {
            Ok(Attempt {
                seed: table.require("seed")?.integer(0..=u64::MAX)?,
                time_ms: table.require("time_ms")?.integer(0..=u32::MAX)?,
                moves: moves.list(|made| made.integer(0..=Move::MAX))?,
                helped: table.require("helped")?.boolean()?,
            })
        })?;
        Ok(PuzzleRecord {
            name: name.as_str().filter(is_plain).ok_or_else(|| name.expected(Expected::Text))?.into(),
            best,
            attempt,
        })
    }

    pub(super) fn written(&self) -> String {
        let mut text = format!("\n[[puzzle]]\nname = \"{}\"\n", self.name);
        text.extend(self.best.map(|[first, second]| format!("best = [{first}, {second}]\n")));
        if let Some(Attempt { seed, time_ms, moves, helped }) = &self.attempt {
            let moves: Vec<u64> = moves.iter().map(|&made| made.into()).collect();
            text += &format!("seed = {seed}\ntime_ms = {time_ms}\nhelped = {helped}\nmoves = {moves:?}\n");
        }
        text
    }
}
