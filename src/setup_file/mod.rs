//! The set-up file: a position, its rules and some inputs, as TOML. Imports `document` and `rules`.

mod inputs;
mod overrides;
mod position;
mod writer;

pub use position::rows;
pub use writer::{position_of, written};

use crate::document::{Document, Item, Problem, Table};
use crate::rules::{Game, Placement, Script, Setup};

const KEYS: &[&str] = &["mode", "seed", "queue", "hold", "field", "piece", "garbage", "inputs", "rules", "handling"];
pub const MAX_BYTES: usize = 1 << 20;
const MAX_ATTACK_ROWS: u8 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupFile {
    pub setup: Setup,
    pub script: Script,
    pub names_seed: bool,
    pub names_handling: bool,
}

impl SetupFile {
    pub fn parse(text: &str) -> Result<SetupFile, Problem> {
        if text.len() > MAX_BYTES {
            return Err(Problem::new(format!("the set-up is larger than the limit of {MAX_BYTES} bytes")));
        }
        let document = Document::read(text);
        let top = document.strict()?.only(KEYS)?;
        let seed = top.optional("seed", |item| item.integer(0..=u64::MAX))?;
        let mut setup = Setup::new(top.require("mode")?.named()?, seed.unwrap_or(0));
        top.optional("rules", |item| overrides::read_rules(item.table()?, &mut setup))?;
        let handling = top.optional("handling", |item| overrides::read_handling(item.table()?, &mut setup.handling))?;
        read_position(top, &mut setup)?;
        let script = top.optional("inputs", |item| inputs::read(item, &setup))?.unwrap_or_default();
        Ok(SetupFile { setup, script, names_seed: seed.is_some(), names_handling: handling.is_some() })
    }
}

fn read_position(top: Table, setup: &mut Setup) -> Result<(), Problem> {
    let rules = setup.rules;
    setup.queue = top.optional("queue", |item| position::read_shapes(item, &rules))?.unwrap_or_default();
    setup.cubes = top.optional("field", |item| position::read_field(item, &rules))?.unwrap_or_default();
    setup.garbage =
        top.optional("garbage", |item| item.list(|rows| rows.integer(1..=MAX_ATTACK_ROWS)))?.unwrap_or_default();
    if let Some(item) = top.get("hold") {
        setup.hold = match position::read_shapes(item, &rules)?[..] {
            [] => None,
            [shape] if rules.hold => Some(shape),
            [_] => return Err(item.problem("this mode has no hold; add `hold = true` under [rules]")),
            _ => return Err(item.expected("one piece")),
        };
    }
    if let Some(item) = top.get("piece") {
        setup.piece = Some(read_placement(item)?);
        if !Game::first_piece_fits(setup) {
            return Err(item.problem("`piece` does not fit there: it meets a wall, the floor or a cube"));
        }
    }
    Ok(())
}

fn read_placement(item: Item) -> Result<Placement, Problem> {
    let table = item.table()?.only(&["state", "x", "y", "z"])?;
    Ok(Placement {
        facing: table.optional("state", Item::named)?,
        x: table.optional("x", |item| item.integer(0..=63))?,
        y: table.optional("y", |item| item.integer(0..=63))?,
        z: table.optional("z", |item| item.integer(0..=63))?,
    })
}
