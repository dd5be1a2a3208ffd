//! Words for what just happened: clears, spins, streaks, levels and the countdown.

use std::cell::Cell;

use macroquad::math::{Rect, Vec2, Vec3, vec2};

use super::verdict::show_ending;
use crate::arenas::{HudLayout, Playfield};
use crate::base::named::Named;
use crate::i18n::{Text, grouped, icon};
use crate::render::{ease, ease_out};
use crate::rules::{Award, Event, Mode, Shape, Spin};
use crate::ui::{Canvas, RectLayout, Style, TextColour, Ui};
use crate::view::{Celebration, centre_of};
use crate::worlds::WorldId;

const SECONDS: f32 = 1.5;
const UNFOLDING_WARNING_LINES: u32 = 3;
/// Its countdown says how a duel is fought.
const FIRST_RIVAL: u8 = 1;
const GO_SECONDS: f32 = 0.5;
/// The words slide into place.
const SLIDE_POINTS: f32 = 26.0;
const SLIDE_SECONDS: f32 = 0.25;
const QUIET_SECONDS: f32 = 0.6;
const NARROWEST: f32 = 160.0;
const PADDING: f32 = 8.0;
const LINE_SPACING: f32 = 1.2;
const LOUD: Style = Style::LARGE.colour(TextColour::Accent);
const LOUDEST: Style = Style::GIANT.colour(TextColour::Accent);
/// Points wait where they were earned, and then fly to the score.
const POINTS_WAIT_SECONDS: f32 = 0.3;
const POINTS_FLIGHT_SECONDS: f32 = 0.45;
const POINTS_SIZE: Vec2 = vec2(140.0, 26.0);
/// From the top left corner of the figures.
const SCORE_PLACE: Vec2 = vec2(56.0, 38.0);

struct FlyingPoints {
    words: String,
    game_index: usize,
    /// In the field.
    from: Vec3,
    age: f32,
}

#[derive(Default)]
pub struct Announcer {
    lines: Vec<(String, Style)>,
    seconds_left: f32,
    age: f32,
    points: Option<FlyingPoints>,
    /// To a piece that fell behind them. They do not come back.
    has_given_way: Cell<bool>,
    last_lock: Vec3,
    last_shape: Option<Shape>,
    world: Option<WorldId>,
    /// After a perfect clear, the words have the field to themselves.
    field_is_empty: bool,
    /// Otherwise they fly to the first figure, as the score.
    keeps_points_in_place: bool,
}

impl Announcer {
    /// For a game whose first figure is its goal.
    pub fn for_a_stage() -> Announcer {
        Announcer { keeps_points_in_place: true, ..Announcer::default() }
    }

    /// Takes the latest frame's events.
    pub fn follow(&mut self, field: &Playfield, text: &Text) {
        let mode = field.session.setup().mode;
        for &(game_index, event) in field.session.events() {
            if !field.play().counts_for_player(game_index) {
                continue;
            }
            match event {
                Event::Locked(piece) => {
                    self.last_lock = (centre_of(piece.low()) + centre_of(piece.high())) / 2.0;
                    self.last_shape = Some(piece.shape);
                }
                Event::Scored(award) => {
                    self.say(lines_for(&award, self.last_shape.unwrap_or(Shape::T), field, text), SECONDS);
                    self.field_is_empty = award.perfect;
                    if let Some(left @ 1..=UNFOLDING_WARNING_LINES) = field.play().game().lines_to_unfolding() {
                        self.lines.push((text.fill("unfold.warning", &[&left]), LOUD));
                    }
                    let words = format!("+{}", grouped(award.points.into()));
                    match &mut self.points {
                        // A duel shows no score.
                        _ if field.play().rules().has_attacks() => {}
                        Some(points) if points.age < QUIET_SECONDS => points.words = words,
                        _ => self.points = Some(FlyingPoints { words, game_index, from: self.last_lock, age: 0.0 }),
                    }
                }
                Event::LevelUp(level) => {
                    self.add(text.fill(if mode == Mode::Classic { "call.speed" } else { "call.level" }, &[&level]));
                }
                Event::Wiped => self.say(vec![(text.get("call.wiped").into(), LOUD)], SECONDS),
                Event::Count(0) => self.say(vec![(text.get("call.go").into(), LOUDEST)], GO_SECONDS),
                _ => {}
            }
        }
    }

    pub fn announce_new_best(&mut self, text: &Text) {
        self.add(format!("{} {}", icon::STAR, text.get("call.new_best")));
    }

    /// Names the world that the game has just travelled to.
    pub fn follow_world(&mut self, world: WorldId, text: &Text) {
        if self.world.replace(world).is_some_and(|before| before != world) {
            self.add(text.of_name("value", world.name()).into());
        }
    }

    fn say(&mut self, lines: Vec<(String, Style)>, seconds: f32) {
        self.lines = lines;
        self.field_is_empty = false;
        self.show_for(seconds);
    }

    /// Words that follow hard on others only change, since moving too would make them flicker.
    fn show_for(&mut self, seconds: f32) {
        if self.seconds_left <= 0.0 || self.age > QUIET_SECONDS {
            self.age = 0.0;
            self.has_given_way.set(false);
        }
        self.seconds_left = seconds;
    }

    /// It is the headline, unless there is one already.
    fn add(&mut self, words: String) {
        self.lines.push((words, if self.has_headline() { LOUD } else { LOUDEST }));
        self.show_for(SECONDS);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_left -= seconds;
        self.age += seconds;
        if self.seconds_left <= 0.0 {
            self.lines.clear();
            self.field_is_empty = false;
        }
        if let Some(points) = &mut self.points {
            points.age += seconds;
        }
        self.points.take_if(|points| points.age > POINTS_WAIT_SECONDS + POINTS_FLIGHT_SECONDS);
    }

    pub fn has_headline(&self) -> bool {
        self.lines.iter().any(|&(_, style)| style == LOUDEST)
    }

    pub fn show(&self, canvas: &mut Canvas, layout: &HudLayout, field: &Playfield) {
        let play = field.play();
        let board = layout.own.camera.covers;
        let room_for_words = board.pad((board.w - NARROWEST).min(0.0) / 2.0, 0.0);
        if let Some(count) = play.game().countdown() {
            let count = count.to_string();
            canvas.ui.announce(&count);
            canvas.ui.shout(board, &count, LOUDEST);
            if play.roster().opponent == FIRST_RIVAL && !field.has_depth() {
                let under_the_count = room_for_words.offset(Vec2::Y * LOUDEST.size);
                canvas.ui.shout(under_the_count, canvas.ui.text.get("duel.how_to_attack"), Style::BODY);
            }
        }
        if let Some(ending) = play.ending() {
            return show_ending(&mut canvas.ui, layout, play, ending);
        }
        // An unfolding has a title of its own, and the words for its clear would be gone in a blink.
        if play.game().deepening().is_some() || play.game().lines_to_unfolding() == Some(0) {
            return;
        }
        for words in self.lines.iter().map(|(line, _)| line).chain(self.points.iter().map(|points| &points.words)) {
            canvas.ui.announce(words);
        }
        let slide = if canvas.scene.look.has_debris() {
            SLIDE_POINTS * (1.0 - ease_out(self.age / SLIDE_SECONDS))
        } else {
            0.0
        };
        let mut words_over_the_field = Rect::default();
        match layout.announcements.filter(|_| !self.field_is_empty) {
            Some(area) => self.show_beside_the_field(&mut canvas.ui, area, slide),
            None => {
                let top = board.y + board.h * field.info().overlays.announcements;
                let area = Rect { y: top + slide, ..room_for_words };
                words_over_the_field = self.show_over_the_field(canvas, area);
            }
        }
        self.show_points(canvas, layout, field, words_over_the_field);
    }

    /// Big words may reach as far as the window's edge.
    fn show_beside_the_field(&self, ui: &mut Ui, area: Rect, slide: f32) {
        let mut rest = Rect { x: ui.safe.x, w: area.right() - ui.safe.x - PADDING - slide, ..area };
        for (line, style) in &self.lines {
            ui.shout(rest.cut_top(style.size * LINE_SPACING), line, style.right());
        }
    }

    /// Returns the room that they take.
    fn show_over_the_field(&self, canvas: &mut Canvas, mut area: Rect) -> Rect {
        let top = area.y;
        for (line, style) in &self.lines {
            let style =
                if self.field_is_empty { *style } else { Style { size: style.size.min(Style::HUGE.size), ..*style } };
            let place = area.cut_top(style.size * LINE_SPACING);
            if !self.has_given_way.get() && !shout_clear_of_pieces(canvas, place, line, style) {
                self.has_given_way.set(true);
            }
        }
        Rect { y: top, h: area.y - top, ..area }
    }

    /// They pass behind any other `words`.
    fn show_points(&self, canvas: &mut Canvas, layout: &HudLayout, field: &Playfield, words: Rect) {
        let Some(points) = &self.points else { return };
        let Some(from) = field.locate(points.game_index, points.from) else { return };
        let flown = if canvas.scene.look.has_debris() && !self.keeps_points_in_place {
            ease((points.age - POINTS_WAIT_SECONDS) / POINTS_FLIGHT_SECONDS)
        } else {
            0.0
        };
        let corner = from.lerp(layout.figures.point() + SCORE_PLACE, flown) - POINTS_SIZE / 2.0;
        let place = Rect::new(corner.x, corner.y, POINTS_SIZE.x, POINTS_SIZE.y);
        if words.h == 0.0 || !words.overlaps(&place) {
            shout_clear_of_pieces(canvas, place, &points.words, Style::LARGE);
        }
    }
}

/// Returns whether there was room.
fn shout_clear_of_pieces(canvas: &mut Canvas, place: Rect, words: &str, style: Style) -> bool {
    let is_clear = !canvas.covers_a_piece(place.at_most(canvas.ui.width_of(words, style.size), style.size));
    if is_clear {
        canvas.ui.shout(place, words, style);
    }
    is_clear
}

fn lines_for(award: &Award, shape: Shape, field: &Playfield, text: &Text) -> Vec<(String, Style)> {
    if award.perfect {
        return text.get("call.perfect").split(' ').map(|word| (word.into(), LOUDEST)).collect();
    }
    let celebration = Celebration::of_award(award, field.info().field_style);
    let is_big = celebration == Celebration::BigClear;
    // Then the combo is what there is to celebrate.
    let is_plain = award.rows < field.info().field_style.tuning().big_clear_rows && award.spin == Spin::None;
    let mut lines: Vec<(String, Style)> = Vec::new();
    if award.back_to_back {
        lines.push((text.get("call.back_to_back").into(), Style::HEADING));
    }
    if field.session.setup().mode != Mode::Classic || award.rows > 1 {
        let clear = text.get(&format!("call.rows_{}", award.rows.min(4)));
        let name = match award.spin {
            Spin::None => clear.to_owned(),
            Spin::Mini => text.fill("call.mini", &[&clear]),
            Spin::Full => text.fill("call.spin", &[&clear, &shape.name()]),
        };
        lines.push((name.trim().into(), if is_big && !is_plain { LOUDEST } else { Style::LARGE }));
    }
    let streak_style = if is_big && is_plain { LOUDEST } else { LOUD };
    if award.combo > 0 {
        lines.push((text.fill("call.combo", &[&award.combo]), if award.walls > 1 { LOUD } else { streak_style }));
    }
    if award.walls > 1 {
        lines.push((text.fill("call.walls", &[&award.walls]), streak_style));
    }
    lines
}
