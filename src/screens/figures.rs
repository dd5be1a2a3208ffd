//! A game's figures, as they are written on every screen.

use crate::base::named::Named;
use crate::i18n::{Text, clock, grouped, ratio};
use crate::rules::{Size, Stats};
use crate::save::Ranking;
use crate::settings::Settings;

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

pub fn lines_caption(in_a_pit: bool) -> &'static str {
    if in_a_pit { "figure.layers" } else { "figure.lines" }
}

/// The others, each with the key of its caption.
pub fn details(ranking: Ranking, stats: &Stats, in_a_pit: bool) -> [(&'static str, String); 6] {
    [
        if ranking == Ranking::Time {
            ("figure.score", grouped(stats.score))
        } else {
            ("figure.time", clock(stats.time_ms))
        },
        (lines_caption(in_a_pit), stats.lines.to_string()),
        ("figure.pieces", stats.pieces.to_string()),
        ("figure.pps", pieces_a_second(stats)),
        ("figure.kpp", ratio(stats.keys.into(), stats.pieces.into())),
        ("figure.faults", stats.faults.to_string()),
    ]
}

pub fn pit_name(text: &Text, settings: &Settings) -> String {
    let Size { width, depth, height } = settings.pit_size;
    format!("{width}×{depth}×{height} {}", text.of_name("value", settings.pit_pieces.name()))
}
