//! Klotski: a block follows the finger, or is picked up and steered.

use macroquad::math::{Vec2, vec2, vec3};

use crate::audio::{Cue, Sound};
use crate::i18n::Text;
use crate::input::Phase;
use crate::minigames::klotski::{self, HEIGHT, Klotski, OPENINGS, Opening, Search, WIDTH};
use crate::minigames::sokoban::LevelError;
use crate::minigames::{AnyHistory, History, Move, Puzzle, Solver};
use crate::render::{Block, Layer, Look};
use crate::rules::{Millis, Shape};
use crate::screens::minigames::board::{draw_cursor, draw_ground, glide, slab, way_of, way_towards, world};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

const SIZE: Vec2 = vec2(WIDTH as f32, HEIGHT as f32);

pub const DEFINITION: Definition = Definition {
    has_undo: true,
    has_hints: true,
    ..Definition::new("klotski", || boxed(OPENINGS), |[moves, _]| moves.abs().to_string())
};

impl Level for Opening {
    fn stored_name(&self) -> String {
        self.name.into()
    }

    fn title(&self, text: &Text) -> String {
        text.of_name("opening", self.name).into()
    }

    fn start(&self, _: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(KlotskiGame::new(self)))
    }
}

struct KlotskiGame {
    history: History<Klotski>,
    fewest: u32,
    shown: Vec<Vec2>,
    cursor: Vec2,
    /// The block in hand, and where on it.
    held: Option<(usize, Vec2)>,
}

fn extent(block: &klotski::Block) -> Vec2 {
    vec2(block.width.into(), block.height.into())
}

fn middle(block: &klotski::Block) -> Vec2 {
    vec2(block.x.into(), block.y.into()) + extent(block) / 2.0
}

impl KlotskiGame {
    fn new(opening: &Opening) -> KlotskiGame {
        let board = Klotski::parse(opening.layout).expect("the built-in layouts are valid");
        KlotskiGame {
            history: History::new(board),
            fewest: opening.fewest_moves,
            shown: Vec::new(),
            cursor: vec2(1.5, 3.5),
            held: None,
        }
    }

    fn grip_at(&self, at: Vec2) -> Option<(usize, Vec2)> {
        let board = &self.history.now;
        board.block_at(at.x.floor() as i32, at.y.floor() as i32).map(|index| (index, at - middle(&board.blocks[index])))
    }
}

impl Minigame for KlotskiGame {
    fn size(&self) -> Vec2 {
        SIZE + vec2(0.0, 0.4)
    }

    fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        Some(&mut self.history)
    }

    fn figures(&self, _: Millis) -> [Figure; 2] {
        [
            Figure::new("figure.moves", self.history.now.moves.to_string()),
            Figure::new("figure.fewest", self.fewest.to_string()),
        ]
    }

    fn result(&self, _: Millis) -> Option<[i32; 2]> {
        self.history.now.is_solved().then_some([self.history.now.moves as i32, 0])
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let board = &self.history.now;
        let leaves = |block: &klotski::Block| {
            if board.is_solved() && extent(block) == Vec2::splat(2.0) { Vec2::Y * 1.2 } else { Vec2::ZERO }
        };
        glide(
            &mut self.shown,
            board.blocks.iter().map(|block| middle(block) + leaves(block)),
            tick.seconds,
            tick.reduced_motion,
        );
        self.cursor = self.held.map_or(self.cursor, |(index, source)| middle(&board.blocks[index]) + source);
        None
    }

    fn draw(&self, layer: &mut Layer, look: &Look, shows_cursor: bool) {
        draw_ground(layer, look, SIZE);
        for (x, y, width, height) in [
            (-0.15, 2.5, 0.24, 5.5),
            (4.15, 2.5, 0.24, 5.5),
            (2.0, -0.15, 4.1, 0.24),
            (0.47, 5.15, 1.0, 0.24),
            (3.53, 5.15, 1.0, 0.24),
        ] {
            layer.slabs.push(slab(vec2(x, y), vec3(width, height, 0.5), -0.1, look.theme().stone * 1.2));
        }
        layer.cubes.push(slab(vec2(2.0, 5.15), vec3(1.9, 0.14, 0.06), -0.04, look.colour(Some(Shape::Z))).glowing(0.3));
        let chosen = self.held.or(self.grip_at(self.cursor)).map(|(index, _)| index);
        for (index, (block, &at)) in self.history.now.blocks.iter().zip(&self.shown).enumerate() {
            let paint = [Shape::O, Shape::J, Shape::S, Shape::Z][(block.width * 2 + block.height - 3) as usize];
            let lift = if self.held.is_some_and(|(held, _)| held == index) { 0.12 } else { 0.0 };
            layer.cubes.push(
                Block {
                    half: (extent(block) - 0.07).extend(0.55) / 2.0,
                    ..look.cube(world(at, 0.28 + lift), Some(paint))
                }
                .glowing(lift * 2.0 - 0.08),
            );
            if shows_cursor && chosen == Some(index) {
                draw_cursor(layer, at, extent(block), 0.5 + lift);
            }
        }
        if shows_cursor && chosen.is_none() {
            draw_cursor(layer, self.cursor.floor() + 0.5, Vec2::splat(0.9), 0.0);
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2, _: &Sound) -> Vec<Move> {
        self.held = match phase {
            Phase::Down => self.grip_at(at),
            Phase::Moved => self.held,
            Phase::Up | Phase::Cancelled => None,
        };
        let (mut board, mut moves) = (self.history.now.clone(), Vec::new());
        while let Some((index, source)) = self.held {
            // Along the longer way first, and then the shorter, which takes it round a corner.
            let behind = at - source - middle(&board.blocks[index]);
            let longer = way_towards(behind);
            let ways =
                [longer, way_towards(behind - way_of(longer).abs() * behind)].map(|way| (way, index as Move * 4 + way));
            let Some((_, made)) =
                ways.into_iter().find(|&(way, made)| behind.dot(way_of(way)) > 0.55 && board.play(made))
            else {
                break;
            };
            moves.push(made);
        }
        moves
    }

    fn steer(&mut self, way: Move) -> Vec<Move> {
        if let Some((index, _)) = self.held {
            return vec![index as Move * 4 + way];
        }
        let from = self.grip_at(self.cursor).map(|(index, _)| index);
        let stepped =
            |steps: f32| (self.cursor.floor() + 0.5 + way_of(way) * steps).clamp(Vec2::splat(0.5), SIZE - 0.5);
        self.cursor = stepped(if from.is_some() && self.grip_at(stepped(1.0)).map(|(index, _)| index) == from {
            2.0
        } else {
            1.0
        });
        Vec::new()
    }

    fn choose(&mut self, _: &Sound) -> Vec<Move> {
        self.held = self.grip_at(self.cursor).filter(|_| self.held.is_none());
        Vec::new()
    }

    fn solver(&self) -> Option<Box<dyn Solver>> {
        Some(Box::new(Search::new(&self.history.now)))
    }
}
