//! More games: the five small ones. `table` is all that they share, and each of the others is one
//! game's picture and handling.

mod jigsaw;
mod klotski;
mod levels;
mod mole;
mod pairs;
mod pictures;
mod sokoban;
mod table;
mod toy;

pub use levels::Levels;
use table::Table;

use super::context::Context;
use super::modes::{Card, show_cards};
use super::{Navigation, Screen};
use crate::base::named::{Named, named_enum};
use crate::view::Art;

named_enum! { pub enum Kind { Sokoban = "sokoban", Klotski = "klotski", Pairs = "pairs", Jigsaw = "jigsaw", Mole = "mole" } }

pub struct Cabinet {
    pictures: Vec<Art>,
    age: f32,
}

impl Cabinet {
    pub fn new() -> Cabinet {
        Cabinet { pictures: Kind::NAMES.iter().map(|name| Art::named(name)).collect(), age: 0.0 }
    }
}

impl Screen for Cabinet {
    fn advance(&mut self, _: &mut Context, seconds: f64) {
        self.age += seconds as f32;
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let cards: Vec<Card> =
            Kind::NAMES.iter().zip(&self.pictures).map(|(&name, picture)| Card { name, picture, best: None }).collect();
        match show_cards(cx, "menu.more", &cards, self.age) {
            (Some(index), _) => {
                let (levels, level) = Levels::where_left(&mut cx.profile, Kind::ALL[index]);
                Navigation::to(Table::new(cx, levels, level)?)
            }
            (None, back) => back,
        }
    }
}
