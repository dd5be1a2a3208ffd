//! The end of a game: its result, its figures, and its pace against the personal best.

use macroquad::math::{Vec2, vec2};

use super::pace_chart::{PaceLine, pace_chart};
use super::request::Request;
use crate::arenas::{Figure, Playfield};
use crate::base::named::Named;
use crate::i18n::{Text, icon};
use crate::rules::Ending;
use crate::save::{Pace, Ranking, Standing};
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog};
use crate::screens::parts::figures::{details, result_of, verdict};
use crate::ui::node::{Node, button, column, figure, label, main_button, row, space};
use crate::ui::{Canvas, GAP, Style, TextColour};

const UPRIGHT_SIZE: Vec2 = vec2(420.0, 510.0);
/// In a window that is lower than this, the chart stands beside the figures.
const UPRIGHT_WINDOW: f32 = 520.0;
const SIDE_BY_SIDE_SIZE: Vec2 = vec2(640.0, 300.0);
const BACKDROP_BRIGHTNESS: f32 = 0.5;
const SUMMARY_HEIGHT: f32 = 150.0;
const DETAILS_HEIGHT: f32 = 96.0;
const SECTION_GAP: f32 = 12.0;

pub fn show(canvas: &mut Canvas, field: &Playfield, standing: &Standing, pace: &Pace) -> Option<Request> {
    let (text, stats) = (canvas.ui.text, field.play().stats());
    let facts = column(
        0.0,
        [
            summary(field, standing, text).size(SUMMARY_HEIGHT),
            detail_grid(details(standing.ranking, &stats, field.info().lines_caption), text).size(DETAILS_HEIGHT),
        ],
    );
    let best_line = standing.best.as_ref().map(|best| PaceLine { pace: &best.pace, length_ms: best.stats.time_ms });
    let chart = pace_chart(PaceLine { pace, length_ms: stats.time_ms }, best_line);
    let others =
        row(GAP, [button(text.get("menu.watch"), Request::Watch), button(text.get("menu.leave"), Request::Leave)]);
    let again = main_button(text.get("menu.again"), Request::Restart).share(0.44);
    let buttons = row(0.0, [again.padded(GAP / 2.0, 0.0), others.padded(GAP / 2.0, 0.0)]);
    let rest = column(0.0, [chart, space(SECTION_GAP), buttons.size(MAIN_BUTTON_HEIGHT)]);

    let (size, contents) = if canvas.ui.safe.h < UPRIGHT_WINDOW {
        (SIDE_BY_SIDE_SIZE, row(SECTION_GAP, [facts.padded(4.0, 8.0).share(0.52), rest]))
    } else {
        (UPRIGHT_SIZE, column(SECTION_GAP, [facts.size(SUMMARY_HEIGHT + DETAILS_HEIGHT), rest]))
    };
    let request = show_dialog(canvas, size, BACKDROP_BRIGHTNESS, contents);
    if canvas.ui.focus.take_back() { Some(Request::Leave) } else { request }
}

fn summary<'a>(field: &Playfield, standing: &Standing, text: &Text) -> Node<'a, Request> {
    let (play, mode) = (field.play(), field.session.setup().mode);
    let mode_name = text.of_name("mode", mode.name());
    let winner = play.winner().or(field.session.forfeit().map(|_| 0));
    let (title, cause) = match (winner, play.ending()) {
        (Some(winner), _) => (verdict(text, play, winner), mode_name),
        (None, None) => (text.get("menu.game_over").into(), mode_name),
        (None, Some(Ending::Goal)) => (text.get("ending.goal").into(), mode_name),
        (None, Some(ending)) => (text.get("menu.game_over").into(), text.of_name("cause", ending.name())),
    };
    let result = if mode.is_played_in_rounds() {
        let [own, rival] = play.wins();
        label(format!("{own} – {rival}"), Style::HUGE.colour(TextColour::Accent))
    } else if standing.ranking == Ranking::Time && !standing.has_result(play) {
        label(text.get("result.unfinished"), Style::LARGE)
    } else {
        label(result_of(standing.ranking, &play.stats()), Style::HUGE.colour(TextColour::Accent))
    };
    column(
        0.0,
        [
            label(title, Style::LARGE).size(30.0),
            label(cause, Style::SMALL).size(22.0),
            result.size(60.0),
            label(against_the_best(standing, text), Style::NOTE).size(24.0),
        ],
    )
}

fn against_the_best(standing: &Standing, text: &Text) -> String {
    if standing.is_new_best {
        return format!("{} {}", icon::STAR, text.get("result.new_best"));
    }
    let Some(best) = &standing.best else { return String::new() };
    let best = result_of(standing.ranking, &best.stats);
    match standing.place {
        Some(place) => text.fill("result.place", &[&place, &best]),
        None => text.fill("result.best", &[&best]),
    }
}

fn detail_grid<'a>(figures: [Figure; 6], text: &Text) -> Node<'a, Request> {
    let [a, b, c, d, e, f] = figures.map(|(caption, value)| figure(text.get(caption), value, Style::BODY));
    column(0.0, [row(0.0, [a, b, c]), row(0.0, [d, e, f])])
}
