//! The games that are kept, and the way in for other people's.

use macroquad::math::vec2;

use super::parts::files::open_and_paste;
use super::parts::page::{CellWidth, ListCell, Page, ROW_HEIGHT, WIDE_PAGE};
use super::{Clock, Navigation, Route, Screen, Services};
use crate::base::named::Named;
use crate::i18n::{self, Text, rough_clock};
use crate::platform::HostRequest;
use crate::save::{Ranking, Records, SavedGame};
use crate::ui::node::{Node, column, filler, label, paragraph, row};
use crate::ui::{Canvas, GAP, Style, TextColour};

const CELL: ListCell = ListCell { width: CellWidth::HalfIfAtLeast(300.0), height: ROW_HEIGHT };

enum Choice {
    Watch(u64),
    Ask(HostRequest),
}

pub struct ReplaysScreen;

fn game_row<'a>(game: &SavedGame, records: &Records, clock: &Clock, text: &Text) -> Node<'a, Choice> {
    // A race that was not finished has no time to show.
    let ranking = game.board.as_ref().map(|board| board.ranking);
    let result = match ranking.filter(|_| records.boards.place_of(game.id).is_some()) {
        Some(Ranking::Time) => i18n::clock(game.stats.time_ms),
        Some(Ranking::LevelThenTime) => text.fill("call.level", &[&game.stats.level]),
        _ if game.mode.is_played_in_rounds() => text.counted("amount.pieces", game.stats.pieces.into()),
        _ => text.counted("amount.points", game.stats.score),
    };
    let note = if game.is_open() {
        text.get("replays.in_progress")
    } else if game.is_practice() || game.coached {
        text.get("replays.practice")
    } else {
        ""
    };
    let when = format!("{}  ·  {}", clock.local_date(game.date), rough_clock(game.stats.time_ms.into()));
    let first = row(
        0.0,
        [
            label(text.of_name("mode", game.mode.name()), Style::BODY.left()),
            label(result, Style::BODY.right()).size(150.0).first(),
        ],
    );
    let second = row(
        0.0,
        [
            label(when, Style::SMALL.left()),
            label(note, Style::SMALL.right().colour(TextColour::Accent)).size(110.0).first(),
        ],
    );
    column(0.0, [first, second]).padded(12.0, 5.0).on_card(Choice::Watch(game.id))
}

impl Screen for ReplaysScreen {
    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, host, clock, .. }: &mut Services,
    ) -> Option<Navigation> {
        let (text, records) = (canvas.ui.text, profile.records());
        // However old they are, unfinished games are not buried.
        let mut games: Vec<&SavedGame> = records.games().filter(|game| game.is_open()).collect();
        games.extend(records.games().filter(|game| !game.is_open()));

        let page = Page::open(canvas, text.get("menu.replays"), vec2(WIDE_PAGE, 720.0));
        let ways_in = open_and_paste(text, host.system.has_files, Choice::Ask);
        let body = if games.is_empty() {
            let explanation = paragraph(text.get("replays.empty"), Style::BODY.colour(TextColour::Dim));
            column(0.0, [explanation.size(140.0), filler(), ways_in.focused_at_first()])
        } else {
            column(GAP, [page.list(CELL, games.len(), |index| game_row(games[index], records, clock, text)), ways_in])
        };
        match page.show(canvas, body) {
            Some(Choice::Watch(id)) => return Some(Navigation::Open(Route::WatchSaved { id, result: None })),
            Some(Choice::Ask(request)) => host.requests.push(request),
            None => {}
        }
        page.back()
    }
}
