//! The settings as TOML. People edit this file, so a bad value costs only itself, and saving
//! changes only the values that changed: comments, order and mistakes stay as they were.

use super::store::UnusableFile;
use crate::base::document::{Cause, Document, Expected, Item, ParseError, quoted, tidied};
use crate::base::named::Named;
use crate::input::{Control, Key, Keymap, MAX_KEYS};
use crate::settings::Settings;
use crate::settings::table::{self, Setting, Values};

pub const NAME: &str = "settings.toml";
const VERSION: i128 = 1;
/// A file with this many is damaged, and not merely mistyped.
const MAX_BROKEN_LINES: usize = 20;

/// One `key = value` line of the file.
#[derive(Clone, Copy)]
enum Entry {
    Value(&'static Setting),
    Binding(Keymap, Control),
}

impl Entry {
    fn all() -> impl Iterator<Item = Entry> {
        let bindings = Keymap::ALL
            .iter()
            .flat_map(|&keymap| keymap.controls().into_iter().map(move |control| Entry::Binding(keymap, control)));
        table::ALL.iter().map(Entry::Value).chain(bindings)
    }

    fn place(self) -> (&'static str, &'static str) {
        match self {
            Entry::Value(setting) => (setting.section, setting.key),
            Entry::Binding(keymap, control) => (keymap.name(), control.name()),
        }
    }

    fn written(self, settings: &Settings) -> String {
        match self {
            Entry::Value(setting) => match (setting.values, (setting.get)(settings)) {
                (Values::Toggle, value) => (value != 0).to_string(),
                (Values::Choice(names), value) => format!("{:?}", names[value as usize]),
                (Values::Number(scale), value) => {
                    scale.word(value).map_or(value.to_string(), |word| format!("{word:?}"))
                }
            },
            Entry::Binding(keymap, control) => {
                format!("{:?}", settings.bindings(keymap).keys(control).map(Key::name).collect::<Vec<&str>>())
            }
        }
    }

    /// `bound` holds the keys that the section has given out so far.
    fn read(self, item: Item, settings: &mut Settings, bound: &mut Vec<Key>) -> Result<(), ParseError> {
        match self {
            Entry::Value(setting) => (setting.set)(settings, read_value(item, setting.values)?),
            Entry::Binding(keymap, control) => {
                let key = |item: Item| {
                    keymap
                        .device()
                        .key(item.string()?.trim())
                        .ok_or_else(|| item.expected(Expected::KeyNames { most: MAX_KEYS }))
                };
                let keys = if item.as_str().is_some() { vec![key(item)?] } else { item.list(key)? };
                if keys.len() > MAX_KEYS {
                    return Err(item.expected(Expected::KeyNames { most: MAX_KEYS }));
                }
                if let Some(clash) = keys.iter().find(|key| bound.contains(key)) {
                    return Err(item.problem(Cause::BoundTwice(clash.name())));
                }
                bound.extend(&keys);
                settings.bindings_mut(keymap).set(control, keys);
            }
        }
        Ok(())
    }
}

fn read_value(item: Item, values: Values) -> Result<u32, ParseError> {
    match values {
        Values::Toggle => item.boolean().map(u32::from),
        Values::Choice(names) => {
            let index = names.iter().position(|name| item.is_word(name));
            index.map(|index| index as u32).ok_or_else(|| item.expected(Expected::OneOf(names)))
        }
        Values::Number(scale) => match scale.words.iter().find(|(_, word)| item.is_word(word)) {
            Some(&(value, _)) => Ok(value),
            None if scale.words.is_empty() => item.integer(scale.min..=scale.max),
            None => item.integer(scale.min..=scale.max).map_err(|_| {
                let words = scale.words.iter().map(|&(_, word)| word).collect();
                item.expected(Expected::NumberOrWord { least: scale.min, most: scale.max, words })
            }),
        },
    }
}

fn allowed(values: Values) -> String {
    match values {
        Values::Toggle => "true or false".into(),
        Values::Choice(names) => format!("one of {}", names.join(", ")),
        Values::Number(scale) => {
            let words: String = scale.words.iter().map(|(value, word)| format!(", {word:?} for {value}")).collect();
            format!("{} to {}{words}", scale.min, scale.max)
        }
    }
}

/// `text` with each line that is not TOML blanked, byte for byte, and a problem for each. The
/// parser's own recovery may give up on the rest of the file, or guess at a value.
fn without_broken_lines(text: &str) -> (String, Vec<ParseError>) {
    let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
    let mut problems = Vec::new();
    while problems.len() < MAX_BROKEN_LINES
        && let Some(problem) = Document::read(&lines.concat()).syntax_errors.into_iter().next()
    {
        // An unclosed bracket is noticed only some lines on.
        let noticed = problem.line.unwrap_or(1).min(lines.len());
        let is_sound_up_to = |line: &usize| Document::read(&lines[..*line].concat()).syntax_errors.is_empty();
        let broken = (noticed.saturating_sub(MAX_BROKEN_LINES)..noticed).rfind(is_sound_up_to).unwrap_or(noticed - 1);
        lines[broken] = lines[broken].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        problems.push(ParseError { line: Some(broken + 1), ..problem });
    }
    (lines.concat(), problems)
}

/// The settings, with a problem for each line that had to be ignored.
pub fn parse(text: &str) -> Result<(Settings, Vec<ParseError>), UnusableFile> {
    let (sound_text, mut problems) = without_broken_lines(&tidied(text));
    let broken_lines = problems.len();
    let document = Document::read(&sound_text);
    let top = document.lenient();
    let version = top.get("version").and_then(Item::as_integer);
    if version > Some(VERSION) {
        return Err(UnusableFile::Newer);
    }
    let (mut settings, mut values_read) = (Settings::default(), 0);
    let entries: Vec<Entry> = Entry::all().collect();
    for section in top.items().filter(|item| !item.key.eq_ignore_ascii_case("version")) {
        let Ok(table) = section.table() else {
            problems.push(section.problem(Cause::OutsideSection(quoted(section.key))));
            continue;
        };
        let mut bound = Vec::new();
        for item in table.items() {
            let is_here = |(name, key): (&str, &str)| {
                name.eq_ignore_ascii_case(section.key) && key.eq_ignore_ascii_case(item.key)
            };
            let result = match entries.iter().find(|entry| is_here(entry.place())) {
                Some(entry) => entry.read(item, &mut settings, &mut bound),
                None => Err(item.problem(Cause::UnknownSetting(quoted(item.key)))),
            };
            values_read += usize::from(result.is_ok());
            problems.extend(result.err());
        }
    }
    if text.contains('\0')
        || broken_lines == MAX_BROKEN_LINES
        || (broken_lines > 0 && values_read == 0 && version.is_none())
    {
        return Err(UnusableFile::Damaged);
    }
    problems.sort_by_key(|problem| problem.line);
    problems.dedup_by_key(|problem| problem.line);
    Ok((settings, problems))
}

pub fn whole(settings: &Settings) -> String {
    let mut text = format!(
        "# Cubefall's settings. Edit them here while the game is closed, or in the game.\nversion = {VERSION}\n"
    );
    let mut current_section = "";
    for entry in Entry::all() {
        let (section, key) = entry.place();
        if std::mem::replace(&mut current_section, section) != section {
            text += &format!("\n[{section}]\n");
        }
        text += &match entry {
            Entry::Value(setting) => format!("{key} = {}  # {}\n", entry.written(settings), allowed(setting.values)),
            Entry::Binding(..) => format!("{key} = {}\n", entry.written(settings)),
        };
    }
    text
}

/// `text` with each value that differs between `before` and `after` changed. A file that cannot
/// take the change and still read back right counts as damaged.
pub fn patched(text: &str, before: &Settings, after: &Settings) -> Result<String, UnusableFile> {
    parse(text)?;
    // A keymap's keys depend on each other, so they are written together.
    let changed = |entry: &Entry| match *entry {
        Entry::Value(setting) => (setting.get)(before) != (setting.get)(after),
        Entry::Binding(keymap, _) => before.bindings(keymap) != after.bindings(keymap),
    };
    let text = Entry::all()
        .filter(changed)
        .fold(tidied(text), |text, entry| with_value(text, entry.place(), &entry.written(after)));
    let (reread, _) = parse(&text)?;
    let took = Entry::all().filter(changed).all(|entry| entry.written(&reread) == entry.written(after));
    if took { Ok(text) } else { Err(UnusableFile::Damaged) }
}

fn with_value(text: String, (section, key): (&str, &str), value: &str) -> String {
    // A broken line for this very key is settled by the new value, and stays as a comment.
    let (_, problems) = without_broken_lines(&text);
    let settled = |(index, line): (usize, &str)| {
        let is_broken = problems.iter().any(|problem| problem.line == Some(index + 1));
        if is_broken && line.trim_start().starts_with(key) { format!("# {line}") } else { line.to_owned() }
    };
    let mut text: String = text.split_inclusive('\n').enumerate().map(settled).collect();
    let (sound_text, _) = without_broken_lines(&text);
    let document = Document::read(&sound_text);
    let header = document.lenient().get(section);
    let old_value = header.and_then(|header| header.table().ok()?.get(key)).map(Item::span);
    let line_end = |from: usize| text[from..].find('\n').map_or(text.len(), |length| from + length);
    let (span, new) = match (old_value, header.map(|header| line_end(header.span().end))) {
        (Some(span), _) => (span, value.to_owned()),
        (None, Some(at)) => (at..at, format!("\n{key} = {value}")),
        (None, None) => (text.len()..text.len(), format!("\n[{section}]\n{key} = {value}\n")),
    };
    text.replace_range(span, &new);
    text
}
