//! The style that sends garbage, in a flat field. Its weights are in hundredths of a row sent.

use super::{Relief, flanked, transitions};
use crate::bot::bits::Bits;
use crate::bot::grid::Grid;
use crate::rules::{Award, Axis, Spin, limits};

const SENT_ROW: i32 = 100;
/// By the rows cleared. Burning rows for nothing costs the quads that they could have been.
const PLAIN_CLEAR: [i32; 5] = [0, -150, -200, -250, 20];
const SPIN_CLEAR: [i32; 4] = [-100, -70, 60, 50];
const MINI_SPIN: i32 = -140;
const WASTED_T: i32 = -130;
const BACK_TO_BACK: i32 = 70;
/// By the rows that the T would clear.
const T_SLOT: [i32; 3] = [20, 130, 230];
const HOLE: i32 = -150;
const OVERHANG: i32 = -45;
const BURYING_CUBE: i32 = -14;
const TRANSITION: i32 = -6;
const STEP: i32 = -20;
const STEP_SQUARED: i32 = -6;
/// A row that lacks only the well's cell.
const READY_ROW: i32 = 55;
const MOST_READY_ROWS: i32 = 8;
const WELL_IN_THE_MIDDLE: i32 = 30;
/// The columns at each side that are not the middle.
const SIDE_COLUMNS: usize = 2;
const ROW_OF_HEIGHT: i32 = -36;
const ROW_ABOVE_HALF: i32 = -150;
const ROW_ABOVE_THREE_QUARTERS: i32 = -500;

const MAX_COLUMNS: usize = *limits::WIDTH.end() as usize;

/// What counts towards a board's worth, but cannot be seen on it.
pub struct Prospects {
    /// Of garbage, which will lift the board.
    pub incoming_rows: i32,
    pub back_to_back: bool,
    /// How many T-slots could soon be used.
    pub t_pieces: u8,
}

/// For one placement.
pub fn reward(award: &Award, wastes_a_t: bool) -> i32 {
    let rows = award.rows as usize;
    let clear = match award.spin {
        Spin::None => PLAIN_CLEAR[rows.min(PLAIN_CLEAR.len() - 1)],
        Spin::Mini => MINI_SPIN,
        Spin::Full => SPIN_CLEAR[rows.min(SPIN_CLEAR.len() - 1)],
    };
    clear + SENT_ROW * award.attack() as i32 + WASTED_T * i32::from(wastes_a_t)
}

pub fn worth<const WORDS: usize>(grid: &Grid<WORDS>, mut board: Bits<WORDS>, prospects: Prospects) -> i32 {
    let mut relief = Relief::of(grid, board);
    let mut worth = BACK_TO_BACK * i32::from(prospects.back_to_back);
    worth += danger(i32::from(relief.height) + prospects.incoming_rows, grid.size.height.into());
    // A slot that is ready is judged as the board that its T-spin would leave.
    for _ in 0..prospects.t_pieces {
        let Some(slot) = best_t_slot(grid, board, &relief) else { break };
        worth += T_SLOT[slot.rows];
        if slot.rows < 2 {
            break;
        }
        board = slot.board_after;
        relief = Relief::of(grid, board);
    }
    worth += ROW_OF_HEIGHT * i32::from(relief.height);
    worth += TRANSITION * transitions(grid, board, relief.height, Axis::X);
    if relief.holes.any() {
        worth += holes(grid, board, &relief);
    }
    worth + surface(grid, board, &relief)
}

fn danger(stack_height: i32, field_height: i32) -> i32 {
    let above_half = (stack_height - field_height / 2).max(0);
    let above_three_quarters = (stack_height - field_height * 3 / 4).max(0);
    ROW_ABOVE_HALF * above_half + ROW_ABOVE_THREE_QUARTERS * above_three_quarters
}

fn holes<const WORDS: usize>(grid: &Grid<WORDS>, board: Bits<WORDS>, relief: &Relief<WORDS>) -> i32 {
    let [shut_left, shut_right] = flanked(grid, relief.shadow, Axis::X);
    // Two open cells beside a hole let a piece slide in.
    let open_from_left = !(shut_left | shut_left << 1);
    let open_from_right = !(shut_right | shut_right >> 1);
    let overhangs = relief.holes & (open_from_left | open_from_right);
    let shut_in = relief.holes & !overhangs;
    OVERHANG * overhangs.count() + HOLE * shut_in.count() + BURYING_CUBE * relief.burying(grid, board).count()
}

/// The lowest column is the well. It should be ready for a quad, and the rest should be level.
fn surface<const WORDS: usize>(grid: &Grid<WORDS>, board: Bits<WORDS>, relief: &Relief<WORDS>) -> i32 {
    let mut heights = [0; MAX_COLUMNS];
    let tops = relief.shadow & !(relief.shadow >> grid.layer);
    for bit in tops.ones() {
        let top = grid.cell(bit);
        heights[top.x as usize] = i32::from(top.y) + 1;
    }
    let heights = &heights[..grid.width as usize];
    let mut well = 0;
    for (x, &height) in heights.iter().enumerate() {
        if height < heights[well] {
            well = x;
        }
    }

    let is_ready = |&y: &i32| grid.layer_of(&board, y as i8) | 1 << well == grid.full_layer;
    let ready_rows = (heights[well]..i32::from(relief.height)).take_while(is_ready).count() as i32;
    let mut worth = READY_ROW * ready_rows.min(MOST_READY_ROWS);
    if ready_rows > 0 && (SIDE_COLUMNS..heights.len() - SIDE_COLUMNS).contains(&well) {
        worth += WELL_IN_THE_MIDDLE;
    }

    let mut previous = if well == 0 { heights[1] } else { heights[0] };
    for (x, &height) in heights.iter().enumerate() {
        if x != well {
            let step = (height - previous).abs();
            worth += STEP * step + STEP_SQUARED * step * step;
            previous = height;
        }
    }
    worth
}

/// A place under a one-cube roof for a T that points down.
struct TSlot<const WORDS: usize> {
    rows: usize,
    board_after: Bits<WORDS>,
}

fn best_t_slot<const WORDS: usize>(
    grid: &Grid<WORDS>,
    board: Bits<WORDS>,
    relief: &Relief<WORDS>,
) -> Option<TSlot<WORDS>> {
    let row = grid.width;
    let open = !relief.shadow & grid.all();
    let between_walls = !grid.before(Axis::X, 1) & grid.before(Axis::X, row as i8 - 1);
    let stems = open & board << 1 & board >> 1 & between_walls;
    let under_a_roof = relief.holes & board >> row;
    let roofed_on_the_left = under_a_roof << 1 & open >> 1;
    let roofed_on_the_right = under_a_roof >> 1 & open << 1;
    let centres = stems << row & (roofed_on_the_left | roofed_on_the_right);

    let spin_into = |centre: u32| {
        let mut board_after = board;
        for bit in [centre - 1, centre, centre + 1, centre - row] {
            board_after.set(bit);
        }
        let y = grid.cell(centre).y;
        let rows = grid.clear(&mut board_after, y - 1..y + 1).count_ones() as usize;
        TSlot { rows, board_after }
    };
    centres.ones().map(spin_into).max_by_key(|slot| slot.rows)
}
