//! Measuring and wrapping text without a window.

use std::borrow::Cow;
use std::cell::OnceCell;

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
    basic_font: Font,
    full_file: Asset,
    /// It takes megabytes, and so is read only when a letter needs it. `None` inside if the file is damaged.
    full_font: OnceCell<Option<(Font, Cow<'static, [u8]>)>>,
}

impl Metrics {
    pub fn new() -> Metrics {
        let basic_font = Font::from_bytes(BASIC_FONT, FontSettings::default()).expect("the built-in font is valid");
        Metrics { basic_font, full_file: Asset::at(FULL_FONT), full_font: OnceCell::new() }
    }

    /// The wanted language, or English while its glyphs are on their way.
    pub fn drawable_language(&self, wanted: Language) -> &'static Text {
        let text = Text::of(wanted);
        if wanted == Language::English {
            return text;
        }
        self.full_file.fetch();
        if self.read_full_font().is_some() { text } else { Text::of(Language::English) }
    }

    /// `None` until its file has come.
    fn read_full_font(&self) -> Option<&Font> {
        if self.full_font.get().is_none() {
            let bytes = self.full_file.bytes()?;
            self.full_font.get_or_init(|| Some((Font::from_bytes(&*bytes, FontSettings::default()).ok()?, bytes)));
        }
        Some(&self.full_font.get()?.as_ref()?.0)
    }

    /// Its file, once it is in use.
    pub fn full_font(&self) -> Option<&[u8]> {
        Some(&self.full_font.get()?.as_ref()?.1)
    }

    fn font_for(&self, letter: char) -> &Font {
        if self.basic_font.has_glyph(letter) {
            &self.basic_font
        } else {
            self.read_full_font().unwrap_or(&self.basic_font)
        }
    }

    pub fn has(&self, letter: char) -> bool {
        self.font_for(letter).has_glyph(letter)
    }

    pub fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|letter| self.has(letter))
    }

    /// Outside text, such as a path, may hold letters that the font lacks.
    pub fn drawable(&self, text: &str) -> String {
        text.chars().map(|letter| if self.has(letter) { letter } else { '?' }).collect()
    }

    pub fn width(&self, text: &str, pixels: u16) -> f32 {
        text.chars().map(|letter| self.font_for(letter).metrics(letter, pixels.into()).advance_width).sum()
    }

    pub fn raster_size(&self, letter: char, pixels: u16) -> [usize; 2] {
        let glyph = self.font_for(letter).metrics(letter, pixels.into());
        [glyph.width, glyph.height]
    }

    /// The height above the baseline of the middle of the text's ink.
    pub fn ink_middle(&self, text: &str, pixels: f32) -> f32 {
        let extents = text
            .chars()
            .map(|letter| self.font_for(letter).metrics(letter, pixels))
            .map(|glyph| (glyph.ymin, glyph.ymin + glyph.height as i32));
        extents
            .reduce(|(low, high), glyph| (low.min(glyph.0), high.max(glyph.1)))
            .map_or(0.0, |(low, high)| (low + high) as f32 / 2.0)
    }
}

pub fn is_ideograph(letter: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&letter)
}

/// Breaks at spaces, between Chinese characters, after their commas, and anywhere in a word that is too long.
/// A last Chinese character is not left on a line of its own.
pub fn wrap(mut text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (mut used, mut last_break, mut end) = (0.0, None, text.len());
        for (at, letter) in text.char_indices() {
            let is_the_last = || text[at..].trim_end_matches('。').len() == letter.len_utf8();
            let may_start_a_line = is_ideograph(letter) && !is_the_last();
            let follows_a_comma = text[..at].ends_with(['、', '，', '：']);
            last_break =
                if at > 0 && (letter == ' ' || may_start_a_line || follows_a_comma) { Some(at) } else { last_break };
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
    assert_eq!(in_eights("一二三四五六七八。"), ["一二三四五六", "七八。"]);
    assert_eq!(in_eights("unbreakable"), ["unbreaka", "ble"]);
}

#[test]
fn the_basic_font_can_draw_english_and_the_name_of_chinese_but_not_chinese() {
    let basic = Metrics { full_file: Asset::at("none"), ..Metrics::new() };
    let can_draw = |language| Text::of(language).strings().values().all(|words| basic.can_draw(words));
    assert!(can_draw(Language::English), "run assets/font/build.py");
    assert!(basic.can_draw("简体中文") && !can_draw(Language::Chinese));
}

#[test]
fn the_full_font_is_read_only_for_a_letter_that_needs_it() {
    let metrics = Metrics::new();
    assert!(metrics.can_draw("Play 简体中文") && metrics.full_font().is_none());
    assert!(metrics.can_draw("设置") && metrics.full_font().is_some());
}
