//! What follows a lock: the clear, the score, the level, garbage, and the end of the game.

use super::falling::{Falling, LastMove};
use super::{Clearing, Game, Phase};
use crate::rules::ruleset::{ClearDelay, Levelling, TopOut};
use crate::rules::scoring::Lock;
use crate::rules::spin::is_stuck;
use crate::rules::{Ending, Event, Goal, Piece, Speed, Spin, Spins, finesse, limits, spin_after_turn};

const CUBES_A_LEVEL_AND_SIDE: u32 = 15;

impl Game {
    pub(super) fn lock(&mut self, falling: &Falling) {
        let piece = falling.piece;
        let spin = match falling.last_move {
            _ if self.rules.spins == Spins::All && is_stuck(self.field(), &piece) => Spin::Full,
            LastMove::Turn { by_last_kick } => spin_after_turn(|cell| self.field().is_free(cell), &piece, by_last_kick),
            LastMove::Straight => Spin::None,
        };
        // Under instant gravity the stack decides the route, so an empty field is no measure.
        if self.speed() != Speed::Instant && !self.rules.has_depth() {
            self.stats.faults +=
                finesse::faults(self.field(), self.rules.rotation, &falling.spawned, &piece, falling.presses);
        }
        for cell in piece.cells() {
            self.stack.fill(cell, Some(piece.shape));
        }
        self.stats.pieces += 1;
        self.events.push(Event::Locked(piece));

        let full_rows = self.field().full_layers();
        self.remove_rows(full_rows);
        let cubes = piece.cells().count() as u32;
        self.cubes_played += cubes;
        let (rows, emptied) = (full_rows.count_ones(), self.field().stack_height() == 0);
        let lock =
            Lock { rows, spin, emptied, level: self.stats.level, cubes, rows_dropped: falling.rows_dropped.into() };
        self.score(lock, full_rows);
        if self.has_reached_its_goal() {
            return self.end(Ending::Goal);
        }
        if self.locked_out(&piece, full_rows) && self.top_out(Ending::LockOut) {
            return;
        }
        // The last piece's cascade may yet reach the goal.
        if self.pieces_left() == Some(0) && !(self.rules.cascades && full_rows != 0) {
            return self.end(Ending::OutOfPieces);
        }
        if full_rows != 0 {
            return self.wait_for_clear(full_rows);
        }
        match self.garbage.rise(&mut self.stack, &self.rules, self.stats.time_ms) {
            Some(0) => {}
            Some(rows) => {
                self.rows_to_dig += rows;
                self.events.push(Event::GarbageRose(rows));
            }
            None if self.top_out(Ending::PushOut) => return,
            None => {}
        }
        self.enter();
    }

    /// Triad's goal is the match's to judge.
    pub(super) fn has_reached_its_goal(&self) -> bool {
        self.left_to_goal() == Some(0) && !self.rules.is_triad()
    }

    pub(super) fn remove_rows(&mut self, rows: u64) {
        if rows == 0 {
            return;
        }
        let removed = self.stack.cubes().filter(|(cell, _)| rows >> cell.y & 1 == 1);
        self.events.extend(removed.map(|(cell, paint)| Event::Removed(cell, paint)));
        self.stack.remove_layers(rows);
        let dug = (rows & ((1 << self.rows_to_dig) - 1)).count_ones();
        self.rows_to_dig -= dug as u8;
        self.feats.garbage_cleared += dug;
    }

    fn attack(&mut self, rows: u32) {
        self.feats.attack += rows;
        self.owed_percent += u32::from(self.garbage.cancel(rows)) * u32::from(100 - self.handicap);
        let sent = self.owed_percent / 100;
        self.owed_percent %= 100;
        self.feats.rows_sent += sent;
        self.events.extend((sent > 0).then_some(Event::Attacked(sent as u8)));
    }

    pub(super) fn score(&mut self, lock: Lock, full_rows: u64) {
        self.feats.note(&lock, full_rows);
        let (rows, before) = (lock.rows, lock.level);
        let award = self.streaks.award(&self.rules, lock);
        if rows > 0 || award.spin != Spin::None {
            self.events.push(Event::Scored(award));
        }
        self.attack(award.attack_under(&self.rules));
        self.stats.score += u64::from(award.points);
        self.stats.lines += rows;

        let (level, announced_every) = match self.rules.levelling {
            Levelling::Fixed | Levelling::SharedLines(_) => (before, 1),
            Levelling::Cubes => {
                let a_level = CUBES_A_LEVEL_AND_SIDE * u32::from(self.rules.size.width + self.rules.size.depth);
                ((self.cubes_played / a_level).clamp(before, *limits::PIT_LEVEL.end()), 1)
            }
            Levelling::EveryLines(lines) => (self.rules.level + self.stats.lines / lines, 1),
            Levelling::PiecesAndLines => (before + rows, 100),
        };
        self.stats.level = match self.rules.goal {
            Goal::Level(last) => level.min(last),
            _ => level,
        };
        if self.stats.level / announced_every > before / announced_every {
            self.events.push(Event::LevelUp(self.stats.level));
        }
    }

    fn locked_out(&self, piece: &Piece, full_rows: u64) -> bool {
        let height = self.rules.size.height;
        match self.rules.top_out {
            TopOut::AnyCubeAbove => self.field().stack_height() > height,
            TopOut::WholePieceAbove | TopOut::Never => full_rows == 0 && piece.low().y >= height as i8,
        }
    }

    pub(super) fn wait_for_clear(&mut self, rows: u64) {
        let (total_ms, one_at_a_time) = match self.rules.clear_delay {
            ClearDelay::EachRow(ms) => (ms * rows.count_ones(), true),
            ClearDelay::AllRows(ms) => (ms, false),
        };
        if total_ms == 0 {
            return self.end_clear();
        }
        self.phase = Phase::Clearing(Clearing { rows, one_at_a_time, elapsed_ms: 0, total_ms });
    }
}
