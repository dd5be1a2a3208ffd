//! The pause of a sitting, and the end of a run of mistakes.

use macroquad::math::{Vec2, vec2};

use super::chart::{chart, legend};
use super::course::Course;
use crate::base::named::Named;
use crate::save::Training;
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog};
use crate::ui::node::{Node, button, column, label, main_button, paragraph, row};
use crate::ui::{Canvas, GAP, Style, TOUCH_SIZE};

const SIZE: Vec2 = vec2(420.0, 300.0);
const BACKDROP_BRIGHTNESS: f32 = 0.5;
const TITLE_HEIGHT: f32 = 30.0;
const ABOUT_HEIGHT: f32 = 36.0;
const LEGEND_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Pause,
    Resume,
    /// It counts as a miss.
    Answer,
    Skip,
    /// Of the mistakes that are due.
    More,
    Settings,
    Leave,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Card {
    Pause,
    Summary,
}

/// The key of what to say of the mistakes that are left, and their number.
fn mistakes_left(training: &Training, today: u32) -> (&'static str, usize) {
    match (training.mistakes_due(today).count(), training.unsolved_mistakes()) {
        (0, 0) => ("drill.none_left", 0),
        (0, later) => ("drill.return_tomorrow", later),
        (due, _) => ("drill.still_due", due),
    }
}

impl Card {
    pub fn show(
        self,
        canvas: &mut Canvas,
        course: &Course,
        training: &Training,
        today: u32,
        help: Request,
    ) -> Option<Request> {
        let text = canvas.ui.text;
        let choice = |key: &str, request: Request| button(text.get(key), request);
        let (title, body): (String, Node<Request>) = match course.drill {
            Some(drill) => {
                let sittings = &training.of(drill).sittings;
                let about = paragraph(text.of_name("drill_about", drill.name()), Style::SMALL).size(ABOUT_HEIGHT);
                let figures =
                    legend(course.sitting, Style::NOTE, text).size(LEGEND_HEIGHT).only_if(course.sitting.tries > 0);
                (text.of_name("drill_name", drill.name()).into(), column(2.0, [about, figures, chart(sittings)]))
            }
            None if self == Card::Pause => {
                (text.get("mode.mistakes").into(), paragraph(text.get("drill.mistakes_about"), Style::BODY))
            }
            None => {
                let (key, count) = mistakes_left(training, today);
                let title = match course.sitting.tries {
                    0 => text.get("mode.mistakes").into(),
                    tries => text.fill("drill.solved", &[&course.sitting.right, &tries]),
                };
                (title, paragraph(text.counted(key, count as u64), Style::BODY))
            }
        };
        let leave = choice("menu.exit", Request::Leave);
        let (main, others) = match self {
            Card::Pause => {
                let help = choice(if help == Request::Skip { "drill.skip" } else { "drill.answer" }, help);
                (("menu.resume", Request::Resume), vec![help, choice("menu.settings", Request::Settings), leave])
            }
            Card::Summary if training.mistakes_due(today).next().is_some() => {
                (("drill.more", Request::More), vec![leave])
            }
            Card::Summary => (("drill.done", Request::Leave), Vec::new()),
        };
        let has_others = !others.is_empty();
        let contents = column(
            GAP,
            [
                label(title, Style::LARGE).size(TITLE_HEIGHT),
                body,
                main_button(text.get(main.0), main.1).size(MAIN_BUTTON_HEIGHT),
                row(GAP, others).size(TOUCH_SIZE).only_if(has_others),
            ],
        );
        let request = show_dialog(canvas, SIZE, BACKDROP_BRIGHTNESS, contents);
        let on_back = if self == Card::Pause { Request::Resume } else { Request::Leave };
        if canvas.ui.focus.take_back() { Some(on_back) } else { request }
    }
}
