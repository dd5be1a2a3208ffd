//! A game's figures, as they are written on every screen.

use crate::app::text::{clock, grouped, ratio};
use crate::profile::Ranking;
use crate::rules::Stats;

/// The figure that a game is ranked by.
pub fn result_of(ranking: Ranking, stats: &Stats) -> String {
    match ranking {
        Ranking::Score => grouped(stats.score),
        Ranking::Time => clock(stats.time_ms),
        Ranking::LevelThenTime => stats.level.to_string(),
    }
}

pub fn pieces_a_second(stats: &Stats) -> String {
    ratio(u64::from(stats.pieces) * 1000, stats.time_ms.into())
}

/// The others, each with the key of its caption.
pub fn details(ranking: Ranking, stats: &Stats) -> [(&'static str, String); 6] {
    [
        if ranking == Ranking::Time {
            ("figure.score", grouped(stats.score))
        } else {
            ("figure.time", clock(stats.time_ms))
        },
        ("figure.lines", stats.lines.to_string()),
        ("figure.pieces", stats.pieces.to_string()),
        ("figure.pps", pieces_a_second(stats)),
        ("figure.kpp", ratio(stats.keys.into(), stats.pieces.into())),
        ("figure.faults", stats.faults.to_string()),
    ]
}
