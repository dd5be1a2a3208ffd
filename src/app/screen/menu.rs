//! The list of settings pages.

use macroquad::math::vec2;

use super::options::Options;
use super::page::{NARROW, Page};
use super::rebind::Rebind;
use super::{Go, Screen};
use crate::app::context::Context;
use crate::app::text::icon;
use crate::app::ui::{Cut, Style};
use crate::named::Named;
use crate::profile::Device;

const SECTIONS: [&str; 6] = ["display", "sound", "handling", "keys", "pad", "touch"];

pub struct SettingsMenu;

impl Screen for SettingsMenu {
    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let text = cx.ui.text;
        let short = cx.ui.safe.h < 460.0;
        let page = Page::open(cx, text.get("menu.settings"), vec2(if short { 700.0 } else { NARROW }, 490.0));
        let mut chosen = None;
        page.list(cx, page.body, SECTIONS.len(), vec2(270.0, 62.0), |cx, index, rect| {
            let section = SECTIONS[index];
            chosen = chosen.or(cx.ui.card(rect).1.then_some(section));
            let mut words = rect.pad(14.0, 10.0);
            cx.ui.label(words.cut_right(16.0), icon::NEXT, Style::SMALL);
            let [name, summary] = words.rows::<2>(0.0);
            cx.ui.label(name, text.of_name("section", section), Style::BODY.left());
            cx.ui.label(summary, text.of_name("summary", section), Style::SMALL.left());
        });
        match chosen.map(|section| (section, Device::from_name(section))) {
            Some((_, Some(device))) => Go::to(Rebind::new(device)),
            Some((section, None)) => Go::to(Options::new(section)),
            None => page.back,
        }
    }
}
