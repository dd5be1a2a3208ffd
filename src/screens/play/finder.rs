//! The perfect-clear finder: after each piece it looks for one, and can show the way there.

use macroquad::math::Rect;

use super::request::Request;
use crate::arenas::Playfield;
use crate::bot::solver::Brief;
use crate::formats::setup_file::position_of;
use crate::rules::{
    Action, Arena, Command, Field, Game, Goal, Gravity, Input, Ruleset, Script, Setup, Shape, Speed, Step,
};
use crate::screens::parts::coach::{Coach, Tact};
use crate::screens::parts::guide::Guide;
use crate::screens::parts::prompt::Prompter;
use crate::screens::parts::solution::Solution;
use crate::ui::{GAP, RectLayout, Style, TextColour, Ui};

/// The pieces that it looks through: enough for four rows of the usual field, or for two layers of a small pit.
const FLAT_PIECES: u32 = 10;
const PIT_PIECES: u32 = 6;
/// In placements: about ten seconds' frames.
const MOST_WORK: u64 = 2_500_000;
const BUTTON_WIDTH: f32 = 104.0;

/// While this stays the same, so does the answer.
#[derive(PartialEq)]
struct Position {
    field: Field,
    pieces_locked: u32,
    hold: Option<Shape>,
    hold_spent: bool,
}

#[derive(Default)]
pub struct Finder {
    position: Option<Position>,
    solution: Solution,
    /// The way that has been found, and its pieces that are still to be played.
    way: Option<(Guide, usize)>,
    pub is_showing: bool,
    pub coach: Option<Coach>,
}

fn most_pieces(rules: &Ruleset) -> u32 {
    if rules.has_depth() { PIT_PIECES } else { FLAT_PIECES }
}

/// How many pieces are left of it, if the game can still follow it.
fn pieces_left(guide: &Guide, game: &Game) -> Option<usize> {
    let (target, left) = guide.next_in(game)?;
    let has_the_piece = |game: &Game| game.piece().is_some_and(|piece| piece.shape == target.piece.shape);
    (has_the_piece(game) || has_the_piece(&game.after_hold())).then_some(left)
}

/// With the pieces that are really to come.
fn search(field: &Playfield) -> Solution {
    let game = field.play().game();
    let mut setup: Setup = position_of(field.session.setup(), field.play());
    let pieces = most_pieces(&setup.rules);
    setup.queue.truncate(1);
    setup.queue.extend(game.future().take(pieces as usize));
    setup.rules = Ruleset {
        goal: Goal::PerfectClear,
        piece_limit: Some(pieces),
        gravity: Gravity::Fixed(Speed::STILL),
        time_limit_ms: None,
        garbage_every_ms: None,
        undo: false,
        ..setup.rules
    };
    // A set-up cannot say that hold is spent, so it begins just before that, and spends it.
    let mut opening = Script::default();
    if let Some(held) = setup.hold.as_mut().filter(|_| game.hold_spent()) {
        std::mem::swap(held, &mut setup.queue[0]);
        opening.steps.extend(Input::tap(Action::Hold).map(|input| Step { at_ms: 0, command: Command::Input(input) }));
    }
    Solution::sought(&setup, &opening, Brief { most_work: MOST_WORK, ..Brief::default() })
}

impl Finder {
    pub fn can_search(rules: &Ruleset) -> bool {
        rules.arena == Arena::Solo && rules.keeps_its_size()
    }

    /// A frame's worth.
    pub fn advance(&mut self, field: &mut Playfield, prompter: Prompter) {
        let game = field.play().game();
        let position = Position {
            field: *game.field(),
            pieces_locked: game.stats().pieces,
            hold: game.held_shape(),
            hold_spent: game.hold_spent(),
        };
        if game.piece().is_some() && self.position.as_ref() != Some(&position) {
            self.position = Some(position);
            self.way = self.way.take().and_then(|(guide, _)| pieces_left(&guide, game).map(|left| (guide, left)));
            if self.way.is_none() {
                self.solution = search(field);
            }
            self.coach = None;
        }
        if self.solution.seek()
            && let (Some(replay), Some(position)) = (self.solution.replay(), &self.position)
        {
            let guide = Guide::of(replay).after(position.pieces_locked);
            self.way = pieces_left(&guide, game).map(|left| (guide, left));
        }
        field.boards[0].advice = None;
        let Some((guide, _)) = self.way.as_ref().filter(|_| self.is_showing) else { return self.coach = None };
        self.coach
            .get_or_insert_with(|| Coach::with_planner(Box::new(guide.clone()), Tact::Fewest))
            .advance(field, prompter);
    }

    /// `key` names what shows the way, on the device in hand.
    pub fn show(&self, ui: &mut Ui, mut strip: Rect, rules: &Ruleset, key: &str) -> Option<Request> {
        let text = ui.text;
        let (words, colour) = match (&self.way, &self.solution) {
            (Some((_, left)), _) => (text.counted("finder.found", *left as u64), TextColour::Accent),
            (None, Solution::Impossible) => (text.counted("finder.none", most_pieces(rules).into()), TextColour::Dim),
            (None, Solution::GaveUp) => (text.get("finder.gave_up").into(), TextColour::Dim),
            _ => (text.get("finder.seeking").into(), TextColour::Dim),
        };
        let place = strip.take_right(BUTTON_WIDTH, GAP);
        ui.panel(strip);
        ui.paragraph(strip.pad(GAP, 0.0), &words, Style::BODY.colour(colour));
        let name = text.get(if self.is_showing { "finder.hide" } else { "finder.show" });
        let label = if key.is_empty() { name.into() } else { format!("{name} ({key})") };
        ui.tool_button(place, &label, self.is_showing, true).then_some(Request::Coach)
    }
}
