//! What a set-up may say of its field, which depends on whether the field is flat or a pit.

use std::ops::RangeInclusive;

use crate::base::document::Cause;
use crate::rules::{PieceSet, Ruleset, limits};

pub struct FieldForm {
    pub widths: RangeInclusive<u8>,
    /// `None` where the field is always one cube deep.
    pub depths: Option<RangeInclusive<u8>>,
    pub heights: RangeInclusive<u8>,
    /// The names of the sets that can be dealt.
    pub piece_sets: &'static [&'static str],
    /// The pieces that a queue or a field may name.
    pub known_pieces: PieceSet,
    /// A rotation system and random orientations can be chosen.
    pub has_rotation_options: bool,
    /// The complaint about a field of this many lines, given the most that fit.
    pub too_tall: fn(usize, usize) -> Cause,
}

impl FieldForm {
    pub fn of(rules: &Ruleset) -> FieldForm {
        if rules.is_pit() {
            FieldForm {
                widths: limits::PIT_SIDE,
                depths: Some(limits::PIT_SIDE),
                heights: limits::PIT_HEIGHT,
                piece_sets: &["flat", "basic", "extended"],
                // Any piece that can turn in it, whichever set is dealt.
                known_pieces: PieceSet::Extended,
                has_rotation_options: false,
                too_tall: |layers, most| Cause::TooManyLayers { layers, most },
            }
        } else {
            FieldForm {
                widths: limits::WIDTH,
                depths: None,
                heights: limits::HEIGHT,
                piece_sets: &["standard", "extra"],
                known_pieces: rules.pieces,
                has_rotation_options: true,
                too_tall: |rows, most| Cause::TooManyRows { rows, most },
            }
        }
    }
}
