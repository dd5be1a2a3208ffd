//! The move generator under instant gravity, where a piece falls as far as it can after every move.

use super::{MoveGen, Places, Start};
use crate::bot::bits::Bits;
use crate::bot::grid::Grid;
use crate::rules::Cell;

impl<const WORDS: usize> MoveGen<WORDS> {
    /// Fills in `places`, as `generate` does.
    pub fn generate_grounded(&mut self, grid: &Grid<WORDS>, board: Bits<WORDS>, start: Start) {
        for (pose, places) in self.poses.all.iter().zip(&mut self.places) {
            *places = Places { inside: places.inside, blocked: pose.touching(board), ..Places::NOWHERE };
        }
        let mut first = Bits::NONE;
        first.set(grid.offset(Cell { y: start.low.y.min(grid.layers - 1), ..start.low }) as u32);
        self.places[start.pose].fall_from(first, grid);

        while let Some(index) = self.places.iter().position(|places| places.unturned.any()) {
            let fresh = std::mem::replace(&mut self.places[index].unturned, Bits::NONE);
            self.places[index].fall_from(self.step_room.sideways(fresh, grid), grid);
            for turn in &self.turns[index] {
                let target = &mut self.places[turn.to];
                let arrived = turn.apply(fresh, target.blocked, board, self.poses.style);
                target.turned_into |= arrived;
                target.fall_from(arrived, grid);
            }
        }
        for (index, pose) in self.poses.all.iter().enumerate() {
            let landed = std::mem::replace(&mut self.places[index].landed, Bits::NONE);
            self.places[pose.twin].landed |= landed;
        }
    }
}

impl<const WORDS: usize> Places<WORDS> {
    fn fall_from(&mut self, places: Bits<WORDS>, grid: &Grid<WORDS>) {
        let free = self.inside & !self.blocked;
        let mut falling = places & free;
        while falling.any() {
            let lower = falling >> grid.layer & free;
            let fresh = falling & !(lower << grid.layer) & !self.landed;
            self.landed |= fresh;
            self.unturned |= fresh;
            falling = lower;
        }
    }
}
