//! The ways into a ghost duel: from one game, and from the list of personal bests.

use macroquad::math::vec2;

use super::parts::figures::result_of;
use super::parts::files::open_and_paste;
use super::parts::page::{CellWidth, ListCell, MenuEntry, Page, ROW_HEIGHT, WIDE_PAGE};
use super::{GameSource, GhostOwner, Navigation, Route, Screen, Services};
use crate::base::named::Named;
use crate::formats::Replay;
use crate::platform::HostRequest;
use crate::rules::Mode;
use crate::save::{Leaderboard, Record, Records};
use crate::ui::node::{column, label, paragraph, row};
use crate::ui::{Canvas, GAP, Style, TextColour};

const CELL: ListCell = ListCell { width: CellWidth::HalfIfAtLeast(260.0), height: ROW_HEIGHT };
const PAGE_HEIGHT: f32 = 560.0;
const ABOUT_HEIGHT: f32 = 56.0;

/// If its replay is still kept.
fn best_on<'a>(board: &Leaderboard, records: &'a Records) -> Option<&'a Record> {
    records.board(&board.name).first().filter(|best| records.game(best.id).is_some())
}

#[derive(Clone, Copy)]
enum Way<'a> {
    CopyLink,
    RaceThis,
    RaceBest(&'a Record),
}

pub struct GhostMenuScreen(pub Box<Replay>);

impl Screen for GhostMenuScreen {
    fn show(&mut self, canvas: &mut Canvas, Services { profile, host, .. }: &mut Services) -> Option<Navigation> {
        let (ui, replay) = (&canvas.ui, &self.0);
        let mut entries =
            vec![MenuEntry::named(ui, "ghost_link", Way::CopyLink), MenuEntry::named(ui, "ghost_this", Way::RaceThis)];
        if let Some(best) = best_on(&Leaderboard::of_game(&profile.settings, &replay.setup), profile.records()) {
            entries.push(MenuEntry::named(ui, "ghost_best", Way::RaceBest(best)));
        }
        let (page, chosen) = Page::menu(canvas, canvas.ui.text.get("mode.ghosts"), &entries);
        match chosen {
            Some(Way::CopyLink) => host.requests.push(HostRequest::Copy(host.link(&replay.ghost_code()))),
            Some(Way::RaceThis) => {
                return Some(Navigation::Replace(Route::Play(GameSource::Ghost(replay.clone(), GhostOwner::Friend))));
            }
            Some(Way::RaceBest(best)) => return Some(Navigation::Replace(Route::RaceRecord(best.id, best.stats))),
            None => {}
        }
        page.back()
    }
}

enum Choice<'a> {
    Race(&'a Record),
    Ask(HostRequest),
}

pub struct GhostListScreen;

impl Screen for GhostListScreen {
    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, host, clock, .. }: &mut Services,
    ) -> Option<Navigation> {
        let text = canvas.ui.text;
        let mut bests: Vec<(Mode, String, &Record)> = Vec::new();
        for &mode in Mode::ALL {
            let setup = profile.settings.setup(mode, clock.utc_day());
            let board = Leaderboard::of_game(&profile.settings, &setup);
            if let Some(best) = best_on(&board, profile.records()).filter(|_| setup.can_be_raced()) {
                bests.push((mode, result_of(board.ranking, &best.stats), best));
            }
        }
        let page = Page::open(canvas, text.get("mode.ghosts"), vec2(WIDE_PAGE, PAGE_HEIGHT));
        let about = paragraph(text.get(if bests.is_empty() { "ghost.none" } else { "ghost.choose" }), Style::NOTE);
        let list = page.list(CELL, bests.len(), |index| {
            let (mode, result, best) = &bests[index];
            let result = label(result, Style::BODY.right().colour(TextColour::Accent));
            let name = label(text.of_name("mode", mode.name()), Style::BODY.left());
            row(0.0, [name, result]).padded(12.0, 0.0).on_card(Choice::Race(best))
        });
        let ways_in = open_and_paste(text, host.system.has_files, Choice::Ask);
        match page.show(canvas, column(GAP, [about.size(ABOUT_HEIGHT), list, ways_in])) {
            Some(Choice::Race(best)) => return Some(Navigation::Open(Route::RaceRecord(best.id, best.stats))),
            Some(Choice::Ask(request)) => host.requests.push(request),
            None => {}
        }
        page.back()
    }
}
