//! Choosing a mode.

use super::parts::figures::result_of;
use super::parts::game_cards::GameCards;
use super::{Navigation, Route, Screen, Services};
use crate::base::named::Named;
use crate::rules::Mode;
use crate::save::Leaderboard;
use crate::ui::Canvas;

pub struct ModesScreen {
    cards: GameCards,
}

impl ModesScreen {
    pub fn new() -> ModesScreen {
        ModesScreen { cards: GameCards::new(Mode::NAMES.iter().copied()) }
    }
}

impl Screen for ModesScreen {
    fn update(&mut self, seconds: f64, _: &mut Canvas, Services { world, .. }: &mut Services) -> Option<Navigation> {
        self.cards.update(seconds as f32, world);
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, .. }: &mut Services) -> Option<Navigation> {
        let mut bests: Vec<Option<String>> = Vec::new();
        for &mode in Mode::ALL {
            let board = Leaderboard::of(&profile.settings, mode);
            bests.push(profile.records().board(&board.name).first().map(|best| result_of(board.ranking, &best.stats)));
        }
        let (page, chosen) = self.cards.show(canvas, "menu.modes", &bests);
        let Some(index) = chosen else { return page.back() };
        Some(Navigation::Open(Route::to_mode(Mode::ALL[index])))
    }
}
