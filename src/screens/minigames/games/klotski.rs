//! Klotski's picture and handling: a block follows the finger, or is picked up and steered.

use macroquad::math::{Vec2, Vec3, vec2, vec3};

use crate::audio::{Cue, Sound};
use crate::i18n::Text;
use crate::input::Phase;
use crate::minigames::klotski::{self, Form, HEIGHT, Klotski, OPENINGS, Opening, Search, WIDTH};
use crate::minigames::sokoban::LevelError;
use crate::minigames::{AnyHistory, Direction, History, Move, Puzzle, Solver};
use crate::render::{Block, Layer, Look};
use crate::rules::Millis;
use crate::save::PuzzleResult;
use crate::screens::minigames::board::{
    BLUE, GREEN, RED, YELLOW, draw_cursor, draw_ground, glide, in_scene, nearest_direction, slab, vector,
};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

// Lengths are in cells.
const SIZE: Vec2 = vec2(WIDTH as f32, HEIGHT as f32);
const ROOM_FOR_THE_GATE: Vec2 = vec2(0.0, 0.4);
const FIRST_CURSOR: Vec2 = vec2(1.5, 3.5);
/// How far the finger gets ahead of a block before it follows. Over a half, so that it does not flicker.
const DRAG_SLACK: f32 = 0.55;
/// How far the big block slides out once it is free.
const ESCAPE: Vec2 = vec2(0.0, 1.2);
const HELD_LIFT: f32 = 0.12;

pub const DEFINITION: Definition =
    Definition { has_undo: true, has_hints: true, ..Definition::new("klotski", || boxed(OPENINGS), write_result) };

fn write_result([moves, _]: PuzzleResult) -> String {
    moves.abs().to_string()
}

impl Level for Opening {
    fn stored_name(&self) -> String {
        self.name.into()
    }

    fn title(&self, text: &Text) -> String {
        text.of_name("opening", self.name).into()
    }

    fn start(&self, _seed: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(KlotskiGame::new(self)))
    }
}

/// A block in hand.
#[derive(Clone, Copy)]
struct Held {
    block: usize,
    /// From the block's middle to the hand.
    hand_offset: Vec2,
}

struct KlotskiGame {
    history: History<Klotski>,
    fewest_moves: u32,
    /// Each block's middle.
    shown: Vec<Vec2>,
    cursor: Vec2,
    held: Option<Held>,
}

fn extent(block: &klotski::Block) -> Vec2 {
    vec2(block.width.into(), block.height.into())
}

fn middle(block: &klotski::Block) -> Vec2 {
    vec2(block.x.into(), block.y.into()) + extent(block) / 2.0
}

/// Makes one step of the held block towards the hand, if it can. It tries the longer axis first and then the
/// shorter, which takes it round a corner.
fn step_towards(board: &mut Klotski, held: Held, hand: Vec2) -> Option<Move> {
    let gap = hand - held.hand_offset - middle(&board.blocks[held.block]);
    let longer = nearest_direction(gap);
    let shorter = nearest_direction(gap - vector(longer).abs() * gap);
    for direction in [longer, shorter] {
        let step = klotski::step(held.block, direction);
        if gap.dot(vector(direction)) > DRAG_SLACK && board.play(step) {
            return Some(step);
        }
    }
    None
}

impl KlotskiGame {
    fn new(opening: &Opening) -> KlotskiGame {
        let board = Klotski::parse(opening.layout).expect("the built-in layouts are valid");
        KlotskiGame {
            history: History::new(board),
            fewest_moves: opening.fewest_moves,
            shown: Vec::new(),
            cursor: FIRST_CURSOR,
            held: None,
        }
    }

    fn block_at(&self, at: Vec2) -> Option<usize> {
        self.history.now.block_at(at.x.floor() as i32, at.y.floor() as i32)
    }

    fn pick_up(&self, hand: Vec2) -> Option<Held> {
        let block = self.block_at(hand)?;
        Some(Held { block, hand_offset: hand - middle(&self.history.now.blocks[block]) })
    }

    /// The middle of the cell that the cursor is in.
    fn cursor_cell(&self) -> Vec2 {
        self.cursor.floor() + 0.5
    }

    /// It crosses a whole block at once.
    fn move_cursor(&mut self, direction: Direction) {
        let stepped = |cells: f32| (self.cursor_cell() + vector(direction) * cells).clamp(Vec2::splat(0.5), SIZE - 0.5);
        let block = self.block_at(self.cursor);
        let is_same_block = block.is_some() && self.block_at(stepped(1.0)) == block;
        self.cursor = stepped(if is_same_block { 2.0 } else { 1.0 });
    }
}

impl Minigame for KlotskiGame {
    fn size(&self) -> Vec2 {
        SIZE + ROOM_FOR_THE_GATE
    }

    fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        Some(&mut self.history)
    }

    fn figures(&self, _: Millis) -> [Figure; 2] {
        [Figure::new("figure.moves", self.history.now.moves), Figure::new("figure.fewest", self.fewest_moves)]
    }

    fn result(&self, _: Millis) -> Option<PuzzleResult> {
        self.history.now.is_solved().then_some([self.history.now.moves as i32, 0])
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let board = &self.history.now;
        let place = |block: &klotski::Block| {
            let escapes = block.form() == Form::Big && board.is_solved();
            if escapes { middle(block) + ESCAPE } else { middle(block) }
        };
        glide(&mut self.shown, board.blocks.iter().map(place), tick.seconds, tick.reduced_motion);
        if let Some(held) = self.held {
            self.cursor = middle(&board.blocks[held.block]) + held.hand_offset;
        }
        None
    }

    fn draw(&self, layer: &mut Layer, look: &Look, shows_cursor: bool) {
        const CURSOR_HEIGHT_ON_A_BLOCK: f32 = 0.5;
        const EMPTY_CURSOR_SIZE: Vec2 = Vec2::splat(0.9);
        draw_ground(layer, look, SIZE);
        draw_walls(layer, look);
        let held = self.held.map(|held| held.block);
        let under_cursor = held.or(self.block_at(self.cursor));
        for (index, (block, &at)) in self.history.now.blocks.iter().zip(&self.shown).enumerate() {
            let lift = if held == Some(index) { HELD_LIFT } else { 0.0 };
            draw_block(layer, look, block, at, lift);
            if shows_cursor && under_cursor == Some(index) {
                draw_cursor(layer, at, extent(block), CURSOR_HEIGHT_ON_A_BLOCK + lift);
            }
        }
        if shows_cursor && under_cursor.is_none() {
            draw_cursor(layer, self.cursor_cell(), EMPTY_CURSOR_SIZE, 0.0);
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2, _: &Sound) -> Vec<Move> {
        match phase {
            Phase::Down => self.held = self.pick_up(at),
            Phase::Moved => {}
            Phase::Up | Phase::Cancelled => self.held = None,
        }
        let Some(held) = self.held else { return Vec::new() };
        let mut board = self.history.now.clone();
        let mut steps = Vec::new();
        while let Some(step) = step_towards(&mut board, held, at) {
            steps.push(step);
        }
        steps
    }

    fn steer(&mut self, direction: Direction) -> Vec<Move> {
        if let Some(held) = self.held {
            return vec![klotski::step(held.block, direction)];
        }
        self.move_cursor(direction);
        Vec::new()
    }

    fn choose(&mut self, _: &Sound) -> Vec<Move> {
        self.held = if self.held.is_some() { None } else { self.pick_up(self.cursor) };
        Vec::new()
    }

    fn solver(&self) -> Option<Box<dyn Solver>> {
        Some(Box::new(Search::new(&self.history.now)))
    }
}

fn draw_walls(layer: &mut Layer, look: &Look) {
    /// The middle and the size of the left, the right, the top, and each side of the gate.
    const WALLS: [(Vec2, Vec2); 5] = [
        (vec2(-0.15, 2.5), vec2(0.24, 5.5)),
        (vec2(4.15, 2.5), vec2(0.24, 5.5)),
        (vec2(2.0, -0.15), vec2(4.1, 0.24)),
        (vec2(0.47, 5.15), vec2(1.0, 0.24)),
        (vec2(3.53, 5.15), vec2(1.0, 0.24)),
    ];
    const WALL_HEIGHT: f32 = 0.5;
    const WALL_BASE: f32 = -0.1;
    const WALL_SHADE: f32 = 1.2;
    const GATE_AT: Vec2 = vec2(2.0, 5.15);
    const GATE_SIZE: Vec3 = vec3(1.9, 0.14, 0.06);
    const GATE_BASE: f32 = -0.04;
    const GATE_GLOW: f32 = 0.3;
    for (at, size) in WALLS {
        layer.slabs.push(slab(at, size.extend(WALL_HEIGHT), WALL_BASE, look.palette.stone * WALL_SHADE));
    }
    layer.cubes.push(slab(GATE_AT, GATE_SIZE, GATE_BASE, look.colour(Some(RED))).glowing(GATE_GLOW));
}

fn draw_block(layer: &mut Layer, look: &Look, block: &klotski::Block, at: Vec2, lift: f32) {
    const GAP: f32 = 0.07;
    const THICKNESS: f32 = 0.55;
    const MIDDLE_HEIGHT: f32 = 0.28;
    const RESTING_GLOW: f32 = -0.08;
    const GLOW_PER_LIFT: f32 = 2.0;
    let paint = match block.form() {
        Form::Small => YELLOW,
        Form::Tall => BLUE,
        Form::Wide => GREEN,
        Form::Big => RED,
    };
    let half = (extent(block) - GAP).extend(THICKNESS) / 2.0;
    let stretched = Block { half, ..look.cube(in_scene(at, MIDDLE_HEIGHT + lift), Some(paint)) };
    layer.cubes.push(stretched.glowing(RESTING_GLOW + lift * GLOW_PER_LIFT));
}
