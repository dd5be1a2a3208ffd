//! The `[rules]` and `[handling]` tables of a set-up.

use std::ops::RangeInclusive;

use super::field_form::FieldForm;
use super::objective::read_goal;
use crate::base::document::{Cause, Expected, Item, ParseError, Table};
use crate::base::named::Named;
use crate::rules::{Arena, Gravity, Handling, Millis, Ruleset, Setup, SoftDrop, Speed, Spins, Unfolding, Wall, limits};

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
    "piece_limit",
    "time_limit",
    "rising_garbage",
    "unfold_at",
    "walls",
    "players",
    "pass_focus",
    "partner",
    "opponent",
    "rounds",
    "wins",
    "handicap",
    "spins",
    "garbage_messiness",
    "garbage_delay_ms",
    "garbage_cap",
    "invisible",
    "cascade",
];
const HANDLING_KEYS: &[&str] = &["das_ms", "arr_ms", "soft_drop", "das_cut_ms", "drop_guard_ms", "spawn_keys"];
const MIN_ROWS_A_SECOND: f64 = 0.001;
const MAX_ROWS_A_SECOND: f64 = 10_000.0;
const WALLS: u8 = Wall::ALL.len() as u8;

pub fn read_rules(table: Table, setup: &mut Setup) -> Result<(), ParseError> {
    let form = FieldForm::of(&setup.rules);
    for item in table.only(RULE_KEYS)?.items() {
        let rules = &mut setup.rules;
        match item.key.to_ascii_lowercase().as_str() {
            "level" => rules.level = item.integer(rules.level_range())?,
            "width" => rules.size.width = item.integer(form.widths.clone())?,
            "depth" => rules.size.depth = read_depth(item, &form)?,
            "height" => rules.size.height = item.integer(form.heights.clone())?,
            "previews" => rules.previews = item.integer(limits::PREVIEWS)?,
            "hold" => rules.hold = item.boolean()?,
            "rotation" | "random_orientation" if form.rotations.is_empty() => {
                return Err(item.problem(Cause::OnlyForFlatModes(item.key.into())));
            }
            "rotation" => rules.rotation = read_one_of(item, form.rotations)?,
            "random_orientation" => rules.random_facing = item.boolean()?,
            "dealer" => rules.dealing = item.named()?,
            "pieces" => rules.pieces = read_one_of(item, form.piece_sets)?,
            "gravity" if item.is_word("steady") => rules.gravity = Gravity::Fixed(steady_speed(table, rules)?),
            "gravity" => rules.gravity = Gravity::Fixed(read_speed(item)?),
            "rising_garbage" => rules.garbage_every_ms = Some(read_seconds(item)?),
            "garbage_messiness" => rules.garbage.messiness = item.integer(limits::MESSINESS_PERCENT)?,
            "garbage_delay_ms" => rules.garbage.delay_ms = item.integer(limits::GARBAGE_DELAY_MS)?,
            "garbage_cap" => rules.garbage.cap = item.integer(limits::GARBAGE_CAP)?,
            "spins" if item.named::<Spins>()? == Spins::All && !rules.has_spins() => {
                return Err(item.problem(Cause::ModeHasNoSpins));
            }
            "spins" => rules.spins = item.named()?,
            "invisible" => rules.is_invisible = item.boolean()?,
            "cascade" if form.depths.is_some() => return Err(item.problem(Cause::OnlyForFlatModes(item.key.into()))),
            "cascade" => rules.cascades = item.boolean()?,
            "unfold_at" => {}
            key => read_arena_rule(key, item, setup)?,
        }
    }
    if let Some(item) = table.get("unfold_at") {
        setup.rules.unfolding = Some(read_unfolding(item, &setup.rules)?);
    }
    match (table.get("partner"), table.get("walls")) {
        (Some(item), _) if setup.roster.people == WALLS => Err(item.problem(Cause::NoWallForPartner)),
        (_, Some(item)) if setup.roster.walls < WALLS && setup.roster.players() > 1 => {
            Err(item.problem(Cause::TwoWallsAreForOne))
        }
        _ => Ok(()),
    }
}

/// The keys that only one kind of arena has.
fn read_arena_rule(key: &str, item: Item, setup: &mut Setup) -> Result<(), ParseError> {
    let Setup { rules, roster, .. } = setup;
    match (&mut rules.arena, key) {
        (Arena::Versus, "goal") => return Err(item.problem(Cause::ModeHasNoGoal)),
        (_, "goal") => rules.goal = read_goal(item)?,
        (Arena::Solo, "piece_limit") => rules.piece_limit = Some(item.integer(limits::PIECE_LIMIT)?),
        (Arena::Solo | Arena::Triad { .. }, "time_limit") => rules.time_limit_ms = Some(read_seconds(item)?),
        (_, "piece_limit" | "time_limit") => return Err(item.problem(Cause::OnlyForOneField(item.key.into()))),

        (Arena::Versus, "opponent") => *roster = roster.against(item.integer(limits::OPPONENT)?),
        (Arena::Versus, "rounds") => roster.rounds = item.integer(limits::ROUNDS)?,
        (Arena::Versus, "wins") => roster.wins = read_pair(item, 0..=*limits::ROUNDS.end())?,
        (Arena::Versus, "handicap") => roster.handicap = read_pair(item, limits::HANDICAP_PERCENT)?,
        (_, "opponent" | "rounds" | "wins" | "handicap") => {
            return Err(item.problem(Cause::OnlyForVersus(item.key.into())));
        }

        (Arena::Triad { .. }, "players") => roster.people = item.integer(1..=WALLS)?,
        (Arena::Triad { .. }, "walls") => roster.walls = item.integer(2..=WALLS)?,
        (Arena::Triad { .. }, "partner") => roster.partner = Some(item.named()?),
        (Arena::Triad { pass_focus }, "pass_focus") => *pass_focus = item.boolean()?,
        _ => return Err(item.problem(Cause::OnlyForTriad(item.key.into()))),
    }
    Ok(())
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

fn read_depth(item: Item, form: &FieldForm) -> Result<u8, ParseError> {
    match form.depths.clone() {
        Some(depths) => item.integer(depths),
        None => item.integer(1..=1).map_err(|_| item.expected(Expected::FlatDepth)),
    }
}

fn read_one_of<T: Named>(item: Item, names: &'static [&'static str]) -> Result<T, ParseError> {
    match item.named::<T>() {
        Ok(value) if names.contains(&value.name()) => Ok(value),
        _ => Err(item.expected(Expected::OneOf(names))),
    }
}

/// Call it once the depth is known.
fn read_unfolding(item: Item, rules: &Ruleset) -> Result<Unfolding, ParseError> {
    if !rules.is_unfold() {
        return Err(item.problem(Cause::OnlyForUnfold(item.key.into())));
    }
    let counts = item.list(|count| count.integer(limits::UNFOLD_LINES))?;
    let most = limits::TROUGH_DEPTH.end() - rules.size.depth;
    if counts.len() > most.into() || !counts.is_sorted() {
        return Err(item.expected(Expected::RisingCounts { most }));
    }
    Ok(Unfolding::from_depth(rules.size.depth, &counts))
}

/// A number for each side.
fn read_pair(item: Item, range: RangeInclusive<u8>) -> Result<[u8; 2], ParseError> {
    let numbers = item.list(|number| number.integer(range.clone()))?;
    numbers.try_into().map_err(|_| item.expected(Expected::TwoNumbers))
}

/// The speed of the starting level, whose key may not have been read yet.
fn steady_speed(table: Table, rules: &Ruleset) -> Result<Speed, ParseError> {
    let level = table.optional("level", |item| item.integer(rules.level_range()))?;
    Ok(rules.gravity.speed(level.unwrap_or(rules.level)))
}

fn read_speed(item: Item) -> Result<Speed, ParseError> {
    match item.as_number() {
        Some(0.0) => Ok(Speed::STILL),
        Some(rows @ MIN_ROWS_A_SECOND..=MAX_ROWS_A_SECOND) => {
            Ok(Speed::millirows_a_second((rows * 1000.0).round() as u32))
        }
        _ if item.is_word("none") => Ok(Speed::STILL),
        _ if item.is_word("instant") => Ok(Speed::Instant),
        _ => Err(item.expected(Expected::Gravity { most_rows_a_second: MAX_ROWS_A_SECOND as u32 })),
    }
}

fn read_seconds(item: Item) -> Result<Millis, ParseError> {
    Ok(item.integer(limits::SECONDS)? * 1000)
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
