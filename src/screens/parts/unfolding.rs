//! What Unfold says and offers: the title of an unfolding, and the buttons that depth brings.

use macroquad::math::Rect;

use super::keys::{KeyGuide, symbol};
use crate::base::named::Named;
use crate::input::{Control, ControlFrame};
use crate::render::{Camera, ease_out};
use crate::rules::{Game, Millis};
use crate::screens::Devices;
use crate::ui::{Canvas, RectLayout, Style, TextColour, Ui};
use crate::view::{TurnOutcome, draw_shade, draw_turned};

const CONTROLS: [Control; 4] = [Control::Far, Control::Near, Control::SpinLeft, Control::TiltUp];

const TITLE: Style = Style::GIANT.colour(TextColour::Accent);
/// As a share of the field's height, from its top.
const TITLE_TOP: f32 = 0.08;
const TITLE_NARROWEST: f32 = 340.0;
const TITLE_DROP_POINTS: f32 = 40.0;
const TITLE_DROP_MS: f32 = 400.0;
const LINE_SPACING: f32 = 1.3;
/// The lines under the title come in turn.
const DEPTH_LINE_MS: Millis = 900;
const ADVICE_MS: Millis = 1500;

/// A button any narrower has no picture of its turn.
const PICTURED_WIDTH: f32 = 72.0;
const PICTURE_SHARE: f32 = 0.42;
const WORD_HEIGHT: f32 = 20.0;

/// Tilting waits for the pieces that need it, unless no deeper trough is coming or the coach asks for it.
pub fn depth_controls(game: &Game, urged: &[Control]) -> &'static [Control] {
    let has_tilt = game.lines_to_unfolding().is_none() || urged.contains(&Control::TiltUp);
    &CONTROLS[..if has_tilt { 4 } else { 3 }]
}

/// The trough's new depth, and what to do about it.
pub fn show_title(Canvas { ui, scene }: &mut Canvas, field: Rect, game: &Game) {
    let Some(pause) = game.deepening() else { return };
    let dropped = if scene.look.has_debris() { ease_out(pause.elapsed_ms as f32 / TITLE_DROP_MS) } else { 1.0 };
    let width = field.w.max(TITLE_NARROWEST).min(ui.safe.w);
    let left = (field.center().x - width / 2.0).min(ui.safe.right() - width).max(ui.safe.x);
    let mut place =
        Rect::new(left, field.y + field.h * TITLE_TOP - TITLE_DROP_POINTS * (1.0 - dropped), width, field.h);
    let mut say =
        |ui: &mut Ui, words: &str, style: Style| ui.shout(place.cut_top(style.size * LINE_SPACING), words, style);

    let (text, depth) = (ui.text, game.rules().size.depth);
    say(ui, text.get("unfold.title"), TITLE);
    if pause.elapsed_ms >= DEPTH_LINE_MS {
        say(ui, text.get(if depth == 2 { "unfold.two_deep" } else { "unfold.three_deep" }), Style::LARGE);
    }
    if pause.elapsed_ms >= ADVICE_MS {
        say(ui, text.get(if depth == 2 { "unfold.fill_both" } else { "unfold.new_pieces" }), Style::BODY);
    }
}

/// Asked as an unfolding's title goes, which is soon for someone who has never stepped in depth.
pub fn needs_depth_explained(game: &Game, devices: &Devices) -> bool {
    game.deepening().is_none() && game.rules().size.depth == 2 && !devices.has_learnt(Control::Far)
}

pub struct DepthButton<'a> {
    pub control: Control,
    pub is_down: bool,
    /// All that the player is being asked to try.
    pub urged: &'a [Control],
}

impl DepthButton<'_> {
    pub fn is_for(control: Control) -> bool {
        CONTROLS.contains(&control)
    }

    /// A step is lit until one has been taken. After that, each turn is ringed until it has been tried.
    /// Whatever is urged comes before that.
    pub fn show(&self, canvas: &mut Canvas, mut rect: Rect, game: &Game, camera: &Camera, guide: KeyGuide) {
        let control = self.control;
        let turn = ControlFrame::UPRIGHT.action(control).and_then(|action| action.turn());
        let has_stepped = guide.devices.has_learnt(Control::Far);
        let is_new = self.urged.is_empty() && !guide.devices.has_learnt(control) && (turn.is_none() || has_stepped);
        let is_lit = turn.is_none() && (self.is_down || (control == Control::Far && is_new));
        let is_ringed = self.is_down || self.urged.contains(&control) || is_new;
        if is_lit {
            canvas.ui.key_cap(rect, "", Style::LARGE, true);
        } else {
            // The UI's own fill would cover the picture.
            draw_shade(&mut canvas.scene, rect);
            if is_ringed { canvas.ui.ring(rect) } else { canvas.ui.outline(rect) }
        }
        let name = if guide.devices.by_touch() { String::new() } else { guide.cap_name(control, canvas.ui.text) };
        let name_fits_beside = canvas.ui.width_of(&name, Style::SMALL.size) <= rect.w * (1.0 - PICTURE_SHARE) - 4.0;
        if let Some((axis, turn)) = turn.filter(|_| rect.w >= PICTURED_WIDTH && name_fits_beside) {
            let frame = rect.cut_left(rect.w * PICTURE_SHARE).inset(3.0);
            if let Some(piece) = game.piece() {
                let (turned, outcome) = match game.rules().turn(game.field(), &piece, axis, turn) {
                    Ok(turned) if turned.piece.coincides(&piece) => (piece, TurnOutcome::Same),
                    Ok(turned) => (turned.piece, TurnOutcome::Changed),
                    Err(_) => (piece.tumbled(axis, turn), TurnOutcome::Refused),
                };
                draw_turned(&mut canvas.scene, frame, &turned, outcome, camera);
            }
        }

        let ui = &mut canvas.ui;
        let colour = match (is_lit, is_ringed) {
            (true, _) => TextColour::Dark,
            (false, true) => TextColour::Accent,
            (false, false) => TextColour::Bright,
        };
        let mut face = rect.pad(2.0, 3.0);
        ui.label(face.cut_bottom(WORD_HEIGHT), ui.text.of_name("unfold", control.name()), Style::SMALL.colour(colour));
        ui.label(face, if name.is_empty() { symbol(control) } else { &name }, Style::HEADING.colour(colour));
    }
}
