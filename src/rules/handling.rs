//! The player's own timings, and the held keys that they act on.

use serde::{Deserialize, Serialize};

use super::{Action, Cell, Millis, limits};
use crate::base::named::{Named, named_enum};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SoftDrop {
    /// The mode's own factor.
    Auto,
    Factor(u32),
    Instant,
}

named_enum! {
    /// Which held turn and hold keys act on a piece as it spawns.
    #[derive(Serialize, Deserialize)]
    pub enum SpawnKeys {
        Off = "off",
        /// Those pressed while there was no piece. A key still down from the last piece does not.
        Early = "early",
        Always = "always",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    pub das_ms: Millis,
    /// 0 slides to the wall.
    pub arr_ms: Millis,
    pub soft_drop: SoftDrop,
    /// Auto-repeat rests this long after a spawn or a turn.
    pub das_cut_ms: Millis,
    /// A drop pressed this soon after a piece locked by itself is ignored.
    pub drop_guard_ms: Millis,
    pub spawn_keys: SpawnKeys,
}

impl Handling {
    pub fn is_valid(&self) -> bool {
        limits::DAS_MS.contains(&self.das_ms)
            && limits::ARR_MS.contains(&self.arr_ms)
            && limits::DAS_CUT_MS.contains(&self.das_cut_ms)
            && limits::DROP_GUARD_MS.contains(&self.drop_guard_ms)
            && !matches!(self.soft_drop, SoftDrop::Factor(factor) if !limits::SOFT_DROP_FACTOR.contains(&factor))
    }
}

impl Default for Handling {
    fn default() -> Handling {
        Handling {
            das_ms: 167,
            arr_ms: 33,
            soft_drop: SoftDrop::Auto,
            das_cut_ms: 0,
            drop_guard_ms: 100,
            spawn_keys: SpawnKeys::Early,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Held {
    for_ms: Millis,
    /// Counts presses, so that two in one millisecond still have an order.
    serial: u32,
    /// Pressed with no piece in play, and not yet used.
    early: bool,
}

/// Each key charges by itself, so a tap the other way costs the held one nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    held: [Option<Held>; Action::ALL.len()],
    presses: u32,
    repeat_rest_ms: Millis,
}

impl Keys {
    /// Returns false if the key was down already.
    pub fn press(&mut self, action: Action, early: bool) -> bool {
        if self.is_held(action) {
            return false;
        }
        self.presses += 1;
        self.held[action.index()] = Some(Held { for_ms: 0, serial: self.presses, early });
        true
    }

    pub fn release(&mut self, action: Action) {
        self.held[action.index()] = None;
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.held[action.index()].is_some()
    }

    pub fn advance(&mut self, elapsed_ms: Millis) {
        for held in self.held.iter_mut().flatten() {
            held.for_ms += elapsed_ms;
        }
        self.repeat_rest_ms = self.repeat_rest_ms.saturating_sub(elapsed_ms);
    }

    pub fn release_all(&mut self) {
        self.held = Default::default();
    }

    pub fn rest_repeat(&mut self, for_ms: Millis) {
        self.repeat_rest_ms = self.repeat_rest_ms.max(for_ms);
    }

    /// For each axis, the step that auto-repeat wants to take and how soon. The later of two opposite keys wins.
    pub fn repeats(&self, handling: &Handling) -> [Option<(Cell, Millis)>; 2] {
        Action::SHIFTS.map(|pair| {
            let (action, held) = self.latest(&pair, |_| true)?;
            Some((action.step()?, handling.das_ms.max(1).saturating_sub(held.for_ms).max(self.repeat_rest_ms)))
        })
    }

    /// The latest of `actions` that acts on a spawning piece.
    pub fn take_for_spawn(&mut self, actions: &[Action], which: SpawnKeys) -> Option<Action> {
        let acts = |held: &Held| which == SpawnKeys::Always || (which == SpawnKeys::Early && held.early);
        let found = self.latest(actions, acts);
        for action in actions {
            if let Some(held) = &mut self.held[action.index()] {
                held.early = false;
            }
        }
        found.map(|(action, _)| action)
    }

    fn latest(&self, actions: &[Action], counts: impl Fn(&Held) -> bool) -> Option<(Action, Held)> {
        let held = actions.iter().filter_map(|&action| Some((action, self.held[action.index()].filter(&counts)?)));
        held.max_by_key(|(_, held)| held.serial)
    }
}
