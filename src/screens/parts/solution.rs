//! A solution that the solver finds a slice at a time, while the screen goes on.

use crate::bot::solver::{Brief, Solver, Verdict};
use crate::formats::Replay;
use crate::formats::setup_file::Stage;
use crate::rules::{Ending, Script, Setup};

/// In placements.
const WORK_A_FRAME: u32 = 4000;

#[derive(Default)]
pub enum Solution {
    /// Nobody has needed it yet.
    #[default]
    Unsought,
    Seeking(Box<(Solver, Setup)>),
    Found(Box<Replay>),
    Impossible,
    GaveUp,
}

impl Solution {
    /// One that does not win counts for nothing.
    pub fn of_stage(setup: &Setup, stage: &Stage) -> Solution {
        match stage.solution.clone().map(|script| Replay::of_script(setup.clone(), script)) {
            Some(replay) if replay.outcome().ending() == Some(Ending::Goal) => Solution::Found(Box::new(replay)),
            _ => Solution::Unsought,
        }
    }

    /// It goes on from where `opening` ends.
    pub fn sought(setup: &Setup, opening: &Script, brief: Brief) -> Solution {
        Solution::Seeking(Box::new((Solver::new(setup, opening, brief), setup.clone())))
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Solution::Found(replay) = self { Some(replay) } else { None }
    }

    /// A frame's worth. Returns true as it is found.
    pub fn seek(&mut self) -> bool {
        let Solution::Seeking(seeking) = self else { return false };
        *self = match seeking.0.think(WORK_A_FRAME) {
            Some(Verdict::Solved(script)) => Solution::Found(Box::new(Replay::of_script(seeking.1.clone(), script))),
            Some(Verdict::Impossible) => Solution::Impossible,
            Some(Verdict::GaveUp) => Solution::GaveUp,
            None => return false,
        };
        self.replay().is_some()
    }
}
