//! Which leaderboards there are, and what each is called.

use crate::arenas;
use crate::base::named::Named;
use crate::i18n::{Text, rough_clock};
use crate::rules::{Mode, Size, Spins, Wall};
use crate::save::{Leaderboard, Records};
use crate::screens::parts::figures::pit_name;
use crate::settings::{CustomGoal, PIT_PRESETS, Settings};

/// A leaderboard as the screen names it.
pub struct Listing {
    pub board: Leaderboard,
    pub name: String,
    /// The rules that set it apart, where its name cannot hold them.
    pub rules: Option<String>,
    pub lines_caption: &'static str,
}

/// Classic's leaderboard, and every other that has a record. Daily has its latest date's here, and the rest in its calendar.
pub fn listings(present: &Settings, records: &Records, text: &Text) -> Vec<Listing> {
    let mut listings: Vec<Listing> = Vec::new();
    for &mode in Mode::ALL {
        let undated = records.boards.iter().filter(|(board, _)| board.date().is_none());
        let stored = undated.filter_map(|(board, _)| present.with_rules_of_leaderboard(mode, &board.name));
        for settings in usual_settings(present).into_iter().chain(stored) {
            let board = Leaderboard::of(&settings, mode);
            let is_worth_a_page = mode == Mode::Classic || !records.board(&board.name).is_empty();
            if !is_worth_a_page || listings.iter().any(|listing| listing.board == board) {
                continue;
            }
            let Size { width, height, .. } = settings.custom.size;
            let name = match mode {
                Mode::Custom if board == Leaderboard::of(present, mode) => text.get("records.custom").into(),
                Mode::Custom => text.fill("records.previous_custom", &[&format!("{width}×{height}")]),
                Mode::Marathon if settings.marathon_endless => text.get("records.endless").into(),
                Mode::Pit => format!("{} {}", text.get("mode.pit"), pit_name(text, &settings)),
                Mode::Triad if settings.partner.is_some() => text.get("records.with_the_bot").into(),
                Mode::Triad if settings.triad_people > 1 => text.fill("records.together", &[&settings.triad_people]),
                _ => text.of_name("mode", mode.name()).into(),
            };
            let rules = (mode == Mode::Custom).then(|| custom_rules(&settings, text));
            listings.push(Listing {
                board,
                name,
                rules,
                lines_caption: arenas::info_of(&settings.ruleset(mode)).lines_caption,
            });
        }
    }
    if let Some(board) = records.boards.latest_daily() {
        let name = format!("{} {}", text.get("mode.daily"), board.date().unwrap_or_default());
        listings.push(Listing { board: board.clone(), name, rules: None, lines_caption: "figure.lines" });
    }
    listings
}

fn usual_settings(present: &Settings) -> [Settings; 4] {
    [0, 1, 2, 3].map(|variant: u8| {
        let mut settings: Settings = *present;
        settings.marathon_endless = variant == 1;
        settings.triad_people = variant % 3 + 1;
        settings.partner = (variant == 3).then_some(Wall::Floor);
        if let Some(&preset) = PIT_PRESETS.get(usize::from(variant)) {
            (settings.pit_size, settings.pit_pieces) = preset;
        }
        settings
    })
}

fn custom_rules(settings: &Settings, text: &Text) -> String {
    let custom = &settings.custom;
    let mut parts: Vec<String> = vec![format!("{}×{}", custom.size.width, custom.size.height)];
    for name in [custom.rotation.name(), custom.dealing.name(), custom.gravity.name()] {
        parts.push(text.of_name("value", name).into());
    }
    parts.push(text.fill("records.level", &[&custom.level]));
    parts.push(text.fill("records.previews", &[&custom.previews]));
    parts.push(match custom.goal {
        CustomGoal::Endless => text.of_name("value", custom.goal.name()).into(),
        CustomGoal::Lines => format!("{} {}", text.get("setting.lines"), custom.lines),
        CustomGoal::Time => rough_clock(u64::from(custom.seconds) * 1000),
    });
    let switches = [
        (custom.hold, "setting.hold"),
        (custom.spins == Spins::All, "value.all"),
        (custom.extra_pieces, "setting.extra_pieces"),
        (custom.random_facing, "setting.random_orientation"),
    ];
    for (is_on, key) in switches {
        if is_on {
            parts.push(text.get(key).into());
        }
    }
    parts.join(" · ")
}
