//! Whether an attempt is right, and if not what was wrong with it. It goes by the replay alone.

use super::poses::lies_alike;
use super::sketch::{gaps_in, lock};
use super::{Exercise, Hand, Task, dropped};
use crate::base::named::named_enum;
use crate::bot::route;
use crate::formats::Replay;
use crate::rules::{Action, Command, Event, Field, Match, Piece, Script, Setup, Spin};

named_enum! {
    /// Each has the string `miss.NAME`.
    pub enum Fault {
        Misplaced = "misplaced",
        /// With those that were made, and the fewest.
        Presses = "presses",
        WrongPose = "pose",
        Turns = "turns",
        NoSpin = "no_spin",
        OnlyAMini = "only_mini",
        NotAMini = "not_mini",
        /// With those that it cleared, and those that it should have.
        Rows = "rows",
        /// With the rows that have to be kept to.
        TooHigh = "too_high",
        /// With how many.
        CubesLeft = "cubes_left",
        RowsLeft = "rows_left",
        ComboBroken = "combo",
        Outside = "outside",
        AsBefore = "as_before",
        /// With how many.
        Gaps = "gaps",
        Unfilled = "unfilled",
        Rough = "rough",
        GaveUp = "gave_up",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    pub fault: Fault,
    pub counts: [u32; 2],
}

pub type Verdict = Result<(), Miss>;

impl Fault {
    pub fn with(self, counts: [u32; 2]) -> Miss {
        Miss { fault: self, counts }
    }

    /// A miss, unless `is_right`.
    fn unless(self, is_right: bool, counts: [u32; 2]) -> Verdict {
        if is_right { Ok(()) } else { Err(self.with(counts)) }
    }
}

/// What one piece did.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub piece: Piece,
    rows: u32,
    spin: Spin,
    is_turned_in: bool,
}

/// With the match as they leave it.
pub(super) fn moves_of(replay: &Replay) -> (Vec<Move>, Match) {
    let mut moves: Vec<Move> = Vec::new();
    let mut turned_to: Option<Piece> = None;
    let play = replay.play(|_, _, (_, event)| match (event, moves.last_mut()) {
        (Event::Turned { to, .. }, _) => turned_to = Some(to),
        (Event::Locked(piece), _) => {
            moves.push(Move { piece, rows: 0, spin: Spin::None, is_turned_in: turned_to.take() == Some(piece) });
        }
        (Event::Scored(award), Some(last)) => (last.rows, last.spin) = (award.rows, award.spin),
        _ => {}
    });
    (moves, play)
}

fn presses_in(script: &Script) -> Vec<Action> {
    let pressed = |command: Command| match command {
        Command::Input(input) if input.pressed => Some(input.action),
        _ => None,
    };
    script.steps.iter().filter_map(|step| pressed(step.command)).collect()
}

/// Shifts and turns. A dragging finger sends a shift for each column.
fn count_presses(mut actions: Vec<Action>, hand: Hand) -> u32 {
    actions.retain(|action| action.step().is_some() || action.turn().is_some());
    actions.dedup_by(|later, earlier| hand.drags && later == earlier && later.step().is_some());
    actions.len() as u32
}

fn fewest_presses(setup: &Setup, piece: Piece, hand: Hand) -> u32 {
    let presses = route(Match::new(setup).game(), &dropped(piece), !hand.drags, |action| hand.can_press(action));
    count_presses(presses.unwrap_or_default().iter().map(|press| press.action()).collect(), hand)
}

fn judge_spin(last: Move, spin: Spin, rows: u32) -> Verdict {
    Fault::NoSpin.unless(last.spin != Spin::None, [0; 2])?;
    (if spin == Spin::Mini { Fault::NotAMini } else { Fault::OnlyAMini }).unless(last.spin == spin, [0; 2])?;
    Fault::Rows.unless(last.rows >= rows, [last.rows, rows])
}

impl Exercise {
    pub fn setup(&self) -> &Setup {
        &self.answer.setup
    }

    /// `None` while the attempt may still come right. It is to be asked after every lock.
    pub fn judge(&self, attempt: &Replay, hand: Hand) -> Option<Verdict> {
        let (moves, play) = moves_of(attempt);
        let (last, game, is_over) = (*moves.last()?, play.game(), play.ending().is_some());
        let verdict = match self.task {
            Task::Finesse(piece) => {
                let made = count_presses(presses_in(&attempt.script), hand);
                let fewest = fewest_presses(self.setup(), piece, hand);
                let is_there = Fault::Misplaced.unless(last.piece.coincides(&piece), [0; 2]);
                is_there.and(Fault::Presses.unless(made <= fewest, [made, fewest]))
            }
            Task::Pose(piece, fewest) => {
                let made = presses_in(&attempt.script).iter().filter(|action| action.turn().is_some()).count() as u32;
                let is_posed = Fault::WrongPose.unless(lies_alike(&last.piece, &piece), [0; 2]);
                is_posed.and(Fault::Turns.unless(made <= fewest, [made, fewest]))
            }
            Task::Spin(..) | Task::Twist(..) | Task::Downstack if !is_over => return None,
            Task::Spin(spin, rows) => judge_spin(last, spin, rows),
            Task::Twist(_, rows) => {
                let is_twisted = Fault::NoSpin.unless(last.is_turned_in, [0; 2]);
                is_twisted.and(Fault::Rows.unless(last.rows >= rows, [last.rows, rows]))
            }
            Task::Downstack => Fault::RowsLeft.unless(game.rows_to_dig() == 0, [game.rows_to_dig().into(), 0]),
            Task::PerfectClear(rows) => {
                let (height, cubes) = (u32::from(game.field().stack_height()), game.stack().cubes().count() as u32);
                let is_low = Fault::TooHigh.unless(height + game.stats().lines <= rows, [rows, 0]);
                is_low.and(Fault::CubesLeft.unless(cubes == 0 || !is_over, [cubes, 0]))
            }
            Task::Combo => Fault::ComboBroken.unless(last.rows > 0, [0; 2]),
            Task::Opening(rows) if rows > 0 && game.pieces_left() == Some(0) => judge_spin(last, Spin::Full, rows),
            Task::Opening(_) => {
                let is_inside = last.piece.cells().all(|cell| self.outline.iter().any(|&(own, _)| own == cell));
                Fault::Outside.unless(is_inside, [0; 2])
            }
            Task::Mistake(played, ..) if last.piece.coincides(&played) => Err(Fault::AsBefore.with([0; 2])),
            Task::Mistake(_, _, ref appraisal) if appraisal.is_good(&last.piece) => Ok(()),
            Task::Mistake(_, best, _) => Err(self.flaw_of(&last.piece, &best)),
        };
        (is_over || verdict.is_err()).then_some(verdict)
    }

    fn flaw_of(&self, piece: &Piece, best: &Piece) -> Miss {
        let [before, left, fewest] = [*self.setup().stack().field(), self.field_after(piece), self.field_after(best)]
            .map(|field| gaps_in(&field));
        match (left.saturating_sub(before), left.saturating_sub(fewest)) {
            (_, 0) => Fault::Rough.with([0; 2]),
            (0, unfilled) => Fault::Unfilled.with([unfilled, 0]),
            (covered, _) => Fault::Gaps.with([covered, 0]),
        }
    }

    /// What the first piece leaves if it is put there.
    pub fn field_after(&self, piece: &Piece) -> Field {
        let mut stack = self.setup().stack();
        lock(&mut stack, piece);
        *stack.field()
    }

    /// What was wrong with the placement that a mistake's puzzle was made from.
    pub fn old_flaw(&self) -> Option<Miss> {
        let Task::Mistake(played, best, _) = &self.task else { return None };
        Some(self.flaw_of(played, best))
    }
}
