//! Ghosts, Daily's calendar, the ladder, and the result of a duel.

use super::*;
use crate::bot::Skill;
use crate::formats::Replay;
use crate::rules::{Roster, Script, Setup};
use crate::session::{Playout, Session};

fn played_by_the_bot(setup: &Setup, max_pieces: u32) -> Session {
    let mut session = Session::new(setup, Script::default());
    session.seat_the_bot(Skill::USUAL);
    session.play_out(Playout { max_pieces, is_recorded: true }, |_, _, _| {});
    session
}

impl Player {
    /// Presses what the bot would, in a game of this set-up that has just begun.
    fn plays_as_the_bot(&mut self, setup: &Setup, max_pieces: u32) -> &mut Player {
        self.presses(&played_by_the_bot(setup, max_pieces).replay().script)
    }

    fn plays_the_daily_of(&mut self, day: u64) -> &mut Player {
        let setup = self.settings().setup(Mode::Daily, day);
        self.tap("Play").plays_as_the_bot(&setup, 20).keys("P").tap("End game")
    }
}

/// Each I clears a row, and four end the race, after eight seconds.
pub fn ghost_link() -> String {
    let rules = format!("field = '''{}'''\nrules = {{ goal = '4 lines', gravity = 'none' }}", "\n###....###".repeat(5));
    let file = file(&format!("mode = 'sprint'\nqueue = 'IIII'\ninputs = '{}'\n{rules}", "2000 drop ".repeat(4)));
    format!("Beat this: https://example.org/#{}!", Replay::of_script(file.setup, file.script).ghost_code())
}

#[test]
fn a_ghost_s_link_opens_as_a_race_that_says_who_is_ahead_and_is_sent_back() {
    let mut player = Player::new();
    assert!(player.receives(&ghost_link()).wait(5000).sees("0:08.00"), "it waits to be started");
    assert!(player.tap("Start").wait(2500).sees("1 row behind"), "{}", player.app.readout());
    assert!(player.keys("Space").wait(20).sees("Neck and neck") && player.sees("0.50 s behind"));
    assert!(player.keys("Space").wait(20).sees("1 row ahead"));
    assert!(player.keys("Space Space").wait(1300).sees("You beat the ghost!"));
    assert!(player.records().board("sprint").is_empty(), "the pieces were known");

    let mut sender = Player::new();
    sender.receives(&player.tap("Copy this game as a duel to send").exported()).tap("Start").wait(3000);
    assert!(sender.sees("4 rows behind") && sender.keys("Space Space Space Space").wait(1300).sees("The ghost wins"));
}

#[test]
fn a_race_that_is_continued_has_its_ghost_back_where_it_was() {
    let mut player = Player::new();
    player.receives(&ghost_link()).tap("Start").wait(500).keys("Space").wait(4000);
    let mut player = player.relaunched();
    player.tap("Replays").tap("Sprint").tap("Resume").wait(1000).keys("Enter");
    assert!(player.wait(20).sees("1 row behind"), "{}", player.app.readout());
    assert!(player.wait(2000).sees("2 rows behind"));
}

#[test]
fn a_best_is_raced_on_its_own_pieces() {
    let mut player = Player::new();
    player.keys("Enter Left Left Left Space Right Right Right Space Space").wait(700).keys("P").tap("End game");
    let mut player = player.reopened(Launch { seed: Some(2), ..Launch::default() });
    player.tap("Modes").tap("Rivals").tap("Ghost duel").tap("Classic").tap("Start");
    assert!(player.wait(500).sees("Your best") && player.sees("10 points behind"), "{}", player.app.readout());
    assert!(player.keys("Left Left Left Space Right Right Right Space Space").wait(20).sees("Neck and neck"));
}

#[test]
fn a_ghost_that_cannot_be_raced_is_refused() {
    for mode in [Mode::Versus, Mode::Zen] {
        let replay = Replay::of_script(Setup::new(mode, 0), file("mode = 'zen'\ninputs = 'drop'").script);
        assert!(Player::new().receives(&replay.ghost_code()).sees("cannot be raced"), "{mode:?}");
    }
    let link = ghost_link();
    assert!(Player::new().receives(&link[..link.len() - 9]).sees("cut off or altered"));
}

#[test]
fn each_date_has_a_board_of_its_own_and_only_a_game_on_its_day_adds_to_the_streak() {
    let mut player = Player::new();
    let first = player.frame.unix_ms / DAY_MS;
    player.opens_mode(Mode::Daily);
    for days in 1..=2 {
        let pasted = player.plays_the_daily_of(first + days - 1).tap("Copy result").exported();
        assert!(pasted.starts_with(&format!("Cubefall Daily 2026-12-{}", 24 + days)), "{pasted}");
        assert!(
            player.tap("Menu").sees(["1 day in a row", "2 days in a row"][days as usize - 1]),
            "{}",
            player.app.readout()
        );
        player.frame.unix_ms += DAY_MS;
        player.wait(0);
    }
    player.frame.unix_ms += DAY_MS;
    player.wait(0).keys("Up Left").plays_the_daily_of(first + 2);
    let player = player.relaunched();
    let counts: Vec<usize> = (first..first + 4).map(|day| player.records().of_day(day).len()).collect();
    assert_eq!((counts, player.records().daily_streak(first + 3)), (vec![1, 1, 1, 0], 0));
}

#[test]
fn a_match_won_on_the_ladder_earns_its_star_is_charted_whole_and_leads_to_the_next_bot() {
    let mut player = Player::at(Route::Ladder);
    assert!(player.sees("Up next Pebble"));
    let first = player.settings().ladder_setup(1, 1);
    let second = Setup { seed: 2, roster: Roster { wins: [1, 0], ..first.roster }, ..first.clone() };
    player.tap("Pebble").plays_as_the_bot(&first, 500);
    while !player.wait(1).game().ends_with("pieces=0 lines=0") {}
    let [sent_at_first, sent] =
        [&first, &second].map(|setup| played_by_the_bot(setup, 500).play().game().feats().rows_sent);
    player.plays_as_the_bot(&second, 500).waits_for("2 – 0");
    assert!(player.sees("a minute") && player.sees(&format!(" {} ", sent_at_first + sent)));
    assert!(player.tap("Next bot").sees("Moss"));
    assert!(player.relaunched().tap("Modes").tap("Rivals").sees("1/7"));
}
