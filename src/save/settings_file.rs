//! The settings as TOML. People edit this file, so a bad value costs only itself, and saving
//! changes only the values that changed: comments, order and mistakes stay as they were.

use std::ops::Range;

use toml_writer::ToTomlValue;

use super::store::UnusableFile;
use crate::base::document::{Cause, Document, Expected, Item, Limit, Measure, ParseError, Table, quoted, tidied};
use crate::base::named::Named;
use crate::base::toml_text::{TomlText, Value, key_value};
use crate::formats::Server;
use crate::input::{Control, Key, KeyDevice, Keymap, MAX_KEYS, MAX_PAD_SETUPS};
use crate::platform::PadMap;
use crate::settings::Settings;
use crate::settings::table::{self, Setting, Values};

pub const NAME: &str = "settings.toml";
const VERSION: u32 = 1;
/// Its keys are the names of pads.
const PAD_SECTION: &str = "pad_setups";
/// A file with this many is damaged, and not merely mistyped.
const MAX_BROKEN_LINES: usize = 20;

/// One `key = value` line of the file.
#[derive(Clone, Copy)]
enum Entry<'a> {
    Value(&'static Setting),
    Server,
    Binding(Keymap, Control),
    PadSetup(&'a str),
}

impl<'a> Entry<'a> {
    /// Those that every file has, and one for each pad that `settings` has a set-up for.
    fn all(settings: &Settings) -> Vec<Entry<'static>> {
        let mut entries: Vec<Entry> = table::ALL.iter().map(Entry::Value).collect();
        entries.push(Entry::Server);
        for &keymap in Keymap::ALL {
            for control in keymap.controls() {
                entries.push(Entry::Binding(keymap, control));
            }
        }
        entries.extend(settings.pad_setups.names().map(Entry::PadSetup));
        entries
    }

    fn section(self) -> &'static str {
        match self {
            Entry::Value(setting) => setting.section,
            Entry::Server => "online",
            Entry::Binding(keymap, _) => keymap.name(),
            Entry::PadSetup(_) => PAD_SECTION,
        }
    }

    fn key(self) -> &'a str {
        match self {
            Entry::Value(setting) => setting.key,
            Entry::Server => "server",
            Entry::Binding(_, control) => control.name(),
            Entry::PadSetup(name) => name,
        }
    }

    fn is_at(self, section: &str, key: &str) -> bool {
        self.section().eq_ignore_ascii_case(section) && self.key().eq_ignore_ascii_case(key)
    }

    fn value(self, settings: &Settings) -> Value {
        match self {
            Entry::Value(setting) => stored_value(setting.values, (setting.get)(settings)),
            Entry::Server => Value::Text(settings.server.map(|server| server.to_string()).unwrap_or_default()),
            Entry::Binding(keymap, control) => {
                let keys = settings.bindings(keymap).keys(control);
                Value::List(keys.map(|key| Value::text(key.name())).collect())
            }
            Entry::PadSetup(name) => Value::Text(settings.pad_setups.get(name).unwrap_or_default().to_string()),
        }
    }

    /// A keymap's keys depend on each other, so they all count as changed together.
    fn differs(self, before: &Settings, after: &Settings) -> bool {
        match self {
            Entry::Value(setting) => (setting.get)(before) != (setting.get)(after),
            Entry::Server => before.server != after.server,
            Entry::Binding(keymap, _) => before.bindings(keymap) != after.bindings(keymap),
            Entry::PadSetup(name) => before.pad_setups.get(name) != after.pad_setups.get(name),
        }
    }

    /// `bound` holds the keys that the section has given out so far.
    fn read(self, item: Item, settings: &mut Settings, bound: &mut Vec<Key>) -> Result<(), ParseError> {
        match self {
            Entry::Value(setting) => (setting.set)(settings, read_value(item, setting.values)?),
            Entry::Server if item.string()?.trim().is_empty() => settings.server = None,
            Entry::Server => {
                settings.server = Some(Server::parse(item.string()?).ok_or_else(|| item.expected(Expected::Server))?)
            }
            Entry::Binding(keymap, control) => {
                let keys = read_keys(item, keymap.device())?;
                if let Some(clash) = keys.iter().find(|key| bound.contains(key)) {
                    return Err(item.problem(Cause::BoundTwice(clash.name())));
                }
                bound.extend(&keys);
                settings.bindings_mut(keymap).set(control, keys);
            }
            Entry::PadSetup(name) => {
                let map = item.as_str().and_then(PadMap::parse).ok_or_else(|| item.expected(Expected::PadMap))?;
                if settings.pad_setups.get(name).is_some() {
                    return Err(item.problem(Cause::RepeatedKey(quoted(name))));
                }
                if !settings.pad_setups.set(name, map) {
                    return Err(item.problem(Cause::PastLimit(Limit { of: Measure::PadSetups, most: MAX_PAD_SETUPS })));
                }
            }
        }
        Ok(())
    }
}

fn stored_value(values: Values, value: u32) -> Value {
    match values {
        Values::Toggle => Value::Boolean(value != 0),
        Values::Choice(names) => Value::text(names[value as usize]),
        Values::Number(scale) => scale.word(value).map_or(Value::integer(value), Value::text),
    }
}

/// One key's name, or a list of them.
fn read_keys(item: Item, device: KeyDevice) -> Result<Vec<Key>, ParseError> {
    let not_keys = |item: Item| item.expected(Expected::KeyNames { most: MAX_KEYS });
    let read_key = |item: Item| device.key(item.string()?.trim()).ok_or_else(|| not_keys(item));
    let keys = if item.as_str().is_some() { vec![read_key(item)?] } else { item.list(read_key)? };
    if keys.len() > MAX_KEYS {
        return Err(not_keys(item));
    }
    Ok(keys)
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

/// For the comment beside a value.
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
        let mut suspects = noticed.saturating_sub(MAX_BROKEN_LINES)..noticed;
        let broken = suspects.rfind(is_sound_up_to).unwrap_or(noticed - 1);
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
    if version > Some(VERSION.into()) {
        return Err(UnusableFile::Newer);
    }
    let mut settings = Settings::default();
    let values_read = read_sections(top, &mut settings, &mut problems);
    let is_something_else = broken_lines > 0 && values_read == 0 && version.is_none();
    if text.contains('\0') || broken_lines == MAX_BROKEN_LINES || is_something_else {
        return Err(UnusableFile::Damaged);
    }
    problems.sort_unstable_by_key(|problem| problem.line);
    problems.dedup_by_key(|problem| problem.line);
    Ok((settings, problems))
}

/// Returns how many values it could use.
fn read_sections(top: Table, settings: &mut Settings, problems: &mut Vec<ParseError>) -> usize {
    let entries = Entry::all(settings);
    let mut values_read = 0;
    for section in top.items().filter(|item| !item.key.eq_ignore_ascii_case("version")) {
        let Ok(table) = section.table() else {
            problems.push(section.problem(Cause::OutsideSection(quoted(section.key))));
            continue;
        };
        let mut bound = Vec::new();
        for item in table.items() {
            let pad_setup = section.key.eq_ignore_ascii_case(PAD_SECTION).then_some(Entry::PadSetup(item.key));
            let Some(entry) = entries.iter().copied().find(|entry| entry.is_at(section.key, item.key)).or(pad_setup)
            else {
                problems.push(item.problem(Cause::UnknownSetting(quoted(item.key))));
                continue;
            };
            match entry.read(item, settings, &mut bound) {
                Ok(()) => values_read += 1,
                Err(problem) => problems.push(problem),
            }
        }
        if let Some(keymap) = Keymap::from_name(section.key) {
            for control in keymap.later_controls().filter(|control| table.get(control.name()).is_none()) {
                settings.bindings_mut(keymap).give_a_spare_key(control, keymap.device());
            }
        }
    }
    values_read
}

pub fn whole(settings: &Settings) -> String {
    let mut out = TomlText::default();
    out.comment("Cubefall's settings. Edit them here while the game is closed, or in the game.");
    out.set("version", VERSION);
    let mut section = "";
    for entry in Entry::all(settings) {
        if entry.section() != section {
            section = entry.section();
            out.table(section);
        }
        let value = entry.value(settings);
        match entry {
            Entry::Value(setting) => out.set_with_comment(entry.key(), value, &allowed(setting.values)),
            Entry::Server => out.set_with_comment(entry.key(), value, "an address, or empty for the usual one"),
            Entry::Binding(..) | Entry::PadSetup(_) => out.set(entry.key(), value),
        }
    }
    out.finish()
}

/// `text` with each value that differs between `before` and `after` changed. A file that cannot
/// take the change and still read back right counts as damaged.
pub fn patched(text: &str, before: &Settings, after: &Settings) -> Result<String, UnusableFile> {
    parse(text)?;
    let mut changed = Entry::all(after);
    // A set-up that has been removed is left empty.
    changed.extend(before.pad_setups.names().filter(|name| after.pad_setups.get(name).is_none()).map(Entry::PadSetup));
    changed.retain(|entry| entry.differs(before, after));
    let mut text = tidied(text);
    for &entry in &changed {
        text = with_broken_line_commented(&text, entry.key());
        let (span, new) = edit_for(&text, entry, entry.value(after));
        text.replace_range(span, &new);
    }
    let (reread, _) = parse(&text)?;
    let reads_back = changed.iter().all(|entry| entry.value(&reread) == entry.value(after));
    if reads_back { Ok(text) } else { Err(UnusableFile::Damaged) }
}

/// A broken line for this very key is settled by its new value, and stays as a comment.
fn with_broken_line_commented(text: &str, key: &str) -> String {
    let (_, problems) = without_broken_lines(text);
    let mut settled = String::new();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let is_broken = problems.iter().any(|problem| problem.line == Some(index + 1));
        if is_broken && line.trim_start().starts_with(key) {
            settled += "# ";
        }
        settled += line;
    }
    settled
}

/// The part of `text` to replace, and with what: the old value if there is one, or else a new line
/// under the section's header, or else a new section at the end.
fn edit_for(text: &str, entry: Entry, value: Value) -> (Range<usize>, String) {
    let (sound_text, _) = without_broken_lines(text);
    let document = Document::read(&sound_text);
    let Some(header) = document.lenient().get(entry.section()) else {
        let mut section = TomlText::default();
        section.table(entry.section());
        section.set(entry.key(), value);
        return (text.len()..text.len(), section.finish());
    };
    if let Ok(table) = header.table()
        && let Some(old) = table.get(entry.key())
    {
        return (old.span(), value.to_toml_value());
    }
    let header_end = header.span().end;
    let line_end = text[header_end..].find('\n').map_or(text.len(), |length| header_end + length);
    (line_end..line_end, format!("\n{}", key_value(entry.key(), value)))
}
