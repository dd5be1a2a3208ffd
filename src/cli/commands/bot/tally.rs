//! The sums over the bot's games, from the first player's side.

use std::time::Duration;

use serde_json::{Value, json};

use crate::messages::InWords;
use crate::rules::{Ending, Ruleset};
use crate::session::{Forfeit, Session};

#[derive(Default)]
pub struct Tally {
    games: u32,
    topped_out: u32,
    wins: u32,
    losses: u32,
    lines: u64,
    cubes: u64,
    pieces: u64,
    time_ms: u64,
    thinking: Duration,
    forfeits: Vec<Forfeit>,
}

impl Tally {
    pub fn of_game(session: &Session, cubes: u64, thinking: Duration) -> Tally {
        let play = session.play();
        let stats = play.stats();
        let forfeit = session.forfeit().copied();
        // Only the rival can forfeit.
        let winner = if forfeit.is_some() { Some(0) } else { play.winner() };
        let has_topped_out = play.games()[0].ending().is_some_and(|ending| ending != Ending::Goal);
        Tally {
            games: 1,
            topped_out: has_topped_out.into(),
            wins: (winner == Some(0)).into(),
            losses: (winner == Some(1)).into(),
            lines: stats.lines.into(),
            cubes,
            pieces: stats.pieces.into(),
            time_ms: stats.time_ms.into(),
            thinking,
            forfeits: Vec::from_iter(forfeit),
        }
    }

    pub fn add(&mut self, other: Tally) {
        self.games += other.games;
        self.topped_out += other.topped_out;
        self.wins += other.wins;
        self.losses += other.losses;
        self.lines += other.lines;
        self.cubes += other.cubes;
        self.pieces += other.pieces;
        self.time_ms += other.time_ms;
        self.thinking += other.thinking;
        self.forfeits.extend(other.forfeits);
    }

    pub fn summary(&self, rules: &Ruleset) -> Value {
        let mean = |total: u64| total as f64 / f64::from(self.games);
        let mut summary = json!({
            "games": self.games,
            "topped_out": self.topped_out,
            "mean_lines": mean(self.lines),
            "mean_cubes": mean(self.cubes),
            "mean_pieces": mean(self.pieces),
            "mean_time_ms": mean(self.time_ms),
        });
        if rules.has_winner() {
            summary["wins"] = self.wins.into();
            summary["losses"] = self.losses.into();
            summary["forfeits"] = self.forfeits.iter().map(InWords::in_english).collect();
        }
        summary
    }

    pub fn think_ms_a_piece(&self) -> f64 {
        self.thinking.as_secs_f64() * 1000.0 / self.pieces.max(1) as f64
    }
}
