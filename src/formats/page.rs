//! A replay's stored form: one part of commands and one of numbers. docs/links.md has the format.

use std::ops::RangeInclusive;

use super::code::{self, Kind};
use super::setup_file::{SetupFile, written};
use super::{MAX_MS, MAX_STEPS, OpenError, Replay};
use crate::base::document::{Limit, Measure};
use crate::base::named::Named;
use crate::rules::{
    Action, Arena, Command, Handling, Input, Millis, Name, Order, RULES_VERSION, Roster, Script, Setup, SoftDrop,
    SpawnKeys, Step, limits,
};

const DURATION: Limit = Limit { of: Measure::ReplayMs, most: MAX_MS as usize };
const INPUTS: Limit = Limit { of: Measure::ReplayInputs, most: MAX_STEPS };
const DAMAGED: OpenError = OpenError::Damaged(Kind::Replay);

// An input's symbol is `action + ACTIONS * (stroke + STROKES * player)`.
/// Room for more actions than there are, so that adding one changes no symbol.
const ACTIONS: u8 = 28;
const STROKES: u8 = 3;
const PRESS: u8 = 0;
const RELEASE: u8 = 1;
/// A press and its release in the same millisecond.
const TAP: u8 = 2;
const HANDLING_SYMBOL: u8 = 255;
// In a room's replay, every symbol is as for the first player, and has the player among its numbers.
const GARBAGE_SYMBOL: u8 = 254;
const STOP_SYMBOL: u8 = 253;
/// From this version of the rules on, a replay says how many seats its room has, or 0.
const VERSION_WITH_ROOMS: u64 = 3;

const AUTO_SOFT_DROP: u64 = 0;
const INSTANT_SOFT_DROP: u64 = 1001;

// Numbers are LEB128: seven bits to a byte, lowest first, with the top bit set on all but the last.
const DIGIT_BITS: u32 = 7;
const MORE_FOLLOWS: u8 = 0x80;
const MOST_DIGITS: usize = 10;

/// A replay without its earlier steps. A long game is saved a page at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub earlier_steps: usize,
    pub replay: Replay,
}

impl Page {
    pub fn code(&self) -> String {
        let (commands, numbers) = self.parts();
        code::pack(Kind::Replay, &[&commands, &numbers])
    }

    pub fn read(text: &str) -> Result<Page, OpenError> {
        Page::of_parts(&unpack(text)?)
    }

    /// What reading the page would have to go through.
    pub fn unpacked_bytes(text: &str) -> Result<usize, OpenError> {
        Ok(unpack(text)?.iter().map(Vec::len).sum())
    }

    /// Whether this page takes up where `earlier` ends.
    pub(super) fn follows(&self, earlier: &Script) -> bool {
        let script = &self.replay.script;
        let start_ms = script.steps.first().map_or(script.end_ms, |step| step.at_ms);
        self.earlier_steps == earlier.steps.len() && start_ms >= earlier.end_ms
    }

    /// The commands and the numbers. They are apart because each packs better under its own statistics.
    pub(super) fn parts(&self) -> (Vec<u8>, Vec<u8>) {
        let Replay { setup, script, fingerprint } = &self.replay;
        let setup_text = written(setup);
        let mut numbers = NumberWriter::default();
        numbers.put(setup.rules.version());
        numbers.put(*fingerprint);
        numbers.put(self.earlier_steps as u64);
        numbers.put(script.end_ms.into());
        numbers.put(setup.countdown.into());
        numbers.put(setup_text.len() as u64);
        let is_a_room = setup.rules.arena == Arena::Room;
        if is_a_room {
            numbers.put(setup.roster.seats.into());
            for name in &setup.roster.names[..setup.roster.seats.into()] {
                numbers.put(name.0.into());
            }
        }

        let mut commands = setup_text.into_bytes();
        write_steps(&script.steps, is_a_room, &mut commands, &mut numbers);
        (commands, numbers.0)
    }

    pub(super) fn of_parts(parts: &[Vec<u8>]) -> Result<Page, OpenError> {
        let [commands, numbers] = parts else { return Err(DAMAGED) };
        let mut numbers = NumberReader(numbers);
        let version = match numbers.take(u64::MAX)? {
            version @ 1..=RULES_VERSION => version,
            0 => return Err(DAMAGED),
            version => return Err(OpenError::NewerRules(version)),
        };
        let fingerprint = numbers.take(u64::MAX)?;
        let earlier_steps = numbers.take(MAX_STEPS as u64)? as usize;
        let end_ms = match Millis::try_from(numbers.take(u64::MAX)?) {
            Ok(end_ms @ ..=MAX_MS) => end_ms,
            _ => return Err(DURATION.into()),
        };
        let countdown = numbers.take(1)? == 1;
        let setup_length = numbers.take(commands.len() as u64)? as usize;

        let (setup_text, symbols) = commands.split_at(setup_length);
        let file = SetupFile::parse(&String::from_utf8_lossy(setup_text)).map_err(OpenError::SetupOfReplay)?;
        let mut setup = Setup { countdown, rules: file.setup.rules.in_version(version), ..file.setup };
        if version >= VERSION_WITH_ROOMS {
            read_seats(&mut numbers, &mut setup)?;
        }

        let mut steps = Vec::new();
        let mut at_ms = 0;
        for &symbol in symbols {
            at_ms += numbers.take((end_ms - at_ms).into())? as Millis;
            if setup.rules.arena == Arena::Room {
                read_in_a_room(symbol, at_ms, setup.roster.seats, &mut numbers, &mut steps)?;
            } else if symbol == HANDLING_SYMBOL {
                steps.push(Step { at_ms, command: Command::Handling(numbers.take_handling()?) });
            } else {
                read_input(symbol, at_ms, setup.roster.players(), &mut steps)?;
            }
            INPUTS.check(earlier_steps + steps.len())?;
        }
        if !numbers.0.is_empty() {
            return Err(DAMAGED);
        }
        Ok(Page { earlier_steps, replay: Replay { setup, script: Script { steps, end_ms }, fingerprint } })
    }
}

fn unpack(text: &str) -> Result<Vec<Vec<u8>>, OpenError> {
    match code::find_all(text).next() {
        Some((Kind::Replay, rest)) => code::unpack(Kind::Replay, rest),
        _ => Err(DAMAGED),
    }
}

/// Each step is a symbol, and the milliseconds since the step before it.
fn write_steps(steps: &[Step], is_a_room: bool, symbols: &mut Vec<u8>, numbers: &mut NumberWriter) {
    let mut last_ms = 0;
    let mut steps = steps.iter().peekable();
    while let Some(&Step { at_ms, command }) = steps.next() {
        numbers.put((at_ms - last_ms).into());
        last_ms = at_ms;
        match command {
            Command::Input(input) => {
                let release = Step { at_ms, command: Command::Input(Input { pressed: false, ..input }) };
                let stroke = if !input.pressed {
                    RELEASE
                } else if steps.next_if_eq(&&release).is_some() {
                    TAP
                } else {
                    PRESS
                };
                let in_the_symbol = if is_a_room { 0 } else { input.player };
                symbols.push(input.action.index() as u8 + ACTIONS * (stroke + STROKES * in_the_symbol));
                if is_a_room {
                    numbers.put(input.player.into());
                }
            }
            Command::Handling(handling) => {
                symbols.push(HANDLING_SYMBOL);
                numbers.put_handling(handling);
            }
            Command::Order(player, order) => {
                numbers.put(player.into());
                match order {
                    Order::Garbage(rows) => numbers.put(rows.into()),
                    Order::Handling(handling) => numbers.put_handling(handling),
                    Order::Stop { has_won } => numbers.put(has_won.into()),
                }
                symbols.push(match order {
                    Order::Garbage(_) => GARBAGE_SYMBOL,
                    Order::Handling(_) => HANDLING_SYMBOL,
                    Order::Stop { .. } => STOP_SYMBOL,
                });
            }
        }
    }
}

/// A room's set-up is written as that of Versus.
fn read_seats(numbers: &mut NumberReader, setup: &mut Setup) -> Result<(), OpenError> {
    let seats = numbers.take(Roster::MOST_SEATS as u64)? as u8;
    if seats == 0 {
        return Ok(());
    }
    if setup.rules.arena != Arena::Versus {
        return Err(DAMAGED);
    }
    setup.rules.arena = Arena::Room;
    setup.roster = Roster { people: 1, seats, ..Roster::usual(setup.mode) };
    for name in &mut setup.roster.names[..seats.into()] {
        *name = Name(numbers.take(u16::MAX.into())? as u16);
    }
    Ok(())
}

fn read_in_a_room(
    symbol: u8,
    at_ms: Millis,
    seats: u8,
    numbers: &mut NumberReader,
    steps: &mut Vec<Step>,
) -> Result<(), OpenError> {
    let (player, first) = (numbers.take(u64::from(seats) - 1)? as u8, steps.len());
    let order = match symbol {
        GARBAGE_SYMBOL => Order::Garbage(numbers.take(u8::MAX.into())? as u8),
        HANDLING_SYMBOL => Order::Handling(numbers.take_handling()?),
        STOP_SYMBOL => Order::Stop { has_won: numbers.take(1)? == 1 },
        _ => {
            read_input(symbol, at_ms, 1, steps)?;
            for step in &mut steps[first..] {
                step.command = step.command.by(player);
            }
            return Ok(());
        }
    };
    steps.push(Step { at_ms, command: Command::Order(player, order) });
    Ok(())
}

/// Adds the one or two steps that an input's symbol stands for.
fn read_input(symbol: u8, at_ms: Millis, players: u8, steps: &mut Vec<Step>) -> Result<(), OpenError> {
    let action = *Action::ALL.get(usize::from(symbol % ACTIONS)).ok_or(DAMAGED)?;
    let stroke = symbol / ACTIONS % STROKES;
    let player = symbol / ACTIONS / STROKES;
    if player >= players {
        return Err(DAMAGED);
    }
    let step = |pressed: bool| Step { at_ms, command: Command::Input(Input { player, action, pressed }) };
    match stroke {
        PRESS => steps.push(step(true)),
        RELEASE => steps.push(step(false)),
        _ => steps.extend([step(true), step(false)]),
    }
    Ok(())
}

#[derive(Default)]
struct NumberWriter(Vec<u8>);

impl NumberWriter {
    fn put(&mut self, mut number: u64) {
        while number >= MORE_FOLLOWS.into() {
            self.0.push(number as u8 | MORE_FOLLOWS);
            number >>= DIGIT_BITS;
        }
        self.0.push(number as u8);
    }

    fn put_handling(&mut self, handling: Handling) {
        let Handling { das_ms, arr_ms, das_cut_ms, drop_guard_ms, spawn_keys, soft_drop } = handling;
        for millis in [das_ms, arr_ms, das_cut_ms, drop_guard_ms] {
            self.put(millis.into());
        }
        self.put(spawn_keys as u64);
        self.put(match soft_drop {
            SoftDrop::Auto => AUTO_SOFT_DROP,
            SoftDrop::Factor(factor) => factor.into(),
            SoftDrop::Instant => INSTANT_SOFT_DROP,
        });
    }
}

/// The bytes that are still to be read.
struct NumberReader<'a>(&'a [u8]);

impl NumberReader<'_> {
    fn take(&mut self, most: u64) -> Result<u64, OpenError> {
        let last = self.0.iter().take(MOST_DIGITS).position(|&byte| byte < MORE_FOLLOWS).ok_or(DAMAGED)?;
        let (digits, rest) = self.0.split_at(last + 1);
        self.0 = rest;
        let mut number = 0;
        for &digit in digits.iter().rev() {
            number = number << DIGIT_BITS | u64::from(digit & !MORE_FOLLOWS);
        }
        if number <= most { Ok(number) } else { Err(DAMAGED) }
    }

    fn take_millis(&mut self, range: RangeInclusive<Millis>) -> Result<Millis, OpenError> {
        Ok(self.take((*range.end()).into())? as Millis)
    }

    fn take_handling(&mut self) -> Result<Handling, OpenError> {
        Ok(Handling {
            das_ms: self.take_millis(limits::DAS_MS)?,
            arr_ms: self.take_millis(limits::ARR_MS)?,
            das_cut_ms: self.take_millis(limits::DAS_CUT_MS)?,
            drop_guard_ms: self.take_millis(limits::DROP_GUARD_MS)?,
            spawn_keys: SpawnKeys::ALL[self.take(SpawnKeys::ALL.len() as u64 - 1)? as usize],
            soft_drop: match self.take(INSTANT_SOFT_DROP)? {
                AUTO_SOFT_DROP => SoftDrop::Auto,
                INSTANT_SOFT_DROP => SoftDrop::Instant,
                factor => SoftDrop::Factor(factor as u32),
            },
        })
    }
}
