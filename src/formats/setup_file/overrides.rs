//! The `[rules]` and `[handling]` tables of a set-up.

use crate::base::document::{Cause, Expected, Item, ParseError, Table};
use crate::rules::{Arena, Goal, Gravity, Handling, PieceSet, Setup, SoftDrop, Speed, limits};

const RULE_KEYS: &[&str] = &[
    "level",
    "width",
    "depth",
    "height",
    "previews",
    "hold",
    "rotation",
    "dealer",
    "pieces",
    "random_orientation",
    "gravity",
    "goal",
    "players",
    "pass_focus",
    "partner",
    "opponent",
    "rounds",
    "wins",
];
const HANDLING_KEYS: &[&str] = &["das_ms", "arr_ms", "soft_drop", "das_cut_ms", "drop_guard_ms", "spawn_keys"];
const MAX_ROWS_A_SECOND: f64 = 10_000.0;
const MAX_GOAL: u32 = 10_000;

pub fn read_rules(table: Table, setup: &mut Setup) -> Result<(), ParseError> {
    let rules = &mut setup.rules;
    let (is_pit, is_triad) = (rules.is_pit(), rules.is_triad());
    for item in table.only(RULE_KEYS)?.items() {
        match item.key.to_ascii_lowercase().as_str() {
            "level" => rules.level = item.integer(rules.level_range())?,
            "width" if is_pit => rules.size.width = item.integer(limits::PIT_SIDE)?,
            "depth" if is_pit => rules.size.depth = item.integer(limits::PIT_SIDE)?,
            "height" if is_pit => rules.size.height = item.integer(limits::PIT_HEIGHT)?,
            "rotation" | "random_orientation" if is_pit => {
                return Err(item.problem(Cause::OnlyForFlatModes(item.key.into())));
            }
            "goal" if rules.arena != Arena::Solo => {
                return Err(item.problem(Cause::ModeHasNoGoal));
            }
            "players" if is_triad => setup.roster.people = item.integer(1..=3)?,
            "pass_focus" if is_triad => rules.arena = Arena::Triad { pass_focus: item.boolean()? },
            "partner" if is_triad => setup.roster.partner = Some(item.named()?),
            "opponent" if rules.is_versus() => setup.roster = setup.roster.against(item.integer(limits::OPPONENT)?),
            "rounds" if rules.is_versus() => setup.roster.rounds = item.integer(limits::ROUNDS)?,
            "wins" if rules.is_versus() => {
                setup.roster.wins = item
                    .list(|wins| wins.integer(0..=*limits::ROUNDS.end()))?
                    .try_into()
                    .map_err(|_| item.expected(Expected::TwoNumbers))?
            }
            "opponent" | "rounds" | "wins" => return Err(item.problem(Cause::OnlyForVersus(item.key.into()))),
            "players" | "pass_focus" | "partner" => return Err(item.problem(Cause::OnlyForTriad(item.key.into()))),
            "width" => rules.size.width = item.integer(limits::WIDTH)?,
            "depth" => rules.size.depth = item.integer(1..=1).map_err(|_| item.expected(Expected::FlatDepth))?,
            "height" => rules.size.height = item.integer(limits::HEIGHT)?,
            "previews" => rules.previews = item.integer(limits::PREVIEWS)?,
            "hold" => rules.hold = item.boolean()?,
            "rotation" => rules.rotation = item.named()?,
            "dealer" => rules.dealing = item.named()?,
            "pieces" => {
                let own = item.named().ok().filter(|set| PieceSet::OF_THE_PIT.contains(set) == is_pit);
                rules.pieces = own.ok_or_else(|| {
                    item.expected(Expected::OneOf(if is_pit {
                        &["flat", "basic", "extended"]
                    } else {
                        &["standard", "extra"]
                    }))
                })?;
            }
            "random_orientation" => rules.random_facing = item.boolean()?,
            "gravity" if item.is_word("steady") => {
                let level = table.optional("level", |item| item.integer(rules.level_range()))?;
                rules.gravity = Gravity::Fixed(rules.gravity.speed(level.unwrap_or(rules.level)));
            }
            "gravity" => rules.gravity = Gravity::Fixed(read_speed(item)?),
            _ => rules.goal = read_goal(item)?,
        }
    }
    match table.get("partner").filter(|_| setup.roster.people == 3) {
        Some(item) => Err(item.problem(Cause::NoWallForPartner)),
        None => Ok(()),
    }
}

pub fn read_handling(table: Table, handling: &mut Handling) -> Result<(), ParseError> {
    for item in table.only(HANDLING_KEYS)?.items() {
        match item.key.to_ascii_lowercase().as_str() {
            "das_ms" => handling.das_ms = item.integer(limits::DAS_MS)?,
            "arr_ms" => handling.arr_ms = item.integer(limits::ARR_MS)?,
            "das_cut_ms" => handling.das_cut_ms = item.integer(limits::DAS_CUT_MS)?,
            "drop_guard_ms" => handling.drop_guard_ms = item.integer(limits::DROP_GUARD_MS)?,
            "spawn_keys" => handling.spawn_keys = item.named()?,
            _ => handling.soft_drop = read_soft_drop(item)?,
        }
    }
    Ok(())
}

fn read_speed(item: Item) -> Result<Speed, ParseError> {
    match item.as_number() {
        Some(0.0) => Ok(Speed::STILL),
        Some(rows @ 0.001..=MAX_ROWS_A_SECOND) => Ok(Speed::millirows_a_second((rows * 1000.0).round() as u32)),
        _ if item.is_word("none") => Ok(Speed::STILL),
        _ if item.is_word("instant") => Ok(Speed::Instant),
        _ => Err(item.expected(Expected::Gravity { most_rows_a_second: MAX_ROWS_A_SECOND as u32 })),
    }
}

fn read_goal(item: Item) -> Result<Goal, ParseError> {
    let text = item.as_str().unwrap_or_default().trim().to_ascii_lowercase();
    let counted = text.split_once(' ').and_then(|(count, unit)| Some((count.parse().ok()?, unit.trim())));
    match counted {
        Some((count @ 1..=MAX_GOAL, "line" | "lines")) => Ok(Goal::Lines(count)),
        Some((count @ 1..=MAX_GOAL, "second" | "seconds")) => Ok(Goal::Time(count * 1000)),
        _ if text == "none" => Ok(Goal::Endless),
        _ => Err(item.expected(Expected::Goal { most: MAX_GOAL })),
    }
}

fn read_soft_drop(item: Item) -> Result<SoftDrop, ParseError> {
    let range = limits::SOFT_DROP_FACTOR;
    match item.integer(range.clone()) {
        Ok(factor) => Ok(SoftDrop::Factor(factor)),
        _ if item.is_word("instant") => Ok(SoftDrop::Instant),
        _ if item.is_word("auto") => Ok(SoftDrop::Auto),
        _ => Err(item.expected(Expected::NumberOrWord {
            least: *range.start(),
            most: *range.end(),
            words: vec!["auto", "instant"],
        })),
    }
}
