//! Making one exercise, in steps so small that a frame can take several.

use super::judge::moves_of;
use super::{Blunder, Draft, Drill, Exercise, Hand, Task, dropped, openings, poses, spins, stacking};
use crate::base::named::Named;
use crate::bot::route;
use crate::bot::solver::{self, Brief, Hands, Manner, Pace, Placing, Solver};
use crate::formats::Replay;
use crate::rules::{Action, Match, Rng, Script, Spin, Stream};

/// In placements: for one step, and for one draft.
const SOLVER_STEP: u32 = 1000;
const SOLVER_MOST_WORK: u64 = 60_000;
/// With the drop. A longer way into a slot is a trick, and no drill.
const MOST_PRESSES_A_PIECE: usize = 9;

enum Subject {
    Drill(Drill, u64),
    Blunder(Blunder),
}

enum Stage {
    Drafting,
    Solving(Box<Draft>, Box<Solver>),
    /// Playing the plan in a real match.
    Proving(Box<Draft>, Box<Hands>),
}

pub enum Progress {
    Working,
    Made(Box<Exercise>),
    /// A stored mistake that makes no puzzle. A drill goes on until it has one.
    Impossible,
}

pub struct Maker {
    subject: Subject,
    hand: Hand,
    drafts: u32,
    stage: Stage,
}

impl Maker {
    /// The same seed and hand give the same exercise.
    pub fn of_drill(drill: Drill, seed: u64, hand: Hand) -> Maker {
        // A pit has its own buttons for every turn.
        let hand = if drill == Drill::Turns { Hand::KEYS } else { hand };
        Maker { subject: Subject::Drill(drill, seed), hand, drafts: 0, stage: Stage::Drafting }
    }

    pub fn of_blunder(blunder: Blunder, hand: Hand) -> Maker {
        Maker { subject: Subject::Blunder(blunder), hand, drafts: 0, stage: Stage::Drafting }
    }

    /// Makes one draft, or has the solver look at a thousand placements, or plays one piece.
    pub fn step(&mut self) -> Progress {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Drafting) {
            Stage::Drafting => match (self.next_draft(), &self.subject) {
                (Some(draft), _) => begin(Box::new(draft)),
                (None, Subject::Drill(..)) => Stage::Drafting,
                (None, Subject::Blunder(_)) => return Progress::Impossible,
            },
            Stage::Solving(mut draft, mut solver) => match solver.think(SOLVER_STEP) {
                None => Stage::Solving(draft, solver),
                Some(solver::Verdict::Solved(script)) => {
                    let (moves, _) = moves_of(&Replay::of_script(draft.setup.clone(), script));
                    draft.plan = moves.iter().map(|made| dropped(made.piece)).collect();
                    begin(draft)
                }
                Some(_) => Stage::Drafting,
            },
            Stage::Proving(draft, hands) if hands.is_over() => {
                let Draft { task, outline, setup, .. } = *draft;
                let exercise = Exercise { task, outline, answer: Replay::of_script(setup, hands.script) };
                let is_right = exercise.judge(&exercise.answer, Hand::KEYS) == Some(Ok(()));
                return if is_right { Progress::Made(Box::new(exercise)) } else { Progress::Working };
            }
            Stage::Proving(draft, mut hands) => match self.play_a_piece(&draft, &mut hands) {
                Some(()) => Stage::Proving(draft, hands),
                None => Stage::Drafting,
            },
        };
        Progress::Working
    }

    fn next_draft(&mut self) -> Option<Draft> {
        let count = self.drafts;
        self.drafts += 1;
        let (drill, seed) = match &self.subject {
            Subject::Drill(drill, seed) => (*drill, *seed),
            Subject::Blunder(blunder) => return blunder.draft(count as usize),
        };
        let rng = &Rng::new(seed.rotate_left(8) ^ drill.index() as u64, Stream::Puzzles, count);
        match drill {
            Drill::Finesse => poses::finesse(rng),
            Drill::Turns => poses::turns(seed, rng),
            Drill::Downstack => Some(stacking::downstack(seed, rng)),
            Drill::Combo => stacking::combo(seed, rng),
            Drill::PerfectClear => stacking::perfect_clear(seed, rng),
            Drill::SpinSingle => spins::t_spin(spins::SINGLES, Spin::Full, 1, seed, rng),
            Drill::SpinDouble => spins::t_spin(spins::DOUBLES, Spin::Full, 2, seed, rng),
            Drill::SpinTriple => spins::t_spin(spins::TRIPLES, Spin::Full, 3, seed, rng),
            Drill::SpinMini => spins::t_spin(spins::MINIS, Spin::Mini, 1, seed, rng),
            Drill::Twists => spins::twist(seed, rng),
            Drill::Tki => openings::TKI.draft(seed, self.hand, rng),
            Drill::Pco => openings::PCO.draft(seed, self.hand, rng),
            Drill::Mko => openings::MKO.draft(seed, self.hand, rng),
            Drill::DtCannon => openings::DT_CANNON.draft(seed, self.hand, rng),
            Drill::Hachispin => openings::HACHISPIN.draft(seed, self.hand, rng),
        }
    }

    /// `None` unless the device in hand could play it too, without stopping a piece in mid-air.
    fn play_a_piece(&self, draft: &Draft, hands: &mut Hands) -> Option<()> {
        let game = hands.play.game();
        let target = *draft.plan.get(game.stats().pieces as usize)?;
        let holds = game.piece()?.shape != target.piece.shape;
        let presses = route(&if holds { game.after_hold() } else { game.clone() }, &target, true, |action| {
            self.hand.can_press(action) && action != Action::Down
        });
        // Three turns one way stand for one the other way.
        let most = MOST_PRESSES_A_PIECE + if self.hand.turns_both_ways { 0 } else { 2 };
        presses.filter(|presses| presses.len() <= most)?;
        let slides = matches!(draft.task, Task::Finesse(_));
        let manner = Manner { pace: Pace::of(game.rules(), None), least_press_ms: 0, half_turns: false, slides };
        hands.place(Placing { target, holds }, manner, None).then_some(())
    }
}

fn begin(draft: Box<Draft>) -> Stage {
    if draft.plan.is_empty() {
        let brief = Brief { half_turns: false, most_work: SOLVER_MOST_WORK, ..Brief::default() };
        let solver = Solver::new(&draft.setup, &Script::default(), brief);
        return Stage::Solving(draft, Box::new(solver));
    }
    let hands = Hands::after(Match::new(&draft.setup), &Script::default());
    Stage::Proving(draft, Box::new(hands))
}
