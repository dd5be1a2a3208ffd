//! `cubefall bot --server`: bots that play a real server in real time, as a check of it or a load on it.

mod table;

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use table::{Plan, Table};

use super::{DEFAULT_PIECES, MAX_PACE_MS, MAX_PIECES};
use crate::bot::Skill;
use crate::cli::{Arguments, CliError};
use crate::online::{RoomRules, limits};
use crate::rules::{Millis, Setup};

const FLAGS: &[&str] = &["server", "players", "rooms", "seconds", "level", "pace-ms", "pieces", "record"];
const MAX_ROOMS: u32 = 2000;
const MAX_SECONDS: u32 = 86_400;
/// Any quicker, and a bot could pass the limit on moves.
const LEAST_PACE_MS: Millis = 200;
/// As a quick display's.
const FRAME: Duration = Duration::from_millis(8);
/// So that a thousand connections do not all come at once.
const ROOMS_OPENED_A_FRAME: usize = 2;
/// A longer delay counts as this.
const LONGEST_DELAY_MS: usize = 20_000;

/// How many inputs took each number of milliseconds to reach an opponent.
struct Delays(Vec<u64>);

impl Delays {
    fn add(&mut self, delay_ms: i64) {
        self.0[(delay_ms.max(0) as usize).min(LONGEST_DELAY_MS)] += 1;
    }

    fn summary(&self) -> Value {
        let count: u64 = self.0.iter().sum();
        let percentile = |percent: u64| {
            let mut below = 0;
            self.0.iter().position(|&more| {
                below += more;
                below * 100 >= count * percent
            })
        };
        json!({ "count": count, "median": percentile(50), "p99": percentile(99), "most": percentile(100) })
    }
}

pub fn run(arguments: &Arguments, setup: &Setup) -> Result<Value, CliError> {
    arguments.only(FLAGS, "--server")?;
    let rules = RoomRules::of(&setup.rules, arguments.number("players", limits::SEATS)?.unwrap_or(2));
    if !rules.is_valid() {
        return Err(CliError::Online("a room's field is flat, or a pit".into()));
    }
    let plan = Plan {
        servers: arguments.servers()?,
        rules,
        skill: arguments.index("level", Skill::LEVELS.len())?.map(|index| Skill::LEVELS[index]),
        pace_ms: arguments.number("pace-ms", LEAST_PACE_MS..=MAX_PACE_MS)?,
        max_pieces: arguments.number("pieces", 1..=MAX_PIECES)?.unwrap_or(DEFAULT_PIECES),
        rematches_until_ms: i64::from(arguments.number("seconds", 1..=MAX_SECONDS)?.unwrap_or(0)) * 1000,
    };
    let rooms = arguments.number("rooms", 1..=MAX_ROOMS)?.unwrap_or(1) as usize;

    let (began, mut delays) = (Instant::now(), Delays(vec![0; LONGEST_DELAY_MS + 1]));
    let now_ms = || began.elapsed().as_millis() as i64;
    let mut tables: Vec<Table> = Vec::new();
    while tables.len() < rooms || !tables.iter().all(Table::is_done) {
        let frame_end = Instant::now() + FRAME;
        for _ in 0..ROOMS_OPENED_A_FRAME.min(rooms - tables.len()) {
            tables.push(Table::new(&plan, tables.len(), now_ms()));
        }
        for table in tables.iter_mut().filter(|table| !table.is_done()) {
            table.advance(&plan, now_ms(), &mut delays)?;
        }
        sleep(frame_end.saturating_duration_since(Instant::now()));
    }
    if let (Some(path), Some(replay)) = (arguments.path("record"), tables[0].replay.take()) {
        crate::cli::files::record(&path, &replay)?;
    }
    let total = |of: fn(&Table) -> u64| tables.iter().map(of).sum::<u64>();
    let player_seconds = total(|table| table.player_ms) as f64 / 1000.0;
    Ok(json!({
        "players": tables.iter().flat_map(|table| table.results.clone()).collect::<Vec<Value>>(),
        "rounds": total(|table| table.rounds.into()),
        "mismatches": total(|table| table.mismatches),
        "rejoins": total(|table| table.rejoins),
        "delay_ms": delays.summary(),
        "bytes_a_second_a_player": (total(|table| table.bytes) as f64 / player_seconds).round(),
    }))
}
