//! The jigsaw's picture and handling: each piece is a mosaic of small cubes, and is one cell across.

use macroquad::math::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::pictures::{PICTURES, Picture};
use crate::audio::{Cue, Sound};
use crate::i18n::{Text, rough_clock};
use crate::input::Phase;
use crate::minigames::jigsaw::{CUTS, Jigsaw, MARGIN, PIECE_SIDE, Piece, Place};
use crate::minigames::sokoban::LevelError;
use crate::minigames::{AnyHistory, Direction, History, Move, Puzzle};
use crate::render::{Block, Layer, Look};
use crate::rules::Millis;
use crate::save::PuzzleResult;
use crate::screens::minigames::board::{draw_cursor, draw_ground, glide, middle_of, slab, vector};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

/// Of the whole picture.
const CUBES_ACROSS: usize = 30;
const MARGIN_CELLS: f32 = MARGIN as f32 / PIECE_SIDE as f32;
/// In cells from a piece's middle: a little more than the piece itself.
const GRAB_REACH: f32 = 0.55;
/// Faster than in other games, to keep up with a finger.
const GLIDE_SPEED: f32 = 1.5;

pub const DEFINITION: Definition =
    Definition { has_undo: true, footer_height: 96.0, ..Definition::new("jigsaw", levels, write_result) };

fn levels() -> Vec<Box<dyn Level>> {
    boxed(PICTURES.iter().flat_map(|picture| CUTS.map(|cut| JigsawLevel { picture, cut })))
}

fn write_result([time_ms, _]: PuzzleResult) -> String {
    rough_clock(time_ms.unsigned_abs().into())
}

struct JigsawLevel {
    picture: &'static Picture,
    cut: i32,
}

impl Level for JigsawLevel {
    fn stored_name(&self) -> String {
        format!("{} {}", self.picture.name, self.cut)
    }

    fn title(&self, text: &Text) -> String {
        format!("{} {cut}×{cut}", text.of_name("picture", self.picture.name), cut = self.cut)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(JigsawGame::new(self, seed)))
    }
}

/// A piece in hand.
#[derive(Clone, Copy)]
struct Held {
    index: usize,
    middle: Vec2,
    /// From its middle to the hand.
    hand_offset: Vec2,
}

struct JigsawGame {
    history: History<Jigsaw>,
    /// For each piece, its cubes' colours.
    colours: Vec<Vec<Vec3>>,
    /// Each piece's middle.
    shown: Vec<Vec2>,
    /// The index of a loose piece.
    cursor: usize,
    held: Option<Held>,
    /// The count of loose pieces at the last tick.
    loose_seen: Option<usize>,
}

fn middle((x, y): Place) -> Vec2 {
    vec2(x as f32, y as f32) / PIECE_SIDE as f32 + 0.5
}

fn place_of(middle: Vec2) -> Place {
    ((middle - 0.5) * PIECE_SIDE as f32).round().as_ivec2().into()
}

/// The middle of one of a piece's cubes, when it has `across` of them along its side.
fn cube_at(piece_middle: Vec2, cube: usize, across: usize) -> Vec2 {
    piece_middle - 0.5 + middle_of(cube, across) / across as f32
}

fn cut_up(picture: &Picture, cut: usize) -> Vec<Vec<Vec3>> {
    let across = CUBES_ACROSS / cut;
    let mut pieces = Vec::new();
    for piece in 0..cut * cut {
        let colour = |cube| picture.colour_at(cube_at(middle_of(piece, cut), cube, across) / cut as f32);
        pieces.push((0..across * across).map(colour).collect());
    }
    pieces
}

/// How poor a choice the piece at `offset` is for a cursor that goes along `heading`. Near pieces straight ahead
/// are best. With none ahead, it goes round to the one furthest behind.
fn cursor_cost(offset: Vec2, heading: Vec2) -> i32 {
    const LEAST_AHEAD: f32 = 0.2;
    const COST_OF_GOING_ROUND: f32 = 99.0;
    const STEPS_A_CELL: f32 = 100.0;
    let ahead = offset.dot(heading);
    let aside = offset.perp_dot(heading).abs();
    let cells = if ahead > LEAST_AHEAD { offset.length() + aside } else { COST_OF_GOING_ROUND + ahead };
    (cells * STEPS_A_CELL) as i32
}

impl JigsawGame {
    fn new(level: &JigsawLevel, seed: u64) -> JigsawGame {
        JigsawGame {
            history: History::new(Jigsaw::new(level.cut, seed)),
            colours: cut_up(level.picture, level.cut as usize),
            shown: Vec::new(),
            cursor: 0,
            held: None,
            loose_seen: None,
        }
    }

    fn pick_up(&self, hand: Vec2) -> Option<Held> {
        let in_hand =
            |piece: Piece| Held { index: piece.index, middle: middle(piece.at), hand_offset: hand - middle(piece.at) };
        self.history.now.loose().map(in_hand).find(|held| held.hand_offset.abs().max_element() < GRAB_REACH)
    }

    fn carry_to(&mut self, hand: Vec2) {
        if let Some(held) = &mut self.held {
            held.middle = hand - held.hand_offset;
        }
    }

    fn put_down(&mut self) -> Vec<Move> {
        let Some(held) = self.held.take() else { return Vec::new() };
        vec![self.history.now.putting(held.index, place_of(held.middle))]
    }

    /// The next cell of the frame that way, or of the ring round it.
    fn next_cell(&self, from: Vec2, direction: Direction) -> Vec2 {
        let frame_size = self.size() - 2.0 * MARGIN_CELLS;
        let cell = (from - MARGIN_CELLS).floor() + vector(direction);
        cell.clamp(Vec2::NEG_ONE, frame_size) + MARGIN_CELLS + 0.5
    }

    fn move_cursor(&mut self, direction: Direction) {
        let Some(&from) = self.shown.get(self.cursor) else { return };
        let others = self.history.now.loose().filter(|piece| piece.index != self.cursor);
        if let Some(best) = others.min_by_key(|piece| cursor_cost(middle(piece.at) - from, vector(direction))) {
            self.cursor = best.index;
        }
    }

    /// Where each piece's middle belongs.
    fn places(&self) -> Vec<Vec2> {
        let pile = &self.history.now.pile;
        let mut places = vec![Vec2::ZERO; pile.len()];
        for piece in pile {
            places[piece.index] = middle(piece.at);
        }
        if let Some(held) = self.held {
            places[held.index] = held.middle;
        }
        places
    }

    fn height_of(&self, piece: Piece, pieces_below: usize) -> f32 {
        const HELD: f32 = 0.4;
        const LOWEST_LOOSE: f32 = 0.04;
        const PILE_STEP: f32 = 0.008;
        if self.held.is_some_and(|held| held.index == piece.index) {
            HELD
        } else if piece.at == self.history.now.home(piece.index) {
            0.0
        } else {
            LOWEST_LOOSE + pieces_below as f32 * PILE_STEP
        }
    }

    fn draw_piece(&self, layer: &mut Layer, index: usize, at: Vec2, height: f32) {
        const CUBE_PROPORTIONS: Vec3 = vec3(1.0, 1.0, 0.9);
        const BEVEL: f32 = 0.008;
        let across = self.colours[index].len().isqrt();
        let size = CUBE_PROPORTIONS / across as f32;
        for (cube, &colour) in self.colours[index].iter().enumerate() {
            layer.cubes.push(Block { bevel: BEVEL, ..slab(cube_at(at, cube, across), size, height, colour) });
        }
    }
}

impl Minigame for JigsawGame {
    fn size(&self) -> Vec2 {
        Vec2::splat(self.history.now.table_side() as f32 / PIECE_SIDE as f32)
    }

    fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        Some(&mut self.history)
    }

    fn figures(&self, time_ms: Millis) -> [Figure; 2] {
        let loose = self.history.now.loose().count();
        [Figure::new("figure.time", rough_clock(time_ms.into())), Figure::new("figure.left", loose)]
    }

    fn result(&self, time_ms: Millis) -> Option<PuzzleResult> {
        self.history.now.is_solved().then_some([time_ms as i32, 0])
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let places = self.places();
        glide(&mut self.shown, places.into_iter(), tick.seconds * GLIDE_SPEED, tick.reduced_motion);
        let jigsaw = &self.history.now;
        if jigsaw.loose().all(|piece| piece.index != self.cursor) {
            self.cursor = jigsaw.loose().next().map_or(0, |topmost| topmost.index);
        }
        let loose = jigsaw.loose().count();
        let loose_before = self.loose_seen.replace(loose)?;
        (loose < loose_before).then_some(Cue::Go)
    }

    fn draw(&self, layer: &mut Layer, look: &Look, shows_cursor: bool) {
        const HOME_SIZE: Vec3 = vec3(0.97, 0.97, 0.04);
        const HOME_BASE: f32 = -0.02;
        const HOME_SHADE: f32 = 0.8;
        const CURSOR_SIZE: Vec2 = Vec2::splat(1.06);
        const CURSOR_ABOVE_PIECE: f32 = 0.15;
        let jigsaw = &self.history.now;
        draw_ground(layer, look, self.size());
        for (pieces_below, &piece) in jigsaw.pile.iter().enumerate() {
            let home = middle(jigsaw.home(piece.index));
            layer.cubes.push(slab(home, HOME_SIZE, HOME_BASE, look.palette.stone * HOME_SHADE));
            let Some(&at) = self.shown.get(piece.index) else { continue };
            let height = self.height_of(piece, pieces_below);
            self.draw_piece(layer, piece.index, at, height);
            if shows_cursor && piece.index == self.cursor && !jigsaw.is_solved() {
                draw_cursor(layer, at, CURSOR_SIZE, height + CURSOR_ABOVE_PIECE);
            }
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2, _: &Sound) -> Vec<Move> {
        match phase {
            Phase::Down => self.held = self.pick_up(at),
            Phase::Moved => self.carry_to(at),
            Phase::Up => {
                self.carry_to(at);
                return self.put_down();
            }
            Phase::Cancelled => self.held = None,
        }
        Vec::new()
    }

    fn steer(&mut self, direction: Direction) -> Vec<Move> {
        match self.held {
            Some(held) => self.held = Some(Held { middle: self.next_cell(held.middle, direction), ..held }),
            None => self.move_cursor(direction),
        }
        Vec::new()
    }

    fn choose(&mut self, _: &Sound) -> Vec<Move> {
        if self.held.is_some() {
            return self.put_down();
        }
        if let Some(&middle) = self.shown.get(self.cursor) {
            self.held = Some(Held { index: self.cursor, middle, hand_offset: Vec2::ZERO });
        }
        Vec::new()
    }

    fn draw_guide(&self, layer: &mut Layer) -> bool {
        let cut = self.history.now.cut as usize;
        for index in 0..cut * cut {
            self.draw_piece(layer, index, middle_of(index, cut), 0.0);
        }
        layer.place(Affine3A::from_scale(Vec3::splat(1.0 / cut as f32)));
        true
    }
}

#[test]
fn every_piece_of_every_picture_can_be_told_from_every_other() {
    for picture in &PICTURES {
        for cut in CUTS {
            let pieces = cut_up(picture, cut as usize);
            for (index, piece) in pieces.iter().enumerate() {
                for (other, earlier) in pieces[..index].iter().enumerate() {
                    let unlike_cubes = piece.iter().zip(earlier).filter(|(a, b)| a.distance(**b) > 0.25).count();
                    assert!(unlike_cubes >= 4, "pieces {other} and {index} of {} {cut}", picture.name);
                }
            }
        }
    }
}
