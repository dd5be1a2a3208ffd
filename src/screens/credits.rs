//! Who made what.

use macroquad::math::vec2;

use super::parts::page::{ListCell, NARROW_PAGE, Page};
use super::{Navigation, Screen, Services};
use crate::i18n::Text;
use crate::ui::node::{column, paragraph};
use crate::ui::{Canvas, Style, TextColour};

const ENTRIES: [&str; 5] = ["game", "art", "framework", "fonts", "rules"];
/// A line for each licence, with its crates. scripts/licences.js writes it.
const LICENCES: &str = include_str!("../../assets/licences.txt");
const LETTERS_A_CARD: usize = 90;

struct Credit {
    heading: String,
    words: String,
}

fn credits(text: &Text) -> Vec<Credit> {
    let mut credits: Vec<Credit> = Vec::new();
    for entry in ENTRIES {
        let heading = text.fill(&format!("credits.{entry}"), &[&env!("CARGO_PKG_VERSION")]);
        credits.push(Credit { heading, words: text.of_name("thanks", entry).into() });
    }
    for (licence, crates) in LICENCES.lines().filter_map(|line| line.split_once(": ")) {
        let mut words = String::new();
        for name in crates.split(' ') {
            if words.len() + name.len() > LETTERS_A_CARD {
                credits.push(Credit { heading: licence.into(), words: std::mem::take(&mut words) });
            }
            if !words.is_empty() {
                words += ", ";
            }
            words += name;
        }
        credits.push(Credit { heading: licence.into(), words });
    }
    credits
}

pub struct CreditsScreen;

impl Screen for CreditsScreen {
    fn show(&mut self, canvas: &mut Canvas, _: &mut Services) -> Option<Navigation> {
        let credits = credits(canvas.ui.text);
        let page = Page::open(canvas, canvas.ui.text.get("menu.credits"), vec2(NARROW_PAGE, 520.0));
        let list = page.list(ListCell::full_width(80.0), credits.len(), |index| {
            let heading = paragraph(&credits[index].heading, Style::BODY.left().colour(TextColour::Accent));
            let words = paragraph(&credits[index].words, Style::NOTE.left());
            column(0.0, [heading.size(28.0), words]).padded(14.0, 4.0).on_card(())
        });
        page.show(canvas, list);
        page.back()
    }
}

#[test]
fn every_crate_of_the_lock_file_is_credited() {
    let lock = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock")).unwrap();
    let crates = lock.lines().filter_map(|line| line.strip_prefix("name = ")).map(|name| name.trim_matches('"'));
    let missing: Vec<&str> = crates.filter(|name| !LICENCES.split_whitespace().any(|known| known == *name)).collect();
    assert_eq!(missing, ["cubefall"], "run node scripts/licences.js");
}
