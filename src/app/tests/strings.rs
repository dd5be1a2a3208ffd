use std::collections::BTreeSet;
use std::path::Path;

use crate::base::document::Measure;
use crate::base::named::Named;
use crate::formats::code::Kind;
use crate::i18n::{Language, Text, clock, date, grouped, ratio, rough_clock};
use crate::input::Control;
use crate::rules::{Ending, Mode};
use crate::settings::table::{self, Values};
use crate::ui::Metrics;

fn tables() -> [&'static Text; 2] {
    [Language::English, Language::Chinese].map(Text::of)
}

fn source_under(folder: &Path) -> String {
    let paths =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("tests"));
    paths.map(|path| if path.is_dir() { source_under(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
}

#[test]
fn both_languages_have_the_same_strings_with_the_same_blanks() {
    let outline = |text: &Text| -> BTreeSet<_> {
        text.strings()
            .iter()
            .map(|(key, words)| (key.clone(), ["{0}", "{1}", "{2}"].map(|blank| words.contains(blank))))
            .collect()
    };
    let [english, chinese] = tables().map(outline);
    assert_eq!(english.symmetric_difference(&chinese).collect::<Vec<_>>(), Vec::<&(String, [bool; 3])>::new());
}

#[test]
fn the_font_has_every_letter_of_every_string() {
    let font = Metrics::new();
    let letters = tables().into_iter().flat_map(|text| text.strings().values()).flat_map(|words| words.chars());
    assert_eq!(letters.filter(|&letter| !font.has(letter)).collect::<String>(), "", "run assets/font/build.py");
}

#[test]
fn every_key_that_the_code_can_ask_for_has_a_string() {
    let [english, _] = tables();
    let sections: BTreeSet<_> = english.strings().keys().map(|key| key.split_once('.').unwrap().0).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let source = source_under(&root.join("src")) + &source_under(&root.join("src/i18n"));
    let is_key = |literal: &&str| {
        literal.split_once('.').is_some_and(|(section, name)| {
            sections.contains(section) && name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_')
        })
    };
    let mut keys: Vec<String> = source.split('"').filter(is_key).map(str::to_owned).collect();
    assert!(keys.len() > 50);
    let mut add = |section: &str, names: &[&str]| keys.extend(names.iter().map(|name| format!("{section}.{name}")));
    for section in ["mode", "about"] {
        add(section, Mode::NAMES);
    }
    add("limit", Measure::NAMES);
    add("failure", crate::online::protocol::Refusal::NAMES);
    add("kind", Kind::NAMES);
    add("control", Control::NAMES);
    add("ending", Ending::NAMES);
    add("cause", &Ending::NAMES[..Ending::Goal.index()]);
    for setting in table::ALL {
        for section in ["setting", "help"] {
            add(section, &[setting.key]);
        }
        match setting.values {
            Values::Toggle => {}
            Values::Choice(names) => add("value", names),
            Values::Number(scale) => {
                add("unit", &[scale.unit]);
                for (_, word) in scale.words {
                    add("value", &[word]);
                }
            }
        }
    }
    let is_a_file = |key: &str| key.ends_with(".toml") || key.ends_with(".txt");
    keys.retain(|key| english.find(key).is_none() && !is_a_file(key));
    assert_eq!(keys, [""; 0]);
}

#[test]
fn outside_text_in_a_message_stays_text() {
    assert!(
        tables()[0].fill("notice.set_aside", &[&"{1}", &"b"]).starts_with("{1} was damaged. It has been kept as b,")
    );
}

#[test]
fn a_count_of_one_takes_the_singular() {
    let english = tables()[0];
    assert!(english.fill("level.unmatched", &[&1, &2]).starts_with("it has 1 crate and 2 goals"));
    assert_eq!([0, 1, 1001].map(|count| english.counted("amount.lines", count)), ["0 rows", "1 row", "1,001 rows"]);
}

#[test]
fn a_players_rows_are_never_called_lines() {
    let is_about_a_file =
        |key: &str| ["problem.", "expected.", "level.", "notice."].iter().any(|&of| key.starts_with(of));
    let strings = tables()[0].strings().iter();
    let wrong = strings.filter(|(key, words)| {
        !is_about_a_file(key) && words.to_lowercase().split(' ').any(|word| word.starts_with("lines"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn numbers_and_dates_are_written_plainly() {
    assert_eq!(
        [grouped(7), grouped(1_002_030), clock(62_005), rough_clock(3_723_000)],
        ["7", "1,002,030", "1:02.005", "1:02:03"]
    );
    assert_eq!(
        [ratio(2, 3), ratio(5, 0), date(1_798_156_800, -60), date(1_798_156_800, 480)],
        ["0.67", "0.00", "2026-12-24", "2026-12-25"]
    );
}
