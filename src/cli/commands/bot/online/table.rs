//! One room of bots, each with a connection of its own.

use serde_json::{Value, json};

use super::Delays;
use crate::bot::Skill;
use crate::cli::CliError;
use crate::formats::{Replay, Server};
use crate::messages::InWords;
use crate::online::protocol::{Request, Wish};
use crate::online::{Client, Pilot, RoomRules, Status, dial_for_real};
use crate::rules::{Command, Millis};
use crate::session::Session;

/// Without `--level`, the seats play as these in turn, so that a round is soon decided.
const USUAL_LEVELS: [usize; 2] = [5, 3];
const ASK_AGAIN_MS: i64 = 1000;

pub struct Plan {
    pub servers: Vec<Server>,
    pub rules: RoomRules,
    pub skill: Option<Skill>,
    pub pace_ms: Option<Millis>,
    /// A bot then resigns.
    pub max_pieces: u32,
    /// Since the start.
    pub rematches_until_ms: i64,
}

struct Bot {
    client: Client,
    flying: Option<(Pilot, Session)>,
    played_until_ms: i64,
    asked_ms: i64,
    /// When each input of this round was made, by this machine's clock.
    inputs_ms: Vec<i64>,
    steps_timed: usize,
    /// For each seat: the steps of its field that have come, and the inputs among them.
    received: Vec<(usize, usize)>,
}

#[derive(Default)]
pub struct Table {
    index: usize,
    bots: Vec<Bot>,
    opened_ms: i64,
    is_done: bool,
    /// Of the latest round that is over, with a row for each bot.
    pub results: Vec<Value>,
    pub replay: Option<Replay>,
    pub rounds: u32,
    pub mismatches: u64,
    pub rejoins: u64,
    /// Over all its bots.
    pub bytes: u64,
    pub player_ms: u64,
}

impl Bot {
    /// Each starts at another of the servers.
    fn new(plan: &Plan, number: usize, wish: Wish, now_ms: i64) -> Bot {
        let mut servers = plan.servers.clone();
        servers.rotate_left(number % plan.servers.len());
        Bot {
            client: Client::new(dial_for_real(), servers, wish, now_ms),
            flying: None,
            played_until_ms: now_ms,
            asked_ms: now_ms - ASK_AGAIN_MS,
            inputs_ms: Vec::new(),
            steps_timed: 0,
            received: Vec::new(),
        }
    }

    fn take_seat(&mut self, plan: &Plan) {
        let (Some(round), Some(seat)) = (self.client.round(), self.client.own_seat()) else { return };
        if self.flying.as_ref().is_none_or(|(pilot, _)| pilot.round != round.number) {
            let (pilot, mut session) = Pilot::take_seat(round, seat);
            let skill = plan.skill.unwrap_or(Skill::LEVELS[USUAL_LEVELS[seat % USUAL_LEVELS.len()] - 1]);
            let pace_ms = plan.pace_ms.unwrap_or(skill.under(&round.setup.rules).pace_ms);
            session.seat_the_bot(skill.at_pace(pace_ms).in_seat(seat));
            self.flying = Some((pilot, session));
            (self.inputs_ms, self.steps_timed, self.received) = (Vec::new(), 0, vec![(0, 0); round.seats.len()]);
        }
    }

    fn play(&mut self, plan: &Plan, now_ms: i64) {
        let seconds = (now_ms - std::mem::replace(&mut self.played_until_ms, now_ms)) as f64 / 1000.0;
        let (Some((pilot, session)), Some(round)) = (&mut self.flying, self.client.round()) else { return };
        session.advance(pilot.seconds_to_play(session, round, self.client.room_clock_ms(), seconds));
        for step in &session.steps()[self.steps_timed..] {
            self.inputs_ms.push(now_ms - i64::from(session.play().now_ms().saturating_sub(step.at_ms)));
        }
        self.steps_timed = session.steps().len();
        if session.play().stats().pieces >= plan.max_pieces && pilot.is_playing(round) {
            pilot.resign(session);
        }
        self.client.fly(pilot, session);
    }

    /// Its row of the result, once it has the server's word on this round.
    fn result(&self, number: u32) -> Option<Value> {
        let (round, (pilot, _)) = (self.client.round()?, self.flying.as_ref()?);
        let (_, hashes) =
            self.client.verdict.as_ref().filter(|(round, _)| *round == number && pilot.round == number)?;
        Some(json!({
            "place": round.place_of(pilot.seat),
            "hash": format!("{:016x}", pilot.hash),
            "server_hash": format!("{:016x}", hashes.get(pilot.seat)?),
            "seat": pilot.seat + 1,
            "winner": round.winner()? + 1,
            "pieces": round.seats[pilot.seat].play().stats().pieces,
        }))
    }
}

impl Table {
    pub fn new(plan: &Plan, index: usize, now_ms: i64) -> Table {
        let host = Bot::new(plan, index, Wish::Create(plan.rules), now_ms);
        Table { index, bots: vec![host], opened_ms: now_ms, ..Table::default() }
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn advance(&mut self, plan: &Plan, now_ms: i64, delays: &mut Delays) -> Result<(), CliError> {
        for bot in &mut self.bots {
            let was_joined = bot.client.status == Status::Joined;
            bot.client.poll(now_ms);
            match bot.client.status {
                Status::Failed(failure) => {
                    return Err(CliError::Online(format!("{}: {}", bot.client.server(), failure.in_english())));
                }
                status => self.rejoins += u64::from(was_joined && status != Status::Joined),
            }
            bot.take_seat(plan);
        }
        self.time_receipts(now_ms, delays);
        for bot in &mut self.bots {
            bot.play(plan, now_ms);
        }
        while let Some(pass) = self.bots[0].client.pass.filter(|_| self.bots.len() < plan.rules.seats.into()) {
            self.bots.push(Bot::new(plan, self.index + self.bots.len(), Wish::Join(pass.code), now_ms));
        }
        self.take_results(plan, now_ms);
        self.get_ready(plan, now_ms);
        Ok(())
    }

    fn time_receipts(&mut self, now_ms: i64, delays: &mut Delays) {
        for receiver in 0..self.bots.len() {
            let mut received = std::mem::take(&mut self.bots[receiver].received);
            let round = self.bots[receiver].client.round();
            for (_, sender) in self.bots.iter().enumerate().filter(|&(sender, _)| sender != receiver) {
                let (Some((pilot, _)), Some(round)) = (&sender.flying, round) else { continue };
                let Some((steps, inputs)) = received.get_mut(pilot.seat).filter(|_| pilot.round == round.number) else {
                    continue;
                };
                let script = &round.seats[pilot.seat].script;
                for _ in script.steps.iter().skip(*steps).filter(|step| matches!(step.command, Command::Input(_))) {
                    delays.add(now_ms - sender.inputs_ms.get(*inputs).unwrap_or(&now_ms));
                    *inputs += 1;
                }
                *steps = script.steps.len();
            }
            self.bots[receiver].received = received;
        }
    }

    fn take_results(&mut self, plan: &Plan, now_ms: i64) {
        let Some(results) = self.bots.iter().map(|bot| bot.result(self.rounds + 1)).collect::<Option<Vec<Value>>>()
        else {
            return;
        };
        let is_wrong = |row: &&Value| row["hash"] != row["server_hash"] || row["winner"] != results[0]["winner"];
        self.mismatches += results.iter().filter(is_wrong).count() as u64;
        (self.results, self.rounds) = (results, self.rounds + 1);
        self.results.sort_by_key(|row| row["seat"].as_u64());
        if now_ms >= plan.rematches_until_ms {
            self.is_done = true;
            self.replay = self.bots[0].client.round().filter(|_| self.index == 0).map(|round| round.replay(0));
            for mut bot in self.bots.drain(..) {
                bot.client.ask(&Request::Leave);
                self.bytes += bot.client.bytes;
                self.player_ms += (now_ms - self.opened_ms) as u64;
            }
        }
    }

    /// Once all are here, and all have the last result.
    fn get_ready(&mut self, plan: &Plan, now_ms: i64) {
        for Bot { client, asked_ms, .. } in &mut self.bots {
            let are_all_here = !client.lobby().has_a_free_seat() && client.lobby().rules == plan.rules;
            let is_due = client.lobby().rounds == self.rounds && client.me().is_some_and(|me| !me.is_ready);
            if are_all_here && is_due && now_ms - *asked_ms >= ASK_AGAIN_MS {
                client.ask(&Request::Ready(true));
                *asked_ms = now_ms;
            }
        }
    }
}
