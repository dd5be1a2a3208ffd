//! Whack-a-mole: moles of cubes, a hammer that swings, and stars for a hit.

use macroquad::math::{Quat, Vec2, Vec3, vec2, vec3};

use crate::audio::{Cue, Sound};
use crate::i18n::{Text, rough_clock};
use crate::input::Phase;
use crate::minigames::mole::{DAZED_MS, ROUND_MS, Round};
use crate::minigames::sokoban::LevelError;
use crate::minigames::{AnyHistory, Move};
use crate::render::{Layer, Look, ease_out, rgb};
use crate::rules::{Millis, Shape};
use crate::screens::minigames::board::{cell_at, cube, draw_cursor, middle_of, slab, swing, way_of, world};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

const SIZE: Vec2 = Vec2::splat(3.0);
const SWING_SECONDS: f32 = 0.22;
const RISE_MS: f32 = 130.0;
const KEYS: [[&str; 9]; 2] =
    [["Q", "W", "E", "A", "S", "D", "Z", "X", "C"], ["Kp7", "Kp8", "Kp9", "Kp4", "Kp5", "Kp6", "Kp1", "Kp2", "Kp3"]];

pub const DEFINITION: Definition = Definition {
    ending: "ending.goal",
    tilt: |_| 0.75,
    ..Definition::new("mole", || boxed([OnlyLevel]), |[negated_score, _]| negated_score.abs().to_string())
};

struct OnlyLevel;

impl Level for OnlyLevel {
    fn stored_name(&self) -> String {
        "round".into()
    }

    fn title(&self, _: &Text) -> String {
        String::new()
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(MoleGame::new(seed)))
    }
}

struct MoleGame {
    round: Round,
    cursor: usize,
    /// From 1, as it strikes, to 0, when it is up again.
    swing: f32,
}

impl MoleGame {
    fn new(seed: u64) -> MoleGame {
        MoleGame { round: Round::new(seed), cursor: 4, swing: 0.0 }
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
        [
            Figure::new("figure.score", self.round.score.to_string()),
            Figure::new("figure.time", rough_clock((ROUND_MS - self.round.now_ms + 999).into())),
        ]
    }

    fn result(&self, _: Millis) -> Option<[i32; 2]> {
        self.round.is_over().then_some([-(self.round.score as i32), self.round.misses as i32])
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let was_rushing = self.round.is_rushing();
        self.round.run_until(tick.time_ms);
        self.swing = (self.swing - tick.seconds / SWING_SECONDS).max(0.0);
        if self.round.is_rushing() != was_rushing {
            return Some(Cue::Level);
        }
        None
    }

    fn draw(&self, layer: &mut Layer, look: &Look, shows_cursor: bool) {
        layer.cubes.push(slab(SIZE / 2.0, vec3(3.2, 3.2, 0.75), -0.76, rgb(0x2f9a48)).glowing(-0.15));
        for (hole, mole) in self.round.holes.iter().enumerate() {
            let at = middle_of(hole, 3);
            layer.slabs.push(slab(at, vec3(0.82, 0.82, 0.1), -0.05, rgb(0x9a6a40)));
            layer.cubes.push(slab(at, vec3(0.68, 0.68, 0.1), -0.04, Vec3::splat(0.05)));
            let Some(mole) = mole else { continue };
            let (since, left) = ((self.round.now_ms - mole.up_ms) as f32, (mole.down_ms - self.round.now_ms) as f32);
            let top = ease_out(since.min(left) / RISE_MS) * if mole.is_hit { 0.28 } else { 0.62 };
            let first = layer.cubes.len();
            layer.cubes.push(slab(
                at,
                vec3(0.52, 0.46, 0.62),
                top - 0.62,
                rgb(if mole.is_hit { 0xe08a60 } else { 0xb07848 }),
            ));
            layer.cubes.push(slab(at + vec2(0.0, 0.25), vec3(0.17, 0.12, 0.13), top - 0.3, rgb(0xff80a8)));
            let eye = if mole.is_hit { vec3(0.13, 0.04, 0.03) } else { vec3(0.08, 0.04, 0.1) };
            layer
                .cubes
                .extend([-0.13, 0.13].map(|side| slab(at + vec2(side, 0.23), eye, top - 0.17, Vec3::splat(0.04))));
            swing(&mut layer.cubes[first..], world(at, 0.0), Quat::from_rotation_x(-0.25));
            let flown = 1.0 - left / DAZED_MS as f32;
            for star in (0..6).filter(|_| mole.is_hit && !look.reduced_motion) {
                layer.cubes.push(
                    cube(
                        look,
                        at + Vec2::from_angle(star as f32 * 1.05 + flown) * (0.2 + flown * 0.4),
                        0.4 + flown * 0.3,
                        0.13 * (1.0 - flown * flown),
                        Some(Shape::O),
                    )
                    .glowing(0.4),
                );
            }
        }
        let (at, first) = (middle_of(self.cursor, 3), layer.cubes.len());
        if shows_cursor || self.swing > 0.0 {
            layer.cubes.push(slab(at, vec3(0.32, 0.32, 0.5), 0.25, look.colour(Some(Shape::Z))));
            layer.cubes.push(slab(at + Vec2::X * 0.45, vec3(0.75, 0.09, 0.09), 0.46, rgb(0xf0d8a8)));
            swing(
                &mut layer.cubes[first..],
                world(at + Vec2::X * 0.8, 0.5),
                Quat::from_rotation_y(1.1 * (1.0 - self.swing * self.swing)),
            );
        }
        if shows_cursor {
            draw_cursor(layer, at, Vec2::splat(0.9), 0.0);
        }
    }

    /// A mole stands up over the hole behind it, and a tap on its head still counts.
    fn point(&mut self, phase: Phase, at: Vec2, sound: &Sound) -> Vec<Move> {
        let under_its_head =
            cell_at(at + Vec2::Y * 0.3, SIZE).filter(|&hole| self.round.holes[hole].is_some_and(|mole| !mole.is_hit));
        let here = cell_at(at, SIZE);
        if let Some(hole) = here
            .filter(|&hole| self.round.holes[hole].is_some())
            .or(under_its_head)
            .or(here)
            .filter(|_| phase == Phase::Down)
        {
            self.cursor = hole;
            self.choose(sound);
        }
        Vec::new()
    }

    fn steer(&mut self, way: Move) -> Vec<Move> {
        self.cursor = cell_at(middle_of(self.cursor, 3) + way_of(way), SIZE).unwrap_or(self.cursor);
        Vec::new()
    }

    fn choose(&mut self, sound: &Sound) -> Vec<Move> {
        self.swing = 1.0;
        let cues: &[Cue] = if self.round.whack(self.cursor) { &[Cue::Drop, Cue::Choose] } else { &[Cue::Lock] };
        cues.iter().for_each(|&cue| sound.play(cue));
        Vec::new()
    }

    fn press_key(&mut self, name: &str, sound: &Sound) -> bool {
        let Some(index) = KEYS.as_flattened().iter().position(|&key| key == name) else { return false };
        self.cursor = index % 9;
        self.choose(sound);
        true
    }

    fn warning(&self) -> Option<&'static str> {
        self.round.is_rushing().then_some("minigame.rush")
    }
}
