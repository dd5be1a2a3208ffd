//! Finds the boards in XSB and .sok text. Whatever lies between them is notes, which `titles` reads.

use std::ops::Range;

use super::board::{self, CRATES, HARD_SPACE, MARKS, PLAYERS};
use super::lines::{Line, Lines};
use super::{Entry, titles};
use crate::minigames::sokoban::Sokoban;
use crate::minigames::sokoban::error::{LevelError, MAX_LEVELS};

/// A line between two walls with more letters than this is a heading, and not a row with a slip in it.
const MAX_STRAY_LETTERS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    Row,
    /// A row without a wall, such as `-`. It belongs to a board only between two rows.
    Floor,
    /// Such as `#12`, which has only a row's marks.
    Number,
    Text,
}

impl LineKind {
    fn of(line: &str) -> LineKind {
        let line: &str = line.trim();
        let is_digit = |mark: char| mark.is_ascii_digit();
        let is_mark =
            |mark: char| MARKS.contains(mark) || is_digit(mark) || "|()\t".contains(mark) || mark == HARD_SPACE;
        if line.is_empty() {
            return LineKind::Text;
        }
        if !line.chars().all(is_mark) {
            // A row with a strange mark is reported, and not skipped.
            let is_walled = line.len() > 2 && line.starts_with('#') && line.ends_with('#');
            let is_row = is_walled && line.chars().filter(|mark| mark.is_alphabetic()).count() <= MAX_STRAY_LETTERS;
            return if is_row { LineKind::Row } else { LineKind::Text };
        }
        if line.starts_with('#') && line.ends_with(is_digit) && !line.trim_start_matches('#').contains(['#', '|']) {
            LineKind::Number
        } else if line.contains(['#', '*']) {
            LineKind::Row
        } else if line.ends_with(['-', '_']) || line.chars().all(|mark| "-_ .$".contains(mark)) {
            LineKind::Floor
        } else {
            LineKind::Text
        }
    }
}

/// Rows that belong together.
struct Board {
    line: usize,
    span: Range<usize>,
    /// Where the row with the player starts.
    player_at: Option<usize>,
}

impl Board {
    /// Dividers and banners are drawn with a row's marks too.
    fn is_level(&self, file: &str) -> bool {
        let text: &str = &file[self.span.clone()];
        let has_rows = text.contains('|') || Lines::of(text).nth(1).is_some();
        let has_walls = text.contains('#');
        if self.player_at.is_some() {
            has_rows || (has_walls && text.contains(CRATES))
        } else {
            has_rows && has_walls && Lines::of(text).any(|line| line.text.contains(CRATES))
        }
    }

    fn level(&self, file: &str, key_span: Option<Range<usize>>) -> Result<Sokoban, LevelError> {
        let parse = |span: &Range<usize>| board::parse(Lines::of(&file[span.clone()]).map(|line| line.text));
        let mut level = parse(&self.span);
        if let Some(key_span) = key_span.filter(|span| *span != self.span)
            && let Ok(keyed) = parse(&key_span)
        {
            match &mut level {
                Ok(level) => level.written_as = Some(keyed.written().into()),
                // The flaw is in the decoration.
                Err(_) => level = Ok(keyed),
            }
        }
        level.map_err(|flaw| LevelError::Broken { line: self.line, flaw })
    }
}

/// The next unbroken run of rows, and whether only floor lay before it.
fn next_run(lines: &mut Lines) -> Option<(Board, bool)> {
    let mut follows_floor = true;
    let first: Line = loop {
        let line: Line = lines.next()?;
        match LineKind::of(line.text) {
            LineKind::Row => break line,
            kind => follows_floor &= kind == LineKind::Floor,
        }
    };
    let mut run = Board { line: first.number, player_at: player_at(&first), span: first.span };
    let mut ahead: Lines = lines.clone();
    while let Some(line) = ahead.next().filter(|line| LineKind::of(line.text) == LineKind::Row) {
        run.span.end = line.span.end;
        run.player_at = run.player_at.or(player_at(&line));
        *lines = ahead.clone();
    }
    Some((run, follows_floor))
}

fn player_at(row: &Line) -> Option<usize> {
    row.text.contains(PLAYERS).then_some(row.span.start)
}

/// The lines that saved progress is keyed on: those that run unbroken round the player, counting a `#12` as a row and
/// a `-` as a break. Version 1 took just these for the level. `lines` is left after them, ready for the next board.
fn key_span(lines: &mut Lines, player_at: usize) -> Option<Range<usize>> {
    let mut span: Option<Range<usize>> = None;
    // The player's row is behind, if it shared its run with an earlier board.
    if lines.clone().next()?.span.start > player_at {
        return None;
    }
    for line in lines {
        if matches!(LineKind::of(line.text), LineKind::Row | LineKind::Number) {
            span.get_or_insert(line.span.clone()).end = line.span.end;
        } else if line.span.start > player_at {
            break;
        } else {
            span = None;
        }
    }
    span
}

/// Stops once it has `most`.
fn find_boards(file: &str, most: usize) -> Vec<Board> {
    let mut boards: Vec<Board> = Vec::new();
    let mut lines = Lines::of(file);
    let mut current: Option<Board> = None;
    while boards.len() < most
        && let Some((run, follows_floor)) = next_run(&mut lines)
    {
        match &mut current {
            // With a player on each side, a line of dashes divides two levels.
            Some(board) if follows_floor && (board.player_at.is_none() || run.player_at.is_none()) => {
                board.span.end = run.span.end;
                board.player_at = board.player_at.or(run.player_at);
            }
            _ => {
                if let Some(finished) = current.replace(run)
                    && finished.is_level(file)
                {
                    boards.push(finished);
                }
            }
        }
    }
    if let Some(last) = current
        && last.is_level(file)
    {
        boards.push(last);
    }
    boards
}

pub fn has_boards(file: &str) -> bool {
    !find_boards(file, 1).is_empty()
}

pub fn read(file: &str) -> Result<Vec<Entry>, LevelError> {
    let boards: Vec<Board> = find_boards(file, MAX_LEVELS + 1);
    if boards.len() > MAX_LEVELS {
        return Err(LevelError::TooManyLevels);
    }
    let mut gaps: Vec<&str> = Vec::new();
    let mut gap_start: usize = 0;
    for board in &boards {
        gaps.push(&file[gap_start..board.span.start]);
        gap_start = board.span.end;
    }
    gaps.push(&file[gap_start..]);
    let mut entries: Vec<Entry> = Vec::new();
    let mut lines = Lines::of(file);
    for (board, title) in boards.iter().zip(titles::of_boards(&gaps)) {
        let key_span = board.player_at.and_then(|player_at| key_span(&mut lines, player_at));
        entries.push(Entry::new(entries.len(), title, board.level(file, key_span)));
    }
    Ok(entries)
}
