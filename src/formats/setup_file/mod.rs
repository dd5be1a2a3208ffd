//! The set-up file: a position, its rules and some inputs, as TOML.

mod field_form;
mod inputs;
mod objective;
mod overrides;
mod position;
mod stage;
mod writer;

pub use position::rows;
pub use stage::{Lesson, MOST_STARS, Stage};
pub use writer::{position_of, written, written_without_seed};
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use {inputs::inputs_text, writer::written_with_inputs};

use crate::base::document::{Cause, Document, Expected, Item, Limit, Measure, ParseError, Table, check_size, tidied};
use crate::rules::{Game, Goal, Placement, Script, Setup};

pub const KEYS: &[&str] =
    &["mode", "seed", "queue", "hold", "field", "piece", "garbage", "inputs", "rules", "handling", "stage"];
pub const SETUP_BYTES: Limit = Limit { of: Measure::SetupBytes, most: 1 << 20 };
/// Undo and seeking keep thousands of copies of a game, each with its queue and its attacks. This
/// many pieces also fit in a fumen's comment.
const QUEUE: Limit = Limit { of: Measure::QueuePieces, most: 4000 };
const ATTACKS: Limit = Limit { of: Measure::Attacks, most: 500 };
const MAX_ATTACK_ROWS: u8 = 50;
/// Past any field. Whether the piece fits is checked afterwards.
const MAX_COORDINATE: i8 = 63;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupFile {
    pub setup: Setup,
    pub script: Script,
    pub names_seed: bool,
    pub names_handling: bool,
    pub stage: Option<Stage>,
}

impl SetupFile {
    pub fn parse(text: &str) -> Result<SetupFile, ParseError> {
        check_size(text, SETUP_BYTES)?;
        let text = tidied(text);
        let document = Document::read(&text);
        let top = document.strict()?.only(KEYS)?;
        let seed = top.optional("seed", |item| item.integer(0..=u64::MAX))?;
        let mut setup = Setup::new(top.require("mode")?.named()?, seed.unwrap_or(0));
        if let Some(item) = top.get("rules") {
            overrides::read_rules(item.table()?, &mut setup)?;
        }
        let handling = top.get("handling");
        if let Some(item) = handling {
            overrides::read_handling(item.table()?, &mut setup.handling)?;
        }
        read_position(top, &mut setup)?;
        let script = top.optional("inputs", |item| inputs::read(item, &setup))?.unwrap_or_default();
        let stage = top.optional("stage", |item| stage::read(item, &setup, &text))?;
        Ok(SetupFile { setup, script, names_seed: seed.is_some(), names_handling: handling.is_some(), stage })
    }

    /// It is to be played for its goal. One that has `inputs` is to be watched, as any set-up with them is.
    pub fn is_a_stage(&self) -> bool {
        let is_a_puzzle = self.setup.rules.is_a_puzzle() && self.setup.rules.goal != Goal::Endless;
        (self.stage.is_some() || is_a_puzzle) && self.script == Script::default()
    }
}

fn read_position(top: Table, setup: &mut Setup) -> Result<(), ParseError> {
    let rules = setup.rules;
    if let Some(item) = top.get("queue") {
        setup.queue = position::read_shapes(item, &rules)?;
    }
    if let Some(item) = top.get("field") {
        position::read_field(item, setup)?;
    }
    let stack = setup.stack();
    if !objective::has_marks_for(rules.goal, stack.marks().map(|cell| stack.field().is_free(cell))) {
        return Err(ParseError::new(Cause::GoalHasNoMarks));
    }
    if let Some(item) = top.get("garbage") {
        setup.garbage = item.list(|rows| rows.integer(1..=MAX_ATTACK_ROWS))?;
    }
    QUEUE.check(setup.queue.len())?;
    ATTACKS.check(setup.garbage.len())?;
    if let Some(item) = top.get("hold") {
        setup.hold = match position::read_shapes(item, &rules)?[..] {
            [] => None,
            [shape] if rules.hold => Some(shape),
            [_] => return Err(item.problem(Cause::ModeHasNoHold)),
            _ => return Err(item.expected(Expected::OnePiece)),
        };
    }
    if let Some(item) = top.get("piece") {
        setup.piece = Some(read_placement(item)?);
        if !Game::first_piece_fits(setup) {
            return Err(item.problem(Cause::PieceDoesNotFit));
        }
    }
    Ok(())
}

fn read_placement(item: Item) -> Result<Placement, ParseError> {
    let table = item.table()?.only(&["state", "x", "y", "z"])?;
    Ok(Placement {
        facing: table.optional("state", Item::named)?,
        x: table.optional("x", |item| item.integer(0..=MAX_COORDINATE))?,
        y: table.optional("y", |item| item.integer(0..=MAX_COORDINATE))?,
        z: table.optional("z", |item| item.integer(0..=MAX_COORDINATE))?,
    })
}
