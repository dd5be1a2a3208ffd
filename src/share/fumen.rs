//! Fumen v115, the form in which players of other games share positions.

use fumen::{CellColor, Fumen, PieceType, RotationState};

use super::Refusal;
use crate::document::{Limit, Measure};
use crate::named::Named;
use crate::rules::{Cell, Facing, Field, Mode, PieceSet, Rotation, Setup, Shape, Size};

const MAX_CHARACTERS: usize = 8000;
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

/// The version and the data of a fumen, bare or in a URL. Its first letter only says how to show it.
pub fn find(text: &str) -> Option<&str> {
    let text = text.trim();
    let first_word = text.split_whitespace().next()?;
    let starts = ["115@", "115%40", "110@", "105@", "100@"].map(|mark| first_word.find(mark));
    starts.into_iter().flatten().min().filter(|_| !first_word.starts_with('#')).map(|start| &text[start..])
}

/// Its first page's field, in Zen. The queue is its quiz's, or else the pieces that its pages place.
pub fn read(found: &str) -> Result<Setup, Refusal> {
    let escapes =
        [("%40", "@"), ("%2B", "+"), ("%2b", "+"), ("%2F", "/"), ("%2f", "/"), ("%3F", ""), ("%3f", ""), ("?", "")];
    let data = found.split(['&', '#']).next().unwrap_or_default().split_whitespace().collect();
    let data = escapes.into_iter().fold(data, |data: String, (from, to)| data.replace(from, to));
    if !data.starts_with("115") {
        return Err(Refusal::OldFumen(data[..3].parse().unwrap_or(0)));
    } else if data.len() > MAX_CHARACTERS {
        return Err(Limit { of: Measure::FumenCharacters, most: MAX_CHARACTERS }.into());
    }
    let pages = pages(&format!("v{data}")).ok_or(Refusal::DamagedFumen)?;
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
        None => {
            setup.queue = pages.iter().filter(|page| page.lock).filter_map(|page| page.piece).map(shape_of).collect()
        }
    }
    Ok(setup)
}

fn shape_of(piece: fumen::Piece) -> Shape {
    COLOURS.iter().find(|known| known.2 == piece.kind).map_or(Shape::T, |known| known.0)
}

/// The crate panics on the page after a piece that lies outside the field. So it is given one more
/// character at a time, and each page is checked as soon as it is whole.
fn pages(data: &str) -> Option<Vec<fumen::Page>> {
    for end in "v115@.".len()..=data.len() {
        let Ok(Fumen { pages, .. }) = Fumen::decode(data.get(..end)?) else { continue };
        if let Some(piece) = pages.last()?.piece {
            let facing = match piece.rotation {
                RotationState::North => Facing::Spawn,
                RotationState::East => Facing::Right,
                RotationState::South => Facing::Half,
                RotationState::West => Facing::Left,
            };
            let placed = Rotation::about_centre(
                shape_of(piece),
                facing,
                Cell::flat(piece.x.min(99) as i8, piece.y.min(99) as i8),
            );
            (Field::new(SIZE).fits(&placed) && placed.high().y < SIZE.height as i8).then_some(())?;
        }
        if end == data.len() || pages.len() == MAX_PAGES {
            return Some(pages);
        }
    }
    None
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
