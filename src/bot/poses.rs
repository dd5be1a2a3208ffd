//! Each way that a shape can lie, and where each turn can take it, measured at its low corner.

use crate::base::named::Named;
use crate::rules::{Action, Cell, Facing, Piece, Ruleset, Shape, Turn};

pub struct Pose {
    /// With its low corner at the origin.
    pub piece: Piece,
    pub extent: Cell,
    /// The first pose that covers the same cells.
    pub twin: usize,
    offsets: [u32; 5],
    cubes: usize,
    pub turns: Vec<Turning>,
}

pub struct Turning {
    pub to: usize,
    /// How far the low corner moves, in the order that they are tried.
    pub ways: Vec<Cell>,
    /// See `Rotation::kick_vetoes`.
    pub vetoes: Vec<(Cell, bool)>,
}

impl Pose {
    /// Of its cubes' bits from its low corner's.
    #[inline]
    pub fn offsets(&self) -> &[u32] {
        &self.offsets[..self.cubes]
    }
}

pub struct Poses {
    pub all: Vec<Pose>,
    /// Each pose, in a box at the origin.
    boxed: Vec<Piece>,
    /// Where a new piece starts, in the first pose.
    pub spawn: Cell,
    /// All after this many are twins.
    pub distinct: usize,
}

/// The turns that there are under these rules.
pub fn turn_actions(rules: &Ruleset) -> &'static [Action] {
    match rules {
        _ if rules.is_pit() => &Action::PIT_TURNS,
        _ if rules.rotation.has_half_turns() => &[Action::Clockwise, Action::Anticlockwise, Action::Flip],
        _ => &[Action::Clockwise, Action::Anticlockwise],
    }
}

impl Poses {
    pub fn new(rules: &Ruleset, shape: Shape, turns: &[Action]) -> Poses {
        let piece = |facing: &Facing| rules.rotation.piece(shape, *facing);
        let boxed =
            if rules.is_pit() { piece(&Facing::Spawn).orientations() } else { Facing::ALL.iter().map(piece).collect() };
        let mut poses = Poses { all: Vec::new(), boxed, distinct: 0, spawn: rules.entered(shape).low() };
        for from in &poses.boxed {
            let piece = from.with_low(Cell::default());
            let (width, depth) = (u32::from(rules.size.width), u32::from(rules.size.depth));
            let mut offsets = [0; 5];
            piece
                .cells()
                .zip(&mut offsets)
                .for_each(|(cell, offset)| *offset = (cell.y as u32 * depth + cell.z as u32) * width + cell.x as u32);
            let pose = Pose {
                piece,
                extent: piece.high() + Cell { x: 1, y: 1, z: 1 },
                twin: poses.all.iter().take_while(|earlier| !earlier.piece.coincides(&piece)).count(),
                offsets,
                cubes: piece.cells().count(),
                turns: turns
                    .iter()
                    .filter_map(|action| action.turn())
                    .filter_map(|(axis, turn)| {
                        let turned = if rules.is_pit() {
                            piece.tumbled(axis, turn)
                        } else {
                            rules.rotation.turn_in_place(&piece, turn)?
                        };
                        Some(poses.turning(rules, &piece, &turned, turn))
                    })
                    .collect(),
            };
            poses.distinct = if pose.twin == poses.all.len() { pose.twin + 1 } else { poses.distinct };
            poses.all.push(pose);
        }
        poses
    }

    pub fn index_of(&self, piece: &Piece) -> usize {
        let in_box = piece.moved(Cell::default() - piece.origin);
        let is_it =
            |pose: &Piece| if piece.shape.is_solid() { pose.coincides(&in_box) } else { pose.facing == piece.facing };
        self.boxed.iter().position(is_it).unwrap_or(0)
    }

    fn turning(&self, rules: &Ruleset, from: &Piece, turned: &Piece, turn: Turn) -> Turning {
        let mut nudges = vec![Cell::default()];
        if rules.is_pit() {
            // Every push that a wall or the floor could give, the smallest first.
            let (least, most) = (from.high() - turned.high(), Cell::default() - turned.low());
            let (least, most) = (least.zip(Cell::default(), i8::min), most.zip(Cell::default(), i8::max));
            let pushes = (least.x..=most.x)
                .flat_map(|x| (0..=most.y).flat_map(move |y| (least.z..=most.z).map(move |z| Cell { x, y, z })));
            for length in 1..8 {
                nudges.extend(pushes.clone().filter(|push| push.x.abs() + push.y + push.z.abs() == length));
            }
        } else {
            nudges.extend(rules.rotation.kicks(from, turn).iter().map(|&(x, y)| Cell::flat(x, y)));
        }
        Turning {
            to: self.index_of(turned),
            ways: nudges.into_iter().map(|nudge| turned.low() + nudge).collect(),
            vetoes: rules.rotation.kick_vetoes(from, turned).collect(),
        }
    }
}
