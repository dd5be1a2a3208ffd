//! `cubefall bot` and `cubefall perft`.

use std::num::NonZero;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use serde_json::json;

use super::files::record;
use super::outside::Outside;
use crate::bot::{BotPlayer, Skill};
use crate::formats::Replay;
use crate::formats::setup_file::SetupFile;
use crate::messages::InWords;
use crate::rules::{Command, Ending, Event, Input, Match, Millis, Script, Setup, Stack, Step};

pub const DEFAULT_PACE_MS: Millis = 450;
pub const DEFAULT_THINK_MS: u32 = 100;
const MAX_PERFT_PIECES: usize = 10;

pub struct Trial<'a> {
    pub file: SetupFile,
    pub games: u32,
    pub pieces: u32,
    pub level: Option<usize>,
    pub pace_ms: Option<Millis>,
    pub opponent: Option<&'a str>,
    pub think_ms: u32,
    pub record_to: Option<&'a Path>,
}

#[derive(Default)]
struct Tally {
    topped_out: u32,
    lines: u64,
    cubes: u64,
    pieces: u64,
    time_ms: u64,
    wins: [u32; 2],
    forfeits: Vec<String>,
    thinking: Duration,
}

impl Trial<'_> {
    pub fn run(&self) -> Result<String, String> {
        self.opponent.map(|_| Outside::suits(&self.file.setup)).transpose()?;
        // An outside program needs a core to itself.
        let threads =
            if self.opponent.is_some() { 1 } else { std::thread::available_parallelism().map_or(1, NonZero::get) };
        let (next_game, tally) = (AtomicU32::new(0), Mutex::new(Tally::default()));
        let work = || -> Result<(), String> {
            while let game = next_game.fetch_add(1, Ordering::Relaxed)
                && game < self.games
            {
                self.play(game, &tally)?;
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            (0..threads)
                .map(|_| scope.spawn(work))
                .collect::<Vec<_>>()
                .into_iter()
                .try_for_each(|thread| thread.join().unwrap_or(Err("a game failed".into())))
        })?;
        let tally = tally.into_inner().map_err(|_| "a game failed")?;
        let mean = |total: u64| total as f64 / f64::from(self.games);
        let mut summary = json!({
            "games": self.games, "topped_out": tally.topped_out, "mean_lines": mean(tally.lines), "mean_cubes": mean(tally.cubes),
            "mean_pieces": mean(tally.pieces), "mean_time_ms": mean(tally.time_ms),
        });
        if self.file.setup.rules.is_versus() {
            (summary["wins"], summary["losses"], summary["forfeits"]) =
                (tally.wins[0].into(), tally.wins[1].into(), tally.forfeits.into());
        }
        if self.opponent.is_some() {
            summary["own_think_ms"] = (tally.thinking.as_secs_f64() * 1000.0 / tally.pieces.max(1) as f64).into();
        }
        Ok(summary.to_string())
    }

    fn pilots(&self, play: &Match) -> Vec<BotPlayer> {
        let (rules, roster) = (play.rules(), play.roster());
        let usual = if rules.is_versus() { Skill::LEVELS[4] } else { Skill::STEADY.at_pace(DEFAULT_PACE_MS) };
        let paced = |skill: Skill| skill.at_pace(self.pace_ms.unwrap_or(skill.pace_ms));
        let own = paced(self.level.map_or(usual, |level| Skill::LEVELS[level - 1]));
        let pilot = |player: u8| match self.opponent {
            Some(command) if player == 1 => {
                BotPlayer::with_planner(Box::new(Outside::start(command, self.think_ms)), player, own.pace_ms)
            }
            _ if player == 1 && roster.opponent > 0 => {
                BotPlayer::new(rules, player, paced(Skill::LEVELS[usize::from(roster.opponent) - 1]))
            }
            _ => BotPlayer::new(rules, player, own),
        };
        (0..roster.players()).map(pilot).collect()
    }

    fn play(&self, game: u32, tally: &Mutex<Tally>) -> Result<(), String> {
        let setup = Setup { seed: self.file.setup.seed.wrapping_add(game.into()), ..self.file.setup.clone() };
        let (mut play, mut script) = (Match::new(&setup), self.file.script.clone());
        play.follow(&script, 0, Millis::MAX);
        let (mut pilots, record_to) = (self.pilots(&play), self.record_to.filter(|_| game == 0));
        let (mut cubes, mut thinking, is_triad) = (0, Duration::ZERO, setup.rules.is_triad());
        while play.ending().is_none()
            && play.stats().pieces < self.pieces
            && play.now_ms() < Millis::MAX / 2
            && pilots.iter().all(|pilot| pilot.forfeit.is_none())
        {
            // Of two that are due together, each goes first in every other game.
            let Some(pilot) =
                pilots.iter_mut().min_by_key(|pilot| (pilot.due_ms, (u32::from(pilot.player) + game) % 2))
            else {
                break;
            };
            play.advance(pilot.due_ms.saturating_sub(play.now_ms()));
            let began = self.opponent.filter(|_| pilot.player == 0).map(|_| Instant::now());
            let action = pilot.act(&play).filter(|_| play.stats().pieces < self.pieces);
            thinking += began.map_or(Duration::ZERO, |began| began.elapsed());
            if pilot.is_waiting {
                // The match's clock stands still, so that the machine's speed does not decide the pace.
                pilot.due_ms = play.now_ms();
                std::thread::sleep(Duration::from_micros(200));
            }
            for input in action.into_iter().flat_map(Input::tap).map(|input| input.by(pilot.player)) {
                play.input(input);
                script.steps.extend(record_to.map(|_| Step { at_ms: play.now_ms(), command: Command::Input(input) }));
            }
            for (index, event) in play.drain_events() {
                cubes += if let Event::Locked(piece) = event
                    && (index == 0 || is_triad)
                {
                    piece.cells().count() as u64
                } else {
                    0
                };
            }
        }
        let replay =
            || Replay { setup, script: Script { end_ms: play.now_ms(), ..script }, fingerprint: play.fingerprint() };
        record_to.map(|path| record(path, &replay())).transpose()?;
        let (mut tally, stats) = (tally.lock().map_err(|_| "a game failed")?, play.stats());
        let forfeit = pilots.iter_mut().find_map(|pilot| pilot.forfeit.take());
        forfeit.as_ref().map(|_| 0).or(play.winner()).into_iter().for_each(|winner| tally.wins[winner] += 1);
        tally.forfeits.extend(forfeit);
        tally.topped_out += u32::from(play.games()[0].ending().is_some_and(|ending| ending != Ending::Goal));
        (tally.lines, tally.pieces) = (tally.lines + u64::from(stats.lines), tally.pieces + u64::from(stats.pieces));
        (tally.cubes, tally.time_ms, tally.thinking) =
            (tally.cubes + cubes, tally.time_ms + u64::from(stats.time_ms), tally.thinking + thinking);
        Ok(())
    }
}

pub fn perft(queue: &str, rows: &str) -> Result<String, String> {
    // A set-up reads both, and words the complaints.
    let text = format!("mode = 'sprint'\nqueue = {}\nfield = {}", json!(queue), json!(rows.replace('/', "\n")));
    let setup = SetupFile::parse(&text).map_err(|problem| problem.cause.in_english())?.setup;
    if !(1..=MAX_PERFT_PIECES).contains(&setup.queue.len()) {
        return Err(format!("the queue must have 1 to {MAX_PERFT_PIECES} pieces"));
    }
    let mut stack = Stack::new(setup.rules.size);
    setup.cubes.iter().for_each(|&(cell, paint)| stack.fill(cell, paint));
    stack.remove_layers(stack.field().full_layers());
    Ok(crate::bot::perft::perft(stack.field(), &setup.queue).to_string())
}
