//! How the world and the speaker answer a game, wherever it is played or watched.

use crate::arenas::Playfield;
use crate::audio::{Cue, Sound};
use crate::render::Look;
use crate::rules::{Ending, Event, Match};
use crate::view::{Celebration, Travel, WorldView};

/// The edge of a field is this far to the side in the speakers.
const WIDEST_PAN: f32 = 0.7;

/// The rival's top-out is the player's goal, and between two people somebody always wins.
fn as_the_player_sees_it(event: Event, play: &Match) -> Event {
    match (event, play.winner()) {
        (Event::Over(_), Some(winner)) if winner == 0 || play.roster().people > 1 => Event::Over(Ending::Goal),
        (Event::Over(_), Some(_)) => Event::Over(play.game().ending().unwrap_or(Ending::BlockOut)),
        _ => event,
    }
}

/// The latest frame's events. The bot's side of a duel is seen, and not heard.
fn players_events(field: &Playfield) -> impl Iterator<Item = (usize, Event)> {
    let play = field.play();
    let is_players = |&&(game_index, event): &&(usize, Event)| match event {
        _ if game_index >= field.games_shown() => false,
        Event::Over(_) => !field.boards[0].hides_the_ending,
        _ => game_index == 0 || play.roster().opponent == 0,
    };
    field.session.events().iter().filter(is_players).map(|&(index, event)| (index, as_the_player_sees_it(event, play)))
}

/// Takes the world to where the game has come, and has it answer the latest frame.
pub fn lead_world(field: &Playfield, world: &mut WorldView, look: &Look) {
    world.go(Travel::of_match(field.session.setup().mode, field.play()));
    world.feel(field.boards[0].combo, field.danger());
    stir_world(field, world, look);
}

/// As `lead_world`, but the world stays where it is.
pub fn stir_world(field: &Playfield, world: &mut WorldView, look: &Look) {
    for cube in field.cleared_cubes() {
        world.receive(cube);
    }
    for (_, event) in players_events(field) {
        if let Some(celebration) = Celebration::of(&event, field.info().field_style) {
            world.celebrate(celebration, look);
        }
    }
}

pub fn sound_events(field: &Playfield, sound: &Sound) {
    for (game_index, event) in players_events(field) {
        let game = &field.play().games()[game_index];
        let piece = match event {
            Event::Dropped { piece, .. } | Event::Locked(piece) => Some(piece),
            Event::Shifted(_) | Event::Turned { .. } => game.piece(),
            _ => None,
        };
        let across = piece.map_or(0.0, |piece| {
            f32::from(piece.low().x + piece.high().x + 1) / f32::from(game.rules().size.width) - 1.0
        });
        if let Some(cue) = Cue::of(&event) {
            sound.play_at(cue, across * WIDEST_PAN);
        }
        match Celebration::of(&event, field.info().field_style) {
            Some(Celebration::BigClear) => sound.play(Cue::Celebrate),
            Some(Celebration::Level | Celebration::PerfectClear | Celebration::Win) => sound.play(Cue::Triumph),
            _ => {}
        }
    }
}
