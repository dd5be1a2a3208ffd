//! A game as its set-up and its timed inputs. docs/replays.md has the format.

use super::OpenError;
use super::code::{self, Kind};
use super::setup_file::{SetupFile, written};
use crate::base::document::{Limit, Measure};
use crate::base::named::Named;
use crate::rules::{
    Action, Command, Event, Handling, Input, Match, Millis, RULES_VERSION, Script, Setup, SoftDrop, SpawnKeys, Step,
    limits,
};

/// Twelve hours.
pub const MAX_MS: Millis = 43_200_000;
pub const MAX_STEPS: usize = 1_000_000;
const DURATION: Limit = Limit { of: Measure::ReplayMs, most: MAX_MS as usize };
const INPUTS: Limit = Limit { of: Measure::ReplayInputs, most: MAX_STEPS };
/// Room for more actions than there are, so that adding one changes no symbol.
const ACTIONS: u8 = 28;
const HANDLING_SYMBOL: u8 = 255;
const INSTANT_SOFT_DROP: u64 = 1001;
const PRESS: u8 = 0;
const RELEASE: u8 = 1;
const TAP: u8 = 2;
const DAMAGED: OpenError = OpenError::Damaged(Kind::Replay);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    pub script: Script,
    /// Of the match at the script's end.
    pub fingerprint: u64,
}

/// A replay without its earlier steps. A long game is saved a page at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub earlier_steps: usize,
    pub replay: Replay,
}

impl Replay {
    /// Plays it all, showing each event with the match as it then stands and the next step.
    pub fn play(&self, mut see: impl FnMut(&Match, usize, (usize, Event))) -> Match {
        let (mut play, mut next, mut events) = (Match::new(&self.setup), 0, Vec::new());
        loop {
            events.extend(play.drain_events());
            events.drain(..).for_each(|event| see(&play, next, event));
            if !play.follow_once(&self.script.steps, &mut next, self.script.end_ms) {
                return play;
            }
        }
    }

    pub fn code(&self) -> String {
        Page { earlier_steps: 0, replay: self.clone() }.code()
    }

    /// Joins the pages, and checks that the game comes out as it was recorded.
    pub fn of_pages(pages: Vec<Page>) -> Result<Replay, OpenError> {
        let mut whole: Option<Replay> = None;
        for page in pages {
            let (steps, end_ms) =
                whole.as_ref().map_or((0, 0), |whole| (whole.script.steps.len(), whole.script.end_ms));
            let Script { steps: more, end_ms: later_ms } = &page.replay.script;
            if page.earlier_steps != steps || more.first().map_or(*later_ms, |step| step.at_ms) < end_ms {
                break;
            }
            let mut steps = whole.map(|whole| whole.script.steps).unwrap_or_default();
            steps.extend(more);
            whole = Some(Replay { script: Script { steps, end_ms: *later_ms }, ..page.replay });
        }
        let whole = whole.ok_or(OpenError::NoBeginning)?;
        if whole.play(|_, _, _| {}).fingerprint() != whole.fingerprint {
            return Err(OpenError::WrongHash);
        }
        Ok(whole)
    }
}

impl Page {
    pub fn code(&self) -> String {
        let (commands, numbers) = self.parts();
        code::pack(Kind::Replay, &[&commands, &numbers])
    }

    /// Apart, because each packs better under its own statistics.
    pub(super) fn parts(&self) -> (Vec<u8>, Vec<u8>) {
        let Replay { setup, script, fingerprint } = &self.replay;
        let (text, mut numbers) = (written(setup), Vec::new());
        let header = [
            RULES_VERSION,
            *fingerprint,
            self.earlier_steps as u64,
            script.end_ms.into(),
            setup.countdown.into(),
            text.len() as u64,
        ];
        header.into_iter().for_each(|number| put(&mut numbers, number));
        let (mut commands, mut last_ms, mut steps) = (text.into_bytes(), 0, script.steps.iter().peekable());
        while let Some(&Step { at_ms, command }) = steps.next() {
            put(&mut numbers, (at_ms - std::mem::replace(&mut last_ms, at_ms)).into());
            match command {
                Command::Input(input) => {
                    let release = Step { at_ms, command: Command::Input(Input { pressed: false, ..input }) };
                    let kind = if input.pressed { steps.next_if_eq(&&release).map_or(PRESS, |_| TAP) } else { RELEASE };
                    commands.push(input.action.index() as u8 + ACTIONS * (kind + 3 * input.player));
                }
                Command::Handling(Handling { das_ms, arr_ms, soft_drop, das_cut_ms, drop_guard_ms, spawn_keys }) => {
                    commands.push(HANDLING_SYMBOL);
                    [das_ms, arr_ms, das_cut_ms, drop_guard_ms, spawn_keys as u32]
                        .into_iter()
                        .for_each(|value| put(&mut numbers, value.into()));
                    put(
                        &mut numbers,
                        match soft_drop {
                            SoftDrop::Auto => 0,
                            SoftDrop::Factor(factor) => factor.into(),
                            SoftDrop::Instant => INSTANT_SOFT_DROP,
                        },
                    );
                }
            }
        }
        (commands, numbers)
    }

    pub fn read(text: &str) -> Result<Page, OpenError> {
        Page::of_parts(&Page::unpack(text)?)
    }

    /// What reading the page would have to go through.
    pub fn unpacked_bytes(text: &str) -> Result<usize, OpenError> {
        Ok(Page::unpack(text)?.iter().map(Vec::len).sum())
    }

    fn unpack(text: &str) -> Result<Vec<Vec<u8>>, OpenError> {
        let (_, rest) = code::find_all(text).next().filter(|&(kind, _)| kind == Kind::Replay).ok_or(DAMAGED)?;
        code::unpack(Kind::Replay, rest)
    }

    pub(super) fn of_parts(parts: &[Vec<u8>]) -> Result<Page, OpenError> {
        let [commands, numbers] = parts else { return Err(DAMAGED) };
        let mut numbers = Numbers(numbers);
        match numbers.take(u64::MAX)? {
            RULES_VERSION => {}
            0 => return Err(DAMAGED),
            version => return Err(OpenError::NewerRules(version)),
        }
        let (fingerprint, earlier_steps) = (numbers.take(u64::MAX)?, numbers.take(MAX_STEPS as u64)? as usize);
        let end_ms = Millis::try_from(numbers.take(u64::MAX)?).ok().filter(|&end_ms| end_ms <= MAX_MS);
        let end_ms = end_ms.ok_or(DURATION)?;
        let countdown = numbers.take(1)? == 1;
        let (text, symbols) = commands.split_at(numbers.take(commands.len() as u64)? as usize);
        let file = SetupFile::parse(&String::from_utf8_lossy(text)).map_err(OpenError::SetupOfReplay)?;
        let setup = Setup { countdown, ..file.setup };
        let (mut steps, mut at_ms) = (Vec::new(), 0);
        for &symbol in symbols {
            at_ms += numbers.take((end_ms - at_ms).into())? as Millis;
            if symbol == HANDLING_SYMBOL {
                steps.push(Step { at_ms, command: Command::Handling(numbers.handling()?) });
            } else {
                let action = *Action::ALL.get(usize::from(symbol % ACTIONS)).ok_or(DAMAGED)?;
                let player =
                    Some(symbol / ACTIONS / 3).filter(|&player| player < setup.roster.players()).ok_or(DAMAGED)?;
                let presses = [&[true][..], &[false], &[true, false]][usize::from(symbol / ACTIONS % 3)];
                steps.extend(
                    presses
                        .iter()
                        .map(|&pressed| Step { at_ms, command: Command::Input(Input { player, action, pressed }) }),
                );
            }
            INPUTS.check(earlier_steps + steps.len())?;
        }
        let replay = Replay { setup, script: Script { steps, end_ms }, fingerprint };
        if numbers.0.is_empty() { Ok(Page { earlier_steps, replay }) } else { Err(DAMAGED) }
    }
}

/// LEB128.
fn put(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    fn take(&mut self, most: u64) -> Result<u64, OpenError> {
        let length = self.0.iter().take(10).position(|&byte| byte < 0x80).ok_or(DAMAGED)? + 1;
        let (bytes, rest) = self.0.split_at(length);
        self.0 = rest;
        Some(bytes.iter().rfold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f)))
            .filter(|&number| number <= most)
            .ok_or(DAMAGED)
    }

    fn handling(&mut self) -> Result<Handling, OpenError> {
        let mut millis =
            |range: std::ops::RangeInclusive<u32>| self.take((*range.end()).into()).map(|value| value as Millis);
        Ok(Handling {
            das_ms: millis(limits::DAS_MS)?,
            arr_ms: millis(limits::ARR_MS)?,
            das_cut_ms: millis(limits::DAS_CUT_MS)?,
            drop_guard_ms: millis(limits::DROP_GUARD_MS)?,
            spawn_keys: SpawnKeys::ALL[self.take(SpawnKeys::ALL.len() as u64 - 1)? as usize],
            soft_drop: match self.take(INSTANT_SOFT_DROP)? {
                0 => SoftDrop::Auto,
                INSTANT_SOFT_DROP => SoftDrop::Instant,
                factor => SoftDrop::Factor(factor as u32),
            },
        })
    }
}
