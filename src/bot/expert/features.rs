//! What can be counted of a position. Each feature is an index into the weights, and most belong to a table.

use super::columns::{Columns, WIDTH, height_of, under};
use crate::base::named::Named;
use crate::rules::{Shape, Streaks};

/// A count for each of `BENDS`, of the rows above it: of the highest column, the middle ones, and the mean.
const TOP: usize = 0;
const MIDDLE: usize = TOP + BENDS.len();
const MEAN: usize = MIDDLE + BENDS.len();
/// By the steps to a column's two neighbours, each from -3 to 3, in either order. The well is left out.
const STEPS: usize = MEAN + BENDS.len();
/// By the step from a wall's column to the next.
const WALL_STEP: usize = STEPS + pairs(STEP_KINDS);
/// The rows by which steps are steeper than those tables know.
const CLIFF: usize = WALL_STEP + STEP_KINDS;
/// How unlike the two colours of a chessboard the surface leaves free.
const PARITY: usize = CLIFF + 1;
/// The lowest column is the well. By its distance from a wall, by its two sides' heights, and by the rows that lack only it.
const WELL_PLACE: usize = PARITY + 1;
const WELL_SIDES: usize = WELL_PLACE + WIDTH / 2;
const READY_ROWS: usize = WELL_SIDES + pairs(DEEPEST_SIDE + 1);
/// By the wait for an I.
const READY_QUAD: usize = READY_ROWS + MOST_READY_ROWS + 1;
/// By the rows that the T would clear, and the wait for it: under a roof, and round a corner.
const ROOFED_SLOT: usize = READY_QUAD + WAITS;
const TWISTED_SLOT: usize = ROOFED_SLOT + 3 * WAITS;
/// Holes, by whether two, one or no open cells lie beside them.
const TUCK: usize = TWISTED_SLOT + 4 * WAITS;
const NICHE: usize = TUCK + 1;
const CAVE: usize = NICHE + 1;
/// Runs of holes in a column, and the rows above each column's first and last hole.
const ROOF: usize = CAVE + 1;
const OVER_FIRST_HOLE: usize = ROOF + 1;
const OVER_LAST_HOLE: usize = OVER_FIRST_HOLE + 1;
/// Rows with a hole, and with several.
const HOLED_ROW: usize = OVER_LAST_HOLE + 1;
const RIDDLED_ROW: usize = HOLED_ROW + 1;
/// By the cubes on the highest hole of all.
const LID: usize = RIDDLED_ROW + 1;
const BACK_TO_BACK: usize = LID + THICKEST_LID;
/// By the clears in a row so far.
const COMBO: usize = BACK_TO_BACK + 1;
/// By shape.
const HELD: usize = COMBO + LONGEST_COMBO;
pub const FEATURES: usize = HELD + 7;

const BENDS: [i32; 5] = [0, 4, 8, 12, 15];
const STEEPEST: i32 = 3;
const STEP_KINDS: usize = 2 * STEEPEST as usize + 1;
const DEEPEST_SIDE: usize = 5;
const MOST_READY_ROWS: usize = 8;
const THICKEST_LID: usize = 5;
const MOST_ROWS_OVER_A_HOLE: i32 = 6;
const LONGEST_COMBO: usize = 6;
/// A piece is at hand, near, or far.
pub const WAITS: usize = 3;
const WALL: i32 = 32;

/// Adds features up: into a worth in play, and one by one while the weights are tuned.
pub trait Tally {
    fn add(&mut self, feature: usize, count: i32);
}

/// What counts towards a position's worth, but cannot be seen on its board.
pub struct Prospects {
    /// Rows that have risen under the board, or soon will.
    pub garbage: i32,
    pub streaks: Streaks,
    pub held: Shape,
    /// For the next two T pieces, and the next I: each is less than `WAITS`.
    pub t_waits: [usize; 2],
    pub i_wait: usize,
}

/// Of the columns, between two walls that are each two thick.
type Heights = [i32; WIDTH + 4];
const FIRST: usize = 2;

#[inline(always)]
pub fn count(mut board: Columns, prospects: &Prospects, tally: &mut impl Tally) {
    let mut heights = heights_of(&board);
    let mut sum = 0;
    for x in 0..WIDTH {
        sum += heights[FIRST + x];
    }
    let (top, middle, garbage) = (board.height(), board.middle_height(), prospects.garbage);
    for (at, &bend) in BENDS.iter().enumerate() {
        tally.add(TOP + at, excess(top + garbage, bend));
        tally.add(MIDDLE + at, excess(middle + garbage, bend));
        tally.add(MEAN + at, excess(sum, WIDTH as i32 * (bend - garbage)));
    }
    // A slot that is ready is judged as the board that its T-spin would leave.
    for nth in 0..prospects.t_waits.len() {
        let Some((table, mut after)) = t_slot(&board, &heights) else { break };
        let rows = after.clear() as usize;
        tally.add(table + rows * WAITS + prospects.t_waits[nth], 1);
        if rows < 2 {
            break;
        }
        board = after;
        heights = heights_of(&board);
    }
    let well = count_well(&board, &heights, prospects.i_wait, tally);
    count_steps(&heights, well, tally);
    count_holes(&board, &heights, tally);
    tally.add(BACK_TO_BACK, prospects.streaks.last_clear_was_hard as i32);
    if prospects.streaks.clears_in_a_row > 0 {
        tally.add(COMBO + at_most(prospects.streaks.clears_in_a_row as i32, LONGEST_COMBO) - 1, 1);
    }
    tally.add(HELD + prospects.held.index(), 1);
}

#[inline(always)]
fn heights_of(board: &Columns) -> Heights {
    let mut heights = [WALL; WIDTH + 4];
    for x in 0..WIDTH {
        heights[FIRST + x] = height_of(board.0[x]);
    }
    heights
}

/// A place for a T-spin: its table, and the board with the T in it.
#[inline(always)]
fn t_slot(board: &Columns, heights: &Heights) -> Option<(usize, Columns)> {
    for roofed in 0..WIDTH {
        let column = board.0[roofed];
        if column & (column + 1) == 0 {
            continue;
        }
        for side in [-1, 1] {
            let (near, far) = ((roofed as isize + side) as usize, (roofed as isize + 2 * side) as usize);
            if far >= WIDTH {
                continue;
            }
            let (near_top, far_top) = (heights[FIRST + near], heights[FIRST + far]);
            let mut after = *board;
            if near_top < far_top && column >> (far_top - 1) & 0b111 == 0b101 {
                after.0[roofed] |= 1 << far_top;
                after.0[near] |= 0b11 << (far_top - 1);
                after.0[far] |= 1 << far_top;
                return Some((ROOFED_SLOT, after));
            }
            let floor = near_top - 3;
            let has_a_shaft = floor >= 0 && far_top <= near_top && column >> floor & 0b11111 == 0b10000;
            if has_a_shaft && board.0[near] >> floor & 0b10 == 0 {
                after.0[roofed] |= 0b111 << floor;
                after.0[near] |= 0b10 << floor;
                return Some((TWISTED_SLOT, after));
            }
        }
    }
    None
}

/// Returns its column.
#[inline(always)]
fn count_well(board: &Columns, heights: &Heights, i_wait: usize, tally: &mut impl Tally) -> usize {
    let mut well = 0;
    for x in 1..WIDTH {
        if heights[FIRST + x] < heights[FIRST + well] {
            well = x;
        }
    }
    let mut full_but_for_it = u32::MAX;
    for x in 0..WIDTH {
        full_but_for_it &= if x == well { u32::MAX } else { board.0[x] };
    }
    let floor = heights[FIRST + well];
    let ready_rows = (!(full_but_for_it >> floor)).trailing_zeros() as i32;
    let left = at_most(heights[FIRST + well - 1] - floor, DEEPEST_SIDE);
    let right = at_most(heights[FIRST + well + 1] - floor, DEEPEST_SIDE);
    tally.add(WELL_PLACE + if well < WIDTH / 2 { well } else { WIDTH - 1 - well }, 1);
    tally.add(WELL_SIDES + pair(left, right), 1);
    tally.add(READY_ROWS + at_most(ready_rows, MOST_READY_ROWS), 1);
    tally.add(READY_QUAD + i_wait, (ready_rows >= 4) as i32);
    well
}

#[inline(always)]
fn count_steps(heights: &Heights, well: usize, tally: &mut impl Tally) {
    let height = |nth: usize| heights[FIRST + nth + (nth >= well) as usize];
    let (mut previous, mut step_back) = (height(0), 0);
    let mut cliffs = 0;
    for nth in 1..WIDTH - 1 {
        let here = height(nth);
        let step = here - previous;
        cliffs += excess(step, STEEPEST) + excess(-step, STEEPEST);
        let kind = at_most(excess(step, -STEEPEST), STEP_KINDS - 1);
        tally.add(if nth == 1 { WALL_STEP + kind } else { STEPS + pair(step_back, kind) }, 1);
        (previous, step_back) = (here, STEP_KINDS - 1 - kind);
    }
    tally.add(WALL_STEP + step_back, 1);
    tally.add(CLIFF, cliffs);

    let mut parity = 0;
    for x in 0..WIDTH / 2 {
        parity += (heights[FIRST + 2 * x] & 1) - (heights[FIRST + 2 * x + 1] & 1);
    }
    tally.add(PARITY, parity * parity);
}

#[inline(always)]
fn count_holes(board: &Columns, heights: &Heights, tally: &mut impl Tally) {
    let (mut holed_rows, mut riddled_rows) = (0, 0);
    let (mut highest_hole, mut lid) = (0, 0);
    for x in 0..WIDTH {
        let (column, at) = (board.0[x], FIRST + x);
        let holes = !column & under(heights[at]);
        if holes == 0 {
            continue;
        }
        let (left, right) = (under(heights[at - 1]), under(heights[at + 1]));
        let caves = holes & left & right;
        if caves != holes {
            let tucks = holes & !((left | under(heights[at - 2])) & (right | under(heights[at + 2])));
            tally.add(TUCK, tucks.count_ones() as i32);
            tally.add(NICHE, (holes & !caves & !tucks).count_ones() as i32);
        }
        tally.add(CAVE, caves.count_ones() as i32);
        tally.add(ROOF, (holes & column >> 1).count_ones() as i32);
        let cover = heights[at] - height_of(holes);
        tally.add(OVER_FIRST_HOLE, cover - excess(cover, MOST_ROWS_OVER_A_HOLE));
        tally.add(OVER_LAST_HOLE, (column >> holes.trailing_zeros()).count_ones() as i32);
        riddled_rows |= holed_rows & holes;
        holed_rows |= holes;
        if holes > highest_hole {
            (highest_hole, lid) = (holes, cover);
        }
    }
    if holed_rows != 0 {
        tally.add(HOLED_ROW, holed_rows.count_ones() as i32);
        tally.add(RIDDLED_ROW, riddled_rows.count_ones() as i32);
        tally.add(LID + at_most(lid, THICKEST_LID) - 1, 1);
    }
}

// The web's build would call `max` and `min`, and these are in its hottest loop.
#[inline(always)]
pub fn excess(value: i32, limit: i32) -> i32 {
    if value > limit { value - limit } else { 0 }
}

#[inline(always)]
fn at_most(value: i32, limit: usize) -> usize {
    if (value as usize) < limit { value as usize } else { limit }
}

/// How many pairs that many kinds make, if their order does not matter.
#[inline(always)]
const fn pairs(kinds: usize) -> usize {
    kinds * (kinds + 1) / 2
}

/// Which of those it is.
#[inline(always)]
fn pair(one: usize, other: usize) -> usize {
    if one < other { pairs(other) + one } else { pairs(one) + other }
}

/// Where each table starts, for the tuner to print them by.
#[cfg(test)]
pub const TABLES: [(&str, usize); 19] = [
    ("Top", TOP),
    ("Middle", MIDDLE),
    ("Mean", MEAN),
    ("Steps", STEPS),
    ("Wall step", WALL_STEP),
    ("Cliff and parity", CLIFF),
    ("Well's place", WELL_PLACE),
    ("Well's sides", WELL_SIDES),
    ("Ready rows", READY_ROWS),
    ("Ready quad", READY_QUAD),
    ("Roofed slot", ROOFED_SLOT),
    ("Twisted slot", TWISTED_SLOT),
    ("Tuck, niche and cave", TUCK),
    ("Roof, and over the first and last hole", ROOF),
    ("Holed and riddled row", HOLED_ROW),
    ("Lid", LID),
    ("Back-to-back", BACK_TO_BACK),
    ("Combo", COMBO),
    ("Held", HELD),
];
