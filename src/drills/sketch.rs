//! What the makers of flat positions share: drawing a stack, and taking pieces off it.

use crate::base::named::Named;
use crate::rules::{Cell, Facing, Field, Mode, Piece, PieceSet, Rng, Rotation, Setup, Shape, Size, Stack};

pub const WIDTH: i8 = 10;
/// Low, so that the cubes are large and a piece is soon down.
pub const SIZE: Size = Size::flat(WIDTH as u8, 12);

pub fn setup_of(stack: &Stack) -> Setup {
    let mut setup = Setup::new(Mode::Custom, 0);
    setup.rules.size = SIZE;
    setup.cubes = stack.cubes().collect();
    setup
}

pub fn shuffled_bag(rng: &Rng) -> Vec<Shape> {
    let mut bag = PieceSet::Standard.shapes().to_vec();
    rng.shuffle(&mut bag);
    bag
}

/// The same pieces out of order, so that hold can put them right. A piece has to follow them.
pub fn dealt_for_hold(order: &[Shape], rng: &Rng) -> Vec<Shape> {
    let mut dealt = order.to_vec();
    for at in (1..dealt.len()).rev() {
        if rng.below(2) == 0 {
            dealt.swap(at - 1, at);
        }
    }
    dealt
}

/// With its low corner at the origin.
pub fn lying(shape: Shape, facing: Facing) -> Piece {
    Rotation::Srs.piece(shape, facing).with_low(Cell::default())
}

/// Every way that the shape can lie on the floor.
pub fn on_the_floor(shape: Shape) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for &facing in Facing::ALL {
        let piece = lying(shape, facing);
        for x in 0..WIDTH - piece.high().x {
            pieces.push(piece.moved(Cell::flat(x, 0)));
        }
    }
    pieces
}

pub fn fill_column(stack: &mut Stack, x: i8, from_y: i8, until_y: i8) {
    for y in from_y..until_y {
        stack.fill(Cell::flat(x, y), None);
    }
}

/// Rows of garbage from the floor up, no two of them open in the same column.
pub fn garbage(rows: usize, rng: &Rng) -> Stack {
    let mut stack = Stack::new(SIZE);
    let mut hole = rng.below(WIDTH as usize) as i8;
    for _ in 0..rows {
        hole = (hole + 1 + rng.below(WIDTH as usize - 1) as i8) % WIDTH;
        stack.raise(hole);
    }
    stack
}

/// A height for each column, from 0 to `most`, that differs from its neighbour's by one at most.
pub fn skyline(most: i8, rng: &Rng) -> [i8; WIDTH as usize] {
    let mut height = rng.below(most as usize + 1) as i8;
    std::array::from_fn(|_| {
        height = (height + rng.pick(&[-1, 0, 0, 1])).clamp(0, most);
        height
    })
}

/// Each letter of a drawing with its cell, and without the dots. Spaces part the rows, top one first.
/// A mirror image is about the field's middle, and swaps the pieces that are each other's.
pub fn read(drawing: &str, low_corner: Cell, is_mirrored: bool) -> Vec<(Cell, u8)> {
    const TWINS: &[u8] = b"SZJLszjl";
    let mut letters: Vec<(Cell, u8)> = Vec::new();
    for (row, y) in drawing.rsplit(' ').zip(low_corner.y..) {
        for (letter, x) in row.bytes().zip(low_corner.x..).filter(|&(letter, _)| letter != b'.') {
            let twin = TWINS.iter().position(|&known| known == letter).map_or(letter, |at| TWINS[at ^ 1]);
            letters.push(if is_mirrored { (Cell::flat(WIDTH - 1 - x, y), twin) } else { (Cell::flat(x, y), letter) });
        }
    }
    letters
}

/// The piece that covers the cells with this letter.
pub fn piece_drawn(letters: &[(Cell, u8)], letter: u8, shape: Shape) -> Option<Piece> {
    let cells = letters.iter().filter(|&&(_, own)| own == letter).map(|&(cell, _)| cell);
    let low = cells.reduce(|low, cell| low.zip(cell, i8::min))?;
    let mut ways = Facing::ALL.iter().map(|&facing| lying(shape, facing).moved(low));
    ways.find(|piece| piece.cells().all(|cell| letters.contains(&(cell, letter))))
}

/// Where the piece ends up if it is dropped from above the field.
pub fn landing(field: &Field, piece: Piece) -> Piece {
    field.slide(piece.with_low(Cell { y: SIZE.height as i8, ..piece.low() }), Cell::DOWN)
}

pub fn without(stack: &Stack, piece: &Piece) -> Stack {
    let mut rest = Stack::new(SIZE);
    for (cell, paint) in stack.cubes().filter(|&(cell, _)| !piece.covers(cell)) {
        rest.fill(cell, paint);
    }
    rest
}

/// The pieces of this shape that the stack's top cubes make up.
pub fn liftable(field: &Field, shape: Shape) -> Vec<Piece> {
    let tops: [i8; WIDTH as usize] = std::array::from_fn(|x| {
        (0..SIZE.height as i8).rev().find(|&y| !field.is_free(Cell::flat(x as i8, y))).unwrap_or(-1)
    });
    let mut pieces: Vec<Piece> = Vec::new();
    for piece in on_the_floor(shape) {
        let mut rises =
            piece.cells().filter(|&cell| !piece.covers(cell - Cell::DOWN)).map(|cell| tops[cell.x as usize] - cell.y);
        let Some(rise) = rises.next().filter(|&rise| rise >= 0 && rises.all(|other| other == rise)) else { continue };
        let piece = piece.moved(Cell::flat(0, rise));
        if piece.cells().all(|cell| !field.is_free(cell)) {
            pieces.push(piece);
        }
    }
    pieces
}

/// Whether any cube has none beside it or under it.
pub fn has_a_floating_cube(stack: &Stack) -> bool {
    let is_held = |cell: Cell| {
        cell.y == 0
            || [Cell::DOWN, Cell::flat(-1, 0), Cell::flat(1, 0)].iter().any(|&side| stack.cube(cell + side).is_some())
    };
    !stack.cubes().all(|(cell, _)| is_held(cell))
}

/// The empty cells that have a cube somewhere above them.
pub fn gaps_in(field: &Field) -> u32 {
    let (mut above, mut gaps) = (0, 0);
    for y in (0..field.stack_height()).rev() {
        gaps += (above & !field.layer(y)).count_ones();
        above |= field.layer(y);
    }
    gaps
}

/// Returns how many rows it clears.
pub fn lock(stack: &mut Stack, piece: &Piece) -> u32 {
    for cell in piece.cells() {
        stack.fill(cell, Some(piece.shape));
    }
    let full = stack.field().full_layers();
    stack.remove_layers(full);
    full.count_ones()
}
