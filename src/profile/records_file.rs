//! The records as TOML.

use super::keeper::Unusable;
use super::{Pace, Record, Records, Totals};
use crate::document::{Document, Item, Problem, Table};
use crate::rules::Stats;

pub const NAME: &str = "records.toml";
const VERSION: i128 = 1;

pub fn parse(text: &str) -> Result<Records, Unusable> {
    let document = Document::read(text);
    // A newer format may not even be valid to this build, so the version comes first.
    match document.lenient().get("version").and_then(Item::as_integer) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Unusable::Newer),
        _ => return Err(Unusable::Damaged),
    }
    let top = document.strict()?.only(&["version", "totals", "record", "end"])?;
    // The last line: without it, the file was cut short.
    top.require("end")?;
    let totals = top.require("totals")?.table()?;
    let mut counts = [0; Totals::NAMES.len()];
    for (count, name) in counts.iter_mut().zip(Totals::NAMES) {
        *count = large(totals, name)?;
    }
    let mut records = Records { boards: Vec::new(), totals: Totals::from_counts(counts) };
    for table in top.optional("record", |item| item.list(Item::table))?.unwrap_or_default() {
        records.board_mut(read_board_name(table.require("board")?)?).push(read_record(table)?);
    }
    Ok(records)
}

fn large(table: Table, key: &str) -> Result<u64, Problem> {
    table.require(key)?.integer(0..=u64::MAX)
}

/// Plain ASCII, so that writing it back needs no escapes.
fn read_board_name<'a>(item: Item<'a>) -> Result<&'a str, Problem> {
    let plain = |name: &&str| name.chars().all(|letter| letter.is_ascii_alphanumeric() || " +-".contains(letter));
    item.as_str().filter(plain).ok_or_else(|| item.expected("a board's name"))
}

fn read_record(table: Table) -> Result<Record, Problem> {
    let small = |key: &str| table.require(key)?.integer(0..=u32::MAX);
    let stats = Stats {
        time_ms: small("time_ms")?,
        score: large(table, "score")?,
        lines: small("lines")?,
        level: small("level")?,
        pieces: small("pieces")?,
        keys: small("keys")?,
        faults: small("faults")?,
    };
    let times = table.require("pace_ms")?.list(|item| item.integer(0..=u32::MAX))?;
    let progress = table.require("pace")?.list(|item| item.integer(0..=u64::MAX))?;
    let pace = Pace(times.into_iter().zip(progress).collect());
    Ok(Record { id: large(table, "id")?, date: large(table, "date")?, stats, pace })
}

pub fn whole(records: &Records) -> String {
    let mut text =
        format!("# Cubefall's records. Dates are seconds since 1970, UTC.\nversion = {VERSION}\n\n[totals]\n");
    for (name, count) in Totals::NAMES.iter().zip(records.totals.counts()) {
        text += &format!("{name} = {count}\n");
    }
    for (board, games) in &records.boards {
        for Record { id, date, stats, pace } in games {
            let Stats { time_ms, score, lines, level, pieces, keys, faults } = stats;
            let (times, progress): (Vec<u64>, Vec<u64>) =
                pace.0.iter().map(|&(ms, value)| (u64::from(ms), value)).unzip();
            text += &format!(
                "\n[[record]]\nboard = \"{board}\"\nid = {id}\ndate = {date}\nscore = {score}\ntime_ms = {time_ms}\n\
                 lines = {lines}\nlevel = {level}\npieces = {pieces}\nkeys = {keys}\nfaults = {faults}\n\
                 pace_ms = {times:?}\npace = {progress:?}\n"
            );
        }
    }
    text + "\n[end]\n"
}
