//! The clock, the keys and the seats of a match, with no window around them.

use super::*;
use crate::rules::tests::file;

/// Nothing falls by itself, so only the inputs move the piece.
const STILL: &str = "mode = 'zen'\nqueue = 'TTTT'";
const THUMB: PressSource = PressSource::Finger(Some(0));
const FINGER: PressSource = PressSource::Finger(Some(1));

/// Taps one action every 100 ms.
struct Tapper {
    action: Action,
    due_ms: Millis,
}

impl Seat for Tapper {
    fn player(&self) -> u8 {
        0
    }

    fn due_ms(&self) -> Millis {
        self.due_ms
    }

    fn act(&mut self, _: &Match) -> Option<Action> {
        self.due_ms += 100;
        Some(self.action)
    }
}

fn column(session: &Session) -> i8 {
    session.play().game().at().0
}

fn is_held(session: &Session, action: Action) -> bool {
    session.play().game().is_held(action)
}

#[test]
fn parts_of_a_millisecond_add_up_and_a_pause_stops_the_clock() {
    let mut session = Session::scripted(STILL);
    for _ in 0..144 {
        session.advance(1.0 / 144.0);
    }
    assert_eq!(session.play().now_ms(), 1000);
    session.pause();
    session.advance(1.0);
    assert_eq!(session.play().now_ms(), 1000);
}

#[test]
fn an_action_stays_held_until_the_last_finger_on_it_lets_go() {
    let mut session = Session::scripted(STILL);
    session.press(THUMB, 0, Action::Left);
    session.press(FINGER, 0, Action::Left);
    session.release(THUMB);
    assert!(is_held(&session, Action::Left));
    session.release(FINGER);
    assert!(!is_held(&session, Action::Left));
}

#[test]
fn only_what_is_held_right_through_a_pause_is_held_after_it() {
    let mut session = Session::scripted(STILL);
    session.press(THUMB, 0, Action::Left);
    session.press(FINGER, 0, Action::Soft);
    session.pause();
    session.tap(0, Action::Drop);
    session.resume(|source| source == THUMB);
    assert!(is_held(&session, Action::Left));
    assert!(!is_held(&session, Action::Soft));
    assert_eq!(session.play().stats().pieces, 0);
}

#[test]
fn a_script_plays_to_the_end_of_its_last_wait_before_the_player_has_a_say() {
    let mut session = Session::scripted(&format!("{STILL}\ninputs = 'left 500'"));
    let start = column(&session);
    session.advance(0.499);
    session.tap(0, Action::Right);
    assert_eq!((column(&session), session.play().now_ms()), (start - 1, 499));
    session.advance(0.001);
    session.tap(0, Action::Right);
    assert_eq!(column(&session), start);
}

#[test]
fn a_key_that_a_script_left_down_is_let_go() {
    let mut session = Session::scripted(&format!("{STILL}\ninputs = '+left 50'"));
    session.advance(0.05);
    assert!(is_held(&session, Action::Left));
    session.advance(0.01);
    assert!(!is_held(&session, Action::Left));
}

#[test]
fn a_seat_acts_in_the_very_millisecond_that_it_is_due() {
    let mut session = Session::scripted(STILL);
    let start = column(&session);
    session.seat(Box::new(Tapper { action: Action::Left, due_ms: 100 }));
    session.advance(0.099);
    assert_eq!(column(&session), start);
    session.advance(0.001);
    assert_eq!(column(&session), start - 1);
}

#[test]
fn a_new_seat_takes_the_place_of_the_old_one() {
    let mut session = Session::scripted(STILL);
    let start = column(&session);
    for action in [Action::Left, Action::Right] {
        session.seat(Box::new(Tapper { action, due_ms: 100 }));
    }
    session.advance(0.25);
    assert_eq!(column(&session), start + 2);
}

#[test]
fn a_game_reaches_its_limit_shortly_before_its_replay_would_be_too_long_to_open() {
    for (at_ms, next_step, is_at_the_limit) in [
        (0, 0, false),
        (MAX_MS - 20_000, MAX_STEPS - 20_000, false),
        (MAX_MS - 5000, 0, true),
        (0, MAX_STEPS - 5000, true),
    ] {
        let setup = file(STILL).setup;
        let mut play = Match::new(&setup);
        play.advance(at_ms);
        let mut session = Session::new(&setup, Script::default());
        session.jump(Moment { at_ms, next_step }, play);
        assert_eq!(session.is_at_the_limit(), is_at_the_limit, "{at_ms} ms, {next_step} steps");
    }
}
