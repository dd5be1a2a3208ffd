//! Fields and queues as text, in both directions.

use crate::base::document::{Cause, Item, ParseError, quoted};
use crate::base::named::Named;
use crate::rules::{Cell, Paint, PieceSet, Ruleset, Shape, Stack};

/// A pit's set-up may name any piece that can turn in it, whichever set is dealt.
fn known_shapes(rules: &Ruleset) -> Vec<Shape> {
    if rules.is_pit() { PieceSet::Extended } else { rules.pieces }.shapes_for(rules.size)
}

/// In a pit, J and Z are only L and S turned over.
fn find(name: &str, shapes: &[Shape], matches: fn(&str, &str) -> bool) -> Option<Shape> {
    let name = name.to_ascii_uppercase();
    let named = |name: &str| shapes.iter().copied().find(|shape| matches(shape.name(), name));
    named(&name).or_else(|| named(&name.replace('J', "L").replace('Z', "S")))
}

fn names(shapes: &[Shape]) -> String {
    shapes.iter().map(|shape| shape.name()).collect::<Vec<&str>>().join(" ")
}

/// Each name is a letter and perhaps a digit, so they need nothing between them.
pub fn read_shapes(item: Item, rules: &Ruleset) -> Result<Vec<Shape>, ParseError> {
    let known = known_shapes(rules);
    let mut written = item.string()?.chars().filter(|&letter| !letter.is_whitespace() && letter != ',').peekable();
    let words = std::iter::from_fn(|| {
        Some(written.next()?)
            .map(|letter| String::from_iter([letter].into_iter().chain(written.next_if(char::is_ascii_digit))))
    });
    let unknown = |name: &str| item.problem(Cause::UnknownPiece { name: quoted(name), known: names(&known) });
    words.map(|name| find(&name, &known, str::eq).ok_or_else(|| unknown(&name))).collect()
}

pub fn read_field(item: Item, rules: &Ruleset) -> Result<Vec<(Cell, Paint)>, ParseError> {
    let lines: Vec<&str> = item.string()?.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let (size, most) = (rules.size, usize::from(rules.fillable_rows()));
    if lines.len() > most {
        let cause = if rules.is_pit() {
            Cause::TooManyLayers { layers: lines.len(), most }
        } else {
            Cause::TooManyRows { rows: lines.len(), most }
        };
        return Err(item.problem(cause));
    }
    let known = if rules.is_pit() { PieceSet::Extended } else { rules.pieces }.shapes();
    let mut cubes = Vec::new();
    for (line, y) in lines.iter().zip((0..lines.len() as i8).rev()) {
        let rows: Vec<&str> = line.rsplit('/').map(str::trim).collect();
        if rows.len() != usize::from(size.depth) {
            let cause = Cause::WrongDepth { line: quoted(line), rows: rows.len(), depth: size.depth };
            return Err(item.problem_in(line, cause));
        }
        if let Some(row) = rows.iter().find(|row| row.chars().count() != usize::from(size.width)) {
            let (cells, width) = (row.chars().count(), size.width);
            let cause = Cause::WrongWidth { row: quoted(row), cells, width };
            return Err(item.problem_in(line, cause));
        }
        for (mark, cell) in rows.concat().chars().zip(size.layer(y)).filter(|&(mark, _)| mark != '.') {
            let paint = find(mark.encode_utf8(&mut [0; 4]), known, |name, letter| name.starts_with(letter));
            if paint.is_none() && mark != '#' {
                return Err(
                    item.problem_in(line, Cause::UnknownCell { mark: format!("{mark:?}"), known: names(known) })
                );
            }
            cubes.push((cell, paint));
        }
    }
    Ok(cubes)
}

/// The stack in the form of `field`, from its highest filled row down.
pub fn rows(stack: &Stack) -> Vec<String> {
    let mark = |cell: Cell| stack.cube(cell).map_or(".", |paint| paint.map_or("#", |shape| &shape.name()[..1]));
    let size = stack.field().size();
    let row = |y: i8, z: i8| (0..size.width as i8).map(|x| mark(Cell { x, y, z })).collect();
    let line = |y: i8| (0..size.depth as i8).rev().map(|z| row(y, z)).collect::<Vec<String>>().join("/");
    (0..stack.field().stack_height() as i8).rev().map(line).collect()
}
