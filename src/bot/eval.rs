//! How good a board is, and a placement. Each style is a weighted sum of things that can be counted.

use super::bits::Bits;
use super::grid::Grid;
use crate::rules::{Award, Cell, Spin};

/// For lasting as long as possible. The order is that of `survival_counts`, after the landing
/// height and the eroded cubes. `cargo test --release tune -- --ignored --nocapture` searches for them.
pub type Weights = [i32; 12];
pub const FLAT: Weights = [-41, 129, -169, -156, -161, -139, -99, -482, 3, 14, -10, -13];
pub const WIDE_PIT: Weights = [-248, 52, -29, -218, -206, -123, -69, -231, 17, -70, 24, -74];
pub const NARROW_PIT: Weights = [-146, 41, -37, -109, -255, -166, -44, -315, 29, -83, 3, -40];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Survive(Weights),
    /// Builds for quads and keeps back-to-back, and with `spins` for T-spins too. Flat fields only.
    Attack {
        spins: bool,
    },
}

/// What both styles start from.
struct Relief<const WORDS: usize> {
    height: i8,
    /// The cubes and all that is under them.
    shadow: Bits<WORDS>,
    holes: Bits<WORDS>,
}

impl<const WORDS: usize> Relief<WORDS> {
    fn of(grid: &Grid<WORDS>, board: Bits<WORDS>) -> Self {
        let height = grid.height(&board);
        let shadow = grid.shadow(board, height);
        Relief { height, shadow, holes: shadow & !board }
    }

    /// The cubes that lie over holes.
    fn burying(&self, grid: &Grid<WORDS>, board: Bits<WORDS>) -> Bits<WORDS> {
        let (mut over, mut layers) = (self.holes, 1);
        while layers < self.height as u32 {
            over = over | over << (layers * grid.layer);
            layers *= 2;
        }
        over & board
    }

    fn layers_with_holes(&self, grid: &Grid<WORDS>) -> i32 {
        self.holes.each().fold(0_u64, |layers, bit| layers | 1 << grid.cell(bit).y).count_ones() as i32
    }
}

/// The cells that have one of `cubes`, or a wall, before them and after them on an axis.
fn flanked<const WORDS: usize>(grid: &Grid<WORDS>, cubes: Bits<WORDS>, axis: usize) -> [Bits<WORDS>; 2] {
    let (step, length) = if axis == 0 { (1, grid.size.width) } else { (grid.width, grid.size.depth) };
    [cubes << step | grid.before(axis, 1), cubes >> step | !grid.before(axis, length as i8 - 1)]
}

/// How often filled meets empty along an axis, walls counting as filled, beyond the two that an empty row has.
fn transitions<const WORDS: usize>(grid: &Grid<WORDS>, cubes: Bits<WORDS>, height: i8, axis: usize) -> i32 {
    let runs_of_empty = (flanked(grid, cubes, axis)[0] & !cubes & grid.before(1, height)).count();
    2 * (runs_of_empty - i32::from(height) * i32::from(if axis == 0 { grid.size.depth } else { grid.size.width }))
}

/// 1 + 2 + ... for the depth of each shaft.
fn shaft_depths<const WORDS: usize>(grid: &Grid<WORDS>, mut shafts: Bits<WORDS>) -> i32 {
    let mut total = 0;
    while shafts.any() {
        total += shafts.count();
        shafts = shafts & shafts >> grid.layer;
    }
    total
}

/// `mouth` is where pieces spawn and the cells just under that.
fn survival_counts<const WORDS: usize>(grid: &Grid<WORDS>, board: Bits<WORDS>, mouth: Bits<WORDS>) -> [i32; 10] {
    let relief = Relief::of(grid, board);
    let Relief { height, shadow, holes } = relief;
    let open = !shadow & grid.before(1, height);
    let narrow = |axis: usize| flanked(grid, board, axis).into_iter().fold(open, |narrow, side| narrow & side);
    let (mut across, mut wells, mut slots, mut steps) =
        (transitions(grid, board, height, 0), narrow(0), 0, transitions(grid, shadow, height, 0));
    if grid.size.depth > 1 {
        slots = shaft_depths(grid, wells | narrow(2));
        wells = wells & narrow(2);
        across += transitions(grid, board, height, 2);
        steps += transitions(grid, shadow, height, 2);
    }
    let (tops_of_holes, buried, layers) = if holes.any() {
        ((holes & board >> grid.layer).count(), relief.burying(grid, board).count(), relief.layers_with_holes(grid))
    } else {
        (0, 0, 0)
    };
    let danger = i32::from((height + 4 - grid.size.height as i8).max(0));
    [
        across,
        2 * tops_of_holes,
        holes.count(),
        shaft_depths(grid, wells),
        buried,
        layers,
        steps,
        slots,
        danger * danger,
        (shadow & mouth).count(),
    ]
}

pub fn survival<const WORDS: usize>(
    grid: &Grid<WORDS>,
    board: Bits<WORDS>,
    mouth: Bits<WORDS>,
    weights: &Weights,
) -> i32 {
    survival_counts(grid, board, mouth).iter().zip(&weights[2..]).map(|(count, weight)| count * weight).sum()
}

mod attack {
    pub const SENT_ROW: i32 = 100;
    /// By the rows cleared. Burning rows for nothing costs the quads that they could have been.
    pub const PLAIN: [i32; 5] = [0, -150, -200, -250, 20];
    pub const SPIN: [i32; 4] = [-100, -70, 60, 50];
    pub const MINI: i32 = -140;
    pub const WASTED_T: i32 = -130;
    pub const BACK_TO_BACK: i32 = 70;
    /// By the rows that the T would clear.
    pub const T_SLOT: [i32; 3] = [20, 130, 230];
    pub const HOLE: i32 = -150;
    pub const OVERHANG: i32 = -45;
    pub const BURYING: i32 = -14;
    pub const TRANSITION: i32 = -6;
    pub const STEP: i32 = -20;
    pub const STEP_SQUARED: i32 = -6;
    pub const READY_ROW: i32 = 55;
    pub const MOST_READY_ROWS: i32 = 8;
    pub const WELL_IN_THE_MIDDLE: i32 = 30;
    /// For each row of height, then again above half of the field, and again above three quarters.
    pub const HEIGHT: [i32; 3] = [-36, -150, -500];
}

pub fn attack_reward(award: &Award, wastes_a_t: bool) -> i32 {
    let rows = award.rows as usize;
    let kind = match award.spin {
        Spin::None => attack::PLAIN[rows.min(4)],
        Spin::Mini => attack::MINI,
        Spin::Full => attack::SPIN[rows.min(3)],
    };
    kind + attack::SENT_ROW * award.attack() as i32 + attack::WASTED_T * i32::from(wastes_a_t)
}

/// `incoming` rows of garbage will lift it. `t_pieces` is how many T-slots it could soon use.
pub fn attack_worth<const WORDS: usize>(
    grid: &Grid<WORDS>,
    mut board: Bits<WORDS>,
    incoming: i32,
    back_to_back: bool,
    t_pieces: u8,
) -> i32 {
    let mut relief = Relief::of(grid, board);
    let (lifted, field) = (i32::from(relief.height) + incoming, i32::from(grid.size.height));
    let mut worth = attack::BACK_TO_BACK * i32::from(back_to_back)
        + attack::HEIGHT[1] * (lifted - field / 2).max(0)
        + attack::HEIGHT[2] * (lifted - field * 3 / 4).max(0);
    // A slot that is ready is judged as the board that its T-spin would leave.
    for _ in 0..t_pieces {
        let Some((after, rows)) = best_t_slot(grid, board, &relief) else { break };
        worth += attack::T_SLOT[rows];
        if rows < 2 {
            break;
        }
        (board, relief) = (after, Relief::of(grid, after));
    }
    let Relief { height, shadow, holes } = relief;
    worth += attack::HEIGHT[0] * i32::from(height) + attack::TRANSITION * transitions(grid, board, height, 0);
    if holes.any() {
        let [left, right] = flanked(grid, shadow, 0);
        // Two open cells beside a hole let a piece slide in.
        let overhangs = holes & (!left & !(left << 1) | !right & !(right >> 1));
        worth += attack::OVERHANG * overhangs.count()
            + attack::HOLE * (holes & !overhangs).count()
            + attack::BURYING * relief.burying(grid, board).count();
    }
    let mut heights = [0_i32; 20];
    (shadow & !(shadow >> grid.layer))
        .each()
        .map(|bit| grid.cell(bit))
        .for_each(|top| heights[top.x as usize] = i32::from(top.y) + 1);
    let heights = &heights[..grid.width as usize];
    let well = (0..heights.len()).min_by_key(|&x| heights[x]).unwrap_or(0);
    let full = u64::MAX >> (64 - grid.width);
    let ready = (heights[well]..i32::from(height))
        .take_while(|&y| board.word_at(y as u32 * grid.width) & full | 1 << well == full)
        .count() as i32;
    worth += attack::READY_ROW * ready.min(attack::MOST_READY_ROWS)
        + attack::WELL_IN_THE_MIDDLE * i32::from(ready > 0 && (2..heights.len() - 2).contains(&well));
    let mut last = heights[usize::from(well == 0)];
    for (_, &height) in heights.iter().enumerate().filter(|&(x, _)| x != well) {
        let step = (height - std::mem::replace(&mut last, height)).abs();
        worth += attack::STEP * step + attack::STEP_SQUARED * step * step;
    }
    worth
}

/// A place under a one-cube roof for a T that points down. Returns the board after it, and the rows cleared.
fn best_t_slot<const WORDS: usize>(
    grid: &Grid<WORDS>,
    board: Bits<WORDS>,
    relief: &Relief<WORDS>,
) -> Option<(Bits<WORDS>, usize)> {
    let (row, open) = (grid.width, !relief.shadow & grid.all());
    let between_walls = !grid.before(0, 1) & grid.before(0, row as i8 - 1);
    let stems = open & board << 1 & board >> 1 & between_walls;
    let under_a_roof = relief.holes & board >> row;
    let centres = stems << row & (under_a_roof << 1 & open >> 1 | under_a_roof >> 1 & open << 1);
    let slots = centres.each().map(|centre| {
        let (mut after, Cell { y, .. }) = (board, grid.cell(centre));
        [centre - 1, centre, centre + 1, centre - row].into_iter().for_each(|bit| after.set(bit));
        let rows = grid.clear(&mut after, y - 1..y + 1).count_ones();
        (after, rows as usize)
    });
    slots.max_by_key(|&(_, rows)| rows)
}
