//! Everything that decides a game besides its inputs.

use super::{Arena, Cell, Facing, Handling, Mode, Name, Paint, Ruleset, Shape, Stack, Wall};

/// Where the first piece starts. What is left out is as at its spawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    pub facing: Option<Facing>,
    /// The leftmost x of its cells.
    pub x: Option<i8>,
    /// The lowest y of its cells.
    pub y: Option<i8>,
    /// The nearest z of its cells.
    pub z: Option<i8>,
}

/// Who plays a mode that has more than one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roster {
    pub people: u8,
    /// Triad: 3, or 2 to leave out the right wall.
    pub walls: u8,
    /// Triad: the wall that the bot takes.
    pub partner: Option<Wall>,
    /// Versus: the bot's level, or 0 for a second person.
    pub opponent: u8,
    /// Versus: the rounds that win the match, and those that each side had won before this one.
    pub rounds: u8,
    pub wins: [u8; 2],
    /// Versus: the percentage of each side's attacks that is not sent.
    pub handicap: [u8; 2],
    /// A room: how many of its fields the match has, and whose each is.
    pub seats: u8,
    pub names: [Name; Roster::MOST_SEATS],
}

impl Roster {
    pub const MOST_SEATS: usize = 8;

    pub fn usual(mode: Mode) -> Roster {
        Roster {
            people: if mode.is_played_in_rounds() { 2 } else { 1 },
            walls: 3,
            partner: None,
            opponent: 0,
            rounds: 2,
            wins: [0; 2],
            handicap: [0; 2],
            seats: 1,
            names: Default::default(),
        }
    }

    pub fn against(self, opponent: u8) -> Roster {
        Roster { opponent, people: if opponent == 0 { 2 } else { 1 }, ..self }
    }

    /// A bot comes after the people.
    pub fn bot(self) -> Option<u8> {
        (self.partner.is_some() || self.opponent > 0).then_some(self.people)
    }

    pub fn players(self) -> u8 {
        self.seats.max(self.people + u8::from(self.bot().is_some()))
    }
}

/// With several fields, each starts from the same position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub rules: Ruleset,
    pub handling: Handling,
    pub seed: u64,
    pub countdown: bool,
    pub roster: Roster,
    /// Dealt first, starting with the active piece.
    pub queue: Vec<Shape>,
    pub hold: Option<Shape>,
    /// Each must be inside the stored layers.
    pub cubes: Vec<(Cell, Paint)>,
    /// Cubes that are to be cleared, and empty cells that are to be filled.
    pub marks: Vec<Cell>,
    pub piece: Option<Placement>,
    /// The rows of each attack that is waiting at the start.
    pub garbage: Vec<u8>,
}

impl Setup {
    pub fn new(mode: Mode, seed: u64) -> Setup {
        Setup {
            mode,
            rules: mode.ruleset(),
            handling: Handling::default(),
            seed,
            countdown: false,
            roster: Roster::usual(mode),
            queue: Vec::new(),
            hold: None,
            cubes: Vec::new(),
            marks: Vec::new(),
            piece: None,
            garbage: Vec::new(),
        }
    }

    /// Someone else could play the same pieces beside a game of it, on equal terms.
    pub fn can_be_raced(&self) -> bool {
        self.rules.arena == Arena::Solo && !self.rules.undo && !self.rules.is_a_puzzle()
    }

    pub fn stack(&self) -> Stack {
        let mut stack = Stack::new(self.rules.size);
        for &(cell, paint) in &self.cubes {
            stack.fill(cell, paint);
        }
        for &cell in &self.marks {
            stack.mark(cell);
        }
        stack
    }
}
