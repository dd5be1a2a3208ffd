//! The bots, weakest first, each with a star once it has been beaten.

use super::parts::game_cards::GameCards;
use super::{GameSource, Navigation, Route, Screen, Services};
use crate::i18n::icon;
use crate::save::Progress;
use crate::settings::OPPONENT_NAMES;
use crate::ui::Canvas;

/// The first opponent is a friend.
const BOTS: &[&str] = OPPONENT_NAMES.split_at(1).1;

pub struct LadderScreen {
    cards: GameCards,
}

pub fn rungs_climbed(progress: &Progress) -> usize {
    BOTS.iter().filter(|&&bot| progress.rivals.contains_key(bot)).count()
}

/// The one above the strongest that has been beaten.
fn next_rung(progress: &Progress) -> usize {
    BOTS.iter().rposition(|&bot| progress.rivals.contains_key(bot)).map_or(0, |beaten| beaten + 1)
}

impl LadderScreen {
    pub fn new(progress: &Progress) -> LadderScreen {
        let mut cards = GameCards::new(BOTS.iter().copied());
        cards.first = next_rung(progress).min(BOTS.len() - 1);
        LadderScreen { cards }
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, seconds: f64, _: &mut Canvas, Services { world, .. }: &mut Services) -> Option<Navigation> {
        self.cards.update(seconds as f32, world);
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, .. }: &mut Services) -> Option<Navigation> {
        let (text, progress) = (canvas.ui.text, &profile.records().progress);
        let mut notes: Vec<Option<String>> = Vec::new();
        for (rung, &bot) in BOTS.iter().enumerate() {
            notes.push(Some(if progress.rivals.contains_key(bot) {
                format!("{} {}", icon::STAR, text.get("ladder.beaten"))
            } else if rung == next_rung(progress) {
                text.get("ladder.up_next").into()
            } else {
                text.fill("records.level", &[&(rung + 1)])
            }));
        }
        let (page, chosen) = self.cards.show(canvas, "mode.ladder", &notes);
        let Some(rung) = chosen else { return page.back() };
        Some(Navigation::Open(Route::Play(GameSource::Ladder(rung as u8 + 1))))
    }
}
