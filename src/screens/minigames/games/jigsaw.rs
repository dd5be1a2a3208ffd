//! The jigsaw: each piece is a mosaic of small cubes.

use macroquad::math::{Vec2, Vec3, vec2, vec3};

use super::pictures::{NAMES, colour_at};
use crate::audio::{Cue, Sound};
use crate::i18n::{Text, rough_clock};
use crate::input::Phase;
use crate::minigames::jigsaw::{CUTS, Jigsaw, MARGIN, UNITS};
use crate::minigames::sokoban::LevelError;
use crate::minigames::{AnyHistory, History, Move, Puzzle};
use crate::render::{Block, Layer, Look};
use crate::rules::Millis;
use crate::screens::minigames::board::{draw_cursor, draw_ground, glide, middle_of, slab, way_of};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

const CUBES_ACROSS: usize = 30;
const MARGIN_PIECES: f32 = MARGIN as f32 / UNITS as f32;

pub const DEFINITION: Definition = Definition {
    has_undo: true,
    footer_height: 96.0,
    ..Definition::new("jigsaw", levels, |[time_ms, _]| rough_clock(time_ms.unsigned_abs().into()))
};

struct JigsawLevel {
    picture: usize,
    cut: i32,
}

fn levels() -> Vec<Box<dyn Level>> {
    boxed((0..NAMES.len()).flat_map(|picture| CUTS.map(|cut| JigsawLevel { picture, cut })))
}

impl Level for JigsawLevel {
    fn stored_name(&self) -> String {
        format!("{} {}", NAMES[self.picture], self.cut)
    }

    fn title(&self, text: &Text) -> String {
        format!("{} {1}×{1}", text.of_name("picture", NAMES[self.picture]), self.cut)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(JigsawGame::new(self.picture, self.cut, seed)))
    }
}

struct JigsawGame {
    history: History<Jigsaw>,
    /// For each piece, its cubes' colours.
    colours: Vec<Vec<Vec3>>,
    shown: Vec<Vec2>,
    cursor: usize,
    /// The piece in hand: its middle, and where on it the hand is.
    held: Option<(usize, Vec2, Vec2)>,
    loose_heard: usize,
}

fn middle((x, y): (i32, i32)) -> Vec2 {
    vec2(x as f32, y as f32) / UNITS as f32 + 0.5
}

fn cubes_of(picture: usize, cut: usize) -> Vec<Vec<Vec3>> {
    let side = CUBES_ACROSS / cut;
    let colour = |piece: usize, cube: usize| {
        colour_at(picture, (middle_of(piece, cut) - 0.5 + middle_of(cube, side) / side as f32) / cut as f32)
    };
    (0..cut * cut).map(|piece| (0..side * side).map(|cube| colour(piece, cube)).collect()).collect()
}

impl JigsawGame {
    fn new(picture: usize, cut: i32, seed: u64) -> JigsawGame {
        JigsawGame {
            history: History::new(Jigsaw::new(cut, seed)),
            colours: cubes_of(picture, cut as usize),
            shown: Vec::new(),
            cursor: 0,
            held: None,
            loose_heard: 0,
        }
    }

    fn put_down(&mut self) -> Vec<Move> {
        let put = |(piece, at, _): (usize, Vec2, Vec2)| {
            self.history.now.putting(piece, ((at - 0.5) * UNITS as f32).round().as_ivec2().into())
        };
        self.held.take().map(put).into_iter().collect()
    }

    fn draw_piece(&self, layer: &mut Layer, piece: usize, at: Vec2, height: f32) {
        let side = self.colours[piece].len().isqrt();
        for (cube, &colour) in self.colours[piece].iter().enumerate() {
            let place = at - 0.5 + middle_of(cube, side) / side as f32;
            layer.cubes.push(Block { bevel: 0.008, ..slab(place, vec3(1.0, 1.0, 0.9) / side as f32, height, colour) });
        }
    }
}

impl Minigame for JigsawGame {
    fn size(&self) -> Vec2 {
        Vec2::splat(self.history.now.table_side() as f32 / UNITS as f32)
    }

    fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        Some(&mut self.history)
    }

    fn figures(&self, time_ms: Millis) -> [Figure; 2] {
        [
            Figure::new("figure.time", rough_clock(time_ms.into())),
            Figure::new("figure.left", self.history.now.loose().count().to_string()),
        ]
    }

    fn result(&self, time_ms: Millis) -> Option<[i32; 2]> {
        self.history.now.is_solved().then_some([time_ms as i32, 0])
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let jigsaw = &self.history.now;
        let lying = |piece: usize| {
            jigsaw.pile.iter().find(|lying| lying.0 == piece).map_or(Vec2::ZERO, |lying| middle(lying.1))
        };
        let places = (0..jigsaw.pile.len())
            .map(|piece| self.held.filter(|held| held.0 == piece).map_or(lying(piece), |held| held.1));
        glide(&mut self.shown, places, tick.seconds * 1.5, tick.reduced_motion);
        if jigsaw.loose().all(|(piece, _)| piece != self.cursor) {
            self.cursor = jigsaw.loose().next().map_or(0, |(piece, _)| piece);
        }
        if jigsaw.loose().count() < std::mem::replace(&mut self.loose_heard, jigsaw.loose().count()) {
            return Some(Cue::Go);
        }
        None
    }

    fn draw(&self, layer: &mut Layer, look: &Look, shows_cursor: bool) {
        let jigsaw = &self.history.now;
        draw_ground(layer, look, self.size());
        for (rank, &(piece, lies_at)) in jigsaw.pile.iter().enumerate() {
            let home = middle(jigsaw.home(piece));
            layer.cubes.push(slab(home, vec3(0.97, 0.97, 0.04), -0.02, look.theme().stone * 0.8));
            let height = match self.held {
                Some((held, ..)) if held == piece => 0.4,
                _ if lies_at == jigsaw.home(piece) => 0.0,
                _ => 0.04 + rank as f32 * 0.008,
            };
            let Some(&at) = self.shown.get(piece) else { continue };
            self.draw_piece(layer, piece, at, height);
            if shows_cursor && piece == self.cursor && !jigsaw.is_solved() {
                draw_cursor(layer, at, Vec2::splat(1.06), height + 0.15);
            }
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2, _: &Sound) -> Vec<Move> {
        let under = self
            .history
            .now
            .loose()
            .map(|(piece, lies_at)| (piece, middle(lies_at)))
            .find(|(_, middle)| (at - *middle).abs().max_element() < 0.55);
        self.held = match phase {
            Phase::Down => under.map(|(piece, middle)| (piece, middle, at - middle)),
            Phase::Moved | Phase::Up => self.held.map(|(piece, _, source)| (piece, at - source, source)),
            Phase::Cancelled => None,
        };
        if phase == Phase::Up { self.put_down() } else { Vec::new() }
    }

    /// A piece in hand steps from place to place of the frame. Otherwise the cursor goes to the nearest piece that way.
    fn steer(&mut self, way: Move) -> Vec<Move> {
        let (size, way) = (self.size(), way_of(way));
        if let Some((_, at, _)) = &mut self.held {
            *at = ((*at - MARGIN_PIECES).floor() + way).clamp(Vec2::NEG_ONE, size - 2.0 * MARGIN_PIECES)
                + MARGIN_PIECES
                + 0.5;
        } else if let Some(&from) = self.shown.get(self.cursor) {
            let offsets = self
                .history
                .now
                .loose()
                .map(|(piece, at)| (piece, middle(at) - from))
                .filter(|&(piece, _)| piece != self.cursor);
            let cost = |&(_, offset): &(usize, Vec2)| {
                (if offset.dot(way) > 0.2 {
                    offset.length() + offset.perp_dot(way).abs()
                } else {
                    99.0 + offset.dot(way)
                } * 100.0) as i32
            };
            self.cursor = offsets.min_by_key(cost).map_or(self.cursor, |(piece, _)| piece);
        }
        Vec::new()
    }

    fn choose(&mut self, _: &Sound) -> Vec<Move> {
        let moves = self.put_down();
        self.held = self.shown.get(self.cursor).filter(|_| moves.is_empty()).map(|&at| (self.cursor, at, Vec2::ZERO));
        moves
    }

    fn draw_guide(&self, layer: &mut Layer) -> bool {
        let cut = self.history.now.cut as usize;
        (0..cut * cut).for_each(|piece| self.draw_piece(layer, piece, middle_of(piece, cut), 0.0));
        layer.place(macroquad::math::Affine3A::from_scale(Vec3::splat(1.0 / cut as f32)));
        true
    }
}

#[test]
fn every_piece_of_every_picture_can_be_told_from_every_other() {
    let mut alike = Vec::new();
    for (picture, cut) in (0..3).flat_map(|picture| [3, 4, 5].map(|cut| (picture, cut))) {
        let pieces = cubes_of(picture, cut);
        for (index, piece) in pieces.iter().enumerate() {
            for (other, earlier) in pieces[..index].iter().enumerate() {
                let unlike = piece.iter().zip(earlier).filter(|(a, b)| a.distance(**b) > 0.25).count();
                alike.extend((unlike < 4).then_some((picture, cut, other, index)));
            }
        }
    }
    assert_eq!(alike, []);
}
