//! A trough that may have depth: its floor and walls, and where its piece will land.

use macroquad::math::{Vec3, vec3};

use super::FieldStyle;
use super::field_style::{Exposure, FieldTuning, PieceFrame};
use super::motion::Pose;
use super::slices::is_backed;
use super::swing::Swing;
use super::trough::{DANGER, GHOST_BEVEL, GRID_OPACITY, TroughStyle, centre_of, draw_trough, pane_tint};
use crate::render::{Block, Glass, Layer, Look};
use crate::rules::{Cell, Game, Paint, Piece};

/// Keeps panes that lie on one another apart.
const SKIN: f32 = 0.015;
const FLOOR_BRIGHTNESS: f32 = 3.0;
const CONTACT_SHADE: f32 = 0.4;
/// The piece's slice is lit along the floor and up the wall, and a beam joins the piece to its ghost.
const LANE_OPACITY: f32 = 0.2;
const BEAM_OPACITY: f32 = 0.2;
const BEAM_WIDTH: f32 = 0.86;
const GHOST_SCALE: f32 = 0.96;
const GHOST_FILL_OPACITY: f32 = 0.25;
/// White cubes that glowed would run together.
const PEARL_DIMMING: f32 = 0.3;
const REFUSAL_BEVEL: f32 = 0.03;

/// While it is flat, it is any other trough.
pub struct UnfoldStyle;

impl FieldStyle for UnfoldStyle {
    fn tuning(&self) -> &'static FieldTuning {
        TroughStyle.tuning()
    }

    fn paint(&self, _: Cell, paint: Paint) -> Paint {
        paint
    }

    fn exposure(&self, look: &Look, game: &Game, cell: Cell, eye: Vec3) -> Exposure {
        if !game.rules().has_depth() {
            return TroughStyle.exposure(look, game, cell, eye);
        }
        // Cubes have gaps between them, so it takes whole columns, from front to back, to hide one.
        let is_filled = |[x, y]: [i8; 2]| {
            let front = Cell::flat(cell.x + x, cell.y + y);
            game.stack().cube(front).is_some() && is_backed(game.field(), front)
        };
        let side = (eye.x - centre_of(cell).x).signum() as i8;
        if game.deepening().is_some() || ![[0, 0], [0, 1], [side, 0], [side, 1]].into_iter().all(is_filled) {
            Exposure::Whole
        } else if cell.z > 0 {
            Exposure::Hidden
        } else if look.low_quality && is_filled([0, -1]) && is_filled([-side, 0]) {
            // From this angle its painted bevels are a little darker than real ones.
            Exposure::FrontOnly
        } else {
            Exposure::Whole
        }
    }

    /// A top is darker beside anything that stands higher.
    fn contacts(&self, game: &Game, cell: Cell) -> [f32; 4] {
        let has_cube = |x: i8, z: i8| game.stack().cube(cell + Cell { x, y: 1, z }).is_some();
        if !game.rules().has_depth() || game.deepening().is_some() || has_cube(0, 0) {
            return TroughStyle.contacts(game, cell);
        }
        [(-1, 0), (1, 0), (0, 1), (0, -1)].map(|(x, z)| if has_cube(x, z) { -CONTACT_SHADE } else { 0.0 })
    }

    fn cast_shadow(&self, layer: &mut Layer, centre: Vec3) {
        TroughStyle.cast_shadow(layer, centre);
    }

    fn shown_fall(&self, share: f32) -> f32 {
        share
    }

    fn blocks_swing(&self, game: &Game, cell: Cell) -> bool {
        if game.rules().has_depth() { game.stack().cube(cell).is_some() } else { TroughStyle.blocks_swing(game, cell) }
    }

    fn draw_walls(&self, layer: &mut Layer, look: &Look, game: &Game, danger: f32) {
        let size = game.rules().size;
        let depth = Swing::of(game).depth_of_walls(size, look);
        draw_trough(layer, look, game, danger, depth - 1.0);
        if depth > 1.0 {
            let (colour, _) = pane_tint(look, danger);
            let opacity = GRID_OPACITY * (depth - 1.0).min(1.0);
            let floor = Block::between(Vec3::Y * SKIN, vec3(size.width.into(), SKIN, 0.0), colour * FLOOR_BRIGHTNESS);
            let wall = Block::between(Vec3::X * SKIN, vec3(SKIN, size.height.into(), 0.0), colour);
            for pane in [floor, wall] {
                let (centre, half) = (pane.centre.with_z(-depth / 2.0), pane.half.with_z(depth / 2.0));
                layer.add_glass(Glass::Grid, opacity, Block { centre, half, ..pane });
            }
        }
    }

    fn draw_piece(&self, layer: &mut Layer, look: &Look, game: &Game, frame: &PieceFrame) {
        if !game.rules().has_depth() {
            return TroughStyle.draw_piece(layer, look, game, frame);
        }
        if let Some(pose) = frame.pose {
            if !frame.is_aimed {
                draw_landing(layer, look, game, pose);
            }
            let glow = if pose.piece.shape.is_solid() { frame.glow - PEARL_DIMMING } else { frame.glow };
            let cube = |centre: Vec3| look.cube(centre, Some(pose.piece.shape)).turned(pose.turn).glowing(glow);
            layer.cubes.extend(pose.centres().map(cube));
        }
        if let Some((piece, life)) = frame.refused {
            let cube = |cell: Cell| Block::new(centre_of(cell), Vec3::ONE, DANGER).bevelled(REFUSAL_BEVEL);
            layer.add_sorted_glass(Glass::Crystal, life, piece.cells().map(cube));
        }
    }
}

fn draw_landing(layer: &mut Layer, look: &Look, game: &Game, pose: Pose) {
    let (piece, size) = (pose.piece, game.rules().size);
    let colour = look.colour(Some(piece.shape));
    let (near, far) = (-f32::from(piece.low().z), -f32::from(piece.high().z + 1));
    for reach in [vec3(size.width.into(), 2.0 * SKIN, near), vec3(2.0 * SKIN, size.height.into(), near)] {
        layer.add_glass(Glass::Light, LANE_OPACITY, Block::between(vec3(2.0 * SKIN, 2.0 * SKIN, far), reach, colour));
    }

    let ghost: Piece = game.field().slide(piece, Cell::DOWN);
    if ghost == piece {
        return;
    }
    let rows = f32::from(piece.origin.y - ghost.origin.y);
    for top in ghost.cells().filter(|&cell| !ghost.covers(cell - Cell::DOWN)) {
        let beam = Block::new(centre_of(top) + Vec3::Y * rows / 2.0, vec3(BEAM_WIDTH, rows - 1.0, 0.0), colour);
        layer.add_glass(Glass::Trail, BEAM_OPACITY, beam);
    }
    let cube = |cell: Cell| Block::new(centre_of(cell), Vec3::splat(GHOST_SCALE), colour).bevelled(GHOST_BEVEL);
    layer.add_sorted_glass(Glass::Smoke, 1.0, ghost.cells().map(cube));
    layer.add_sorted_glass(Glass::Light, GHOST_FILL_OPACITY, ghost.cells().map(cube));
}
