//! Daily: a calendar, the streak, and the chosen date's leaderboard.

mod calendar;

use std::cell::Cell;

use calendar::Month;
use macroquad::math::{Rect, vec2};

use super::parts::dialog::MAIN_BUTTON_HEIGHT;
use super::parts::figures::{daily_to_paste, date_of_day};
use super::parts::page::{NARROW_PAGE, Page, ROW_HEIGHT, WIDE_PAGE};
use super::{Clock, GameSource, Navigation, Response, Route, Screen, Services};
use crate::i18n::{Text, grouped, icon};
use crate::input::{InputEvent, Phase, Pointer};
use crate::platform::HostRequest;
use crate::rules::Mode;
use crate::save::{Record, Records};
use crate::ui::node::{Node, adaptive, button, chooser, column, custom, label, main_button, paragraph, picture, row};
use crate::ui::{Canvas, GAP, Style, TOUCH_SIZE, TextColour, Ui};

/// 2024-01-01. The calendar goes no further back.
const FIRST_DAY: u64 = 19_723;
const PAGE_HEIGHTS: [f32; 2] = [780.0, 520.0];
const RECORD_HEIGHT: f32 = 24.0;
const SECTION_GAP: f32 = 14.0;

enum Choice<'a> {
    StepDay(i32),
    StepMonth(i32),
    Play,
    Copy(&'a Record),
    Race(&'a Record),
}

pub struct DailyScreen {
    /// How far back the chosen day is, so that today stays chosen through midnight.
    days_ago: u64,
    /// Where it was last shown.
    calendar: Cell<Rect>,
}

/// As many as there is room for.
fn leaderboard<'a>(places: Vec<&'a Record>, text: &'a Text) -> Node<'a, Choice<'a>> {
    adaptive(move |area| {
        let mut lines: Vec<Node<Choice>> = Vec::new();
        for (record, place) in places.iter().zip(1..=(area.h / RECORD_HEIGHT) as usize) {
            let colour = if place == 1 { TextColour::Accent } else { TextColour::Bright };
            let cells = [
                label(place.to_string(), Style::SMALL.left()).size(26.0),
                label(grouped(record.stats.score), Style::BODY.left().colour(colour)),
                label(text.counted("amount.lines", record.stats.lines.into()), Style::SMALL.right()),
            ];
            lines.push(row(0.0, cells).padded(12.0, 0.0).size(RECORD_HEIGHT));
        }
        if places.is_empty() {
            paragraph(text.get("calendar.empty"), Style::NOTE.colour(TextColour::Dim))
        } else {
            column(0.0, lines)
        }
    })
}

impl DailyScreen {
    pub fn new() -> DailyScreen {
        DailyScreen { days_ago: 0, calendar: Cell::default() }
    }

    fn day(&self, clock: &Clock) -> u64 {
        clock.utc_day().saturating_sub(self.days_ago)
    }

    fn choose_day(&mut self, day: u64, clock: &Clock) {
        self.days_ago = clock.utc_day().saturating_sub(day.max(FIRST_DAY));
    }

    fn month<'a>(&'a self, day: u64, today: u64, records: &'a Records, text: &Text) -> Node<'a, Choice<'a>> {
        let turn = |symbol: &'static str, step: i32| {
            let turn = custom(move |canvas, place| {
                canvas.ui.tool_button(place, symbol, false, true).then_some(Choice::StepMonth(step))
            });
            turn.size(TOUCH_SIZE)
        };
        let streak = match records.daily_streak(today) {
            0 => text.get("calendar.no_streak").into(),
            days => format!("{} {}", icon::STAR, text.counted("daily.streak", days)),
        };
        let streak = label(streak, Style::NOTE.colour(TextColour::Accent));
        let days = picture(move |canvas, area| {
            self.calendar.set(area);
            Month::of(day).show(&mut canvas.ui, area, day, today, records);
        });
        let date = date_of_day(day);
        let name = label(date.rsplit_once('-').map_or("", |(month, _)| month).to_owned(), Style::BODY);
        let heading = column(0.0, [name, streak]);
        column(0.0, [row(GAP, [turn(icon::PREVIOUS, -1), heading, turn(icon::NEXT, 1)]).size(TOUCH_SIZE), days])
    }
}

impl Screen for DailyScreen {
    fn handle_input(&mut self, event: &InputEvent, _: &mut Ui, Services { clock, .. }: &mut Services) -> Response {
        if let InputEvent::Pointer(Pointer { phase: Phase::Down, at, .. }) = *event
            && let Some(day) = Month::of(self.day(clock)).day_at(at, self.calendar.get())
        {
            self.choose_day(day, clock);
        }
        Response::Ignored
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, host, clock, .. }: &mut Services,
    ) -> Option<Navigation> {
        let (text, records, is_wide) = (canvas.ui.text, profile.records(), canvas.ui.is_wide());
        let (day, today) = (self.day(clock), clock.utc_day());
        let size = vec2(if is_wide { WIDE_PAGE } else { NARROW_PAGE }, PAGE_HEIGHTS[usize::from(is_wide)]);
        let page = Page::open(canvas, text.get("mode.daily"), size);
        let (places, date) = (records.of_day(day), date_of_day(day));
        let mut buttons = vec![main_button(text.get("menu.play"), Choice::Play)];
        if let Some(&best) = places.first() {
            buttons.push(button(text.get("daily.copy"), Choice::Copy(best)));
            buttons.push(button(text.get("ghost.offer"), Choice::Race(best)).only_if(records.game(best.id).is_some()));
        }
        let caption = text.get(if day == today { "calendar.today" } else { "calendar.earlier" });
        let date = chooser(caption, &date, Choice::StepDay).size(ROW_HEIGHT);
        let board = column(GAP, [date, leaderboard(places, text), row(GAP, buttons).size(MAIN_BUTTON_HEIGHT)]);
        let month = self.month(day, today, records, text);
        let contents = if is_wide { row(SECTION_GAP, [month, board]) } else { column(GAP, [month.weight(1.1), board]) };
        let turn = canvas.ui.focus.take_page_turn();
        match page.show(canvas, contents).or((turn != 0).then_some(Choice::StepMonth(turn))) {
            Some(Choice::StepDay(step)) => self.choose_day(day.saturating_add_signed(step.into()), clock),
            Some(Choice::StepMonth(step)) => {
                let month = Month::of(day);
                self.choose_day(
                    if step < 0 { month.first.saturating_sub(1) } else { month.first + month.length },
                    clock,
                );
            }
            Some(Choice::Play) if day == today => {
                return Some(Navigation::Open(Route::Play(GameSource::Mode(Mode::Daily))));
            }
            Some(Choice::Play) => return Some(Navigation::Open(Route::Play(GameSource::PastDaily(day)))),
            Some(Choice::Race(best)) => return Some(Navigation::Open(Route::RaceRecord(best.id, best.stats))),
            Some(Choice::Copy(best)) => {
                let result = daily_to_paste(day, &best.stats, records.daily_streak(today), &host.site, text);
                host.requests.push(HostRequest::Copy(result));
            }
            None => {}
        }
        page.back()
    }
}
