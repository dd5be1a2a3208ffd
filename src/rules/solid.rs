//! The pit's pieces, and how they turn about its three axes.

use super::form::Form;
use super::{Axis, Cell, Field, Piece, Turn};

/// Every polycube of one to five cubes, lying flattest. Spaces part the layers, top one first, and
/// `/` the rows, far one first. Each H is the mirror image of its G. The first eight are the flat
/// set, and the seven from V on are the basic one.
#[rustfmt::skip]
pub(super) const SOLIDS: [(&str, &str); 41] = [
    ("I1", "#"), ("I2", "##"), ("I3", "###"), ("O", "##/##"),
    ("V", "#./##"), ("T", ".#./###"), ("S", ".##/##."), ("L", "..#/###"),
    ("Y", "../#. #./##"), ("G", "../.# #./##"), ("H", "../#. .#/##"), ("I", "####"),
    ("F", ".#./.##/##."), ("I5", "#####"), ("L5", "#.../####"), ("N", "..##/###."),
    ("P", "##./###"), ("T5", ".#./.#./###"), ("U", "#.#/###"), ("V5", "#../#../###"),
    ("W", "..#/.##/##."), ("X", ".#./###/.#."), ("Y5", ".#../####"), ("Z5", "..#/###/#.."),
    ("A1", "../#. ##/##"), ("A2", ".../#.. #../###"), ("A3", "../## ##/#."),
    ("A4", ".../.#. .#./###"), ("A5", ".#./... .#./###"),
    ("G1", "#../... #../###"), ("H1", "..#/... ..#/###"),
    ("G2", ".../.#. #../###"), ("H2", ".../#.. .#./###"),
    ("G3", ".../..# #../###"), ("H3", ".../#.. ..#/###"),
    ("G4", ".../#.. .##/##."), ("H4", ".../..# ##./.##"),
    ("G5", ".../.#. .##/##."), ("H5", ".../.#. ##./.##"),
    ("G6", ".../.## ##./.#."), ("H6", ".../##. .##/.#."),
];

pub(super) static FORMS: [Form; SOLIDS.len()] = {
    let mut forms = [Form::of_layers("#"); SOLIDS.len()];
    let mut at = 0;
    while at < forms.len() {
        forms[at] = Form::of_layers(SOLIDS[at].1);
        at += 1;
    }
    forms
};

impl Piece {
    /// Turned about the centre of its box, with no regard for what is in the way.
    pub fn tumbled(self, axis: Axis, turn: Turn) -> Piece {
        Piece { form: (0..turn as u8).fold(self.form, |form, _| form.clockwise(axis)), ..self }
    }

    /// Each way that it can lie in its box, starting with this one.
    pub fn orientations(self) -> Vec<Piece> {
        let mut found = vec![self];
        let mut next = 0;
        while let Some(&piece) = found.get(next) {
            for turned in Axis::ALL.map(|axis| piece.tumbled(axis, Turn::Clockwise)) {
                if !found.iter().any(|known| known.coincides(&turned)) {
                    found.push(turned);
                }
            }
            next += 1;
        }
        found
    }
}

/// The turn, pushed back in by as much as it pokes through a wall or the floor. It may meet a cube.
pub fn turn_within(field: &Field, piece: &Piece, axis: Axis, turn: Turn) -> Piece {
    let (turned, size) = (piece.tumbled(axis, turn), field.size());
    let last = Cell { x: size.width as i8 - 1, y: i8::MAX, z: size.depth as i8 - 1 };
    let room = last - (turned.high() - turned.low());
    turned.with_low(turned.low().zip(room, |low, room| low.min(room).max(0)))
}
