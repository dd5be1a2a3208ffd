//! What a seat of a room is called. It is a number, so that nobody can type one and each language can say it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(pub u16);

impl Name {
    /// Of adjectives, and of nouns.
    pub const WORDS: u16 = 24;
    const FIRST_BOT: u16 = 1024;
    const BOTS_A_LEVEL: u16 = 8;

    pub fn of_person(number: u64) -> Name {
        Name((number % u64::from(Name::WORDS * Name::WORDS)) as u16)
    }

    /// `nth` counts a round's bots from 0.
    pub fn of_bot(level: u8, nth: u8) -> Name {
        Name(Name::FIRST_BOT + u16::from(level) * Name::BOTS_A_LEVEL + u16::from(nth))
    }

    /// Its level, and which of the round's bots it is.
    pub fn bot(self) -> Option<(u16, u16)> {
        self.0.checked_sub(Name::FIRST_BOT).map(|number| (number / Name::BOTS_A_LEVEL, number % Name::BOTS_A_LEVEL))
    }

    /// A person's adjective and noun.
    pub fn words(self) -> [usize; 2] {
        [self.0 / Name::WORDS % Name::WORDS, self.0 % Name::WORDS].map(usize::from)
    }
}
