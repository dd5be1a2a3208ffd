//! The bots of a round, as a node plays them. Their moves go into the log like anyone's, so another node can take over.

use super::protocol::{Badge, Deed};
use super::{Pilot, Round};
use crate::bot::Skill;
use crate::session::Session;

pub struct Bots {
    pub badge: Badge,
    flying: Vec<(Pilot, Session)>,
    played_until_ms: i64,
}

impl Bots {
    pub fn take_over(round: &Round, badge: Badge, now_ms: i64) -> Bots {
        let mut flying: Vec<(Pilot, Session)> = Vec::new();
        for (index, seat) in round.seats.iter().enumerate() {
            if let Some(skill) = seat.name.bot().and_then(|(level, _)| Skill::of_level(level.into())) {
                let (pilot, mut session) = Pilot::take_seat(round, index);
                session.seat_the_bot(skill.under(&round.setup.rules).in_seat(index));
                flying.push((pilot, session));
            }
        }
        Bots { badge, flying, played_until_ms: now_ms }
    }

    pub fn play(&mut self, round: &Round, now_ms: i64) -> Vec<Deed> {
        let seconds = (now_ms - self.played_until_ms).max(0) as f64 / 1000.0;
        self.played_until_ms = self.played_until_ms.max(now_ms);
        let mut deeds: Vec<Deed> = Vec::new();
        for (pilot, session) in self.flying.iter_mut().filter(|(pilot, _)| pilot.is_playing(round)) {
            session.advance(pilot.seconds_to_play(session, round, now_ms, seconds));
            pilot.follow(session, round);
            while let Some(batch) = pilot.next_batch(session) {
                deeds.push(Deed::BotMoves { seat: pilot.seat as u8, batch });
            }
        }
        deeds
    }
}
