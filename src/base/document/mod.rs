//! Reading TOML as people and their editors write it, with a line number for every complaint.
//! Imports only `named`.

mod error;

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

pub use error::{Cause, Expected, Limit, Measure, ParseError};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::named::Named;

const MOST_QUOTED_CHARACTERS: usize = 40;

/// Outside text, made safe and short enough for a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(MOST_QUOTED_CHARACTERS).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    format!("{shown:?}{ellipsis}")
}

/// Outside text in which each control character is spelt out, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        let sets_direction = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || sets_direction {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// Typed text with `\n` for any line ending, and a plain space for a no-break one.
pub fn with_plain_spacing(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// Typed TOML as the parser wants it. Keys and names are matched in any case, but the parser itself
/// insists on `true` and `false`.
pub fn tidied(text: &str) -> String {
    let text = with_plain_spacing(text);
    let mut tidy = String::with_capacity(text.len());
    for piece in text.split_inclusive('=') {
        let value = piece.trim_start_matches([' ', '\t']);
        let word = value.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
        let start = tidy.len() + piece.len() - value.len();
        tidy += piece;
        if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
            tidy[start..start + word.len()].make_ascii_lowercase();
        }
    }
    tidy
}

/// Each bracket or dot can open a table, which takes the parser a kilobyte.
const NESTING: Limit = Limit { of: Measure::Nesting, most: 200_000 };
/// Gathering every error of a long file would take more memory than its values.
const RECOVERED_BYTES: usize = 64 << 10;
/// Counting lines is linear, so a file of nothing but errors reports only its first ones.
const MOST_SYNTAX_ERRORS: usize = 20;

/// Whether text from outside can be parsed within a modest amount of memory.
pub fn check_size(text: &str, bytes: Limit) -> Result<(), Limit> {
    bytes.check(text.len())?;
    NESTING.check(text.bytes().filter(|byte| b"[{.".contains(byte)).count())
}

pub struct Document<'a> {
    text: &'a str,
    root: DeTable<'a>,
    /// In file order. What the parser could make out of the file's beginning is still in the document.
    pub syntax_errors: Vec<ParseError>,
}

impl<'a> Document<'a> {
    pub fn read(text: &'a str) -> Document<'a> {
        let first_error = match DeTable::parse(text) {
            Ok(root) => return Document { text, root: root.into_inner(), syntax_errors: Vec::new() },
            Err(error) => error,
        };
        let cut = (0..=RECOVERED_BYTES).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (root, mut errors) = DeTable::parse_recoverable(&text[..cut]);
        if cut < text.len() || errors.is_empty() {
            errors = vec![first_error];
        }
        let mut syntax_errors: Vec<ParseError> = Vec::new();
        for error in errors.iter().take(MOST_SYNTAX_ERRORS) {
            let offset = error.span().map_or(0, |span| span.start);
            syntax_errors.push(ParseError::at(text, offset, Cause::Syntax(error.message().into())));
        }
        syntax_errors.sort_unstable_by_key(|problem| problem.line);
        Document { text, root: root.into_inner(), syntax_errors }
    }

    /// The top table, if the whole file is valid TOML.
    pub fn strict(&self) -> Result<Table<'_>, ParseError> {
        match self.syntax_errors.first() {
            Some(error) => Err(error.clone()),
            None => Ok(self.lenient()),
        }
    }

    /// The top table, with whatever could be read.
    pub fn lenient(&self) -> Table<'_> {
        Table { text: self.text, entries: &self.root }
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    text: &'a str,
    entries: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    pub fn items(self) -> impl Iterator<Item = Item<'a>> {
        self.entries.iter().map(move |(key, value)| Item { text: self.text, key: key.get_ref(), value })
    }

    pub fn get(self, key: &str) -> Option<Item<'a>> {
        self.items().find(|item| item.key.eq_ignore_ascii_case(key))
    }

    pub fn require(self, key: &str) -> Result<Item<'a>, ParseError> {
        self.get(key).ok_or_else(|| ParseError::new(Cause::MissingKey(key.into())))
    }

    /// Reads a key that may be left out.
    pub fn optional<T>(
        self,
        key: &str,
        read: impl FnOnce(Item<'a>) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        self.get(key).map(read).transpose()
    }

    /// Refuses any other key, and any key given twice in different letter case.
    pub fn only(self, known: &[&str]) -> Result<Table<'a>, ParseError> {
        let mut seen = vec![false; known.len()];
        for item in self.items() {
            let Some(at) = known.iter().position(|key| key.eq_ignore_ascii_case(item.key)) else {
                return Err(item.problem(Cause::UnknownKey { key: quoted(item.key), known: known.join(", ") }));
            };
            if seen[at] {
                return Err(item.problem(Cause::RepeatedKey(known[at].into())));
            }
            seen[at] = true;
        }
        Ok(self)
    }
}

/// A value, with the key that it belongs to.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    text: &'a str,
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Item<'a> {
    /// Where the value is in the text.
    pub fn span(self) -> Range<usize> {
        self.value.span()
    }

    fn source(self) -> &'a str {
        self.text.get(self.span()).unwrap_or_default()
    }

    pub fn problem(self, cause: Cause) -> ParseError {
        ParseError::at(self.text, self.span().start, cause)
    }

    /// A problem with `part`, a slice of this string value, on the line where that part stands.
    pub fn problem_in(self, part: &str, cause: Cause) -> ParseError {
        let whole = self.as_str().unwrap_or_default();
        let offset = part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
        let before = whole.get(..offset).unwrap_or_default();
        // TOML drops a line break that directly follows the opening quotes.
        let dropped = usize::from(self.source().get(3..4) == Some("\n"));
        let lines_down = (before.matches('\n').count() + dropped).min(self.source().matches('\n').count());
        let problem = self.problem(cause);
        ParseError { line: problem.line.map(|line| line + lines_down), ..problem }
    }

    pub fn expected(self, expected: Expected) -> ParseError {
        let found = self.as_str().unwrap_or(self.source());
        self.problem(Cause::WrongValue { key: self.key.escape_debug().to_string(), expected, found: quoted(found) })
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    /// A number in quotes is still a number.
    pub fn as_integer(self) -> Option<i128> {
        if let Some(text) = self.as_str() {
            return text.trim().parse().ok();
        }
        let integer = self.value.get_ref().as_integer()?;
        i128::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub fn as_number(self) -> Option<f64> {
        match self.value.get_ref().as_float().map(|float| float.as_str()).or(self.as_str()) {
            Some(text) => parse_float(text.trim()),
            None => self.as_integer().map(|whole| whole as f64),
        }
    }

    /// Whether this is the string `word`, in any case.
    pub fn is_word(self, word: &str) -> bool {
        self.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    pub fn string(self) -> Result<&'a str, ParseError> {
        self.as_str().ok_or_else(|| self.expected(Expected::Text))
    }

    pub fn boolean(self) -> Result<bool, ParseError> {
        let in_quotes = (self.is_word("true") || self.is_word("false")).then(|| self.is_word("true"));
        self.value.get_ref().as_bool().or(in_quotes).ok_or_else(|| self.expected(Expected::Boolean))
    }

    pub fn integer<T: TryFrom<i128> + PartialOrd + Display>(self, range: RangeInclusive<T>) -> Result<T, ParseError> {
        match self.as_integer().map(T::try_from) {
            Some(Ok(value)) if range.contains(&value) => Ok(value),
            _ => {
                let least = range.start().to_string();
                let most = range.end().to_string();
                Err(self.expected(Expected::WholeNumber { least, most }))
            }
        }
    }

    pub fn named<T: Named>(self) -> Result<T, ParseError> {
        let found = T::from_name(self.as_str().unwrap_or(self.source()).trim());
        found.ok_or_else(|| self.expected(Expected::OneOf(T::NAMES)))
    }

    pub fn table(self) -> Result<Table<'a>, ParseError> {
        let entries = self.value.get_ref().as_table().ok_or_else(|| self.expected(Expected::Table))?;
        Ok(Table { text: self.text, entries })
    }

    pub fn list<T>(self, read: impl FnMut(Item<'a>) -> Result<T, ParseError>) -> Result<Vec<T>, ParseError> {
        let values = self.value.get_ref().as_array().ok_or_else(|| self.expected(Expected::List))?;
        values.iter().map(|value| Item { value, ..self }).map(read).collect()
    }
}

pub fn parse_float(text: &str) -> Option<f64> {
    lexical_parse_float::FromLexical::from_lexical(text.as_bytes()).ok()
}
