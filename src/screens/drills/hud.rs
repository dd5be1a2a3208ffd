//! A position in play: its outline, its figures, and a strip that asks, judges and answers.

use macroquad::math::Vec3;

use super::card::Request;
use super::chart::seconds;
use super::course::{Course, Item};
use super::{Attempt, Judged};
use crate::arenas::{Figure, HudLayout};
use crate::base::named::Named;
use crate::drills::{Fault, Miss, Task};
use crate::i18n::{Text, icon};
use crate::render::{Scene, rgb};
use crate::rules::Spin;
use crate::screens::parts::coach::CAP_SIZE;
use crate::screens::parts::hud::show_hud_of;
use crate::screens::parts::keys::KeyGuide;
use crate::screens::parts::strip;
use crate::screens::parts::touch::TouchControls;
use crate::ui::{Canvas, GAP, RectLayout, Style, TextColour};

/// Where the player put the piece in the game.
const OLD_PLACE: Vec3 = rgb(0xff3b4e);
/// From the top of the field.
const VERDICT_SHARE: f32 = 0.5;

fn miss_words(Miss { fault, counts: [first, second] }: Miss, text: &Text) -> String {
    text.fill(&format!("miss.{}", fault.name()), &[&first, &second])
}

impl Attempt {
    pub(super) fn draw(&mut self, scene: &mut Scene, layout: &HudLayout) {
        let is_right = self.judged.is_some_and(|judged| judged.verdict.is_ok());
        let has_cleared = self.field.play().stats().lines > 0;
        let outline = &mut self.field.boards[0].outline;
        outline.clear();
        // A clear moves the stack from under it.
        if !has_cleared {
            outline.extend(self.exercise.outline.iter().map(|&(cell, shape)| (cell, scene.look.colour(Some(shape)))));
            if let Task::Mistake(played, best, _) = self.exercise.task {
                outline.extend(played.cells().map(|cell| (cell, OLD_PLACE)));
                outline.extend(
                    best.cells().filter(|&cell| is_right && !played.covers(cell)).map(|cell| (cell, Vec3::ONE)),
                );
            }
        }
        self.field.draw(scene, layout.cameras());
    }

    fn task_words(&self, text: &Text) -> String {
        let pieces = self.exercise.setup().rules.piece_limit.unwrap_or(1);
        let (key, count) = match self.exercise.task {
            Task::Finesse(_) => ("task.finesse", 0),
            Task::Pose(..) => ("task.pose", 0),
            Task::Spin(Spin::Mini, rows) => ("task.mini", rows),
            Task::Spin(_, rows) if pieces > 1 => ("task.build_spin", rows),
            Task::Opening(rows) if self.exercise.outline.is_empty() => ("task.spin", rows),
            Task::Spin(_, rows) => ("task.spin", rows),
            Task::Twist(shape, rows) => return text.fill("task.twist", &[&rows, &shape.name()]),
            Task::PerfectClear(_) => ("task.perfect", pieces),
            Task::Combo => ("task.combo", pieces),
            Task::Downstack => ("task.downstack", pieces),
            Task::Opening(0) => ("task.outline", 0),
            Task::Opening(rows) => ("task.outline_and_spin", rows),
            Task::Mistake(..) => match self.exercise.old_flaw() {
                Some(Miss { fault: Fault::Gaps, counts: [gaps, _] }) => ("task.mistake_with_gaps", gaps),
                _ => ("task.mistake", 0),
            },
        };
        let words = text.counted(key, count.into());
        if matches!(self.item, Item::Missed(..)) { text.fill("drill.again", &[&words]) } else { words }
    }

    fn praise(&self, Judged { time_ms, .. }: Judged, text: &Text) -> String {
        match self.exercise.task {
            _ if self.correction.is_some() => text.get("drill.followed").into(),
            Task::Mistake(_, best, _) if self.field.play().game().field() == &self.exercise.field_after(&best) => {
                text.get("drill.best").into()
            }
            Task::Mistake(..) if self.field.play().stats().lines > 0 => text.get("drill.good").into(),
            Task::Mistake(..) => text.get("drill.as_good").into(),
            _ => text.fill("drill.right_in", &[&seconds(time_ms, text)]),
        }
    }

    fn figures(&self, course: &Course, text: &Text) -> [Figure; 4] {
        let sitting = course.sitting;
        let mean = sitting.mean_ms().map_or("–".into(), |mean_ms| seconds(mean_ms, text));
        let left = match course.drill {
            Some(_) => ("figure.pieces_left", self.field.play().game().pieces_left().unwrap_or(0) as usize),
            None => ("figure.left", course.length.saturating_sub(sitting.tries as usize)),
        };
        [
            ("drill.score", format!("{}/{}", sitting.right, sitting.tries)),
            (left.0, left.1.to_string()),
            ("drill.streak", course.streak.to_string()),
            ("drill.mean", mean),
        ]
    }

    /// The answer's keys go beside the field if there is room, and then the strip can go on saying what was wrong.
    fn show_strip(&self, Canvas { ui, .. }: &mut Canvas, layout: &HudLayout) {
        let (text, (strip, _)) = (ui.text, strip::split(ui.safe));
        let mut inside = strip.pad(GAP, 0.0);
        ui.panel(strip);
        let (words, colour) = match (self.judged, &self.correction) {
            (Some(Judged { verdict: Err(miss), .. }), _) => (miss_words(miss, text), TextColour::Warning),
            (Some(judged), _) => (self.praise(judged, text), TextColour::Accent),
            (None, None) => (self.task_words(text), TextColour::Bright),
            (None, Some((miss, coach))) => {
                ui.ring(strip);
                let Some(beside) = layout.hints.filter(|area| area.h > 2.0 * strip.h) else {
                    let caption = text.get("drill.answer");
                    let place = inside.take_left(ui.width_of(caption, Style::NOTE.size) + GAP, GAP);
                    ui.label(place, caption, Style::NOTE.colour(TextColour::Accent));
                    return coach.show(ui, inside.at_most(inside.w, CAP_SIZE));
                };
                coach.show(ui, beside);
                (text.fill("drill.follow", &[&miss_words(*miss, text)]), TextColour::Bright)
            }
        };
        ui.paragraph(inside, &words, Style::BODY.colour(colour));
    }

    pub(super) fn show_hud(
        &self,
        canvas: &mut Canvas,
        layout: &HudLayout,
        course: &Course,
        touch: &mut TouchControls,
        guide: KeyGuide,
        help: Request,
    ) -> Option<Request> {
        self.show_strip(canvas, layout);
        let urged = self.correction.as_ref().and_then(|(_, coach)| coach.next_control());
        touch.show(canvas, layout, &self.field, guide, urged.as_slice());
        show_hud_of(canvas, layout, &self.field, self.figures(course, canvas.ui.text), false);
        let ui = &mut canvas.ui;
        if let Some(Judged { verdict, seconds_left: 0.001.., .. }) = self.judged {
            let (key, colour) = if verdict.is_ok() {
                ("drill.right", TextColour::Accent)
            } else {
                ("drill.missed", TextColour::Warning)
            };
            let field = layout.own.camera.covers;
            ui.shout(field.top_part(field.h * VERDICT_SHARE), ui.text.get(key), Style::HUGE.colour(colour));
        }
        let mut request = ui.tool_button(layout.pause, icon::PAUSE, false, true).then_some(Request::Pause);
        let symbol = if help == Request::Skip { icon::NEXT } else { ui.text.get("journey.hint") };
        if layout.restart.is_some_and(|place| ui.tool_button(place, symbol, false, true)) {
            request = Some(help);
        }
        request
    }
}
