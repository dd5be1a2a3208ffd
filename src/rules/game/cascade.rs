//! Cascading gravity. Cubes of one colour that touch are a lump, and after a clear each lump falls until it rests.

use super::{Game, Phase};
use crate::rules::{Cell, Ending, Lock, Millis, Spin, Stack};

const MS_A_ROW: Millis = 45;
const SIDES: [Cell; 4] = [Cell::flat(-1, 0), Cell::flat(1, 0), Cell::flat(0, -1), Cell::flat(0, 1)];

impl Game {
    pub(super) fn end_clear(&mut self) {
        if !self.rules.cascades {
            return self.enter();
        }
        // They are found once, so that a lump does not stick to what it falls past.
        self.lumps = lumps_of(&self.stack);
        self.cascade();
    }

    /// Lets what is loose fall one row. Once all rests, any full rows clear as the next of a combo.
    pub(super) fn cascade(&mut self) {
        self.keep_the_loose_lumps();
        if !self.lumps.is_empty() {
            self.lower_the_lumps();
            self.phase = Phase::Cascading { left_ms: MS_A_ROW };
            return;
        }
        let full_rows = self.field().full_layers();
        if full_rows != 0 {
            self.remove_rows(full_rows);
            let (rows, emptied) = (full_rows.count_ones(), self.field().stack_height() == 0);
            let lock = Lock { rows, spin: Spin::None, emptied, level: self.stats.level, cubes: 0, rows_dropped: 0 };
            self.score(lock, full_rows);
        }
        if self.has_reached_its_goal() {
            self.end(Ending::Goal);
        } else if full_rows != 0 {
            self.wait_for_clear(full_rows);
        } else if self.pieces_left() == Some(0) {
            self.end(Ending::OutOfPieces);
        } else {
            self.enter();
        }
    }

    /// A lump rests on the floor, or on any cube that does not fall. Two that hold each other fall together.
    fn keep_the_loose_lumps(&mut self) {
        loop {
            let mut loose = Stack::new(self.rules.size);
            for &cell in self.lumps.iter().flatten() {
                loose.fill(cell, None);
            }
            let field = *self.field();
            let gives_way = |cell: Cell| field.is_free(cell) || loose.cube(cell).is_some();
            let before = self.lumps.len();
            self.lumps.retain(|lump| lump.iter().all(|&cell| gives_way(cell + Cell::DOWN)));
            if self.lumps.len() == before {
                return;
            }
        }
    }

    fn lower_the_lumps(&mut self) {
        for y in 1..self.field().stack_height() as i8 {
            for cell in self.lumps.iter_mut().flatten().filter(|cell| cell.y == y) {
                self.stack.lower(*cell);
                cell.y -= 1;
            }
        }
    }
}

fn lumps_of(stack: &Stack) -> Vec<Vec<Cell>> {
    let mut taken = Stack::new(stack.field().size());
    let mut lumps: Vec<Vec<Cell>> = Vec::new();
    for (first, paint) in stack.cubes() {
        let mut lump: Vec<Cell> = Vec::new();
        let mut to_visit = vec![first];
        while let Some(cell) = to_visit.pop() {
            if stack.cube(cell) == Some(paint) && taken.cube(cell).is_none() {
                taken.fill(cell, None);
                lump.push(cell);
                to_visit.extend(SIDES.map(|side| cell + side));
            }
        }
        if !lump.is_empty() {
            lumps.push(lump);
        }
    }
    lumps
}
