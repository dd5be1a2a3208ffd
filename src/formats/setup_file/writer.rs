//! Set-ups written back as text, with only what differs from the mode's preset.

use super::rows;
use crate::base::named::Named;
use crate::rules::{Arena, Goal, Gravity, Handling, Match, Placement, Roster, Ruleset, Setup, SoftDrop, Speed, Stack};

/// The first player's position, with their piece back at its spawn.
pub fn position_of(setup: &Setup, play: &Match) -> Setup {
    let (game, mut rules) = (play.game(), setup.rules);
    if !matches!(rules.gravity, Gravity::Fixed(_)) {
        rules.level = game.stats().level.min(*rules.level_range().end());
    }
    Setup {
        rules,
        queue: game.piece().map(|piece| piece.shape).into_iter().chain(game.known_queue()).collect(),
        hold: game.held_shape(),
        cubes: game.stack().cubes().filter(|(cell, _)| cell.y < rules.fillable_rows() as i8).collect(),
        roster: Roster { wins: [0; 2], ..setup.roster },
        ..Setup::new(setup.mode, setup.seed)
    }
}

pub fn written(setup: &Setup) -> String {
    let mut text = format!("mode = \"{}\"\nseed = {}\n", setup.mode.name(), setup.seed);
    for (key, shapes) in [("queue", &setup.queue[..]), ("hold", setup.hold.as_slice())] {
        if !shapes.is_empty() {
            text += &format!("{key} = \"{}\"\n", shapes.iter().map(|shape| shape.name()).collect::<String>());
        }
    }
    if !setup.cubes.is_empty() {
        let mut stack = Stack::new(setup.rules.size);
        setup.cubes.iter().for_each(|&(cell, paint)| stack.fill(cell, paint));
        text += &format!("field = \"\"\"\n{}\n\"\"\"\n", rows(&stack).join("\n"));
    }
    if let Some(Placement { facing, x, y, z }) = setup.piece {
        let places = [("x", x), ("y", y), ("z", z)].map(|(key, value)| value.map(|value| format!("{key} = {value}")));
        let state = facing.map(|facing| format!("state = {}", word(facing.name())));
        text += &format!(
            "piece = {{ {} }}\n",
            places.into_iter().chain([state]).flatten().collect::<Vec<String>>().join(", ")
        );
    }
    if !setup.garbage.is_empty() {
        text += &format!("garbage = {:?}\n", setup.garbage);
    }
    let preset = Setup::new(setup.mode, 0);
    for (table, own, usual) in [
        ("rules", rule_values(setup), rule_values(&preset)),
        ("handling", handling_values(setup.handling), handling_values(preset.handling)),
    ] {
        let changed = own.into_iter().filter(|line| !usual.contains(line));
        let lines: String = changed.map(|(key, value)| format!("{key} = {value}\n")).collect();
        if !lines.is_empty() {
            text += &format!("\n[{table}]\n{lines}");
        }
    }
    text
}

fn word(name: &str) -> String {
    format!("\"{name}\"")
}

fn rule_values(setup: &Setup) -> Vec<(&'static str, String)> {
    let Ruleset { size, level, previews, hold, random_facing, .. } = setup.rules;
    let Roster { people, partner, opponent, rounds, wins } = setup.roster;
    let gravity = match setup.rules.gravity {
        Gravity::Fixed(Speed::STILL) => word("none"),
        Gravity::Fixed(Speed::Instant) => word("instant"),
        Gravity::Fixed(Speed::Finite { rows, per_ms })
            if Speed::millirows_a_second(rows) == (Speed::Finite { rows, per_ms }) =>
        {
            format!("{}.{:03}", rows / 1000, rows % 1000)
        }
        Gravity::Fixed(_) => word("steady"),
        _ => String::new(),
    };
    let goal = match setup.rules.goal {
        Goal::Endless => word("none"),
        Goal::Lines(lines) => format!("\"{lines} lines\""),
        Goal::Time(total_ms) => format!("\"{} seconds\"", total_ms / 1000),
        Goal::Level(_) | Goal::DigOut => String::new(),
    };
    vec![
        ("width", size.width.to_string()),
        ("depth", size.depth.to_string()),
        ("height", size.height.to_string()),
        ("level", level.to_string()),
        ("previews", previews.to_string()),
        ("hold", hold.to_string()),
        ("rotation", word(setup.rules.rotation.name())),
        ("dealer", word(setup.rules.dealing.name())),
        ("pieces", word(setup.rules.pieces.name())),
        ("random_orientation", random_facing.to_string()),
        ("gravity", gravity),
        ("goal", goal),
        ("players", if setup.rules.is_triad() { people.to_string() } else { String::new() }),
        ("partner", partner.map(|wall| word(wall.name())).unwrap_or_default()),
        ("opponent", opponent.to_string()),
        ("rounds", rounds.to_string()),
        ("wins", format!("{wins:?}")),
        ("pass_focus", (setup.rules.arena == Arena::Triad { pass_focus: true }).to_string()),
    ]
}

fn handling_values(handling: Handling) -> Vec<(&'static str, String)> {
    let soft_drop = match handling.soft_drop {
        SoftDrop::Auto => word("auto"),
        SoftDrop::Factor(factor) => factor.to_string(),
        SoftDrop::Instant => word("instant"),
    };
    vec![
        ("das_ms", handling.das_ms.to_string()),
        ("arr_ms", handling.arr_ms.to_string()),
        ("soft_drop", soft_drop),
        ("das_cut_ms", handling.das_cut_ms.to_string()),
        ("drop_guard_ms", handling.drop_guard_ms.to_string()),
        ("spawn_keys", word(handling.spawn_keys.name())),
    ]
}
