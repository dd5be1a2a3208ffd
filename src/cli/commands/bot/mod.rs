//! `cubefall bot`: lets the bot play a set-up many times, and prints its means.

mod fallible;
mod online;
mod seats;
mod tally;

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use seats::{Patient, Stopwatch};
use tally::Tally;

use crate::bot::{BotPlayer, Skill};
use crate::cli::{Arguments, CliError, Outcome, files, tbp};
use crate::formats::Payload;
use crate::formats::setup_file::SetupFile;
use crate::launch::Opponent;
use crate::rules::{Event, Millis, Setup};
use crate::session::{Playout, Seat, Session};

pub const FLAGS: &[&str] = &[
    "seed", "data-dir", "record", "games", "pieces", "level", "pace-ms", "opponent", "think-ms", "fallible", "journey",
    "server", "players", "rooms", "seconds",
];

const MAX_GAMES: u32 = 1_000_000;
const DEFAULT_PIECES: u32 = 1000;
const MAX_PIECES: u32 = 1_000_000;
const MAX_PACE_MS: Millis = 10_000;
/// In Versus, the player whom the figures are not about.
const RIVAL: u8 = 1;

/// Games of one set-up, each on the next seed.
struct Trial {
    file: Box<SetupFile>,
    games: u32,
    max_pieces: u32,
    skill: Option<Skill>,
    pace_ms: Option<Millis>,
    opponent: Option<Opponent>,
    /// Where the first game goes.
    record_to: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, CliError> {
    if arguments.has("fallible") || arguments.has("journey") {
        return Ok(Outcome::Print(fallible::run(arguments)?.to_string()));
    }
    let Payload::Setup(file) = files::open_word(arguments, "a set-up file")?.payload else {
        return Err(CliError::BotWithoutSetup);
    };
    if arguments.has("server") {
        return Ok(Outcome::Print(online::run(arguments, &file.setup)?.to_string()));
    }
    if let Some(flag) = ["players", "rooms", "seconds"].into_iter().find(|flag| arguments.has(flag)) {
        return Err(CliError::NeedsServer(flag));
    }
    let trial = Trial {
        file,
        games: arguments.number("games", 1..=MAX_GAMES)?.unwrap_or(1),
        max_pieces: arguments.number("pieces", 1..=MAX_PIECES)?.unwrap_or(DEFAULT_PIECES),
        skill: arguments.index("level", Skill::LEVELS.len())?.map(|index| Skill::LEVELS[index]),
        pace_ms: arguments.number("pace-ms", 0..=MAX_PACE_MS)?,
        opponent: tbp::opponent(arguments)?,
        record_to: arguments.path("record"),
    };
    let rules = &trial.file.setup.rules;
    if trial.opponent.is_some() && !tbp::can_play(rules) {
        return Err(CliError::RulesUnfitForOpponent);
    }
    let tally = trial.play_all()?;
    let mut summary = tally.summary(rules);
    if trial.opponent.is_some() {
        summary["own_think_ms"] = tally.think_ms_a_piece().into();
    }
    Ok(Outcome::Print(summary.to_string()))
}

impl Trial {
    fn play_all(&self) -> Result<Tally, CliError> {
        // An outside program needs a core to itself.
        let threads = if self.opponent.is_some() { 1 } else { thread::available_parallelism().map_or(1, NonZero::get) };
        let next_game = AtomicU32::new(0);
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(|| self.play_share(&next_game))).collect();
            let mut total = Tally::default();
            for worker in workers {
                let share = worker.join().map_err(|_| CliError::GamePanicked)?;
                total.add(share?);
            }
            Ok(total)
        })
    }

    /// One thread's work: it takes the next game until none is left.
    fn play_share(&self, next_game: &AtomicU32) -> Result<Tally, CliError> {
        let mut tally = Tally::default();
        loop {
            let game = next_game.fetch_add(1, Ordering::Relaxed);
            if game >= self.games {
                return Ok(tally);
            }
            tally.add(self.play(game)?);
        }
    }

    fn play(&self, game: u32) -> Result<Tally, CliError> {
        let setup = Setup { seed: self.file.setup.seed.wrapping_add(game.into()), ..self.file.setup.clone() };
        let mut session = Session::new(&setup, self.file.script.clone());
        session.skip_script();

        let stopwatch = Stopwatch::default();
        let mut players: Vec<u8> = (0..setup.roster.players()).collect();
        // Of two that are due together, each goes first in every other game.
        players.sort_by_key(|&player| (u32::from(player) + game) % 2);
        for player in players {
            session.seat(self.seat_for(player, &stopwatch));
        }

        let record_to = if game == 0 { self.record_to.as_deref() } else { None };
        let playout = Playout { max_pieces: self.max_pieces, is_recorded: record_to.is_some() };
        let mut cubes = 0;
        session.play_out(playout, |play, index, event| {
            if let Event::Locked(piece) = event
                && play.counts_for_player(index)
            {
                cubes += piece.cells().count() as u64;
            }
        });
        if let Some(path) = record_to {
            files::record(path, &session.replay())?;
        }
        Ok(Tally::of_game(&session, cubes, stopwatch.total()))
    }

    fn seat_for(&self, player: u8, stopwatch: &Stopwatch) -> Box<dyn Seat> {
        let skill = self.skill_of(player);
        let own_bot = || BotPlayer::new(&self.file.setup.rules, player, skill);
        match &self.opponent {
            None => Box::new(own_bot()),
            Some(opponent) if player == RIVAL => {
                let equal_pace_ms = self.skill_of(0).pace_ms;
                Box::new(Patient(BotPlayer::with_planner((opponent.start)(opponent), player, equal_pace_ms)))
            }
            Some(_) => Box::new(stopwatch.time(own_bot())),
        }
    }

    /// `--level` is for every player but a rival whose level the set-up names. `--pace-ms` is for all.
    fn skill_of(&self, player: u8) -> Skill {
        let setup = &self.file.setup;
        let usual = if setup.rules.has_winner() { Skill::USUAL } else { Skill::STEADY.at_pace(Skill::USUAL.pace_ms) };
        let skill = match Skill::of_level(setup.roster.opponent.into()) {
            Some(named) if player == RIVAL => named,
            _ => self.skill.unwrap_or(usual),
        };
        skill.at_pace(self.pace_ms.unwrap_or(skill.under(&setup.rules).pace_ms))
    }
}
