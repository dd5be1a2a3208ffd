//! Gives each board its title, from the notes on either side of it.
//!
//! The .sok format has two kinds: a `Title:` property after the board, and a heading, a line of its own before it.
//! Collections put either kind on either side, so a note goes to the board that it touches, and a note that touches
//! both or neither goes the way of the rest of its file.

use super::lines::{Lines, property};

const TITLE_KEYS: [&str; 3] = ["title", "name", "标题"];
const MOVE_LABELS: [&str; 4] = ["solution", "best solution", "saved game", "snapshot"];
/// A longer line is a sentence.
const MAX_HEADING_LETTERS: usize = 80;
/// "Dull" is a word, though it spells four moves.
const WORD_LETTERS: std::ops::RangeInclusive<usize> = 4..=5;

/// How surely a line is a heading, least first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likeness {
    Plain,
    Numbered,
    Quoted,
}

/// Lines with no blank one between them.
#[derive(Default)]
struct Paragraph<'a> {
    title: Option<&'a str>,
    best_heading: Option<(Likeness, &'a str)>,
    /// Those that are not properties.
    text_lines: usize,
    has_moves: bool,
}

impl<'a> Paragraph<'a> {
    fn add(&mut self, line: &'a str, follows_a_board: bool) {
        if let Some(title) = property(line, &TITLE_KEYS).filter(|title| !title.is_empty()) {
            // What follows a solution describes the solution.
            if !self.has_moves && (self.title.is_none() || property(line, &["title"]).is_some()) {
                self.title = Some(title);
            }
        } else if follows_a_board && is_moves(line) {
            self.has_moves = true;
            self.best_heading = None;
            self.text_lines += 1;
        } else if !is_property(line) {
            self.text_lines += 1;
            let Some((likeness, heading)) = as_heading(line) else { return };
            if self.best_heading.is_none_or(|(best, _)| likeness >= best) {
                self.best_heading = Some((likeness, heading));
            }
        }
    }

    /// A plain line among others is part of a remark.
    fn heading(&self) -> Option<&'a str> {
        let (likeness, heading) = self.best_heading?;
        (likeness > Likeness::Plain || self.text_lines == 1).then_some(heading)
    }
}

/// Whether a paragraph lies against the board on each side, with no blank line between.
struct Touches {
    above: bool,
    below: bool,
}

/// The notes between two boards, or before the first, or after the last.
#[derive(Default)]
struct Gap<'a> {
    /// `Title:` properties that touch only the board above, only the board below, and both or neither.
    title_above: Option<&'a str>,
    title_below: Option<&'a str>,
    loose_title: Option<&'a str>,
    /// A heading that touches the board above.
    caption: Option<&'a str>,
    /// The last heading that does not.
    heading: Option<&'a str>,
    heading_touches: bool,
}

impl<'a> Gap<'a> {
    fn read(text: &'a str, is_first: bool, is_last: bool) -> Gap<'a> {
        let mut gap = Gap::default();
        let mut paragraph = Paragraph::default();
        let mut touches_above: bool = !is_first;
        for line in Lines::of(text) {
            let note: &str = line.text.trim().trim_start_matches(';').trim_start();
            if note.is_empty() {
                gap.add(std::mem::take(&mut paragraph), Touches { above: touches_above, below: false }, is_first);
                touches_above = false;
            } else if !note.starts_with("::") && note.contains(char::is_alphanumeric) {
                paragraph.add(note, !is_first);
            }
        }
        gap.add(paragraph, Touches { above: touches_above, below: !is_last }, is_first);
        gap
    }

    fn add(&mut self, paragraph: Paragraph<'a>, touches: Touches, is_first: bool) {
        match (touches.above, touches.below) {
            (true, false) => self.title_above = paragraph.title,
            (false, true) => self.title_below = paragraph.title,
            // The file's own title comes before that of its first level.
            _ if is_first => self.loose_title = paragraph.title.or(self.loose_title),
            _ => self.loose_title = self.loose_title.or(paragraph.title),
        }
        if touches.above {
            // Beside a `Title:`, a line is a remark on that level, unless the next board comes straight after.
            let is_remark = paragraph.title.is_some() && !touches.below;
            self.caption = if is_remark { None } else { paragraph.heading() };
        } else if paragraph.has_moves || paragraph.heading().is_some() {
            self.heading = paragraph.heading();
            self.heading_touches = touches.below;
        }
    }

    fn has_title(&self) -> bool {
        self.title_above.or(self.title_below).or(self.loose_title).is_some()
    }
}

/// `gaps` is the text before each board, and then that after the last. A board without a title gets an empty one.
pub fn of_boards<'a>(gaps: &[&'a str]) -> Vec<&'a str> {
    let count: usize = gaps.len() - 1;
    if count == 0 {
        return Vec::new();
    }
    let gaps: Vec<Gap> = (0..=count).map(|index| Gap::read(gaps[index], index == 0, index == count)).collect();
    let first = &gaps[0];
    let second = &gaps[1];
    let last = &gaps[count];
    let names_only_the_file = count > 1 && !gaps[1..].iter().any(Gap::has_title);
    let titles_lead = first.has_title()
        && !last.has_title()
        && !names_only_the_file
        && gaps.iter().all(|gap| gap.title_above.is_none());
    let captions_trail = last.caption.is_some()
        && second.caption.is_some()
        && !first.heading_touches
        && if count == 1 { first.heading.is_none() } else { second.heading.is_none() };
    let mut titles: Vec<&str> = Vec::new();
    for index in 0..count {
        let before = &gaps[index];
        let after = &gaps[index + 1];
        let loose_title = if titles_lead { before.loose_title } else { after.loose_title };
        let heading = if captions_trail { after.caption } else { before.heading.or(before.caption) };
        titles.push(after.title_above.or(before.title_below).or(loose_title).or(heading).unwrap_or_default());
    }
    titles
}

/// Such as `Author: Ann` or `Ann wrote:`, but not `Level 2: Spiral`.
fn is_property(line: &str) -> bool {
    let Some((key, value)) = line.split_once([':', '：']) else { return false };
    let is_time = value.starts_with(|letter: char| letter.is_ascii_digit());
    line.ends_with([':', '：']) || is_time || !key.contains(|letter: char| letter.is_ascii_digit())
}

/// A line of a solution or a saved game, or its label.
fn is_moves(line: &str) -> bool {
    let is_label = |label: &&str| line.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label));
    let is_step = |letter: char| "lurdLURD".contains(letter);
    let is_mark = |letter: char| is_step(letter) || letter.is_ascii_digit() || "()[]*+ ".contains(letter);
    let is_word = WORD_LETTERS.contains(&line.len())
        && line.starts_with(|letter: char| letter.is_ascii_uppercase())
        && line.bytes().skip(1).all(|letter| letter.is_ascii_lowercase());
    MOVE_LABELS.iter().any(is_label) || (line.chars().all(is_mark) && line.contains(is_step) && !is_word)
}

fn as_heading(line: &str) -> Option<(Likeness, &str)> {
    if line.starts_with("//") || line.chars().nth(MAX_HEADING_LETTERS).is_some() {
        return None;
    }
    let is_number = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit());
    let heading: &str = match line.strip_prefix('#') {
        Some(rest) if is_number(rest) => line,
        _ => line.trim_matches(['#', '*', '=', '-', '_', ' ']),
    };
    for quote in ['\'', '"'] {
        if let Some(quoted) = heading.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote)) {
            return Some((Likeness::Quoted, quoted));
        }
    }
    // `12`, `Level 12` or `level12`, but not a sentence that ends in a year.
    let is_numbered = heading.ends_with(|letter: char| letter.is_ascii_digit()) && heading.split(' ').count() <= 2;
    Some((if is_numbered { Likeness::Numbered } else { Likeness::Plain }, heading))
}
