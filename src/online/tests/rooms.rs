use super::*;
use crate::rules::Action;

#[test]
fn a_host_who_leaves_hands_on_the_room_and_only_a_host_chooses() {
    let mut party = Party::gathered(Network::new(1, 1), RoomRules::usual(false, 3), 3);
    let in_a_pit = RoomRules::usual(true, 3);
    party.gamers[1].client.ask(&Request::Choose(in_a_pit));
    party.start();
    party.gamers.remove(0).client.ask(&Request::Leave);
    party.wait(500);
    assert!(!party.gamers[0].round().is_over() && !party.gamers[0].client.lobby().rules.is_in_a_pit());
    let (pilot, session) = party.gamers[0].flying.as_mut().unwrap();
    pilot.resign(session);
    assert_eq!(party.finish(), [3, 2, 1]);

    party.gamers[0].client.ask(&Request::Choose(in_a_pit));
    party.wait(100);
    party.start();
    assert!(party.gamers[1].session().play().rules().has_depth());
    assert_eq!(party.gamers[1].client.me().unwrap().wins, 1);
}

#[test]
fn latecomers_watch_until_the_room_is_full() {
    let mut party = Party::duel();
    party.gamers[0].session().tap(0, Action::Drop);
    party.wait(100);
    let watcher = party.join();
    assert!(watcher.client.me().unwrap().watches && watcher.round().seats[0].play().stats().pieces == 1);
    while party.gamers.len() < limits::MEMBERS {
        assert_eq!(party.join().refusal(), None);
    }
    assert_eq!(party.join().refusal(), Some(Refusal::RoomFull));
    let names: std::collections::BTreeSet<u16> =
        party.gamers[0].client.lobby().members.iter().map(|member| member.name.0).collect();
    assert_eq!(names.len(), limits::MEMBERS);
}

#[test]
fn someone_who_is_not_ready_holds_a_round_up_for_only_so_long() {
    let mut party = Party::gathered(Network::new(1, 1), RoomRules::usual(false, 8), 3);
    party.gamers[0].client.ask(&Request::Ready(true));
    party.wait(60_000);
    party.gamers[2].client.ask(&Request::Ready(true));
    assert!((20_000..21_200).contains(&party.until(|party| party.gamers[1].client.round().is_some())));
    assert_eq!(party.gamers.iter().map(|gamer| gamer.client.own_seat()).collect::<Vec<_>>(), [Some(0), None, Some(1)]);
}

#[test]
fn a_host_who_is_off_sending_the_link_keeps_their_place() {
    let mut party = Party::gathered(Network::new(1, 1), RoomRules::usual(false, 2), 1);
    party.gamers[0].gets_no_frames = true;
    party.network.nodes[0].as_mut().unwrap().0.part(0);
    party.wait(120_000);
    assert!(!party.join().client.lobby().members[0].is_present);
    party.gamers[0].gets_no_frames = false;
    party.wait(4000);
    let lobby = party.gamers[1].client.lobby();
    assert!(lobby.members.len() == 2 && lobby.host() == Some(party.gamers[0].client.me().unwrap().key));
}

#[test]
fn a_second_tab_with_the_same_pass_takes_the_seat_and_the_first_is_told() {
    let mut party = Party::duel();
    let Pass { code, token } = party.gamers[0].client.pass.unwrap();
    party.gamers.push(Gamer::new(&party.network, 0, Wish::Return { code, token, entries_known: 0 }));
    party.wait(200);
    assert_eq!((party.gamers[0].refusal(), party.gamers[2].client.own_seat()), (Some(Refusal::Elsewhere), Some(0)));
}

#[test]
fn a_slow_reader_is_dropped_and_comes_back_with_nothing_missed() {
    let mut party = Party::duel();
    party.network.line(1).borrow_mut().is_clogged = true;
    party.until(|party| party.gamers[1].client.status == Status::Rejoining);
    party.wait(2000);
    assert_eq!(party.gamers[1].client.lobby(), party.gamers[0].client.lobby());
}

#[test]
fn two_who_ask_for_a_quick_match_start_at_once() {
    let mut party = Party { network: Network::new(1, 1), gamers: Vec::new() };
    for _ in 0..2 {
        party.gamers.push(Gamer::new(&party.network, 0, Wish::Quick { in_a_pit: true }));
        party.wait(200);
    }
    assert!(party.gamers.iter_mut().all(|gamer| gamer.session().play().rules().has_depth()));
}
