//! An invisible stack: a piece fades once it has locked, and a clear shows all of them for a moment.

use crate::render::ease;
use crate::rules::{Cell, Event, Game, Piece};

const LOCK_SECONDS: f32 = 0.7;
const CLEAR_SECONDS: f32 = 1.0;
const FADE_SECONDS: f32 = 0.4;

pub struct Veil {
    /// How much longer the whole stack is seen for.
    stack_seconds: f32,
    last_piece: Option<(Piece, f32)>,
}

impl Veil {
    /// A stack that the game begins with is seen at first.
    pub fn new() -> Veil {
        Veil { stack_seconds: CLEAR_SECONDS, last_piece: None }
    }

    pub fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Locked(piece) => self.last_piece = Some((piece, LOCK_SECONDS)),
            Event::Removed(..) | Event::GarbageRose(_) | Event::Undone => *self = Veil::new(),
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.stack_seconds -= seconds;
        if let Some((_, seconds_left)) = &mut self.last_piece {
            *seconds_left -= seconds;
        }
    }

    /// How much of a cube of the stack is seen, from 0 to 1. The end of the game shows everything.
    pub fn share_seen(&self, cell: Cell, game: &Game) -> f32 {
        if !game.rules().is_invisible || game.ending().is_some() {
            return 1.0;
        }
        let own = self.last_piece.filter(|(piece, _)| piece.covers(cell)).map_or(0.0, |(_, seconds)| seconds);
        ease(own.max(self.stack_seconds) / FADE_SECONDS)
    }
}
