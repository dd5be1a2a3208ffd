//! Pairs: turn two cards, and keep them if they match. A move is a card's index, or `TURN_BACK`.

use super::{Move, Puzzle};
use crate::rules::{Rng, Stream};

pub const GRIDS: [Grid; 3] =
    [Grid { short_side: 3, long_side: 4 }, Grid { short_side: 4, long_side: 4 }, Grid { short_side: 4, long_side: 6 }];
/// The move that turns a miss face down again.
pub const TURN_BACK: Move = 99;

/// How the cards are laid out.
#[derive(Clone, Copy)]
pub struct Grid {
    pub short_side: usize,
    pub long_side: usize,
}

impl Grid {
    pub fn cards(self) -> usize {
        self.short_side * self.long_side
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairs {
    /// For each card. Each face is on two of them.
    pub faces: Vec<usize>,
    pub matched: Vec<bool>,
    /// One card, or the two of a miss.
    pub showing: Vec<usize>,
    pub turns: u32,
}

impl Pairs {
    pub fn new(cards: usize, seed: u64) -> Pairs {
        let mut faces: Vec<usize> = (0..cards).map(|card| card / 2).collect();
        Rng::new(seed, Stream::Puzzles, 0).shuffle(&mut faces);
        Pairs { faces, matched: vec![false; cards], showing: Vec::new(), turns: 0 }
    }

    fn shows_a_miss(&self) -> bool {
        self.showing.len() == 2
    }

    fn turn_up(&mut self, card: usize) {
        self.showing.push(card);
        let [first, second] = self.showing[..] else { return };
        self.turns += 1;
        if self.faces[first] == self.faces[second] {
            self.matched[first] = true;
            self.matched[second] = true;
            self.showing.clear();
        }
    }
}

impl Puzzle for Pairs {
    /// A card that is turned during a miss ends the miss at once, so no click has to wait.
    fn play(&mut self, made: Move) -> bool {
        let card = made as usize;
        let can_turn = self.matched.get(card) == Some(&false) && !self.showing.contains(&card);
        let ends_a_miss = self.shows_a_miss() && (can_turn || made == TURN_BACK);
        if ends_a_miss {
            self.showing.clear();
        }
        if can_turn {
            self.turn_up(card);
        }
        can_turn || ends_a_miss
    }

    fn is_solved(&self) -> bool {
        !self.matched.contains(&false)
    }
}
