//! Looking through a game that has ended, a slice in each frame, for placements to try again.

use crate::bot::Review;
use crate::drills::Blunder;
use crate::formats::Replay;
use crate::save::{MistakeKey, MistakeState, Profile, Training};
use crate::session::Session;

#[derive(Default)]
pub enum Mistakes {
    #[default]
    Unsought,
    Seeking(Box<(Review, Replay)>),
    Found(Vec<MistakeKey>),
}

impl Mistakes {
    /// A frame's worth. What is found is saved, to come up on later days.
    pub fn seek(&mut self, session: &Session, profile: &mut Profile, unix_ms: u64) {
        match self {
            Mistakes::Unsought => {
                let review = Review::new(session.setup()).filter(|_| Blunder::can_come_from(session.setup()));
                *self = review.map_or(Mistakes::Found(Vec::new()), |review| {
                    Mistakes::Seeking(Box::new((review, session.replay())))
                });
            }
            Mistakes::Seeking(seeking) => {
                let (review, replay) = seeking.as_mut();
                review.advance(&replay.script);
                if review.is_done() {
                    let blunders = review.worst().iter().filter_map(|mistake| Blunder::of(&replay.setup, mistake));
                    let keys: Vec<MistakeKey> = blunders.map(|blunder| (unix_ms / 1000, blunder)).collect();
                    for key in &keys {
                        if profile.records().training.has_room_for_a_mistake() {
                            profile.training_mut().note_mistake(key.clone(), MistakeState::default());
                        }
                    }
                    *self = Mistakes::Found(keys);
                }
            }
            Mistakes::Found(_) => {}
        }
    }

    pub fn untried(&self, training: &Training) -> Vec<MistakeKey> {
        let Mistakes::Found(keys) = self else { return Vec::new() };
        keys.iter().filter(|key| training.state_of(key) == MistakeState::default()).cloned().collect()
    }
}
