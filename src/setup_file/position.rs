//! Fields and queues as text, in both directions.

use crate::document::{Item, Problem, quoted};
use crate::named::Named;
use crate::rules::{Cell, Paint, Ruleset, Shape};

fn shape_of(letter: char, rules: &Ruleset) -> Option<Shape> {
    Shape::from_name(letter.encode_utf8(&mut [0; 4])).filter(|shape| rules.pieces.shapes().contains(shape))
}

fn letters(rules: &Ruleset) -> String {
    rules.pieces.shapes().iter().map(|shape| shape.name()).collect::<Vec<&str>>().join(" ")
}

pub fn read_shapes(item: Item, rules: &Ruleset) -> Result<Vec<Shape>, Problem> {
    let unknown = |letter: char| item.problem(format!("unknown piece {letter:?}; this mode has {}", letters(rules)));
    let written = item.string()?.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    written.map(|letter| shape_of(letter, rules).ok_or_else(|| unknown(letter))).collect()
}

pub fn read_field(item: Item, rules: &Ruleset) -> Result<Vec<(Cell, Paint)>, Problem> {
    let rows: Vec<&str> = item.string()?.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let (width, most_rows) = (usize::from(rules.size.width), usize::from(rules.fillable_rows()));
    if rows.len() > most_rows {
        return Err(item.problem(format!("`field` has {} rows, but this field holds at most {most_rows}", rows.len())));
    }
    let mut cubes = Vec::new();
    for (row, y) in rows.iter().zip((0..rows.len() as i8).rev()) {
        let cells = row.chars().count();
        if cells != width {
            let cause = format!("the `field` row {} is {cells} cells wide, but the width is {width}", quoted(row));
            return Err(item.problem_in(row, cause));
        }
        for (mark, cell) in row.chars().zip(rules.size.layer(y)).filter(|&(mark, _)| mark != '.') {
            let paint = shape_of(mark, rules);
            if paint.is_none() && mark != '#' {
                return Err(
                    item.problem_in(row, format!("unknown cell {mark:?} in `field`; use . # {}", letters(rules)))
                );
            }
            cubes.push((cell, paint));
        }
    }
    Ok(cubes)
}

/// The stack in the form of `field`, from its highest filled row down.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub fn rows(stack: &crate::rules::Stack) -> Vec<String> {
    let mark = |cell: Cell| stack.cube(cell).map_or(".", |paint| paint.map_or("#", Shape::name));
    let field = stack.field();
    (0..field.stack_height() as i8).rev().map(|y| field.size().layer(y).map(mark).collect()).collect()
}
