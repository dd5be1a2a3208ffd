//! SLC packs: XML in which each `<Level Id="title">` holds an `<L>` for each row.

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use super::Entry;
use super::board::{self, MAX_MARKS};
use crate::minigames::sokoban::error::{Flaw, LevelError, MAX_LEVELS};

const ROOTS: [&str; 2] = ["SokobanLevels", "LevelCollection"];

/// The level whose closing tag is still to come.
struct OpenLevel {
    title: String,
    line: usize,
    /// With `|` after each row.
    rows: String,
}

/// Where the pack's outermost element starts. Its declaration, or a message round it, does not matter.
pub fn find_pack(text: &str) -> Option<usize> {
    ROOTS.iter().find_map(|root| text.find(&format!("<{root}")))
}

/// The levels before any damage are kept, and one broken entry stands for the rest.
pub fn read(text: &str, start: usize) -> Result<Vec<Entry>, LevelError> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut open: Option<OpenLevel> = None;
    let mut element: &str = "";
    let mut line: usize = 1;
    let mut counted_to: usize = 0;
    for token in Tokenizer::from_fragment(text, start..text.len()) {
        let Ok(token) = token else { break };
        line += text[counted_to..token.span().start()].matches('\n').count();
        counted_to = token.span().start();
        match (token, &mut open) {
            (Token::ElementStart { local, .. }, _) => {
                element = local.as_str();
                if element == "Level" {
                    if entries.len() == MAX_LEVELS {
                        return Err(LevelError::TooManyLevels);
                    }
                    open = Some(OpenLevel { title: String::new(), line, rows: String::new() });
                }
            }
            (Token::Attribute { local, value, .. }, Some(level)) if element == "Level" && local == "Id" => {
                push_unescaped(&mut level.title, &value);
            }
            (Token::Text { text } | Token::Cdata { text, .. }, Some(level)) if element == "L" => {
                push_unescaped(&mut level.rows, &text);
            }
            (Token::ElementEnd { end: ElementEnd::Close(_, name), .. }, _) if ROOTS.contains(&name.as_str()) => {
                return Ok(entries);
            }
            (Token::ElementEnd { end: ElementEnd::Close(_, name), .. }, Some(level)) if name == "Level" => {
                let parsed = board::parse([level.rows.as_str()].into_iter());
                let parsed = parsed.map_err(|flaw| LevelError::Broken { line: level.line, flaw });
                entries.push(Entry::new(entries.len(), &level.title, parsed));
                open = None;
            }
            (Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. }, Some(level)) => {
                if element == "L" {
                    push_unescaped(&mut level.rows, "|");
                }
                element = "";
            }
            _ => {}
        }
    }
    let (title, line) = open.map_or((String::new(), line), |level| (level.title, level.line));
    entries.push(Entry::new(entries.len(), &title, Err(LevelError::Broken { line, flaw: Flaw::DamagedXml })));
    Ok(entries)
}

/// Spells out `&amp;` and its like. It stops just past the most that a board can hold, which is enough to refuse it.
fn push_unescaped(onto: &mut String, mut text: &str) {
    while let Some(letter) = text.chars().next()
        && onto.len() <= MAX_MARKS
    {
        let mut stream = Stream::from(text);
        let (letter, length) = match stream.try_consume_reference() {
            Some(Reference::Char(escaped)) => (escaped, stream.pos()),
            _ => (letter, letter.len_utf8()),
        };
        onto.push(letter);
        text = &text[length..];
    }
}
