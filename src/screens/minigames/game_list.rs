//! The screen that lists the small games.

use super::games::GAMES;
use super::{LevelSet, MinigameScreen, Start};
use crate::rules::Mode;
use crate::screens::context::Context;
use crate::screens::modes::{Card, show_cards};
use crate::screens::{Navigation, Screen};
use crate::view::Art;

pub struct GameList {
    pictures: Vec<Art>,
    seconds_shown: f32,
}

impl GameList {
    pub fn new() -> GameList {
        GameList { pictures: GAMES.iter().map(|game| Art::named(game.name)).collect(), seconds_shown: 0.0 }
    }

    fn cards(&self) -> Vec<Card<'_>> {
        GAMES.iter().zip(&self.pictures).map(|(game, picture)| Card { name: game.name, picture, best: None }).collect()
    }
}

impl Screen for GameList {
    fn advance(&mut self, _: &mut Context, seconds: f64) {
        self.seconds_shown += seconds as f32;
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let (chosen, back) = show_cards(cx, "menu.more", &self.cards(), self.seconds_shown);
        let Some(index) = chosen else { return back };
        let (levels, level) = LevelSet::where_left(GAMES[index], &mut cx.profile);
        let start = Start { seed: cx.next_seed(Mode::Classic), unix_ms: cx.unix_ms, device: cx.device };
        let opened = MinigameScreen::open(levels, level, start, &cx.ui, &mut cx.profile);
        Navigation::to(opened.map_err(|broken| cx.refuse(&broken)).ok()?)
    }
}
