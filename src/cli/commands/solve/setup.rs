//! Solving a set-up, and printing the stages with their solutions.

use serde_json::{Value, json};

use crate::bot::solver::{Brief, Solver, Verdict};
use crate::cli::{Arguments, CliError};
use crate::formats::setup_file::{SetupFile, inputs_text, written_with_inputs};
use crate::i18n::{Language, Text};
use crate::journey::{StageId, daily};
use crate::rules::{Ending, Match, Millis, Script};

const MAX_PACE_MS: Millis = 10_000;
/// `--budget` is in millions of placements.
const MILLION: u64 = 1_000_000;
const MAX_BUDGET: u64 = 100_000;

pub fn solve(arguments: &Arguments, file: &SetupFile) -> Result<Value, CliError> {
    if !Solver::can_solve(&file.setup) {
        return Err(if file.setup.rules.has_winner() { CliError::VersusHasNoGoal } else { CliError::NoGoal });
    }
    let usual = Brief::default();
    let brief = Brief {
        pars: file.stage.as_ref().map_or(Vec::new(), |stage| stage.pars.clone()),
        piece_ms: arguments.number("pace-ms", 0..=MAX_PACE_MS)?,
        half_turns: !arguments.has("no-half-turns"),
        most_work: arguments.number("budget", 1..=MAX_BUDGET)?.map_or(usual.most_work, |millions| millions * MILLION),
    };
    let mut solver = Solver::new(&file.setup, &file.script, brief);
    let verdict = loop {
        if let Some(verdict) = solver.think(u32::MAX) {
            break verdict;
        }
    };
    Ok(match verdict {
        Verdict::Solved(script) => {
            let answer = json!({ "result": "solved", "gave_up": false, "inputs": inputs_text(&script) });
            with_figures(answer, file, &played(file, &script))
        }
        Verdict::Impossible => {
            json!({ "result": "none", "gave_up": false, "inputs": null, "error": "there is no solution" })
        }
        Verdict::GaveUp => {
            json!({ "result": "gave up", "gave_up": true, "inputs": null, "error": "the search gave up at its budget" })
        }
    })
}

pub fn journey() -> Result<Value, CliError> {
    let english = Text::of(Language::English);
    let mut stages: Vec<Value> = Vec::new();
    for id in StageId::all() {
        let file = id.file().ok_or(CliError::StageNotWon(id.name()))?;
        let stage = file.stage.clone().unwrap_or_default();
        let heading = json!({
            "name": id.name(),
            "world": id.world().name(),
            "title": stage.title.in_language_of(english),
            "about": stage.about.in_language_of(english),
        });
        stages.push(proved(&file, heading).ok_or(CliError::StageNotWon(id.name()))?);
    }
    Ok(stages.into())
}

pub fn daily(day: u32) -> Result<Value, CliError> {
    proved(&daily::puzzle(day), json!({ "day": day })).ok_or(CliError::StageNotWon("of the day"))
}

/// Adds the stage as a set-up that plays its own solution. `None` unless that wins.
fn proved(file: &SetupFile, mut answer: Value) -> Option<Value> {
    let script = file.stage.as_ref()?.solution.as_ref()?;
    let play = played(file, script);
    answer["setup"] = written_with_inputs(&file.setup, script).into();
    (play.ending() == Some(Ending::Goal)).then(|| with_figures(answer, file, &play))
}

fn played(file: &SetupFile, script: &Script) -> Match {
    let mut play = Match::new(&file.setup);
    play.follow(script, 0, Millis::MAX);
    play
}

fn with_figures(mut answer: Value, file: &SetupFile, play: &Match) -> Value {
    let stats = play.stats();
    if let Some(stage) = &file.stage {
        answer["stars"] = stage.stars(play).into();
    }
    answer["pieces"] = stats.pieces.into();
    answer["time_ms"] = stats.time_ms.into();
    answer["lines"] = stats.lines.into();
    answer["presses"] = stats.keys.into();
    answer["score"] = stats.score.into();
    answer
}
