//! Pairs on the table: cards that flip, with an emblem of cubes on each face.

use std::f32::consts::PI;

use macroquad::math::{Quat, Vec2, vec2, vec3};

use super::toy::{Minigame, cell_at, cube, draw_cursor, draw_ground, middle_of, slab, swing, way_of, world};
use crate::audio::Cue;
use crate::base::named::Named;
use crate::i18n::rough_clock;
use crate::input::Phase;
use crate::minigames::pairs::{Pairs, SIZES, TURN_BACK};
use crate::minigames::{History, Move, Puzzle, Session};
use crate::render::{Block, Layer, Look, ease};
use crate::rules::{Millis, Shape};
use crate::screens::context::Context;

const FLIP_SECONDS: f32 = 0.22;
const MISS_SECONDS: f32 = 1.0;
/// Three rows of three bits. None is a turn or a mirror image of another.
const EMBLEMS: [u16; 12] = [0o272, 0o757, 0o525, 0o722, 0o557, 0o421, 0o575, 0o447, 0o252, 0o777, 0o707, 0o467];

pub struct Cards {
    history: History<Pairs>,
    sides: (usize, usize),
    columns: usize,
    /// From 0, face down, to 1.
    flips: Vec<f32>,
    cursor: usize,
    /// How long the miss of this turn has been on show.
    miss: (u32, f32),
    pairs_heard: usize,
}

impl Cards {
    pub fn new(size: usize, seed: u64) -> Cards {
        let (sides, cards) = (SIZES[size], SIZES[size].0 * SIZES[size].1);
        Cards {
            history: History::new(Pairs::new(cards, seed)),
            sides,
            columns: sides.1,
            flips: vec![0.0; cards],
            cursor: 0,
            miss: (0, 0.0),
            pairs_heard: cards,
        }
    }
}

impl Minigame for Cards {
    fn size(&self) -> Vec2 {
        vec2(self.columns as f32, (self.flips.len() / self.columns) as f32)
    }

    fn session(&mut self) -> Option<&mut dyn Session> {
        Some(&mut self.history)
    }

    fn figures(&self, time_ms: Millis) -> [(&'static str, String); 2] {
        [("figure.turns", self.history.now.turns.to_string()), ("figure.time", rough_clock(time_ms.into()))]
    }

    fn result(&self, time_ms: Millis) -> Option<[i32; 2]> {
        self.history.now.is_solved().then_some([self.history.now.turns as i32, time_ms as i32])
    }

    fn advance(&mut self, cx: &mut Context, seconds: f32, _: Millis) {
        self.columns = if cx.ui.is_wide() { self.sides.1 } else { self.sides.0 };
        let turns = self.history.now.turns;
        self.miss = (turns, if self.miss.0 == turns { self.miss.1 + seconds } else { 0.0 });
        if self.miss.1 > MISS_SECONDS {
            self.history.play(TURN_BACK);
        }
        let pairs = &self.history.now;
        for (card, flip) in self.flips.iter_mut().enumerate() {
            let is_up = pairs.matched[card] || pairs.showing.contains(&card);
            *flip = (*flip + if is_up { seconds } else { -seconds } / FLIP_SECONDS).clamp(0.0, 1.0);
        }
        let matched = pairs.matched.iter().filter(|&&matched| matched).count();
        if matched > std::mem::replace(&mut self.pairs_heard, matched) {
            cx.sound.play(Cue::Go);
        }
    }

    fn draw(&self, layer: &mut Layer, look: &Look, shows_cursor: bool) {
        draw_ground(layer, look, self.size());
        for (card, (&flip, &face)) in self.flips.iter().zip(&self.history.now.faces).enumerate() {
            let (at, first) = (middle_of(card, self.columns), layer.cubes.len());
            let height = 0.26 + 0.45 * (flip * PI).sin();
            let shade =
                if self.history.now.matched[card] { look.theme().stone * 0.5 } else { look.theme().stone * 1.1 };
            layer.cubes.push(slab(at, vec3(0.86, 0.86, 0.07), height, shade));
            layer.cubes.push(Block {
                bevel: 0.02,
                ..slab(at, vec3(0.88, 0.88, 0.07), height - 0.06, look.colour(Some(Shape::J)))
            });
            for bit in (0..9).filter(|bit| flip > 0.0 && EMBLEMS[face] >> (8 - bit) & 1 == 1) {
                layer.cubes.push(
                    cube(look, at + (middle_of(bit, 3) - 1.5) * 0.21, height + 0.14, 0.21, Some(Shape::ALL[face % 11]))
                        .glowing(0.1),
                );
            }
            swing(&mut layer.cubes[first..], world(at, height), Quat::from_rotation_y(PI * (1.0 - ease(flip))));
        }
        if shows_cursor {
            draw_cursor(layer, middle_of(self.cursor, self.columns), Vec2::splat(0.96), 0.26);
        }
    }

    fn point(&mut self, _: &mut Context, phase: Phase, at: Vec2) -> Vec<Move> {
        cell_at(at, self.size()).filter(|_| phase == Phase::Down).map(|card| card as Move).into_iter().collect()
    }

    fn steer(&mut self, way: Move) -> Vec<Move> {
        self.cursor = cell_at(middle_of(self.cursor, self.columns) + way_of(way), self.size()).unwrap_or(self.cursor);
        Vec::new()
    }

    fn choose(&mut self, _: &mut Context) -> Vec<Move> {
        vec![self.cursor as Move]
    }
}
