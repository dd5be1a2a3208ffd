//! Level files, XSB and .sok, as people have them.

use super::{Sokoban, Tile};

const MAX_SIDE: usize = 64;
const MAX_LEVELS: usize = 5000;
const MAX_TITLE_LETTERS: usize = 60;
const MARKS: &str = "# -_.$*@+pPbB";

#[derive(Clone, Debug)]
pub struct Entry {
    pub title: String,
    pub level: Result<Sokoban, String>,
}

/// One with a strange mark between its walls counts too, so that it is reported and not skipped.
fn is_row(line: &str) -> bool {
    let is_clean = line.chars().all(|mark| MARKS.contains(mark) || mark.is_ascii_digit() || "|()\t".contains(mark));
    let line = line.trim();
    (is_clean && line.contains(['#', '*']))
        || (line.len() > 2
            && line.starts_with('#')
            && line.ends_with('#')
            && line.chars().filter(|mark| mark.is_alphabetic()).count() < 3)
}

/// A set-up's field looks like a level too, but has no player, and comes with keys.
pub fn is_level_file(text: &str) -> bool {
    let is_key = |line: &str| {
        line.split_once('=')
            .is_some_and(|(key, _)| ["mode", "field"].iter().any(|known| key.trim().eq_ignore_ascii_case(known)))
    };
    !text.lines().any(is_key) && text.lines().any(|line| is_row(line) && line.contains(['$', '@', '+', '*', 'b', 'p']))
}

fn note<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.trim_start_matches([';', ' '])
        .split_once(':')
        .filter(|(own, _)| own.trim().eq_ignore_ascii_case(key))
        .map(|(_, value)| value.trim())
}

pub fn read_levels(text: &str) -> Result<Vec<Entry>, String> {
    // Each board's first line, its rows, and the last plain line before it.
    let mut boards: Vec<(usize, Vec<&str>, &str)> = Vec::new();
    // Each with how many boards came before it.
    let mut titles: Vec<(usize, &str)> = Vec::new();
    let (mut heading, mut in_a_board, mut in_a_comment) = ("", false, false);
    let has_comment_blocks = text.lines().any(|line| note(line, "comment-end").or(note(line, "comment_end")).is_some());
    for (line, number) in text.lines().zip(1..) {
        let continues = std::mem::replace(&mut in_a_board, !in_a_comment && is_row(line));
        match boards.last_mut() {
            Some(board) if in_a_board && continues => board.1.push(line),
            _ if in_a_board => boards.push((number, vec![line], std::mem::take(&mut heading))),
            _ if in_a_comment => in_a_comment = note(line, "comment-end").or(note(line, "comment_end")).is_none(),
            _ if note(line, "comment").is_some() => {
                in_a_comment = has_comment_blocks && note(line, "comment") == Some("")
            }
            _ if note(line, "title").is_some() => titles.extend(note(line, "title").map(|title| (boards.len(), title))),
            _ if !line.contains(':') && !continues && !line.trim_matches([';', ' ']).is_empty() => {
                heading = line.trim_matches([';', ' ', '\''])
            }
            _ => {}
        }
    }
    if boards.is_empty() || boards.len() > MAX_LEVELS {
        return Err(format!("a level file must hold from 1 to {MAX_LEVELS} levels"));
    }
    // A title usually follows its board, but in some files each one leads.
    let titles_lead = titles.last().is_none_or(|&(before, _)| before < boards.len());
    let entry = |(index, (line, rows, heading)): (usize, &(usize, Vec<&str>, &str))| {
        let title = titles
            .iter()
            .rfind(|&&(before, _)| before == index + usize::from(!titles_lead))
            .map_or(*heading, |&(_, title)| title);
        let title: String = title.chars().filter(|letter| !letter.is_control()).take(MAX_TITLE_LETTERS).collect();
        Entry {
            title: if title.is_empty() { (index + 1).to_string() } else { title },
            level: level(rows).map_err(|cause| format!("line {line}: {cause}")),
        }
    };
    Ok(boards.iter().enumerate().map(entry).collect())
}

/// Spells out run lengths, such as `4#` and `2(#-)`.
fn expanded(marks: &mut std::str::Chars, depth: usize) -> Option<String> {
    let (mut text, mut count) = (String::new(), 0_usize);
    while let Some(mark) = marks.next().filter(|&mark| mark != ')') {
        if let Some(digit) = mark.to_digit(10) {
            count = (count * 10 + digit as usize).min(MAX_SIDE + 1);
            continue;
        }
        let unit = if mark == '(' { expanded(marks, depth.checked_sub(1)?)? } else { mark.into() };
        text += &unit.repeat(std::mem::take(&mut count).max(1));
        (text.len() <= 2 * MAX_SIDE * MAX_SIDE).then_some(())?;
    }
    Some(text)
}

fn level(lines: &[&str]) -> Result<Sokoban, String> {
    let too_large = || format!("it is larger than the limit of {MAX_SIDE} by {MAX_SIDE}");
    let text = expanded(&mut lines.join("|").replace('\t', "        ").chars(), 4).ok_or_else(too_large)?;
    let rows: Vec<&str> = text.split('|').map(str::trim_end).filter(|row| !row.is_empty()).collect();
    if let Some(mark) = rows.iter().flat_map(|row| row.chars()).find(|&mark| !MARKS.contains(mark)) {
        return Err(format!("it has the unknown mark {mark:?}"));
    }
    let indent = rows.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
    let width = rows.iter().map(|row| row.len() - indent).max().unwrap_or(0);
    if width.max(rows.len()) > MAX_SIDE {
        return Err(too_large());
    }
    let marks: Vec<u8> =
        rows.iter().flat_map(|row| row.bytes().skip(indent).chain(std::iter::repeat(b' ')).take(width)).collect();
    let mut inside: Vec<usize> = (0..marks.len()).filter(|&cell| b"@+pP".contains(&marks[cell])).collect();
    let [player] = inside[..] else { return Err(format!("it has {} players, and needs one", inside.len())) };
    // Crates and goals beyond the walls are only ornament.
    let mut tiles: Vec<Tile> =
        marks.iter().map(|&mark| if mark == b'#' { Tile::Wall } else { Tile::Outside }).collect();
    let mut crates = Vec::new();
    while let Some(cell) = inside.pop() {
        let is_on_the_edge =
            cell < width || cell + width >= marks.len() || cell % width == 0 || cell % width == width - 1;
        match marks[cell] {
            _ if tiles[cell] != Tile::Outside => continue,
            // Some levels close their edge with crates on goals.
            b'*' if is_on_the_edge => tiles[cell] = Tile::Wall,
            _ if is_on_the_edge => return Err("its walls have a gap".into()),
            mark => {
                tiles[cell] = if b".*+PB".contains(&mark) { Tile::Goal } else { Tile::Floor };
                crates.extend(b"$*bB".contains(&mark).then_some(cell));
                inside.extend([cell - 1, cell + 1, cell - width, cell + width]);
            }
        }
    }
    match tiles.iter().filter(|&&tile| tile == Tile::Goal).count() {
        goals if goals == crates.len() && goals > 0 => Ok(Sokoban::new(width, tiles, crates, player)),
        goals => Err(format!("it has {} crates and {goals} goals inside its walls", crates.len())),
    }
}
