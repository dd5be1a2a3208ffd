//! `cubefall run`: plays a set-up's inputs or a replay, and describes where they end.

use serde_json::{Value, json};

use crate::base::named::Named;
use crate::cli::{Arguments, CliError, Outcome, files};
use crate::formats::setup_file::rows;
use crate::formats::{Payload, Replay};
use crate::rules::{Facing, Game, Match, Millis, Piece};
use crate::session::Session;

pub const FLAGS: &[&str] = &["seed", "data-dir", "frame-ms", "record"];

const DEFAULT_FRAME_MS: Millis = 16;

pub fn run(arguments: &Arguments) -> Result<Outcome, CliError> {
    let frame_ms = arguments.number("frame-ms", 1..=Millis::MAX)?.unwrap_or(DEFAULT_FRAME_MS);
    let mut session = match files::open_word(arguments, "a set-up or a replay")?.payload {
        Payload::Setup(file) => Session::new(&file.setup, file.script),
        Payload::Replay(replay) | Payload::Ghost(replay) => Session::new(&replay.setup, replay.script),
        Payload::Levels(_) => return Err(CliError::RunWithLevels),
        Payload::Room(_) => return Err(CliError::RunWithRoom),
        Payload::Backup(_) => return Err(CliError::RunWithBackup),
    };
    session.run_script(frame_ms);
    if let Some(path) = arguments.path("record") {
        files::record(&path, &Replay { script: session.script().clone(), ..session.replay() })?;
    }
    Ok(Outcome::Print(describe_match(session.play()).to_string()))
}

fn describe_match(play: &Match) -> Value {
    let stats = play.stats();
    let mut state = json!({
        "time_ms": stats.time_ms,
        "score": stats.score,
        "over": play.ending().map(Named::name),
        "hash": format!("{:016x}", play.fingerprint()),
        "fields": play.games().iter().map(describe_game).collect::<Value>(),
    });
    if play.rules().has_winner() {
        state["winner"] = play.winner().map(|winner| winner + 1).into();
    }
    let players = 0..play.roster().players();
    let walls: Vec<&str> = players.filter_map(|player| play.wall_of(player)).map(Named::name).collect();
    if !walls.is_empty() {
        state["focus"] = walls.into();
    }
    state
}

fn describe_game(game: &Game) -> Value {
    let stats = game.stats();
    let mut state = json!({
        "rows": rows(game.stack()),
        "lines": stats.lines,
        "level": stats.level,
        "hold": game.held_shape().map(Named::name),
        "next": game.previews().map(Named::name).collect::<Value>(),
        "piece": game.piece().map(|piece| describe_piece(game, piece)),
        "pieces": stats.pieces,
        "keys": stats.keys,
        "finesse_faults": stats.faults,
        "attack": game.feats().attack,
    });
    if game.rules().is_unfold() {
        state["depth"] = game.rules().size.depth.into();
    }
    state
}

fn describe_piece(game: &Game, piece: Piece) -> Value {
    let mut cells: Vec<[i8; 3]> = piece.cells().map(|cell| [cell.x, cell.y, cell.z]).collect();
    cells.sort_unstable();
    let state =
        if game.rules().has_depth() { orientation(game, piece).to_string() } else { piece.facing.name().into() };
    json!({ "name": piece.shape.name(), "state": state, "cells": cells })
}

/// Which of the ways that a pit's piece can lie it is, counting from 0 as it spawned.
fn orientation(game: &Game, piece: Piece) -> usize {
    let spawned = game.rules().rotation.piece(piece.shape, Facing::Spawn).moved(piece.origin);
    spawned.orientations().iter().take_while(|other| !other.coincides(&piece)).count()
}
