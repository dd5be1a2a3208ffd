//! A stage in play: its figures, and a strip that says what to do.

use super::StageScreen;
use super::card::Request;
use crate::arenas::{Figure, HudLayout};
use crate::formats::setup_file::Lesson;
use crate::i18n::{Text, icon};
use crate::input::Control;
use crate::rules::Par;
use crate::screens::parts::hud::show_hud_of;
use crate::screens::parts::keys::KeyGuide;
use crate::screens::parts::objective::{count_figure, goal_words, objective_figures};
use crate::screens::parts::prompt::Prompter;
use crate::screens::parts::strip;
use crate::screens::route::StageSource;
use crate::ui::{Canvas, GAP, RectLayout, Style, TextColour};

impl StageScreen {
    /// Of two pars on one count, the one that is the next to be lost or won.
    fn par_figures(&self) -> Vec<Figure> {
        let play = self.field.play();
        let mut pars: Vec<Par> = self.stage.pars.clone();
        if let [first, second] = pars[..]
            && first.tally == second.tally
        {
            let (low, high) = if first.amount < second.amount { (first, second) } else { (second, first) };
            pars = vec![if low.is_met(play) == low.tally.is_spent() { low } else { high }];
        }
        let starred = |par: Par| {
            let (caption, count) = count_figure(par.tally, par.amount, &self.field);
            (caption, if par.is_met(play) { format!("{}{count}", icon::STAR) } else { count })
        };
        pars.into_iter().map(starred).collect()
    }

    /// The next press towards the guide's place, or else a move that is still to learn.
    fn request(&self, prompter: Prompter) -> Option<(String, Vec<Control>)> {
        let game = self.field.play().game();
        if let Some(words) = prompter.ask_to_point().filter(|_| self.teacher.is_teaching(Lesson::Point)) {
            return Some((words, vec![Control::Point]));
        }
        // Someone who points has no use for the keys.
        if self.field.aim.is_in_use() || game.deepening().is_some() {
            return None;
        }
        if let Some(control) = self.coach.as_ref().and_then(|coach| coach.next_control())
            && let Some(words) = prompter.ask_for(control)
        {
            return Some((words, vec![control]));
        }
        self.teacher.request(prompter, game).map(|(words, controls)| (words, controls.to_vec()))
    }

    /// What the strip says while it asks for nothing.
    fn reminder(&self, text: &Text) -> String {
        let rules = self.field.play().rules();
        match self.source {
            _ if self.struggle.helped => self.line(text),
            _ if rules.size.depth > self.setup.rules.size.depth => text.get("journey.deepened").into(),
            StageSource::Daily(_) => goal_words(rules, text),
            _ if self.line(text).is_empty() => goal_words(rules, text),
            _ => self.line(text),
        }
    }

    pub(super) fn show_in_play(&mut self, canvas: &mut Canvas, layout: &HudLayout, guide: KeyGuide) -> Option<Request> {
        let text = canvas.ui.text;
        let request = self.request(Prompter::new(guide, &self.touch, &self.field, text));
        let (strip, _) = strip::split(canvas.ui.safe);
        canvas.ui.panel(strip);
        let (words, urged) = request.unwrap_or_default();
        if words.is_empty() {
            canvas.ui.paragraph(strip.pad(GAP, 0.0), &self.reminder(text), Style::NOTE);
        } else {
            canvas.ui.ring(strip);
            canvas.ui.paragraph(strip.pad(GAP, 0.0), &words, Style::HEADING.colour(TextColour::Accent));
        }
        self.touch.show(canvas, layout, &self.field, guide, &urged);
        show_hud_of(canvas, layout, &self.field, objective_figures(&self.field, self.par_figures()), false);
        self.announcer.show(canvas, layout, &self.field);
        let mut request = canvas.ui.tool_button(layout.pause, icon::PAUSE, false, true).then_some(Request::Pause);
        // The icon is beside Pause, and could be taken for an undo.
        let is_instant = self.field.play().stats().pieces == 0;
        if layout.restart.is_some_and(|place| self.restart.show_icon(&mut canvas.ui, place, is_instant)) {
            request = Some(Request::Retry);
        }
        request
    }
}
