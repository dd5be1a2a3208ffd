//! What is kept of the small games: each level's best result, unfinished attempts, and where the
//! player was. A level's name is its game's and then its own; a Sokoban level's own is the level itself.

use std::collections::BTreeSet;

use litemap::LiteMap;

use super::{Stamp, Writers};
use crate::minigames::Move;

/// Lower is better, in order. A score is kept as its negative.
pub type PuzzleResult = [i32; 2];

/// Whack-a-mole's best from when a miss cost nothing: its hits, negated, and its misses. It is kept
/// as it is, and counts for what that round would score now.
const MOLE_HITS: &str = "mole round";
const MOLE_POINTS: &str = "mole points";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub level: String,
    pub seed: u64,
    pub time_ms: u32,
    pub moves: Vec<Move>,
    /// With a hint, it sets no best.
    pub helped: bool,
    /// A try at a stage, a ghost or the editor's position has a code in place of moves.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    pub(super) bests: LiteMap<String, PuzzleResult>,
    /// Those that have been solved with a hint, which sets no best.
    pub(super) helped: BTreeSet<String>,
    /// Two windows can each leave one on the same level.
    pub(super) attempts: LiteMap<Stamp, Attempt>,
    /// For each game, when a level was last opened, in ms since 1970, and which.
    pub(super) last_levels: LiteMap<String, (u64, String)>,
}

impl Puzzles {
    pub fn best(&self, level: &str) -> Option<PuzzleResult> {
        let best = self.bests.get(level).copied();
        let earlier = self.bests.get(MOLE_HITS).filter(|_| level == MOLE_POINTS);
        best.into_iter().chain(earlier.map(|&[hits, misses]| [hits.saturating_add(misses), misses])).min()
    }

    /// Each solved level of one game, with its best result.
    pub fn bests_of<'a>(&'a self, game: &'a str) -> impl Iterator<Item = (&'a str, PuzzleResult)> {
        self.bests.iter().filter(move |(level, _)| game_of(level) == game).map(|(level, &best)| (level.as_str(), best))
    }

    pub fn is_solved(&self, level: &str) -> bool {
        self.bests.contains_key(level) || self.helped.contains(level)
    }

    /// The one that has come furthest.
    pub fn attempt(&self, level: &str) -> Option<&Attempt> {
        self.attempts.values().filter(|attempt| attempt.level == level).max_by_key(|attempt| attempt.moves.len())
    }

    pub fn attempt_stamps(&self, level: &str) -> Vec<Stamp> {
        self.attempts.iter().filter(|(_, attempt)| attempt.level == level).map(|(&stamp, _)| stamp).collect()
    }

    pub fn last_level(&self, game: &str) -> Option<&str> {
        self.last_levels.get(game).map(|(_, level)| level.as_str())
    }

    pub(super) fn note_result(&mut self, level: &str, result: PuzzleResult) {
        let best = self.bests.entry(level.into()).or_insert(result);
        *best = result.min(*best);
    }

    pub(super) fn note_visit(&mut self, level: &str, unix_ms: u64) {
        let last = self.last_levels.entry(game_of(level).into()).or_default();
        if (unix_ms, level) > (last.0, &last.1) {
            *last = (unix_ms, level.into());
        }
    }

    /// It counts as the latest even if the clock has been put back.
    pub(super) fn visit(&mut self, level: &str, unix_ms: u64) {
        let after_the_last = self.last_levels.get(game_of(level)).map_or(0, |last| last.0.saturating_add(1));
        self.note_visit(level, unix_ms.max(after_the_last));
    }

    /// Each side comes with what it has seen.
    pub(super) fn merge(&mut self, seen: &Writers, other: &Puzzles, other_seen: &Writers) {
        for (level, &result) in &other.bests {
            self.note_result(level, result);
        }
        self.helped.extend(other.helped.iter().cloned());
        for (unix_ms, level) in other.last_levels.values() {
            self.note_visit(level, *unix_ms);
        }
        self.attempts.retain(|&stamp, _| other.attempts.contains_key(&stamp) || !other_seen.has_seen(stamp));
        for (&stamp, attempt) in &other.attempts {
            if !seen.has_seen(stamp) {
                self.attempts.insert(stamp, attempt.clone());
            }
        }
    }
}

fn game_of(level: &str) -> &str {
    level.split_once(' ').map_or(level, |(game, _)| game)
}
