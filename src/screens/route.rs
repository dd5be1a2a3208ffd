//! The names of the screens, with what each needs to be told.

use super::minigames::LevelSet;
use super::modes::Group;
use super::online::Typed;
use super::play::Rounds;
use crate::base::named::{Named, named_enum};
use crate::drills::Drill;
use crate::formats::setup_file::SetupFile;
use crate::formats::{Payload, Replay, Server};
use crate::input::KeyDevice;
use crate::journey::StageId;
use crate::online::protocol::Wish;
use crate::rules::{Mode, Setup, Stats};
use crate::save::MistakeKey;
use crate::settings::table;

pub enum Navigation {
    /// Over this screen, which Back returns to.
    Open(Route),
    Replace(Route),
    Back,
    Quit,
}

named_enum! {
    /// Each name is what its ghost is saved under.
    pub enum GhostOwner {
        Friend = "ghost friend",
        Player = "ghost own",
    }
}

/// What a game starts from, and Restart goes back to.
#[derive(Clone)]
pub enum GameSource {
    Mode(Mode),
    /// Daily, with the pieces of this day, counted from 1970.
    PastDaily(u64),
    /// Versus under the usual rules, against the bot of this level.
    Ladder(u8),
    /// Zen, with the finder on and no record.
    Practice,
    /// The same pieces, beside this game.
    Ghost(Box<Replay>, GhostOwner),
    File(Box<SetupFile>),
    /// Carries on from its end.
    Replay(Box<Replay>),
}

/// Where a stage comes from, which decides what a win of it is saved as.
#[derive(Clone)]
pub enum StageSource {
    Journey(StageId),
    /// With its day, counted from 1970.
    Daily(u32),
    File(Box<SetupFile>),
}

impl StageSource {
    /// What its failures are saved under.
    pub fn struggle_name(&self) -> Option<String> {
        match self {
            StageSource::Journey(stage) => Some(stage.name().into()),
            StageSource::Daily(day) => Some(format!("daily {day}")),
            StageSource::File(_) => None,
        }
    }
}

pub enum Route {
    Title,
    Journey,
    Stage(StageSource),
    Modes(Group),
    Daily,
    Ladder,
    Online,
    Keypad(Typed),
    Room(Server, Wish),
    /// The personal bests that can be raced.
    Ghosts,
    /// The ways to race a game, or to have it raced.
    GhostMenu(Box<Replay>),
    /// Against a record, by its saved game's id and its result.
    RaceRecord(u64, Stats),
    /// On a position, or with none where it was left.
    Editor(Option<Box<Setup>>),
    ModeOptions(Mode),
    /// The pit's or Triad's.
    Lesson(Mode),
    Play(GameSource),
    /// As `Play`, but never paused at first, and the keys that are down count.
    Restart(GameSource),
    NextRound(GameSource, Box<Setup>, Box<Rounds>),
    /// A saved game, by its id.
    Continue(u64),
    /// A saved game's replay. A record's ends on that record's result.
    WatchSaved {
        id: u64,
        result: Option<Stats>,
    },
    Watch(Box<Replay>),
    /// A stage's, over that stage.
    WatchSolution(Box<Replay>),
    Share {
        replay: Option<Box<Replay>>,
        position: Box<Setup>,
    },
    Drills,
    Drill(Drill),
    /// These, or with none those that are due.
    Mistakes(Vec<MistakeKey>),
    Profile,
    Records,
    Replays,
    Settings,
    SettingsSection(&'static str),
    Rebind(KeyDevice),
    PadSetup {
        pad: usize,
        name: &'static str,
    },
    Backup,
    Credits,
    Minigames,
    /// A small game's levels, and the one that has the focus.
    LevelPicker(LevelSet, usize),
    Minigame(LevelSet, usize),
    FileChooser {
        folder: String,
        paths: Vec<String>,
    },
    /// Whichever screen suits a file or a link.
    Opened(Payload),
}

impl Route {
    /// By way of its options or its calendar, if it has any.
    pub fn to_mode(mode: Mode) -> Route {
        let has_options = table::in_section(mode.name()).next().is_some();
        match mode {
            Mode::Daily => Route::Daily,
            _ if has_options => Route::ModeOptions(mode),
            _ => Route::Play(GameSource::Mode(mode)),
        }
    }
}
