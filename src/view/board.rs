//! One game, drawn: its walls, stack, piece and effects, in the style of its kind of field.

use macroquad::math::{FloatExt, Quat, Rect, Vec2, Vec3, vec2};

use super::celebration::GOLD;
use super::clear::Collapse;
use super::effects::Effects;
use super::field_style::{Exposure, PieceFrame};
use super::landing::Landing;
use super::marks::{draw_cursor, draw_gaps, draw_gem, draw_outline};
use super::motion::PieceMotion;
use super::slices::Slices;
use super::trough::centre_of;
use super::veil::Veil;
use super::{Celebration, FieldStyle};
use crate::render::{Block, Camera, EffectLevel, Layer, Look, Scene, Tier, approach, ease, rgb, scatter};
use crate::rules::{Cell, Ending, Event, Game, Paint, Piece};

const PIECE_GLOW: f32 = 0.12;
/// The piece dims by this much as its lock delay runs out.
const LOCK_DIMMING: f32 = 0.25;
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
/// Stone also shrinks and tips, as if it were about to crumble.
const STONE_SCALE: f32 = 0.84;
const STONE_TILT_RADIANS: f32 = 0.36;
const PALE_GOLD: Vec3 = rgb(0xffeeb0);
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
    /// Those that have burst in the latest frame, and where.
    pub cleared: Vec<(Vec3, Paint)>,
    just_locked: Option<Highlight>,
    /// Those that wait for the next `advance`.
    celebrations: Vec<Celebration>,
    refused: Option<Highlight>,
    danger: f32,
    seconds_over: f32,
    /// As in the latest lock's award.
    pub combo: u32,
    /// Its piece is about to lock unattended.
    pub warning: bool,
    seconds_warning: f32,
    /// The stack shrinks, to show what is inside it.
    pub see_through: bool,
    shrunk: f32,
    /// Where the coach would put the piece.
    pub advice: Option<Piece>,
    /// Cells that are lit, each in its own colour, for as long as they are empty.
    pub outline: Vec<(Cell, Vec3)>,
    /// Its screen has a verdict of its own, whatever the rules call the end of the game.
    pub hides_the_ending: bool,
    /// A pose to copy. It is solid, and stands in the ghost's stead, so that its shape can be read.
    pub model: Option<Piece>,
    /// The editor's.
    pub cursor: Option<Cell>,
    pub landing: Landing,
    slices: Slices,
    veil: Veil,
}

impl BoardView {
    pub fn new(style: &'static dyn FieldStyle) -> BoardView {
        BoardView {
            style,
            motion: PieceMotion::default(),
            effects: Effects::default(),
            doomed: Vec::new(),
            cleared: Vec::new(),
            just_locked: None,
            celebrations: Vec::new(),
            refused: None,
            danger: 0.0,
            seconds_over: 0.0,
            combo: 0,
            warning: false,
            seconds_warning: 0.0,
            see_through: false,
            shrunk: 0.0,
            advice: None,
            outline: Vec::new(),
            hides_the_ending: false,
            model: None,
            cursor: None,
            landing: Landing::default(),
            slices: Slices::new(),
            veil: Veil::new(),
        }
    }

    /// Drops all that is in motion, because the game has jumped.
    pub fn reset(&mut self) {
        *self = BoardView { see_through: self.see_through, ..BoardView::new(self.style) };
    }

    pub fn on_event(&mut self, event: &Event, look: &Look) {
        self.motion.on_event(event);
        self.veil.on_event(event);
        match *event {
            Event::Dropped { piece, rows } => self.effects.land(&piece, rows, look),
            Event::Locked(piece) => {
                self.combo = 0;
                let lit = Highlight { piece, seconds_left: LOCK_FLASH_SECONDS };
                self.just_locked = self.effects.lock(look).then_some(lit);
            }
            Event::Removed(cell, paint) => {
                self.doomed.push((cell, self.style.paint(cell, paint)));
                self.just_locked = None;
            }
            Event::Scored(award) => {
                self.combo = award.combo;
                self.effects.begin_clear();
            }
            Event::Refused(piece) => self.refused = Some(Highlight { piece, seconds_left: REFUSAL_SECONDS }),
            Event::GarbageRose(_) | Event::Undone | Event::Unfolded(_) => self.just_locked = None,
            _ => {}
        }
        if let Some(celebration) = Celebration::of(event, self.style) {
            self.celebrations.push(celebration);
        }
    }

    /// Call it after the frame's events.
    pub fn advance(&mut self, seconds: f32, game: &Game, look: &Look) {
        let tuning = self.style.tuning();
        self.motion.advance(seconds, tuning.swing_seconds);
        self.effects.advance(seconds);
        self.veil.advance(seconds);
        self.slices.advance(seconds, game);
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
        let nearness = ((tuning.danger_rows - free_rows) / DANGER_RAMP_ROWS).clamp(0.0, 1.0);
        let danger_now = if game.ending().is_some() { 0.0 } else { nearness };
        self.danger += (danger_now - self.danger) * (seconds * DANGER_RATE).min(1.0);

        while let Some(celebration) = self.celebrations.pop() {
            self.celebrate(celebration, game, look);
        }
        let collapse = Collapse(game.clearing());
        self.cleared.clear();
        for (cell, paint) in self.doomed.extract_if(.., |(cell, _)| !collapse.is_waiting(cell.y)) {
            let centre = centre_of(cell) - Vec3::Y * collapse.fallen(cell.y);
            self.effects.burst(centre, paint, &tuning.burst, look);
            self.cleared.push((centre, paint));
        }
    }

    fn celebrate(&mut self, celebration: Celebration, game: &Game, look: &Look) {
        let size = game.rules().size;
        let size = vec2(size.width.into(), size.height.into());
        if matches!(celebration, Celebration::BigClear | Celebration::PerfectClear) && !self.doomed.is_empty() {
            let middle = self.doomed.iter().map(|&(cell, _)| centre_of(cell)).sum::<Vec3>() / self.doomed.len() as f32;
            let rows = self.doomed.len() as f32 / size.x / f32::from(game.rules().size.depth);
            self.effects.big_clear(middle, rows, look);
        }
        match celebration {
            Celebration::Level => self.effects.sweep(size, look.palette.lamp, look),
            Celebration::PerfectClear | Celebration::Win => self.effects.sweep(size, PALE_GOLD, look),
            _ => {}
        }
    }

    /// The latest clear came so soon after another that its cubes must not fly.
    pub fn is_hurried(&self) -> bool {
        self.effects.is_hurried
    }

    /// From 0 to 1, as the stack nears the top.
    pub fn danger(&self) -> f32 {
        self.danger
    }

    /// Where the falling piece is in the window, given where any point of the field is.
    pub fn piece_rect(&self, game: &Game, look: &Look, locate: impl Fn(Vec3) -> Vec2) -> Option<Rect> {
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for centre in self.motion.pose(game, look, self.style)?.centres() {
            for corner in 0..8 {
                let reach = Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -0.5 } else { 0.5 }));
                let at = locate(centre + reach);
                (low, high) = (low.min(at), high.max(at));
            }
        }
        Some(Rect::new(low.x, low.y, high.x - low.x, high.y - low.y))
    }

    /// The warning's pulse, from 0 to 1.
    pub fn alarm(&self) -> f32 {
        (self.seconds_warning * ALARM_RADIANS_A_SECOND).sin().abs()
    }

    pub fn draw<'a>(&self, scene: &'a mut Scene, camera: Camera, tier: Tier, game: &Game) -> &'a mut Layer {
        let (look, time) = (scene.look, scene.time);
        let layer = scene.add_layer(camera.nudged(self.effects.jolt()).zoomed(self.effects.zoom()), tier);
        self.style.draw_walls(layer, &look, game, self.danger.max(self.alarm()));
        self.draw_stack(layer, &look, game, time);
        for &(cell, colour) in self.outline.iter().filter(|&&(cell, _)| game.field().is_free(cell)) {
            draw_outline(layer, centre_of(cell), colour);
        }
        if let Some(advice) = self.advice
            && game.piece().is_some()
        {
            for cell in advice.cells() {
                let cube = Block::new(centre_of(cell), Vec3::splat(ADVICE_SIZE), Vec3::ONE);
                layer.cubes.push(cube.bevelled(ADVICE_BEVEL).glowing(ADVICE_GLOW));
            }
        }
        for cell in self.model.iter().flat_map(Piece::cells).filter(|_| game.piece().is_some()) {
            layer.cubes.push(Block { colour: GOLD, ..look.cube(centre_of(cell), None) });
        }
        if let Some(cell) = self.cursor {
            draw_cursor(layer, centre_of(cell));
        }
        let piece = PieceFrame {
            pose: self.motion.pose(game, &look, self.style),
            glow: PIECE_GLOW - LOCK_DIMMING * game.lock_permille() as f32 / 1000.0,
            axle: self.motion.axle(),
            refused: self.refused.map(|lit| (lit.piece, lit.seconds_left / REFUSAL_SECONDS)),
            see_through: self.shrunk,
            is_aimed: self.landing.aim.is_some() || self.model.is_some(),
        };
        self.landing.draw(layer, &look);
        self.style.draw_piece(layer, &look, game, &piece);
        let piece_rect = self.piece_rect(game, &look, |point| layer.camera.project(point));
        self.effects.draw(layer, &look, piece_rect);
        layer
    }

    /// Turns a cube to stone or to gold, once the end of the game has swept over it.
    fn after_the_end(&self, mut cube: Block, game: &Game, look: &Look) -> Block {
        let Some(ending) = game.ending().filter(|_| !self.hides_the_ending) else { return cube };
        let height = f32::from(game.rules().size.height);
        let swept = (height + 2.0 * STONE_EDGE_ROWS) * self.seconds_over / STONE_SECONDS - STONE_EDGE_ROWS;
        let from_start = if ending == Ending::Goal { cube.centre.y } else { height - cube.centre.y };
        let share = ease((swept - from_start) / STONE_EDGE_ROWS);
        if ending != Ending::Goal {
            cube.colour = cube.colour.lerp(look.colour(None) * STONE_SHADE, STONE_SHADE * share);
            if look.has_debris() {
                let tilt = (scatter(cube.centre.dot(Vec3::new(2.0, 98.0, -14.0)) as u32) - 0.5) * STONE_TILT_RADIANS;
                cube = cube.scaled(1.0.lerp(STONE_SCALE, share)).turned(Quat::from_rotation_z(tilt * share));
            }
        } else if look.effects != EffectLevel::Off {
            cube.colour = cube.colour.lerp(GOLD, share);
        }
        cube
    }

    fn draw_stack(&self, layer: &mut Layer, look: &Look, game: &Game, time: f32) {
        let collapse = Collapse(game.clearing());
        // Cubes hide one another only while they touch, and are seen from the usual side.
        let is_whole = self.shrunk < BARELY_SEE_THROUGH && self.landing.is_clear() && !game.rules().is_invisible;
        let is_packed = game.clearing().is_none() && is_whole && look.swivel == Vec2::ZERO;
        let eye = layer.camera.eye;
        let shown_centre = |cell: Cell| {
            let row = collapse.row_before(cell.y);
            centre_of(Cell { y: row, ..cell }) - Vec3::Y * collapse.fallen(row)
        };
        draw_gaps(layer, game.stack().marks().filter(|&cell| game.field().is_free(cell)).map(shown_centre));
        for (cell, paint) in game.stack().cubes() {
            let exposure = if is_packed { self.style.exposure(look, game, cell, eye) } else { Exposure::Whole };
            let share_seen = self.veil.share_seen(cell, game);
            if exposure == Exposure::Hidden || share_seen == 0.0 {
                continue;
            }
            let centre = shown_centre(cell);
            // A rival's garbage stays grey, even where layers have colours.
            let is_garbage = paint.is_none() && game.rules().has_attacks();
            let mut cube = look.cube(centre, if is_garbage { None } else { self.style.paint(cell, paint) });

            // A cube that stopped a turn is white for the first half of the refusal, and then fades.
            let whiteness = (2.0 * Highlight::seconds_left_at(self.refused, cell) / REFUSAL_SECONDS).min(1.0);
            cube.colour = cube.colour.lerp(Vec3::ONE, whiteness);
            cube.contacts = self.style.contacts(game, cell);
            let flash = Highlight::seconds_left_at(self.just_locked, cell) / LOCK_FLASH_SECONDS;
            let scale = share_seen * 1.0.lerp(SEE_THROUGH_SCALE, self.shrunk.max(self.landing.given_way(cell)));
            let cube = self.after_the_end(cube, game, look).scaled(scale).glowing(LOCK_FLASH_GLOW * flash);
            let Some(cube) = self.slices.dress(layer, look, game, cell, cube) else { continue };
            let cube = if game.stack().is_marked(cell) { draw_gem(layer, cube, time) } else { cube };
            if exposure == Exposure::FrontOnly {
                layer.fronts.push(cube);
                continue;
            }
            layer.cubes.push(cube);
            if !look.low_quality && cell.y < game.rules().size.height as i8 && !game.rules().has_depth() {
                self.style.cast_shadow(layer, centre);
            }
        }
        for &(cell, paint) in &self.doomed {
            let centre = centre_of(cell) - Vec3::Y * collapse.fallen(cell.y);
            layer.cubes.push(look.cube(centre, paint).glowing(DOOMED_GLOW));
        }
    }
}
