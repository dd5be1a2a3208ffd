//! Opening a saved game, to continue it or to watch it.

use super::context::Context;
use super::page::Page;
use super::play::{Play, Viewer};
use super::{Navigation, Screen};
use crate::base::named::Named;
use crate::messages::saves::describe_load_error;
use crate::rules::Stats;
use crate::save::{LoadError, LoadedGame, SavedGame, Status};

/// The player is told of anything that is wrong with it.
fn load(cx: &mut Context, id: u64) -> Result<LoadedGame, LoadError> {
    let loaded = cx.profile.load_game(id);
    match &loaded {
        Ok(loaded) if loaded.is_whole => {}
        Ok(_) => cx.messages.push(cx.ui.text.get("notice.cut_short").into()),
        Err(error) => cx.messages.push(describe_load_error(error, cx.ui.text)),
    }
    loaded
}

pub fn continued(cx: &mut Context, id: u64) -> Box<dyn Screen> {
    match load(cx, id) {
        Ok(loaded) => Box::new(Play::continued(cx, loaded)),
        Err(_) => Box::new(Unreadable(id)),
    }
}

/// A record's replay ends on that record's `result`.
pub fn watch(cx: &mut Context, id: u64, result: Option<&Stats>) -> Option<Navigation> {
    let Ok(LoadedGame { game, replay, .. }) = load(cx, id) else {
        return cx
            .profile
            .records()
            .game(id)
            .filter(|game| game.is_open())
            .and_then(|_| Navigation::to(Unreadable(id)));
    };
    let replay = match result {
        Some(result) => replay.until_result(result),
        None => replay,
    };
    Navigation::to(Viewer::new(cx, replay, game.is_open().then_some(game.id)))
}

/// An unfinished game that cannot be opened. Only the player may give up on it.
struct Unreadable(u64);

impl Screen for Unreadable {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let Some(game): Option<SavedGame> = cx.profile.records().game(self.0).cloned() else {
            return Some(Navigation::Back);
        };
        let entries = [
            (text.get("replays.try_again"), text.get("replays.try_again_summary")),
            (text.get("replays.end_damaged"), text.get("replays.end_damaged_summary")),
        ];
        let page = Page::open_menu(cx, text.of_name("mode", game.mode.name()), entries.len());
        match page.menu(cx, page.body, &entries) {
            Some(0) => Some(Navigation::Replace(continued(cx, game.id))),
            Some(_) => {
                cx.profile.close_game(&game, Status::Ended);
                Some(Navigation::Back)
            }
            None => page.back,
        }
    }
}
