//! The medals that have to be seen as they happen. The caller decides whose game counts.

use super::Medal;
use super::on_record::is_earned_by_result;
use crate::base::named::Named;
use crate::rules::{Award, Ending, Event, Match, Mode, Spin, Spins, Wall};

const QUAD_ROWS: u32 = 4;
const DOUBLE_ROWS: u32 = 2;
const COMBO: u32 = 4;
/// In a narrower field, a single piece can be a perfect clear.
const PERFECT_CLEAR_WIDTH: u8 = 10;
/// A rescue goes from this near the rim to this near the floor, in a field that is no lower than Classic's.
const RESCUE_HEADROOM: u8 = 3;
const RESCUED_HEIGHT: u8 = 4;
const RESCUE_LEAST_FIELD: u8 = 14;
const ZEN_PERFECT_CLEARS: u32 = 2;
const DUEL_LEVEL: u8 = 2;
const CHAMPION_LEVEL: u8 = 5;

/// Follows one game.
#[derive(Default)]
pub struct GameJudge {
    was_near_the_rim: bool,
}

impl GameJudge {
    /// What the latest frame's events have earned, whether or not the player has it already.
    pub fn follow(&mut self, mode: Mode, play: &Match, events: &[(usize, Event)]) -> Vec<Medal> {
        let mut earned: Vec<Medal> = Vec::new();
        for &(game_index, event) in events {
            let is_bots_wall = play.roster().partner.is_some_and(|wall| wall.index() == game_index);
            let is_own = play.counts_for_player(game_index) && !is_bots_wall;
            match event {
                Event::Scored(award) if is_own => earned.extend(of_clear(&award, mode, play)),
                Event::Locked(_) if is_own => {
                    earned.extend(self.is_a_rescue(play).then_some(Medal::Rescue));
                    earned.extend(of_result(mode, play));
                }
                Event::Wiped | Event::Undone => self.was_near_the_rim = false,
                Event::Over(_) => earned.extend(of_duel(play)),
                _ => {}
            }
        }
        earned
    }

    fn is_a_rescue(&mut self, play: &Match) -> bool {
        let (stack, rim) = (play.game().field().stack_height(), play.rules().size.height);
        if rim < RESCUE_LEAST_FIELD {
            return false;
        }
        self.was_near_the_rim |= stack + RESCUE_HEADROOM >= rim;
        // A field that a top-out has wiped is empty, and no piece of it was cleared.
        self.was_near_the_rim && stack <= RESCUED_HEIGHT && play.game().feats().clears_in_a_row > 0
    }
}

/// `conditions` has each medal with whether it is earned.
fn those_earned(conditions: &[(Medal, bool)]) -> Vec<Medal> {
    conditions.iter().filter(|&&(_, is_earned)| is_earned).map(|&(medal, _)| medal).collect()
}

fn of_clear(award: &Award, mode: Mode, play: &Match) -> Vec<Medal> {
    those_earned(&[
        (Medal::Quad, award.rows >= QUAD_ROWS),
        (Medal::Spin, play.rules().spins == Spins::T && award.spin == Spin::Full && award.rows >= DOUBLE_ROWS),
        (Medal::Combo, award.rows > 0 && award.combo >= COMBO),
        (Medal::Perfect, award.perfect && play.rules().size.width >= PERFECT_CLEAR_WIDTH),
        (Medal::Zen, mode == Mode::Zen && play.game().feats().perfect_clears >= ZEN_PERFECT_CLEARS),
        (Medal::PitDouble, mode == Mode::Pit && award.rows >= DOUBLE_ROWS),
        (Medal::Triad, award.walls as usize == Wall::ALL.len() && play.roster().partner.is_none()),
    ])
}

/// The records would show these too, but only of a game that is among the ten best.
fn of_result(mode: Mode, play: &Match) -> Vec<Medal> {
    let is_finished = play.ending() == Some(Ending::Goal);
    let is_earned = |&medal: &Medal| is_earned_by_result(medal, mode, play.rules(), &play.stats(), is_finished);
    Medal::ALL.iter().copied().filter(is_earned).collect()
}

fn of_duel(play: &Match) -> Vec<Medal> {
    let beaten_level = play.beaten_level().unwrap_or(0);
    those_earned(&[(Medal::Duel, beaten_level >= DUEL_LEVEL), (Medal::Champion, beaten_level >= CHAMPION_LEVEL)])
}
