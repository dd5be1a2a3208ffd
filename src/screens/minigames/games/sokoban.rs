//! Sokoban: keys, swipes, and a tap to walk or to push.

use macroquad::math::{Vec2, Vec3, vec2, vec3};

use crate::audio::{Cue, Sound};
use crate::i18n::Text;
use crate::input::Phase;
use crate::minigames::sokoban::{Entry, HINT_POSITIONS, LevelError, OWN_LEVELS, Search, Sokoban, Tile, read_levels};
use crate::minigames::{AnyHistory, History, Move, Puzzle, Solver};
use crate::render::{Layer, Look};
use crate::rules::{Millis, Shape};
use crate::screens::minigames::board::{cell_at, cube, glide, middle_of, slab, way_of, way_towards};
use crate::screens::minigames::minigame::{Definition, Figure, Level, Minigame, Tick, boxed};

const SWIPE_CELLS: [f32; 2] = [0.6, 2.2];

pub const DEFINITION: Definition = Definition {
    has_undo: true,
    has_hints: true,
    opens_files: true,
    paces_moves: true,
    ..Definition::new(
        "sokoban",
        || boxed(read_levels(OWN_LEVELS).unwrap_or_default()),
        |[moves, pushes]| format!("{moves} / {pushes}"),
    )
};

impl Level for Entry {
    fn stored_name(&self) -> String {
        self.level.as_ref().map(Sokoban::written).unwrap_or_default()
    }

    fn title(&self, _: &Text) -> String {
        self.title.clone()
    }

    fn start(&self, _: u64) -> Result<Box<dyn Minigame>, LevelError> {
        Ok(Box::new(SokobanGame::new(self.level.clone()?)))
    }

    fn error(&self) -> Option<LevelError> {
        self.level.as_ref().err().copied()
    }
}

struct SokobanGame {
    history: History<Sokoban>,
    /// The player, and then the crates.
    shown: Vec<Vec2>,
    /// With the count of pushes that they were found at.
    stuck: (Option<u32>, Vec<usize>),
    /// Where the finger last made a step, and whether it has made any.
    finger: Option<(Vec2, bool)>,
}

impl SokobanGame {
    fn new(level: Sokoban) -> SokobanGame {
        SokobanGame { history: History::new(level), shown: Vec::new(), stuck: (None, Vec::new()), finger: None }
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
        [
            Figure::new("figure.moves", self.history.now.moves.to_string()),
            Figure::new("figure.pushes", self.history.now.pushes.to_string()),
        ]
    }

    fn result(&self, _: Millis) -> Option<[i32; 2]> {
        let level = &self.history.now;
        level.is_solved().then_some([level.moves as i32, level.pushes as i32])
    }

    fn advance(&mut self, tick: Tick) -> Option<Cue> {
        let level = &self.history.now;
        glide(
            &mut self.shown,
            [&level.player].into_iter().chain(&level.crates).map(|&cell| middle_of(cell, level.width)),
            tick.seconds,
            tick.reduced_motion,
        );
        if self.stuck.0 != Some(level.pushes) {
            self.stuck = (Some(level.pushes), level.stuck_crates());
        }
        None
    }

    fn draw(&self, layer: &mut Layer, look: &Look, _: bool) {
        let (level, stone) = (&self.history.now, look.theme().stone);
        for (cell, &tile) in level.tiles.iter().enumerate() {
            let at = middle_of(cell, level.width);
            match tile {
                Tile::Outside => {}
                Tile::Wall => layer.slabs.push(slab(at, vec3(1.0, 1.0, 0.85), -0.2, stone * 1.25)),
                _ => layer.cubes.push(slab(
                    at,
                    vec3(0.98, 0.98, 0.2),
                    -0.2,
                    stone * if (at.x + at.y) as i32 % 2 == 0 { 0.42 } else { 0.34 },
                )),
            }
            layer.cubes.extend(
                (tile == Tile::Goal)
                    .then(|| slab(at, vec3(0.42, 0.42, 0.06), 0.0, look.colour(Some(Shape::S))).glowing(0.2)),
            );
        }
        let Some((&player, crates)) = self.shown.split_first() else { return };
        for (&at, cell) in crates.iter().zip(&level.crates) {
            let paint = if level.tiles[*cell] == Tile::Goal {
                Shape::S
            } else if self.stuck.1.contains(cell) {
                Shape::Z
            } else {
                Shape::L
            };
            layer.cubes.push(cube(look, at, 0.4, 0.86, Some(paint)));
        }
        let gaze = self.history.moves().last().map_or(Vec2::Y, |&way| way_of(way));
        layer.cubes.push(slab(player, Vec3::splat(0.68), 0.0, look.colour(Some(Shape::I))).glowing(0.15));
        layer.cubes.extend(
            [-0.15, 0.15].map(|side| {
                slab(player + gaze * 0.14 + gaze.perp() * side, Vec3::splat(0.13), 0.62, Vec3::splat(0.06))
            }),
        );
    }

    fn point(&mut self, phase: Phase, at: Vec2, _: &Sound) -> Vec<Move> {
        let level = &self.history.now;
        match (phase, self.finger) {
            (Phase::Down, _) => self.finger = Some((at, false)),
            // A further step takes a long drag, so that a flick is one.
            (Phase::Moved, Some((last, has_stepped)))
                if (at - last).abs().max_element() > SWIPE_CELLS[usize::from(has_stepped)] =>
            {
                self.finger = Some((at, true));
                return vec![way_towards(at - last)];
            }
            (Phase::Up, Some((_, false))) => {
                let cell = cell_at(at, self.size());
                let push = (0..4).find(|&way| Some(level.beside(level.player, way)) == cell);
                return push.map(|way| vec![way]).or_else(|| level.walk_to(cell?)).unwrap_or_default();
            }
            _ => {}
        }
        Vec::new()
    }

    fn steer(&mut self, way: Move) -> Vec<Move> {
        vec![way]
    }

    fn choose(&mut self, _: &Sound) -> Vec<Move> {
        Vec::new()
    }

    fn solver(&self) -> Option<Box<dyn Solver>> {
        Some(Box::new(Search::new(&self.history.now, HINT_POSITIONS)))
    }

    fn warning(&self) -> Option<&'static str> {
        (!self.stuck.1.is_empty()).then_some("minigame.stuck")
    }
}
