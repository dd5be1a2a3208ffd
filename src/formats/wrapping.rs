//! Undoing what chats, forums, mail and editors do to a link or a set-up.

use percent_encoding::percent_decode_str;

/// Stands where the text had a space, a line break or a mark of quotation. A link may go on after one.
pub const GAP: char = ' ';
/// A redirecting site escapes a link that may have been escaped already.
const ROUNDS_OF_ESCAPES: usize = 2;
/// How quoted-printable mail writes `=`. A bare one there ends a line that goes on.
const MAIL_EQUALS: &str = "=3D";
/// What HTML puts into a long line, and what each stands for.
const MARKUP: [(&str, &str); 8] = [
    ("<wbr>", ""),
    ("<wbr/>", ""),
    ("<wbr />", ""),
    ("<br>", " "),
    ("<br/>", " "),
    ("<br />", " "),
    ("&gt;", " "),
    ("&#61;", "="),
];
/// Markdown's escape, a soft hyphen, zero-width spaces and joiners, and marks of direction.
const INVISIBLE: [char; 9] =
    ['\\', '\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
const FENCES: [&str; 4] = ["```", "~~~", "[code", "[/code"];

/// A copy of `text` in which to look for links: escapes are undone, and each break is one `GAP`.
pub fn unwrapped(text: &str) -> String {
    let mut text = text.to_owned();
    if text.contains(MAIL_EQUALS) {
        text = text.replace("=\r\n", "").replace("=\n", "").replace(MAIL_EQUALS, "=");
    }
    for (markup, meaning) in MARKUP {
        if text.contains(markup) {
            text = text.replace(markup, meaning);
        }
    }
    for _ in 0..ROUNDS_OF_ESCAPES {
        if text.contains('%') {
            text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        }
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_whitespace() || letter == '>' || letter == '|' {
            if !plain.ends_with(GAP) {
                plain.push(GAP);
            }
        } else if !INVISIBLE.contains(&letter) {
            plain.push(letter);
        }
    }
    plain
}

/// The lines of `text`, without the marks of a quoted reply.
fn unquoted_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(|line| line.trim_start_matches(|mark: char| mark == '>' || mark.is_whitespace()))
}

/// What follows the `=` on each line that sets one of `keys`.
pub fn values_of<'a>(text: &'a str, keys: &'a [&str]) -> impl Iterator<Item = &'a str> {
    unquoted_lines(text).filter_map(|line| {
        let (key, value) = line.split_once('=')?;
        let key = key.trim().trim_matches(['`', '"', '\'']);
        keys.iter().any(|known| known.eq_ignore_ascii_case(key)).then_some(value.trim())
    })
}

/// A set-up without the message around it. Every line keeps its number.
pub fn bare_setup(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
    let lines: Vec<&str> = unquoted_lines(&text).collect();
    let is_fence = |line: &&str| FENCES.iter().any(|fence| line.starts_with(fence)) && !line.contains(" = ");
    let mode_line = lines.iter().position(|line| values_of(line, &["mode"]).next().is_some()).unwrap_or(0);
    let start = lines[..mode_line].iter().rposition(is_fence).map_or(0, |fence| fence + 1);
    let end = lines[mode_line..].iter().position(is_fence).map_or(lines.len(), |fence| mode_line + fence);
    let mut bare = "\n".repeat(start);
    for line in &lines[start..end] {
        bare += line.trim_matches('`');
        bare.push('\n');
    }
    bare.pop();
    bare
}
