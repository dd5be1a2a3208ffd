//! What is laid over a small game's board: the bars while it is played, and the sheet when it is not.

use macroquad::math::{Quat, Rect, Vec2, vec3};

use super::{Choice, MinigameScreen};
use crate::i18n::{Text, icon};
use crate::render::{Angle, Camera, Scene, Tier};
use crate::save::PuzzleResult;
use crate::screens::minigames::minigame::Figure;
use crate::ui::{GAP, Ink, RectLayout, Style, TARGET, Ui};

const TOP_BAR_HEIGHT: f32 = 46.0;
/// In a window that is lower than this, the bars stand beside the board.
const LOW_WINDOW: f32 = 460.0;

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
            let mut column = area.cut_right(286.0).cut_right(280.0);
            return Areas { board: area, top_bar: column.cut_top(TOP_BAR_HEIGHT), footer: column.cut_bottom(100.0) };
        }
        let top_bar = area.cut_top(TOP_BAR_HEIGHT).at_most(520.0, TOP_BAR_HEIGHT);
        let footer = area.cut_bottom(footer_height).at_most(560.0, footer_height);
        Areas { board: area, top_bar, footer }
    }
}

impl MinigameScreen {
    pub(super) fn show_bars(&self, areas: &Areas, ui: &mut Ui, scene: &mut Scene) -> Option<Button> {
        let mut footer = areas.footer;
        let pause = self.show_top_bar(areas.top_bar, ui);
        let tool = self.show_tools(&mut footer, ui);
        self.show_guide(&mut footer, scene);
        self.show_help(footer, ui);
        tool.or(pause)
    }

    fn show_top_bar(&self, mut bar: Rect, ui: &mut Ui) -> Option<Button> {
        let pause = bar.cut_right(TOP_BAR_HEIGHT + GAP).cut_right(TOP_BAR_HEIGHT);
        ui.plate(bar);
        let [first, second] = self.playthrough.game.figures(self.playthrough.time_ms());
        let best = Figure::new("figure.best", self.best_before.map_or("–".into(), self.levels.game.write_result));
        for (rect, figure) in bar.columns::<3>(0.0).into_iter().zip([first, second, best]) {
            ui.figure(rect, ui.text.get(figure.caption), &figure.value, Style::BODY);
        }
        ui.tool_button(pause, icon::PAUSE, false, true).then_some(Button::Pause)
    }

    fn show_tools(&self, footer: &mut Rect, ui: &mut Ui) -> Option<Button> {
        let mut tools = vec![(icon::RESTART, Button::Choose(Choice::Restart))];
        if self.levels.game.has_hints {
            tools.push(("?", Button::Hint));
        }
        if self.levels.game.has_undo {
            tools.push((icon::UNDO, Button::Undo));
        }
        let mut pressed = None;
        for (label, button) in tools {
            let rect = footer.cut_right(TARGET + GAP).cut_right(TARGET).cut_bottom(TARGET);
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

    fn show_help(&self, rect: Rect, ui: &mut Ui) {
        let text = ui.text;
        let (words, ink) = match self.playthrough.game.warning() {
            Some(key) => (text.get(key), Ink::Warning),
            None if self.shows_cursor => (text.of_name("steering", self.levels.game.name), Ink::Bright),
            None => (text.of_name("pointing", self.levels.game.name), Ink::Bright),
        };
        ui.plate(rect);
        ui.paragraph(rect.pad(8.0, 1.0), words, Style::SMALL.ink(ink));
    }

    /// The pause, or with a `result` the end.
    pub(super) fn show_sheet(&self, result: Option<PuzzleResult>, ui: &mut Ui, scene: &mut Scene) -> Option<Button> {
        scene.dim(if result.is_some() { 0.7 } else { 0.25 });
        let sheet = ui.safe.at_most(330.0, 260.0);
        ui.sheet(sheet);
        let mut area = sheet.inset(16.0);
        let last_row = area.cut_bottom(TARGET + GAP).cut_bottom(TARGET);

        let (label, main) = match result {
            None => ("menu.resume", Button::Resume),
            Some(_) if self.level + 1 < self.levels.count() => ("minigame.next", Button::Choose(Choice::NextLevel)),
            Some(_) => ("menu.again", Button::Choose(Choice::Restart)),
        };
        let is_main_pressed = ui.main_button(area.cut_bottom(50.0), ui.text.get(label));
        self.show_standing(area, result, ui);
        let choice = self.show_choices(last_row, ui);
        let went_back = ui.focus.take_back();

        if is_main_pressed {
            Some(main)
        } else if went_back {
            Some(if result.is_some() { Button::Choose(Choice::Leave) } else { Button::Resume })
        } else {
            choice.map(Button::Choose)
        }
    }

    fn show_standing(&self, mut area: Rect, result: Option<PuzzleResult>, ui: &mut Ui) {
        let text = ui.text;
        let game = self.levels.game;
        let title = format!("{} {}", text.of_name("mode", game.name), self.levels.title(self.level, ui));
        let title = ui.shortened(&title, area.w);
        let Some(result) = result else {
            ui.figure(area, title.trim(), text.get("menu.paused"), Style::LARGE);
            return;
        };
        ui.figure(area.cut_top(52.0), title.trim(), text.get(game.ending), Style::LARGE);
        ui.label(
            area.cut_top(42.0),
            &(game.write_result)(result),
            Style { size: 32.0, ..Style::HUGE }.ink(Ink::Accent),
        );
        ui.label(area.cut_top(22.0), &self.against_the_best(result, text), Style::SMALL.ink(Ink::Bright));
    }

    fn against_the_best(&self, result: PuzzleResult, text: &Text) -> String {
        if self.playthrough.was_helped() {
            return text.get("minigame.helped").into();
        }
        match self.best_before {
            Some(best) if best <= result => text.fill("result.best", &[&(self.levels.game.write_result)(best)]),
            _ => format!("{} {}", icon::STAR, text.get("result.new_best")),
        }
    }

    fn show_choices(&self, row: Rect, ui: &mut Ui) -> Option<Choice> {
        let mut choices = vec![("menu.restart", Choice::Restart)];
        if self.levels.has_a_choice() {
            choices.push(("minigame.levels", Choice::PickLevel));
        }
        choices.push(("menu.leave", Choice::Leave));
        let mut pressed = None;
        for (index, &(label, choice)) in choices.iter().enumerate() {
            if ui.button(row.column(index, choices.len(), GAP), ui.text.get(label)) {
                pressed = Some(choice);
            }
        }
        pressed
    }
}
