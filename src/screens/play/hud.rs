//! The figures, previews and buttons round the field.

use macroquad::math::{Rect, vec2};

use super::layout::{CAPTION, Layout, Side};
use super::pause::music_buttons;
use super::{Request, duel, gauge, keys};
use crate::i18n::{clock, grouped, icon, rough_clock};
use crate::input::{Control, InputDevice, Keymap};
use crate::rules::{Facing, Game, Goal, Match, Mode, Shape};
use crate::save::{Ranking, Standing};
use crate::screens::context::Context;
use crate::screens::figures::{lines_caption, pieces_a_second, result_of};
use crate::screens::stage::Stage;
use crate::ui::{Ink, RectLayout, Style};
use crate::view::{draw_preview, draw_shade};

/// All but the buttons.
pub fn show(cx: &mut Context, layout: &Layout, stage: &Stage, standing: &Standing) {
    let (text, play, game) = (cx.ui.text, stage.session.play(), stage.session.play().game());
    cx.ui.plate(layout.figures);
    let (in_a_row, in_a_column) = (layout.figures.h < 60.0, layout.figures.h > 150.0);
    let area = layout.figures.pad(4.0, if in_a_row { 0.0 } else { 6.0 });
    let size = if area.w > 100.0 && in_a_column { 24.0 } else { 17.0 };
    let mut row = area;
    for (index, (caption, value)) in figures(stage.session.setup().mode, play, standing).iter().enumerate() {
        let rect = if in_a_row {
            row.cut_left(area.w * [0.28, 0.29, 0.22, 0.21][index])
        } else if in_a_column {
            area.row(index, 4, 0.0)
        } else {
            area.row(index / 2, 2, 0.0).column(index % 2, 2, 0.0)
        };
        let ink = if index == 1 && standing.is_new_best { Ink::Accent } else { Ink::Bright };
        cx.ui.figure(rect, text.get(caption), value, Style { size, ink, ..Style::BODY });
    }
    let own = Side { camera: layout.camera, hold: layout.hold, next: layout.next };
    for (side, game) in [(own, game)].into_iter().chain(layout.rival.zip(play.games().get(1))) {
        if let Some(rect) = side.hold {
            show_pieces(cx, rect, "figure.hold", game, game.held_shape().into_iter(), 1);
        }
        if let Some(rect) = side.next {
            show_pieces(cx, rect, "figure.next", game, game.previews(), game.rules().previews.into());
        }
    }
    layout.gauge.into_iter().for_each(|rect| gauge::show(cx, rect, game));
    if play.roster().people > 1 {
        label_players(cx, layout, stage);
    }
}

pub fn buttons(cx: &mut Context, layout: &Layout) -> Option<Request> {
    if let Some(rect) = layout.music {
        music_buttons(cx, rect, true);
    }
    let tools = [
        (Some(layout.pause), icon::PAUSE, Request::Pause),
        (layout.restart, icon::RESTART, Request::Restart),
        (layout.undo, icon::UNDO, Request::Undo),
    ];
    tools.into_iter().fold(None, |asked, (rect, icon, request)| {
        rect.filter(|&rect| cx.ui.tool_button(rect, icon, false, true)).map(|_| request).or(asked)
    })
}

/// Four figures, each with the key of its caption. The second is always the best so far.
fn figures(mode: Mode, play: &Match, standing: &Standing) -> [(&'static str, String); 4] {
    let (stats, goal) = (&play.stats(), play.rules().goal);
    let best = if standing.is_new_best { Some(stats) } else { standing.best.as_ref().map(|best| &best.stats) };
    let best = best.map_or(if standing.ranking == Ranking::Time { "–" } else { "0" }.into(), |best| {
        result_of(standing.ranking, best)
    });
    let (score, time) = (("figure.score", grouped(stats.score)), ("figure.time", clock(stats.time_ms)));
    let (lines, level) = (stats.lines.to_string(), stats.level.to_string());
    match (standing.ranking, goal) {
        _ if mode == Mode::Versus => {
            let names =
                if play.roster().people > 1 { ["figure.first", "figure.second"] } else { ["figure.you", "figure.bot"] };
            let [own, rival] = duel::wins(play).map(|wins| format!("{wins}/{}", play.roster().rounds));
            [
                (names[0], own),
                (names[1], rival),
                ("figure.sent", play.game().rows_sent().to_string()),
                ("figure.time", rough_clock(stats.time_ms.into())),
            ]
        }
        _ if mode == Mode::Classic => {
            [score, ("figure.high_score", best), ("figure.rows", lines), ("figure.speed", level)]
        }
        (Ranking::Time, _) => {
            let left = if let Goal::Lines(goal) = goal {
                goal.saturating_sub(stats.lines)
            } else {
                play.game().rows_to_dig().into()
            };
            [time, ("figure.best", best), ("figure.left", left.to_string()), ("figure.pps", pieces_a_second(stats))]
        }
        (Ranking::LevelThenTime, _) => [time, ("figure.best", best), ("figure.level", level), score],
        (_, Goal::Time(total_ms)) => {
            let left = rough_clock(u64::from(total_ms - stats.time_ms) + 999);
            [score, ("figure.best", best), ("figure.lines", lines), ("figure.time", left)]
        }
        (_, Goal::Lines(goal)) => {
            [score, ("figure.best", best), ("figure.lines", format!("{lines}/{goal}")), ("figure.level", level)]
        }
        _ => [score, ("figure.best", best), (lines_caption(play.rules().is_pit()), lines), ("figure.level", level)],
    }
}

fn show_pieces(
    cx: &mut Context,
    mut rect: Rect,
    caption: &str,
    game: &Game,
    shapes: impl Iterator<Item = Shape>,
    slots: usize,
) {
    draw_shade(&mut cx.scene, rect);
    cx.ui.outline(rect);
    let lying = rect.h < CAPTION + 30.0;
    let place =
        if lying { rect.cut_left(46.0).pad(3.0, 0.0) } else { rect.cut_top(CAPTION + 3.0).cut_bottom(CAPTION - 3.0) };
    cx.ui.label(place, cx.ui.text.get(caption), Style::SMALL);
    let spent = caption == "figure.hold" && game.hold_spent();
    for (index, shape) in shapes.enumerate() {
        let slot = if lying || rect.w > rect.h * 1.5 {
            rect.column(index, slots, 0.0)
        } else {
            rect.pad(0.0, 1.5).row(index, slots, 0.0)
        };
        draw_preview(
            &mut cx.scene,
            slot.pad(slot.w * 0.09, slot.h * 0.12),
            &game.rules().rotation.piece(shape, Facing::Spawn),
            spent,
        );
    }
}

/// Says who is on which field, and at first with which keys.
fn label_players(cx: &mut Context, layout: &Layout, stage: &Stage) {
    let people = stage.session.play().roster().people;
    for (player, &keymap) in Keymap::shared_by(people).iter().enumerate() {
        let index = stage.session.play().focus()[player];
        let rules = stage.session.play().rules();
        let field = if rules.is_triad() {
            stage.view.chamber.covers(index, rules.size, &layout.camera)
        } else {
            layout.cameras()[index].covers
        };
        let mut place = field
            .at_most(field.w.min(130.0), 52.0)
            .offset(vec2(0.0, if rules.is_triad() { 0.0 } else { field.h * 0.2 }));
        let is_new = stage.session.play().games()[index].stats().pieces == 0;
        let name = cx.ui.text.fill("menu.player", &[&(player + 1)]);
        cx.ui.label(place.cut_top(20.0), &name, if is_new { Style::BODY.ink(Ink::Accent) } else { Style::SMALL });
        if is_new && cx.device == InputDevice::Keyboard {
            for controls in [&[Control::Up, Control::Left, Control::Down, Control::Right][..], &[Control::Drop]] {
                cx.ui.label(place.cut_top(16.0), &keys::names(cx, keymap, controls), Style::SMALL);
            }
        }
    }
}
