//! A fixed-size set of bits that shifts as one long number. To save a test in the hottest loop, a
//! set of one or two words can only be shifted by less than a word.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

/// By less than a word: up by a positive number of bits, and down by a negative one.
#[derive(Clone, Copy)]
pub struct Rotation {
    bits: i32,
    /// The bits of each word that come from its neighbour.
    crossing: u64,
}

impl Rotation {
    pub fn by(bits: i32) -> Rotation {
        Rotation { bits, crossing: !if bits < 0 { u64::MAX >> -bits } else { u64::MAX << bits } }
    }
}

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Bits([0; WORDS]);
    /// Whether it can be shifted by a word or more.
    pub const SHIFTS_FAR: bool = WORDS > 2;

    #[inline]
    pub fn of_word(word: u64) -> Self {
        let mut bits = Self::NONE;
        bits.0[0] = word;
        bits
    }

    /// The word, from `bit` up. What lies beyond the set is lost.
    #[inline]
    pub fn of_word_at(word: u64, bit: u32) -> Self {
        let (first, shifted) = (bit as usize / 64, u128::from(word) << (bit % 64));
        Bits(std::array::from_fn(|at| match at.wrapping_sub(first) {
            0 => shifted as u64,
            1 => (shifted >> 64) as u64,
            _ => 0,
        }))
    }

    /// Cut short, or filled up with zeros.
    #[allow(dead_code, reason = "only perft, on the desktop, changes size")]
    #[inline]
    pub fn resized<const OTHER: usize>(self) -> Bits<OTHER> {
        Bits(std::array::from_fn(|at| if at < WORDS { self.0[at] } else { 0 }))
    }

    #[inline]
    pub fn any(self) -> bool {
        // Or-ing every word is faster than a branch on each.
        self.folded() != 0
    }

    /// Its words, laid over one another.
    #[inline]
    pub fn folded(self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    /// As long numbers. A carry out of the last word is lost.
    #[inline]
    pub fn plus(mut self, other: Self) -> Self {
        let mut carry = 0;
        for at in 0..WORDS {
            let sum = u128::from(self.0[at]) + u128::from(other.0[at]) + carry;
            (self.0[at], carry) = (sum as u64, sum >> 64);
        }
        self
    }

    #[inline]
    pub fn count(self) -> i32 {
        // Most words are empty, and a portable build has no instruction that counts bits.
        self.0.iter().map(|&word| if Self::SHIFTS_FAR && word == 0 { 0 } else { word.count_ones() as i32 }).sum()
    }

    pub fn has(&self, bit: u32) -> bool {
        self.0.get(bit as usize / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    /// A bit beyond the set is lost.
    pub fn set(&mut self, bit: u32) {
        if let Some(word) = self.0.get_mut(bit as usize / 64) {
            *word |= 1 << (bit % 64);
        }
    }

    /// The 64 bits from `bit` up.
    pub fn word_at(&self, bit: u32) -> u64 {
        let word = |at: u32| self.0.get(at as usize).copied().unwrap_or(0);
        (joined(word(bit / 64 + 1), word(bit / 64)) >> (bit % 64)) as u64
    }

    pub fn highest(&self) -> Option<u32> {
        let at = self.0.iter().rposition(|&word| word != 0)?;
        Some(at as u32 * 64 + 63 - self.0[at].leading_zeros())
    }

    /// The bits that are set, the lowest first.
    #[inline]
    pub fn ones(mut self) -> impl Iterator<Item = u32> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let bit = self.0[at].trailing_zeros();
            // Clears the lowest bit.
            self.0[at] &= self.0[at] - 1;
            Some(at as u32 * 64 + bit)
        })
    }

    #[cold]
    fn words_shifted(self, by: isize) -> Self {
        Bits(std::array::from_fn(|at| self.0.get(at.wrapping_add_signed(-by)).copied().unwrap_or(0)))
    }

    /// What leaves at one end comes back at the other.
    #[inline(always)]
    pub fn rotated(self, by: Rotation) -> Self {
        let words = self.0.map(|word| word.rotate_left(by.bits as u32));
        Bits(std::array::from_fn(|at| {
            let neighbour = select_unpredictable(by.bits < 0, words[(at + 1) % WORDS], words[(at + WORDS - 1) % WORDS]);
            words[at] ^ (words[at] ^ neighbour) & by.crossing
        }))
    }

    /// Up by a positive number, and down by a negative one.
    #[inline]
    pub fn shifted(self, by: i32) -> Self {
        if by >= 0 { self << by as u32 } else { self >> by.unsigned_abs() }
    }
}

/// Two words as one number, so that a shift carries bits from one into the other.
#[inline(always)]
fn joined(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

impl<const WORDS: usize> Shl<u32> for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn shl(mut self, by: u32) -> Self {
        if Self::SHIFTS_FAR && by >= 64 {
            self = self.words_shifted(by as isize / 64);
        }
        for at in (1..WORDS).rev() {
            self.0[at] = (joined(self.0[at], self.0[at - 1]) << (by % 64) >> 64) as u64;
        }
        self.0[0] <<= by % 64;
        self
    }
}

impl<const WORDS: usize> Shr<u32> for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn shr(mut self, by: u32) -> Self {
        if Self::SHIFTS_FAR && by >= 64 {
            self = self.words_shifted(-(by as isize / 64));
        }
        for at in 1..WORDS {
            self.0[at - 1] = (joined(self.0[at], self.0[at - 1]) >> (by % 64)) as u64;
        }
        self.0[WORDS - 1] >>= by % 64;
        self
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn not(mut self) -> Self {
        for at in 0..WORDS {
            self.0[at] = !self.0[at];
        }
        self
    }
}

/// Implements an operator and its assigning form.
macro_rules! word_by_word {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident, $symbol:tt) => {
        impl<const WORDS: usize> $operator for Bits<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for at in 0..WORDS {
                    self.0[at] $symbol other.0[at];
                }
                self
            }
        }

        impl<const WORDS: usize> $assigning for Bits<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
word_by_word!(BitAnd::bitand, BitAndAssign::bitand_assign, &=);
word_by_word!(BitOr::bitor, BitOrAssign::bitor_assign, |=);
word_by_word!(BitXor::bitxor, BitXorAssign::bitxor_assign, ^=);
