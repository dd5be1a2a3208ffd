//! The screen that lists the small games.

use super::LevelSet;
use super::games::GAMES;
use crate::screens::parts::game_cards::GameCards;
use crate::screens::{Navigation, Route, Screen, Services};
use crate::ui::Canvas;

pub struct GameListScreen {
    cards: GameCards,
}

impl GameListScreen {
    pub fn new() -> GameListScreen {
        GameListScreen { cards: GameCards::new(GAMES.iter().map(|game| game.name)) }
    }
}

impl Screen for GameListScreen {
    fn update(&mut self, seconds: f64, _: &mut Canvas, Services { world, .. }: &mut Services) -> Option<Navigation> {
        self.cards.update(seconds as f32, world);
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, .. }: &mut Services) -> Option<Navigation> {
        let (page, chosen) = self.cards.show(canvas, "menu.more", &[]);
        let Some(index) = chosen else { return page.back() };
        let (levels, level) = LevelSet::where_left(GAMES[index], profile);
        Some(Navigation::Open(Route::Minigame(levels, level)))
    }
}
