//! The words over a field whose game has ended.

use macroquad::math::Rect;

use super::figures::verdict;
use crate::arenas::HudLayout;
use crate::base::named::Named;
use crate::rules::{Arena, Ending, Match};
use crate::ui::{RectLayout, Style, TextColour, Ui};

/// In a room, the other fields leave little space beside this one.
const NARROWEST_IN_A_ROOM: f32 = 130.0;
const NARROWEST: f32 = 280.0;
const WIDEST: f32 = 360.0;
const HEIGHT: f32 = 68.0;

pub fn show_ending(ui: &mut Ui, layout: &HudLayout, play: &Match, ending: Ending) {
    let (words, is_good) = match play.winner() {
        Some(winner) => (verdict(ui.text, play, winner), winner == 0 || play.roster().people > 1),
        None if play.rules().arena == Arena::Room && ending == Ending::Goal => (ui.text.get("ending.won").into(), true),
        None => (ui.text.of_name("ending", ending.name()).into(), ending == Ending::Goal),
    };
    show_verdict(ui, layout, play, &words, is_good);
}

pub fn show_verdict(ui: &mut Ui, layout: &HudLayout, play: &Match, words: &str, is_good: bool) {
    // A player who is alone is told on their own side, win or lose.
    let board = layout.cameras()[play.winner().filter(|_| play.roster().people > 1).unwrap_or(0)].covers;
    let narrowest = if play.rules().arena == Arena::Room { NARROWEST_IN_A_ROOM } else { NARROWEST };
    let width = board.w.clamp(narrowest, WIDEST).min(ui.safe.w);
    let left = (board.center().x - width / 2.0).min(ui.safe.right() - width).max(ui.safe.x);
    let mut place = Rect::new(left, board.center().y - HEIGHT / 2.0, width, HEIGHT);
    if place.overlaps(&layout.figures) && layout.figures.right() < board.center().x {
        place.cut_left(layout.figures.right() - left);
    }
    ui.announce(words);
    ui.shout(place, words, if is_good { Style::GIANT.colour(TextColour::Accent) } else { Style::HUGE });
}
