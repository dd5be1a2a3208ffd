//! Who made what.

use macroquad::math::vec2;

use super::page::{NARROW, Page};
use super::{Go, Screen};
use crate::app::context::Context;
use crate::app::ui::{Cut, Ink, Style};

const ENTRIES: [&str; 5] = ["game", "art", "framework", "fonts", "rules"];

pub struct Credits;

impl Screen for Credits {
    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let text = cx.ui.text;
        let page = Page::open(cx, text.get("menu.credits"), vec2(NARROW, 520.0));
        page.list(cx, page.body, ENTRIES.len(), vec2(page.body.w, 80.0), |cx, index, rect| {
            cx.ui.card(rect);
            let mut words = rect.pad(14.0, 7.0);
            let heading = text.fill(&format!("credits.{}", ENTRIES[index]), &[&env!("CARGO_PKG_VERSION")]);
            cx.ui.label(words.cut_top(24.0), &heading, Style::BODY.left().ink(Ink::Accent));
            cx.ui.paragraph(words, text.of_name("thanks", ENTRIES[index]), Style { size: 15.0, ..Style::BODY }.left());
        });
        page.back
    }
}
