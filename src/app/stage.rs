//! A match with its view and its clock: what turns frames into the rules' whole milliseconds.

use macroquad::math::Rect;

use super::input::Grip;
use super::ui::Cut;
use super::view::{Look, MatchView, Scene, Tier};
use crate::bot::{Pilot, Skill};
use crate::named::Named;
use crate::profile::Control;
use crate::rules::{Action, Deed, Event, Game, Handling, Input, Match, Millis, Script, Setup, Step, Wall};
use crate::setup_file::SetupFile;
use crate::share::{MAX_MS, MAX_STEPS, Moment, Page, Replay};

/// More than one frame can add.
const LIMIT_MARGIN: usize = 10_000;

pub struct Stage {
    pub play: Match,
    pub view: MatchView,
    pub setup: Setup,
    /// Plays first, and then hands over and grows with what the players do.
    script: Script,
    next_step: usize,
    carried_ms: f64,
    paused: bool,
    /// What each key or finger pressed. The camera may have turned by the time that it lets go.
    grips: Vec<(Grip, Input)>,
    events: Vec<(usize, Event)>,
    pub pilots: Vec<Pilot>,
}

impl Stage {
    pub fn new(setup: &Setup, script: Script) -> Stage {
        let play = Match::new(setup);
        let (view, pilots) = (MatchView::new(&play), Pilot::of_company(&play).into_iter().collect());
        Stage {
            play,
            view,
            pilots,
            setup: setup.clone(),
            script,
            next_step: 0,
            carried_ms: 0.0,
            paused: false,
            grips: Vec::new(),
            events: Vec::new(),
        }
    }

    /// The bot plays for everyone.
    pub fn demonstration(setup: &Setup) -> Stage {
        let mut stage = Stage::new(&Setup { countdown: false, ..setup.clone() }, Script::default());
        stage.seat_the_bot(Skill::STEADY.at_pace(if setup.rules.is_pit() { 1300 } else { 950 }));
        stage
    }

    /// In every person's place.
    pub fn seat_the_bot(&mut self, skill: Skill) {
        self.pilots.extend((0..self.setup.company.people).map(|player| Pilot::new(&self.setup.rules, player, skill)));
    }

    /// Plays a set-up that is built into the game.
    pub fn scripted(asset: &str) -> Stage {
        let file = SetupFile::parse(asset).expect("the built-in set-ups are tested");
        Stage::new(&file.setup, file.script)
    }

    /// Goes to a moment of its script, at which the match is `play`.
    pub fn jump(&mut self, moment: Moment, play: Match) {
        (self.play, self.next_step) = (play, moment.next_step);
        self.view.boards.iter_mut().for_each(|board| board.forget());
    }

    pub fn moment(&self) -> Moment {
        Moment { at_ms: self.play.now_ms(), next_step: self.next_step }
    }

    /// The game so far, without its first steps.
    pub fn page(&self, earlier_steps: usize) -> Page {
        let script =
            Script { steps: self.script.steps[earlier_steps..self.next_step].to_vec(), end_ms: self.play.now_ms() };
        Page {
            earlier_steps,
            replay: Replay { setup: self.setup.clone(), script, fingerprint: self.play.fingerprint() },
        }
    }

    pub fn replay(&self) -> Replay {
        self.page(0).replay
    }

    /// It is as long as a replay can be.
    pub fn is_at_the_limit(&self) -> bool {
        self.next_step + LIMIT_MARGIN > MAX_STEPS || self.play.now_ms() + LIMIT_MARGIN as Millis > MAX_MS
    }

    pub fn set_handling(&mut self, handling: Handling) {
        if handling != self.game().handling() {
            self.perform(Deed::Handling(handling));
        }
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn is_following_script(&self) -> bool {
        self.next_step < self.script.steps.len() || self.play.now_ms() < self.script.end_ms
    }

    /// An action stays held until the last of its keys lets go.
    pub fn press(&mut self, grip: Grip, player: u8, control: Control) {
        self.release(grip);
        match control {
            _ if self.paused => {}
            Control::Camera => self.view.orbit.overhead ^= true,
            Control::OrbitLeft => self.view.orbit.step(1.0),
            Control::OrbitRight => self.view.orbit.step(-1.0),
            Control::SeeThrough => self.view.boards[0].see_through ^= true,
            Control::NextWall | Control::Hold if self.play.rules().is_triad() => self.change_wall(player, 1),
            Control::PreviousWall => self.change_wall(player, 2),
            _ => {
                let Some(action) = self.view.bearing(&self.play, player).action(control) else { return };
                // A tap is one entry of a replay, where a press and a release are two.
                if !self.play.game_of(player).heeds_holding(action) {
                    return self.tap(player, action);
                }
                let input = Input::press(action).by(player);
                self.grips.push((grip, input));
                self.input(input);
            }
        }
    }

    pub fn release(&mut self, grip: Grip) {
        let Some(at) = self.grips.iter().position(|&(own, _)| own == grip).filter(|_| !self.paused) else { return };
        let (_, input) = self.grips.remove(at);
        if self.grips.iter().all(|&(_, held)| held != input) {
            self.input(Input { pressed: false, ..input });
        }
    }

    pub fn tap(&mut self, player: u8, action: Action) {
        Input::tap(action).into_iter().for_each(|input| self.input(input.by(player)));
    }

    fn change_wall(&mut self, player: u8, step: usize) {
        let from = self.play.focus()[usize::from(player)];
        let mut ahead = [1, 2].map(|steps| Wall::ALL[(from + steps * step) % 3]).into_iter();
        if let Some(wall) = ahead.find(|&wall| self.play.open_walls(player).any(|open| open == wall)) {
            self.tap(player, Action::WALLS[wall.index()]);
        }
    }

    /// A second key for an action that is already held still counts as a press.
    fn input(&mut self, input: Input) {
        if self.play.game_of(input.player).is_held(input.action) {
            self.perform(Deed::Input(Input { pressed: false, ..input }));
        }
        if input.pressed {
            self.perform(Deed::Input(input));
        }
    }

    fn perform(&mut self, deed: Deed) {
        if !self.paused && !self.is_following_script() && self.play.ending().is_none() {
            self.script.steps.push(Step { at_ms: self.play.now_ms(), deed });
            self.next_step += 1;
            self.play.perform(deed);
        }
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Keys held right through the pause keep their charge. The others are let go, and those
    /// pressed during it do nothing.
    pub fn resume(&mut self, is_still_held: impl Fn(Grip) -> bool) {
        self.paused = false;
        self.release_strays();
        self.grips
            .clone()
            .into_iter()
            .filter(|&(grip, _)| !is_still_held(grip))
            .for_each(|(grip, _)| self.release(grip));
    }

    /// Returns all that has happened since the last call, each with the index of its game.
    pub fn advance(&mut self, seconds: f64, look: &Look) -> &[(usize, Event)] {
        let seconds = if self.paused { 0.0 } else { seconds };
        self.watch(seconds, seconds, look)
    }

    /// The game and its picture each at their own pace: a replay's camera moves while it stands still.
    pub fn watch(&mut self, seconds: f64, view_seconds: f64, look: &Look) -> &[(usize, Event)] {
        // Without the nudge, rounding could leave an exact millisecond a hair short.
        self.carried_ms += seconds * 1000.0 + 1e-9;
        let elapsed_ms = self.carried_ms as Millis;
        self.carried_ms -= f64::from(elapsed_ms);
        if self.is_following_script() && seconds > 0.0 {
            self.next_step = self.play.follow(&self.script, self.next_step, elapsed_ms);
        } else if elapsed_ms > 0 && self.play.ending().is_none() {
            if self.play.now_ms() == self.script.end_ms {
                self.release_strays();
            }
            self.run_until(self.play.now_ms() + elapsed_ms);
        }
        self.events.clear();
        self.events.extend(self.play.drain_events());
        self.view.advance(view_seconds as f32, &self.events, &self.play, look);
        &self.events
    }

    /// Stops for each pilot at the very millisecond that it is due.
    fn run_until(&mut self, until_ms: Millis) {
        while let Some(pilot) =
            self.pilots.iter_mut().min_by_key(|pilot| pilot.due_ms).filter(|pilot| pilot.due_ms <= until_ms)
        {
            self.play.advance(pilot.due_ms.saturating_sub(self.play.now_ms()));
            let player = pilot.player;
            pilot.act(&self.play).into_iter().for_each(|action| self.tap(player, action));
        }
        self.play.advance(until_ms - self.play.now_ms());
    }

    /// Lets go of what a script left held.
    fn release_strays(&mut self) {
        for player in 0..self.play.focus().len() as u8 {
            for input in Action::ALL.iter().map(|&action| Input::press(action).by(player)) {
                if self.grips.iter().all(|&(_, held)| held != input) {
                    self.input(Input { pressed: false, ..input });
                }
            }
        }
    }

    /// Draws it small, in front of whatever else is in the scene.
    pub fn draw_inset(&self, scene: &mut Scene, frame: Rect) {
        let frames = if self.play.rules().is_versus() { frame.columns::<2>(8.0) } else { [frame; 2] };
        let cameras = frames.map(|frame| self.view.camera(&self.play, &scene.look, frame));
        self.view.draw(scene, cameras, Tier::Inset, &self.play);
    }
}
