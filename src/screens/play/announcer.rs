//! Words for what just happened: clears, spins, streaks, levels, the countdown and the end.

use macroquad::math::Rect;

use super::duel::verdict;
use super::layout::Layout;
use crate::base::named::Named;
use crate::i18n::{Text, grouped};
use crate::render::ease_out;
use crate::rules::{Award, Event, Match, Mode, Spin};
use crate::screens::context::Context;
use crate::ui::{Ink, RectLayout, Style};

const SECONDS: f32 = 1.5;
const GO_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Announcer {
    lines: Vec<(String, Style)>,
    seconds_left: f32,
}

impl Announcer {
    pub fn note(&mut self, event: &Event, mode: Mode, text: &Text) {
        let loud = Style { size: 20.0, ..Style::BODY }.ink(Ink::Accent);
        match *event {
            Event::Scored(award) => self.lines = lines_for(&award, mode, text, loud),
            Event::LevelUp(level) => self
                .lines
                .push((text.fill(if mode == Mode::Classic { "call.speed" } else { "call.level" }, &[&level]), loud)),
            Event::Wiped => self.lines = vec![(text.get("call.wiped").into(), loud)],
            Event::Count(0) => {
                (self.lines, self.seconds_left) =
                    (vec![(text.get("call.go").into(), Style::LARGE.ink(Ink::Accent))], GO_SECONDS);
                return;
            }
            _ => return,
        }
        self.seconds_left = SECONDS;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_left -= seconds;
        if self.seconds_left <= 0.0 {
            self.lines.clear();
        }
    }

    /// Both have only the same place over the field, so the hints wait.
    pub fn displaces_hints(&self, layout: &Layout) -> bool {
        !self.lines.is_empty() && layout.announcements.is_none() && layout.hints.is_none()
    }

    /// Over the field, the words go below anything that has `taken` their place.
    pub fn show(&self, cx: &mut Context, layout: &Layout, play: &Match, taken: Option<Rect>) {
        let board = layout.cameras()[play.winner().unwrap_or(0)].covers;
        if let Some(count) = play.game().countdown() {
            cx.ui.label(board, &count.to_string(), Style { size: 64.0, ..Style::HUGE }.ink(Ink::Accent));
        }
        if let Some(ending) = play.ending() {
            let sheet = Rect { w: board.w.clamp(150.0, 220.0), h: 52.0, ..board };
            let sheet = Rect {
                x: (board.center().x - sheet.w / 2.0).min(cx.ui.safe.right() - sheet.w),
                y: board.center().y - 26.0,
                ..sheet
            };
            cx.ui.sheet(sheet);
            let words = play
                .winner()
                .map_or(cx.ui.text.of_name("ending", ending.name()).into(), |winner| verdict(cx.ui.text, play, winner));
            return cx.ui.label(sheet.pad(8.0, 0.0), &words, Style::LARGE);
        }
        let rise = if cx.scene.look.reduced_motion {
            0.0
        } else {
            10.0 * (1.0 - ease_out((SECONDS - self.seconds_left) / 0.25))
        };
        let y = board.y + board.h * Layout::share_down(play.rules());
        let y = taken.filter(|taken| taken.y < y).map_or(y, |taken| y.max(taken.bottom()));
        let mut area = layout.announcements.unwrap_or(Rect { y, ..board.pad((board.w - 160.0).min(0.0) / 2.0, 0.0) });
        area.y += rise;
        for (line, style) in &self.lines {
            let align = if layout.announcements.is_some() { 1.0 } else { 0.5 };
            cx.ui.label(area.cut_top(style.size * 1.3), line, Style { align, ..*style });
        }
    }
}

fn lines_for(award: &Award, mode: Mode, text: &Text, loud: Style) -> Vec<(String, Style)> {
    let clear = text.get(&format!("call.rows_{}", award.rows.min(4)));
    let headline = match award.spin {
        Spin::None => clear.to_owned(),
        Spin::Mini => text.fill("call.mini", &[&clear]),
        Spin::Full => text.fill("call.spin", &[&clear]),
    };
    let stands_out = award.rows >= 4 || award.spin != Spin::None;
    let lines = [
        (award.back_to_back, text.get("call.back_to_back").to_owned(), Style::BODY),
        (
            mode != Mode::Classic || award.rows > 1,
            headline.trim().to_owned(),
            if stands_out { loud } else { Style::BODY },
        ),
        (award.combo > 0, text.fill("call.combo", &[&award.combo]), Style::BODY),
        (award.walls > 1, text.fill("call.walls", &[&award.walls]), loud),
        (award.perfect, text.get("call.perfect").to_owned(), loud),
        (true, format!("+{}", grouped(award.points.into())), Style::BODY),
    ];
    lines.into_iter().filter(|line| line.0).map(|(_, line, style)| (line, style)).collect()
}
