//! Whether the editor's puzzle can be solved.

use super::draft::Draft;
use crate::base::document::Cause;
use crate::bot::solver::Brief;
use crate::formats::Replay;
use crate::i18n::Text;
use crate::rules::{Game, Goal, Script};
use crate::screens::parts::solution::Solution;
use crate::ui::TextColour;

/// In placements: about half a minute's frames.
const MOST_WORK: u64 = 8_000_000;

pub enum Verdict {
    /// With the key of what the position lacks.
    NotAPuzzle(&'static str),
    Sought(Solution),
}

impl Verdict {
    pub fn of(draft: &Draft) -> Verdict {
        let setup = match draft.file() {
            Ok(file) => file.setup,
            Err(error) if error.cause != Cause::GoalHasNoMarks => return Verdict::NotAPuzzle("editor.unplayable"),
            Err(_) if draft.setup().rules.goal == Goal::Shape => return Verdict::NotAPuzzle("editor.needs_lights"),
            Err(_) => return Verdict::NotAPuzzle("editor.needs_gems"),
        };
        if !Game::first_piece_fits(&setup) {
            Verdict::NotAPuzzle("editor.no_room")
        } else if setup.rules.goal == Goal::Endless {
            Verdict::NotAPuzzle("editor.no_goal")
        } else if setup.rules.piece_limit.is_none() {
            Verdict::NotAPuzzle(if setup.cubes.is_empty() && setup.marks.is_empty() {
                "editor.begin"
            } else {
                "editor.needs_pieces"
            })
        } else {
            Verdict::Sought(Solution::sought(
                &setup,
                &Script::default(),
                Brief { most_work: MOST_WORK, ..Brief::default() },
            ))
        }
    }

    /// A frame's worth.
    pub fn advance(&mut self) {
        if let Verdict::Sought(solution) = self {
            solution.seek();
        }
    }

    pub fn solution(&self) -> Option<&Replay> {
        if let Verdict::Sought(solution) = self { solution.replay() } else { None }
    }

    pub fn words(&self, text: &'static Text) -> (&'static str, TextColour) {
        let (key, colour) = match self {
            Verdict::NotAPuzzle(key) => (*key, TextColour::Bright),
            Verdict::Sought(Solution::Found(_)) => ("editor.solvable", TextColour::Accent),
            Verdict::Sought(Solution::Impossible) => ("editor.unsolvable", TextColour::Warning),
            Verdict::Sought(Solution::GaveUp) => ("editor.unknown", TextColour::Bright),
            Verdict::Sought(_) => ("journey.seeking", TextColour::Dim),
        };
        (text.get(key), colour)
    }
}
