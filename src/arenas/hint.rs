//! The controls that an arena names on screen until the player has used them.

use crate::input::Control::{self, *};
use crate::rules::Ruleset;

pub const ARROWS: &[Control] = &[Left, Up, Down, Right];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Always,
    ForTouch,
    ForKeys,
    /// For keys, where there is room beside the field.
    AsExtra,
    ForTouchOrAsExtra,
}

#[derive(Clone, Copy)]
pub struct Hint {
    /// Of its strings.
    pub name: &'static str,
    pub controls: &'static [Control],
    /// Using any one of these takes it away.
    pub learnt_by: &'static [Control],
    pub(super) shown: Shown,
}

impl Hint {
    /// It is learnt by the directions that a flat field lacks.
    pub(super) const STEER: Hint = Hint { learnt_by: &[Up, Down], ..Hint::new("steer", ARROWS, Shown::Always) };
    pub(super) const SONIC: Hint = Hint::new("sonic", &[Sonic], Shown::ForKeys);
    pub(super) const UNDO: Hint = Hint::new("undo", &[Undo], Shown::ForKeys);
    pub(super) const COACH: Hint = Hint::new("coach", &[Coach], Shown::AsExtra);

    pub(super) const fn new(name: &'static str, controls: &'static [Control], shown: Shown) -> Hint {
        Hint { name, controls, learnt_by: controls, shown }
    }

    pub fn applies(&self, rules: &Ruleset, by_touch: bool, has_room: bool) -> bool {
        let is_wanted = match self.shown {
            Shown::Always => true,
            Shown::ForTouch => by_touch,
            Shown::ForKeys => !by_touch,
            Shown::AsExtra => !by_touch && has_room,
            Shown::ForTouchOrAsExtra => by_touch || has_room,
        };
        is_wanted && self.controls.iter().all(|&control| is_of_use(control, rules))
    }
}

pub fn is_of_use(control: Control, rules: &Ruleset) -> bool {
    match control {
        Hold => rules.hold,
        Flip => rules.rotation.has_half_turns(),
        Sonic => rules.soft_drop_locks,
        Undo => rules.undo,
        _ => true,
    }
}
