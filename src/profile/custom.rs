//! The player's choices for the Custom mode.

use crate::named::{Named, named_enum};
use crate::rules::{Dealing, Goal, Gravity, Mode, PieceSet, Rotation, Ruleset, Size, Speed};

pub const SIZE_PRESETS: [Size; 4] = [Size::flat(10, 20), Size::flat(12, 24), Size::flat(15, 20), Size::flat(20, 30)];

named_enum! {
    pub enum CustomGravity { Rising = "rising", Steady = "steady", None = "none", Instant = "instant" }
}

named_enum! {
    pub enum CustomGoal { Endless = "endless", Lines = "lines", Time = "time" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Custom {
    pub size: Size,
    pub rotation: Rotation,
    pub dealing: Dealing,
    pub extra_pieces: bool,
    pub random_facing: bool,
    pub previews: u8,
    pub hold: bool,
    pub gravity: CustomGravity,
    pub level: u32,
    pub goal: CustomGoal,
    pub lines: u32,
    pub seconds: u32,
}

impl Default for Custom {
    fn default() -> Custom {
        let Ruleset { size, rotation, dealing, random_facing, previews, hold, level, .. } = Mode::Custom.ruleset();
        Custom {
            size,
            rotation,
            dealing,
            extra_pieces: false,
            random_facing,
            previews,
            hold,
            gravity: CustomGravity::Rising,
            level,
            goal: CustomGoal::Endless,
            lines: 40,
            seconds: 120,
        }
    }
}

impl Custom {
    pub fn ruleset(&self) -> Ruleset {
        let Custom { size, rotation, dealing, random_facing, previews, hold, level, .. } = *self;
        let pieces = if self.extra_pieces { PieceSet::Extra } else { PieceSet::Standard };
        let gravity = match self.gravity {
            CustomGravity::Rising => Gravity::Modern,
            CustomGravity::Steady => Gravity::Fixed(Gravity::Modern.speed(level)),
            CustomGravity::None => Gravity::Fixed(Speed::STILL),
            CustomGravity::Instant => Gravity::Fixed(Speed::Instant),
        };
        let goal = match self.goal {
            CustomGoal::Endless => Goal::Endless,
            CustomGoal::Lines => Goal::Lines(self.lines),
            CustomGoal::Time => Goal::Time(self.seconds * 1000),
        };
        Ruleset {
            size,
            rotation,
            dealing,
            random_facing,
            previews,
            hold,
            level,
            pieces,
            gravity,
            goal,
            ..Mode::Custom.ruleset()
        }
    }

    /// Differs whenever the rules do. It is stored, as the name of their board of records.
    pub fn signature(&self) -> String {
        let Custom { size: Size { width, height, .. }, previews, level, .. } = *self;
        let goal = match self.goal {
            CustomGoal::Endless => "endless".into(),
            CustomGoal::Lines => format!("{}-lines", self.lines),
            CustomGoal::Time => format!("{}-seconds", self.seconds),
        };
        let (rotation, dealing, gravity) = (self.rotation.name(), self.dealing.name(), self.gravity.name());
        let flags = [(self.hold, " hold"), (self.extra_pieces, " extra"), (self.random_facing, " random")];
        let flags: String = flags.iter().filter(|(on, _)| *on).map(|(_, word)| *word).collect();
        format!("{width}x{height} {rotation} {dealing} next-{previews} {gravity} level-{level} {goal}{flags}")
    }
}
