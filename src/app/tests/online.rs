//! The screens of online play, over a simulated network.

use super::*;
use crate::bot::Skill;
use crate::online::protocol::{Request, Wish};
use crate::online::tests::{CODE, Gamer, Network, node};

/// The player, and others who are only clients.
pub(super) struct Gathering {
    pub player: Player,
    pub network: Network,
    pub others: Vec<Gamer>,
}

impl Gathering {
    pub fn of(mut player: Player) -> Gathering {
        let network = Network::new(1, 1);
        player.app.services.network.dial = network.dial();
        player.settings().server = Some(node(0));
        player.wait(0);
        Gathering { player, network, others: Vec::new() }
    }

    pub fn wait(&mut self, ms: u32) -> &mut Player {
        for _ in 0..ms / FRAME_MS {
            self.network.advance(FRAME_MS.into());
            self.player.frame(FRAME_MS, []);
            for other in &mut self.others {
                other.frame(self.network.now_ms, FRAME_MS.into());
            }
        }
        &mut self.player
    }

    pub fn add(&mut self, wish: Wish) {
        self.others.push(Gamer { skill: Some(Skill::STEADY), ..Gamer::new(&self.network, 0, wish) });
        self.wait(100);
    }

    pub fn others_get_ready(&mut self) {
        for other in &mut self.others {
            other.client.ask(&Request::Ready(true));
        }
    }
}

#[test]
fn with_no_server_nothing_is_dialled_and_the_menu_says_what_to_do() {
    let mut gathering = Gathering::of(Player::new());
    gathering.player.settings().server = None;
    let player = gathering.wait(100);
    assert!(!player.sees("Online") && player.tap("Modes").tap("Rivals").tap("Online").sees("There is no public one"));
    assert!(player.receives("#room=BCDFGH").sees("names no server"));
    assert!(player.tap("Server").keys("Key1 Key0 Period Key0 Period Key0 Period Key7 Enter").sees("10.0.0.7:7654"));
    assert!(gathering.network.lines.borrow().is_empty());
    assert_eq!(gathering.player.relaunched().settings().server.unwrap().to_string(), "ws://10.0.0.7:7654/");
}

#[test]
fn a_room_is_made_shared_played_kept_as_a_replay_and_played_again() {
    let mut gathering = Gathering::of(Player::new());
    assert!(gathering.player.tap("Online").tap("Make a room").sees("Connecting"));
    let link = gathering.wait(400).keys("Enter").exported();
    assert_eq!(link, "http://node:0/#room=BCDFGH");
    gathering.player.receives(&link);
    gathering.add(Wish::Join(CODE));
    assert_eq!(gathering.others[0].client.lobby().members.len(), 2, "its own link made no second member");
    gathering.others_get_ready();
    gathering.wait(100).tap("Hello!");
    assert!(gathering.wait(100).sees("(you) Hello!"), "{}", gathering.player.app.readout());
    gathering.player.tap("Ready");
    assert!(gathering.wait(3000).sees("Still in 2/2"), "{}", gathering.player.app.readout());
    assert!(gathering.player.keys("Left Space").game().contains("pieces=1"), "it answers at once");
    gathering.player.keys(&"Space ".repeat(20));
    assert!(gathering.wait(1000).sees(" wins"));
    assert!(gathering.wait(3000).sees("Rematch"));

    gathering.others_get_ready();
    gathering.player.tap("Rematch");
    gathering.wait(3000).keys("Escape").tap("Give up");
    let own_name = gathering.others[0].client.lobby().members[0].name;
    assert!(gathering.wait(4000).keys("Escape Escape").sees("Rematch"), "a mashed Escape stays");
    gathering.player.keys("Escape").tap("Leave the room");
    gathering.wait(100);
    assert_eq!(gathering.others[0].client.lobby().members.len(), 1);
    gathering.player.tap("Back to your room");
    gathering.wait(100);
    assert_eq!(gathering.others[0].client.lobby().members[1].name, own_name);
    let mut player = gathering.player.relaunched();
    assert!(!player.sees("Continue"));
    let name = crate::messages::name_in_words(gathering.others[0].client.me().unwrap().name, player.app.canvas.ui.text);
    assert!(player.tap("Replays").tap("Versus").keys("End").sees(&name) && !player.sees("Take over"));
}

#[test]
fn the_screen_says_what_is_wrong_with_a_room_or_a_line() {
    let mut gathering = Gathering::of(Player::new());
    gathering.add(Wish::Create(crate::online::RoomRules::usual(false, 2)));
    gathering.player.tap("Online").tap("Join a room").keys("B C D A F G Enter");
    assert!(gathering.player.sees("six letters"));
    gathering.player.keys("X Enter");
    assert!(gathering.wait(100).sees("there is no such room"));
    gathering.player.tap("Menu").tap("Join a room").receives(" bcdfgh\n").tap("Join");
    assert!(gathering.wait(100).sees("BCDFGH") && gathering.player.sees("(you)"));
    gathering.network.line(2).borrow_mut().is_cut = true;
    for news in ["connection is poor", "Rejoining", "when everyone is ready"] {
        assert!((0..100).any(|_| gathering.wait(FRAME_MS).sees(news)), "{news}");
    }

    gathering.network.nodes[0] = None;
    assert!(gathering.wait(62_000).sees("the connection was lost"));
    gathering.player.tap("Menu").tap("Quick match");
    assert!(gathering.wait(100).sees("node:0: the server cannot be reached"));
}

#[test]
fn a_friend_with_only_a_link_finds_join_and_keeps_its_server() {
    let mut gathering = Gathering::of(Player::new());
    gathering.player.settings().server = None;
    gathering.add(Wish::Create(crate::online::RoomRules::usual(false, 2)));
    gathering.player.tap("Modes").tap("Rivals").tap("Online").tap("Join a room");
    assert!(gathering.player.keys("B C D F G H Enter").sees("Paste its link"));
    gathering.player.receives("Come to http://node:0/#room=BCDFGH, now!");
    gathering.wait(100).keys("Escape").tap("Leave the room");
    assert!(gathering.wait(500).keys("Escape").sees("Make a room"));
}

#[test]
fn quitting_while_hosting_takes_a_second_choice() {
    let mut player = Player::new();
    player.app.services.network.hosted = Some(node(0));
    assert!(player.tap("Quit").sees("You are hosting") && !player.app.take_quit());
    assert!(player.tap("Quit").app.take_quit());
}

#[test]
fn a_host_plays_bots_in_a_pit() {
    let mut gathering = Gathering::of(Player::new());
    gathering.player.tap("Online").tap("Make a room");
    gathering.wait(200).tap("Rules").tap("Field");
    gathering.wait(100).tap("In empty seats");
    gathering.wait(100).keys("Escape").tap("Ready");
    assert!(
        gathering.wait(9000).sees("Still in 8/8")
            && gathering.player.sees("Layers")
            && gathering.player.sees("Pebble 7")
    );
}

#[test]
fn bots_are_listed_before_a_round_and_none_is_called_its_winner_while_others_are_in() {
    let mut gathering = Gathering::of(Player::new());
    gathering.player.tap("Online").tap("Make a room");
    gathering.wait(200).tap("Rules").tap("In empty seats");
    gathering.wait(100).keys("Escape");
    assert!(gathering.player.sees("Pebble 7") && !gathering.player.sees("Pebble 8"));
    gathering.player.tap("Ready");
    gathering.wait(4000).keys(&"Space ".repeat(20));
    assert!(gathering.wait(1500).sees("Place 8 of 8"));
    assert!(gathering.wait(3000).sees("The bots outlasted everyone"));
}

#[test]
fn a_guest_is_told_when_new_rules_cancel_their_readiness() {
    let mut gathering = Gathering::of(Player::new());
    let rules = crate::online::RoomRules::usual(false, 2);
    gathering.add(Wish::Create(rules));
    gathering.player.receives("http://node:0/#room=BCDFGH");
    gathering.wait(700).tap("Ready");
    gathering.wait(100);
    gathering.others[0].client.ask(&Request::Choose(crate::online::RoomRules { seats: 3, ..rules }));
    assert!(gathering.wait(100).sees("The host has changed the rules"));
}
