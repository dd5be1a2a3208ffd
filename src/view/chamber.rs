//! Triad's chamber: two or three troughs round a hub, or rolled upright, with the focused one large
//! and the others waiting above it.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Affine3A, EulerRot, FloatExt, Quat, Rect, Vec2, Vec3, vec2, vec3};

use super::BoardView;
use super::trough::{BACK, FRONT, GROUND, SLAB_BEVEL, WALL, centre_of};
use crate::base::named::Named;
use crate::input::ControlFrame;
use crate::render::{Angle, Block, Camera, Glass, Layer, Look, Scene, Tier, approach, rgb};
use crate::rules::{Facing, Game, Match, Size, Wall};

/// How far each wall is turned clockwise, in quarters.
const QUARTERS: [f32; 3] = [1.0, 0.0, -1.0];
/// The size of the walls that wait, while the camera rolls.
const WAITING_SCALE: f32 = 0.37;
/// Between their feet and the focused wall's rim, in cells.
const WAITING_GAP: f32 = 0.55;
/// Between them, the hub's core floats over the next piece: their heights, as shares of the waiting walls'.
const ROLLED_HEIGHTS: [f32; 2] = [0.72, 0.24];
const ROLLED_CORE_SIZE: f32 = 0.8;
const ROLLED_PREVIEW_SCALE: f32 = 0.5;
const WAITING_BRIGHTNESS: f32 = 0.72;
const FOCUSED_BRIGHTNESS: f32 = 1.05;
const FOCUS_LIGHT_WIDTH: f32 = 0.16;
const FAINTEST_FOCUS_LIGHT: f32 = 0.01;
/// A wall with a warning pulses up to this share of the focused one's light.
const ALARM_LIGHT: f32 = 0.7;
/// The chamber is so wide that it gets a little less perspective than a trough.
const DEPTH_SHARE: f32 = 0.8;
/// A wall's next piece floats this far above its rim, and this far back.
const PREVIEW_PLACE: Vec3 = vec3(0.0, 1.3, -0.7);
const PREVIEW_SCALE: f32 = 0.55;

#[derive(Clone, Copy, Debug, Default)]
pub struct Chamber {
    pub rolls: bool,
    has_right_wall: bool,
    /// From 0 to 1 as each wall takes the focus.
    lit: [f32; 3],
    /// Where the floor waits, from -1 on the left to 1: in the place of the wall that has the focus.
    floor_side: f32,
}

impl Chamber {
    pub fn advance(&mut self, seconds: f32, play: &Match) {
        self.has_right_wall = play.games().len() > Wall::Right.index();
        for (wall, lit) in self.lit.iter_mut().enumerate() {
            *lit = lit.lerp(f32::from(play.focus().contains(&wall)), approach(seconds));
        }
        if play.wall_of(0) != Some(Wall::Floor) {
            self.floor_side = self.floor_side.lerp(-QUARTERS[play.focus()[0]], approach(seconds));
        }
    }

    pub fn control_frame(&self, wall: usize) -> ControlFrame {
        ControlFrame::Flat { quarters: if self.rolls { 0 } else { (QUARTERS[wall] + 4.0) as usize % 4 } }
    }

    /// From a wall's own cells to the world.
    fn placing(&self, wall: usize, size: Size) -> Affine3A {
        let from_its_mouth = Affine3A::from_translation(-vec3(f32::from(size.width) / 2.0, size.height.into(), 0.0));
        if !self.rolls {
            let outwards = Affine3A::from_translation(Vec3::NEG_Y * half_width(size));
            return Affine3A::from_rotation_z(-QUARTERS[wall] * FRAC_PI_2) * outwards * from_its_mouth;
        }
        let side = if wall == Wall::Floor.index() { self.floor_side } else { -QUARTERS[wall] };
        let waiting = vec3(side * half_width(size) * (1.0 - WAITING_SCALE), waiting_top(size), 0.0);
        Affine3A::from_translation(waiting * (1.0 - self.lit[wall]))
            * Affine3A::from_scale(Vec3::splat(WAITING_SCALE.lerp(1.0, self.lit[wall])))
            * from_its_mouth
    }

    pub fn camera(&self, size: Size, look: &Look, frame: Rect) -> Camera {
        let (half, arm) = (half_width(size), f32::from(size.height) + GROUND);
        let (low, high) = if self.rolls {
            (vec3(-half, -arm, BACK), vec3(half, waiting_top(size), FRONT))
        } else {
            let right = if self.has_right_wall { half + arm } else { half };
            (vec3(-half - arm, -half - arm, BACK), vec3(right, half, FRONT))
        };
        Camera::framing(low, high, Angle::facing(look.depth * DEPTH_SHARE).swivelled(look.swivel), frame)
    }

    /// Where a point of a wall's field is in the window.
    pub fn locate(&self, wall: usize, point: Vec3, size: Size, camera: &Camera) -> Vec2 {
        camera.project(self.placing(wall, size).transform_point3(point))
    }

    /// Where a wall is in the window.
    pub fn covers(&self, wall: usize, size: Size, camera: &Camera) -> Rect {
        let corners = [Vec3::ZERO, vec3(size.width.into(), size.height.into(), 0.0)];
        let [a, b]: [Vec2; 2] = corners.map(|corner| self.locate(wall, corner, size, camera));
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    pub fn wall_at(&self, at: Vec2, size: Size, camera: &Camera) -> Option<Wall> {
        let mut walls = Wall::ALL.iter().copied().filter(|&wall| wall != Wall::Right || self.has_right_wall);
        walls.find(|wall| self.covers(wall.index(), size, camera).contains(at))
    }

    pub fn draw(&self, scene: &mut Scene, camera: Camera, tier: Tier, play: &Match, boards: &[BoardView]) {
        let (look, rules) = (scene.look, play.rules());
        if self.rolls {
            self.draw_rolled_hub(scene, camera, tier, play.game());
        } else {
            self.draw_hub(scene, camera, tier, rules.size);
        }
        for (wall, (board, game)) in boards.iter().zip(play.games()).enumerate() {
            let layer = board.draw(scene, camera, tier, game);
            if !self.rolls {
                let mouth = vec3(f32::from(rules.size.width) / 2.0, rules.size.height.into(), 0.0);
                draw_next_piece(layer, &look, game, mouth + PREVIEW_PLACE, PREVIEW_SCALE);
                draw_focus_light(layer, &look, rules.size, self.lit[wall]);
            }
            layer.place(self.placing(wall, rules.size));
            layer.tint(WAITING_BRIGHTNESS.lerp(FOCUSED_BRIGHTNESS, self.lit[wall].max(board.alarm() * ALARM_LIGHT)));
            scene.join_last_layers();
        }
    }

    fn draw_hub(&self, scene: &mut Scene, camera: Camera, tier: Tier, size: Size) {
        let (look, half, core) = (scene.look, half_width(size), core(scene));
        let layer = scene.add_layer(camera, tier);
        layer.cubes.push(core.scaled(half * 0.3));
        let pane = Block::new(Vec3::Z * -1.1, vec3(2.0 * half, 2.0 * half, 0.0), rgb(look.theme().panel));
        layer.add_pane(Glass::Plain, 0.8, pane);
        let mut close_off = |low: Vec2, high: Vec2| {
            let lid = Block::between(low.extend(BACK), high.extend(FRONT), look.palette.stone * WAITING_BRIGHTNESS);
            layer.slabs.push(lid.bevelled(SLAB_BEVEL));
        };
        close_off(vec2(-half, half - WALL), vec2(half, half));
        if !self.has_right_wall {
            close_off(vec2(half - WALL, -half), vec2(half, half - WALL));
        }
    }

    /// It has the room that the waiting walls leave.
    fn draw_rolled_hub(&self, scene: &mut Scene, camera: Camera, tier: Tier, game: &Game) {
        let (look, size, core) = (scene.look, game.rules().size, core(scene));
        let left = -half_width(size) * (1.0 - 2.0 * WAITING_SCALE);
        let right = if self.has_right_wall { -left } else { half_width(size) };
        let at = |share: f32| vec3((left + right) / 2.0, WAITING_GAP.lerp(waiting_top(size), share), -0.3);
        let layer = scene.add_layer(camera, tier);
        let (low, high) = (vec3(left, WAITING_GAP, -0.6), vec3(right, waiting_top(size), -0.6));
        layer.add_pane(Glass::Plain, 0.8, Block::between(low, high, rgb(look.theme().panel)));
        layer.cubes.push(Block { centre: at(ROLLED_HEIGHTS[0]), ..core.scaled(ROLLED_CORE_SIZE) });
        draw_next_piece(layer, &look, game, at(ROLLED_HEIGHTS[1]), ROLLED_PREVIEW_SCALE);
    }
}

/// Of a trough with its sides, and so of the hub.
fn half_width(size: Size) -> f32 {
    f32::from(size.width) / 2.0 + WALL
}

fn waiting_top(size: Size) -> f32 {
    WAITING_GAP + (f32::from(size.height) + GROUND) * WAITING_SCALE
}

fn core(scene: &Scene) -> Block {
    let spin = Quat::from_euler(EulerRot::XYZ, 0.6 + scene.time * 0.3, 0.7 + scene.time * 0.5, 0.0);
    Block::new(Vec3::Z * -0.3, Vec3::ONE, scene.look.palette.lamp).bevelled(0.12).turned(spin).glowing(0.25)
}

/// Along the sides and the floor of a wall that someone is on.
fn draw_focus_light(layer: &mut Layer, look: &Look, size: Size, lit: f32) {
    if lit < FAINTEST_FOCUS_LIGHT {
        return;
    }
    let (left, right) = (-WALL / 2.0, f32::from(size.width) + WALL / 2.0);
    let (bottom, top) = (-WALL / 2.0, f32::from(size.height));
    let corners = [vec2(left, top), vec2(left, bottom), vec2(right, bottom), vec2(right, top)];
    for ends in corners.windows(2) {
        let size = (ends[0] - ends[1]).abs().extend(0.0) + FOCUS_LIGHT_WIDTH;
        let strip = Block::new(ends[0].midpoint(ends[1]).extend(FRONT + FOCUS_LIGHT_WIDTH), size, look.palette.lamp);
        layer.add_glass(Glass::Plain, lit, strip);
    }
}

fn draw_next_piece(layer: &mut Layer, look: &Look, game: &Game, place: Vec3, scale: f32) {
    let Some(shape) = game.previews().next() else { return };
    let piece = game.rules().rotation.piece(shape, Facing::Spawn);
    let middle = (centre_of(piece.low()) + centre_of(piece.high())) / 2.0;
    for cell in piece.cells() {
        layer.cubes.push(look.cube(place + (centre_of(cell) - middle) * scale, Some(shape)).scaled(scale));
    }
}
