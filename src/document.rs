//! Reading TOML as people and their editors write it, with a line number for every complaint.
//! Imports only `named`.

use std::fmt::{self, Display};
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::named::Named;

/// Why a file, or one value in it, cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn new(cause: impl Into<String>) -> Problem {
        Problem { line: None, cause: cause.into() }
    }

    fn at(text: &str, offset: usize, cause: String) -> Problem {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        Problem { line: Some(line), cause }
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

/// Outside text, made safe and short enough for a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}

/// UTF-8 or UTF-16, with or without a byte-order mark, with any line ending, as plain text.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<u16>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    // Keys and names are matched in any case, but the parser itself insists on these two.
    for word in ["TRUE", "True", "FALSE", "False"] {
        text = text.replace(word, &word.to_ascii_lowercase());
    }
    text
}

pub struct Document<'a> {
    text: &'a str,
    root: DeTable<'a>,
    /// In file order. What the parser could make out around them is still in the document.
    pub syntax_errors: Vec<Problem>,
}

impl<'a> Document<'a> {
    pub fn read(text: &'a str) -> Document<'a> {
        let (root, errors) = DeTable::parse_recoverable(text);
        let offset = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
        // Counting lines is linear, so a file of nothing but errors reports only its first ones.
        let mut syntax_errors: Vec<Problem> =
            errors.iter().take(20).map(|error| Problem::at(text, offset(error), error.message().into())).collect();
        syntax_errors.sort_unstable_by_key(|problem| problem.line);
        Document { text, root: root.into_inner(), syntax_errors }
    }

    /// The top table, if the whole file is valid TOML.
    pub fn strict(&self) -> Result<Table<'_>, Problem> {
        self.syntax_errors.first().map_or(Ok(self.lenient()), |problem| Err(problem.clone()))
    }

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

    pub fn require(self, key: &str) -> Result<Item<'a>, Problem> {
        self.get(key).ok_or_else(|| Problem::new(format!("the key `{key}` is missing")))
    }

    /// Reads a key that may be left out.
    pub fn optional<T>(
        self,
        key: &str,
        read: impl FnOnce(Item<'a>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.get(key).map(read).transpose()
    }

    /// Refuses any other key, and any key given twice in different letter case.
    pub fn only(self, known: &[&str]) -> Result<Table<'a>, Problem> {
        let mut seen = vec![false; known.len()];
        for item in self.items() {
            let Some(at) = known.iter().position(|key| key.eq_ignore_ascii_case(item.key)) else {
                return Err(item.problem(format!(
                    "unknown key {}; the keys here are {}",
                    quoted(item.key),
                    known.join(", ")
                )));
            };
            if std::mem::replace(&mut seen[at], true) {
                return Err(item.problem(format!("the key `{}` is given twice", known[at])));
            }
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

    pub fn problem(self, cause: impl Into<String>) -> Problem {
        Problem::at(self.text, self.span().start, cause.into())
    }

    /// A problem with `part`, a slice of this string value, on the line where that part stands.
    pub fn problem_in(self, part: &str, cause: impl Into<String>) -> Problem {
        let whole = self.as_str().unwrap_or_default();
        let before = whole.get(..part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr())).unwrap_or_default();
        // TOML drops a line break that directly follows the opening quotes.
        let dropped = usize::from(self.source().get(3..4) == Some("\n"));
        let lines_down = (before.matches('\n').count() + dropped).min(self.source().matches('\n').count());
        let problem = self.problem(cause);
        Problem { line: problem.line.map(|line| line + lines_down), ..problem }
    }

    pub fn expected(self, what: impl Display) -> Problem {
        let found = self.as_str().unwrap_or(self.source());
        self.problem(format!("`{}` must be {what}, not {}", self.key.escape_debug(), quoted(found)))
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub fn as_integer(self) -> Option<i128> {
        let integer = self.value.get_ref().as_integer()?;
        i128::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub fn as_number(self) -> Option<f64> {
        self.value
            .get_ref()
            .as_float()
            .map_or(self.as_integer().map(|whole| whole as f64), |float| float.as_str().parse().ok())
    }

    /// Whether this is the string `word`, in any case.
    pub fn is_word(self, word: &str) -> bool {
        self.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    pub fn string(self) -> Result<&'a str, Problem> {
        self.as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn boolean(self) -> Result<bool, Problem> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn integer<T: TryFrom<i128> + PartialOrd + Display>(self, range: RangeInclusive<T>) -> Result<T, Problem> {
        let value = self.as_integer().and_then(|value| T::try_from(value).ok()).filter(|value| range.contains(value));
        value.ok_or_else(|| self.expected(format_args!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub fn named<T: Named>(self) -> Result<T, Problem> {
        let found = T::from_name(self.as_str().unwrap_or(self.source()).trim());
        found.ok_or_else(|| self.expected(format_args!("one of {}", T::NAMES.join(", "))))
    }

    pub fn table(self) -> Result<Table<'a>, Problem> {
        let entries = self.value.get_ref().as_table().ok_or_else(|| self.expected("a table"))?;
        Ok(Table { text: self.text, entries })
    }

    pub fn list<T>(self, read: impl FnMut(Item<'a>) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        let values = self.value.get_ref().as_array().ok_or_else(|| self.expected("a list in [ ]"))?;
        values.iter().map(|value| Item { value, ..self }).map(read).collect()
    }
}
