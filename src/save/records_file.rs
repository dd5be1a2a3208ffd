//! The records as TOML. docs/saved-files.md has the format, in both its versions.

use std::collections::{BTreeSet, HashSet};

use super::store::UnusableFile;
use super::training::Training;
use super::writers::Writer;
use super::{
    Attempt, DailyResult, Leaderboard, Pace, Progress, Record, Records, SavedGame, StageRecord, Stamp, Status,
    Struggle, Totals,
};
use crate::base::document::{Document, Item, Table};
use crate::base::named::Named;
use crate::base::toml_text::TomlText;
use crate::formats::Moment;
use crate::formats::setup_file::MOST_STARS;
use crate::minigames::Move;
use crate::rules::Stats;

pub const NAME: &str = "records.toml";
const VERSION: i128 = 2;

pub fn parse(text: &str) -> Result<Records, UnusableFile> {
    let document = Document::read(text);
    // A newer format may not even be valid to this build, so the version comes first.
    let read = match document.lenient().get("version").and_then(Item::as_integer) {
        Some(1) => read_version_1,
        Some(VERSION) => read_version_2,
        Some(version) if version > VERSION => return Err(UnusableFile::Newer),
        _ => return Err(UnusableFile::Damaged),
    };
    let top = document.strict()?;
    // The last line: without it, the file was cut short.
    top.require("end")?;
    let mut records = Records::default();
    read(top, &mut records)?;
    for table in tables(top, "record")? {
        records.boards.enter(&read_board(table)?, &read_record(table)?);
    }
    let mut ids: HashSet<u64> = HashSet::new();
    records.games.retain(|game| ids.insert(game.id));
    records.sort_games();
    let game_stamps = records.games.iter().map(|game| game.stamp);
    for stamp in game_stamps.chain(records.puzzles.attempts.keys().copied()) {
        records.writers.note_stamp(stamp);
    }
    Ok(records)
}

fn read_version_2(top: Table, records: &mut Records) -> Result<(), UnusableFile> {
    top.only(&[
        "version",
        "backed_up",
        "learnt",
        "helped",
        "writers",
        "record",
        "game",
        "puzzle",
        "attempt",
        "last_level",
        "stage",
        "daily",
        "struggle",
        "medal",
        "rival",
        "drill",
        "mistake",
        "end",
    ])?;
    records.feats_backed_up = large(top, "backed_up")?;
    records.learnt = names(top, "learnt")?;
    records.puzzles.helped = names(top, "helped")?;
    records.training = Training::read(top)?;
    for row in top.require("writers")?.list(|row| row.list(|item| item.integer(0..=u64::MAX)))? {
        let [id, revision, counts @ ..]: [u64; 2 + Totals::NAMES.len()] =
            row.try_into().or(Err(UnusableFile::Damaged))?;
        records.writers.note(id, &Writer { revision, totals: Totals::from_counts(counts) });
    }
    for table in tables(top, "game")? {
        let practice_from = match table.get("practice_from_ms") {
            Some(at_ms) => Some(Moment {
                at_ms: at_ms.integer(0..=u32::MAX)?,
                next_step: small(table, "practice_from_step")? as usize,
            }),
            None => None,
        };
        records.games.push(SavedGame {
            stamp: read_stamp(table)?,
            status: table.require("status")?.named()?,
            coached: table.require("coached")?.boolean()?,
            practice_from,
            earlier_pages: numbers(table, "earlier_pages")?,
            ..read_game(table)?
        });
    }
    for table in tables(top, "puzzle")? {
        read_best(table, records)?;
    }
    for table in tables(top, "attempt")? {
        records.puzzles.attempts.insert(read_stamp(table)?, read_attempt(table)?);
    }
    for table in tables(top, "last_level")? {
        records.puzzles.note_visit(table.require("name")?.string()?, large(table, "opened_ms")?);
    }
    read_progress(top, &mut records.progress)
}

fn read_progress(top: Table, progress: &mut Progress) -> Result<(), UnusableFile> {
    for table in tables(top, "stage")? {
        let mut star_dates = numbers(table, "star_dates")?;
        star_dates.truncate(MOST_STARS.into());
        let time_ms = table.optional("time_ms", |item| item.integer(0..=u32::MAX))?;
        progress.note_stage(table.require("name")?.string()?, &StageRecord { star_dates, time_ms });
    }
    for table in tables(top, "daily")? {
        let result = DailyResult {
            date: large(table, "date")?,
            tries: small(table, "tries")?,
            time_ms: small(table, "time_ms")?,
            stars: table.require("stars")?.integer(0..=MOST_STARS)?,
            helped: table.require("helped")?.boolean()?,
        };
        progress.note_daily(small(table, "day")?, result);
    }
    for table in tables(top, "struggle")? {
        let struggle = Struggle { failures: small(table, "failures")?, helped: table.require("helped")?.boolean()? };
        progress.note_struggle(table.require("name")?.string()?, struggle);
    }
    for table in tables(top, "medal")? {
        progress.note_medal(table.require("name")?.string()?, large(table, "date")?);
    }
    for table in tables(top, "rival")? {
        progress.note_rival(table.require("name")?.string()?, large(table, "date")?);
    }
    Ok(())
}

/// It has no stamps. Each game and attempt stands as its own writer, with its time as its revision,
/// so that every copy of the file gets the same ones.
fn read_version_1(top: Table, records: &mut Records) -> Result<(), UnusableFile> {
    top.only(&["version", "profile", "totals", "record", "game", "puzzle", "end"])?;
    for table in tables(top, "totals")? {
        let mut counts = [0; Totals::NAMES.len()];
        for (count, name) in counts.iter_mut().zip(Totals::NAMES) {
            *count = large(table, name)?;
        }
        records.writers.note(large(table, "profile")?, &Writer { revision: 0, totals: Totals::from_counts(counts) });
    }
    for table in tables(top, "game")? {
        let game = read_game(table)?;
        records.games.push(SavedGame {
            stamp: Stamp { writer: game.id, revision: u64::from(game.stats.time_ms) + 1 },
            status: if table.require("open")?.boolean()? { Status::Open } else { Status::Ended },
            practice_from: (game.board.is_none() && !game.mode.is_played_in_rounds()).then(Moment::default),
            ..game
        });
    }
    // The last played comes first.
    for (table, order) in tables(top, "puzzle")?.into_iter().rev().zip(1..) {
        records.puzzles.note_visit(table.require("name")?.string()?, order);
        if table.get("best").is_some() {
            read_best(table, records)?;
        }
        if table.get("moves").is_some() {
            let attempt = read_attempt(table)?;
            // The seed alone is unique unless `--seed` fixed it.
            let writer = attempt.seed ^ u64::from(miniz_oxide::mz_adler32_oxide(1, attempt.level.as_bytes())) << 16;
            records.puzzles.attempts.insert(Stamp { writer, revision: u64::from(attempt.time_ms) + 1 }, attempt);
        }
    }
    Ok(())
}

fn tables<'a>(top: Table<'a>, key: &str) -> Result<Vec<Table<'a>>, UnusableFile> {
    Ok(top.optional(key, |item| item.list(Item::table))?.unwrap_or_default())
}

fn small(table: Table, key: &str) -> Result<u32, UnusableFile> {
    Ok(table.require(key)?.integer(0..=u32::MAX)?)
}

fn large(table: Table, key: &str) -> Result<u64, UnusableFile> {
    Ok(table.require(key)?.integer(0..=u64::MAX)?)
}

fn numbers(table: Table, key: &str) -> Result<Vec<u64>, UnusableFile> {
    Ok(table.optional(key, |list| list.list(|item| item.integer(0..=u64::MAX)))?.unwrap_or_default())
}

fn names(table: Table, key: &str) -> Result<BTreeSet<String>, UnusableFile> {
    let mut names = BTreeSet::new();
    for name in table.optional(key, |list| list.list(Item::string))?.unwrap_or_default() {
        names.insert(name.into());
    }
    Ok(names)
}

fn read_stamp(table: Table) -> Result<Stamp, UnusableFile> {
    Ok(Stamp { writer: large(table, "writer")?, revision: large(table, "revision")? })
}

fn read_board(table: Table) -> Result<Leaderboard, UnusableFile> {
    Ok(Leaderboard { name: table.require("board")?.string()?.into(), ranking: table.require("ranking")?.named()? })
}

fn read_record(table: Table) -> Result<Record, UnusableFile> {
    let stats = Stats {
        time_ms: small(table, "time_ms")?,
        score: large(table, "score")?,
        lines: small(table, "lines")?,
        level: small(table, "level")?,
        pieces: small(table, "pieces")?,
        keys: small(table, "keys")?,
        faults: small(table, "faults")?,
    };
    let id = large(table, "id")?;
    let first_id = table.optional("first_id", |item| item.integer(0..=u64::MAX))?.unwrap_or(id);
    let times = table.optional("pace_ms", |list| list.list(|item| item.integer(0..=u32::MAX)))?.unwrap_or_default();
    let pace = Pace(times.into_iter().zip(numbers(table, "pace")?).collect());
    Ok(Record { id, first_id, date: large(table, "date")?, stats, pace })
}

/// What both versions say of a game.
fn read_game(table: Table) -> Result<SavedGame, UnusableFile> {
    let Record { id, first_id, date, stats, .. } = read_record(table)?;
    Ok(SavedGame {
        id,
        first_id,
        stamp: Stamp::default(),
        status: Status::Open,
        date,
        mode: table.require("mode")?.named()?,
        stats,
        board: table.get("board").map(|_| read_board(table)).transpose()?,
        coached: false,
        practice_from: None,
        earlier_pages: Vec::new(),
        bytes: large(table, "bytes")?,
    })
}

fn read_best(table: Table, records: &mut Records) -> Result<(), UnusableFile> {
    let best = table.require("best")?.list(|part| part.integer(-i32::MAX..=i32::MAX))?;
    records.puzzles.note_result(table.require("name")?.string()?, best.try_into().or(Err(UnusableFile::Damaged))?);
    Ok(())
}

fn read_attempt(table: Table) -> Result<Attempt, UnusableFile> {
    Ok(Attempt {
        level: table.require("name")?.string()?.into(),
        seed: large(table, "seed")?,
        time_ms: small(table, "time_ms")?,
        moves: table.require("moves")?.list(|made| made.integer(0..=Move::MAX))?,
        helped: table.require("helped")?.boolean()?,
        replay: table.optional("replay", |item| item.string())?.map(String::from),
    })
}

pub fn whole(records: &Records) -> String {
    let mut out = TomlText::default();
    out.comment("Cubefall's records. Dates are seconds since 1970, UTC.");
    out.set("version", VERSION);
    out.set("backed_up", records.feats_backed_up);
    for (key, names) in [("learnt", &records.learnt), ("helped", &records.puzzles.helped)] {
        if !names.is_empty() {
            out.set_lines(key, names.iter());
        }
    }
    out.comment(&format!("Each launch that saved anything: its id, revision, {}.", Totals::NAMES.join(", ")));
    let row = |(id, writer): (u64, &Writer)| [&[id, writer.revision][..], &writer.totals.counts()].concat();
    out.set_lines("writers", records.writers.iter().map(row));
    for (board, places) in records.boards.iter() {
        for record in places {
            out.array_table("record");
            write_board(&mut out, board);
            write_record(&mut out, record);
        }
    }
    for game in &records.games {
        write_game(&mut out, game);
    }
    for (level, best) in &records.puzzles.bests {
        out.array_table("puzzle");
        out.set("name", level);
        out.set("best", best);
    }
    for (&stamp, attempt) in &records.puzzles.attempts {
        out.array_table("attempt");
        out.set("name", &attempt.level);
        write_stamp(&mut out, stamp);
        out.set("seed", attempt.seed);
        out.set("time_ms", attempt.time_ms);
        out.set("helped", attempt.helped);
        out.set("moves", &attempt.moves);
        if let Some(code) = &attempt.replay {
            out.set("replay", code);
        }
    }
    for (opened_ms, level) in records.puzzles.last_levels.values() {
        out.array_table("last_level");
        out.set("name", level);
        out.set("opened_ms", opened_ms);
    }
    records.training.write(&mut out);
    write_progress(&mut out, &records.progress);
    out.table("end");
    out.finish()
}

fn write_progress(out: &mut TomlText, progress: &Progress) {
    for (name, record) in &progress.stages {
        out.array_table("stage");
        out.set("name", name);
        out.set("star_dates", &record.star_dates);
        if let Some(time_ms) = record.time_ms {
            out.set("time_ms", time_ms);
        }
    }
    for (day, result) in &progress.dailies {
        out.array_table("daily");
        out.set("day", day);
        out.set("date", result.date);
        out.set("tries", result.tries);
        out.set("time_ms", result.time_ms);
        out.set("stars", result.stars);
        out.set("helped", result.helped);
    }
    for (name, struggle) in &progress.struggles {
        out.array_table("struggle");
        out.set("name", name);
        out.set("failures", struggle.failures);
        out.set("helped", struggle.helped);
    }
    for (table, dates) in [("medal", &progress.medals), ("rival", &progress.rivals)] {
        for (name, date) in dates {
            out.array_table(table);
            out.set("name", name);
            out.set("date", date);
        }
    }
}

fn write_stamp(out: &mut TomlText, stamp: Stamp) {
    out.set("writer", stamp.writer);
    out.set("revision", stamp.revision);
}

fn write_board(out: &mut TomlText, board: &Leaderboard) {
    out.set("board", &board.name);
    out.set("ranking", board.ranking.name());
}

fn write_record(out: &mut TomlText, record: &Record) {
    out.set("id", record.id);
    if record.first_id != record.id {
        out.set("first_id", record.first_id);
    }
    out.set("date", record.date);
    out.set("score", record.stats.score);
    out.set("time_ms", record.stats.time_ms);
    out.set("lines", record.stats.lines);
    out.set("level", record.stats.level);
    out.set("pieces", record.stats.pieces);
    out.set("keys", record.stats.keys);
    out.set("faults", record.stats.faults);
    if !record.pace.0.is_empty() {
        let (times, progress): (Vec<u32>, Vec<u64>) = record.pace.0.iter().copied().unzip();
        out.set("pace_ms", times);
        out.set("pace", progress);
    }
}

fn write_game(out: &mut TomlText, game: &SavedGame) {
    let SavedGame { id, first_id, date, stats, .. } = *game;
    out.array_table("game");
    out.set("mode", game.mode.name());
    out.set("status", game.status.name());
    write_stamp(out, game.stamp);
    out.set("bytes", game.bytes);
    out.set("coached", game.coached);
    if let Some(start) = game.practice_from {
        out.set("practice_from_ms", start.at_ms);
        out.set("practice_from_step", start.next_step as u64);
    }
    if !game.earlier_pages.is_empty() {
        out.set("earlier_pages", &game.earlier_pages);
    }
    if let Some(board) = &game.board {
        write_board(out, board);
    }
    write_record(out, &Record { id, first_id, date, stats, pace: Pace::default() });
}
