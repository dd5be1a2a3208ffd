//! The figures, the hold and the previews round the field.

use macroquad::math::{Rect, Vec2, vec2};

use super::figures::{pieces_a_second, result_of};
use super::gauge::show_gauge;
use super::keys::KeyGuide;
use super::objective::objective_figures;
use super::plates::show_plates;
use super::unfolding::show_title;
use crate::arenas::{CAPTION_HEIGHT, Figure, HudLayout, Playfield, Seating};
use crate::i18n::{clock, grouped, rough_clock};
use crate::input::{Control, InputDevice};
use crate::rules::{Arena, Facing, Game, Goal, Mode, Shape};
use crate::save::{Ranking, Standing};
use crate::ui::node::{Node, column, figure, row};
use crate::ui::{Canvas, GAP, RectLayout, Style, TextColour, Ui};
use crate::view::{Swing, draw_preview, draw_shade};

/// The figures' place is a row if it is lower than the first, a column if higher than the second,
/// and otherwise a square.
const FIGURE_ROW_HEIGHT: f32 = 60.0;
const FIGURE_COLUMN_HEIGHT: f32 = 150.0;
const FIGURE_ROW_SHARES: [f32; 4] = [0.28, 0.29, 0.22, 0.21];
const LARGE_FIGURES_WIDTH: f32 = 108.0;
/// A box of pieces any lower than this has its caption at the side.
const UPRIGHT_BOX_HEIGHT: f32 = CAPTION_HEIGHT + 30.0;
const SIDE_CAPTION_WIDTH: f32 = 46.0;
/// Round a piece in its slot, as shares of that. A solid's corners leave room enough.
const FLAT_MARGIN: Vec2 = vec2(0.09, 0.12);
const SOLID_MARGIN: Vec2 = vec2(0.04, 0.06);
const PLAYER_NAME_WIDTH: f32 = 130.0;
const PLAYER_NAME_HEIGHT: f32 = 20.0;
const PLAYER_KEYS_HEIGHT: f32 = 19.0;
/// A pit's keys take more than one piece to learn.
const PIECES_WITH_KEYS: [u32; 2] = [1, 3];
/// A line each. Only a pit's keys have the last two.
const PLAYER_KEYS: [(&str, &[Control]); 4] = [
    ("hint.steer", &[Control::Up, Control::Left, Control::Down, Control::Right]),
    ("hint.drop", &[Control::Drop]),
    ("hint.cw", &[Control::TiltUp, Control::SpinLeft, Control::Clockwise]),
    ("hint.hold", &[Control::Hold]),
];

pub fn show_hud(canvas: &mut Canvas, layout: &HudLayout, field: &Playfield, standing: &Standing, guide: KeyGuide) {
    let play = field.play();
    let figures = field.arena.figures(play).unwrap_or_else(|| score_figures(field, standing));
    show_hud_of(canvas, layout, field, figures, standing.is_new_best);
    if play.roster().people > 1 {
        label_players(&mut canvas.ui, layout, field, guide);
    }
}

pub fn show_hud_of(
    canvas: &mut Canvas,
    layout: &HudLayout,
    field: &Playfield,
    figures: [Figure; 4],
    is_new_best: bool,
) {
    let play = field.play();
    if Swing::of(play.game()).fills_the_window() {
        return show_title(canvas, layout.own.camera.covers, play.game());
    }
    show_figures(canvas, layout.figures, figures, is_new_best);
    show_seating(canvas, &layout.own, play.game());
    if let Some(rival) = &layout.rival {
        show_seating(canvas, rival, &play.games()[1]);
    }
    if let Some(plates) = layout.plates {
        show_plates(canvas, plates, field);
    }
    if let Some(area) = layout.gauge {
        show_gauge(canvas, area, field);
    }
    name_fields(&mut canvas.ui, layout, field, false);
}

/// Those that look alike. The one that is being steered is left clear, except `in_a_lesson`.
pub fn name_fields(ui: &mut Ui, layout: &HudLayout, field: &Playfield, in_a_lesson: bool) {
    let play = field.play();
    for (game_index, key) in field.arena.field_names().iter().enumerate().take(play.games().len()) {
        if in_a_lesson || !play.focus().contains(&game_index) {
            let rect = field.arena.field_rect(game_index, play.rules().size, layout);
            ui.unspoken(|ui| ui.paragraph(rect, ui.text.get(key), Style::SMALL));
        }
    }
}

/// The second is the best so far, wherever there is one.
fn score_figures(field: &Playfield, standing: &Standing) -> [Figure; 4] {
    let (stats, goal) = (field.play().stats(), field.play().rules().goal);
    if field.play().rules().is_a_puzzle() {
        return objective_figures(field, Vec::new());
    }
    let best_result = match &standing.best {
        _ if standing.is_new_best => result_of(standing.ranking, &stats),
        Some(best) => result_of(standing.ranking, &best.stats),
        None if standing.ranking == Ranking::Time => "–".into(),
        None => "0".into(),
    };
    let score = ("figure.score", grouped(stats.score));
    let lines = stats.lines.to_string();
    if field.session.setup().mode == Mode::Classic {
        return [
            score,
            ("figure.high_score", best_result),
            ("figure.lines", lines),
            ("figure.speed", stats.level.to_string()),
        ];
    }
    let best = ("figure.best", best_result);
    let time = ("figure.time", clock(stats.time_ms));
    let level = ("figure.level", stats.level.to_string());
    if field.play().rules().arena == Arena::Room {
        let sent = ("figure.sent", field.play().game().feats().rows_sent.to_string());
        return [time, sent, (field.info().lines_caption, lines), ("figure.pps", pieces_a_second(&stats))];
    }
    match (standing.ranking, goal) {
        (Ranking::Time, _) => {
            let left = match goal {
                Goal::Lines(goal) => goal.saturating_sub(stats.lines),
                _ => field.play().game().rows_to_dig().into(),
            };
            [time, best, ("figure.left", left.to_string()), ("figure.pps", pieces_a_second(&stats))]
        }
        (Ranking::LevelThenTime, _) => [time, best, level, score],
        (_, Goal::Time(total_ms)) => {
            let left_ms = u64::from(total_ms - stats.time_ms).next_multiple_of(1000);
            let combo = ("figure.combo", field.play().game().feats().clears_in_a_row.saturating_sub(1).to_string());
            let count = if field.play().rules().has_residue { combo } else { ("figure.lines", lines) };
            [score, best, count, ("figure.time", rough_clock(left_ms))]
        }
        (_, Goal::Lines(goal)) => [score, best, ("figure.lines", format!("{lines}/{goal}")), level],
        _ => match field.play().game().lines_to_unfolding() {
            Some(left) if field.has_depth() => [score, best, ("figure.deepens_in", left.to_string()), level],
            Some(left) => [score, best, ("figure.unfolds_in", left.to_string()), level],
            None => [score, best, (field.info().lines_caption, lines), level],
        },
    }
}

fn show_figures(canvas: &mut Canvas, place: Rect, figures: [Figure; 4], is_new_best: bool) {
    let text = canvas.ui.text;
    let is_a_column = place.h > FIGURE_COLUMN_HEIGHT;
    let style = if is_a_column && place.w > LARGE_FIGURES_WIDTH { Style::LARGE } else { Style::BODY };
    let shown = |(caption, value): Figure, colour: TextColour| -> Node<()> {
        figure(text.get(caption), value, style.colour(colour))
    };
    let [first, best, third, fourth] = figures;
    let best = shown(best, if is_new_best { TextColour::Accent } else { TextColour::Bright });
    let [first, third, fourth] = [first, third, fourth].map(|other| shown(other, TextColour::Bright));
    let panel = if place.h < FIGURE_ROW_HEIGHT {
        let shared =
            [first, best, third, fourth].into_iter().zip(FIGURE_ROW_SHARES).map(|(node, share)| node.share(share));
        row(0.0, Vec::from_iter(shared)).padded(4.0, 0.0)
    } else if is_a_column {
        column(0.0, [first, best, third, fourth]).padded(4.0, 6.0)
    } else {
        column(0.0, [row(0.0, [first, best]), row(0.0, [third, fourth])]).padded(4.0, 6.0)
    };
    panel.on_panel().show(canvas, place);
}

fn show_seating(canvas: &mut Canvas, seating: &Seating, game: &Game) {
    let draw = |canvas: &mut Canvas, slot: Rect, shape: Shape, is_spent: bool| {
        let piece = game.rules().rotation.piece(shape, Facing::Spawn);
        let margin = slot.size() * if shape.is_solid() { SOLID_MARGIN } else { FLAT_MARGIN };
        draw_preview(&mut canvas.scene, slot.pad(margin.x, margin.y), &piece, is_spent);
    };
    if let Some(place) = seating.hold {
        let slots = show_box(canvas, place, "figure.hold", 1);
        if let Some(shape) = game.held_shape() {
            draw(canvas, slots[0], shape, game.hold_spent());
        }
    }
    if let Some(place) = seating.next.filter(|_| game.playable_previews().next().is_some()) {
        let slots = show_box(canvas, place, "figure.next", game.rules().previews.into());
        for (slot, shape) in slots.into_iter().zip(game.playable_previews()) {
            draw(canvas, slot, shape, false);
        }
    }
}

/// A captioned box for pieces. Returns their slots.
fn show_box(Canvas { ui, scene }: &mut Canvas, mut place: Rect, caption_key: &str, count: usize) -> Vec<Rect> {
    draw_shade(scene, place);
    ui.outline(place);
    let is_low = place.h < UPRIGHT_BOX_HEIGHT;
    let caption = if is_low {
        place.cut_left(SIDE_CAPTION_WIDTH).pad(3.0, 0.0)
    } else {
        place.cut_top(CAPTION_HEIGHT + 3.0).bottom_part(CAPTION_HEIGHT - 3.0)
    };
    ui.label(caption, ui.text.get(caption_key), Style::SMALL);
    let runs_across = is_low || place.w > place.h * 1.5;
    let slot =
        |index| if runs_across { place.column(index, count, 0.0) } else { place.pad(0.0, 1.5).row(index, count, 0.0) };
    (0..count).map(slot).collect()
}

/// Says who is on which field, and at first with which keys.
fn label_players(ui: &mut Ui, layout: &HudLayout, field: &Playfield, guide: KeyGuide) {
    let play = field.play();
    for (player, &keymap) in field.info().keyboard.shared_by(play.roster().people).iter().enumerate() {
        let game_index = play.focus()[player];
        let rect = field.arena.field_rect(game_index, play.rules().size, layout);
        let mut place = rect
            .at_most(PLAYER_NAME_WIDTH, PLAYER_NAME_HEIGHT + 3.0 * PLAYER_KEYS_HEIGHT)
            .offset(vec2(0.0, rect.h * field.info().overlays.player_names));
        let is_starting = play.games()[game_index].stats().pieces == 0;
        let style = if is_starting { Style::BODY.colour(TextColour::Accent) } else { Style::SMALL };
        ui.label(place.cut_top(PLAYER_NAME_HEIGHT), &ui.text.fill("menu.player", &[&(player + 1)]), style);
        if play.games()[game_index].stats().pieces < PIECES_WITH_KEYS[usize::from(field.has_depth())]
            && guide.devices.last_used == InputDevice::Keyboard
        {
            let lines = &PLAYER_KEYS[..if field.has_depth() { PLAYER_KEYS.len() } else { 2 }];
            place.h = lines.len() as f32 * PLAYER_KEYS_HEIGHT;
            ui.dialog_panel(place.pad(0.0, -1.0));
            for &(key, controls) in lines {
                let line = place.cut_top(PLAYER_KEYS_HEIGHT).pad(GAP, 0.0);
                let names = KeyGuide { keymap, ..guide }.key_names(controls, ui.text);
                ui.label(line, ui.text.get(key), Style::SMALL.left());
                ui.label(line, &names, Style::NOTE.right().colour(TextColour::Accent));
            }
        }
    }
}
