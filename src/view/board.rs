//! One game, drawn: its trough or pit, stack, piece and ghost, and the clear that the rules have already made.

use macroquad::math::{FloatExt, Rect, Vec2, Vec3, vec3};

use super::effects::Effects;
use super::motion::{PieceMotion, Pose};
use super::pit;
use super::trough::{self, DANGER, centre_of};
use crate::render::{Angle, Block, Camera, Glass, Layer, Look, Scene, Tier, approach, ease};
use crate::rules::{Cell, Clearing, Ending, Event, Game, Paint, Piece, Size};

const PIECE_GLOW: f32 = 0.2;
const STACK_GLOW: f32 = -0.1;
const LOCK_FLASH_SECONDS: f32 = 0.18;
const REFUSAL_SECONDS: f32 = 0.45;
const SEE_THROUGH_SCALE: f32 = 0.42;
/// The stack turns to stone from the top down, in this long.
const FADE_SECONDS: f32 = 0.8;

#[derive(Clone, Debug, Default)]
pub struct BoardView {
    motion: PieceMotion,
    effects: Effects,
    /// Cubes of a clear that still wait for their row's turn to burst.
    doomed: Vec<(Cell, Paint)>,
    just_locked: Option<(Piece, f32)>,
    refused: Option<(Piece, f32)>,
    danger: f32,
    seconds_over: f32,
    /// Triad: its piece is about to lock unattended.
    pub warning: bool,
    seconds_warning: f32,
    /// Pit: the stack shrinks, to show what is inside it.
    pub see_through: bool,
    shrunk: f32,
    /// Where the coach would put the piece.
    pub advice: Option<Piece>,
}

impl BoardView {
    pub fn camera(size: Size, look: &Look, frame: Rect) -> Camera {
        let (low, high) = trough::bounds(size);
        Camera::framing(low, high, Angle::facing(look.depth).swivelled(look.swivel), frame)
    }

    /// Drops all that is in motion, because the game has jumped.
    pub fn forget(&mut self) {
        *self = BoardView { see_through: self.see_through, ..BoardView::default() };
    }

    pub fn note(&mut self, event: &Event, game: &Game, look: &Look) {
        self.motion.note(event);
        match *event {
            Event::Dropped { piece, rows } => self.effects.land(&piece, rows, look),
            Event::Locked(piece) => self.just_locked = Some((piece, LOCK_FLASH_SECONDS)),
            Event::Removed(cell, paint) => {
                self.doomed.push((cell, shown_paint(game, cell, paint)));
                self.just_locked = None;
            }
            Event::Refused(piece) => self.refused = Some((piece, REFUSAL_SECONDS)),
            Event::GarbageRose(_) | Event::Undone => self.just_locked = None,
            _ => {}
        }
    }

    /// Call it after the frame's events are noted.
    pub fn advance(&mut self, seconds: f32, game: &Game, look: &Look) {
        self.motion.advance(seconds, game);
        self.effects.advance(seconds);
        for fading in [&mut self.just_locked, &mut self.refused] {
            *fading = fading.map(|(piece, left)| (piece, left - seconds)).filter(|&(_, left)| left > 0.0);
        }
        self.shrunk = self.shrunk.lerp(f32::from(u8::from(self.see_through)), approach(seconds));
        self.seconds_warning = if self.warning { self.seconds_warning + seconds } else { 0.0 };
        self.seconds_over = if game.ending().is_some() { self.seconds_over + seconds } else { 0.0 };
        let headroom = f32::from(game.rules().size.height) - f32::from(game.field().stack_height());
        self.danger += (((if game.rules().is_pit() { 4.0 } else { 5.0 } - headroom) / 2.0).clamp(0.0, 1.0)
            - self.danger)
            * (seconds * 6.0).min(1.0);

        let collapse = Collapse(game.clearing());
        let effects = &mut self.effects;
        self.doomed.retain(|&(cell, paint)| {
            let waits = collapse.is_waiting(cell.y);
            if !waits {
                effects.burst(centre_of(cell) - Vec3::Y * collapse.fallen(cell.y), paint, game.rules().is_pit(), look);
            }
            waits
        });
    }

    /// The warning's pulse, from 0 to 1.
    pub fn alarm(&self) -> f32 {
        (self.seconds_warning * 6.0).sin().abs()
    }

    pub fn draw<'a>(&self, scene: &'a mut Scene, camera: Camera, tier: Tier, game: &Game) -> &'a mut Layer {
        let look = scene.look;
        let layer = scene.add_layer(camera.nudged(self.effects.jolt()), tier);
        let size = game.rules().size;
        if game.rules().is_pit() {
            pit::draw_walls(layer, &look, size, self.danger);
        } else {
            trough::draw(layer, &look, size, self.danger.max(self.alarm()));
            trough::draw_garbage_meter(layer, size, game.waiting_garbage());
        }
        self.draw_stack(layer, &look, game);
        let advised = self
            .advice
            .iter()
            .flat_map(Piece::cells)
            .map(|cell| Block { bevel: 0.06, ..Block::new(centre_of(cell), Vec3::splat(0.46), Vec3::ONE) });
        layer.cubes.extend(advised.filter(|_| game.piece().is_some()).map(|cube| cube.glowing(0.15)));
        self.draw_piece(layer, &look, game);
        self.effects.draw(layer, &look);
        layer
    }

    fn draw_stack(&self, layer: &mut Layer, look: &Look, game: &Game) {
        let collapse = Collapse(game.clearing());
        let height = f32::from(game.rules().size.height);
        let topped_out = game.ending().is_some_and(|ending| ending != Ending::Goal);
        let stone_line =
            if topped_out { (height + 4.0) * (1.0 - self.seconds_over / FADE_SECONDS) - 2.0 } else { f32::MAX };
        // A cube with neighbours all round shows only its front, and in a pit, with them on the sides that face the eye, nothing.
        let is_packed = game.clearing().is_none() && self.shrunk < 0.01 && look.swivel == Vec2::ZERO;
        let (is_pit, eye) = (game.rules().is_pit(), layer.camera.eye);
        let is_hemmed_in = |cell: Cell| {
            let has_cube = |step: Cell| game.stack().cube(cell + step).is_some();
            let is_shut = |step: Cell| !game.field().is_free(cell + step);
            let towards = (eye - centre_of(cell)).signum();
            let near_sides =
                [Cell::flat(towards.x as i8, 0), Cell::flat(0, 1), Cell { x: 0, y: 0, z: -towards.z as i8 }];
            if is_pit {
                near_sides.iter().all(|&step| has_cube(step))
            } else {
                [(-1, 0), (1, 0), (0, 1), (0, -1)].iter().all(|&(x, y)| is_shut(Cell::flat(x, y)))
            }
        };
        for (cell, paint) in game.stack().cubes() {
            let is_hemmed_in = is_packed && is_hemmed_in(cell);
            if is_hemmed_in && is_pit {
                continue;
            }
            let was = collapse.row_before(cell.y);
            let cube = look.cube(
                centre_of(Cell { y: was, ..cell }) - Vec3::Y * collapse.fallen(was),
                shown_paint(game, cell, paint),
            );
            let in_the_way = self
                .refused
                .filter(|(piece, _)| piece.covers(cell))
                .map_or(0.0, |(_, left)| (2.0 * left / REFUSAL_SECONDS).min(1.0));
            let cube = Block { colour: cube.colour.lerp(Vec3::ONE, in_the_way), ..cube }
                .scaled(1.0.lerp(SEE_THROUGH_SCALE, self.shrunk));
            let flash = self
                .just_locked
                .filter(|(piece, _)| piece.covers(cell))
                .map_or(0.0, |(_, left)| left / LOCK_FLASH_SECONDS);
            let colour = cube.colour.lerp(look.colour(None) * 0.8, 0.8 * ease((cube.centre.y - stone_line) / 2.0));
            if is_hemmed_in { &mut layer.fronts } else { &mut layer.cubes }
                .push(Block { colour, ..cube }.glowing(STACK_GLOW + 0.6 * flash));
        }
        let waiting = self
            .doomed
            .iter()
            .map(|&(cell, paint)| look.cube(centre_of(cell) - Vec3::Y * collapse.fallen(cell.y), paint));
        layer.cubes.extend(waiting.map(|cube| cube.glowing(0.5)));
    }

    fn draw_piece(&self, layer: &mut Layer, look: &Look, game: &Game) {
        let (piece, pose) = (game.piece(), self.motion.pose(game, look));
        // It dims towards the stack's shade as the lock delay runs out.
        let glow = PIECE_GLOW - 0.25 * game.lock_permille() as f32 / 1000.0;
        if game.rules().is_pit() {
            return self.draw_in_pit(layer, look, game, piece.zip(pose), glow);
        }
        let (Some(piece), Some(pose)) = (piece, pose) else { return };
        let paint = Some(piece.shape);
        layer.cubes.extend(pose.centres().map(|centre| look.cube(centre, paint).turned(pose.turn).glowing(glow)));

        let ghost = game.field().slide(piece, Cell::DOWN);
        let (left, right) = (f32::from(piece.low().x), f32::from(piece.high().x) + 1.0);
        let lane = Block::between(
            vec3(left, 0.0, -1.0),
            vec3(right, game.rules().size.height.into(), -1.0),
            look.colour(paint),
        );
        layer.add_glass(Glass::Trail, 0.1, lane);
        for cell in ghost.cells().filter(|_| ghost != piece) {
            layer.add_glass(Glass::Ghost, 0.8, Block { bevel: 0.04, ..look.cube(centre_of(cell), paint) }.scaled(0.96));
        }
    }

    fn draw_in_pit(&self, layer: &mut Layer, look: &Look, game: &Game, falling: Option<(Piece, Pose)>, glow: f32) {
        falling.iter().for_each(|(piece, _)| pit::draw_shadows(layer, look, game.rules().size, piece));
        if self.shrunk > 0.01 && game.clearing().is_none() {
            pit::draw_holes(layer, game.field(), self.shrunk);
        }
        if let Some((piece, pose)) = falling {
            pit::draw_piece(layer, look, game.field(), &piece, pose, glow);
            self.motion.axle().into_iter().for_each(|(axis, life)| pit::draw_axle(layer, look, pose.pivot, axis, life));
        }
        if let Some((piece, left)) = self.refused {
            let cubes =
                piece.cells().map(|cell| Block { bevel: 0.03, ..Block::new(centre_of(cell), Vec3::ONE, DANGER) });
            layer.add_sorted_glass(Glass::Crystal, left / REFUSAL_SECONDS, cubes);
        }
    }
}

fn shown_paint(game: &Game, cell: Cell, paint: Paint) -> Paint {
    if game.rules().is_pit() { pit::layer_paint(cell.y) } else { paint }
}

/// How far a clear has got, for rows numbered as they were before it.
#[derive(Clone, Copy)]
struct Collapse(Option<Clearing>);

impl Collapse {
    /// From 0 to 1 while cleared row `y` has its turn; negative before.
    fn progress(self, y: i8) -> f32 {
        let Some(Clearing { rows, one_at_a_time, elapsed_ms, total_ms }) = self.0 else { return 1.0 };
        let whole = elapsed_ms as f32 / total_ms as f32;
        if one_at_a_time {
            whole * rows.count_ones() as f32 - (rows & ((1 << y) - 1)).count_ones() as f32
        } else {
            whole
        }
    }

    fn cleared_rows(self) -> impl Iterator<Item = i8> {
        let rows = self.0.map_or(0, |clearing| clearing.rows);
        (0..(64 - rows.leading_zeros()) as i8).filter(move |y| rows >> y & 1 == 1)
    }

    fn is_waiting(self, y: i8) -> bool {
        self.progress(y) < 0.0
    }

    fn row_before(self, y: i8) -> i8 {
        self.cleared_rows().fold(y, |y, cleared| y + i8::from(cleared <= y))
    }

    fn fallen(self, y: i8) -> f32 {
        self.cleared_rows().filter(|&cleared| cleared < y).map(|cleared| ease(self.progress(cleared))).sum()
    }
}
