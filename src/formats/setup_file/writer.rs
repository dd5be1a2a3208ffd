//! Set-ups written back as text, with only what differs from the mode's preset. Every replay's code
//! holds this text, so its form and its order are fixed.

use super::inputs::inputs_text;
use super::objective::{goal_text, has_marks_for};
use super::rows;
use crate::base::named::Named;
use crate::base::toml_text::{TomlText, Value};
use crate::rules::{
    Arena, Cell, Goal, Gravity, Handling, Match, Placement, Roster, Script, Setup, Shape, SoftDrop, Speed, Unfolding,
};

type Entries = Vec<(&'static str, Value)>;

/// The first player's position, with their piece back at its spawn.
pub fn position_of(setup: &Setup, play: &Match) -> Setup {
    let game = play.game();
    let mut rules = *game.rules();
    if rules.is_unfold() {
        let ahead: Vec<u32> = rules.unfoldings_ahead().map(|at| at.saturating_sub(game.stats().lines)).collect();
        rules.unfolding = Some(Unfolding::from_depth(rules.size.depth, &ahead));
    }
    if !matches!(rules.gravity, Gravity::Fixed(_)) {
        rules.level = game.stats().level.min(*rules.level_range().end());
    }
    rules.piece_limit = game.pieces_left().filter(|&left| left > 0);
    let is_inside = |cell: &Cell| cell.y < setup.rules.fillable_rows() as i8;
    let marks: Vec<Cell> = game.stack().marks().filter(is_inside).collect();
    // A goal that has run out of marks could not be read back.
    if !has_marks_for(rules.goal, marks.iter().map(|&cell| game.field().is_free(cell))) {
        rules.goal = Goal::Endless;
    }
    let active = game.piece().map(|piece| piece.shape);
    Setup {
        rules,
        queue: active.into_iter().chain(game.known_queue()).collect(),
        hold: game.held_shape(),
        cubes: game.stack().cubes().filter(|(cell, _)| is_inside(cell)).collect(),
        marks,
        roster: Roster { wins: [0; 2], ..setup.roster },
        ..Setup::new(setup.mode, setup.seed)
    }
}

pub fn written(setup: &Setup) -> String {
    write(setup, Some(setup.seed), None)
}

#[allow(dead_code, reason = "only the command line writes inputs")]
pub fn written_with_inputs(setup: &Setup, script: &Script) -> String {
    write(setup, Some(setup.seed), Some(inputs_text(script)))
}

pub fn written_without_seed(setup: &Setup) -> String {
    write(setup, None, None)
}

fn write(setup: &Setup, seed: Option<u64>, inputs: Option<String>) -> String {
    let mut out = TomlText::default();
    out.set("mode", setup.mode.name());
    if let Some(seed) = seed {
        out.set("seed", seed);
    }
    write_position(&mut out, setup);
    if let Some(inputs) = inputs {
        out.set("inputs", inputs);
    }
    let preset = Setup::new(setup.mode, 0);
    write_changes(&mut out, "rules", rule_entries(setup), &rule_entries(&preset));
    write_changes(&mut out, "handling", handling_entries(setup.handling), &handling_entries(preset.handling));
    out.finish()
}

fn write_position(out: &mut TomlText, setup: &Setup) {
    if !setup.queue.is_empty() {
        out.set("queue", setup.queue.iter().copied().map(Shape::name).collect::<String>());
    }
    if let Some(shape) = setup.hold {
        out.set("hold", shape.name());
    }
    if !setup.cubes.is_empty() || !setup.marks.is_empty() {
        out.set("field", rows(&setup.stack()).join("\n") + "\n");
    }
    if let Some(placement) = setup.piece {
        out.set("piece", Value::Table(placement_entries(placement)));
    }
    if !setup.garbage.is_empty() {
        out.set("garbage", &setup.garbage);
    }
}

/// A table of the entries that the preset does not have. With none, the table is left out.
fn write_changes(out: &mut TomlText, table: &str, mut entries: Entries, preset: &Entries) {
    entries.retain(|entry| !preset.contains(entry));
    if entries.is_empty() {
        return;
    }
    out.table(table);
    for (key, value) in entries {
        out.set(key, value);
    }
}

fn placement_entries(Placement { facing, x, y, z }: Placement) -> Entries {
    let mut entries = Entries::new();
    for (key, coordinate) in [("x", x), ("y", y), ("z", z)] {
        if let Some(coordinate) = coordinate {
            entries.push((key, Value::integer(coordinate)));
        }
    }
    if let Some(facing) = facing {
        entries.push(("state", Value::text(facing.name())));
    }
    entries
}

fn rule_entries(setup: &Setup) -> Entries {
    let rules = &setup.rules;
    let mut entries = vec![
        ("width", Value::integer(rules.size.width)),
        ("depth", Value::integer(rules.size.depth)),
        ("height", Value::integer(rules.size.height)),
        ("level", Value::integer(rules.level)),
        ("previews", Value::integer(rules.previews)),
        ("hold", Value::Boolean(rules.hold)),
        ("rotation", Value::text(rules.rotation.name())),
        ("dealer", Value::text(rules.dealing.name())),
        ("pieces", Value::text(rules.pieces.name())),
        ("random_orientation", Value::Boolean(rules.random_facing)),
    ];
    // Any other gravity is the mode's own.
    if let Gravity::Fixed(speed) = rules.gravity {
        entries.push(("gravity", speed_value(speed)));
    }
    if let Some(goal) = goal_text(rules.goal) {
        entries.push(("goal", Value::Text(goal)));
    }
    let seconds = |ms: Option<u32>| ms.map(|ms| ms / 1000);
    for (key, amount) in [
        ("piece_limit", rules.piece_limit),
        ("time_limit", seconds(rules.time_limit_ms)),
        ("rising_garbage", seconds(rules.garbage_every_ms)),
    ] {
        if let Some(amount) = amount {
            entries.push((key, Value::integer(amount)));
        }
    }
    if rules.is_unfold() {
        entries.push(("unfold_at", Value::List(rules.unfoldings_ahead().map(Value::integer).collect())));
    }
    add_arena_entries(&mut entries, rules.arena, setup.roster);
    entries.extend([
        ("spins", Value::text(rules.spins.name())),
        ("garbage_messiness", Value::integer(rules.garbage.messiness)),
        ("garbage_delay_ms", Value::integer(rules.garbage.delay_ms)),
        ("garbage_cap", Value::integer(rules.garbage.cap)),
        ("invisible", Value::Boolean(rules.is_invisible)),
        ("cascade", Value::Boolean(rules.cascades)),
    ]);
    entries
}

fn add_arena_entries(entries: &mut Entries, arena: Arena, roster: Roster) {
    match arena {
        Arena::Solo | Arena::Room => {}
        Arena::Versus => {
            entries.push(("opponent", Value::integer(roster.opponent)));
            entries.push(("rounds", Value::integer(roster.rounds)));
            entries.push(("wins", Value::List(roster.wins.map(Value::integer).into())));
            entries.push(("handicap", Value::List(roster.handicap.map(Value::integer).into())));
        }
        Arena::Triad { pass_focus } => {
            entries.push(("players", Value::integer(roster.people)));
            entries.push(("walls", Value::integer(roster.walls)));
            if let Some(wall) = roster.partner {
                entries.push(("partner", Value::text(wall.name())));
            }
            entries.push(("pass_focus", Value::Boolean(pass_focus)));
        }
    }
}

fn speed_value(speed: Speed) -> Value {
    match speed {
        Speed::STILL => Value::text("none"),
        Speed::Instant => Value::text("instant"),
        Speed::Finite { rows, .. } if speed == Speed::millirows_a_second(rows) => Value::Thousandths(rows),
        Speed::Finite { .. } => Value::text("steady"),
    }
}

fn handling_entries(handling: Handling) -> Entries {
    let soft_drop = match handling.soft_drop {
        SoftDrop::Auto => Value::text("auto"),
        SoftDrop::Factor(factor) => Value::integer(factor),
        SoftDrop::Instant => Value::text("instant"),
    };
    vec![
        ("das_ms", Value::integer(handling.das_ms)),
        ("arr_ms", Value::integer(handling.arr_ms)),
        ("soft_drop", soft_drop),
        ("das_cut_ms", Value::integer(handling.das_cut_ms)),
        ("drop_guard_ms", Value::integer(handling.drop_guard_ms)),
        ("spawn_keys", Value::text(handling.spawn_keys.name())),
    ]
}
