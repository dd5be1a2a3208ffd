//! Which world a game is in, and how far through it. It follows from the match alone, so a replay
//! or a continued game is where the game was.

use std::sync::LazyLock;

use crate::base::document::Item;
use crate::base::named::Named;
use crate::rules::{Levelling, Match, Mode};
use crate::settings::OPPONENT_NAMES;
use crate::worlds::WorldId;

const STEPS_A_WORLD: u32 = 4;
/// A world that is pinned takes longer to reach its end.
const STEPS_WHEN_PINNED: u32 = 10;
/// Where the level stays as it is, lines stand in for it.
const LINES_A_STEP: u32 = 10;
const MASTER_LEVELS_A_STEP: u32 = 50;

/// Each mode's, bot's or small game's name, with the world that its file says it starts in.
static STARTS: LazyLock<Vec<(String, WorldId)>> = LazyLock::new(|| {
    let mut starts = Vec::new();
    for world in WorldId::all() {
        let names =
            world.read(|file| file.optional("starts", |list| list.list(|name| Item::string(name).map(String::from))));
        starts.extend(names.into_iter().flatten().map(|name| (name, world)));
    }
    starts
});

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Travel {
    pub first: WorldId,
    pub steps: u32,
}

impl Travel {
    /// `name` is a mode's or a small game's.
    pub fn start_of(name: &str) -> Travel {
        let first = STARTS.iter().find(|(starter, _)| starter == name).map(|&(_, world)| world);
        Travel { first: first.unwrap_or_default(), steps: 0 }
    }

    /// `share` runs from 0 to 1, from the world's first step to its last.
    pub fn within(world: WorldId, share: f32) -> Travel {
        Travel { first: world, steps: (share * (STEPS_A_WORLD - 1) as f32).round() as u32 }
    }

    pub fn of_match(mode: Mode, play: &Match) -> Travel {
        let stats = play.stats();
        let steps = match play.rules().levelling {
            Levelling::Fixed => stats.level.saturating_sub(1) + stats.lines / LINES_A_STEP,
            Levelling::EveryLines(_) | Levelling::SharedLines(_) => stats.level.saturating_sub(1),
            Levelling::Cubes => stats.level,
            Levelling::PiecesAndLines => stats.level / MASTER_LEVELS_A_STEP,
        };
        // With the level that comes with it, each unfolding leads to the next world.
        let unfoldings = if play.rules().is_unfold() { play.rules().size.depth - 1 } else { 0 };
        let steps = steps + u32::from(unfoldings) * (STEPS_A_WORLD - 1);
        // Each bot of Versus is at home in a world of its own.
        let bot = play.roster().opponent;
        let name = if mode == Mode::Versus && bot > 0 { OPPONENT_NAMES[usize::from(bot)] } else { mode.name() };
        Travel { steps, ..Travel::start_of(name) }
    }

    /// The world, and the progress through it from 0 to 1.
    pub fn place(self, pinned: Option<WorldId>) -> (WorldId, f32) {
        match pinned {
            Some(world) => (world, (self.steps as f32 / (STEPS_WHEN_PINNED - 1) as f32).min(1.0)),
            None => {
                let world = WorldId::at(self.first.index() + (self.steps / STEPS_A_WORLD) as usize);
                (world, (self.steps % STEPS_A_WORLD) as f32 / (STEPS_A_WORLD - 1) as f32)
            }
        }
    }
}
