//! The four directions on a board.

use super::Move;

/// Saved moves hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left = 0,
    Up = 1,
    Right = 2,
    Down = 3,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];

    /// A move that has a direction keeps it in its lowest two bits.
    pub fn of_move(made: Move) -> Direction {
        Direction::ALL[made as usize % 4]
    }

    pub fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 2) % 4]
    }

    /// One cell this way, with x right and y down.
    pub fn offset(self) -> (i8, i8) {
        match self {
            Direction::Left => (-1, 0),
            Direction::Up => (0, -1),
            Direction::Right => (1, 0),
            Direction::Down => (0, 1),
        }
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Move {
        direction as Move
    }
}
