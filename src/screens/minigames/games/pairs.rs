//! The picture and handling of Pairs: cards that flip, with an emblem of cubes on each face.

use std::f32::consts::PI;

use macroquad::math::{Quat, Vec2, Vec3, vec2, vec3};

use crate::audio::{Cue, Sound};
use crate::base::named::Named;
use crate::i18n::{Text, rough_clock};
use crate::input::Phase;
use crate::minigames::pairs::{GRIDS, Grid, Pairs, TURN_BACK};
use crate::minigames::sokoban::LevelError;
use crate::minigames::{AnyHistory, Direction, History, Move, Puzzle};
use crate::render::{Block, Layer, Look, ease};
use crate::rules::{Millis, Shape};
use crate::save::PuzzleResult;
use crate::screens::minigames::board::{
    BLUE, cell_at, cube, draw_cursor, draw_ground, in_scene, middle_of, slab, step_cursor, turn_about,
};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

const FLIP_SECONDS: f32 = 0.22;
/// How long two cards that do not match stay face up.
const MISS_SECONDS: f32 = 1.0;
/// In cells: where a card lies, and how much higher it is halfway through a flip.
const CARD_HEIGHT: f32 = 0.26;
const FLIP_RISE: f32 = 0.45;
/// An octal digit for each row of three cubes, from the top. None is a turn or a mirror image of another.
const EMBLEMS: [u16; 12] = [0o272, 0o757, 0o525, 0o722, 0o557, 0o421, 0o575, 0o447, 0o252, 0o777, 0o707, 0o467];
/// Emblems take the colours of the first this many shapes.
const EMBLEM_COLOURS: usize = 11;

pub const DEFINITION: Definition = Definition::new("pairs", || boxed(GRIDS), write_result);

fn write_result([turns, time_ms]: PuzzleResult) -> String {
    format!("{turns} / {}", rough_clock(time_ms.unsigned_abs().into()))
}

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
    /// For each card, from 0, face down, to 1.
    flips: Vec<f32>,
    cursor: usize,
    /// The count of turns at the last tick, and the time since it changed.
    turns_seen: u32,
    seconds_since_turn: f32,
    /// The count of matched cards at the last tick.
    matched_seen: Option<usize>,
}

impl PairsGame {
    fn new(grid: Grid, seed: u64) -> PairsGame {
        PairsGame {
            history: History::new(Pairs::new(grid.cards(), seed)),
            grid,
            columns: grid.long_side,
            flips: vec![0.0; grid.cards()],
            cursor: 0,
            turns_seen: 0,
            seconds_since_turn: 0.0,
            matched_seen: None,
        }
    }

    fn turn_back_an_old_miss(&mut self, seconds: f32) {
        if self.turns_seen == self.history.now.turns {
            self.seconds_since_turn += seconds;
        } else {
            self.turns_seen = self.history.now.turns;
            self.seconds_since_turn = 0.0;
        }
        if self.seconds_since_turn > MISS_SECONDS {
            self.history.play(TURN_BACK);
        }
    }

    fn flip_cards(&mut self, seconds: f32) {
        let pairs = &self.history.now;
        let step = seconds / FLIP_SECONDS;
        for (card, flip) in self.flips.iter_mut().enumerate() {
            let is_up = pairs.matched[card] || pairs.showing.contains(&card);
            *flip = if is_up { (*flip + step).min(1.0) } else { (*flip - step).max(0.0) };
        }
    }

    /// It is built face up, and then turned over as far as it should be.
    fn draw_card(&self, layer: &mut Layer, look: &Look, card: usize) {
        const FACE_SIZE: Vec3 = vec3(0.86, 0.86, 0.07);
        const FACE_SHADE: f32 = 1.1;
        const MATCHED_SHADE: f32 = 0.5;
        const BACK_SIZE: Vec3 = vec3(0.88, 0.88, 0.07);
        const BACK_BELOW_FACE: f32 = 0.06;
        const BACK_BEVEL: f32 = 0.02;
        let pairs = &self.history.now;
        let flip = self.flips[card];
        let at = middle_of(card, self.columns);
        let height = CARD_HEIGHT + FLIP_RISE * (flip * PI).sin();
        let shade = if pairs.matched[card] { MATCHED_SHADE } else { FACE_SHADE };

        let first_block = layer.cubes.len();
        layer.cubes.push(slab(at, FACE_SIZE, height, look.palette.stone * shade));
        let back = slab(at, BACK_SIZE, height - BACK_BELOW_FACE, look.colour(Some(BLUE)));
        layer.cubes.push(Block { bevel: BACK_BEVEL, ..back });
        if flip > 0.0 {
            draw_emblem(layer, look, pairs.faces[card], at, height);
        }
        let turn = Quat::from_rotation_y(PI * (1.0 - ease(flip)));
        turn_about(&mut layer.cubes[first_block..], in_scene(at, height), turn);
    }
}

impl Minigame for PairsGame {
    fn size(&self) -> Vec2 {
        vec2(self.columns as f32, (self.grid.cards() / self.columns) as f32)
    }

    fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        Some(&mut self.history)
    }

    fn figures(&self, time_ms: Millis) -> [Figure; 2] {
        [Figure::new("figure.turns", self.history.now.turns), Figure::new("figure.time", rough_clock(time_ms.into()))]
    }

    fn result(&self, time_ms: Millis) -> Option<PuzzleResult> {
        self.history.now.is_solved().then_some([self.history.now.turns as i32, time_ms as i32])
    }

    fn fit_window(&mut self, is_wide: bool) {
        self.columns = if is_wide { self.grid.long_side } else { self.grid.short_side };
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        self.turn_back_an_old_miss(tick.seconds);
        self.flip_cards(tick.seconds);
        let matched = self.history.now.matched.iter().filter(|&&is_matched| is_matched).count();
        let matched_before = self.matched_seen.replace(matched)?;
        (matched > matched_before).then_some(Cue::Go)
    }

    fn draw(&self, layer: &mut Layer, look: &Look, shows_cursor: bool) {
        const CURSOR_SIZE: Vec2 = Vec2::splat(0.96);
        draw_ground(layer, look, self.size());
        for card in 0..self.grid.cards() {
            self.draw_card(layer, look, card);
        }
        if shows_cursor {
            draw_cursor(layer, middle_of(self.cursor, self.columns), CURSOR_SIZE, CARD_HEIGHT);
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2, _: &Sound) -> Vec<Move> {
        match cell_at(at, self.size()) {
            Some(card) if phase == Phase::Down => vec![card as Move],
            _ => Vec::new(),
        }
    }

    fn steer(&mut self, direction: Direction) -> Vec<Move> {
        self.cursor = step_cursor(self.cursor, direction, self.size());
        Vec::new()
    }

    fn choose(&mut self, _: &Sound) -> Vec<Move> {
        vec![self.cursor as Move]
    }
}

fn draw_emblem(layer: &mut Layer, look: &Look, face: usize, at: Vec2, card_height: f32) {
    const SIDE: usize = 3;
    const CUBES: usize = SIDE * SIDE;
    const CUBE_SIZE: f32 = 0.21;
    const ABOVE_CARD: f32 = 0.14;
    const GLOW: f32 = 0.1;
    let paint = Some(Shape::ALL[face % EMBLEM_COLOURS]);
    for spot in 0..CUBES {
        let is_filled = EMBLEMS[face] >> (CUBES - 1 - spot) & 1 == 1;
        if is_filled {
            let offset = (middle_of(spot, SIDE) - SIDE as f32 / 2.0) * CUBE_SIZE;
            layer.cubes.push(cube(look, at + offset, card_height + ABOVE_CARD, CUBE_SIZE, paint).glowing(GLOW));
        }
    }
}
