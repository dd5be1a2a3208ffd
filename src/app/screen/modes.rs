//! Choosing a mode, each with its picture and one line.

use macroquad::math::vec2;

use super::figures::result_of;
use super::options::Options;
use super::page::{Page, WIDE};
use super::play::{Play, Source};
use super::{Go, Screen};
use crate::app::context::Context;
use crate::app::text::icon;
use crate::app::ui::{Cut, Ink, Style};
use crate::app::view::Art;
use crate::named::Named;
use crate::profile::setting;
use crate::rules::Mode;

pub struct Modes {
    pictures: Vec<Art>,
    age: f32,
}

impl Modes {
    pub fn new() -> Modes {
        Modes { pictures: Mode::NAMES.iter().map(|name| Art::named(name)).collect(), age: 0.0 }
    }
}

impl Screen for Modes {
    fn advance(&mut self, _: &mut Context, seconds: f64) {
        self.age += seconds as f32;
    }

    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let text = cx.ui.text;
        let page = Page::open(cx, text.get("menu.modes"), vec2(WIDE, if cx.ui.is_wide() { 600.0 } else { 900.0 }));
        let rows = Mode::ALL.len().div_ceil(if page.body.w > 546.0 { 2 } else { 1 }) as f32;
        let height = ((page.body.h + 6.0) / rows - 6.01).min(110.0);
        let cell = vec2(270.0_f32.max(page.body.w / 2.0 - 4.0), if height < 56.0 { 76.0 } else { height });
        let mut chosen = None;
        page.list(cx, page.body, Mode::ALL.len(), cell, |cx, index, rect| {
            let mode = Mode::ALL[index];
            let (focused, pressed) = cx.ui.card(rect);
            chosen = chosen.or(pressed.then_some(mode));
            let mut words = rect.pad(10.0, 4.0);
            let picture = words.cut_left(rect.h * 0.9).pad(0.0, rect.h * 0.08);
            let sway = if focused { 0.35 * (cx.scene.time * 2.0).sin() } else { 0.0 };
            self.pictures[index].draw(&mut cx.scene, picture, sway, self.age + 0.1);
            words.cut_left(12.0);
            let mut words = words.at_most(words.w, 62.0);
            let mut name = words.cut_top(words.h * 0.42);
            let board = cx.profile.settings.board(mode);
            if let Some(best) = cx.profile.records().board(&board.name).first() {
                let best = format!("{} {}", icon::STAR, result_of(board.ranking, &best.stats));
                cx.ui.label(name.cut_right(name.w * 0.5), &best, Style::SMALL.right().ink(Ink::Accent));
            }
            cx.ui.label(name, text.of_name("mode", mode.name()), Style { size: 20.0, ..Style::BODY }.left());
            cx.ui.paragraph(words, text.of_name("about", mode.name()), Style::SMALL.left());
        });
        match chosen {
            Some(mode) if setting::in_section(mode.name()).next().is_some() => Go::to(Options::before(mode)),
            Some(mode) => Go::to(Play::new(cx, Source::Mode(mode))),
            None => page.back,
        }
    }
}
