//! A month of Daily, with a cube's colour on each day that has a result.

use chrono::{DateTime, Datelike, NaiveDate};
use macroquad::math::{Rect, Vec2};

use crate::save::{Records, SECONDS_A_DAY};
use crate::ui::{RectLayout, Style, TextColour, Ui};

const WEEKDAYS: usize = 7;
/// The weekdays' names, and six weeks.
const ROWS: usize = 7;
const DAY_GAP: f32 = 3.0;
/// A day's colour is stronger the nearer its score is to the month's best. One that was made up later is only underlined.
const OPACITIES: [f32; 2] = [110.0, 255.0];
const UNDERLINE: f32 = 3.0;

/// Its days are counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month {
    pub first: u64,
    pub length: u64,
    /// The days of its first week, from Monday, that come before it.
    lead: u64,
}

fn date_of(day: u64) -> NaiveDate {
    DateTime::from_timestamp((day * SECONDS_A_DAY) as i64, 0).unwrap_or_default().date_naive()
}

impl Month {
    pub fn of(day: u64) -> Month {
        let date = date_of(day);
        let first = day.saturating_sub(date.day0().into());
        Month {
            first,
            length: date.num_days_in_month().into(),
            lead: date_of(first).weekday().num_days_from_monday().into(),
        }
    }

    fn days(self) -> impl Iterator<Item = u64> {
        self.first..self.first + self.length
    }

    fn place_of(self, day: u64, area: Rect) -> Rect {
        let index = (day - self.first + self.lead) as usize;
        area.row(1 + index / WEEKDAYS, ROWS, DAY_GAP).column(index % WEEKDAYS, WEEKDAYS, DAY_GAP)
    }

    pub fn day_at(self, at: Vec2, area: Rect) -> Option<u64> {
        self.days().find(|&day| self.place_of(day, area).inset(-DAY_GAP / 2.0).contains(at))
    }

    pub fn show(self, ui: &mut Ui, area: Rect, chosen: u64, today: u64, records: &Records) {
        for (index, name) in ui.text.get("calendar.weekdays").split(' ').enumerate() {
            ui.label(area.row(0, ROWS, DAY_GAP).column(index, WEEKDAYS, DAY_GAP), name, Style::SMALL);
        }
        let best_of = |day: u64| records.of_day(day).first().map(|best| best.stats.score);
        let highest = self.days().filter_map(best_of).max().unwrap_or(0).max(1);
        let [red, green, blue, _] = ui.colour(TextColour::Accent);
        for day in self.days() {
            let (place, is_played) = (self.place_of(day, area), records.has_played_on(day));
            ui.bar(place, [255, 255, 255, if day > today { 5 } else { 16 }]);
            if let Some(score) = best_of(day) {
                let opacity = OPACITIES[0] + (OPACITIES[1] - OPACITIES[0]) * score as f32 / highest as f32;
                ui.bar(if is_played { place } else { place.bottom_part(UNDERLINE) }, [red, green, blue, opacity as u8]);
            }
            if day == chosen {
                ui.ring(place.inset(-2.0));
            }
            let colour = match (is_played, day > today) {
                (true, _) => TextColour::Dark,
                (false, true) => TextColour::Faint,
                (false, false) => TextColour::Bright,
            };
            ui.label(place, &(day - self.first + 1).to_string(), Style::NOTE.colour(colour));
        }
    }
}

#[test]
fn a_month_begins_on_its_weekday_and_knows_leap_years() {
    // 2026-12-25 and 2028-02-29.
    assert_eq!(Month::of(20_812), Month { first: 20_788, length: 31, lead: 1 });
    assert_eq!(Month::of(21_243), Month { first: 21_215, length: 29, lead: 1 });
}
