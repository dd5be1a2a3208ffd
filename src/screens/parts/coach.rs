//! The coach: the bot's choice as a second ghost, and the player's own keys that reach it.

use macroquad::math::Rect;

use super::prompt::{Means, Prompter};
use crate::arenas::Playfield;
use crate::bot::{Plan, Planner, Press, SearchPlanner, Skill, Target, route};
use crate::input::{Control, ControlFrame, InputDevice};
use crate::rules::{Action, Game, Piece, Ruleset};
use crate::ui::{RectLayout, Style, TextColour, Ui};

const SLICES_A_FRAME: usize = 2;
pub const CAP_SIZE: f32 = 32.0;
const CAP_PADDING: f32 = 16.0;
const CAP_GAP: f32 = 3.0;
const HEADING_HEIGHT: f32 = 20.0;

/// While this stays the same, so does the best placement.
#[derive(Clone, Copy, PartialEq)]
struct Turn {
    game_index: usize,
    pieces_locked: u32,
    hold_spent: bool,
}

/// While this stays the same, so do the keys that reach it.
#[derive(Clone, Copy, PartialEq)]
struct Viewpoint {
    piece: Piece,
    frame: ControlFrame,
    device: InputDevice,
}

struct Instruction {
    control: Control,
    /// Of its key, its button or its gesture.
    name: String,
    times: usize,
    is_held: bool,
}

/// Which presses it asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Tact {
    Fewest,
    /// The fewest without a half turn, which is how finesse is counted.
    QuarterTurns,
    /// The plainest, for a newcomer.
    Gentle,
}

pub struct Coach {
    planner: Box<dyn Planner>,
    turn: Option<Turn>,
    target: Option<Target>,
    viewpoint: Option<Viewpoint>,
    instructions: Vec<Instruction>,
    tact: Tact,
}

impl Coach {
    pub fn new(rules: &Ruleset) -> Coach {
        Coach::with_planner(Box::new(SearchPlanner::new(rules, Skill::coaching(rules))), Tact::Fewest)
    }

    pub fn with_planner(planner: Box<dyn Planner>, tact: Tact) -> Coach {
        Coach { planner, turn: None, target: None, viewpoint: None, instructions: Vec::new(), tact }
    }

    pub fn advance(&mut self, field: &mut Playfield, prompter: Prompter) {
        let game_index = field.play().focus()[0];
        let game = field.play().game();
        self.think(game, game_index);
        if let (Some(target), Some(piece)) = (self.target, game.piece()) {
            let viewpoint = Viewpoint { piece, frame: prompter.frame, device: prompter.guide.devices.last_used };
            if self.viewpoint != Some(viewpoint) {
                self.viewpoint = Some(viewpoint);
                match instructions(game, &target, viewpoint.piece, prompter, self.tact) {
                    Some(instructions) => self.instructions = instructions,
                    // The piece has gone past its target, so think again.
                    None => self.turn = None,
                }
            }
        }
        for board in &mut field.boards {
            board.advice = None;
        }
        field.boards[game_index].advice = self.target.map(|target| target.piece);
    }

    fn think(&mut self, game: &Game, game_index: usize) {
        let turn = game.piece().map(|_| Turn {
            game_index,
            pieces_locked: game.stats().pieces,
            hold_spent: game.hold_spent(),
        });
        if self.turn != turn {
            self.turn = turn;
            self.target = None;
            self.viewpoint = None;
            self.instructions.clear();
            if turn.is_some() {
                self.planner.begin(game);
            }
        }
        for _ in 0..SLICES_A_FRAME {
            if turn.is_some()
                && self.target.is_none()
                && let Plan::Place(target) = self.planner.think(game)
            {
                self.target = Some(target);
            }
        }
    }

    pub fn next_control(&self) -> Option<Control> {
        self.instructions.first().map(|instruction| instruction.control)
    }

    /// As many of the presses as there is room for.
    pub fn show(&self, ui: &mut Ui, mut area: Rect) {
        let text = ui.text;
        let heading = Style::SMALL.left().colour(TextColour::Accent);
        if area.h > HEADING_HEIGHT + CAP_SIZE {
            ui.shout(area.cut_top(HEADING_HEIGHT), text.get("control.coach"), heading);
        }
        let mut row = area.take_top(CAP_SIZE.min(area.h), CAP_GAP);
        for (index, Instruction { name, times, is_held, .. }) in self.instructions.iter().enumerate() {
            let label = match times {
                _ if *is_held => text.fill("coach.held", &[name]),
                1 => name.clone(),
                _ => format!("{name} ×{times}"),
            };
            let width = (ui.width_of(&label, Style::BODY.size) + CAP_PADDING).max(CAP_SIZE).min(area.w);
            if width > row.w && area.h < CAP_SIZE {
                break;
            } else if width > row.w {
                row = area.take_top(CAP_SIZE, CAP_GAP);
            }
            ui.key_cap(row.take_left(width, CAP_GAP), &label, Style::BODY, index == 0);
        }
    }
}

/// `None` if the piece can no longer get there. There are none if only another device could take it there.
fn instructions(
    game: &Game,
    target: &Target,
    piece: Piece,
    prompter: Prompter,
    tact: Tact,
) -> Option<Vec<Instruction>> {
    let mut controls = prompter.guide.keymap.controls();
    controls.retain(|&control| prompter.means_of(control).is_some());
    let control_for = |action: Action| {
        let action = if action == Action::Down { Action::Soft } else { action };
        controls.iter().copied().find(|&control| prompter.frame.action(control) == Some(action))
    };

    let needs_hold = piece.shape != target.piece.shape;
    let game = if needs_hold { &game.after_hold() } else { game };
    let slides = !prompter.guide.by_swipes() && tact != Tact::Gentle;
    let route_without = |shunned: &[Action]| {
        route(game, target, slides, |action| !shunned.contains(&action) && control_for(action).is_some())
    };
    // Lowering a piece to save a press risks locking it.
    let lowering = [Action::Soft, Action::Down];
    let new_turns: &[Action] = match prompter.guide.devices.has_learnt(Control::Anticlockwise) {
        _ if tact == Tact::Fewest || game.rules().has_depth() => &[],
        _ if tact == Tact::QuarterTurns => &[Action::Flip],
        true => &[Action::Flip],
        false => &[Action::Flip, Action::Anticlockwise],
    };
    let plainest = route_without(&[&lowering, new_turns].concat()).or_else(|| route_without(new_turns));
    let Some(mut presses) = plainest.or_else(|| route_without(&[])) else {
        return route(game, target, false, |_| true).map(|_| Vec::new());
    };
    if needs_hold {
        presses.insert(0, Press::Tap(Action::Hold));
    }
    let mut instructions: Vec<Instruction> = Vec::new();
    for run in presses.chunk_by(PartialEq::eq) {
        let Some(control) = control_for(run[0].action()) else { return Some(Vec::new()) };
        let means = prompter.means_of(control)?;
        let is_held = matches!(run[0], Press::Held(_)) && !matches!(means, Means::Gesture(_));
        instructions.push(Instruction { control, name: means.name().into(), times: run.len(), is_held });
    }
    Some(instructions)
}
