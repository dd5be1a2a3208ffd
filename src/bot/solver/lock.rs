//! What follows a lock in the tree: the rules' clears, counts and endings.

use super::node::Node;
use super::tree::Tree;
use crate::bot::grid::Clear;
use crate::bot::poses::Pose;
use crate::rules::{Goal, Lock, Spin, Tally};

pub const ROWS_OF_A_QUAD: u32 = 4;

impl<const WORDS: usize> Tree<WORDS> {
    /// Locks the piece of `node.by`. Returns false if the goal is then out of reach.
    pub fn lock(&self, node: &mut Node<WORDS>, pose: &Pose, spin: Spin, rows_dropped: u32) -> bool {
        let bit = u32::from(node.by.bit);
        let low_y = self.grid.cell(bit).y;
        let high_y = low_y + pose.extent.y - 1;
        let clear = self.fill_and_clear(node, pose, bit);
        let rows = clear.layers;
        let cubes = pose.offsets().len() as u32;
        let lock = Lock { rows, spin, emptied: !node.board.any(), level: self.level, cubes, rows_dropped };
        let award = node.streaks.award(&self.rules, lock);
        node.depth += 1;
        node.add(Tally::Pieces, 1);
        node.add(Tally::Points, award.points + if self.rules.has_spins() { rows_dropped } else { 0 });
        if rows > 0 {
            node.add(Tally::Lines, rows);
            node.add(Tally::Quads, u32::from(rows >= ROWS_OF_A_QUAD));
            node.add(Tally::Spins, u32::from(spin != Spin::None));
            node.add(Tally::Combo, node.clears_in_a_row.saturating_sub(node.count(Tally::Combo)));
        }
        node.clears_in_a_row = if rows > 0 { node.clears_in_a_row + 1 } else { 0 };

        if self.aim.pars.iter().any(|par| par.tally.is_spent() && node.count(par.tally) > par.amount) {
            return false;
        }
        node.is_won = match self.aim.goal {
            Goal::PerfectClear => lock.emptied,
            Goal::Shape | Goal::MarkedCubes | Goal::Floor | Goal::DigOut => !node.marks.any(),
            goal => goal.count().is_some_and(|(tally, amount)| node.count(tally) >= amount),
        };
        if node.is_won {
            node.worth = -(node.count(Tally::Presses) as i32);
            return self.wants.iter().all(|want| node.count(want.tally) >= want.amount);
        }
        let fall = rows as i8;
        if node.depth as u32 >= self.aim.pieces || self.rules.locks_out(low_y - fall, high_y - fall) {
            return false;
        }
        node.earned += self.reward(node.by.shape, (low_y + high_y).into(), clear, &award);
        self.judge(node)
    }

    fn fill_and_clear(&self, node: &mut Node<WORDS>, pose: &Pose, bit: u32) -> Clear {
        pose.place(&mut node.board, bit);
        if self.marks_are_gaps() {
            node.marks &= !node.board;
        }
        let low_y = self.grid.cell(bit).y;
        // A set-up may begin with full rows, which go at the first lock.
        let layers = if node.depth == 0 { 0..self.grid.layers } else { low_y..low_y + pose.extent.y };
        let cleared = self.grid.clear(&mut node.board, layers.clone());
        if cleared == 0 {
            return Clear { layers: 0, own_cubes: 0 };
        }
        for y in layers.rev().filter(|y| cleared >> y & 1 == 1) {
            self.grid.remove_layer(&mut node.marks, y);
        }
        let is_cleared = |&offset: &&u32| cleared >> self.grid.cell(bit + offset).y & 1 == 1;
        Clear { layers: cleared.count_ones(), own_cubes: pose.offsets().iter().filter(is_cleared).count() as u32 }
    }
}
