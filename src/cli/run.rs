//! `cubefall run`: plays a set-up's inputs or a replay, and describes where they end.

use std::path::Path;

use serde_json::{Value, json};

use super::files::record;
use crate::base::named::Named;
use crate::formats::setup_file::rows;
use crate::formats::{Payload, Replay};
use crate::rules::{Facing, Game, Match, Millis, Piece, Wall};

pub fn run(payload: Payload, frame_ms: Millis, record_to: Option<&Path>) -> Result<String, String> {
    let (setup, script) = match payload {
        Payload::Setup(file) => (file.setup, file.script),
        Payload::Replay(replay) => (replay.setup, replay.script),
        Payload::Levels(_) => return Err("these are Sokoban levels; try `cubefall solve`".into()),
        Payload::Backup(_) => return Err("a backup cannot be run; open it with `cubefall FILE` to import it".into()),
    };
    let mut play = Match::new(&setup);
    let mut next = play.follow(&script, 0, 0);
    while play.now_ms() < script.end_ms && play.ending().is_none() {
        next = play.follow(&script, next, frame_ms);
        play.drain_events().for_each(drop);
    }
    record_to.map(|path| record(path, &Replay { setup, script, fingerprint: play.fingerprint() })).transpose()?;
    Ok(final_state(&play))
}

fn final_state(play: &Match) -> String {
    let stats = play.stats();
    let mut state = json!({
        "time_ms": stats.time_ms,
        "score": stats.score,
        "over": play.ending().map(Named::name),
        "hash": format!("{:016x}", play.fingerprint()),
        "fields": play.games().iter().map(field).collect::<Value>(),
    });
    if play.rules().is_versus() {
        state["winner"] = play.winner().map(|winner| winner + 1).into();
    }
    if play.rules().is_triad() {
        state["focus"] = play.focus().iter().map(|&wall| Wall::NAMES[wall]).collect();
    }
    state.to_string()
}

fn field(game: &Game) -> Value {
    let stats = game.stats();
    json!({
        "rows": rows(game.stack()),
        "lines": stats.lines,
        "level": stats.level,
        "hold": game.held_shape().map(Named::name),
        "next": game.previews().map(Named::name).collect::<Value>(),
        "piece": game.piece().map(|active| piece(game, active)),
        "pieces": stats.pieces,
        "keys": stats.keys,
        "finesse_faults": stats.faults,
    })
}

fn piece(game: &Game, piece: Piece) -> Value {
    let mut cells: Vec<[i8; 3]> = piece.cells().map(|cell| [cell.x, cell.y, cell.z]).collect();
    cells.sort_unstable();
    let spawned = game.rules().rotation.piece(piece.shape, Facing::Spawn).moved(piece.origin);
    let orientation = || spawned.orientations().iter().take_while(|other| !other.coincides(&piece)).count().to_string();
    let state = if game.rules().is_pit() { orientation() } else { piece.facing.name().into() };
    json!({ "name": piece.shape.name(), "state": state, "cells": cells })
}
