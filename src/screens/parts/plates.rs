//! Over each field of a duel: the bot's face, and the side's rates and garbage.

use macroquad::math::Rect;

use crate::arenas::Playfield;
use crate::i18n::Text;
use crate::rules::{Game, Millis};
use crate::ui::{Canvas, GAP, RectLayout, Style, TextColour};
use crate::view::draw_shade;

/// A rate over the first moments would be wild.
const LEAST_MS: Millis = 5000;
/// The words need the first to be spelt out, and the second to be shown at all.
const ROOMY_WIDTH: f32 = 215.0;
const LEAST_WIDTH: f32 = 105.0;
const WIDEST: f32 = 300.0;

/// What one side of a duel has done, in one round or in several.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub time_ms: Millis,
    pub pieces: u32,
    pub attack: u32,
    pub sent: u32,
    pub cleared: u32,
}

impl Effort {
    pub fn plus(self, game: &Game) -> Effort {
        let (stats, feats) = (game.stats(), game.feats());
        Effort {
            time_ms: self.time_ms.saturating_add(stats.time_ms),
            pieces: self.pieces + stats.pieces,
            attack: self.attack + feats.attack,
            sent: self.sent + feats.rows_sent,
            cleared: self.cleared + feats.garbage_cleared,
        }
    }

    /// Attack, and then pieces.
    pub fn a_minute(self) -> [u64; 2] {
        let time_ms = u64::from(self.time_ms.max(LEAST_MS));
        [self.attack, self.pieces].map(|count| (u64::from(count) * 60_000 + time_ms / 2) / time_ms)
    }

    fn lines(self, is_roomy: bool, text: &Text) -> [String; 2] {
        let [attack, pieces] = self.a_minute();
        let rates = text.fill(if is_roomy { "duel.rates" } else { "duel.short_rates" }, &[&attack, &pieces]);
        [rates, text.fill(if is_roomy { "duel.garbage" } else { "duel.short_garbage" }, &[&self.sent, &self.cleared])]
    }
}

pub fn show_plates(Canvas { ui, scene }: &mut Canvas, plates: [Rect; 2], field: &Playfield) {
    for (side, (plate, game)) in plates.into_iter().zip(field.play().games()).enumerate() {
        let mut plate = plate.at_most(WIDEST, plate.h);
        let face = field.rivals_face.as_ref().filter(|_| side == 1);
        let has_words = plate.w > LEAST_WIDTH + if face.is_some() { plate.h } else { 0.0 };
        if has_words || face.is_some() {
            draw_shade(scene, plate);
        }
        if let Some(face) = face {
            let frame = if has_words { plate.cut_left(plate.h + GAP) } else { plate };
            face.draw(scene, frame.inset(2.0), 0.0, 1.0, 1.0);
        }
        if has_words {
            let lines = Effort::default().plus(game).lines(plate.w > ROOMY_WIDTH, ui.text);
            for ((line, place), colour) in
                lines.iter().zip(plate.inset(2.0).rows::<2>(0.0)).zip([TextColour::Bright, TextColour::Dim])
            {
                ui.label(place, line, Style::SMALL.colour(colour));
            }
        }
    }
}
