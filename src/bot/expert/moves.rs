//! Every place where a piece can come to rest among `Columns`, and which of them are spins.
//!
//! A word stands for the heights of the piece's low corner, in one pose and one column.

use super::columns::{Columns, WIDTH, height_of, under};
use crate::bot::movegen::{CLEAR_SKY, Start};
use crate::bot::poses::{Poses, turn_actions};
use crate::rules::{Cell, Piece, Ruleset, Shape, Spin};

const POSES: usize = 4;
/// With room to spare, so that a step or a kick through either wall finds a word with no place in it.
const SLOTS: usize = 16;
/// No piece is followed higher, so that its cubes always fit in a word.
const CEILING: i32 = 27;

type Places = [[u32; SLOTS]; POSES];

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pose: u8,
    x: u8,
    pub y: u8,
    pub spin: Spin,
}

/// For one of the seven shapes.
pub struct Mover {
    pub poses: Poses,
    /// By pose: each cube's x and y from the low corner.
    cubes: [[(usize, u32); 4]; POSES],
    /// By pose, for a T: the two corners that it points between, and then the other two.
    corners: Option<[[Cell; 4]; POSES]>,
}

/// How far a search for places has got.
struct Flood {
    free: Places,
    reached: Places,
    /// A bit for each word of `reached` that has places to go on from.
    waiting: u64,
}

impl Flood {
    #[inline(always)]
    fn arrive(&mut self, pose: usize, x: usize, heights: u32) {
        let fresh = heights & self.free[pose][x] & !self.reached[pose][x];
        if fresh != 0 {
            self.reached[pose][x] |= fresh;
            self.waiting |= 1 << (pose * SLOTS + x);
        }
    }
}

impl Mover {
    pub fn new(rules: &Ruleset, shape: Shape) -> Mover {
        let poses = Poses::new(rules, shape, turn_actions(rules));
        let mut cubes = [[(0, 0); 4]; POSES];
        let mut corners = [[Cell::default(); 4]; POSES];
        for (index, pose) in poses.all.iter().enumerate() {
            for (cube, &offset) in cubes[index].iter_mut().zip(pose.offsets()) {
                *cube = (offset as usize % WIDTH, offset / WIDTH as u32);
            }
            corners[index] = corners_of(&pose.piece);
        }
        Mover { poses, cubes, corners: (shape == Shape::T).then_some(corners) }
    }

    pub fn piece(&self, made: Move) -> Piece {
        self.poses.all[usize::from(made.pose)].piece.moved(Cell::flat(made.x as i8, made.y as i8))
    }

    #[inline(always)]
    pub fn place(&self, board: &mut Columns, made: Move) {
        for &(x, y) in &self.cubes[usize::from(made.pose)] {
            board.0[made.x as usize + x] |= 1 << (made.y as u32 + y);
        }
    }

    /// Fills `moves`. With `any_spins`, a piece that cannot move is a spin, whatever its shape.
    pub fn generate(&self, board: &Columns, start: Start, any_spins: bool, moves: &mut Vec<Move>) {
        let from_the_sky = i32::from(start.low.y) >= board.height() + i32::from(CLEAR_SKY);
        let mut flood = Flood { free: [[0; SLOTS]; POSES], reached: [[0; SLOTS]; POSES], waiting: 0 };
        let mut cornered: Places = [[0; SLOTS]; POSES];
        // Most boards have no place that a straight drop misses, and need no more.
        let mut has_nooks = !from_the_sky;
        for pose in 0..POSES {
            for x in 0..self.columns_for(pose) {
                let mut blocked = 0;
                for at in 0..4 {
                    let (right, up) = self.cubes[pose][at];
                    blocked |= board.0[x + right] >> up;
                }
                let free = !blocked & under(CEILING);
                flood.free[pose][x] = free;
                if from_the_sky {
                    flood.arrive(pose, x, !under(height_of(blocked)));
                }
                if let Some(corners) = &self.corners {
                    let [a, b, c, d] = filled_corners(board, &corners[pose], x);
                    cornered[pose][x] = resting(free) & (a & b & (c | d) | c & d & (a | b));
                }
                has_nooks |= free != flood.reached[pose][x] || cornered[pose][x] != 0;
            }
        }
        let mut turned_into: Places = [[0; SLOTS]; POSES];
        if has_nooks {
            flood.arrive(start.pose, start.low.x as usize, 1 << start.low.y);
            self.spread(&mut flood, &mut turned_into);
        }

        moves.clear();
        for pose in (0..POSES).rev() {
            let twin = self.poses.all[pose].twin;
            for x in 0..self.columns_for(pose) {
                if twin != pose {
                    flood.reached[twin][x] |= flood.reached[pose][x];
                    continue;
                }
                let free = &flood.free[pose];
                let stuck = !(free[x] >> 1 | free[beside(x, -1)] | free[beside(x, 1)]);
                let mut landed = flood.reached[pose][x] & resting(free[x]);
                while landed != 0 {
                    let y = landed.trailing_zeros();
                    landed &= landed - 1;
                    let spin = match &self.corners {
                        _ if any_spins && stuck >> y & 1 == 1 => Spin::Full,
                        Some(corners) if (cornered[pose][x] & turned_into[pose][x]) >> y & 1 == 1 => {
                            let [a, b, ..] = filled_corners(board, &corners[pose], x);
                            if (a & b) >> y & 1 == 1 { Spin::Full } else { Spin::Mini }
                        }
                        _ => Spin::None,
                    };
                    moves.push(Move { pose: pose as u8, x: x as u8, y: y as u8, spin });
                }
            }
        }
    }

    #[inline(always)]
    fn columns_for(&self, pose: usize) -> usize {
        WIDTH + 1 - self.poses.all[pose].extent.x as usize
    }

    /// Follows every fall, step and turn.
    fn spread(&self, flood: &mut Flood, turned_into: &mut Places) {
        while flood.waiting != 0 {
            let slot = flood.waiting.trailing_zeros() as usize;
            flood.waiting &= flood.waiting - 1;
            let (pose, x) = (slot / SLOTS, slot % SLOTS);
            let mut here = flood.reached[pose][x];
            while here >> 1 & flood.free[pose][x] & !here != 0 {
                here |= here >> 1 & flood.free[pose][x];
            }
            flood.reached[pose][x] = here;
            flood.arrive(pose, beside(x, -1), here);
            flood.arrive(pose, beside(x, 1), here);
            for turn in &self.poses.all[pose].turns {
                let mut untried = here;
                for kick in &turn.tries {
                    let to_x = beside(x, kick.x);
                    let arrived = lifted(untried, kick.y) & flood.free[turn.to][to_x];
                    turned_into[turn.to][to_x] |= arrived;
                    flood.arrive(turn.to, to_x, arrived);
                    untried &= !lifted(arrived, -kick.y);
                    if untried == 0 {
                        break;
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn beside(x: usize, step: i8) -> usize {
    (x as isize + step as isize) as usize % SLOTS
}

#[inline(always)]
fn lifted(heights: u32, rows: i8) -> u32 {
    if rows >= 0 { heights << rows } else { heights >> -rows }
}

#[inline(always)]
fn resting(free: u32) -> u32 {
    free & !(free << 1)
}

/// For each corner of a T in column `x`, the heights at which a cube, a wall or the floor is there.
#[inline(always)]
fn filled_corners(board: &Columns, corners: &[Cell; 4], x: usize) -> [u32; 4] {
    let mut filled = [u32::MAX; 4];
    for at in 0..corners.len() {
        let column = beside(x, corners[at].x);
        if column < WIDTH {
            filled[at] = (board.0[column] << 1 | 1) >> (corners[at].y + 1);
        }
    }
    filled
}

/// Of a T, whose centre is the cube nearest to the mean of the four, and whose point draws that mean off it.
fn corners_of(piece: &Piece) -> [Cell; 4] {
    let sum = piece.cells().fold(Cell::default(), |sum, cell| sum + cell);
    let centre = Cell::flat((sum.x + 2) / 4, (sum.y + 2) / 4);
    let point = Cell::flat(sum.x - 4 * centre.x, sum.y - 4 * centre.y);
    let across = Cell::flat(point.y, point.x);
    [centre + point + across, centre + point - across, centre - point + across, centre - point - across]
}
