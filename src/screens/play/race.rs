//! How a game stands against a ghost's: who is ahead, the splits, and who has won.

use std::cmp::Ordering;

use crate::formats::Replay;
use crate::rules::{Ending, Event, Goal, Match, Millis, Stats};
use crate::save::{Pace, Ranking};

pub const SPLITS: u32 = 4;
/// Between the splits of a game that has no set length.
const OPEN_SPLIT_MS: Millis = 30_000;

/// Where the two games are compared, and by how much the player leads there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// At so many rows.
    Time { rows: u64, lead_ms: i64 },
    /// In points or levels.
    Progress { at_ms: Millis, lead: i64 },
}

pub struct Race {
    pub ranking: Ranking,
    /// Each has a point for every lock that gained anything.
    pub own: Pace,
    pub ghost: Pace,
    pub ghosts_stats: Stats,
    pub has_ghost_finished: bool,
    ghosts_merit: (bool, u64, Millis),
    /// The rows of a race against the clock.
    length: u64,
}

fn note(pace: &mut Pace, ranking: Ranking, play: &Match, event: &Event) {
    let progress = ranking.progress(play);
    if matches!(event, Event::Locked(_) | Event::Scored(_)) && pace.0.last().map_or(0, |last| last.1) != progress {
        pace.0.push((play.stats().time_ms, progress));
    }
}

fn progress_at(pace: &Pace, at_ms: Millis) -> i64 {
    let reached = pace.0.partition_point(|point| point.0 <= at_ms);
    reached.checked_sub(1).map_or(0, |last| pace.0[last].1 as i64)
}

fn time_of(pace: &Pace, progress: u64) -> Option<i64> {
    pace.0.iter().find(|point| point.1 >= progress).map(|point| point.0.into())
}

/// Higher is better. Against the clock a finish comes first, and then only its time counts.
fn merit(ranking: Ranking, play: &Match) -> (bool, u64, Millis) {
    let has_finished = ranking != Ranking::Score && play.ending() == Some(Ending::Goal);
    match has_finished {
        true => (true, 0, Millis::MAX - play.stats().time_ms),
        false => (false, ranking.progress(play), 0),
    }
}

impl Race {
    pub fn against(replay: &Replay) -> Race {
        let ranking = Ranking::of(replay.setup.mode, replay.setup.rules.goal);
        let mut ghost = Pace::default();
        let end = replay.play(|play, _, (_, event)| note(&mut ghost, ranking, play, &event));
        Race {
            ranking,
            own: Pace::default(),
            ghost,
            ghosts_stats: end.stats(),
            has_ghost_finished: end.ending() == Some(Ending::Goal),
            ghosts_merit: merit(ranking, &end),
            length: Match::new(&replay.setup).left_to_goal().unwrap_or(0).into(),
        }
    }

    pub fn note(&mut self, play: &Match, event: &Event) {
        note(&mut self.own, self.ranking, play, event);
    }

    /// The player's progress and the ghost's, at the player's time.
    pub fn standings(&self, play: &Match) -> [i64; 2] {
        [&self.own, &self.ghost].map(|pace| progress_at(pace, play.stats().time_ms))
    }

    /// The latest few that the player has reached.
    pub fn splits(&self, play: &Match) -> Vec<Split> {
        let mut splits: Vec<Split> = Vec::new();
        if self.ranking == Ranking::Time {
            for rows in (1..=SPLITS).map(|nth| (self.length * u64::from(nth)).div_ceil(SPLITS.into())) {
                if let (Some(own_ms), Some(ghosts_ms)) = (time_of(&self.own, rows), time_of(&self.ghost, rows)) {
                    splits.push(Split::Time { rows, lead_ms: ghosts_ms - own_ms });
                }
            }
            splits.dedup();
            return splits;
        }
        let every_ms = if let Goal::Time(total_ms) = play.rules().goal { total_ms / SPLITS } else { OPEN_SPLIT_MS };
        let passed = play.stats().time_ms / every_ms;
        for at_ms in (passed.saturating_sub(SPLITS) + 1..=passed).map(|nth| nth * every_ms) {
            splits
                .push(Split::Progress { at_ms, lead: progress_at(&self.own, at_ms) - progress_at(&self.ghost, at_ms) });
        }
        splits
    }

    /// The player's result against the ghost's.
    pub fn verdict(&self, play: &Match) -> Ordering {
        merit(self.ranking, play).cmp(&self.ghosts_merit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::file;

    /// Each I clears a row of a well that is four wide.
    fn replay(mode: &str, goal: &str, inputs: &str) -> Replay {
        let rules = format!("rules = {{ width = 4, gravity = 'none', goal = '{goal}' }}");
        let file = file(&format!("mode = '{mode}'\nqueue = 'IIIIIIII'\n{rules}\ninputs = '{inputs}'"));
        Replay::of_script(file.setup, file.script)
    }

    fn raced(ghost: &Replay, own: &Replay) -> (Race, Match) {
        let mut race = Race::against(ghost);
        let play = own.play(|play, _, (_, event)| race.note(play, &event));
        (race, play)
    }

    #[test]
    fn against_the_clock_each_quarter_of_the_rows_is_a_split_and_the_quicker_finish_wins() {
        let ghost = replay("sprint", "4 lines", "1000 drop 1000 drop 1000 drop 1000 drop");
        let (race, play) = raced(&ghost, &replay("sprint", "4 lines", "400 drop 2000 drop 600 drop 900 drop"));
        let leads = [(1, 600), (2, -400), (3, 0), (4, 100)];
        assert_eq!(race.splits(&play), leads.map(|(rows, lead_ms)| Split::Time { rows, lead_ms }));
        assert_eq!((race.standings(&play), race.verdict(&play)), ([4, 3], Ordering::Greater));
        let (race, play) = raced(&ghost, &replay("sprint", "4 lines", "drop drop drop"));
        assert_eq!((race.standings(&play), race.verdict(&play)), ([3, 0], Ordering::Less));
        let (race, play) = raced(&ghost, &ghost);
        assert_eq!(race.verdict(&play), Ordering::Equal);
    }

    #[test]
    fn for_points_each_quarter_of_the_time_is_a_split() {
        let ghost = replay("ultra", "4 seconds", "1500 drop 2500");
        let (race, play) = raced(&ghost, &replay("ultra", "4 seconds", "500 drop 3500"));
        let points = play.stats().score as i64;
        let leads = [(1000, points), (2000, 0), (3000, 0), (4000, 0)];
        assert_eq!(race.splits(&play), leads.map(|(at_ms, lead)| Split::Progress { at_ms, lead }));
        assert!(points > 0 && race.verdict(&play) == Ordering::Equal);
    }
}
