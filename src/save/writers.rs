//! Who changed what. Each launch of the game is a *writer*, with a random id, which numbers its
//! changes and counts its own play. Two copies of the records can then tell what the other has seen.

use std::collections::BTreeMap;

use crate::rules::Stats;

/// Names one change: the writer, and how many changes it had made with this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    pub revision: u64,
    pub writer: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub time_ms: u64,
    pub pieces: u64,
    pub lines: u64,
    pub keys: u64,
    pub faults: u64,
}

impl Totals {
    pub const NAMES: [&str; 6] = ["games", "time_ms", "pieces", "lines", "keys", "faults"];

    pub fn counts(&self) -> [u64; 6] {
        [self.games, self.time_ms, self.pieces, self.lines, self.keys, self.faults]
    }

    pub fn from_counts([games, time_ms, pieces, lines, keys, faults]: [u64; 6]) -> Totals {
        Totals { games, time_ms, pieces, lines, keys, faults }
    }

    /// One game's share. Nothing counts until a piece has locked.
    pub fn of(stats: &Stats) -> Totals {
        if stats.pieces == 0 {
            return Totals::default();
        }
        Totals::from_counts([1, stats.time_ms, stats.pieces, stats.lines, stats.keys, stats.faults].map(u64::from))
    }

    pub fn zip(&self, other: &Totals, combine: fn(u64, u64) -> u64) -> Totals {
        Totals::from_counts(std::array::from_fn(|at| combine(self.counts()[at], other.counts()[at])))
    }
}

/// Only its own launch raises these, so of two copies the higher is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Writer {
    pub revision: u64,
    pub totals: Totals,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Writers(BTreeMap<u64, Writer>);

impl Writers {
    pub fn iter(&self) -> impl Iterator<Item = (u64, &Writer)> {
        self.0.iter().map(|(&id, writer)| (id, writer))
    }

    pub fn totals(&self) -> Totals {
        let mut sum = Totals::default();
        for writer in self.0.values() {
            sum = sum.zip(&writer.totals, u64::saturating_add);
        }
        sum
    }

    pub fn add_totals(&mut self, writer: u64, more: &Totals) {
        let totals = &mut self.0.entry(writer).or_default().totals;
        *totals = totals.zip(more, u64::saturating_add);
    }

    pub fn next_stamp(&mut self, writer: u64) -> Stamp {
        let revision = &mut self.0.entry(writer).or_default().revision;
        *revision += 1;
        Stamp { revision: *revision, writer }
    }

    /// If so, and what bore the stamp is not here, then it was removed on purpose.
    pub fn has_seen(&self, stamp: Stamp) -> bool {
        self.0.get(&stamp.writer).is_some_and(|writer| writer.revision >= stamp.revision)
    }

    pub fn note_stamp(&mut self, stamp: Stamp) {
        self.note(stamp.writer, &Writer { revision: stamp.revision, ..Writer::default() });
    }

    pub fn note(&mut self, id: u64, news: &Writer) {
        let known = self.0.entry(id).or_default();
        known.revision = known.revision.max(news.revision);
        known.totals = known.totals.zip(&news.totals, u64::max);
    }

    pub fn merge(&mut self, other: &Writers) {
        for (id, writer) in other.iter() {
            self.note(id, writer);
        }
    }
}
