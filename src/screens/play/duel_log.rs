//! What each side of a duel has done, over all the rounds of its match.

use super::pace_chart::{PaceLine, pace_chart};
use crate::arenas::side_names;
use crate::i18n::Text;
use crate::rules::{Event, Match, Millis};
use crate::save::Pace;
use crate::screens::parts::plates::Effort;
use crate::ui::node::{Node, column, filler, label, paragraph, row};
use crate::ui::{Style, TextColour};

const COLOURS: [TextColour; 2] = [TextColour::Accent, TextColour::Bright];
const CAPTIONS: [&str; 4] = ["duel.attack", "duel.pieces", "duel.sent", "duel.cleared"];

#[derive(Clone, Default)]
pub struct DuelLog {
    earlier_rounds: [Effort; 2],
    /// Each side's attack so far, against the match's time.
    attack: [Pace; 2],
    round_ends: Vec<Millis>,
}

impl DuelLog {
    /// With the round in play.
    fn effort(&self, play: &Match, side: usize) -> Effort {
        self.earlier_rounds[side].plus(&play.games()[side])
    }

    pub fn note(&mut self, play: &Match, (side, event): (usize, Event)) {
        if play.rules().has_winner() && matches!(event, Event::Locked(_)) {
            let effort = self.effort(play, side);
            self.attack[side].note(effort.time_ms, effort.attack.into());
        }
    }

    pub fn end_round(&mut self, play: &Match) {
        self.earlier_rounds = [0, 1].map(|side| self.effort(play, side));
        self.round_ends.push(self.earlier_rounds[0].time_ms);
    }

    pub fn table<'a, T: 'a>(&self, play: &Match, text: &'a Text) -> Node<'a, T> {
        let line = |name: Node<'a, T>, [a, b, c, d]: [Node<'a, T>; 4]| row(2.0, [name, a, b, c, d]);
        let mut lines = vec![line(filler(), CAPTIONS.map(|key| paragraph(text.get(key), Style::SMALL)))];
        for (side, name) in side_names(play).into_iter().enumerate() {
            let effort = self.effort(play, side);
            let [attack, pieces] = effort.a_minute();
            let figures = [attack, pieces, effort.sent.into(), effort.cleared.into()];
            let style = Style::BODY.colour(COLOURS[side]);
            lines.push(line(
                label(text.get(name), style.left()),
                figures.map(|figure| label(figure.to_string(), style)),
            ));
        }
        column(0.0, lines)
    }

    pub fn chart<'a, T>(&'a self, play: &Match, text: &'a Text) -> Node<'a, T> {
        let (names, length_ms) = (side_names(play), self.effort(play, 0).time_ms);
        let [own, rival] = [0, 1].map(|side| PaceLine {
            name: text.get(names[side]),
            colour: COLOURS[side],
            pace: &self.attack[side],
            length_ms,
        });
        pace_chart(text.get("duel.chart"), own, Some(rival), &self.round_ends)
    }
}
