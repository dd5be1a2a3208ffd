//! Sokoban's picture and handling: keys, swipes, and a tap to walk or to push.

use macroquad::math::{Vec2, Vec3, vec2, vec3};

use crate::audio::{Cue, Sound};
use crate::i18n::Text;
use crate::input::Phase;
use crate::minigames::sokoban::{Entry, HINT_POSITIONS, LevelError, OWN_LEVELS, Search, Sokoban, Tile, read_levels};
use crate::minigames::{AnyHistory, Direction, History, Move, Puzzle, Solver};
use crate::render::{Layer, Look};
use crate::rules::Millis;
use crate::save::PuzzleResult;
use crate::screens::minigames::board::{
    CYAN, GREEN, ORANGE, RED, cell_at, cube, glide, middle_of, nearest_direction, slab, vector,
};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

const FIRST_SWIPE_CELLS: f32 = 0.6;
/// A further step takes a long drag, so that a flick is one step.
const FURTHER_SWIPE_CELLS: f32 = 2.2;

pub const DEFINITION: Definition = Definition {
    has_undo: true,
    has_hints: true,
    opens_files: true,
    paces_moves: true,
    ..Definition::new("sokoban", levels, write_result)
};

fn levels() -> Vec<Box<dyn Level>> {
    boxed(read_levels(OWN_LEVELS).unwrap_or_default())
}

fn write_result([moves, pushes]: PuzzleResult) -> String {
    format!("{moves} / {pushes}")
}

impl Level for Entry {
    /// The level itself, so that progress follows it from file to file.
    fn stored_name(&self) -> String {
        self.level.as_ref().map(Sokoban::written).unwrap_or_default()
    }

    fn title(&self, _: &Text) -> String {
        self.title.clone()
    }

    fn start(&self, _seed: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(SokobanGame::new(self.level.clone()?)))
    }

    fn error(&self) -> Option<LevelError> {
        self.level.as_ref().err().copied()
    }
}

#[derive(Clone, Copy)]
struct Swipe {
    /// Where the finger came down, or last made a step.
    from: Vec2,
    has_stepped: bool,
}

struct SokobanGame {
    history: History<Sokoban>,
    /// The player, and then the crates.
    shown: Vec<Vec2>,
    stuck_crates: Vec<usize>,
    /// The count of pushes when `stuck_crates` were last looked for.
    checked_at_pushes: Option<u32>,
    swipe: Option<Swipe>,
}

impl SokobanGame {
    fn new(level: Sokoban) -> SokobanGame {
        SokobanGame {
            history: History::new(level),
            shown: Vec::new(),
            stuck_crates: Vec::new(),
            checked_at_pushes: None,
            swipe: None,
        }
    }

    fn drag(&mut self, swipe: Swipe, at: Vec2) -> Vec<Move> {
        let needed = if swipe.has_stepped { FURTHER_SWIPE_CELLS } else { FIRST_SWIPE_CELLS };
        let dragged = at - swipe.from;
        if dragged.abs().max_element() > needed {
            self.swipe = Some(Swipe { from: at, has_stepped: true });
            return vec![nearest_direction(dragged).into()];
        }
        Vec::new()
    }

    /// Beside the player it is a step, which may push. Further off it is a walk.
    fn tap(&self, at: Vec2) -> Vec<Move> {
        let level = &self.history.now;
        let Some(cell) = cell_at(at, self.size()) else { return Vec::new() };
        match Direction::ALL.into_iter().find(|&direction| level.beside(level.player, direction) == cell) {
            Some(direction) => vec![direction.into()],
            None => level.walk_to(cell).unwrap_or_default(),
        }
    }

    fn draw_crate(&self, layer: &mut Layer, look: &Look, cell: usize, at: Vec2) {
        const HEIGHT: f32 = 0.4;
        const SCALE: f32 = 0.86;
        let paint = if self.history.now.tiles[cell] == Tile::Goal {
            GREEN
        } else if self.stuck_crates.contains(&cell) {
            RED
        } else {
            ORANGE
        };
        layer.cubes.push(cube(look, at, HEIGHT, SCALE, Some(paint)));
    }
}

impl Minigame for SokobanGame {
    fn size(&self) -> Vec2 {
        let level = &self.history.now;
        vec2(level.width as f32, (level.tiles.len() / level.width) as f32)
    }

    fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        Some(&mut self.history)
    }

    fn figures(&self, _: Millis) -> [Figure; 2] {
        let level = &self.history.now;
        [Figure::new("figure.moves", level.moves), Figure::new("figure.pushes", level.pushes)]
    }

    fn result(&self, _: Millis) -> Option<PuzzleResult> {
        let level = &self.history.now;
        level.is_solved().then_some([level.moves as i32, level.pushes as i32])
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let level = &self.history.now;
        let cells = std::iter::once(&level.player).chain(&level.crates);
        glide(&mut self.shown, cells.map(|&cell| middle_of(cell, level.width)), tick.seconds, tick.reduced_motion);
        if self.checked_at_pushes != Some(level.pushes) {
            self.checked_at_pushes = Some(level.pushes);
            self.stuck_crates = level.stuck_crates();
        }
        None
    }

    fn draw(&self, layer: &mut Layer, look: &Look, _shows_cursor: bool) {
        let level = &self.history.now;
        for (cell, &tile) in level.tiles.iter().enumerate() {
            draw_tile(layer, look, tile, middle_of(cell, level.width));
        }
        let Some((&player, crates)) = self.shown.split_first() else { return };
        for (&at, &cell) in crates.iter().zip(&level.crates) {
            self.draw_crate(layer, look, cell, at);
        }
        let facing = self.history.moves().last().map_or(Direction::Down, |&made| Direction::of_move(made));
        draw_player(layer, look, player, vector(facing));
    }

    fn point(&mut self, phase: Phase, at: Vec2, _: &Sound) -> Vec<Move> {
        match (phase, self.swipe) {
            (Phase::Down, _) => self.swipe = Some(Swipe { from: at, has_stepped: false }),
            (Phase::Moved, Some(swipe)) => return self.drag(swipe, at),
            (Phase::Up, Some(swipe)) if !swipe.has_stepped => return self.tap(at),
            _ => {}
        }
        Vec::new()
    }

    fn steer(&mut self, direction: Direction) -> Vec<Move> {
        vec![direction.into()]
    }

    fn choose(&mut self, _: &Sound) -> Vec<Move> {
        Vec::new()
    }

    fn solver(&self) -> Option<Box<dyn Solver>> {
        Some(Box::new(Search::new(&self.history.now, HINT_POSITIONS)))
    }

    fn warning(&self) -> Option<&'static str> {
        if self.stuck_crates.is_empty() { None } else { Some("minigame.stuck") }
    }
}

fn draw_tile(layer: &mut Layer, look: &Look, tile: Tile, at: Vec2) {
    const BASE: f32 = -0.2;
    const WALL_SIZE: Vec3 = vec3(1.0, 1.0, 0.85);
    const WALL_SHADE: f32 = 1.25;
    const FLOOR_SIZE: Vec3 = vec3(0.98, 0.98, 0.2);
    const CHEQUER_SHADES: [f32; 2] = [0.42, 0.34];
    const GOAL_SIZE: Vec3 = vec3(0.42, 0.42, 0.06);
    const GOAL_GLOW: f32 = 0.2;
    let stone = look.palette.stone;
    match tile {
        Tile::Outside => {}
        Tile::Wall => layer.slabs.push(slab(at, WALL_SIZE, BASE, stone * WALL_SHADE)),
        Tile::Floor | Tile::Goal => {
            let shade = CHEQUER_SHADES[(at.x + at.y) as usize % 2];
            layer.cubes.push(slab(at, FLOOR_SIZE, BASE, stone * shade));
        }
    }
    if tile == Tile::Goal {
        layer.cubes.push(slab(at, GOAL_SIZE, 0.0, look.colour(Some(GREEN))).glowing(GOAL_GLOW));
    }
}

fn draw_player(layer: &mut Layer, look: &Look, at: Vec2, facing: Vec2) {
    const BODY_SIZE: Vec3 = Vec3::splat(0.68);
    const BODY_GLOW: f32 = 0.15;
    const EYE_SIZE: Vec3 = Vec3::splat(0.13);
    const EYE_COLOUR: Vec3 = Vec3::splat(0.06);
    const EYE_AHEAD: f32 = 0.14;
    const EYE_ASIDE: f32 = 0.15;
    const EYE_HEIGHT: f32 = 0.62;
    layer.cubes.push(slab(at, BODY_SIZE, 0.0, look.colour(Some(CYAN))).glowing(BODY_GLOW));
    for aside in [-EYE_ASIDE, EYE_ASIDE] {
        let eye = at + facing * EYE_AHEAD + facing.perp() * aside;
        layer.cubes.push(slab(eye, EYE_SIZE, EYE_HEIGHT, EYE_COLOUR));
    }
}
