//! What a changed client could send.

use super::protocol::{Batch, Deed, Entry, Hello, Move, Reply, VERSION, decode, encode, read_hello, take};
use super::room::Room;
use super::*;
use crate::formats::tests::mutations;
use crate::rules::{Action, Command, Handling, Order};

fn moves(until_ms: u32, moves: Vec<(u32, Move)>) -> Vec<u8> {
    encode(&Request::Moves(Batch { round: 1, until_ms, moves }))
}

/// What becomes of the second player of a duel who sends these, given their field's time.
fn refusal_after(messages: impl Fn(u32) -> Vec<Vec<u8>>) -> Option<Refusal> {
    let mut party = Party::duel();
    party.gamers[1].gets_no_frames = true;
    for message in messages(party.gamers[1].session().play().now_ms()) {
        party.network.inject(1, message);
    }
    party.wait(100);
    party.gamers[1].client.poll(party.network.now_ms);
    assert_eq!(party.gamers[0].client.status, Status::Joined);
    party.gamers[1].refusal()
}

#[test]
fn a_bad_request_ends_its_own_connection_with_a_reason() {
    let left = Move::Press(Action::Left);
    assert_eq!(refusal_after(|now_ms| vec![moves(now_ms + 500, vec![(9, left), (0, left)])]), None);
    assert_eq!(refusal_after(|now_ms| vec![moves(now_ms + 1500, vec![])]), Some(Refusal::AheadOfTheClock));
    assert_eq!(refusal_after(|now_ms| vec![moves(now_ms, vec![(0, left); 64]); 20]), Some(Refusal::TooFast));
    let wild = Move::Handling(Handling { arr_ms: 9999, ..Handling::default() });
    let bad: [&dyn Fn(u32) -> Vec<u8>; 8] = [
        &|_| moves(5, vec![]),
        &|now_ms| moves(now_ms, vec![(1000, left)]),
        &|now_ms| moves(now_ms + 50, vec![(0, left), (9, left)]),
        &|now_ms| moves(now_ms, vec![(0, left); 65]),
        &|now_ms| moves(now_ms, vec![(0, wild)]),
        &|_| encode(&Request::Choose(RoomRules::usual(false, 9))),
        &|_| encode(&Request::Emote(4)),
        &|_| vec![0, 0],
    ];
    for (index, message) in bad.into_iter().enumerate() {
        assert_eq!(refusal_after(|now_ms| vec![message(now_ms)]), Some(Refusal::BadMessage), "{index}");
    }
}

#[test]
fn garbage_that_is_never_taken_comes_in_at_its_deadline() {
    let mut party = Party::gathered(Network::new(1, 1), RoomRules::usual(false, 2), 2);
    party.gamers[0].skill = Some(Skill::LEVELS[3].at_pace(200));
    party.start();
    party.gamers[1].gets_no_frames = true;
    let clock_ms = |party: &Party| party.gamers[0].client.lobby().now_ms - party.gamers[0].round().start_ms;
    party.until(|party| party.gamers[0].round().seats[1].lane.attacks_received > 0);
    let attacked_ms = clock_ms(&party);
    party.wait(2000);
    party.network.inject(1, moves(clock_ms(&party), vec![]));
    party.wait(100);
    let first = party.gamers[0].round().seats[1].script.steps[0];
    assert!(matches!(first.command, Command::Order(0, Order::Garbage(1..))));
    assert_eq!(first.at_ms, attacked_ms + limits::GARBAGE_GRACE_MS);
}

/// A log in which a person with badge 2 plays a bot, which badge 4 drives, and someone with badge 5 watches.
fn sample_log() -> Vec<Entry> {
    let rules = RoomRules { bot_level: 1, ..RoomRules::usual(false, 2) };
    let batch =
        |until_ms| Batch { round: 1, until_ms, moves: vec![(9, Move::Press(Action::Drop)), (0, Move::TakeGarbage(1))] };
    let deeds = [
        (0, Deed::Open { rules, is_quick: false, seed: 1 }),
        (0, Deed::Arrive { key: 7, ticket: 1, seeks_a_rival: false }),
        (2, Deed::Ask(Request::Ready(true))),
        (0, Deed::Drive { ticket: 1 }),
        (0, Deed::Arrive { key: 8, ticket: 2, seeks_a_rival: false }),
        (0, Deed::Tick(vec![2, 5])),
        (2, Deed::Ask(Request::Moves(batch(2000)))),
        (4, Deed::BotMoves { seat: 1, batch: batch(2100) }),
        (5, Deed::Ask(Request::Moves(batch(2200)))),
        (5, Deed::BotMoves { seat: 1, batch: batch(2300) }),
        (4, Deed::BotMoves { seat: 0, batch: batch(2400) }),
        (0, Deed::Arrive { key: 7, ticket: 3, seeks_a_rival: false }),
        (2, Deed::Ask(Request::Moves(batch(2500)))),
        (5, Deed::Ask(Request::Emote(1))),
        (5, Deed::Gone),
    ];
    deeds.into_iter().zip(0..).map(|((badge, deed), step)| Entry { at_ms: 700 * step, badge, deed }).collect()
}

#[test]
fn nobody_moves_another_s_seat_and_nor_does_a_connection_that_has_been_replaced() {
    let mut room = Room::default();
    for entry in sample_log() {
        assert_eq!(room.fold(&entry), Ok(()));
    }
    assert_eq!(room.round.unwrap().seats.iter().map(|seat| seat.play().now_ms()).collect::<Vec<_>>(), [2000, 2100]);
}

#[test]
fn another_version_is_told_so_whatever_its_hello_holds() {
    assert_eq!(read_hello(&[VERSION as u8 + 1, 99, 99]), Err(Refusal::OtherVersion));
    assert_eq!(encode(&Reply::Refused(Refusal::OtherVersion)), [0, 0]);
    assert_eq!(read_hello(b"\x01\x02BCDFGH"), Ok(Wish::Join(CODE)));
    assert_eq!(read_hello(b"\x01\x02*:quic"), Err(Refusal::BadMessage));
}

#[test]
fn mutated_messages_and_logs_are_refused_or_folded() {
    let log: Vec<u8> = sample_log().into_iter().flat_map(|entry| encode(&Reply::Entry(entry))).collect();
    let hello = |wish| encode(&Hello { version: VERSION, wish });
    let lobby = Party::gathered(Network::new(1, 1), RoomRules::usual(true, 2), 3).gamers[0].client.lobby().clone();
    let samples = [
        [encode(&Reply::Lobby(lobby)), log.clone()].concat(),
        log,
        hello(Wish::Create(RoomRules::usual(true, 8))),
        hello(Wish::Return { code: CODE, token: [9; 16], entries_known: 300 }),
        moves(2600, vec![(9, Move::Handling(Handling::default())), (0, Move::Resign)]),
    ];
    let (mut rounds, mut hellos) = (0, 0);
    for bytes in mutations(&samples) {
        hellos += usize::from(read_hello(&bytes).is_ok());
        let (mut room, mut rest) = (Room::default(), &bytes[..]);
        while let Ok(reply) = take(&mut rest) {
            match reply {
                Reply::Entry(entry) => _ = room.fold(&entry),
                Reply::Lobby(lobby) if lobby.rules.is_valid() => room = Room { lobby, round: None },
                _ => {}
            }
        }
        if let Ok(request) = decode(&bytes) {
            sample_log().iter().for_each(|entry| _ = room.fold(entry));
            _ = room.fold(&Entry { at_ms: 12_000, badge: 12, deed: Deed::Ask(request) });
        }
        rounds += room.round.map_or(0, |round| usize::from(crate::formats::open(&round.replay(0).code()).is_ok()));
    }
    assert!(rounds > 100 && hellos > 20, "{rounds} {hellos}");
}
