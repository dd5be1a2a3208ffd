//! The rules, stated as set-ups. Each test reads as: this position, these inputs, this result.

mod classic;
mod dealing;
mod handling;
mod kicks;
mod master;
mod modes;
mod objectives;
pub mod pit;
mod properties;
mod scoring;
mod triad;
mod unfold;
mod versus;

use super::*;
use crate::formats::setup_file::{SetupFile, rows};

pub fn file(setup: &str) -> SetupFile {
    SetupFile::parse(setup).unwrap_or_else(|problem| panic!("{problem} in\n{setup}"))
}

fn play_file(file: &SetupFile) -> Match {
    let mut play = Match::new(&file.setup);
    play.follow(&file.script, 0, Millis::MAX);
    play
}

pub fn play(setup: &str) -> Game {
    play_file(&file(setup)).game().clone()
}

/// Plays `inputs` from a set-up that has none of its own.
fn after(setup: &str, inputs: &str) -> Game {
    play(&format!("inputs = \"{inputs}\"\n{setup}"))
}

impl Game {
    fn rows(&self) -> Vec<String> {
        rows(self.stack())
    }

    fn score_so_far(&self) -> u64 {
        self.stats().score
    }

    /// The active piece's cells, sorted.
    fn cells(&self) -> Vec<(i8, i8)> {
        let mut cells: Vec<_> = self.piece().expect("a piece").cells().map(|cell| (cell.x, cell.y)).collect();
        cells.sort();
        cells
    }

    /// The active piece's leftmost x and lowest y.
    pub fn at(&self) -> (i8, i8) {
        let low = self.piece().expect("a piece").low();
        (low.x, low.y)
    }

    fn active(&self) -> (Shape, Facing) {
        self.piece().map(|piece| (piece.shape, piece.facing)).expect("a piece")
    }
}

/// A `field` key from rows split by spaces, top row first.
fn field(rows: &str) -> String {
    format!("field = \"{}\"\n", rows.split_whitespace().collect::<Vec<_>>().join("\\n"))
}

/// Random presses, releases and waits, several of them often in one millisecond.
pub fn random_script(seed: u64, steps: usize, rules: &Ruleset) -> Script {
    use crate::base::named::Named;
    let actions: Vec<Action> = Action::ALL.iter().copied().filter(|&action| rules.knows(action)).collect();
    let rng = Rng::new(seed, Stream::Tests, 0);
    let mut script = Script::default();
    for _ in 0..steps {
        script.end_ms += rng.pick(&[0, 0, 1, 7, 33, 50, 100, 250, 500]);
        let input = Input { player: 0, action: rng.pick(&actions), pressed: rng.below(2) == 0 };
        script.steps.push(Step { at_ms: script.end_ms, command: Command::Input(input) });
    }
    script
}
