//! The daily puzzle in words: its date and streak, and a result to paste.

use crate::formats::setup_file::MOST_STARS;
use crate::i18n::{Text, rough_clock};
use crate::save::DailyResult;
use crate::screens::parts::figures::date_of_day;

pub fn caption(day: u32, streak: u32, text: &Text) -> String {
    match streak {
        0 => date_of_day(day.into()),
        _ => format!("{} · {}", date_of_day(day.into()), text.counted("daily.streak", streak.into())),
    }
}

/// It gives nothing of the solution away.
pub fn result_to_paste(day: u32, result: &DailyResult, streak: u32, site: &str, text: &Text) -> String {
    let stars: String = (0..MOST_STARS).map(|star| if star < result.stars { '★' } else { '☆' }).collect();
    let mut facts = vec![rough_clock(result.time_ms.into()), text.counted("daily.tries", result.tries.into())];
    if result.helped {
        facts.push(text.get("daily.helped").into());
    }
    let heading = text.fill("daily.heading", &[&caption(day, streak, text)]);
    format!("{heading}\n{stars} {}\n{site}", facts.join(" · ")).trim_end().into()
}
