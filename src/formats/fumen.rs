//! Fumen v115, the form in which players of other games share positions.

use fumen::{CellColor, Fumen, PieceType, RotationState};

use super::OpenError;
use super::wrapping::GAP;
use crate::base::document::{Limit, Measure};
use crate::base::named::Named;
use crate::rules::{Cell, Facing, Field, Mode, PieceSet, Rotation, Setup, Shape, Size};

const CHARACTERS: Limit = Limit { of: Measure::FumenCharacters, most: 8000 };
const VERSION: u32 = 115;
const VERSIONS: [u32; 6] = [VERSION, 110, 105, 100, 95, 90];
const PREFIX: &str = "v115@";
/// A page with no field of its own and no piece.
const BARE_PAGE: &str = "AgH";
/// The columns and the top rows in which pieces arrive.
const SPAWN_COLUMNS: std::ops::RangeInclusive<i8> = 3..=6;
const SPAWN_ROWS: i8 = 2;
/// Left free above a stack that the usual field is too low for.
const HEADROOM: i8 = 4;
const MAX_PAGES: usize = 64;
const SIZE: Size = Size::flat(10, 23);
const COLOURS: [(Shape, CellColor, PieceType); 7] = [
    (Shape::I, CellColor::I, PieceType::I),
    (Shape::O, CellColor::O, PieceType::O),
    (Shape::T, CellColor::T, PieceType::T),
    (Shape::S, CellColor::S, PieceType::S),
    (Shape::Z, CellColor::Z, PieceType::Z),
    (Shape::J, CellColor::J, PieceType::J),
    (Shape::L, CellColor::L, PieceType::L),
];

/// Each fumen in unwrapped text, bare or in a URL: its version, and all of the text after its `@`.
pub fn find_all(text: &str) -> impl Iterator<Item = (u32, &str)> {
    text.match_indices('@').filter_map(|(at, _)| {
        // A line may have been broken even here.
        let mut before = text[..at].chars().rev().filter(|&letter| letter != GAP);
        let mut version: u32 = 0;
        for place in [1, 10, 100] {
            version += place * before.next()?.to_digit(10)?;
        }
        // Its first letter only says how to show it. Any other makes it a mail address.
        let is_fumen = before.next().is_none_or(|letter| !letter.is_alphanumeric() || "vmdVMD".contains(letter));
        (is_fumen && VERSIONS.contains(&version)).then_some((version, &text[at + 1..]))
    })
}

/// Its first page's field, in Zen. The queue is its quiz's, or else the pieces that its pages show.
pub fn read(version: u32, rest: &str) -> Result<Setup, OpenError> {
    if version != VERSION {
        return Err(OpenError::OldFumen(version));
    }
    let pages = pages(rest)?;
    let mut setup = Setup::new(Mode::Zen, 0);
    for cell in (0..SIZE.height as i8).flat_map(|y| SIZE.layer(y)) {
        let colour = pages[0].field[cell.y as usize][cell.x as usize];
        let paint = COLOURS.iter().find(|known| known.1 == colour).map(|known| known.0);
        setup.cubes.extend((colour != CellColor::Empty).then_some((cell, paint)));
    }
    let shapes = |text: &str| -> Vec<Shape> {
        text.matches(|_| true)
            .filter_map(Shape::from_name)
            .filter(|shape| PieceSet::Standard.shapes().contains(shape))
            .collect()
    };
    match pages[0]
        .comment
        .as_deref()
        .and_then(|comment| comment.strip_prefix("#Q=")?.split(';').next()?.split_once(']'))
    {
        Some((hold, queue)) => (setup.hold, setup.queue) = (shapes(hold).pop(), shapes(queue)),
        None => setup.queue = pieces_of(&pages),
    }
    make_room(&mut setup);
    Ok(setup)
}

/// A piece that a page leaves unlocked is still the same one on the next page.
fn pieces_of(pages: &[fumen::Page]) -> Vec<Shape> {
    let mut queue: Vec<Shape> = Vec::new();
    let mut unlocked: Option<Shape> = None;
    for page in pages {
        let shape = page.piece.map(shape_of);
        if shape != unlocked {
            queue.extend(shape);
        }
        unlocked = shape.filter(|_| !page.lock);
    }
    queue
}

/// Zen wipes a field that has no room for a piece, so a tall stack gets a taller field.
fn make_room(setup: &mut Setup) {
    let spawn_y = setup.rules.size.height as i8 - SPAWN_ROWS;
    if setup.cubes.iter().any(|(cell, _)| cell.y >= spawn_y && SPAWN_COLUMNS.contains(&cell.x)) {
        let top = setup.cubes.iter().map(|(cell, _)| cell.y + 1).max().unwrap_or(0);
        setup.rules.size.height = (top + HEADROOM) as u8;
    }
}

fn shape_of(piece: fumen::Piece) -> Shape {
    COLOURS.iter().find(|known| known.2 == piece.kind).map_or(Shape::T, |known| known.0)
}

/// The data at the start of `rest`, and each length of it at which a word ends.
fn data_of(rest: &str) -> (String, Vec<usize>) {
    let (mut data, mut word_ends) = (PREFIX.to_owned(), Vec::new());
    for letter in rest.chars() {
        match letter {
            _ if data.len() > CHARACTERS.most => return (data, word_ends),
            'A'..='Z' | 'a'..='z' | '0'..='9' | '+' | '/' => data.push(letter),
            // The editor puts the first in every few dozen characters, and mail ends a broken line with the other.
            '?' | '=' => {}
            GAP if word_ends.last() == Some(&data.len()) => {}
            GAP => word_ends.push(data.len()),
            _ => break,
        }
    }
    word_ends.push(data.len());
    (data, word_ends)
}

/// The longest run of whole pages that ends with a word: a line may have been wrapped, or a sentence
/// may go on.
///
/// The crate panics on the page after a piece that lies outside the field. So it is given one more
/// character at a time, and each page is checked as soon as it is whole.
fn pages(rest: &str) -> Result<Vec<fumen::Page>, OpenError> {
    let (data, word_ends) = data_of(rest);
    let mut found: Option<Vec<fumen::Page>> = None;
    for end in PREFIX.len() + 1..=data.len() {
        let Ok(Fumen { pages, .. }) = Fumen::decode(&data[..end]) else { continue };
        if !pages.last().and_then(|page| page.piece).is_none_or(is_inside) {
            return found.ok_or(OpenError::DamagedFumen);
        }
        if pages.len() == MAX_PAGES {
            return Ok(pages);
        }
        // A field's run says how many pages share it. If one more would fit, the rest is missing.
        if word_ends.contains(&end) && Fumen::decode(&format!("{}{BARE_PAGE}", &data[..end])).is_err() {
            found = Some(pages);
        }
    }
    found.ok_or(if data.len() > CHARACTERS.most { CHARACTERS.into() } else { OpenError::DamagedFumen })
}

fn is_inside(piece: fumen::Piece) -> bool {
    let facing = match piece.rotation {
        RotationState::North => Facing::Spawn,
        RotationState::East => Facing::Right,
        RotationState::South => Facing::Half,
        RotationState::West => Facing::Left,
    };
    let centre = Cell::flat(piece.x.min(99) as i8, piece.y.min(99) as i8);
    let placed = Rotation::about_centre(shape_of(piece), facing, centre);
    Field::new(SIZE).fits(&placed) && placed.high().y < SIZE.height as i8
}

/// `None` unless it fits fumen's field of 10 by 23. The hold and the queue go in as a quiz.
pub fn fumen_of(setup: &Setup) -> Option<String> {
    let mut fumen = Fumen::default();
    let page = fumen.add_page();
    for &(cell, paint) in &setup.cubes {
        let colour = COLOURS.iter().find(|known| Some(known.0) == paint).map_or(CellColor::Grey, |known| known.1);
        *page.field.get_mut(cell.y as usize)?.get_mut(cell.x as usize)? = colour;
    }
    let names = |shapes: &[Shape]| shapes.iter().map(|shape| shape.name()).collect::<String>();
    if setup.rules.pieces == PieceSet::Standard
        && let Some((active, next)) = setup.queue.split_first()
    {
        page.comment = Some(format!("#Q=[{}]({}){}", names(setup.hold.as_slice()), active.name(), names(next)));
    }
    (setup.rules.size.width == SIZE.width).then(|| fumen.encode())
}
