//! Choosing a mode.

use super::parts::figures::result_of;
use super::parts::game_cards::{Card, show_cards};
use super::{GameSource, Navigation, Route, Screen, Services};
use crate::base::named::Named;
use crate::rules::Mode;
use crate::save::Leaderboard;
use crate::settings::table;
use crate::ui::Canvas;
use crate::view::Art;

pub struct ModesScreen {
    pictures: Vec<Art>,
    seconds_shown: f32,
}

impl ModesScreen {
    pub fn new() -> ModesScreen {
        ModesScreen { pictures: Mode::NAMES.iter().map(|name| Art::named(name)).collect(), seconds_shown: 0.0 }
    }
}

impl Screen for ModesScreen {
    fn update(&mut self, seconds: f64, _: &mut Canvas, _: &mut Services) -> Option<Navigation> {
        self.seconds_shown += seconds as f32;
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, .. }: &mut Services) -> Option<Navigation> {
        let mut cards: Vec<Card> = Vec::new();
        for (&mode, picture) in Mode::ALL.iter().zip(&self.pictures) {
            let board = Leaderboard::of(&profile.settings, mode);
            let best = profile.records().board(&board.name).first().map(|best| result_of(board.ranking, &best.stats));
            cards.push(Card { name: mode.name(), picture, best });
        }
        let (page, chosen) = show_cards(canvas, "menu.modes", &cards, self.seconds_shown);
        let Some(index) = chosen else { return page.back() };
        let mode = Mode::ALL[index];
        let has_options = table::in_section(mode.name()).next().is_some();
        Some(Navigation::Open(if has_options { Route::ModeOptions(mode) } else { Route::Play(GameSource::Mode(mode)) }))
    }
}
