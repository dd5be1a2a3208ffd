//! The games that are kept, and the way in for other people's.

use macroquad::math::{Rect, vec2};

use super::context::Context;
use super::figures::result_of;
use super::page::{Page, ROW, WIDE};
use super::saved_games::watch;
use super::{Navigation, Screen};
use crate::base::named::Named;
use crate::i18n::{date, rough_clock};
use crate::platform::HostRequest;
use crate::save::{Ranking, SavedGame};
use crate::ui::{GAP, Ink, RectLayout, Style, TARGET};

pub struct Replays;

impl Screen for Replays {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let page = Page::open(cx, text.get("menu.replays"), vec2(WIDE, 720.0));
        let (mut area, mut chosen) = (page.body, None);
        let ways_in = area.cut_bottom(TARGET + GAP);
        let mut games: Vec<SavedGame> = cx.profile.records().games().cloned().collect();
        // However old they are, unfinished games are not buried.
        games.sort_by_key(|game| !game.is_open());
        if games.is_empty() {
            cx.ui.paragraph(area.cut_top(140.0), text.get("replays.empty"), Style::BODY.ink(Ink::Dim));
        }
        page.list(cx, area, games.len(), vec2(300.0_f32.max(area.w / 2.0 - 4.0), ROW), |cx, index, rect| {
            chosen = chosen.or(cx.ui.card(rect).1.then_some(games[index].id));
            show_game(cx, rect.pad(12.0, 5.0), &games[index]);
        });
        show_ways_in(cx, ways_in);
        chosen.and_then(|id| watch(cx, id, None)).or(page.back)
    }
}

fn show_game(cx: &mut Context, area: Rect, game: &SavedGame) {
    let text = cx.ui.text;
    let [mut first, mut second] = area.rows::<2>(0.0);
    // A race that was not finished has no time to show.
    let is_ranked = |name: &str| cx.profile.records().board(name).iter().any(|other| other.id == game.id);
    let ranking =
        game.board.as_ref().filter(|board| is_ranked(&board.name)).map_or(Ranking::Score, |board| board.ranking);
    let note = if game.is_open() {
        text.get("result.unfinished")
    } else if game.is_practice() || game.coached {
        text.get("replays.practice")
    } else {
        ""
    };
    cx.ui.label(first.cut_right(130.0), &result_of(ranking, &game.stats), Style::BODY.right());
    cx.ui.label(first, text.of_name("mode", game.mode.name()), Style::BODY.left());
    cx.ui.label(second.cut_right(110.0), note, Style::SMALL.right().ink(Ink::Accent));
    let when =
        format!("{}  ·  {}", date(game.date, cx.system.utc_offset_minutes), rough_clock(game.stats.time_ms.into()));
    cx.ui.label(second, &when, Style::SMALL.left());
}

/// Buttons that open a file or paste.
pub fn show_ways_in(cx: &mut Context, mut area: Rect) {
    let (text, mut buttons) = (cx.ui.text, area.cut_bottom(TARGET).at_most(520.0, TARGET));
    if cx.system.has_files && cx.ui.button(buttons.cut_left(buttons.w / 2.0).pad(2.0, 0.0), text.get("replays.open")) {
        cx.requests.push(HostRequest::ChooseFile);
    }
    if cx.ui.button(buttons.pad(2.0, 0.0), text.get("replays.paste")) {
        cx.requests.push(HostRequest::Paste);
    }
}
