//! An unfinished game that cannot be opened. Only the player may give up on it.

use super::parts::page::{MenuEntry, Page};
use super::{Navigation, Route, Screen, Services};
use crate::base::named::Named;
use crate::save::Status;
use crate::ui::Canvas;

#[derive(Clone, Copy)]
enum Choice {
    TryAgain,
    End,
}

pub struct UnreadableGameScreen {
    pub id: u64,
}

impl Screen for UnreadableGameScreen {
    fn show(&mut self, canvas: &mut Canvas, Services { profile, .. }: &mut Services) -> Option<Navigation> {
        let text = canvas.ui.text;
        let Some(game) = profile.records().game(self.id).cloned() else { return Some(Navigation::Back) };
        let entries = [
            MenuEntry {
                name: text.get("replays.try_again"),
                summary: text.get("replays.try_again_summary"),
                choice: Choice::TryAgain,
            },
            MenuEntry {
                name: text.get("replays.end_damaged"),
                summary: text.get("replays.end_damaged_summary"),
                choice: Choice::End,
            },
        ];
        let (page, chosen) = Page::menu(canvas, text.of_name("mode", game.mode.name()), &entries);
        match chosen {
            Some(Choice::TryAgain) => Some(Navigation::Replace(Route::Continue(game.id))),
            Some(Choice::End) => {
                profile.close_game(&game, Status::Ended);
                Some(Navigation::Back)
            }
            None => page.back(),
        }
    }
}
