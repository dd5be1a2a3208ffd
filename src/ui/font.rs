//! Measuring and wrapping text without a window.

use std::borrow::Cow;

use fontdue::{Font, FontSettings};

use crate::i18n::{Language, Text};
use crate::platform::Asset;

/// Enough for English, and for the name of each language.
pub const BASIC_FONT: &[u8] = include_bytes!("../../assets/font/CubefallSans.ttf");
/// The same glyphs and the Chinese ones, since the framework cannot fall back from one font to another.
const FULL_FONT: &str = "font/CubefallSansSC.ttf";
/// The height of a capital, as a share of the size.
pub const CAP_HEIGHT: f32 = 0.7;

pub struct Metrics {
    font: Font,
    /// Until it has come.
    awaited_font: Option<Asset>,
    full_font: Option<Cow<'static, [u8]>>,
}

impl Metrics {
    pub fn new() -> Metrics {
        let font = Font::from_bytes(BASIC_FONT, FontSettings::default()).expect("the built-in font is valid");
        let mut metrics = Metrics { font, awaited_font: Some(Asset::at(FULL_FONT)), full_font: None };
        metrics.take_full_font();
        metrics
    }

    /// The wanted language, or English while its glyphs are on their way.
    pub fn drawable_language(&mut self, wanted: Language) -> &'static Text {
        let text = Text::of(wanted);
        if let Some(font) = &self.awaited_font
            && wanted != Language::English
        {
            font.fetch();
            self.take_full_font();
        }
        if self.full_font.is_some() { text } else { Text::of(Language::English) }
    }

    fn take_full_font(&mut self) {
        let Some(bytes) = self.awaited_font.as_ref().and_then(Asset::bytes) else { return };
        self.awaited_font = None;
        if let Ok(font) = Font::from_bytes(&*bytes, FontSettings::default()) {
            self.font = font;
            self.full_font = Some(bytes);
        }
    }

    /// Its file, once it is the font in use.
    pub fn full_font(&self) -> Option<&[u8]> {
        self.full_font.as_deref()
    }

    pub fn has(&self, letter: char) -> bool {
        self.font.has_glyph(letter)
    }

    pub fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|letter| self.has(letter))
    }

    /// Outside text, such as a path, may hold letters that the font lacks.
    pub fn drawable(&self, text: &str) -> String {
        text.chars().map(|letter| if self.has(letter) { letter } else { '?' }).collect()
    }

    pub fn width(&self, text: &str, pixels: u16) -> f32 {
        text.chars().map(|letter| self.font.metrics(letter, pixels.into()).advance_width).sum()
    }

    pub fn raster_width(&self, letter: char, pixels: u16) -> usize {
        self.font.metrics(letter, pixels.into()).width
    }

    /// The height above the baseline of the middle of the text's ink.
    pub fn ink_middle(&self, text: &str, pixels: f32) -> f32 {
        let extents = text
            .chars()
            .map(|letter| self.font.metrics(letter, pixels))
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

#[test]
fn the_basic_font_can_draw_english_and_the_name_of_chinese_but_not_chinese() {
    let font = Font::from_bytes(BASIC_FONT, FontSettings::default()).unwrap();
    let basic = Metrics { font, awaited_font: None, full_font: None };
    let can_draw = |language| Text::of(language).strings().values().all(|words| basic.can_draw(words));
    assert!(can_draw(Language::English), "run assets/font/build.py");
    assert!(basic.can_draw("简体中文") && !can_draw(Language::Chinese));
}
