//! What the small games share: the clock, the camera, undo, hints, the pause, saving and the win.

use macroquad::math::{Quat, Rect, Vec2, vec2, vec3};

use super::toy::{Minigame, way_towards};
use super::{Kind, Levels};
use crate::audio::Cue;
use crate::base::named::Named;
use crate::i18n::icon;
use crate::input::{Control, InputDevice, InputEvent, KeyDevice, Keymap, MenuKeys, Phase, Pointer};
use crate::minigames::{Move, Solver, Verdict};
use crate::render::{Angle, Camera, Tier};
use crate::rules::{Ending, Millis, Mode};
use crate::save::{Attempt, Stamp};
use crate::screens::context::Context;
use crate::screens::{Navigation, Screen};
use crate::ui::{GAP, Ink, MenuAction, RectLayout, Style, TARGET};

const STEP_SECONDS: f32 = 0.06;
const SAVE_EVERY_SECONDS: f64 = 3.0;
const ADMIRING_SECONDS: f64 = 1.0;
const BAR: f32 = 46.0;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playing,
    Paused,
    /// With its result, and the time since.
    Over([i32; 2], f64),
}

pub struct Table {
    levels: Levels,
    level: usize,
    toy: Box<dyn Minigame>,
    state: State,
    seed: u64,
    seconds: f64,
    helped: bool,
    best_before: Option<[i32; 2]>,
    /// The time and the count of moves when it was last saved.
    saved: (f64, usize),
    /// The stored attempts that this one replaces. Another window's later one is not among them.
    attempts_seen: Vec<Stamp>,
    /// Moves that are shown one by one, the next one last, and the time until it.
    queue: Vec<Move>,
    next_step: f32,
    solver: Option<Box<dyn Solver>>,
    /// The rest of the last hint's solution. Any move of the player's own ends it.
    plan: Vec<Vec<Move>>,
    keys: MenuKeys,
    finger: Option<Option<u64>>,
    shows_cursor: bool,
    camera: Option<Camera>,
    is_leaving: bool,
}

impl Table {
    /// Takes up an unfinished attempt, if there is one.
    pub fn new(cx: &mut Context, levels: Levels, level: usize) -> Option<Table> {
        let (puzzles, name) = (&cx.profile.records().puzzles, levels.name(level));
        let (attempt, attempts_seen) = (puzzles.attempt(&name).cloned(), puzzles.attempt_stamps(&name));
        let table = Table { attempts_seen, ..Table::with(cx, levels, level, attempt)? };
        cx.profile.visit_level(&name, cx.unix_ms);
        Some(table)
    }

    fn with(cx: &mut Context, levels: Levels, level: usize, attempt: Option<Attempt>) -> Option<Table> {
        let Attempt { seed, time_ms, moves, helped, .. } =
            attempt.unwrap_or_else(|| Attempt { seed: cx.next_seed(Mode::Classic), ..Attempt::default() });
        let (mut toy, seconds) = (levels.toy(cx, level, seed)?, f64::from(time_ms) / 1000.0);
        toy.session().into_iter().for_each(|session| moves.iter().for_each(|&made| _ = session.play(made)));
        toy.advance(cx, 1.0, time_ms);
        let best_before = cx.profile.records().puzzles.best(&levels.name(level));
        let (queue, next_step, solver, plan, keys, finger, camera, is_leaving) = Default::default();
        let (state, saved, shows_cursor) = (State::Playing, (seconds, moves.len()), cx.device != InputDevice::Touch);
        Some(Table {
            levels,
            level,
            toy,
            state,
            seed,
            seconds,
            helped,
            best_before,
            saved,
            attempts_seen: Vec::new(),
            queue,
            next_step,
            solver,
            plan,
            keys,
            finger,
            shows_cursor,
            camera,
            is_leaving,
        })
    }

    fn time_ms(&self) -> Millis {
        (self.seconds * 1000.0) as Millis
    }

    fn moves(&mut self) -> &[Move] {
        self.toy.session().map_or(&[], |session| session.moves())
    }

    fn save(&mut self, cx: &mut Context) {
        let (moves, result) = (self.moves().to_vec(), self.toy.result(self.time_ms()));
        self.saved = (self.seconds, moves.len());
        let level = self.levels.name(self.level);
        if let Some(result) = result.filter(|_| !self.helped) {
            cx.profile.save_puzzle_result(&level, result);
        }
        let attempt = Attempt { level, seed: self.seed, time_ms: self.time_ms(), helped: self.helped, moves };
        let attempt = (result.is_none() && !attempt.moves.is_empty()).then_some(attempt);
        self.attempts_seen = cx.profile.save_attempt(&self.attempts_seen, attempt).into_iter().collect();
    }

    fn enter(&mut self, cx: &mut Context, state: State) {
        self.toy.point(cx, Phase::Cancelled, Vec2::ZERO);
        (self.state, self.finger) = (state, None);
        cx.ui.focus.leave();
        self.save(cx);
    }

    fn play(&mut self, cx: &mut Context, made: Move) {
        let was_warned = self.toy.warning().is_some();
        if self.toy.session().is_some_and(|session| session.play(made)) {
            self.toy.advance(cx, 0.0, self.time_ms());
            cx.sound.play(if self.toy.warning().is_some() && !was_warned { Cue::Refusal } else { Cue::Move });
        }
    }

    /// The player's own moves. A long walk is shown step by step.
    fn make(&mut self, cx: &mut Context, moves: Vec<Move>) {
        if !moves.is_empty() {
            (self.queue, self.plan, self.solver) = Default::default();
        }
        if self.levels.kind == Kind::Sokoban && moves.len() > 1 {
            self.queue = moves.into_iter().rev().collect();
        } else {
            moves.into_iter().for_each(|made| self.play(cx, made));
        }
    }

    fn can_undo(&self) -> bool {
        !matches!(self.levels.kind, Kind::Pairs | Kind::Mole)
    }

    fn obey(&mut self, cx: &mut Context, control: Control) {
        match control {
            Control::Undo if self.can_undo() && self.toy.session().is_some_and(|session| session.undo()) => {
                (self.queue, self.plan, self.solver) = Default::default();
                cx.sound.play(Cue::Undo);
            }
            Control::Coach if self.queue.is_empty() => match self.plan.pop() {
                Some(group) => (self.queue, self.helped) = (group.into_iter().rev().collect(), true),
                None => self.solver = self.solver.take().or_else(|| self.toy.solver()),
            },
            Control::Restart => {
                if let Some(fresh) = Table::with(cx, self.levels.clone(), self.level, None) {
                    *self = Table { camera: self.camera, attempts_seen: self.attempts_seen.clone(), ..fresh };
                }
                self.enter(cx, State::Playing);
            }
            Control::Pause if self.state == State::Playing => self.enter(cx, State::Paused),
            Control::Pause if self.state == State::Paused => self.enter(cx, State::Playing),
            _ => {}
        }
    }

    fn act(&mut self, cx: &mut Context, intent: MenuAction) {
        let moves = match intent {
            MenuAction::Move(way) => self.toy.steer(way_towards(way)),
            MenuAction::Confirm => self.toy.choose(cx),
            MenuAction::Back => return self.obey(cx, Control::Undo),
            _ => return,
        };
        self.shows_cursor = true;
        self.make(cx, moves);
    }

    fn point(&mut self, cx: &mut Context, Pointer { finger, phase, at }: Pointer) -> bool {
        let is_ours =
            if phase == Phase::Down { cx.ui.focus.target_at(at).is_none() } else { self.finger == Some(finger) };
        let Some(camera) = self.camera.filter(|_| is_ours) else { return false };
        (self.finger, self.shows_cursor) = (matches!(phase, Phase::Down | Phase::Moved).then_some(finger), false);
        let moves = self.toy.point(cx, phase, camera.on_plane(at, 0.25) * vec2(1.0, -1.0));
        self.make(cx, moves);
        true
    }

    fn show_hud(&mut self, cx: &mut Context, mut top: Rect, mut bottom: Rect) -> Option<Control> {
        let (text, kind) = (cx.ui.text, self.levels.kind);
        let pause = top.cut_right(BAR + GAP).cut_right(BAR);
        cx.ui.plate(top);
        let best = ("figure.best", self.best_before.map_or("–".into(), |best| self.levels.result(best)));
        for (rect, (caption, value)) in
            top.columns::<3>(0.0).into_iter().zip(self.toy.figures(self.time_ms()).into_iter().chain([best]))
        {
            cx.ui.figure(rect, text.get(caption), &value, Style::BODY);
        }
        let mut asked = cx.ui.tool_button(pause, icon::PAUSE, false, true).then_some(Control::Pause);
        let has_hints = matches!(kind, Kind::Sokoban | Kind::Klotski);
        let tools = [
            (true, icon::RESTART, Control::Restart),
            (has_hints, "?", Control::Coach),
            (self.can_undo(), icon::UNDO, Control::Undo),
        ];
        for (_, label, control) in tools.into_iter().filter(|tool| tool.0) {
            let place = bottom.cut_right(TARGET + GAP).cut_right(TARGET).cut_bottom(TARGET);
            asked = cx
                .ui
                .tool_button(place, label, control == Control::Coach && self.solver.is_some(), true)
                .then_some(control)
                .or(asked);
        }
        let guide = Rect { w: bottom.h, ..bottom };
        let flat = Angle { turn: Quat::IDENTITY, shift: Vec2::ZERO, perspective: 0.0 };
        if self.toy.draw_guide(
            cx.scene.add_layer(Camera::framing(vec3(0.0, -1.0, -0.1), vec3(1.0, 0.0, 0.1), flat, guide), Tier::Inset),
        ) {
            bottom.cut_left(guide.w + GAP);
        }
        let help = text.of_name(if self.shows_cursor { "steering" } else { "pointing" }, kind.name());
        let (words, ink) = self.toy.warning().map_or((help, Ink::Bright), |key| (text.get(key), Ink::Warning));
        cx.ui.plate(bottom);
        cx.ui.paragraph(bottom.pad(8.0, 1.0), words, Style::SMALL.ink(ink));
        asked
    }

    fn show_sheet(&mut self, cx: &mut Context, result: Option<[i32; 2]>) -> Option<Navigation> {
        cx.scene.dim(if result.is_some() { 0.7 } else { 0.25 });
        let (text, ui, levels) = (cx.ui.text, &mut cx.ui, &self.levels);
        let sheet = ui.safe.at_most(330.0, 260.0);
        ui.sheet(sheet);
        let mut area = sheet.inset(16.0);
        let others = area.cut_bottom(TARGET + GAP).cut_bottom(TARGET);
        let has_next = result.is_some() && self.level + 1 < levels.count();
        let main = if has_next {
            "cabinet.next"
        } else if result.is_some() {
            "menu.again"
        } else {
            "menu.resume"
        };
        let goes_on = ui.main_button(area.cut_bottom(50.0), text.get(main));
        let title = format!("{} {}", text.of_name("mode", levels.kind.name()), levels.title(ui, self.level));
        let title: String = ui.shortened(&title, area.w);
        let heading = if result.is_none() {
            "menu.paused"
        } else if levels.kind == Kind::Mole {
            "ending.goal"
        } else {
            "cabinet.solved"
        };
        ui.figure(
            area.cut_top(if result.is_some() { 52.0 } else { area.h }),
            title.trim(),
            text.get(heading),
            Style::LARGE,
        );
        if let Some(result) = result {
            ui.label(area.cut_top(42.0), &levels.result(result), Style { size: 32.0, ..Style::HUGE }.ink(Ink::Accent));
            let standing = match self.best_before.filter(|&best| best <= result) {
                _ if self.helped => text.get("cabinet.helped").into(),
                Some(best) => text.fill("result.best", &[&levels.result(best)]),
                None => format!("{} {}", icon::STAR, text.get("result.new_best")),
            };
            ui.label(area.cut_top(22.0), &standing, Style::SMALL.ink(Ink::Bright));
        }
        let labels: &[&str] = if levels.kind == Kind::Mole {
            &["menu.restart", "menu.leave"]
        } else {
            &["menu.restart", "cabinet.levels", "menu.leave"]
        };
        let chosen = labels.iter().enumerate().fold(None, |chosen, (index, &label)| {
            ui.button(others.column(index, labels.len(), GAP), text.get(label)).then_some(label).or(chosen)
        });
        let went_back = ui.focus.take_back();
        match chosen {
            _ if goes_on && has_next => return Navigation::on_to(Table::new(cx, levels.clone(), self.level + 1)?),
            _ if result.is_none() && (goes_on || went_back) => self.obey(cx, Control::Pause),
            Some("cabinet.levels") => return Navigation::on_to(levels.picker(&mut cx.profile, self.level)),
            _ if went_back || chosen == Some("menu.leave") => return Some(Navigation::Back),
            _ if goes_on || chosen.is_some() => self.obey(cx, Control::Restart),
            _ => {}
        }
        None
    }
}

impl Screen for Table {
    fn take(&mut self, cx: &mut Context, signal: &InputEvent) -> bool {
        let key = if let InputEvent::Key { key, pressed: true, .. } = *signal { Some(key) } else { None };
        let control = key.and_then(|key| {
            cx.profile
                .settings
                .bindings(if key.device == KeyDevice::Pad { Keymap::Pad } else { Keymap::Keys })
                .control(key)
        });
        match (self.state, signal, control) {
            (State::Paused, InputEvent::Back { pressed: true }, _) => self.is_leaving = true,
            (State::Paused, _, Some(Control::Pause)) => self.obey(cx, Control::Pause),
            (State::Paused, ..) => return false,
            (State::Over(_, since), ..) => return since < ADMIRING_SECONDS,
            (_, InputEvent::Pointer(pointer), _) => return self.point(cx, *pointer),
            (
                _,
                InputEvent::Escape { pressed: true } | InputEvent::Back { pressed: true } | InputEvent::Focus(false),
                _,
            ) => self.obey(cx, Control::Pause),
            _ if key.is_some_and(|key| key.device == KeyDevice::Keyboard && self.toy.key(cx, key.name())) => {}
            (.., Some(control @ (Control::Undo | Control::Coach | Control::Restart | Control::Pause))) => {
                self.obey(cx, control)
            }
            _ => self.keys.intent(signal).into_iter().for_each(|intent| self.act(cx, intent)),
        }
        true
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        match &mut self.state {
            State::Paused => return,
            State::Over(_, since) => *since += seconds,
            // A puzzle's clock starts with its first move.
            State::Playing => {
                self.seconds +=
                    if self.toy.session().is_some_and(|session| session.moves().is_empty()) { 0.0 } else { seconds }
            }
        }
        self.toy.advance(cx, seconds as f32, self.time_ms());
        if self.state != State::Playing {
            return;
        }
        // Half as fast as in a menu, because here one step too many can cost the level.
        self.keys.repeat(seconds as f32 / 2.0, &cx.held).into_iter().for_each(|intent| self.act(cx, intent));
        self.next_step -= seconds as f32;
        if self.next_step <= 0.0
            && let Some(made) = self.queue.pop()
        {
            self.next_step = STEP_SECONDS;
            self.play(cx, made);
        }
        if let Some(verdict) = self.solver.as_mut().and_then(|solver| solver.think()) {
            self.solver = None;
            match verdict {
                Verdict::Solved(groups) => {
                    self.plan = groups.into_iter().rev().collect();
                    self.obey(cx, Control::Coach);
                }
                Verdict::Impossible => cx.messages.push(cx.ui.text.get("cabinet.impossible").into()),
                Verdict::GaveUp => cx.messages.push(cx.ui.text.get("cabinet.gave_up").into()),
            }
        }
        if let Some(result) = self.toy.result(self.time_ms()) {
            // Another window may have set a best since this one began.
            self.best_before = cx.profile.records().puzzles.best(&self.levels.name(self.level));
            cx.sound.play(Cue::Over(Ending::Goal));
            self.enter(cx, State::Over(result, 0.0));
        } else if self.seconds > self.saved.0 + SAVE_EVERY_SECONDS && self.saved.1 != self.moves().len() {
            self.save(cx);
        }
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let (mut area, size) = (cx.ui.safe, self.toy.size());
        let (top, bottom) = if area.h < 460.0 {
            let mut column = area.cut_right(286.0).cut_right(280.0);
            (column.cut_top(BAR), column.cut_bottom(100.0))
        } else {
            (
                area.cut_top(BAR).at_most(520.0, BAR),
                area.cut_bottom(if self.levels.kind == Kind::Jigsaw { 96.0 } else { 62.0 }).at_most(560.0, 96.0),
            )
        };
        let tilt = if self.levels.kind == Kind::Mole { 0.75 } else { 0.7 * cx.scene.look.depth };
        let angle =
            Angle { turn: Quat::from_rotation_x(-tilt), shift: Vec2::ZERO, perspective: 0.4 * cx.scene.look.depth };
        let camera = *self.camera.insert(Camera::framing(
            vec3(-0.3, -size.y - 0.3, -0.4),
            vec3(size.x + 0.3, 0.3, 0.7),
            angle,
            area.pad(0.0, GAP),
        ));
        let look = cx.scene.look;
        self.toy.draw(cx.scene.add_layer(camera, Tier::Board), &look, self.shows_cursor);
        match self.state {
            _ if self.is_leaving => Some(Navigation::Back),
            State::Paused => self.show_sheet(cx, None),
            State::Over(result, since) if since >= ADMIRING_SECONDS => self.show_sheet(cx, Some(result)),
            _ => {
                let asked = self.show_hud(cx, top, bottom).filter(|_| self.state == State::Playing);
                asked.into_iter().for_each(|control| self.obey(cx, control));
                None
            }
        }
    }

    fn is_still(&self) -> bool {
        self.state == State::Paused
    }

    fn suspend(&mut self, cx: &mut Context) {
        if self.state == State::Playing {
            self.enter(cx, State::Paused);
        }
    }

    /// Where the board's cells are, as a test has to know to point at them.
    fn readout(&self) -> String {
        let corners = [Vec2::ZERO, self.toy.size()].map(|corner| {
            self.camera.map_or(Vec2::ZERO, |camera| camera.project(super::toy::world(corner, 0.25))).as_ivec2()
        });
        format!("board: {} {} {} {}\n", corners[0].x, corners[0].y, corners[1].x, corners[1].y)
    }
}
