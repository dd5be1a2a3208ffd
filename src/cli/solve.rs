//! `cubefall solve`: Sokoban files and Klotski layouts.

use serde_json::{Value, json};

use crate::base::document::printable;
use crate::messages::InWords;
use crate::minigames::klotski::{self, Klotski};
use crate::minigames::sokoban::{self, BrokenLevel, Entry, Sokoban};
use crate::minigames::{Move, Puzzle, Solver, Verdict};

const POSITIONS: usize = 1_000_000;

fn entry(title: &str, mut solver: impl Solver, describe: impl FnOnce(&[Vec<Move>]) -> (usize, String)) -> Value {
    match std::iter::repeat_with(|| solver.think()).flatten().next() {
        Some(Verdict::Solved(groups)) => {
            let (moves, solution) = describe(&groups);
            json!({ "title": title, "moves": moves, "solution": solution })
        }
        Some(Verdict::Impossible) => unsolved(title, "there is no solution"),
        _ => unsolved(title, "the search gave up at its budget"),
    }
}

fn unsolved(title: &str, cause: &str) -> Value {
    json!({ "title": title, "moves": null, "solution": null, "error": cause })
}

fn lurd(mut level: Sokoban, groups: &[Vec<Move>]) -> (usize, String) {
    let letter = |way: Move| {
        let pushes = level.pushes;
        level.play(way);
        char::from(if level.pushes > pushes { b"LURD" } else { b"lurd" }[way as usize])
    };
    let solution: String = groups.concat().into_iter().map(letter).collect();
    (solution.len(), solution)
}

/// `only` counts from 1. It is an error only if every level that was asked for is broken.
pub fn levels(entries: &[Entry], only: Option<usize>) -> Result<String, BrokenLevel> {
    let chosen: &[Entry] = only.map_or(entries, |number| &entries[number - 1..number]);
    let can_solve_any: bool = chosen.iter().any(|entry| entry.level.is_ok());
    let mut answers: Vec<Value> = Vec::new();
    for Entry { title, level } in chosen {
        match level {
            Ok(level) => {
                let search = sokoban::Search::new(level, POSITIONS);
                answers.push(entry(title, search, |groups| lurd(level.clone(), groups)));
            }
            Err(error) => {
                let broken = BrokenLevel { title: title.clone(), error: *error };
                if !can_solve_any {
                    return Err(broken);
                }
                eprintln!("cubefall: {}", printable(&broken.in_english()));
                answers.push(unsolved(title, &error.in_english()));
            }
        }
    }
    Ok(Value::from(answers).to_string())
}

pub fn klotski(layout: &str, mut board: Klotski) -> String {
    let solved = entry(layout, klotski::Search::new(&board), |groups| {
        let written = groups.iter().map(|group| {
            let block = board.blocks[group[0] as usize / 4];
            group.iter().for_each(|&made| _ = board.play(made));
            let ways: String = group.iter().map(|made| char::from(b"lurd"[*made as usize % 4])).collect();
            format!("{}{}{ways}", char::from(b'a' + block.x as u8), block.y + 1)
        });
        (groups.len(), written.collect::<Vec<String>>().join(" "))
    });
    json!([solved]).to_string()
}
