//! The lines of a level file, without what a mail, a chat or a forum has put round them.

use std::ops::Range;

const CODE_OPENERS: [&str; 4] = ["[code]", "[CODE]", "<pre>", "<code>"];
const CODE_CLOSERS: [&str; 4] = ["[/code]", "[/CODE]", "</pre>", "</code>"];

pub struct Line<'a> {
    pub text: &'a str,
    /// Counted from 1.
    pub number: usize,
    /// Its bytes in the file, with its line break.
    pub span: Range<usize>,
}

/// Leaves out what lies between `Comment:` and `Comment-End:`, which may hold anything, even a board.
#[derive(Clone)]
pub struct Lines<'a> {
    file: &'a str,
    offset: usize,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn of(file: &'a str) -> Lines<'a> {
        Lines { file, offset: 0, number: 0 }
    }

    fn next_of_any_kind(&mut self) -> Option<Line<'a>> {
        let start: usize = self.offset;
        let rest: &str = self.file.get(start..).filter(|rest| !rest.is_empty())?;
        let length: usize = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
        let line_break: usize = if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        self.offset = (start + length + line_break).min(self.file.len());
        self.number += 1;
        Some(Line { text: unwrapped(&rest[..length]), number: self.number, span: start..self.offset })
    }

    /// A `Comment:` that is never closed is one line long.
    fn skip_comment_block(&mut self) {
        let mut ahead: Lines = self.clone();
        while let Some(line) = ahead.next_of_any_kind() {
            if property(line.text, &["comment-end", "comment_end"]).is_some() {
                *self = ahead;
                return;
            }
            if property(line.text, &["comment"]).is_some() {
                return;
            }
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let line: Line = self.next_of_any_kind()?;
        if property(line.text, &["comment"]).is_some() {
            self.skip_comment_block();
        }
        Some(line)
    }
}

/// The value of a line such as `Title: Spiral`, if it has one of these keys.
pub fn property<'a>(line: &'a str, keys: &[&str]) -> Option<&'a str> {
    let (key, value) = line.split_once([':', '：'])?;
    let key: &str = key.trim_start_matches([';', ' ']).trim();
    keys.iter().any(|known| key.eq_ignore_ascii_case(known)).then(|| value.trim())
}

fn unwrapped(line: &str) -> &str {
    // Files that were joined keep their byte order marks, and DOS ends a file with Ctrl+Z.
    let mut line: &str = line.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if line.is_empty() {
        return line;
    }
    while let Some(quoted) = line.trim_start().strip_prefix('>') {
        line = quoted;
    }
    let fence: &str = line.trim();
    if fence.starts_with(['`', '~']) && fence.trim_start_matches(['`', '~']).chars().all(char::is_alphabetic) {
        return "";
    }
    for opener in CODE_OPENERS {
        line = line.strip_prefix(opener).unwrap_or(line);
    }
    for closer in CODE_CLOSERS {
        line = line.strip_suffix(closer).unwrap_or(line);
    }
    line.trim_matches('`')
}
