//! A game's figures, as they are written on every screen.

use crate::arenas::Figure;
use crate::base::named::Named;
use crate::i18n::{Text, clock, date, grouped, ratio};
use crate::rules::{Match, Mode, Size, Stats, Wall};
use crate::save::{Ranking, SECONDS_A_DAY};
use crate::settings::Settings;

/// The figure that a game is ranked by.
pub fn result_of(ranking: Ranking, stats: &Stats) -> String {
    match ranking {
        Ranking::Score => grouped(stats.score),
        Ranking::Time => clock(stats.time_ms),
        Ranking::LevelThenTime => stats.level.to_string(),
    }
}

/// The key of that figure's caption.
pub fn caption_of(ranking: Ranking) -> &'static str {
    match ranking {
        Ranking::Score => "figure.score",
        Ranking::Time => "figure.time",
        Ranking::LevelThenTime => "figure.level",
    }
}

pub fn pieces_a_second(stats: &Stats) -> String {
    ratio(u64::from(stats.pieces) * 1000, stats.time_ms.into())
}

/// The others, each with the key of its caption.
pub fn details(ranking: Ranking, stats: &Stats, lines_caption: &'static str) -> [Figure; 6] {
    [
        if ranking == Ranking::Time {
            ("figure.score", grouped(stats.score))
        } else {
            ("figure.time", clock(stats.time_ms))
        },
        (lines_caption, stats.lines.to_string()),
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

/// Of a day that is counted from 1970.
pub fn date_of_day(day: u64) -> String {
    date(day.saturating_mul(SECONDS_A_DAY), 0)
}

/// A result in Daily, with a link that plays today's.
pub fn daily_to_paste(day: u64, stats: &Stats, streak: u64, site: &str, text: &Text) -> String {
    let mut facts = vec![text.counted("amount.points", stats.score), text.counted("amount.lines", stats.lines.into())];
    if streak > 1 {
        facts.push(text.counted("daily.streak", streak));
    }
    let link = if site.is_empty() { String::new() } else { format!("\n{site}?mode={}", Mode::Daily.name()) };
    format!("{}\n{}{link}", text.fill("calendar.heading", &[&date_of_day(day)]), facts.join(" · "))
}

/// Who has won a round.
pub fn verdict(text: &Text, play: &Match, winner: usize) -> String {
    match (play.roster().people, winner) {
        (1, 0) if play.has_another_round() => text.get("ending.round_won").into(),
        (1, _) if play.has_another_round() => text.get("ending.round_lost").into(),
        (1, 0) => text.get("ending.won").into(),
        (1, _) => text.get("ending.lost").into(),
        _ => text.fill("ending.winner", &[&(winner + 1)]),
    }
}

/// For the readout: the first player's piece (its name, its state and its lowest cell), and the counts.
pub fn state_line(play: &Match) -> String {
    let mut piece = String::new();
    if let Some(active) = play.game().piece() {
        let low = active.low();
        piece = format!("{} {} {} {}", active.shape.name(), active.facing.name(), low.x, low.y);
        if play.rules().has_depth() {
            piece += &format!(" {}", low.z);
        }
    }
    let Stats { pieces, lines, .. } = play.stats();
    let wall = if play.rules().is_triad() { format!(" wall={}", Wall::NAMES[play.focus()[0]]) } else { String::new() };
    format!("game: piece={piece} pieces={pieces} lines={lines}{wall}\nhash: {:016x}\n", play.fingerprint())
}
