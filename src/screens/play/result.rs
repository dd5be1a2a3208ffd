//! The end of a game: its result, its figures, and its pace against the personal best.

use macroquad::math::Rect;

use super::{Request, duel};
use crate::base::named::Named;
use crate::i18n::{grouped, icon, rough_clock};
use crate::rules::{Ending, Millis};
use crate::save::{Pace, Ranking, Standing};
use crate::screens::context::Context;
use crate::screens::figures::{details, result_of};
use crate::screens::stage::Stage;
use crate::ui::{GAP, Ink, RectLayout, Style, Ui};

const SUMMARY: f32 = 150.0;
const DETAILS: f32 = 96.0;
const GRAPH_STEP: f32 = 1.5;

pub fn show(cx: &mut Context, stage: &Stage, standing: &Standing, pace: &Pace) -> Option<Request> {
    let (mode, play) = (stage.session.setup().mode, stage.session.play());
    cx.scene.dim(0.5);
    let (text, place) = (cx.ui.text, standing.place);
    let ui = &mut cx.ui;
    let side_by_side = ui.safe.h < 520.0;
    let sheet = if side_by_side { ui.safe.at_most(640.0, 300.0) } else { ui.safe.at_most(420.0, 510.0) };
    ui.sheet(sheet);
    let mut area = sheet.inset(16.0);
    let mut facts =
        if side_by_side { area.cut_left(area.w * 0.52).pad(4.0, 8.0) } else { area.cut_top(SUMMARY + DETAILS + 12.0) };

    let has_forfeited = stage.session.forfeit().is_some();
    let (title, cause) = match (play.winner().or(has_forfeited.then_some(0)), play.ending()) {
        (Some(winner), _) => (&*duel::verdict(text, play, winner), text.of_name("mode", mode.name())),
        (_, None) => (text.get("menu.game_over"), text.of_name("mode", mode.name())),
        (_, Some(Ending::Goal)) => (text.get("ending.goal"), text.of_name("mode", mode.name())),
        (_, Some(ending)) => (text.get("menu.game_over"), text.of_name("cause", ending.name())),
    };
    let mut summary = facts.cut_top(SUMMARY);
    ui.label(summary.cut_top(30.0), title, Style::LARGE);
    ui.label(summary.cut_top(22.0), cause, Style::SMALL);
    let unfinished = standing.ranking == Ranking::Time && !standing.has_result(play);
    let result = match duel::wins(play) {
        [own, rival] if play.rules().is_versus() => format!("{own} – {rival}"),
        _ if unfinished => text.get("result.unfinished").into(),
        _ => result_of(standing.ranking, &play.stats()),
    };
    ui.label(summary.cut_top(60.0), &result, if unfinished { Style::LARGE } else { Style::HUGE.ink(Ink::Accent) });
    let best = standing.best.as_ref().map(|best| result_of(standing.ranking, &best.stats));
    let comparison = match (place, best) {
        _ if standing.is_new_best => format!("{} {}", icon::STAR, text.get("result.new_best")),
        (Some(place), Some(best)) => text.fill("result.place", &[&place, &best]),
        (None, Some(best)) => text.fill("result.best", &[&best]),
        (_, None) => String::new(),
    };
    ui.label(summary.cut_top(24.0), &comparison, Style { size: 15.0, ..Style::BODY });
    let grid = facts.cut_top(DETAILS);
    for (index, (caption, value)) in details(standing.ranking, &play.stats(), play.rules().is_pit()).iter().enumerate()
    {
        ui.figure(grid.row(index / 3, 2, 0.0).column(index % 3, 3, 0.0), text.get(caption), value, Style::BODY);
    }

    area.cut_left(if side_by_side { 12.0 } else { 0.0 });
    let mut buttons = area.cut_bottom(50.0);
    let again = buttons.cut_left(buttons.w * 0.44).pad(GAP / 2.0, 0.0);
    let [watch, leave] = buttons.pad(GAP / 2.0, 0.0).columns::<2>(GAP);
    area.cut_bottom(12.0);
    let best_pace = standing.best.as_ref().map(|best| (&best.pace, best.stats.time_ms));
    graph(ui, area, (pace, play.stats().time_ms), best_pace);
    let again = ui.main_button(again, text.get("menu.again"));
    let watch = ui.button(watch, text.get("menu.watch")).then_some(Request::Watch);
    let leave = ui.button(leave, text.get("menu.leave")) | ui.focus.take_back();
    again.then_some(Request::Restart).or(watch).or(leave.then_some(Request::Leave))
}

/// Progress against time. Each game comes with how long it lasted.
fn graph(ui: &mut Ui, mut area: Rect, this: (&Pace, Millis), best: Option<(&Pace, Millis)>) {
    let text = ui.text;
    let games = || best.into_iter().chain([this]);
    let longest = games().map(|(_, ms)| ms).max().unwrap_or(0).max(1);
    let highest = games().flat_map(|(pace, _)| &pace.0).map(|point| point.1).max().unwrap_or(0).max(1);
    let (mut legend, mut axis) = (area.cut_top(20.0), area.cut_bottom(18.0));
    let inks = [(best, "result.best_line", Ink::Dim), (Some(this), "result.this_line", Ink::Accent)];
    for (_, key, ink) in inks.into_iter().filter(|(game, ..)| game.is_some()) {
        let label = format!("— {}", text.get(key));
        ui.label(legend.cut_right(ui.width_of(&label, 13.0) + 10.0), &label, Style::SMALL.right().ink(ink));
    }
    ui.label(legend, &grouped(highest), Style::SMALL.left());
    ui.label(axis.cut_right(60.0), &rough_clock(longest.into()), Style::SMALL.right());
    ui.label(axis, text.get("result.pace"), Style::SMALL.left());
    (0..=3)
        .for_each(|line| ui.bar(Rect { y: area.y + area.h * line as f32 / 3.0, h: 1.0, ..area }, [255, 255, 255, 26]));

    for (game, _, ink) in inks {
        let Some((pace, lasted)) = game else { continue };
        let colour = ui.colour(ink);
        let height = |x: f32| area.bottom() - area.h * pace.at(x / area.w * longest as f32) / highest as f32;
        for step in 0..(area.w * lasted as f32 / longest as f32 / GRAPH_STEP) as usize {
            let x = step as f32 * GRAPH_STEP;
            let (from, to) = (height(x), height(x + GRAPH_STEP));
            let column = Rect::new(area.x + x, from.min(to) - 1.0, GRAPH_STEP, (from - to).abs() + 2.0);
            if ink == Ink::Accent {
                ui.bar(Rect { h: area.bottom() - column.y, ..column }, [colour[0], colour[1], colour[2], 36]);
            }
            ui.bar(column, colour);
        }
    }
}
