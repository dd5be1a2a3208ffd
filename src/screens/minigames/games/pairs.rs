//! Pairs: cards that flip, with an emblem of cubes on each face.

use std::f32::consts::PI;

use macroquad::math::{Quat, Vec2, vec2, vec3};

use crate::audio::{Cue, Sound};
use crate::base::named::Named;
use crate::i18n::{Text, rough_clock};
use crate::input::Phase;
use crate::minigames::pairs::{GRIDS, Grid, Pairs, TURN_BACK};
use crate::minigames::sokoban::LevelError;
use crate::minigames::{AnyHistory, History, Move, Puzzle};
use crate::render::{Block, Layer, Look, ease};
use crate::rules::{Millis, Shape};
use crate::screens::minigames::board::{
    cell_at, cube, draw_cursor, draw_ground, middle_of, slab, swing, way_of, world,
};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

const FLIP_SECONDS: f32 = 0.22;
const MISS_SECONDS: f32 = 1.0;
/// Three rows of three bits. None is a turn or a mirror image of another.
const EMBLEMS: [u16; 12] = [0o272, 0o757, 0o525, 0o722, 0o557, 0o421, 0o575, 0o447, 0o252, 0o777, 0o707, 0o467];

pub const DEFINITION: Definition = Definition::new(
    "pairs",
    || boxed(GRIDS),
    |[turns, time_ms]| format!("{turns} / {}", rough_clock(time_ms.unsigned_abs().into())),
);

impl Level for Grid {
    fn stored_name(&self) -> String {
        self.cards().to_string()
    }

    fn title(&self, _: &Text) -> String {
        format!("{}×{}", self.short_side, self.long_side)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(PairsGame::new(*self, seed)))
    }
}

struct PairsGame {
    history: History<Pairs>,
    grid: Grid,
    columns: usize,
    /// From 0, face down, to 1.
    flips: Vec<f32>,
    cursor: usize,
    /// How long the miss of this turn has been on show.
    miss: (u32, f32),
    pairs_heard: usize,
}

impl PairsGame {
    fn new(grid: Grid, seed: u64) -> PairsGame {
        let cards = grid.cards();
        PairsGame {
            history: History::new(Pairs::new(cards, seed)),
            grid,
            columns: grid.long_side,
            flips: vec![0.0; cards],
            cursor: 0,
            miss: (0, 0.0),
            pairs_heard: cards,
        }
    }
}

impl Minigame for PairsGame {
    fn size(&self) -> Vec2 {
        vec2(self.columns as f32, (self.flips.len() / self.columns) as f32)
    }

    fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        Some(&mut self.history)
    }

    fn figures(&self, time_ms: Millis) -> [Figure; 2] {
        [
            Figure::new("figure.turns", self.history.now.turns.to_string()),
            Figure::new("figure.time", rough_clock(time_ms.into())),
        ]
    }

    fn result(&self, time_ms: Millis) -> Option<[i32; 2]> {
        self.history.now.is_solved().then_some([self.history.now.turns as i32, time_ms as i32])
    }

    fn fit_window(&mut self, is_wide: bool) {
        self.columns = if is_wide { self.grid.long_side } else { self.grid.short_side };
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let turns = self.history.now.turns;
        self.miss = (turns, if self.miss.0 == turns { self.miss.1 + tick.seconds } else { 0.0 });
        if self.miss.1 > MISS_SECONDS {
            self.history.play(TURN_BACK);
        }
        let pairs = &self.history.now;
        for (card, flip) in self.flips.iter_mut().enumerate() {
            let is_up = pairs.matched[card] || pairs.showing.contains(&card);
            *flip = (*flip + if is_up { tick.seconds } else { -tick.seconds } / FLIP_SECONDS).clamp(0.0, 1.0);
        }
        let matched = pairs.matched.iter().filter(|&&matched| matched).count();
        if matched > std::mem::replace(&mut self.pairs_heard, matched) {
            return Some(Cue::Go);
        }
        None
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

    fn point(&mut self, phase: Phase, at: Vec2, _: &Sound) -> Vec<Move> {
        cell_at(at, self.size()).filter(|_| phase == Phase::Down).map(|card| card as Move).into_iter().collect()
    }

    fn steer(&mut self, way: Move) -> Vec<Move> {
        self.cursor = cell_at(middle_of(self.cursor, self.columns) + way_of(way), self.size()).unwrap_or(self.cursor);
        Vec::new()
    }

    fn choose(&mut self, _: &Sound) -> Vec<Move> {
        vec![self.cursor as Move]
    }
}
