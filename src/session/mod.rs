//! A match being played: its clock, its seats and its growing replay. Nothing here draws.
//!
//! The window calls `advance` once a frame. The command line has no frames, and uses `headless`.

mod bot_seat;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod headless;
mod seat;
#[cfg(test)]
mod tests;

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use headless::Playout;
pub use seat::Seat;

use crate::base::named::Named;
pub use crate::bot::Forfeit;
use crate::bot::{BotPlayer, Skill};
use crate::formats::setup_file::SetupFile;
use crate::formats::{MAX_MS, MAX_STEPS, Moment, Page, Replay};
use crate::input::PressSource;
use crate::rules::{Action, Command, Event, Handling, Input, Match, Millis, Order, Script, Setup, Step};

/// More than one frame can add, in steps or in milliseconds.
const LIMIT_MARGIN: usize = 10_000;
/// Without it, rounding could leave an exact millisecond a hair short.
const ROUNDING_NUDGE_MS: f64 = 1e-9;

/// What a seat does when its moment comes.
struct Decision {
    player: u8,
    action: Option<Action>,
}

pub struct Session {
    setup: Setup,
    play: Match,
    /// Plays first, and then hands over and grows with what the players do.
    script: Script,
    next_step: usize,
    seats: Vec<Box<dyn Seat>>,
    /// What each key or finger pressed. The camera may have turned by the time that it lets go.
    presses: Vec<(PressSource, Input)>,
    /// The part of a millisecond that is left over from the last frame.
    carried_ms: f64,
    paused: bool,
    events: Vec<(usize, Event)>,
}

impl Session {
    /// With the bot in any seat that the set-up gives it.
    pub fn new(setup: &Setup, script: Script) -> Session {
        let play = Match::new(setup);
        let bot = BotPlayer::of_roster(&play);
        let mut session = Session {
            setup: setup.clone(),
            play,
            script,
            next_step: 0,
            seats: Vec::new(),
            presses: Vec::new(),
            carried_ms: 0.0,
            paused: false,
            events: Vec::new(),
        };
        if let Some(bot) = bot {
            session.seat(Box::new(bot));
        }
        session
    }

    /// Plays a set-up that is built into the game.
    pub fn scripted(setup_text: &str) -> Session {
        let file = SetupFile::parse(setup_text).expect("the built-in set-ups are tested");
        Session::new(&file.setup, file.script)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn play(&self) -> &Match {
        &self.play
    }

    /// It takes the place of whoever played for that player. Seats that are due together act in the
    /// order that they were seated.
    pub fn seat(&mut self, seat: Box<dyn Seat>) {
        self.seats.retain(|other| other.player() != seat.player());
        self.seats.push(seat);
    }

    /// In every person's place.
    pub fn seat_the_bot(&mut self, skill: Skill) {
        for player in 0..self.setup.roster.people {
            self.seat(Box::new(BotPlayer::new(&self.setup.rules, player, skill)));
        }
    }

    /// Why a seat has given up, if one has.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.seats.iter().find_map(|seat| seat.forfeit())
    }

    pub fn moment(&self) -> Moment {
        Moment { at_ms: self.play.now_ms(), next_step: self.next_step }
    }

    /// Goes to a moment of its script, at which the match is `play`.
    pub fn jump(&mut self, moment: Moment, play: Match) {
        self.play = play;
        self.next_step = moment.next_step;
    }

    pub fn is_following_script(&self) -> bool {
        self.next_step < self.script.steps.len() || self.play.now_ms() < self.script.end_ms
    }

    /// All that has been played, and any that are still to be.
    pub fn steps(&self) -> &[Step] {
        &self.script.steps
    }

    /// `script` begins as its own does.
    pub fn follow_growing(&mut self, script: &Script) {
        self.script.steps.extend(&script.steps[self.script.steps.len()..]);
        self.script.end_ms = script.end_ms;
    }

    /// Ends a field of a room, as its round has.
    pub fn stop(&mut self, has_won: bool) {
        self.play.perform(Command::Order(0, Order::Stop { has_won }));
    }

    /// The game so far, without its first steps.
    pub fn page(&self, earlier_steps: usize) -> Page {
        let steps = self.script.steps[earlier_steps..self.next_step].to_vec();
        let script = Script { steps, end_ms: self.play.now_ms() };
        let replay = Replay { setup: self.setup.clone(), script, fingerprint: self.play.fingerprint() };
        Page { earlier_steps, replay }
    }

    pub fn replay(&self) -> Replay {
        self.page(0).replay
    }

    /// It is as long as a replay can be.
    pub fn is_at_the_limit(&self) -> bool {
        self.next_step + LIMIT_MARGIN > MAX_STEPS || self.play.now_ms() + LIMIT_MARGIN as Millis > MAX_MS
    }

    pub fn set_handling(&mut self, handling: Handling) {
        if handling != self.play.game().handling() {
            self.perform(Command::Handling(handling));
        }
    }

    /// Takes effect even while the script plays, and so leaves the replay wrong. For demonstrations.
    pub fn override_handling(&mut self, handling: Handling) {
        self.play.perform(Command::Handling(handling));
    }

    /// The action stays held until the last of its keys lets go.
    pub fn press(&mut self, source: PressSource, player: u8, action: Action) {
        self.release(source);
        if self.paused {
            return;
        }
        if self.play.game_of(player).heeds_holding(action) {
            let input = Input::press(action).by(player);
            self.presses.push((source, input));
            self.input(input);
        } else {
            // A tap is one entry of a replay, where a press and a release are two.
            self.tap(player, action);
        }
    }

    pub fn release(&mut self, source: PressSource) {
        if !self.paused
            && let Some(index) = self.presses.iter().position(|&(own, _)| own == source)
        {
            let (_, input) = self.presses.remove(index);
            self.release_unless_pressed(input);
        }
    }

    pub fn tap(&mut self, player: u8, action: Action) {
        for input in Input::tap(action) {
            self.input(input.by(player));
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Keys held right through the pause keep their charge. The others are let go, and those
    /// pressed during it do nothing.
    pub fn resume(&mut self, is_still_held: impl Fn(PressSource) -> bool) {
        self.paused = false;
        self.release_strays();
        for (source, _) in self.presses.clone() {
            if !is_still_held(source) {
                self.release(source);
            }
        }
    }

    /// Lets a frame's time pass, in the rules' whole milliseconds.
    pub fn advance(&mut self, seconds: f64) {
        let seconds = if self.paused { 0.0 } else { seconds };
        self.carried_ms += seconds * 1000.0 + ROUNDING_NUDGE_MS;
        let elapsed_ms = self.carried_ms as Millis;
        self.carried_ms -= f64::from(elapsed_ms);
        if self.is_following_script() && seconds > 0.0 {
            self.follow_script(elapsed_ms);
        } else if elapsed_ms > 0 && self.play.ending().is_none() {
            if self.play.now_ms() == self.script.end_ms {
                self.release_strays();
            }
            self.run_until(self.play.now_ms() + elapsed_ms);
        }
        self.collect_events();
    }

    /// What happened up to the latest `advance` since the one before, each with the index of its game.
    pub fn events(&self) -> &[(usize, Event)] {
        &self.events
    }

    fn collect_events(&mut self) {
        self.events.clear();
        for event in self.play.drain_events() {
            self.events.push(event);
        }
    }

    fn follow_script(&mut self, elapsed_ms: Millis) {
        self.next_step = self.play.follow(&self.script, self.next_step, elapsed_ms);
    }

    fn run_until(&mut self, until_ms: Millis) {
        while let Some(Decision { player, action }) = self.ask_next_seat(until_ms) {
            if let Some(action) = action {
                self.tap(player, action);
            }
        }
        self.play.advance(until_ms - self.play.now_ms());
    }

    /// Runs the clock to the very millisecond that the next seat is due, unless that is after `until_ms`.
    fn ask_next_seat(&mut self, until_ms: Millis) -> Option<Decision> {
        let seat = self.seats.iter_mut().min_by_key(|seat| seat.due_ms())?;
        let due_ms = seat.due_ms();
        if due_ms > until_ms {
            return None;
        }
        self.play.advance(due_ms.saturating_sub(self.play.now_ms()));
        Some(Decision { player: seat.player(), action: seat.act(&self.play) })
    }

    /// Lets go of what a script left held.
    fn release_strays(&mut self) {
        for player in 0..self.play.focus().len() as u8 {
            for &action in Action::ALL {
                self.release_unless_pressed(Input::press(action).by(player));
            }
        }
    }

    fn release_unless_pressed(&mut self, input: Input) {
        if self.presses.iter().all(|&(_, held)| held != input) {
            self.input(Input { pressed: false, ..input });
        }
    }

    /// A second key for an action that is already held still counts as a press.
    fn input(&mut self, input: Input) {
        if self.play.game_of(input.player).is_held(input.action) {
            self.perform(Command::Input(Input { pressed: false, ..input }));
        }
        if input.pressed {
            self.perform(Command::Input(input));
        }
    }

    fn perform(&mut self, command: Command) {
        if !self.paused && !self.is_following_script() && self.play.ending().is_none() {
            self.record(command);
            self.play.perform(command);
        }
    }

    fn record(&mut self, command: Command) {
        self.script.steps.push(Step { at_ms: self.play.now_ms(), command });
        self.next_step += 1;
    }
}
