//! One game, drawn: its walls, stack, piece and effects, in the style of its kind of field.

use macroquad::math::{FloatExt, Vec2, Vec3};

use super::FieldStyle;
use super::clear::Collapse;
use super::effects::Effects;
use super::field_style::{Exposure, PieceFrame};
use super::motion::PieceMotion;
use super::trough::centre_of;
use crate::render::{Block, Camera, Layer, Look, Scene, Tier, approach, ease};
use crate::rules::{Cell, Ending, Event, Game, Paint, Piece};

const PIECE_GLOW: f32 = 0.2;
/// The piece dims by this much as its lock delay runs out.
const LOCK_DIMMING: f32 = 0.25;
const STACK_GLOW: f32 = -0.1;
const LOCK_FLASH_GLOW: f32 = 0.6;
const LOCK_FLASH_SECONDS: f32 = 0.18;
const DOOMED_GLOW: f32 = 0.5;
const REFUSAL_SECONDS: f32 = 0.45;
const SEE_THROUGH_SCALE: f32 = 0.42;
/// Below this, the stack counts as not shrunk at all.
pub const BARELY_SEE_THROUGH: f32 = 0.01;
/// Danger goes from none to full over this many rows, and follows at this share a second.
const DANGER_RAMP_ROWS: f32 = 2.0;
const DANGER_RATE: f32 = 6.0;
const ALARM_RADIANS_A_SECOND: f32 = 6.0;
/// After a top-out the stack turns to stone from the top down, along a soft edge.
const STONE_SECONDS: f32 = 0.8;
const STONE_EDGE_ROWS: f32 = 2.0;
const STONE_SHADE: f32 = 0.8;
const ADVICE_SIZE: f32 = 0.46;
const ADVICE_BEVEL: f32 = 0.06;
const ADVICE_GLOW: f32 = 0.15;

/// A piece that is lit up for a moment.
#[derive(Clone, Copy)]
struct Highlight {
    piece: Piece,
    seconds_left: f32,
}

impl Highlight {
    fn seconds_left_at(highlight: Option<Highlight>, cell: Cell) -> f32 {
        highlight.filter(|lit| lit.piece.covers(cell)).map_or(0.0, |lit| lit.seconds_left)
    }
}

pub struct BoardView {
    style: &'static dyn FieldStyle,
    motion: PieceMotion,
    effects: Effects,
    /// Cubes of a clear that still wait for their row's turn to burst.
    doomed: Vec<(Cell, Paint)>,
    just_locked: Option<Highlight>,
    refused: Option<Highlight>,
    danger: f32,
    seconds_over: f32,
    /// Its piece is about to lock unattended.
    pub warning: bool,
    seconds_warning: f32,
    /// The stack shrinks, to show what is inside it.
    pub see_through: bool,
    shrunk: f32,
    /// Where the coach would put the piece.
    pub advice: Option<Piece>,
}

impl BoardView {
    pub fn new(style: &'static dyn FieldStyle) -> BoardView {
        BoardView {
            style,
            motion: PieceMotion::default(),
            effects: Effects::default(),
            doomed: Vec::new(),
            just_locked: None,
            refused: None,
            danger: 0.0,
            seconds_over: 0.0,
            warning: false,
            seconds_warning: 0.0,
            see_through: false,
            shrunk: 0.0,
            advice: None,
        }
    }

    /// Drops all that is in motion, because the game has jumped.
    pub fn reset(&mut self) {
        *self = BoardView { see_through: self.see_through, ..BoardView::new(self.style) };
    }

    pub fn on_event(&mut self, event: &Event, look: &Look) {
        self.motion.on_event(event);
        match *event {
            Event::Dropped { piece, rows } => self.effects.land(&piece, rows, look),
            Event::Locked(piece) => self.just_locked = Some(Highlight { piece, seconds_left: LOCK_FLASH_SECONDS }),
            Event::Removed(cell, paint) => {
                self.doomed.push((cell, self.style.paint(cell, paint)));
                self.just_locked = None;
            }
            Event::Refused(piece) => self.refused = Some(Highlight { piece, seconds_left: REFUSAL_SECONDS }),
            Event::GarbageRose(_) | Event::Undone => self.just_locked = None,
            _ => {}
        }
    }

    /// Call it after the frame's events.
    pub fn advance(&mut self, seconds: f32, game: &Game, look: &Look) {
        let tuning = self.style.tuning();
        self.motion.advance(seconds, tuning.swing_seconds);
        self.effects.advance(seconds);
        for highlight in [&mut self.just_locked, &mut self.refused] {
            if let Some(lit) = highlight {
                lit.seconds_left -= seconds;
            }
            highlight.take_if(|lit| lit.seconds_left <= 0.0);
        }
        self.shrunk = self.shrunk.lerp(f32::from(self.see_through), approach(seconds));
        self.seconds_warning = if self.warning { self.seconds_warning + seconds } else { 0.0 };
        self.seconds_over = if game.ending().is_some() { self.seconds_over + seconds } else { 0.0 };

        let free_rows = f32::from(game.rules().size.height) - f32::from(game.field().stack_height());
        let danger_now = ((tuning.danger_rows - free_rows) / DANGER_RAMP_ROWS).clamp(0.0, 1.0);
        self.danger += (danger_now - self.danger) * (seconds * DANGER_RATE).min(1.0);

        let collapse = Collapse(game.clearing());
        for (cell, paint) in self.doomed.extract_if(.., |(cell, _)| !collapse.is_waiting(cell.y)) {
            self.effects.burst(centre_of(cell) - Vec3::Y * collapse.fallen(cell.y), paint, &tuning.burst, look);
        }
    }

    /// The warning's pulse, from 0 to 1.
    pub fn alarm(&self) -> f32 {
        (self.seconds_warning * ALARM_RADIANS_A_SECOND).sin().abs()
    }

    pub fn draw<'a>(&self, scene: &'a mut Scene, camera: Camera, tier: Tier, game: &Game) -> &'a mut Layer {
        let look = scene.look;
        let layer = scene.add_layer(camera.nudged(self.effects.jolt()), tier);
        self.style.draw_walls(layer, &look, game, self.danger.max(self.alarm()));
        self.draw_stack(layer, &look, game);
        if let Some(advice) = self.advice
            && game.piece().is_some()
        {
            for cell in advice.cells() {
                let cube = Block::new(centre_of(cell), Vec3::splat(ADVICE_SIZE), Vec3::ONE);
                layer.cubes.push(cube.bevelled(ADVICE_BEVEL).glowing(ADVICE_GLOW));
            }
        }
        let piece = PieceFrame {
            pose: self.motion.pose(game, &look, self.style),
            glow: PIECE_GLOW - LOCK_DIMMING * game.lock_permille() as f32 / 1000.0,
            axle: self.motion.axle(),
            refused: self.refused.map(|lit| (lit.piece, lit.seconds_left / REFUSAL_SECONDS)),
            see_through: self.shrunk,
        };
        self.style.draw_piece(layer, &look, game, &piece);
        self.effects.draw(layer, &look);
        layer
    }

    /// The height above which the stack has turned to stone.
    fn stone_line(&self, game: &Game) -> f32 {
        if game.ending().is_none_or(|ending| ending == Ending::Goal) {
            return f32::MAX;
        }
        let height = f32::from(game.rules().size.height);
        (height + 2.0 * STONE_EDGE_ROWS) * (1.0 - self.seconds_over / STONE_SECONDS) - STONE_EDGE_ROWS
    }

    fn draw_stack(&self, layer: &mut Layer, look: &Look, game: &Game) {
        let collapse = Collapse(game.clearing());
        let stone_line = self.stone_line(game);
        let stone = look.colour(None) * STONE_SHADE;
        // Cubes hide one another only while they touch, and are seen from the usual side.
        let is_packed = game.clearing().is_none() && self.shrunk < BARELY_SEE_THROUGH && look.swivel == Vec2::ZERO;
        let eye = layer.camera.eye;
        for (cell, paint) in game.stack().cubes() {
            let exposure = if is_packed { self.style.exposure(game, cell, eye) } else { Exposure::Whole };
            let list = match exposure {
                Exposure::Whole => &mut layer.cubes,
                Exposure::FrontOnly => &mut layer.fronts,
                Exposure::Hidden => continue,
            };
            let row = collapse.row_before(cell.y);
            let centre = centre_of(Cell { y: row, ..cell }) - Vec3::Y * collapse.fallen(row);
            let mut cube = look.cube(centre, self.style.paint(cell, paint));

            // A cube that stopped a turn is white for the first half of the refusal, and then fades.
            let whiteness = (2.0 * Highlight::seconds_left_at(self.refused, cell) / REFUSAL_SECONDS).min(1.0);
            let stoniness = STONE_SHADE * ease((centre.y - stone_line) / STONE_EDGE_ROWS);
            cube.colour = cube.colour.lerp(Vec3::ONE, whiteness).lerp(stone, stoniness);
            let flash = Highlight::seconds_left_at(self.just_locked, cell) / LOCK_FLASH_SECONDS;
            let scale = 1.0.lerp(SEE_THROUGH_SCALE, self.shrunk);
            list.push(cube.scaled(scale).glowing(STACK_GLOW + LOCK_FLASH_GLOW * flash));
        }
        for &(cell, paint) in &self.doomed {
            let centre = centre_of(cell) - Vec3::Y * collapse.fallen(cell.y);
            layer.cubes.push(look.cube(centre, paint).glowing(DOOMED_GLOW));
        }
    }
}
