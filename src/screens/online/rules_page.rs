//! A room's rules. Everyone can read them, and the host can change them.

use macroquad::math::vec2;

use super::room::Choice;
use crate::base::named::Named;
use crate::i18n::Text;
use crate::online::protocol::Request;
use crate::online::{Client, RoomRules, limits};
use crate::rules::{Size, Spins};
use crate::screens::parts::page::{
    CellWidth, HEADING_HEIGHT, LOW_WINDOW, ListCell, NARROW_PAGE, Page, ROW_HEIGHT, WIDE_PAGE, cycled,
};
use crate::ui::node::{column, custom, paragraph};
use crate::ui::{Canvas, GAP, Style, ValueWidget};

const FIELDS: [Size; 4] = [Size::flat(10, 20), pit(5), pit(4), pit(3)];
const MESSINESS: [u8; 4] = [0, 25, 50, 100];
const CELL: ListCell = ListCell { width: CellWidth::HalfIfAtLeast(260.0), height: ROW_HEIGHT };
const ABOUT_HEIGHT: f32 = 72.0;

const fn pit(side: u8) -> Size {
    Size { width: side, depth: side, height: 12 }
}

fn field_name(size: Size, text: &Text) -> String {
    let Size { width, depth, height } = size;
    if depth > 1 {
        format!("{} {width}×{depth}", text.get("mode.pit"))
    } else {
        format!("{} {width}×{height}", text.get("online.flat"))
    }
}

fn bots_name(level: u8, text: &Text) -> String {
    if level == 0 { text.get("online.no_bots").into() } else { text.fill("online.bots", &[&level]) }
}

pub fn summary(rules: &RoomRules, text: &Text) -> String {
    let seats = text.counted("online.seat_count", rules.seats.into());
    format!("{} · {seats} · {}", field_name(rules.size, text), bots_name(rules.bot_level, text))
}

fn stepped<T: Copy + PartialEq>(choices: &[T], now: T, step: i32) -> T {
    choices[cycled(choices.iter().position(|&choice| choice == now).unwrap_or(0), step, choices.len())]
}

/// Each rule's key, its value in words, and how a step changes it.
type Rule = (&'static str, String, fn(&mut RoomRules, i32));

fn rules_of(rules: &RoomRules, text: &Text) -> Vec<Rule> {
    let mut all: Vec<Rule> = vec![
        ("editor_tab.field", field_name(rules.size, text), |rules, step| {
            (rules.size, rules.spins) = (stepped(&FIELDS, rules.size, step), Spins::T);
        }),
        ("online.seats", rules.seats.to_string(), |rules, step| {
            rules.seats = stepped(&Vec::from_iter(limits::SEATS), rules.seats, step);
        }),
        ("online.empty_seats", bots_name(rules.bot_level, text), |rules, step| {
            rules.bot_level = stepped(&Vec::from_iter(limits::BOT_LEVEL), rules.bot_level, step);
        }),
        ("setting.garbage_messiness", text.fill("unit.percent", &[&rules.garbage.messiness]), |rules, step| {
            rules.garbage.messiness = stepped(&MESSINESS, rules.garbage.messiness, step);
        }),
    ];
    if !rules.is_in_a_pit() {
        all.push(("setting.spins", text.of_name("value", rules.spins.name()).into(), |rules, step| {
            rules.spins = stepped(Spins::ALL, rules.spins, step);
        }));
    }
    all
}

pub fn show(canvas: &mut Canvas, client: &Client) -> Option<Choice> {
    let (text, lobby) = (canvas.ui.text, client.lobby());
    let is_host = client.me().is_some_and(|me| lobby.host() == Some(me.key));
    let rules = rules_of(&lobby.rules, text);
    let width = if canvas.ui.safe.h < LOW_WINDOW { WIDE_PAGE } else { NARROW_PAGE };
    let page = Page::open(
        canvas,
        text.get("online.rules"),
        vec2(width, HEADING_HEIGHT + 5.0 * (ROW_HEIGHT + GAP) + ABOUT_HEIGHT),
    );
    let list = page.list(CELL, rules.len(), |index| {
        let (key, value, change) = &rules[index];
        custom(move |canvas, place| {
            let widget = if is_host { ValueWidget::Choice } else { ValueWidget::Fixed };
            let step = canvas.ui.adjuster(place, text.get(key), value, widget).step;
            let mut chosen = lobby.rules;
            change(&mut chosen, step);
            (step != 0 && is_host).then_some(Choice::Ask(Request::Choose(chosen)))
        })
    });
    let who = text.get(if is_host { "online.you_choose" } else { "online.host_chooses" });
    let about = paragraph(format!("{who} {}", text.get("online.targeting")), Style::SMALL).size(ABOUT_HEIGHT);
    page.show(canvas, column(GAP, [list, about])).or(page.back().map(|_| Choice::CloseCard))
}
