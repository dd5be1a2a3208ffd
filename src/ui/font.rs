//! Measuring and wrapping text without a window.

use fontdue::{Font, FontSettings};

pub const FONT: &[u8] = include_bytes!("../../assets/font/CubefallSans.ttf");
/// The height of a capital, as a share of the size.
pub const CAP_HEIGHT: f32 = 0.7;

pub struct Metrics(Font);

impl Metrics {
    pub fn new() -> Metrics {
        Metrics(Font::from_bytes(FONT, FontSettings::default()).expect("the built-in font is valid"))
    }

    pub fn has(&self, letter: char) -> bool {
        self.0.has_glyph(letter)
    }

    pub fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|letter| self.has(letter))
    }

    /// Outside text, such as a path, may hold letters that the font lacks.
    pub fn drawable(&self, text: &str) -> String {
        text.chars().map(|letter| if self.has(letter) { letter } else { '?' }).collect()
    }

    pub fn width(&self, text: &str, pixels: u16) -> f32 {
        text.chars().map(|letter| self.0.metrics(letter, pixels.into()).advance_width).sum()
    }

    pub fn raster_width(&self, letter: char, pixels: u16) -> usize {
        self.0.metrics(letter, pixels.into()).width
    }

    /// The height above the baseline of the middle of the text's ink.
    pub fn ink_middle(&self, text: &str, pixels: f32) -> f32 {
        let extents = text
            .chars()
            .map(|letter| self.0.metrics(letter, pixels))
            .map(|glyph| (glyph.ymin, glyph.ymin + glyph.height as i32));
        extents
            .reduce(|(low, high), glyph| (low.min(glyph.0), high.max(glyph.1)))
            .map_or(0.0, |(low, high)| (low + high) as f32 / 2.0)
    }
}

/// Breaks at spaces, between Chinese characters, after their commas, and anywhere in a word that is too long.
pub fn wrap(mut text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (mut used, mut last_break, mut end) = (0.0, None, text.len());
        for (at, letter) in text.char_indices() {
            let is_ideograph = ('\u{4e00}'..='\u{9fff}').contains(&letter);
            let follows_a_comma = text[..at].ends_with(['、', '，', '：']);
            last_break =
                if at > 0 && (letter == ' ' || is_ideograph || follows_a_comma) { Some(at) } else { last_break };
            used += measure(&text[at..at + letter.len_utf8()]);
            if used > width && at > 0 {
                end = last_break.unwrap_or(at);
                break;
            }
        }
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}

#[test]
fn a_line_breaks_between_words_in_either_language() {
    let in_eights = |text| wrap(text, 8.0, |_| 1.0);
    assert_eq!(in_eights("one two three"), ["one two", "three"]);
    assert_eq!(in_eights("Rust、quad 和它"), ["Rust、", "quad 和它"]);
    assert_eq!(in_eights("一二三四五六七八。"), ["一二三四五六七", "八。"]);
    assert_eq!(in_eights("unbreakable"), ["unbreaka", "ble"]);
}
