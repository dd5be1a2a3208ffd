//! Choosing a mode, each with its picture and one line.

use macroquad::math::vec2;

use super::context::Context;
use super::figures::result_of;
use super::options::Options;
use super::page::{Page, WIDE};
use super::play::{Play, Source};
use super::{Navigation, Screen};
use crate::base::named::Named;
use crate::i18n::icon;
use crate::rules::Mode;
use crate::settings::table;
use crate::ui::{Ink, RectLayout, Style};
use crate::view::Art;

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

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let card = |(&mode, picture): (&Mode, _)| {
            let board = crate::save::Leaderboard::of(&cx.profile.settings, mode);
            let best =
                cx.profile.records().board(&board.name).first().map(|best| result_of(board.ranking, &best.stats));
            Card { name: mode.name(), picture, best }
        };
        let cards: Vec<Card> = Mode::ALL.iter().zip(&self.pictures).map(card).collect();
        let (chosen, back) = show_cards(cx, "menu.modes", &cards, self.age);
        match chosen.map(|index| Mode::ALL[index]) {
            Some(mode) if table::in_section(mode.name()).next().is_some() => Navigation::to(Options::before(mode)),
            Some(mode) => Navigation::to(Play::new(cx, Source::Mode(mode))),
            None => back,
        }
    }
}

pub struct Card<'a> {
    pub name: &'a str,
    pub picture: &'a Art,
    pub best: Option<String>,
}

/// A page of games, each with its picture and one line. Returns the one chosen, and whether to leave.
pub fn show_cards(cx: &mut Context, title: &str, cards: &[Card], age: f32) -> (Option<usize>, Option<Navigation>) {
    let text = cx.ui.text;
    let page = Page::open(
        cx,
        text.get(title),
        vec2(WIDE, (60.0 + cards.len() as f32 * 110.0).min(if cx.ui.is_wide() { 620.0 } else { 900.0 })),
    );
    let rows = cards.len().div_ceil(if page.body.w > 546.0 { 2 } else { 1 }) as f32;
    let height = ((page.body.h + 6.0) / rows - 6.01).min(110.0);
    let cell = vec2(270.0_f32.max(page.body.w / 2.0 - 4.0), if height < 56.0 { 76.0 } else { height });
    let mut chosen = None;
    page.list(cx, page.body, cards.len(), cell, |cx, index, rect| {
        let ((focused, pressed), card) = (cx.ui.card(rect), &cards[index]);
        chosen = chosen.or(pressed.then_some(index));
        let mut words = rect.pad(10.0, 4.0);
        let picture = words.cut_left(rect.h * 0.9).pad(0.0, rect.h * 0.08);
        let sway = if focused { 0.35 * (cx.scene.time * 2.0).sin() } else { 0.0 };
        card.picture.draw(&mut cx.scene, picture, sway, age + 0.1);
        words.cut_left(12.0);
        let mut words = words.at_most(words.w, 62.0);
        let mut name = words.cut_top(words.h * 0.42);
        if let Some(best) = &card.best {
            cx.ui.label(
                name.cut_right(name.w * 0.5),
                &format!("{} {best}", icon::STAR),
                Style::SMALL.right().ink(Ink::Accent),
            );
        }
        cx.ui.label(name, text.of_name("mode", card.name), Style { size: 20.0, ..Style::BODY }.left());
        cx.ui.paragraph(words, text.of_name("about", card.name), Style::SMALL.left());
    });
    (chosen, page.back)
}
