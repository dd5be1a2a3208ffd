//! Errors and notices in a player's words. Below this module they are types, and hold no sentences.

mod files;
mod forfeit;
mod levels;
mod online;
pub mod saves;

pub use online::name_in_words;

use crate::i18n::{Language, Text};
use crate::input::{Key, KeyCaps, KeyDevice};

/// Something that went wrong, as part of a sentence: it has no capital and no full stop.
pub trait InWords {
    fn in_words(&self, text: &Text) -> String;

    /// For the command line, and for logs.
    fn in_english(&self) -> String {
        self.in_words(Text::of(Language::English))
    }
}

pub fn key_name(key: Key, caps: &KeyCaps, text: &Text) -> String {
    if let Some(letter) = caps.letter(key) {
        return letter.into();
    }
    let section = if key.device == KeyDevice::Pad { "button" } else { "key" };
    match text.find(&format!("{section}.{}", key.name())) {
        Some(name) => name.to_owned(),
        None => key.name().replace("Key", "").replace("Kp", "Num "),
    }
}
