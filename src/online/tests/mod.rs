//! Whole rooms, with real clients and hubs, over a simulated network.

mod cheats;
mod network;
mod rooms;
mod rounds;

pub use network::{CODE, Network, node};

use super::protocol::{Refusal, Request, Wish};
use super::*;
use crate::bot::Skill;
use crate::session::Session;

const FRAME_MS: i64 = 20;

/// A client with someone at it.
pub struct Gamer {
    pub client: Client,
    pub flying: Option<(Pilot, Session)>,
    /// Without one, the test presses the keys.
    pub skill: Option<Skill>,
    /// As a hidden tab, or a phone that is asleep.
    pub gets_no_frames: bool,
}

impl Gamer {
    pub fn new(network: &Network, first_node: usize, wish: Wish) -> Gamer {
        let count = network.nodes.len();
        let servers = (first_node..first_node + count).map(|number| node(number % count)).collect();
        let client = Client::new(network.dial(), servers, wish, network.now_ms);
        Gamer { client, flying: None, skill: None, gets_no_frames: false }
    }

    pub fn frame(&mut self, now_ms: i64, elapsed_ms: i64) {
        if self.gets_no_frames {
            return;
        }
        self.client.poll(now_ms);
        let (Some(round), Some(seat)) = (self.client.round(), self.client.own_seat()) else { return };
        if self.flying.as_ref().is_none_or(|(pilot, _)| pilot.round != round.number) {
            let (pilot, mut session) = Pilot::take_seat(round, seat);
            self.skill.inspect(|&skill| session.seat_the_bot(skill));
            self.flying = Some((pilot, session));
        }
        let (pilot, session) = self.flying.as_mut().unwrap();
        session.advance(pilot.seconds_to_play(session, round, self.client.room_clock_ms(), elapsed_ms as f64 / 1000.0));
        self.client.fly(pilot, session);
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.flying.as_mut().expect("a seat").1
    }

    fn round(&self) -> &Round {
        self.client.round().expect("a round")
    }

    fn refusal(&self) -> Option<Refusal> {
        if let Status::Failed(Failure::Refused(refusal)) = self.client.status { Some(refusal) } else { None }
    }
}

struct Party {
    network: Network,
    gamers: Vec<Gamer>,
}

impl Party {
    /// In the lobby, on the nodes in turn.
    fn gathered(network: Network, rules: RoomRules, people: usize) -> Party {
        let mut party = Party { gamers: vec![Gamer::new(&network, 0, Wish::Create(rules))], network };
        party.until(|party| party.gamers[0].client.status == Status::Joined);
        for _ in 1..people {
            party.join();
        }
        party
    }

    fn duel() -> Party {
        let mut party = Party::gathered(Network::new(1, 1), RoomRules::usual(false, 2), 2);
        party.start();
        party
    }

    fn join(&mut self) -> &mut Gamer {
        self.gamers.push(Gamer::new(&self.network, self.gamers.len(), Wish::Join(CODE)));
        self.until(|party| party.gamers.last().unwrap().client.status != Status::Connecting);
        self.gamers.last_mut().unwrap()
    }

    /// Up to the end of the countdown.
    fn start(&mut self) {
        let number = self.gamers[0].client.lobby().rounds + 1;
        for gamer in &mut self.gamers {
            gamer.client.ask(&Request::Ready(true));
        }
        let has_begun =
            |(pilot, session): &(Pilot, Session)| pilot.round == number && session.play().game().piece().is_some();
        self.until(|party| {
            party.gamers.iter().filter_map(|gamer| gamer.flying.as_ref()).filter(|flying| has_begun(flying)).count() > 0
        });
        self.wait(200);
    }

    fn wait(&mut self, ms: i64) {
        for _ in 0..ms / FRAME_MS {
            self.network.advance(FRAME_MS);
            for gamer in &mut self.gamers {
                gamer.frame(self.network.now_ms, FRAME_MS);
            }
        }
    }

    /// Returns how long it took.
    #[track_caller]
    fn until(&mut self, mut is_so: impl FnMut(&mut Party) -> bool) -> i64 {
        let began_ms = self.network.now_ms;
        while !is_so(self) {
            assert!(self.network.now_ms - began_ms < 700_000, "it never came to be");
            self.wait(FRAME_MS);
        }
        self.network.now_ms - began_ms
    }

    /// Plays on until all have the server's verdict, and checks that all agree with it. Returns the places.
    #[track_caller]
    fn finish(&mut self) -> Vec<usize> {
        let number = self.gamers[0].client.lobby().rounds;
        self.until(|party| {
            party.gamers.iter().all(|gamer| gamer.client.verdict.as_ref().is_some_and(|(round, _)| *round == number))
        });
        let places_of = |round: &Round| (0..round.seats.len()).map(|seat| round.place_of(seat)).collect::<Vec<_>>();
        let places = places_of(self.gamers[0].round());
        for gamer in &self.gamers {
            let (_, hashes) = gamer.client.verdict.as_ref().unwrap();
            assert_eq!(places_of(gamer.round()), places);
            assert_eq!(&gamer.round().seats.iter().map(|seat| seat.play().fingerprint()).collect::<Vec<_>>(), hashes);
            assert!(gamer.flying.as_ref().is_none_or(|(pilot, _)| pilot.hash == hashes[pilot.seat]));
        }
        places
    }
}
