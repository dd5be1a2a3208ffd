//! The card that a stage shows whenever it is not being played: before it, in its pause, and at its end.

use macroquad::math::{Vec2, vec2};

use super::StageScreen;
use crate::base::named::Named;
use crate::formats::setup_file::MOST_STARS;
use crate::i18n::{Text, icon, rough_clock};
use crate::rules::Ending;
use crate::save::Progress;
use crate::screens::Awards;
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog_in};
use crate::screens::parts::objective::{count_figure, goal_words, par_words};
use crate::screens::parts::stars::{show_stars, star_style};
use crate::screens::route::StageSource;
use crate::ui::node::{Node, button, column, label, main_button, paragraph, picture, row};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour};

const WIDTH: f32 = 400.0;
/// In a window that is lower than this, the buttons stand beside the words.
const UPRIGHT_WINDOW: f32 = 460.0;
const SIDE_BY_SIDE_SIZE: Vec2 = vec2(620.0, 270.0);
const WORDS_HEIGHT: f32 = 226.0;
const MIDDLE_HEIGHT: f32 = 72.0;
const PADDING_HEIGHT: f32 = 32.0;
const SECTION_GAP: f32 = 12.0;
const BACKDROP_BRIGHTNESS: f32 = 0.75;
/// A win's stars light one after another.
pub const STAR_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Play,
    Pause,
    Retry,
    Hint,
    Solution,
    /// The stage after this one, whether this is won or not.
    Next,
    Share,
    CopyResult,
    Edit,
    Settings,
    Leave,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Card {
    Briefing,
    Pause,
    /// With the seconds that it has been shown for.
    Result(f32),
}

impl StageScreen {
    fn caption(&self, progress: &Progress, today: u32, text: &Text) -> String {
        match self.source {
            StageSource::Journey(stage) => {
                text.fill("journey.stage", &[&text.of_name("value", stage.world().name()), &(stage.index() + 1)])
            }
            StageSource::Daily(day) => super::daily::caption(day, progress.streak(today), text),
            StageSource::File(_) => text.get("journey.own_stage").into(),
        }
    }

    fn title<'a>(&'a self, text: &'a Text) -> &'a str {
        match (self.stage.title.in_language_of(text), &self.source) {
            ("", StageSource::Daily(_)) => text.get("daily.title"),
            ("", _) => text.get("journey.untitled"),
            (title, _) => title,
        }
    }

    /// One line for each star: what it takes, and after a win how the player did.
    fn star_lines(&self, is_won: bool, best: u8, text: &Text) -> Node<'_, Request> {
        let (play, rules) = (self.field.play(), &self.setup.rules);
        let line = |is_lit: bool, words: String, count: String| {
            let star = label(icon::STAR, star_style(is_lit, Style::BODY)).size(22.0);
            let count = label(count, Style::NOTE.right().colour(TextColour::Dim)).share(0.25).only_if(is_won);
            row(GAP, [star, paragraph(words, Style::NOTE.left()), count])
        };
        let mut lines = vec![line(is_won || best > 0, goal_words(rules, text), String::new()).weight(1.4)];
        for (&par, star) in self.stage.pars.iter().zip(2..) {
            let is_lit = if is_won { par.is_met(play) } else { best >= star };
            lines.push(line(is_lit, par_words(par, rules, text), count_figure(par.tally, par.amount, &self.field).1));
        }
        column(0.0, lines)
    }

    fn words(&self, card: Card, progress: &Progress, today: u32, text: &'static Text) -> Node<'_, Request> {
        let ending = self.field.play().ending();
        let about = |words: &str| paragraph(words, Style::BODY);
        let (title, middle) = match (card, ending) {
            (Card::Result(seconds), Some(Ending::Goal)) => {
                let lit = self.stars().min((seconds / STAR_SECONDS).min(MOST_STARS.into()) as u8);
                let stars = picture(move |canvas, place| show_stars(&mut canvas.ui, place, lit, Style::GIANT));
                let time = rough_clock(self.field.play().stats().time_ms.into());
                (text.fill(self.verdict_key(), &[&time]), stars)
            }
            (_, Some(ending)) => (text.get("journey.lost").into(), about(text.of_name("cause", ending.name()))),
            (Card::Briefing, _) if self.is_new && self.stage.guided_pieces > 0 && !self.struggle.helped => {
                (self.title(text).into(), about(&text.fill("journey.guided", &[&self.line(text)])))
            }
            _ => (self.title(text).into(), about(&self.line(text))),
        };
        column(
            2.0,
            [
                label(self.caption(progress, today, text), Style::SMALL.colour(TextColour::Accent)).size(20.0),
                paragraph(title, Style::LARGE).size(32.0),
                middle.size(MIDDLE_HEIGHT).only_if(self.has_a_middle(text)),
                self.star_lines(ending == Some(Ending::Goal), self.best_stars(progress), text),
            ],
        )
    }

    /// A player's own puzzle may have nothing to say before its end.
    fn has_a_middle(&self, text: &Text) -> bool {
        self.field.play().ending().is_some() || !self.line(text).is_empty()
    }

    fn verdict_key(&self) -> &'static str {
        match self.source {
            StageSource::Journey(stage) if stage.next().is_none() => "journey.finished",
            StageSource::Journey(stage) if stage.is_set_piece() => "journey.world_won",
            _ => "journey.won",
        }
    }

    /// The first is the main one. The others are in rows.
    fn offers(&self, card: Card, progress: &Progress) -> Vec<Vec<(&'static str, Request)>> {
        let is_won = self.stars() > 0;
        let (retry, leave) = (("journey.retry", Request::Retry), (self.leave_key(), Request::Leave));
        let copy = ("daily.copy", Request::CopyResult);
        let has_next = matches!(self.source, StageSource::Journey(stage) if stage.next().is_some());
        let has_result = matches!(self.source, StageSource::Daily(day) if progress.dailies.contains_key(&day));
        let (main, mut usual) = match card {
            Card::Briefing => (("menu.start", Request::Play), vec![leave]),
            Card::Pause => (
                ("menu.resume", Request::Play),
                vec![retry, ("menu.settings", Request::Settings), ("mode.editor", Request::Edit), leave],
            ),
            Card::Result(_) if is_won && has_next => (("journey.next", Request::Next), vec![retry, leave]),
            Card::Result(_) if is_won && has_result => (copy, vec![retry, leave]),
            Card::Result(_) if is_won => (leave, vec![retry]),
            Card::Result(_) => (retry, vec![leave]),
        };
        if card == Card::Briefing && has_result {
            usual.insert(0, copy);
        } else if (card == Card::Briefing || is_won) && matches!(self.source, StageSource::File(_)) {
            usual.insert(0, ("menu.share", Request::Share));
        }
        let mut help: Vec<(&'static str, Request)> = Vec::new();
        if self.offers_help() && !is_won {
            if !self.struggle.helped || card != Card::Briefing {
                help.push(("journey.hint", Request::Hint));
            }
            if self.struggle.helped && self.solution.replay().is_some() {
                help.push(("journey.solution", Request::Solution));
            }
            help.extend(has_next.then_some(("journey.skip", Request::Next)));
        }
        let mut rows = vec![vec![main], help, usual];
        rows.retain(|row| !row.is_empty());
        rows
    }

    fn leave_key(&self) -> &'static str {
        match self.source {
            StageSource::Journey(_) => "journey.map",
            StageSource::Daily(_) => "menu.leave",
            // It may lead back to the editor.
            StageSource::File(_) => "menu.exit",
        }
    }

    pub(super) fn show_card(
        &self,
        canvas: &mut Canvas,
        card: Card,
        progress: &Progress,
        today: u32,
        awards: &Awards,
    ) -> Option<Request> {
        let text = canvas.ui.text;
        let offers = self.offers(card, progress);
        let has_medals = matches!(card, Card::Result(_)) && awards.result_row_height() > 0.0;
        let medals_height = if has_medals { awards.result_row_height() + GAP } else { 0.0 };
        let buttons_height = medals_height + MAIN_BUTTON_HEIGHT + (offers.len() - 1) as f32 * (TOUCH_SIZE + GAP);
        let (key, request) = offers[0][0];
        let mut rows =
            vec![awards.result_row().only_if(has_medals), main_button(text.get(key), request).size(MAIN_BUTTON_HEIGHT)];
        for offers in &offers[1..] {
            rows.push(row(GAP, Vec::from_iter(offers.iter().map(|&(key, request)| button(text.get(key), request)))));
        }
        let (words, buttons) = (self.words(card, progress, today, text), column(GAP, rows));
        let (size, contents) = if canvas.ui.safe.h < UPRIGHT_WINDOW {
            (SIDE_BY_SIDE_SIZE, row(SECTION_GAP, [words, buttons.at_most(f32::MAX, buttons_height).share(0.46)]))
        } else {
            let words_height = WORDS_HEIGHT - if self.has_a_middle(text) { 0.0 } else { MIDDLE_HEIGHT };
            let height = PADDING_HEIGHT + words_height + SECTION_GAP + buttons_height;
            (vec2(WIDTH, height), column(SECTION_GAP, [words, buttons.size(buttons_height)]))
        };
        // In a tall window the briefing leaves the stack in sight.
        let area = canvas.ui.safe;
        let area =
            if card == Card::Briefing && !canvas.ui.is_wide() { area.top_part(size.y.min(area.h)) } else { area };
        let request = show_dialog_in(area, canvas, size, BACKDROP_BRIGHTNESS, contents);
        let on_back = if card == Card::Pause { Request::Play } else { Request::Leave };
        if canvas.ui.focus.take_back() { Some(on_back) } else { request }
    }
}
