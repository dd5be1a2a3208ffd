//! The screen that lists the small games.

use super::LevelSet;
use super::games::GAMES;
use crate::screens::parts::game_cards::{Card, show_cards};
use crate::screens::{Navigation, Route, Screen, Services};
use crate::ui::Canvas;
use crate::view::Art;

pub struct GameListScreen {
    pictures: Vec<Art>,
    seconds_shown: f32,
}

impl GameListScreen {
    pub fn new() -> GameListScreen {
        GameListScreen { pictures: GAMES.iter().map(|game| Art::named(game.name)).collect(), seconds_shown: 0.0 }
    }

    fn cards(&self) -> Vec<Card<'_>> {
        GAMES.iter().zip(&self.pictures).map(|(game, picture)| Card { name: game.name, picture, best: None }).collect()
    }
}

impl Screen for GameListScreen {
    fn update(&mut self, seconds: f64, _: &mut Canvas, _: &mut Services) -> Option<Navigation> {
        self.seconds_shown += seconds as f32;
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, .. }: &mut Services) -> Option<Navigation> {
        let (page, chosen) = show_cards(canvas, "menu.more", &self.cards(), self.seconds_shown);
        let Some(index) = chosen else { return page.back() };
        let (levels, level) = LevelSet::where_left(GAMES[index], profile);
        Some(Navigation::Open(Route::Minigame(levels, level)))
    }
}
