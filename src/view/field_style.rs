//! What differs between drawing a flat field and drawing a pit.

use macroquad::math::Vec3;

use super::effects::Burst;
use super::motion::Pose;
use crate::render::{Layer, Look};
use crate::rules::{Cell, Game, Paint, Piece};

pub struct FieldTuning {
    /// The lights begin to turn red with this many rows left above the stack.
    pub danger_rows: f32,
    /// How long a turn takes to show.
    pub swing_seconds: f32,
    /// This many at once are a big clear.
    pub big_clear_rows: u32,
    pub burst: Burst,
}

/// How much of a cube in the stack its neighbours leave to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    Whole,
    FrontOnly,
    Hidden,
}

/// The falling piece and what goes with it, in this frame.
pub struct PieceFrame {
    pub pose: Option<Pose>,
    pub glow: f32,
    /// The axis of the latest turn, and the share of its showing that is left.
    pub axle: Option<(Vec3, f32)>,
    /// Where a turn would have put the piece, and the share of its showing that is left.
    pub refused: Option<(Piece, f32)>,
    /// From 0 to 1, as the stack shrinks to show what is inside it.
    pub see_through: f32,
    /// The player is pointing at a place, which is shown instead of the ghost.
    pub is_aimed: bool,
}

pub trait FieldStyle {
    fn tuning(&self) -> &'static FieldTuning;

    /// The paint that a locked cube is shown in.
    fn paint(&self, cell: Cell, paint: Paint) -> Paint;

    fn exposure(&self, look: &Look, game: &Game, cell: Cell, eye: Vec3) -> Exposure;

    /// The shade that its neighbours give a cube of the stack, as `Block::contacts`.
    fn contacts(&self, game: &Game, cell: Cell) -> [f32; 4];

    /// Adds the shadow of a cube that is in the open, in a flat field.
    fn cast_shadow(&self, _: &mut Layer, _centre: Vec3) {}

    /// How far the piece is shown to have fallen, when `share` of its wait for the next row has passed.
    fn shown_fall(&self, share: f32) -> f32;

    /// Whether a turning piece must not be shown passing through this cell.
    fn blocks_swing(&self, game: &Game, cell: Cell) -> bool;

    /// `danger` runs from 0 to 1, and turns the lights red.
    fn draw_walls(&self, layer: &mut Layer, look: &Look, game: &Game, danger: f32);

    fn draw_piece(&self, layer: &mut Layer, look: &Look, game: &Game, frame: &PieceFrame);
}
