//! Words for what just happened: clears, spins, streaks, levels, the countdown and the end.

use macroquad::math::Rect;

use super::figures::verdict;
use crate::arenas::{HudLayout, Playfield};
use crate::base::named::Named;
use crate::i18n::{Text, grouped};
use crate::render::ease_out;
use crate::rules::{Award, Ending, Event, Match, Mode, Spin};
use crate::ui::{Canvas, LINE_HEIGHT, RectLayout, Style, TextColour, Ui};

const SECONDS: f32 = 1.5;
const GO_SECONDS: f32 = 0.5;
/// The words rise into place.
const RISE_POINTS: f32 = 10.0;
const RISE_SECONDS: f32 = 0.25;
const NARROWEST: f32 = 160.0;
const LOUD: Style = Style::HEADING.colour(TextColour::Accent);
const COUNTDOWN: Style = Style { size: 64.0, ..LOUD };
const ENDING_NARROWEST: f32 = 150.0;
const ENDING_WIDEST: f32 = 220.0;
const ENDING_HEIGHT: f32 = 52.0;

#[derive(Default)]
pub struct Announcer {
    lines: Vec<(String, Style)>,
    seconds_left: f32,
}

impl Announcer {
    pub fn on_event(&mut self, event: &Event, mode: Mode, text: &Text) {
        match *event {
            Event::Scored(award) => self.lines = lines_for(&award, mode, text),
            Event::LevelUp(level) => {
                let key = if mode == Mode::Classic { "call.speed" } else { "call.level" };
                self.lines.push((text.fill(key, &[&level]), LOUD));
            }
            Event::Wiped => self.lines = vec![(text.get("call.wiped").into(), LOUD)],
            Event::Count(0) => self.lines = vec![(text.get("call.go").into(), Style::LARGE.colour(TextColour::Accent))],
            _ => return,
        }
        self.seconds_left = if *event == Event::Count(0) { GO_SECONDS } else { SECONDS };
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_left -= seconds;
        if self.seconds_left <= 0.0 {
            self.lines.clear();
        }
    }

    /// Both have only the same place over the field, so the hints wait.
    pub fn displaces_hints(&self, layout: &HudLayout) -> bool {
        !self.lines.is_empty() && layout.announcements.is_none() && layout.hints.is_none()
    }

    /// Over the field, the words go below anything that has `taken` their place.
    pub fn show(&self, Canvas { ui, scene }: &mut Canvas, layout: &HudLayout, field: &Playfield, taken: Option<Rect>) {
        let play = field.play();
        let board = layout.cameras()[play.winner().unwrap_or(0)].covers;
        if let Some(count) = play.game().countdown() {
            ui.label(board, &count.to_string(), COUNTDOWN);
        }
        if let Some(ending) = play.ending() {
            return show_ending(ui, board, play, ending);
        }

        let mut top = board.y + board.h * field.info().overlays.announcements;
        if let Some(taken) = taken
            && taken.y < top
        {
            top = top.max(taken.bottom());
        }
        let over_the_field = Rect { y: top, ..board.pad((board.w - NARROWEST).min(0.0) / 2.0, 0.0) };
        let mut area = layout.announcements.unwrap_or(over_the_field);
        if !scene.look.reduced_motion {
            area.y += RISE_POINTS * (1.0 - ease_out((SECONDS - self.seconds_left) / RISE_SECONDS));
        }
        for (line, style) in &self.lines {
            let style = if layout.announcements.is_some() { style.right() } else { *style };
            ui.label(area.cut_top(style.size * LINE_HEIGHT), line, style);
        }
    }
}

fn show_ending(ui: &mut Ui, board: Rect, play: &Match, ending: Ending) {
    let width = board.w.clamp(ENDING_NARROWEST, ENDING_WIDEST);
    let left = (board.center().x - width / 2.0).min(ui.safe.right() - width);
    let panel = Rect::new(left, board.center().y - ENDING_HEIGHT / 2.0, width, ENDING_HEIGHT);
    let words = match play.winner() {
        Some(winner) => verdict(ui.text, play, winner),
        None => ui.text.of_name("ending", ending.name()).into(),
    };
    ui.dialog_panel(panel);
    ui.label(panel.pad(8.0, 0.0), &words, Style::LARGE);
}

fn lines_for(award: &Award, mode: Mode, text: &Text) -> Vec<(String, Style)> {
    let mut lines: Vec<(String, Style)> = Vec::new();
    if award.back_to_back {
        lines.push((text.get("call.back_to_back").into(), Style::BODY));
    }
    if mode != Mode::Classic || award.rows > 1 {
        let clear = text.get(&format!("call.rows_{}", award.rows.min(4)));
        let headline = match award.spin {
            Spin::None => clear.to_owned(),
            Spin::Mini => text.fill("call.mini", &[&clear]),
            Spin::Full => text.fill("call.spin", &[&clear]),
        };
        let stands_out = award.rows >= 4 || award.spin != Spin::None;
        lines.push((headline.trim().into(), if stands_out { LOUD } else { Style::BODY }));
    }
    if award.combo > 0 {
        lines.push((text.fill("call.combo", &[&award.combo]), Style::BODY));
    }
    if award.walls > 1 {
        lines.push((text.fill("call.walls", &[&award.walls]), LOUD));
    }
    if award.perfect {
        lines.push((text.get("call.perfect").into(), LOUD));
    }
    lines.push((format!("+{}", grouped(award.points.into())), Style::BODY));
    lines
}
