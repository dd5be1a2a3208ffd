use super::*;
use crate::formats::{Payload, open};
use crate::rules::{Action, Ending, Event, Rng, Script, Stream};

fn tops_out(gamer: &mut Gamer) {
    while gamer.session().play().ending().is_none() {
        gamer.session().tap(0, Action::Drop);
    }
}

#[test]
fn through_latency_jitter_and_cuts_every_side_agrees_and_the_replay_is_the_round() {
    for (seed, seats, in_a_pit) in [(1, 2, false), (2, 4, false), (3, 8, false), (4, 3, true)] {
        let (mut network, mut rules) = (Network::new(2, seed), RoomRules::usual(in_a_pit, seats));
        (network.latency_ms, network.jitter_ms) = (200, 150);
        if in_a_pit {
            (rules.size.width, rules.size.depth) = (3, 3);
        }
        let mut party = Party::gathered(network, rules, seats.into());
        for (seat, gamer) in party.gamers.iter_mut().enumerate() {
            gamer.skill = Some(Skill::LEVELS[if seat == 0 { 3 } else { 0 }].at_pace(300).in_seat(seat));
        }
        party.start();
        let rng = Rng::new(seed, Stream::Tests, 1);
        while !party.gamers[0].round().is_over() {
            let latest = party.network.lines.borrow().len() - 1;
            party.network.line(latest - rng.below(seats.into())).borrow_mut().is_cut = true;
            party.wait(7000);
        }
        let places = party.finish();
        let round = party.gamers[1].round();
        assert!(round.seats.iter().all(|seat| seat.is_in || seat.play().ending().is_some()), "nobody timed out");
        assert!(party.network.lines.borrow().len() > seats.into(), "somebody reconnected");

        let Ok(Payload::Replay(replay)) = open(&round.replay(1).code()) else { panic!("seed {seed}") };
        let mut garbage = 0;
        let end = replay.play(|_, _, (_, event)| garbage += u32::from(matches!(event, Event::GarbageRose(_))));
        assert!(garbage > 0 && *replay == round.replay(1), "seed {seed}");
        for (index, game) in end.games().iter().enumerate() {
            let seat = (index + 1) % places.len();
            assert_eq!(
                (game.stack(), game.stats()),
                (round.seats[seat].play().game().stack(), round.seats[seat].play().game().stats())
            );
            assert_eq!(game.ending() == Some(Ending::Goal), places[seat] == 1);
        }
    }
}

#[test]
fn the_own_piece_answers_as_it_does_offline_whatever_the_latency() {
    let mut party = Party::duel();
    party.network.latency_ms = 900;
    let mut offline = Session::new(&party.gamers[0].round().setup, Script::default());
    offline.advance(f64::from(party.gamers[0].session().play().now_ms()) / 1000.0);
    let rng = Rng::new(1, Stream::Tests, 0);
    for _ in 0..300 {
        let action = rng.pick(&[Action::Left, Action::Right, Action::Clockwise, Action::Down, Action::Hold]);
        for session in [party.gamers[0].session(), &mut offline] {
            session.tap(0, action);
        }
        assert_eq!(party.gamers[0].session().play().fingerprint(), offline.play().fingerprint());
        party.wait(FRAME_MS);
        offline.advance(FRAME_MS as f64 / 1000.0);
    }
    assert!(offline.play().stats().pieces > 0);
}

#[test]
fn attacks_that_cross_cancel_on_both_sides() {
    let mut party = Party::gathered(Network::new(1, 5), RoomRules::usual(false, 2), 2);
    party.network.latency_ms = 200;
    // With the same pieces, each attacks at the very moment that the other does.
    for gamer in &mut party.gamers {
        gamer.skill = Some(Skill::LEVELS[3].at_pace(300));
    }
    party.start();
    party.wait(40_000);
    for gamer in &mut party.gamers {
        let game = gamer.session().play().game();
        assert!(game.feats().attack > 20, "{:?}", game.feats());
        assert_eq!((game.feats().garbage_cleared, game.waiting_garbage()), (0, 0));
        assert!(game.stack().cubes().all(|(_, paint)| paint.is_some()));
    }
}

#[test]
fn a_top_out_counts_from_when_it_happened_and_not_from_when_it_was_heard_of() {
    let mut party = Party::duel();
    party.network.line(1).borrow_mut().is_cut = true;
    tops_out(&mut party.gamers[1]);
    party.wait(100);
    tops_out(&mut party.gamers[0]);
    party.wait(1000);
    assert!(!party.gamers[0].round().is_over());
    assert_eq!(party.finish(), [1, 2]);
}

#[test]
fn top_outs_in_the_same_instant_have_one_winner() {
    let mut party = Party::duel();
    party.network.jitter_ms = 300;
    party.gamers.iter_mut().for_each(tops_out);
    assert_eq!(party.finish(), [1, 2]);
    let [first, second] = [0, 1].map(|seat| party.gamers[0].round().seats[seat].play().stats().time_ms);
    assert_eq!(first, second);
}

#[test]
fn a_seat_s_attacks_go_to_each_of_the_others_in_turn() {
    let mut party = Party::gathered(Network::new(1, 1), RoomRules::usual(false, 4), 4);
    party.gamers[1].skill = Some(Skill::LEVELS[3].at_pace(200));
    party.start();
    tops_out(&mut party.gamers[3]);
    party.wait(100);
    let mut targets = vec![party.gamers[0].round().target_of(1)];
    party.until(|party| {
        let round = party.gamers[0].round();
        targets.extend(Some(round.target_of(1)).filter(|target| targets.last() != Some(target)));
        targets.len() == 4
    });
    assert_eq!(targets, [2, 0, 2, 0].map(Some));
    let round = party.gamers[0].round();
    assert_eq!([0, 1, 2, 3].map(|seat| round.seats[seat].lane.attacks_received), [1, 0, 2, 0]);
}

#[test]
fn a_tab_without_frames_catches_up_if_it_is_back_in_time_and_is_out_if_not() {
    let mut party = Party::duel();
    party.gamers[1].gets_no_frames = true;
    party.wait(10_000);
    party.gamers[1].gets_no_frames = false;
    party.wait(1000);
    let [first, second] = [0, 1].map(|seat| party.gamers[seat].session().play().now_ms());
    assert!(first.abs_diff(second) < 400 && party.gamers[0].round().seats[1].is_in);
    party.gamers[1].gets_no_frames = true;
    assert!((11_000..13_500).contains(&party.until(|party| party.gamers[0].round().is_over())));
    party.gamers[1].gets_no_frames = false;
    assert_eq!(party.finish(), [1, 2]);
}

#[test]
fn a_reload_is_back_in_its_seat_with_its_stack_and_no_key_held() {
    let mut party = Party::duel();
    party.gamers[1].session().tap(0, Action::Drop);
    party.gamers[1].session().press(crate::input::PressSource::Finger(None), 0, Action::Left);
    party.wait(100);
    let (Pass { code, token }, stack) =
        (party.gamers[1].client.pass.unwrap(), party.gamers[1].session().play().game().stack().clone());
    party.gamers.pop();
    party.wait(5000);
    party.gamers.push(Gamer::new(&party.network, 0, Wish::Return { code, token, entries_known: 0 }));
    party.wait(200);
    let game = party.gamers[1].session().play().game();
    assert!(game.stack() == &stack && !game.is_held(Action::Left));
    tops_out(&mut party.gamers[0]);
    assert_eq!(party.finish(), [2, 1]);
}

#[test]
fn bots_fill_the_empty_seats_and_go_on_when_their_node_is_killed() {
    let rules = RoomRules { bot_level: 3, ..RoomRules::usual(false, 4) };
    let mut party = Party::gathered(Network::new(2, 1), rules, 2);
    for gamer in &mut party.gamers {
        gamer.skill = Some(Skill::LEVELS[1].at_pace(500));
    }
    party.start();
    party.wait(5000);
    let pieces = |party: &Party| [2, 3].map(|seat| party.gamers[1].round().seats[seat].play().stats().pieces);
    let before = pieces(&party);
    party.network.nodes[0] = None;
    party.wait(15_000);
    let round = party.gamers[0].round();
    assert!(before[0] > 2 && pieces(&party)[1] > before[1] + 6 && round.seats.iter().all(|seat| seat.is_in));
    for gamer in &mut party.gamers {
        let (pilot, session) = gamer.flying.as_mut().unwrap();
        pilot.resign(session);
    }
    assert_eq!(party.finish()[..2].iter().sum::<usize>(), 3 + 4);
}

#[test]
fn a_round_ends_at_its_limit_and_the_most_sent_wins() {
    let mut party = Party::gathered(Network::new(1, 1), RoomRules::usual(false, 2), 2);
    party.gamers[0].skill = Some(Skill::STEADY.at_pace(2000));
    party.gamers[1].skill = Some(Skill::STEADY.at_pace(1500));
    party.start();
    let places = party.finish();
    let round = party.gamers[0].round();
    let sent = [0, 1].map(|seat| round.seats[seat].play().game().feats().rows_sent);
    assert!((limits::ROUND_MS..limits::ROUND_MS + 500).contains(&(round.end_ms.unwrap() - round.start_ms)));
    assert!(sent[0] != sent[1] && (places[0] == 1) == (sent[0] > sent[1]), "{sent:?}");
}
