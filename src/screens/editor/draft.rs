//! The position that is being edited, and what can be done to it.

use crate::base::document::ParseError;
use crate::formats::setup_file::{SetupFile, written};
use crate::rules::{
    Cell, Goal, Gravity, Mode, Paint, PieceSet, Rng, Ruleset, Setup, Shape, Size, Speed, Stream, Tally, Unfolding,
};

pub const MOST_PIECES: usize = 40;
const MOST_UNDOS: usize = 200;
const PUZZLE_PREVIEWS: u8 = 6;

pub const FIELDS: [(Size, PieceSet); 9] = [
    (Size::flat(10, 12), PieceSet::Standard),
    (Size::flat(10, 20), PieceSet::Standard),
    (Size::flat(10, 12), PieceSet::Extra),
    (Size::flat(8, 10), PieceSet::Standard),
    (Size::flat(4, 12), PieceSet::Standard),
    (Size { width: 3, depth: 3, height: 8 }, PieceSet::Basic),
    (Size { width: 4, depth: 4, height: 8 }, PieceSet::Flat),
    (Size { width: 5, depth: 5, height: 8 }, PieceSet::Flat),
    (Size { width: 5, depth: 5, height: 10 }, PieceSet::Extended),
];

/// Each with the name of its string. Those that count come with an amount to begin from.
pub const GOALS: [(Goal, &str); 9] = [
    (Goal::PerfectClear, "perfect"),
    (Goal::Lines(4), "lines"),
    (Goal::MarkedCubes, "gems"),
    (Goal::Shape, "lights"),
    (Goal::Floor, "floor"),
    (Goal::Count(Tally::Spins, 1), "spins"),
    (Goal::Count(Tally::Quads, 1), "quads"),
    (Goal::Count(Tally::Combo, 3), "combo"),
    (Goal::Endless, "none"),
];

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Cube(Paint),
    Gem,
    Light,
    Eraser,
}

pub struct Draft {
    setup: Setup,
    earlier: Vec<Setup>,
    undone: Vec<Setup>,
    /// It goes up with every change.
    pub edition: u32,
}

/// The index in `GOALS` of one of the same kind.
pub fn kind_of(goal: Goal) -> Option<usize> {
    let tally = |goal: Goal| goal.count().map(|(tally, _)| tally);
    GOALS.iter().position(|&(kind, _)| kind == goal || (tally(kind).is_some() && tally(kind) == tally(goal)))
}

/// One field with no gravity and no clock, and with the rest of what a puzzle needs of `rules`.
fn bare(rules: &Ruleset, seed: u64) -> Setup {
    let mode = match (rules.has_depth(), rules.keeps_its_size()) {
        (true, false) => Mode::Unfold,
        (true, true) => Mode::Pit,
        // It has undo, and no end.
        (false, _) if rules.goal == Goal::Endless => Mode::Zen,
        (false, _) => Mode::Custom,
    };
    let Ruleset { size, pieces, rotation, hold, goal, piece_limit, cascades, spins, .. } = *rules;
    let mut setup = Setup::new(mode, seed);
    let (gravity, previews) = (Gravity::Fixed(Speed::STILL), PUZZLE_PREVIEWS);
    let unfolding = setup.rules.unfolding.map(|_| Unfolding::from_depth(size.depth, &[]));
    setup.rules = Ruleset {
        size,
        pieces,
        rotation,
        hold,
        goal,
        piece_limit,
        cascades,
        spins,
        gravity,
        previews,
        unfolding,
        ..setup.rules
    };
    setup
}

impl Draft {
    /// A perfect clear to make, in a low field.
    pub fn new() -> Draft {
        let rules = Ruleset { size: FIELDS[0].0, goal: Goal::PerfectClear, hold: false, ..Mode::Custom.ruleset() };
        Draft { setup: bare(&rules, 0), earlier: Vec::new(), undone: Vec::new(), edition: 0 }
    }

    /// With nothing to undo.
    pub fn of(position: &Setup) -> Draft {
        let mut draft = Draft::new();
        draft.open(position);
        Draft { earlier: Vec::new(), ..draft }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Takes a position from any game. Only a puzzle's goal comes with it.
    pub fn open(&mut self, position: &Setup) {
        let mut rules = position.rules;
        if kind_of(rules.goal).is_none() || !(rules.is_a_puzzle() || position.mode == Mode::Custom) {
            rules.goal = Goal::Endless;
        }
        let Setup { mut queue, hold, cubes, marks, seed, .. } = position.clone();
        queue.truncate(MOST_PIECES);
        self.change(|setup| *setup = Setup { queue, hold, cubes, marks, ..bare(&rules, seed) });
    }

    /// As it is played and shared. It has been through its own text, so a link to it gives the same.
    pub fn file(&self) -> Result<SetupFile, ParseError> {
        SetupFile::parse(&written(&self.setup))
    }

    /// What follows is undone in one step.
    pub fn begin_change(&mut self) {
        if self.earlier.last() != Some(&self.setup) {
            self.earlier.push(self.setup.clone());
        }
        if self.earlier.len() > MOST_UNDOS {
            self.earlier.remove(0);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        self.begin_change();
        change(&mut self.setup);
        self.settle();
    }

    /// Keeps the mode in step with the goal and the field, and the cubes inside that.
    fn settle(&mut self) {
        let old = std::mem::replace(&mut self.setup, Setup::new(Mode::Custom, 0));
        let Setup { queue, hold, mut cubes, mut marks, seed, rules, .. } = old;
        let Size { width, depth, height } = rules.size;
        let is_inside = |cell: &Cell| cell.x < width as i8 && cell.z < depth as i8 && cell.y < height as i8;
        cubes.retain(|(cell, _)| is_inside(cell));
        marks.retain(is_inside);
        self.setup = Setup { queue, hold: hold.filter(|_| rules.hold), cubes, marks, ..bare(&rules, seed) };
        self.undone.clear();
        self.edition += 1;
    }

    pub fn undo(&mut self) {
        self.earlier.pop_if(|last| *last == self.setup);
        if let Some(earlier) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.setup, earlier));
            self.edition += 1;
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.setup, later));
            self.edition += 1;
        }
    }

    pub fn brush_at(&self, cell: Cell) -> Brush {
        let paint = self.setup.cubes.iter().find(|&&(own, _)| own == cell).map(|&(_, paint)| paint);
        match (paint, self.setup.marks.contains(&cell)) {
            (Some(_), true) => Brush::Gem,
            (Some(paint), false) => Brush::Cube(paint.filter(|_| !self.setup.rules.has_depth())),
            (None, true) => Brush::Light,
            (None, false) => Brush::Eraser,
        }
    }

    /// It is part of a change that has been begun.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        if self.brush_at(cell) == brush {
            return;
        }
        self.setup.cubes.retain(|&(own, _)| own != cell);
        self.setup.marks.retain(|&own| own != cell);
        match brush {
            Brush::Cube(paint) => self.setup.cubes.push((cell, paint)),
            Brush::Gem => self.setup.cubes.push((cell, None)),
            Brush::Light | Brush::Eraser => {}
        }
        if matches!(brush, Brush::Gem | Brush::Light) {
            self.setup.marks.push(cell);
        }
        self.settle();
    }

    pub fn clear_field(&mut self) {
        self.change(|setup| (setup.cubes, setup.marks) = (Vec::new(), Vec::new()));
    }

    /// A goal has to be reached with the pieces that are given, if any are.
    fn change_pieces(&mut self, change: impl FnOnce(&mut Setup)) {
        self.change(|setup| {
            change(setup);
            setup.queue.truncate(MOST_PIECES);
            let pieces = setup.queue.len() as u32 + u32::from(setup.hold.is_some());
            setup.rules.piece_limit = Some(pieces).filter(|&pieces| pieces > 0 && setup.rules.goal != Goal::Endless);
        });
    }

    pub fn add_piece(&mut self, shape: Shape) {
        self.change_pieces(|setup| setup.queue.push(shape));
    }

    /// One that has been dealt least, as from a bag.
    pub fn add_any_piece(&mut self, seed: u64) {
        let mut shapes = self.setup.rules.dealt_shapes();
        let times = |shape: &Shape| self.setup.queue.iter().filter(|&dealt| dealt == shape).count();
        let least = shapes.iter().map(times).min();
        shapes.retain(|shape| Some(times(shape)) == least);
        self.add_piece(Rng::new(seed, Stream::Pieces, self.edition).pick(&shapes));
    }

    /// The held one goes last.
    pub fn remove_piece(&mut self) {
        self.change_pieces(|setup| {
            if setup.queue.pop().is_none() {
                setup.hold = None;
            }
        });
    }

    /// The queue's last piece goes into hold, or the held one comes back.
    pub fn swap_hold(&mut self) {
        self.change_pieces(|setup| match setup.hold.take() {
            Some(held) => setup.queue.push(held),
            None => (setup.hold, setup.rules.hold) = (setup.queue.pop(), true),
        });
    }

    pub fn clear_pieces(&mut self) {
        self.change_pieces(|setup| (setup.queue, setup.hold) = (Vec::new(), None));
    }

    pub fn allow_hold(&mut self, allows: bool) {
        self.change_pieces(|setup| (setup.rules.hold, setup.hold) = (allows, setup.hold.filter(|_| allows)));
    }

    pub fn set_goal(&mut self, goal: Goal) {
        self.change_pieces(|setup| setup.rules.goal = goal);
    }

    /// What the new field has room for stays.
    pub fn set_field(&mut self, (size, pieces): (Size, PieceSet)) {
        self.change_pieces(|setup| {
            let is_same_kind = (size.depth > 1) == setup.rules.has_depth() && setup.rules.keeps_its_size();
            let usual = if size.depth > 1 { Mode::Pit } else { Mode::Custom }.ruleset();
            let (goal, hold) = (setup.rules.goal, setup.rules.hold);
            setup.rules = Ruleset { size, pieces, goal, hold, ..if is_same_kind { setup.rules } else { usual } };
            if !is_same_kind {
                (setup.cubes, setup.marks) = (Vec::new(), Vec::new());
            }
            let shapes = setup.rules.dealt_shapes();
            setup.queue.retain(|shape| shapes.contains(shape));
            setup.hold = setup.hold.filter(|shape| shapes.contains(shape));
            for (_, paint) in &mut setup.cubes {
                *paint = paint.filter(|shape| shapes.contains(shape));
            }
        });
    }
}
