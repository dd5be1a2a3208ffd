//! What practice leaves behind: how each drill has gone, the positions that were missed, and the
//! mistakes from games. Each list keeps its latest entries, by a key that never changes, and what is
//! known of an entry only grows. So copies merge in any order, and an old one brings nothing back.

use crate::base::document::{Item, ParseError, Table};
use crate::base::named::Named;
use crate::base::toml_text::TomlText;
use crate::drills::{Blunder, Drill};

pub const MOST_SITTINGS: usize = 30;
const MOST_MISSES: usize = 30;
/// With those that are solved.
const MOST_MISTAKES: usize = 100;
/// No game adds to so many unsolved ones, so that none is pushed out before its turn.
const MOST_WAITING: usize = 30;
/// Twice what the largest field takes.
const LONGEST_POSITION: usize = 2500;

/// First tries at a drill's positions, in one sitting. Each is a later state of the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sitting {
    pub tries: u32,
    pub right: u32,
    /// Of those that were right, together.
    pub time_ms: u32,
}

impl Sitting {
    pub fn percent_right(self) -> u32 {
        (u64::from(self.right.min(self.tries)) * 100 / u64::from(self.tries.max(1))) as u32
    }

    pub fn mean_ms(self) -> Option<u32> {
        self.time_ms.checked_div(self.right)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrillRecord {
    /// The oldest first, each with when it began, in milliseconds since 1970.
    pub sittings: Vec<(u64, Sitting)>,
    /// Seeds, which rise with time, each with whether it has been got right since.
    misses: Vec<(u64, bool)>,
}

impl DrillRecord {
    pub fn missed_seeds(&self) -> impl Iterator<Item = u64> {
        self.misses.iter().filter(|(_, is_mended)| !is_mended).map(|&(seed, _)| seed)
    }
}

/// When its game ended, in seconds since 1970, and the mistake.
pub type MistakeKey = (u64, Blunder);

/// Of two, the greater is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MistakeState {
    pub is_solved: bool,
    /// Counted from 1970, or 0 if it has never been tried.
    pub tried_on_day: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Training {
    /// As `Drill::ALL`.
    drills: [DrillRecord; Drill::ALL.len()],
    /// The oldest first.
    mistakes: Vec<(MistakeKey, MistakeState)>,
}

/// `list` stays in order, with its `most` highest keys and the greater value for each.
fn note<K: Ord, V: Ord>(list: &mut Vec<(K, V)>, key: K, value: V, most: usize) {
    let at = list.partition_point(|(own, _)| *own < key);
    match list.get_mut(at) {
        Some((own, known)) if *own == key && *known >= value => {}
        Some((own, known)) if *own == key => *known = value,
        _ => list.insert(at, (key, value)),
    }
    if list.len() > most {
        list.remove(0);
    }
}

impl Training {
    pub fn of(&self, drill: Drill) -> &DrillRecord {
        &self.drills[drill.index()]
    }

    pub fn note_sitting(&mut self, drill: Drill, began_ms: u64, sitting: Sitting) {
        note(&mut self.drills[drill.index()].sittings, began_ms, sitting, MOST_SITTINGS);
    }

    pub fn note_miss(&mut self, drill: Drill, seed: u64, is_mended: bool) {
        note(&mut self.drills[drill.index()].misses, seed, is_mended, MOST_MISSES);
    }

    pub fn note_mistake(&mut self, key: MistakeKey, state: MistakeState) {
        note(&mut self.mistakes, key, state, MOST_MISTAKES);
    }

    pub fn state_of(&self, key: &MistakeKey) -> MistakeState {
        self.mistakes.iter().find(|(own, _)| own == key).map(|&(_, state)| state).unwrap_or_default()
    }

    pub fn unsolved_mistakes(&self) -> usize {
        self.mistakes.iter().filter(|(_, state)| !state.is_solved).count()
    }

    pub fn has_room_for_a_mistake(&self) -> bool {
        self.unsolved_mistakes() < MOST_WAITING
    }

    /// Those that are unsolved, and have not been tried today. The oldest first.
    pub fn mistakes_due(&self, today: u32) -> impl Iterator<Item = &MistakeKey> {
        // A day in the future is from a clock that was wrong.
        let due = self.mistakes.iter().filter(move |(_, state)| !state.is_solved && state.tried_on_day != today);
        due.map(|(key, _)| key)
    }

    pub(super) fn merge(&mut self, other: &Training) {
        for (&drill, record) in Drill::ALL.iter().zip(&other.drills) {
            for &(began_ms, sitting) in &record.sittings {
                self.note_sitting(drill, began_ms, sitting);
            }
            for &(seed, is_mended) in &record.misses {
                self.note_miss(drill, seed, is_mended);
            }
        }
        for (key, state) in &other.mistakes {
            self.note_mistake(key.clone(), *state);
        }
    }

    /// From the records' file.
    pub(super) fn read(top: Table) -> Result<Training, ParseError> {
        let mut training = Training::default();
        let tables = |key: &str| top.optional(key, |item| item.list(Item::table)).map(Option::unwrap_or_default);
        let numbers = |item: Item| item.list(|number| number.integer(0..=u64::MAX));
        let small = |number: u64| number.try_into().unwrap_or(u32::MAX);
        for table in tables("drill")? {
            let drill = table.require("name")?.named()?;
            for row in table.require("sittings")?.list(numbers)? {
                if let [began_ms, tries, right, time_ms] = row[..] {
                    let sitting = Sitting { tries: small(tries), right: small(right), time_ms: small(time_ms) };
                    training.note_sitting(drill, began_ms, sitting);
                }
            }
            for (key, is_mended) in [("missed", false), ("mended", true)] {
                for seed in numbers(table.require(key)?)? {
                    training.note_miss(drill, seed, is_mended);
                }
            }
        }
        for table in tables("mistake")? {
            let position = table.require("position")?.string()?;
            let state = MistakeState {
                is_solved: table.require("solved")?.boolean()?,
                tried_on_day: table.require("tried_on_day")?.integer(0..=u32::MAX)?,
            };
            let date = table.require("date")?.integer(0..=u64::MAX)?;
            if position.len() <= LONGEST_POSITION {
                training.note_mistake((date, Blunder { position: position.into() }), state);
            }
        }
        Ok(training)
    }

    pub(super) fn write(&self, out: &mut TomlText) {
        for (drill, record) in Drill::ALL.iter().zip(&self.drills) {
            if *record == DrillRecord::default() {
                continue;
            }
            out.array_table("drill");
            out.set("name", drill.name());
            let row = |&(began_ms, Sitting { tries, right, time_ms }): &(u64, Sitting)| {
                vec![began_ms, tries.into(), right.into(), time_ms.into()]
            };
            out.set_lines("sittings", record.sittings.iter().map(row));
            for (key, is_mended) in [("missed", false), ("mended", true)] {
                let seeds = record.misses.iter().filter(|miss| miss.1 == is_mended).map(|miss| miss.0);
                out.set(key, seeds.collect::<Vec<u64>>());
            }
        }
        for ((date, blunder), state) in &self.mistakes {
            out.array_table("mistake");
            out.set("date", date);
            out.set("solved", state.is_solved);
            out.set("tried_on_day", state.tried_on_day);
            out.set("position", &blunder.position);
        }
    }
}
