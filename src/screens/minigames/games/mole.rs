//! Whack-a-mole's picture and handling: moles of cubes, a hammer that swings, and stars for a hit.

use macroquad::math::{Quat, Vec2, Vec3, vec2, vec3};

use crate::audio::{Cue, Sound};
use crate::i18n::{Text, rough_clock};
use crate::input::Phase;
use crate::minigames::mole::{DAZED_MS, HOLES, HOLES_ACROSS, Mole, ROUND_MS, Round};
use crate::minigames::sokoban::LevelError;
use crate::minigames::{AnyHistory, Direction, Move};
use crate::render::{Layer, Look, ease_out, rgb};
use crate::rules::Millis;
use crate::save::PuzzleResult;
use crate::screens::minigames::board::{
    RED, YELLOW, cell_at, cube, draw_cursor, in_scene, middle_of, slab, step_cursor, turn_about,
};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

const SIZE: Vec2 = Vec2::splat(HOLES_ACROSS as f32);
/// Whatever the setting for depth, since from straight above nobody could see a mole rise.
const TILT_RADIANS: f32 = 0.75;
const SWING_SECONDS: f32 = 0.22;
const RISE_MS: f32 = 130.0;
/// In cells: how far a mole's head seems to reach over the hole behind it.
const HEAD_OVERHANG: f32 = 0.3;
/// Two blocks of keys, each laid out as the holes are.
const LETTER_KEYS: &[&[&str]] = &[&["Q", "W", "E"], &["A", "S", "D"], &["Z", "X", "C"]];
const NUMBER_KEYS: &[&[&str]] = &[&["Kp7", "Kp8", "Kp9"], &["Kp4", "Kp5", "Kp6"], &["Kp1", "Kp2", "Kp3"]];

pub const DEFINITION: Definition = Definition {
    counts: |[negated_score, _misses]| negated_score < 0,
    ending: "ending.out-of-time",
    tilt: |_depth| TILT_RADIANS,
    key_rows: LETTER_KEYS,
    ..Definition::new("mole", || boxed([OnlyLevel]), write_result)
};

fn write_result([negated_score, _misses]: PuzzleResult) -> String {
    negated_score.saturating_neg().to_string()
}

struct OnlyLevel;

impl Level for OnlyLevel {
    fn stored_name(&self) -> String {
        "points".into()
    }

    fn title(&self, _: &Text) -> String {
        String::new()
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(MoleGame { round: Round::new(seed), cursor: HOLES / 2, swing: 0.0 }))
    }
}

struct MoleGame {
    round: Round,
    /// The hole that the hammer is over.
    cursor: usize,
    /// From 1, as the hammer strikes, to 0, when it is up again.
    swing: f32,
}

impl MoleGame {
    fn whack(&mut self, hole: usize, sound: &Sound) {
        self.cursor = hole;
        self.swing = 1.0;
        if self.round.whack(hole) {
            sound.play(Cue::Drop);
            sound.play(Cue::Choose);
        } else {
            sound.play(Cue::Refusal);
        }
    }

    /// A mole stands up over the hole behind it, and a tap on its head still counts.
    fn hole_aimed_at(&self, at: Vec2) -> Option<usize> {
        let here = cell_at(at, SIZE);
        let in_front = cell_at(at + Vec2::Y * HEAD_OVERHANG, SIZE);
        let mole_in = |hole: Option<usize>| self.round.holes[hole?];
        let is_on_a_head = mole_in(here).is_none() && mole_in(in_front).is_some_and(|mole| !mole.is_hit);
        if is_on_a_head { in_front } else { here }
    }
}

impl Minigame for MoleGame {
    fn size(&self) -> Vec2 {
        SIZE
    }

    fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        None
    }

    fn figures(&self, _: Millis) -> [Figure; 2] {
        let left_ms = (ROUND_MS - self.round.now_ms).next_multiple_of(1000);
        [Figure::new("figure.score", self.round.score()), Figure::new("figure.time", rough_clock(left_ms.into()))]
    }

    fn result(&self, _: Millis) -> Option<PuzzleResult> {
        self.round.is_over().then_some([-self.round.score(), self.round.misses as i32])
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let was_rushing = self.round.is_rushing();
        self.round.run_until(tick.time_ms);
        self.swing = (self.swing - tick.seconds / SWING_SECONDS).max(0.0);
        (self.round.is_rushing() && !was_rushing).then_some(Cue::Level)
    }

    fn draw(&self, layer: &mut Layer, look: &Look, shows_cursor: bool) {
        const CURSOR_SIZE: Vec2 = Vec2::splat(0.9);
        draw_lawn(layer);
        for (hole, mole) in self.round.holes.iter().enumerate() {
            let at = middle_of(hole, HOLES_ACROSS);
            draw_hole(layer, at);
            let Some(mole) = mole else { continue };
            draw_mole(layer, mole, at, self.round.now_ms);
            if mole.is_hit && !look.reduced_motion {
                let left_ms = mole.down_ms - self.round.now_ms;
                draw_stars(layer, look, at, 1.0 - left_ms as f32 / DAZED_MS as f32);
            }
        }
        let at = middle_of(self.cursor, HOLES_ACROSS);
        if shows_cursor || self.swing > 0.0 {
            draw_hammer(layer, look, at, self.swing);
        }
        if shows_cursor {
            draw_cursor(layer, at, CURSOR_SIZE, 0.0);
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2, sound: &Sound) -> Vec<Move> {
        if phase == Phase::Down
            && let Some(hole) = self.hole_aimed_at(at)
        {
            self.whack(hole, sound);
        }
        Vec::new()
    }

    fn steer(&mut self, direction: Direction) -> Vec<Move> {
        self.cursor = step_cursor(self.cursor, direction, SIZE);
        Vec::new()
    }

    fn choose(&mut self, sound: &Sound) -> Vec<Move> {
        self.whack(self.cursor, sound);
        Vec::new()
    }

    fn press_key(&mut self, name: &str, sound: &Sound) -> bool {
        let hole_in = |rows: &[&[&str]]| rows.iter().copied().flatten().position(|&key| key == name);
        let Some(hole) = hole_in(LETTER_KEYS).or(hole_in(NUMBER_KEYS)) else { return false };
        self.whack(hole, sound);
        true
    }

    fn warning(&self) -> Option<&'static str> {
        self.round.is_rushing().then_some("minigame.rush")
    }
}

fn draw_lawn(layer: &mut Layer) {
    const LAWN_SIZE: Vec3 = vec3(3.2, 3.2, 0.75);
    const BASE: f32 = -0.76;
    const GRASS: u32 = 0x2f9a48;
    const GLOW: f32 = -0.15;
    layer.cubes.push(slab(SIZE / 2.0, LAWN_SIZE, BASE, rgb(GRASS)).glowing(GLOW));
}

fn draw_hole(layer: &mut Layer, at: Vec2) {
    const RIM_SIZE: Vec3 = vec3(0.82, 0.82, 0.1);
    const RIM_BASE: f32 = -0.05;
    const EARTH: u32 = 0x9a6a40;
    const MOUTH_SIZE: Vec3 = vec3(0.68, 0.68, 0.1);
    const MOUTH_BASE: f32 = -0.04;
    const DARKNESS: Vec3 = Vec3::splat(0.05);
    layer.slabs.push(slab(at, RIM_SIZE, RIM_BASE, rgb(EARTH)));
    layer.cubes.push(slab(at, MOUTH_SIZE, MOUTH_BASE, DARKNESS));
}

/// How a mole looks, before it is hit or after.
struct Pose {
    /// Of the top of its head, once it is all the way up.
    height: f32,
    fur: u32,
    eye_size: Vec3,
}

const ALERT: Pose = Pose { height: 0.62, fur: 0xb07848, eye_size: vec3(0.08, 0.04, 0.1) };
const DAZED: Pose = Pose { height: 0.28, fur: 0xe08a60, eye_size: vec3(0.13, 0.04, 0.03) };

fn draw_mole(layer: &mut Layer, mole: &Mole, at: Vec2, now_ms: Millis) {
    const BODY_SIZE: Vec3 = vec3(0.52, 0.46, 0.62);
    const NOSE_OFFSET: Vec2 = vec2(0.0, 0.25);
    const NOSE_SIZE: Vec3 = vec3(0.17, 0.12, 0.13);
    const NOSE_BELOW_TOP: f32 = 0.3;
    const NOSE_COLOUR: u32 = 0xff80a8;
    const EYE_OFFSETS: [Vec2; 2] = [vec2(-0.13, 0.23), vec2(0.13, 0.23)];
    const EYE_BELOW_TOP: f32 = 0.17;
    const EYE_COLOUR: Vec3 = Vec3::splat(0.04);
    /// It leans back to show its face.
    const LEAN_RADIANS: f32 = -0.25;
    let pose = if mole.is_hit { DAZED } else { ALERT };
    let ms_from_hiding = (now_ms - mole.up_ms).min(mole.down_ms - now_ms);
    let top = ease_out(ms_from_hiding as f32 / RISE_MS) * pose.height;

    let first_block = layer.cubes.len();
    layer.cubes.push(slab(at, BODY_SIZE, top - BODY_SIZE.z, rgb(pose.fur)));
    layer.cubes.push(slab(at + NOSE_OFFSET, NOSE_SIZE, top - NOSE_BELOW_TOP, rgb(NOSE_COLOUR)));
    for offset in EYE_OFFSETS {
        layer.cubes.push(slab(at + offset, pose.eye_size, top - EYE_BELOW_TOP, EYE_COLOUR));
    }
    turn_about(&mut layer.cubes[first_block..], in_scene(at, 0.0), Quat::from_rotation_x(LEAN_RADIANS));
}

/// A ring that turns, spreads, rises and dwindles as `progress` runs from 0 to 1.
fn draw_stars(layer: &mut Layer, look: &Look, at: Vec2, progress: f32) {
    const STARS: usize = 6;
    const RADIANS_APART: f32 = 1.05;
    const FIRST_RADIUS: f32 = 0.2;
    const SPREAD: f32 = 0.4;
    const FIRST_HEIGHT: f32 = 0.4;
    const RISE: f32 = 0.3;
    const FIRST_SCALE: f32 = 0.13;
    const GLOW: f32 = 0.4;
    let radius = FIRST_RADIUS + progress * SPREAD;
    let height = FIRST_HEIGHT + progress * RISE;
    let scale = FIRST_SCALE * (1.0 - progress * progress);
    for star in 0..STARS {
        let offset = Vec2::from_angle(star as f32 * RADIANS_APART + progress) * radius;
        layer.cubes.push(cube(look, at + offset, height, scale, Some(YELLOW)).glowing(GLOW));
    }
}

/// It is built as it strikes, and then raised about the hand.
fn draw_hammer(layer: &mut Layer, look: &Look, at: Vec2, swing: f32) {
    const HEAD_SIZE: Vec3 = vec3(0.32, 0.32, 0.5);
    const HEAD_BASE: f32 = 0.25;
    const HANDLE_OFFSET: Vec2 = vec2(0.45, 0.0);
    const HANDLE_SIZE: Vec3 = vec3(0.75, 0.09, 0.09);
    const HANDLE_BASE: f32 = 0.46;
    const WOOD: u32 = 0xf0d8a8;
    const HAND_OFFSET: Vec2 = vec2(0.8, 0.0);
    const HAND_HEIGHT: f32 = 0.5;
    const RAISED_RADIANS: f32 = 1.1;
    let first_block = layer.cubes.len();
    layer.cubes.push(slab(at, HEAD_SIZE, HEAD_BASE, look.colour(Some(RED))));
    layer.cubes.push(slab(at + HANDLE_OFFSET, HANDLE_SIZE, HANDLE_BASE, rgb(WOOD)));
    let raised = Quat::from_rotation_y(RAISED_RADIANS * (1.0 - swing * swing));
    turn_about(&mut layer.cubes[first_block..], in_scene(at + HAND_OFFSET, HAND_HEIGHT), raised);
}
