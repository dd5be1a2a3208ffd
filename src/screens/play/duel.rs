//! Versus from round to round, and its opponent.

use crate::bot::{BotPlayer, Skill};
use crate::i18n::Text;
use crate::rules::{Ending, Event, Match, Roster, Rotation, Setup};
use crate::screens::context::Context;
use crate::screens::stage::Stage;

/// With this round's, if it is over.
pub fn wins(play: &Match) -> [u8; 2] {
    std::array::from_fn(|side| play.roster().wins[side] + u8::from(play.winner() == Some(side)))
}

pub fn has_another_round(play: &Match) -> bool {
    play.rules().is_versus() && wins(play).iter().all(|&wins| wins < play.roster().rounds)
}

/// `None` once the match is decided, and in any other mode.
pub fn next_round(cx: &mut Context, stage: &Stage) -> Option<Setup> {
    let (roster, setup) =
        (Roster { wins: wins(stage.session.play()), ..stage.session.play().roster() }, stage.session.setup());
    has_another_round(stage.session.play()).then(|| Setup {
        roster,
        seed: cx.next_seed(setup.mode).wrapping_add((roster.wins[0] + roster.wins[1]).into()),
        countdown: true,
        ..setup.clone()
    })
}

pub fn verdict(text: &Text, play: &Match, winner: usize) -> String {
    match (play.roster().people, winner) {
        (1, 0) => text.get("ending.won").into(),
        (1, _) => text.get("ending.lost").into(),
        _ => text.fill("ending.winner", &[&(winner + 1)]),
    }
}

/// An outside program takes the top level's place, under the kicks that it expects.
pub fn make_room(cx: &Context, setup: &mut Setup) {
    if cx.opponent.is_some() && setup.rules.is_versus() {
        (setup.roster, setup.rules.rotation) = (setup.roster.against(Skill::LEVELS.len() as u8), Rotation::Srs);
    }
}

pub fn seat_opponent(cx: &Context, stage: &mut Stage) {
    if let Some(opponent) = cx.opponent.as_ref().filter(|_| stage.session.play().rules().is_versus()) {
        stage.session.seat(Box::new(BotPlayer::with_planner((opponent.start)(opponent), 1, Skill::LEVELS[4].pace_ms)));
    }
}

/// The bot's top-out is the player's goal.
pub fn as_heard(play: &Match, event: &Event) -> Event {
    if matches!(event, Event::Over(_)) && play.winner() == Some(0) { Event::Over(Ending::Goal) } else { *event }
}
