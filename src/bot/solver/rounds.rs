//! What the solver tries, and in what order: narrow searches before wide ones, and a walk through
//! everything last.

use super::aim::{Aim, Fit, LONGEST_PLAN};
use super::seeker::Method;
use super::{Brief, Pace, flat_or_pit};
use crate::rules::{Goal, Match, Par, Spins, Tally};

/// Each aim gets all of the first widths before the next aim gets any, so that the neatest solution comes first.
const FIRST_WIDTHS: [usize; 3] = [12, 100, 800];
const LAST_WIDTHS: [usize; 2] = [4000, 20_000];
/// No beam keeps more positions than this over its whole length.
const MOST_BEAM_POSITIONS: usize = 400_000;
/// A walk remembers a position for each so many placements that it may look at, up to a limit.
const WORK_A_POSITION: u64 = 10;
const MOST_POSITIONS: u64 = 1 << 22;
/// A piece at a time: the positions that are kept, and the pieces that are looked at.
const FLAT_PLAYERS: [(usize, u32); 3] = [(8, 4), (40, 7), (200, 10)];
const PIT_PLAYERS: [(usize, u32); 3] = [(4, 2), (12, 4), (60, 6)];

#[derive(Clone, Copy)]
pub enum Way {
    Search(Method),
    Play { width: usize, lookahead: u32 },
}

pub struct Round {
    pub aim: Aim,
    pub way: Way,
    /// It may take one in this many of the work that is left.
    pub share: u64,
    /// Exhausting it rules out its aim in the real match too.
    pub is_proof: bool,
    /// How many of the brief's pars it is for.
    pub pars_met: usize,
}

/// The rounds, the first last, and how many aims have to be ruled out to prove that there is no solution.
pub fn for_goal(play: &Match, brief: &Brief) -> (Vec<Round>, usize) {
    if play.ending().is_some() {
        return (Vec::new(), 0);
    }
    let aims = aims(play, brief, &[]);
    // Drops score too, and the tree only estimates them.
    let is_proof = is_foreseeable(play) && !matches!(play.rules().goal, Goal::Count(Tally::Points, _));
    let mut rounds = rounds(play, brief, &[], 0);
    for round in &mut rounds {
        round.is_proof = is_proof;
    }
    rounds.reverse();
    (rounds, if is_proof { aims.len() } else { usize::MAX })
}

/// The rounds, the first last, that could better a solution: by its pars, or by its pace if it `is_hurried`.
pub fn for_pars(play: &Match, brief: &Brief, is_hurried: bool) -> Vec<Round> {
    let mut sets: Vec<Vec<Par>> = vec![brief.pars.clone()];
    if brief.pars.len() > 1 {
        sets.extend(brief.pars.iter().map(|&par| vec![par]));
    }
    if is_hurried && !brief.pars.is_empty() {
        sets.push(Vec::new());
    }
    let clock = play.rules().time_limit_ms.map(|limit_ms| Par { tally: Tally::Seconds, amount: limit_ms / 1000 });
    let mut all: Vec<Round> = Vec::new();
    for (index, pars) in sets.iter().enumerate() {
        let with_clock: Vec<Par> = pars.iter().copied().chain(clock).collect();
        for round in rounds(play, brief, &with_clock, pars.len()) {
            let later_sets = (sets.len() - 1 - index) as u64;
            all.push(Round { share: round.share + later_sets, ..round });
        }
    }
    all.reverse();
    all
}

/// Nothing but the player's placements changes the field.
fn is_foreseeable(play: &Match) -> bool {
    let rules = play.rules();
    let has_garbage = rules.garbage_every_ms.is_some() || play.game().waiting_garbage() > 0;
    let ends_first = |lines: u32| matches!(rules.goal, Goal::Lines(_)) && play.left_to_goal() <= Some(lines);
    let keeps_its_depth = play.game().lines_to_unfolding().is_none_or(ends_first);
    // The tree knows only a T's spins.
    let needs_other_spins = rules.spins == Spins::All && matches!(rules.goal, Goal::Count(Tally::Spins, _));
    keeps_its_depth && !has_garbage && !rules.cascades && !needs_other_spins && has_goal_in_the_tree(play)
}

/// The tree has one field, and knows nothing of the clock or the level.
fn has_goal_in_the_tree(play: &Match) -> bool {
    play.games().len() == 1 && !matches!(play.rules().goal, Goal::Time(_) | Goal::Level(_))
}

fn aims(play: &Match, brief: &Brief, pars: &[Par]) -> Vec<Aim> {
    Aim::all(play.game(), play.rules().goal, pars, Pace::of(play.rules(), brief.piece_ms))
}

/// In the order that they are tried.
fn rounds(play: &Match, brief: &Brief, pars: &[Par], pars_met: usize) -> Vec<Round> {
    let rules = play.rules();
    let mut rounds: Vec<Round> = Vec::new();
    let mut add = |aim: &Aim, way: Way, share: u64| {
        let is_too_wide = |width: usize| width * aim.horizon as usize > MOST_BEAM_POSITIONS && aim.fit == Fit::Anywhere;
        if !matches!(way, Way::Search(Method::Beam { width }) if is_too_wide(width)) {
            rounds.push(Round { aim: aim.clone(), way, share, is_proof: false, pars_met });
        }
    };
    let beam = |width: usize| Way::Search(Method::Beam { width });
    let players = flat_or_pit(rules, FLAT_PLAYERS, PIT_PLAYERS);
    let players = players.map(|(width, lookahead)| Way::Play { width, lookahead });
    let any_aim = Aim::all(play.game(), Goal::Endless, pars, Pace::of(rules, brief.piece_ms)).remove(0);
    let aims = aims(play, brief, pars);

    let is_long = rules.goal.count().is_some() && aims.iter().all(|aim| aim.horizon == LONGEST_PLAN);
    if !is_foreseeable(play) || is_long {
        players.into_iter().for_each(|way| add(&any_aim, way, 1));
    }
    if !has_goal_in_the_tree(play) {
        return rounds;
    }
    for aim in &aims {
        FIRST_WIDTHS.into_iter().for_each(|width| add(aim, beam(width), 3));
    }
    for width in LAST_WIDTHS {
        aims.iter().for_each(|aim| add(aim, beam(width), 3));
    }
    let memory = (brief.most_work / WORK_A_POSITION).min(MOST_POSITIONS) as usize;
    for aim in aims.iter().filter(|aim| aim.horizon == aim.pieces || aim.fit != Fit::Anywhere) {
        add(aim, Way::Search(Method::Walk { memory }), 1);
    }
    if is_foreseeable(play) && !is_long && aims.iter().any(|aim| aim.fit == Fit::Anywhere) {
        add(&any_aim, players[1], 1);
    }
    rounds
}
