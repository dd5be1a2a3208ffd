//! Who made what.

use macroquad::math::vec2;

use super::context::Context;
use super::page::{NARROW, Page};
use super::{Navigation, Screen};
use crate::ui::{Ink, RectLayout, Style};

const ENTRIES: [&str; 5] = ["game", "art", "framework", "fonts", "rules"];
/// A line for each licence, with its crates. scripts/licences.js writes it.
const LICENCES: &str = include_str!("../../assets/licences.txt");
const LETTERS_A_CARD: usize = 90;

pub struct Credits;

impl Screen for Credits {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let page = Page::open(cx, text.get("menu.credits"), vec2(NARROW, 520.0));
        let own = ENTRIES.map(|entry| {
            (
                text.fill(&format!("credits.{entry}"), &[&env!("CARGO_PKG_VERSION")]),
                text.of_name("thanks", entry).to_owned(),
            )
        });
        let mut cards = own.to_vec();
        for (licence, crates) in LICENCES.lines().filter_map(|line| line.split_once(": ")) {
            let mut names = String::new();
            for name in crates.split(' ') {
                if names.len() + name.len() > LETTERS_A_CARD {
                    cards.push((licence.to_owned(), std::mem::take(&mut names)));
                }
                names += if names.is_empty() { "" } else { ", " };
                names += name;
            }
            cards.push((licence.to_owned(), names));
        }
        page.list(cx, page.body, cards.len(), vec2(page.body.w, 80.0), |cx, index, rect| {
            cx.ui.card(rect);
            let mut words = rect.pad(14.0, 4.0);
            cx.ui.paragraph(words.cut_top(28.0), &cards[index].0, Style::BODY.left().ink(Ink::Accent));
            cx.ui.paragraph(words, &cards[index].1, Style { size: 15.0, ..Style::BODY }.left());
        });
        page.back
    }
}

#[test]
fn every_crate_of_the_lock_file_is_credited() {
    let lock = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock")).unwrap();
    let crates = lock.lines().filter_map(|line| line.strip_prefix("name = ")).map(|name| name.trim_matches('"'));
    let missing: Vec<&str> = crates.filter(|name| !LICENCES.split_whitespace().any(|known| known == *name)).collect();
    assert_eq!(missing, ["cubefall"], "run node scripts/licences.js");
}
