//! Turns the rows of one board into a level, or finds its flaw.

use crate::minigames::sokoban::error::{Flaw, MAX_NESTING, MAX_SIDE};
use crate::minigames::sokoban::{Sokoban, Tile};

pub const MARKS: &str = "# -_.$*@+pPbB";
pub const PLAYERS: [char; 4] = ['@', '+', 'p', 'P'];
pub const CRATES: [char; 4] = ['$', '*', 'b', 'B'];
const GOALS: [char; 5] = ['.', '*', '+', 'P', 'B'];
/// What a web page or a mail puts in place of a space.
pub const HARD_SPACE: char = '\u{a0}';
const TAB_WIDTH: usize = 8;
/// The largest board, with as much again for indentation.
pub const MAX_MARKS: usize = 2 * MAX_SIDE * MAX_SIDE;

/// A row may use run lengths, and may be several rows with `|` between them.
pub fn parse<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Sokoban, Flaw> {
    let mut marks = rows.flat_map(|row| row.chars().chain(['|']));
    let text: String = expand(&mut marks, 0)?;
    let rows: Vec<&str> = text.split('|').map(str::trim_end).filter(|row| !row.is_empty()).collect();
    if let Some(mark) = rows.iter().flat_map(|row| row.chars()).find(|&mark| !MARKS.contains(mark)) {
        return Err(Flaw::UnknownMark(mark));
    }
    let indent: usize = rows.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
    let width: usize = rows.iter().map(|row| row.len() - indent).max().unwrap_or(0);
    if width.max(rows.len()) > MAX_SIDE {
        return Err(Flaw::TooLarge);
    }
    let mut grid: Vec<char> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        grid.extend(row[indent..].chars());
        grid.resize((index + 1) * width, ' ');
    }
    fill_from_player(&grid, width)
}

/// Spells out run lengths, such as `4#` and `2(#-)`, as far as the bracket that closes this group.
fn expand(marks: &mut impl Iterator<Item = char>, depth: usize) -> Result<String, Flaw> {
    if depth > MAX_NESTING {
        return Err(Flaw::NestedTooDeep);
    }
    let mut text = String::new();
    let mut count: usize = 0;
    while let Some(mark) = marks.next() {
        if let Some(digit) = mark.to_digit(10) {
            count = (count * 10 + digit as usize).min(MAX_SIDE + 1);
            continue;
        }
        let times: usize = std::mem::take(&mut count).max(1);
        let unit: String = match mark {
            ')' => break,
            '(' => expand(marks, depth + 1)?,
            '\t' => " ".repeat(TAB_WIDTH),
            HARD_SPACE => " ".into(),
            _ => mark.into(),
        };
        if text.len() + unit.len() * times > MAX_MARKS {
            return Err(Flaw::TooLarge);
        }
        text.extend(std::iter::repeat_n(unit.as_str(), times));
    }
    Ok(text)
}

/// The level is what the player can reach. Crates and goals beyond its walls are only decoration.
fn fill_from_player(grid: &[char], width: usize) -> Result<Sokoban, Flaw> {
    let mut to_visit: Vec<usize> = (0..grid.len()).filter(|&cell| PLAYERS.contains(&grid[cell])).collect();
    let [player] = to_visit[..] else { return Err(Flaw::Players(to_visit.len())) };
    let mut tiles: Vec<Tile> = grid.iter().map(|&mark| if mark == '#' { Tile::Wall } else { Tile::Outside }).collect();
    let mut crates: Vec<usize> = Vec::new();
    while let Some(cell) = to_visit.pop() {
        let is_on_the_edge =
            cell < width || cell + width >= grid.len() || cell % width == 0 || cell % width == width - 1;
        match grid[cell] {
            _ if tiles[cell] != Tile::Outside => {}
            // Some levels close their edge with crates on goals.
            '*' if is_on_the_edge => tiles[cell] = Tile::Wall,
            _ if is_on_the_edge => return Err(Flaw::GapInWalls),
            mark => {
                tiles[cell] = if GOALS.contains(&mark) { Tile::Goal } else { Tile::Floor };
                if CRATES.contains(&mark) {
                    crates.push(cell);
                }
                to_visit.extend([cell - 1, cell + 1, cell - width, cell + width]);
            }
        }
    }
    let goals: usize = tiles.iter().filter(|&&tile| tile == Tile::Goal).count();
    if goals == 0 || goals != crates.len() {
        return Err(Flaw::Unmatched { crates: crates.len(), goals });
    }
    Ok(Sokoban::new(width, tiles, crates, player))
}
