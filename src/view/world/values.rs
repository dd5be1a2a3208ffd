//! The numbers and colours of a world's file.

use macroquad::math::{Vec2, Vec3};

use crate::base::document::{Expected, Item, ParseError};
use crate::render::rgb;

pub fn number(item: Item) -> Result<f32, ParseError> {
    item.as_number().map(|number| number as f32).ok_or_else(|| item.expected(Expected::List))
}

pub fn numbers<const COUNT: usize>(item: Item) -> Result<[f32; COUNT], ParseError> {
    item.list(number)?.try_into().map_err(|_| item.expected(Expected::List))
}

/// Two numbers, or one that stands for both.
pub fn range(item: Item) -> Result<Vec2, ParseError> {
    number(item).map(Vec2::splat).or_else(|_| numbers(item).map(Vec2::from))
}

/// Each is six hexadecimal digits, with spaces between.
pub fn colours<const COUNT: usize>(item: Item) -> Result<[Vec3; COUNT], ParseError> {
    let words = item.string()?.split_whitespace();
    let colours: Vec<Vec3> = words.filter_map(|word| u32::from_str_radix(word, 16).ok()).map(rgb).collect();
    colours.try_into().map_err(|_| item.expected(Expected::Text))
}

pub fn colour(item: Item) -> Result<Vec3, ParseError> {
    colours(item).map(|[only]| only)
}
