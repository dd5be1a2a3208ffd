//! The player's choices for the Custom mode.

use crate::base::named::{Named, named_enum};
use crate::rules::{Dealing, Goal, Gravity, Mode, PieceSet, Rotation, Ruleset, Size, Speed, Spins, limits};

pub const SIZE_PRESETS: [Size; 4] = [Size::flat(10, 20), Size::flat(12, 24), Size::flat(15, 20), Size::flat(20, 30)];

named_enum! {
    pub enum CustomGravity {
        Rising = "rising",
        Steady = "steady",
        None = "none",
        Instant = "instant",
    }
}

named_enum! {
    pub enum CustomGoal {
        Endless = "endless",
        Lines = "lines",
        Time = "time",
    }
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
    pub spins: Spins,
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
            spins: Spins::T,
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
            spins: self.spins,
            ..Mode::Custom.ruleset()
        }
    }

    /// Differs whenever the rules do. It is stored, as the name of their leaderboard.
    pub fn signature(&self) -> String {
        let Custom { size: Size { width, height, .. }, previews, level, .. } = *self;
        let goal = match self.goal {
            CustomGoal::Endless => "endless".into(),
            CustomGoal::Lines => format!("{}-lines", self.lines),
            CustomGoal::Time => format!("{}-seconds", self.seconds),
        };
        let rotation = self.rotation.name();
        let dealing = self.dealing.name();
        let gravity = self.gravity.name();
        let mut signature =
            format!("{width}x{height} {rotation} {dealing} next-{previews} {gravity} level-{level} {goal}");
        let flags = [
            (self.hold, " hold"),
            (self.extra_pieces, " extra"),
            (self.random_facing, " random"),
            (self.spins == Spins::All, " all-spins"),
        ];
        for (is_on, flag) in flags {
            if is_on {
                signature += flag;
            }
        }
        signature
    }

    pub fn of_signature(signature: &str) -> Option<Custom> {
        let (size, mut rest) = signature.split_once(' ')?;
        let (width, height) = size.split_once('x')?;
        let rotation = take_name(&mut rest)?;
        let dealing = take_name(&mut rest)?;
        let words: Vec<&str> = rest.split(' ').collect();
        let [previews, gravity, level, goal, flags @ ..] = &words[..] else { return None };
        let mut custom = Custom {
            size: Size::flat(width.parse().ok()?, height.parse().ok()?),
            rotation,
            dealing,
            previews: previews.strip_prefix("next-")?.parse().ok()?,
            gravity: CustomGravity::from_name(gravity)?,
            level: level.strip_prefix("level-")?.parse().ok().filter(|level| limits::LEVEL.contains(level))?,
            hold: flags.contains(&"hold"),
            extra_pieces: flags.contains(&"extra"),
            random_facing: flags.contains(&"random"),
            spins: if flags.contains(&"all-spins") { Spins::All } else { Spins::T },
            ..Custom::default()
        };
        if let Some(lines) = goal.strip_suffix("-lines") {
            custom.goal = CustomGoal::Lines;
            custom.lines = lines.parse().ok()?;
        } else if let Some(seconds) = goal.strip_suffix("-seconds") {
            custom.goal = CustomGoal::Time;
            custom.seconds = seconds.parse::<u16>().ok()?.into();
        }
        Some(custom)
    }
}

/// Takes a name and a space off the front of `text`. A name can have a space in it, so all are tried.
fn take_name<T: Named>(text: &mut &str) -> Option<T> {
    let fits = |value: &&T| text.strip_prefix(value.name()).is_some_and(|rest| rest.starts_with(' '));
    let value = *T::ALL.iter().filter(fits).max_by_key(|value| value.name().len())?;
    *text = &text[value.name().len() + 1..];
    Some(value)
}
