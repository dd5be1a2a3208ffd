//! Watching a replay: seeking, stepping, the keys that were down, a free camera, and taking over.

use macroquad::math::{Rect, Vec2, vec2};

use super::announcer::Announcer;
use super::layout::Layout;
use super::touch::symbol;
use super::{Play, Source, follow_settings, hud, state_line};
use crate::audio::Cue;
use crate::bot::{Mistake, Review};
use crate::formats::setup_file::position_of;
use crate::formats::{Moment, Replay, Timeline};
use crate::i18n::{icon, rough_clock};
use crate::input::{Control, InputEvent, Keymap, Phase, Pointer, PressSource};
use crate::render::{Look, Tier};
use crate::rules::{Action, Command, Input, Millis, Mode};
use crate::save::Standing;
use crate::screens::context::Context;
use crate::screens::share::Share;
use crate::screens::stage::Stage;
use crate::screens::{Navigation, Screen, saved_games};
use crate::ui::{GAP, Ink, RectLayout, Style, TARGET};

const SPEEDS: [(f64, &str); 6] = [(0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
const LEAP_MS: Millis = 10_000;
/// A tap has no length, so its key stays lit for this long.
const KEY_GLOW_MS: Millis = 130;
const KEYS: f32 = 26.0;
const RADIANS_A_POINT: f32 = 0.008;
const MOST_SWIVEL: Vec2 = vec2(1.2, 0.9);

pub struct Viewer {
    timeline: Timeline,
    stage: Stage,
    standing: Standing,
    announcer: Announcer,
    /// The kept game that this is, if it can be continued.
    open_game: Option<u64>,
    playing: bool,
    speed: usize,
    swivel: Vec2,
    dragging: Option<Vec2>,
    review: Option<Review>,
}

impl Viewer {
    pub fn new(cx: &mut Context, replay: Replay, open_game: Option<u64>) -> Viewer {
        let stage = Stage::new(&replay.setup, replay.script.clone());
        let board = crate::save::Leaderboard::of(&cx.profile.settings, replay.setup.mode);
        let standing = Standing::of_replay(cx.profile.records(), &board, &stage.session);
        let (announcer, swivel, dragging) = Default::default();
        Viewer {
            review: Review::new(&replay.setup),
            timeline: Timeline::new(replay),
            stage,
            standing,
            announcer,
            open_game,
            playing: true,
            speed: 2,
            swivel,
            dragging,
        }
    }

    fn seek(&mut self, moment: Moment) {
        self.stage.jump(moment, self.timeline.match_at(moment));
        self.announcer = Announcer::default();
    }

    fn step(&mut self, step: i32) {
        let (now, pieces) = (self.stage.session.moment(), &self.timeline.pieces);
        let moment = match step {
            0 => return,
            1.. => pieces.iter().copied().find(|&piece| piece > now).unwrap_or(self.timeline.moment_at(Millis::MAX)),
            _ => pieces.iter().copied().rfind(|&piece| piece < now).unwrap_or_default(),
        };
        self.playing = false;
        self.seek(moment);
    }

    fn mistakes(&self) -> &[Mistake] {
        self.review.as_ref().map_or(&[], Review::worst)
    }

    /// Round to the first after the last.
    fn go_to_next_mistake(&mut self) {
        let moments = || self.mistakes().iter().map(|mistake| Moment { at_ms: mistake.at.0, next_step: mistake.at.1 });
        if let Some(moment) = moments().find(|&moment| moment > self.stage.session.moment()).or(moments().next()) {
            self.playing = false;
            self.seek(moment);
        }
    }

    fn play_or_pause(&mut self) {
        self.playing = !self.playing;
        if !self.stage.session.is_following_script() {
            self.seek(Moment::default());
        }
    }

    fn swivel_by(&mut self, points: Vec2) {
        self.swivel = (self.swivel + points * RADIANS_A_POINT).clamp(-MOST_SWIVEL, MOST_SWIVEL);
    }

    fn show_keys(&self, cx: &mut Context, mut area: Rect) {
        use Control::*;
        let (play, script, now) =
            (self.stage.session.play(), &self.timeline.replay.script, self.stage.session.moment());
        let time = format!("{} / {}", rough_clock(now.at_ms.into()), rough_clock(script.end_ms.into()));
        cx.ui.label(area.cut_right(76.0), &time, Style::SMALL.right().ink(Ink::Bright));
        let controls: &[Control] = match play.rules() {
            rules if rules.is_pit() => {
                &[Left, Up, Down, Right, TiltUp, TiltDown, SpinLeft, SpinRight, Anticlockwise, Clockwise, Drop]
            }
            _ => &[Left, Right, Soft, Drop, Anticlockwise, Clockwise, Hold],
        };
        let lately =
            script.steps[..now.next_step].iter().rev().take_while(|step| now.at_ms - step.at_ms < KEY_GLOW_MS).take(64);
        let is_down = |action: Action| {
            let twins = match action {
                Action::Soft => [action, Action::Down, Action::Sonic],
                Action::Clockwise | Action::Anticlockwise => [action, Action::Flip, action],
                _ => [action; 3],
            };
            play.game().is_held(action)
                || lately
                    .clone()
                    .any(|step| twins.iter().any(|&action| step.command == Command::Input(Input::press(action))))
        };
        let control_frame = if play.rules().is_pit() {
            self.stage.view.orbit.control_frame()
        } else {
            crate::input::ControlFrame::Flat { quarters: 0 }
        };
        area.w = area.w.min(controls.len() as f32 * 36.0);
        for (index, &control) in controls.iter().enumerate() {
            let (cap, lit) =
                (area.column(index, controls.len(), 2.0), control_frame.action(control).is_some_and(is_down));
            cx.ui.key_cap(cap, "", Style::SMALL, lit);
            cx.ui.label(cap, symbol(control), Style::SMALL.ink(if lit { Ink::Dark } else { Ink::Bright }));
        }
    }

    fn show_timeline(&mut self, cx: &mut Context, area: Rect) {
        let end_ms = self.timeline.replay.script.end_ms.max(1) as f32;
        cx.ui.focus.start_here();
        let (change, chosen, marks) = cx.ui.timeline(area, self.stage.session.play().now_ms() as f32 / end_ms);
        let mut last_x = f32::MIN;
        for &(at_ms, rows) in &self.timeline.clears {
            let x = marks.x + marks.w * at_ms as f32 / end_ms;
            // A long game has more clears than the bar has room for.
            if x - last_x >= 2.0 {
                let height = marks.h * (0.25 + 0.1875 * rows.min(4) as f32);
                cx.ui.bar(
                    Rect::new(x - 0.75, marks.bottom() - height, 1.5, height),
                    cx.ui.colour(if rows >= 4 { Ink::Accent } else { Ink::Dim }),
                );
                last_x = x;
            }
        }
        for mistake in self.mistakes() {
            let place = Rect::new(marks.x + marks.w * mistake.at.0 as f32 / end_ms - 8.0, marks.y, 16.0, marks.h);
            cx.ui.label(place, "!", Style::BODY.ink(Ink::Warning));
        }
        self.step(change.step);
        if let Some(share) = change.dragged_to {
            self.seek(self.timeline.moment_at((share * end_ms).ceil() as Millis));
        } else if chosen {
            self.play_or_pause();
        }
    }

    fn show_buttons(&mut self, cx: &mut Context, transport: Rect, mut actions: Rect) -> Option<Navigation> {
        let columns = 4 + usize::from(!self.mistakes().is_empty());
        let (text, [back, play, on, speed, mistakes]) =
            (cx.ui.text, std::array::from_fn(|index| transport.column(index, columns, 4.0)));
        let back = cx.ui.button(back, icon::PREVIOUS);
        if cx.ui.button(play, if self.playing { icon::PAUSE } else { icon::PLAY }) {
            self.play_or_pause();
        }
        self.step(i32::from(cx.ui.button(on, icon::NEXT)) - i32::from(back));
        self.speed = (self.speed + usize::from(cx.ui.button(speed, SPEEDS[self.speed].1))) % SPEEDS.len();
        if columns > 4 && cx.ui.button(mistakes, "!") {
            self.go_to_next_mistake();
        }
        let count = 2 + usize::from(self.open_game.is_some());
        actions.w += 4.0;
        let mut place = |width: f32| actions.cut_left(width).cut_left(width - 4.0);
        let width = (transport.w + 4.0) / count as f32;
        let can_play_on = self.stage.session.play().ending().is_none();
        let take_over = cx.ui.button(place(width), text.get("replays.take_over"));
        let resume = self.open_game.filter(|_| cx.ui.button(place(width), text.get("menu.resume")));
        if cx.ui.button(place(width), text.get("menu.share")) {
            return Navigation::to(Share::new(
                cx,
                &self.timeline.replay,
                &position_of(self.stage.session.setup(), self.stage.session.play()),
            ));
        } else if let Some(id) = resume {
            return Some(Navigation::Replace(saved_games::continued(cx, id)));
        } else if !take_over {
            return None;
        }
        // From the very end, it is the last piece that is played again.
        self.step(if can_play_on { 0 } else { -1 });
        self.playing = false;
        Navigation::to(Play::new(cx, Source::Replay(Box::new(self.stage.session.replay()))))
    }
}

impl Screen for Viewer {
    fn take(&mut self, cx: &mut Context, signal: &InputEvent) -> bool {
        match *signal {
            InputEvent::Pointer(Pointer { phase: Phase::Down, at, .. }) if cx.ui.focus.target_at(at).is_none() => {
                self.dragging = Some(at)
            }
            InputEvent::Pointer(Pointer { phase, at, .. }) => {
                let Some(last) = self.dragging.take() else { return false };
                self.swivel_by(at - last);
                self.stage.view.orbit.drag(at - last);
                self.dragging = (phase == Phase::Moved).then_some(at);
            }
            InputEvent::Key { key, pad, pressed: true } => {
                let keymap = if key.device == Keymap::PitPad.device() { Keymap::PitPad } else { Keymap::PitKeys };
                let now_ms = self.stage.session.play().now_ms();
                match (key.name(), cx.profile.settings.bindings(keymap).control(key)) {
                    ("PageUp" | "LB", _) => self.seek(self.timeline.moment_at(now_ms.saturating_sub(LEAP_MS))),
                    ("PageDown" | "RB", _) => self.seek(self.timeline.moment_at(now_ms + LEAP_MS)),
                    ("Home", _) => self.seek(Moment::default()),
                    ("End", _) => self.seek(self.timeline.moment_at(Millis::MAX)),
                    ("Minus" | "LT", _) => self.speed = self.speed.saturating_sub(1),
                    ("Equal" | "RT", _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
                    (
                        name,
                        Some(
                            control
                            @ (Control::Camera | Control::OrbitLeft | Control::OrbitRight | Control::SeeThrough),
                        ),
                    ) if name != "Tab" => {
                        match control {
                            Control::OrbitLeft => self.swivel_by(vec2(40.0, 0.0)),
                            Control::OrbitRight => self.swivel_by(vec2(-40.0, 0.0)),
                            _ => self.swivel = Vec2::ZERO,
                        }
                        self.stage.press(PressSource::Key { key, pad }, 0, control);
                    }
                    _ => return false,
                }
            }
            _ => return false,
        }
        true
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        follow_settings(cx, &mut self.stage);
        self.playing &= self.stage.session.is_following_script();
        let (mode, speed) = (self.stage.session.setup().mode, SPEEDS[self.speed].0);
        let events = self.stage.watch(if self.playing { seconds * speed } else { 0.0 }, seconds, &cx.scene.look);
        for (_, event) in events.iter().filter(|(game, _)| *game == 0 || mode != Mode::Versus) {
            Cue::of(event).filter(|_| speed <= 2.0).into_iter().for_each(|cue| cx.sound.play(cue));
            self.announcer.note(event, mode, cx.ui.text);
        }
        self.announcer.advance(seconds as f32);
        self.review.iter_mut().for_each(|review| review.advance(&self.timeline.replay.script));
        let (now, pieces) = (self.stage.session.moment(), self.stage.session.play().stats().pieces);
        let mistake = self
            .mistakes()
            .iter()
            .find(|mistake| mistake.piece_number == pieces && (now.at_ms, now.next_step) >= mistake.at)
            .copied();
        self.stage.view.boards[0].advice = mistake.map(|mistake| mistake.better);
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let mut area = cx.ui.safe;
        let (is_short, is_narrow) = (area.h < 460.0, area.w < 620.0);
        let rows = if is_short || is_narrow { 3.0 } else { 2.0 };
        let height = KEYS + rows * (TARGET + 4.0) + 2.0 * GAP;
        let panel = if is_short { area.cut_right(256.0).cut_right(250.0) } else { area.cut_bottom(height) }
            .at_most(760.0, height);
        let look = cx.scene.look;
        cx.scene.look = Look { swivel: self.swivel, ..look };
        let layout = Layout::new(cx, &self.stage, area, false);
        self.stage.view.draw(&mut cx.scene, layout.cameras(), Tier::Board, self.stage.session.play());
        hud::show(cx, &layout, &self.stage, &self.standing);
        self.announcer.show(cx, &layout, self.stage.session.play(), None);
        for (rect, control) in
            layout.looking.iter().flat_map(|rect| rect.columns::<2>(4.0)).zip([Control::Camera, Control::SeeThrough])
        {
            if cx.ui.tool_button(rect, symbol(control), false, true) {
                self.stage.press(PressSource::Finger(None), 0, control);
            }
        }
        if self.stage.view.boards[0].advice.is_some() {
            let board = layout.camera.covers;
            let note = Rect { y: board.y + board.h * 0.3, h: 28.0, ..board.pad(board.w / 2.0 - 85.0, 0.0) };
            cx.ui.key_cap(note, cx.ui.text.get("coach.better"), Style::SMALL, false);
        }
        let leave = cx.ui.tool_button(layout.pause, "←", false, true) | cx.ui.focus.take_back();
        cx.ui.plate(panel);
        let mut panel = panel.inset(GAP);
        self.show_keys(cx, panel.cut_top(KEYS));
        self.show_timeline(cx, panel.cut_top(TARGET + 4.0).cut_bottom(TARGET));
        panel.cut_top(4.0);
        let [transport, actions] = if rows > 2.0 { panel.rows::<2>(4.0) } else { panel.columns::<2>(12.0) };
        self.show_buttons(cx, transport, actions).or(leave.then_some(Navigation::Back))
    }

    fn suspend(&mut self, _: &mut Context) {
        self.playing = false;
    }

    fn readout(&self) -> String {
        state_line(self.stage.session.play())
    }
}
