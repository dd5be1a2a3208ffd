//! What is laid over a small game's board: the bars while it is played, and the panel when it is not.

use macroquad::math::{Quat, Rect, Vec2, vec2, vec3};

use super::{Choice, MinigameScreen};
use crate::i18n::{Text, icon};
use crate::input::{InputDevice, KeyDevice};
use crate::messages::key_name;
use crate::render::{Angle, Camera, Scene, Tier};
use crate::save::PuzzleResult;
use crate::screens::minigames::minigame::Figure;
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog_in};
use crate::screens::parts::page::LOW_WINDOW;
use crate::screens::{Awards, Devices};
use crate::ui::node::{Node, button, column, label, main_button, picture, row, space};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour, Ui};

const TOP_BAR_HEIGHT: f32 = 46.0;
const TOP_BAR_WIDEST: f32 = 520.0;
const FOOTER_WIDEST: f32 = 560.0;
/// In a low window, the bars stand in a column beside the board.
const SIDE_COLUMN_WIDTH: f32 = 280.0;
const SIDE_FOOTER_HEIGHT: f32 = 100.0;
const SHEET_SIZE: Vec2 = vec2(330.0, 268.0);
/// A pause hides the board, so that it cannot be studied off the clock.
const PAUSED_BRIGHTNESS: f32 = 0.25;
const SOLVED_BRIGHTNESS: f32 = 0.7;
const RESULT: Style = Style { size: 32.0, ..Style::HUGE }.colour(TextColour::Accent);

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Pause,
    Resume,
    Undo,
    Hint,
    Choose(Choice),
}

pub struct Areas {
    pub board: Rect,
    top_bar: Rect,
    footer: Rect,
}

impl Areas {
    pub fn new(mut area: Rect, footer_height: f32) -> Areas {
        if area.h < LOW_WINDOW {
            let mut column = area.take_right(SIDE_COLUMN_WIDTH, GAP);
            return Areas {
                board: area,
                top_bar: column.cut_top(TOP_BAR_HEIGHT),
                footer: column.cut_bottom(SIDE_FOOTER_HEIGHT),
            };
        }
        let top_bar = area.cut_top(TOP_BAR_HEIGHT).at_most(TOP_BAR_WIDEST, TOP_BAR_HEIGHT);
        let footer = area.cut_bottom(footer_height).at_most(FOOTER_WIDEST, footer_height);
        Areas { board: area, top_bar, footer }
    }
}

impl MinigameScreen {
    pub(super) fn show_bars(
        &mut self,
        areas: &Areas,
        devices: &Devices,
        ui: &mut Ui,
        scene: &mut Scene,
    ) -> Option<Button> {
        let mut footer = areas.footer;
        let pause = self.show_top_bar(areas.top_bar, ui);
        let tool = self.show_tools(&mut footer, ui);
        self.show_guide(&mut footer, scene);
        self.show_help(footer, devices, ui);
        self.restart.show_note(ui);
        tool.or(pause)
    }

    fn show_top_bar(&self, mut bar: Rect, ui: &mut Ui) -> Option<Button> {
        let pause = bar.take_right(TOP_BAR_HEIGHT, GAP);
        ui.panel(bar);
        let [first, second] = self.playthrough.game.figures(self.playthrough.time_ms());
        let best = Figure::new("figure.best", self.best_before.map_or("–".into(), self.levels.game.write_result));
        for (rect, figure) in bar.columns::<3>(0.0).into_iter().zip([first, second, best]) {
            ui.figure(rect, ui.text.get(figure.caption), &figure.value, Style::BODY);
        }
        ui.tool_button(pause, icon::PAUSE, false, true).then_some(Button::Pause)
    }

    fn show_tools(&mut self, footer: &mut Rect, ui: &mut Ui) -> Option<Button> {
        self.restart.show_icon(ui, footer.take_right(TOUCH_SIZE, GAP).bottom_part(TOUCH_SIZE), false);
        let mut tools = Vec::new();
        if self.levels.game.has_hints {
            tools.push((ui.text.get("journey.hint"), Button::Hint));
        }
        if self.levels.game.has_undo {
            tools.push((icon::UNDO, Button::Undo));
        }
        let mut pressed = None;
        for (label, button) in tools {
            let rect = footer.take_right(TOUCH_SIZE, GAP).bottom_part(TOUCH_SIZE);
            let is_in_force = button == Button::Hint && self.playthrough.is_seeking_a_hint();
            if ui.tool_button(rect, label, is_in_force, true) {
                pressed = Some(button);
            }
        }
        pressed
    }

    fn show_guide(&self, footer: &mut Rect, scene: &mut Scene) {
        let square = Rect { w: footer.h, ..*footer };
        let flat = Angle { turn: Quat::IDENTITY, shift: Vec2::ZERO, perspective: 0.0 };
        let camera = Camera::framing(vec3(0.0, -1.0, -0.1), vec3(1.0, 0.0, 0.1), flat, square);
        if self.playthrough.game.draw_guide(scene.add_layer(camera, Tier::Inset)) {
            footer.cut_left(square.w + GAP);
        }
    }

    fn show_help(&self, rect: Rect, devices: &Devices, ui: &mut Ui) {
        let text = ui.text;
        let name = |name: &&str| KeyDevice::Keyboard.key(name).map(|key| key_name(key, &devices.key_caps, text));
        let rows: Vec<String> =
            self.levels.game.key_rows.iter().map(|row| row.iter().filter_map(name).collect()).collect();
        let steering = text.fill(&format!("steering.{}", self.levels.game.name), &[&rows.join(" ")]);
        let (words, colour) = match self.playthrough.game.warning() {
            Some(key) => (text.get(key), TextColour::Warning),
            None if self.shows_cursor && devices.last_used == InputDevice::Pad => {
                (text.of_name("by_pad", self.levels.game.name), TextColour::Bright)
            }
            None if self.shows_cursor => (steering.as_str(), TextColour::Bright),
            None => (text.of_name("pointing", self.levels.game.name), TextColour::Bright),
        };
        ui.panel(rect);
        ui.paragraph(rect.pad(8.0, 1.0), words, Style::SMALL.colour(colour));
    }

    /// The pause, or with a `result` the end.
    pub(super) fn show_sheet(
        &self,
        result: Option<PuzzleResult>,
        canvas: &mut Canvas,
        awards: &mut Awards,
    ) -> Option<Button> {
        let text = canvas.ui.text;
        let (main_key, main) = match result {
            None => ("menu.resume", Button::Resume),
            Some(_) if self.level + 1 < self.levels.count() => ("minigame.next", Button::Choose(Choice::NextLevel)),
            Some(_) => ("menu.again", Button::Choose(Choice::Restart)),
        };
        let choice = |key: &str, choice: Choice| button(text.get(key), Button::Choose(choice));
        let choices = row(
            GAP,
            [
                choice("menu.restart", Choice::Restart).only_if(main != Button::Choose(Choice::Restart)),
                choice("minigame.levels", Choice::PickLevel).only_if(self.levels.has_a_choice()),
                choice("menu.leave", Choice::Leave),
            ],
        );
        let contents = column(
            0.0,
            [
                self.standing(result, text),
                awards.result_row(),
                main_button(text.get(main_key), main).size(MAIN_BUTTON_HEIGHT).first(),
                space(GAP),
                choices.size(TOUCH_SIZE),
            ],
        );
        let brightness = if result.is_some() { SOLVED_BRIGHTNESS } else { PAUSED_BRIGHTNESS };
        let (mut area, size) = (canvas.ui.safe, SHEET_SIZE + Vec2::Y * awards.result_row_height());
        // It leaves the finished board in sight, where it can.
        if result.is_some() && !canvas.ui.is_wide() {
            area = area.bottom_part(size.y);
        }
        let pressed = show_dialog_in(area, canvas, size, brightness, contents);
        if canvas.ui.focus.take_back() {
            return Some(if result.is_some() { Button::Choose(Choice::Leave) } else { Button::Resume });
        }
        pressed
    }

    fn standing(&self, result: Option<PuzzleResult>, text: &'static Text) -> Node<'_, Button> {
        let game = self.levels.game;
        let heading = picture(move |Canvas { ui, .. }, place| {
            let title = format!("{} {}", text.of_name("mode", game.name), self.levels.title(self.level, ui));
            let state = text.get(if result.is_some() { game.ending } else { "menu.paused" });
            ui.figure(place, ui.shortened(&title, place.w).trim(), state, Style::LARGE);
        });
        let Some(result) = result else { return heading };
        column(
            0.0,
            [
                heading.size(52.0),
                label(text.of_name("result_of", game.name), Style::SMALL.colour(TextColour::Accent)).size(14.0),
                label((game.write_result)(result), RESULT).size(36.0),
                label(self.against_the_best(result, text), Style::SMALL.colour(TextColour::Bright)).size(22.0),
            ],
        )
    }

    fn against_the_best(&self, result: PuzzleResult, text: &Text) -> String {
        if self.playthrough.was_helped() {
            return text.get("minigame.helped").into();
        }
        match self.best_before {
            Some(best) if best <= result => text.fill("result.best", &[&(self.levels.game.write_result)(best)]),
            _ if !(self.levels.game.counts)(result) => String::new(),
            _ => format!("{} {}", icon::STAR, text.get("result.new_best")),
        }
    }
}
