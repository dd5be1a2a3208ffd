//! The records as TOML.

use super::keeper::Unusable;
use super::{Board, Kept, Pace, PuzzleRecord, Record, Records, Totals};
use crate::document::{Document, Expected, Item, Problem, Table};
use crate::named::Named;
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
    let top = document.strict()?.only(&["version", "profile", "totals", "record", "game", "puzzle", "end"])?;
    // The last line: without it, the file was cut short.
    top.require("end")?;
    let tables = |key: &str| top.optional(key, |item| item.list(Item::table)).map(Option::unwrap_or_default);
    let mut records =
        Records { own_profile: top.optional("profile", |item| item.integer(0..=u64::MAX))?, ..Records::default() };
    for table in tables("totals")? {
        let mut counts = [0; Totals::NAMES.len()];
        for (count, name) in counts.iter_mut().zip(Totals::NAMES) {
            *count = large(table, name)?;
        }
        records.totals.push((large(table, "profile")?, Totals::from_counts(counts)));
    }
    for table in tables("record")? {
        records.board_mut(&read_board(table)?).push(read_record(table)?);
    }
    for table in tables("game")? {
        records.games.push(Kept {
            record: read_record(table)?,
            mode: table.require("mode")?.named()?,
            board: table.optional("board", |_| read_board(table))?,
            bytes: large(table, "bytes")?,
            open: table.require("open")?.boolean()?,
        });
    }
    records.puzzles = tables("puzzle")?.into_iter().map(PuzzleRecord::read).collect::<Result<_, _>>()?;
    Ok(records)
}

fn large(table: Table, key: &str) -> Result<u64, Problem> {
    table.require(key)?.integer(0..=u64::MAX)
}

/// Its name is plain ASCII, so that writing it back needs no escapes.
fn read_board(table: Table) -> Result<Board, Problem> {
    let plain = |name: &&str| name.chars().all(|letter| letter.is_ascii_alphanumeric() || " +-".contains(letter));
    let item = table.require("board")?;
    let name = item.as_str().filter(plain).ok_or_else(|| item.expected(Expected::Text))?;
    Ok(Board { name: name.into(), ranking: table.require("ranking")?.named()? })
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
    let times = table.optional("pace_ms", |list| list.list(|item| item.integer(0..=u32::MAX)))?.unwrap_or_default();
    let progress = table.optional("pace", |list| list.list(|item| item.integer(0..=u64::MAX)))?.unwrap_or_default();
    let pace = Pace(times.into_iter().zip(progress).collect());
    Ok(Record { id: large(table, "id")?, date: large(table, "date")?, stats, pace })
}

pub fn whole(records: &Records) -> String {
    let mut text = format!("# Cubefall's records. Dates are seconds since 1970, UTC.\nversion = {VERSION}\n");
    text.extend(records.own_profile.map(|profile| format!("profile = {profile}\n")));
    for (profile, totals) in &records.totals {
        text += &format!("\n[[totals]]\nprofile = {profile}\n");
        text.extend(Totals::NAMES.iter().zip(totals.counts()).map(|(name, count)| format!("{name} = {count}\n")));
    }
    for (board, games) in &records.boards {
        text.extend(games.iter().map(|record| format!("\n[[record]]\n{}", entry(Some(board), record))));
    }
    for Kept { record, mode, board, bytes, open } in &records.games {
        text += &format!(
            "\n[[game]]\nmode = \"{}\"\nbytes = {bytes}\nopen = {open}\n{}",
            mode.name(),
            entry(board.as_ref(), record)
        );
    }
    text.extend(records.puzzles.iter().map(PuzzleRecord::written));
    text + "\n[end]\n"
}

fn entry(board: Option<&Board>, Record { id, date, stats, pace }: &Record) -> String {
    let Stats { time_ms, score, lines, level, pieces, keys, faults } = stats;
    let mut text = board
        .map_or(String::new(), |board| format!("board = \"{}\"\nranking = \"{}\"\n", board.name, board.ranking.name()));
    text += &format!(
        "id = {id}\ndate = {date}\nscore = {score}\ntime_ms = {time_ms}\nlines = {lines}\nlevel = {level}\n\
         pieces = {pieces}\nkeys = {keys}\nfaults = {faults}\n"
    );
    let (times, progress): (Vec<u64>, Vec<u64>) = pace.0.iter().map(|&(ms, value)| (u64::from(ms), value)).unzip();
    text.extend((!times.is_empty()).then(|| format!("pace_ms = {times:?}\npace = {progress:?}\n")));
    text
}
