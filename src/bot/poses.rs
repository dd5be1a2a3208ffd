//! Each way that a shape can lie, and where each turn can take it, measured at its low corner.

use super::bits::Bits;
use crate::base::named::Named;
use crate::rules::{Action, Axis, Cell, Facing, Piece, Ruleset, Shape, Turn};

const MOST_CUBES: usize = 5;

/// How pieces turn under some rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnStyle {
    /// About one axis. A blocked turn tries each kick of a table.
    Kick,
    /// About all three. The walls and the floor push the piece back in, and nothing else is tried.
    Tumble,
    /// About all three, in a deep trough. A blocked turn tries each kick or push.
    Nudge,
}

impl TurnStyle {
    pub fn of(rules: &Ruleset) -> TurnStyle {
        match (rules.has_depth(), rules.is_unfold()) {
            (false, _) => TurnStyle::Kick,
            (true, false) => TurnStyle::Tumble,
            (true, true) => TurnStyle::Nudge,
        }
    }

    /// Whether two pieces of one shape and box lie alike, and so would go on to turn alike.
    pub fn is_same_pose(self, one: &Piece, other: &Piece) -> bool {
        one.facing == other.facing && (self == TurnStyle::Kick || one.coincides(other))
    }

    fn orientations(self, rules: &Ruleset, shape: Shape) -> Vec<Piece> {
        match self {
            TurnStyle::Kick => Facing::ALL.iter().map(|&facing| rules.rotation.piece(shape, facing)).collect(),
            TurnStyle::Tumble | TurnStyle::Nudge => rules.rotation.piece(shape, Facing::Spawn).orientations(),
        }
    }

    /// The piece turned in place, and how far it may then be nudged, in the order that is tried.
    fn turned(self, rules: &Ruleset, from: &Piece, axis: Axis, turn: Turn) -> Option<(Piece, Vec<Cell>)> {
        let mut nudges = vec![Cell::default()];
        match self {
            TurnStyle::Kick => {
                let turned = rules.rotation.turn_in_place(from, turn)?;
                nudges.extend(rules.rotation.kicks(from, turn).iter().map(|&(x, y)| Cell::flat(x, y)));
                Some((turned, nudges))
            }
            TurnStyle::Tumble => {
                let turned = from.tumbled(axis, turn);
                nudges.extend(from.pushes_back(&turned));
                Some((turned, nudges))
            }
            TurnStyle::Nudge => Some((from.tumbled(axis, turn), rules.nudges_in_depth(from, axis, turn))),
        }
    }
}

/// The turns that there are under these rules.
pub fn turn_actions(rules: &Ruleset) -> &'static [Action] {
    match TurnStyle::of(rules) {
        TurnStyle::Tumble => &Action::PIT_TURNS,
        TurnStyle::Nudge => &Action::ALL_TURNS,
        TurnStyle::Kick if rules.rotation.has_half_turns() => &[Action::Clockwise, Action::Anticlockwise, Action::Flip],
        TurnStyle::Kick => &[Action::Clockwise, Action::Anticlockwise],
    }
}

pub struct Pose {
    /// With its low corner at the origin.
    pub piece: Piece,
    pub extent: Cell,
    /// The first pose that covers the same cells.
    pub twin: usize,
    offsets: [u32; MOST_CUBES],
    cubes: usize,
    /// Those bits, if they all lie in one word.
    mask: Option<u64>,
    pub turns: Vec<PoseTurn>,
}

impl Pose {
    /// Of its cubes' bits from its low corner's.
    #[inline]
    pub fn offsets(&self) -> &[u32] {
        &self.offsets[..self.cubes]
    }

    /// Adds its cubes, with its low corner at `bit`.
    #[inline(always)]
    pub fn place<const WORDS: usize>(&self, board: &mut Bits<WORDS>, bit: u32) {
        if let Some(mask) = self.mask {
            *board |= Bits::of_word_at(mask, bit);
        } else {
            for offset in self.offsets() {
                board.set(bit + offset);
            }
        }
    }

    /// The places at which one of its cubes is in one of `cells`.
    #[inline(always)]
    pub fn touching<const WORDS: usize>(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        let mut places = Bits::NONE;
        for &offset in self.offsets() {
            places |= cells >> offset;
        }
        places
    }
}

pub struct PoseTurn {
    pub to: usize,
    /// How far the low corner moves, in the order that they are tried.
    pub tries: Vec<Cell>,
    /// See `Rotation::kick_vetoes`.
    pub vetoes: Vec<(Cell, bool)>,
}

pub struct Poses {
    pub all: Vec<Pose>,
    /// Each pose, in a box at the origin.
    boxed: Vec<Piece>,
    pub style: TurnStyle,
    /// Where a new piece starts, in the first pose.
    pub spawn: Cell,
    /// All after this many are twins.
    pub distinct: usize,
}

impl Poses {
    pub fn new(rules: &Ruleset, shape: Shape, turns: &[Action]) -> Poses {
        let style = TurnStyle::of(rules);
        let boxed = style.orientations(rules, shape);
        let mut poses = Poses { all: Vec::new(), boxed, style, spawn: rules.entered(shape).low(), distinct: 0 };
        for (index, in_box) in poses.boxed.iter().enumerate() {
            let piece = in_box.with_low(Cell::default());
            let twin = poses.all.iter().position(|earlier| earlier.piece.coincides(&piece)).unwrap_or(index);
            if twin == index {
                poses.distinct = index + 1;
            }
            let (offsets, cubes) = (bit_offsets(rules, &piece), piece.cells().count());
            poses.all.push(Pose {
                piece,
                extent: piece.extent(),
                twin,
                offsets,
                cubes,
                mask: offsets.iter().take(cubes).try_fold(0, |mask, &offset| Some(mask | 1_u64.checked_shl(offset)?)),
                turns: turns.iter().filter_map(|&action| poses.turn(rules, &piece, action)).collect(),
            });
        }
        poses
    }

    pub fn index_of(&self, piece: &Piece) -> usize {
        let in_box = piece.moved(Cell::default() - piece.origin);
        let is_it = |pose: &Piece| match self.style {
            TurnStyle::Kick => pose.facing == piece.facing,
            TurnStyle::Tumble | TurnStyle::Nudge => pose.coincides(&in_box),
        };
        self.boxed.iter().position(is_it).unwrap_or(0)
    }

    fn turn(&self, rules: &Ruleset, from: &Piece, action: Action) -> Option<PoseTurn> {
        let (axis, turn) = action.turn()?;
        let (turned, nudges) = self.style.turned(rules, from, axis, turn)?;
        Some(PoseTurn {
            to: self.index_of(&turned),
            tries: nudges.into_iter().map(|nudge| turned.low() + nudge).collect(),
            vetoes: rules.rotation.kick_vetoes(from, &turned).collect(),
        })
    }
}

fn bit_offsets(rules: &Ruleset, piece: &Piece) -> [u32; MOST_CUBES] {
    let mut offsets = [0; MOST_CUBES];
    for (cell, offset) in piece.cells().zip(&mut offsets) {
        let row = cell.y as u32 * u32::from(rules.size.depth) + cell.z as u32;
        *offset = row * u32::from(rules.size.width) + cell.x as u32;
    }
    offsets
}
