//! The editor: a position to paint, with its pieces and its goal, to play or to share.

mod draft;
mod input;
mod panel;
mod surface;
mod verdict;

use draft::{Brush, Draft, FIELDS, GOALS, kind_of};
use input::Stroke;
use macroquad::math::Rect;
use panel::{BUTTON_GAP, MOST_AMOUNT, PANEL_HEIGHT, Tab};
use surface::Surface;
use verdict::Verdict;

use super::parts::page::cycled;
use super::{Banners, Clock, Navigation, Response, Route, Screen, Services};
use crate::formats::setup_file::rows;
use crate::formats::{Payload, setup_code};
use crate::input::{InputDevice, InputEvent, MenuKeys};
use crate::rules::{Cell, Goal, Setup, Shape, Tally};
use crate::save::Profile;
use crate::ui::node::{Node, column, filler, label, paragraph};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, Ui};

/// What its position is saved under.
const SAVED_NAME: &str = "editor";
const BACKDROP_BRIGHTNESS: f32 = 0.5;
const QUEUE_HEIGHT: f32 = 32.0;
const CONTROLS_HEIGHT: f32 = QUEUE_HEIGHT + 2.0 * TOUCH_SIZE + PANEL_HEIGHT + 3.0 * BUTTON_GAP;
const CONTROLS_WIDTHS: [f32; 2] = [304.0, 420.0];
const CONTROLS_SHARE: f32 = 0.45;
const WIDEST: f32 = 1060.0;
const TALL_WIDEST: f32 = 560.0;
/// Beside the field, in a window that has room for them.
const TITLE_HEIGHT: f32 = 44.0;
const HELP_HEIGHT: f32 = 84.0;

#[derive(Clone, Copy)]
enum Choice {
    Open(Tab),
    Take(Brush),
    RubOut,
    FillLayer,
    ClearField,
    StepLayer(i32),
    AddPiece(Shape),
    AddAnyPiece,
    MoreShapes,
    SwapHold,
    RemovePiece,
    ClearPieces,
    StepGoal(i32),
    StepAmount(i32),
    StepField(i32),
    SwitchHold,
    Undo,
    Redo,
    ShowSolution,
    Share,
    Play,
    Leave,
}

pub struct EditorScreen {
    draft: Draft,
    surface: Surface,
    verdict: Verdict,
    /// Of the draft: the one that the surface shows, and the one that has been judged and saved.
    shown_edition: u32,
    judged_edition: u32,
    tab: Tab,
    page_of_shapes: usize,
    brush: Brush,
    stroke: Option<Stroke>,
    cursor_keys: MenuKeys,
    /// The field has it, and not a button.
    has_focus: bool,
}

impl EditorScreen {
    /// A `position` takes the saved one's place, which Undo brings back.
    pub fn new(position: Option<&Setup>, profile: &Profile) -> EditorScreen {
        let mut draft = match profile.kept_payload(SAVED_NAME) {
            Some(Payload::Setup(file)) => Draft::of(&file.setup),
            _ => Draft::new(),
        };
        if let Some(position) = position {
            draft.open(position);
        }
        EditorScreen {
            surface: Surface::new(draft.setup()),
            verdict: Verdict::of(&draft),
            shown_edition: draft.edition,
            judged_edition: draft.edition,
            draft,
            tab: Tab::Cubes,
            page_of_shapes: 0,
            brush: Brush::Cube(None),
            stroke: None,
            cursor_keys: MenuKeys::default(),
            has_focus: true,
        }
    }

    /// The picture follows at once. The verdict and the save wait for the end of a stroke.
    fn follow_the_draft(&mut self, profile: &mut Profile) {
        if self.shown_edition != self.draft.edition {
            self.shown_edition = self.draft.edition;
            self.surface.follow(self.draft.setup());
            if self.draft.setup().rules.has_depth() && matches!(self.brush, Brush::Cube(_)) {
                self.brush = Brush::Cube(None);
            }
        }
        if self.judged_edition != self.draft.edition && self.stroke.is_none() {
            self.judged_edition = self.draft.edition;
            self.verdict = Verdict::of(&self.draft);
            let mut setup = self.draft.setup().clone();
            // A goal that still lacks its marks could not be read back.
            if self.draft.file().is_err() {
                setup.rules.goal = Goal::PerfectClear;
            }
            profile.keep_code(SAVED_NAME, Some(setup_code(&setup)));
        }
    }

    fn step_goal(&mut self, step: i32) {
        let rules = self.draft.setup().rules;
        let mut kind = cycled(kind_of(rules.goal).unwrap_or(0), step, GOALS.len());
        // A pit has no T-spins.
        if rules.has_depth() && GOALS[kind].0 == Goal::Count(Tally::Spins, 1) {
            kind = cycled(kind, step, GOALS.len());
        }
        self.draft.set_goal(GOALS[kind].0);
    }

    fn step_amount(&mut self, step: i32) {
        let Some((tally, amount)) = self.draft.setup().rules.goal.count() else { return };
        let amount = amount.saturating_add_signed(step).clamp(1, MOST_AMOUNT);
        self.draft.set_goal(if tally == Tally::Lines { Goal::Lines(amount) } else { Goal::Count(tally, amount) });
    }

    fn choose(&mut self, choice: Choice, clock: &Clock, banners: &mut Banners) -> Option<Navigation> {
        let (rules, cubes) = (self.draft.setup().rules, self.draft.setup().cubes.len());
        match choice {
            Choice::Open(tab) => self.tab = tab,
            Choice::Take(brush) => (self.brush, self.tab) = (brush, Tab::Cubes),
            Choice::RubOut => self.rub_out(),
            Choice::FillLayer => {
                self.draft.begin_change();
                for cell in rules.size.layer(self.surface.cursor.y) {
                    self.draft.paint(cell, self.brush);
                }
            }
            Choice::ClearField => self.draft.clear_field(),
            Choice::StepLayer(step) => _ = self.surface.move_cursor(Cell::flat(0, step as i8)),
            Choice::AddPiece(shape) => self.draft.add_piece(shape),
            Choice::AddAnyPiece => self.draft.add_any_piece(clock.unix_ms),
            Choice::MoreShapes => self.page_of_shapes += 1,
            Choice::SwapHold => self.draft.swap_hold(),
            Choice::RemovePiece => self.draft.remove_piece(),
            Choice::ClearPieces => self.draft.clear_pieces(),
            Choice::StepGoal(step) => self.step_goal(step),
            Choice::StepAmount(step) => self.step_amount(step),
            Choice::StepField(step) => {
                self.draft.set_field(FIELDS[self.field_index().map_or(0, |index| cycled(index, step, FIELDS.len()))]);
                if self.draft.setup().rules.has_depth() != rules.has_depth() {
                    self.surface.cursor = Cell::default();
                }
                if self.draft.setup().cubes.len() < cubes {
                    banners.say_briefly("editor.cubes_cut");
                }
            }
            Choice::SwitchHold => self.draft.allow_hold(!rules.hold),
            Choice::Undo => self.draft.undo(),
            Choice::Redo => self.draft.redo(),
            Choice::ShowSolution => {
                return Some(Navigation::Open(Route::WatchSolution(Box::new(self.verdict.solution()?.clone()))));
            }
            Choice::Share | Choice::Play => {
                let Ok(file) = self.draft.file() else {
                    banners.say(self.verdict.words(banners.text).0.into());
                    return None;
                };
                return Some(Navigation::Open(match choice {
                    Choice::Play => Route::Opened(Payload::Setup(Box::new(file))),
                    _ => Route::Share { replay: None, position: Box::new(file.setup) },
                }));
            }
            Choice::Leave => return Some(Navigation::Back),
        }
        None
    }

    /// The field's place, the bar's, and that of the other controls.
    fn places(ui: &Ui) -> [Rect; 3] {
        if !ui.is_wide() {
            let mut area = ui.safe.at_most(TALL_WIDEST, ui.safe.h);
            let (bar, controls) = (area.take_top(TOUCH_SIZE, BUTTON_GAP), area.cut_bottom(CONTROLS_HEIGHT));
            return [area.pad(0.0, BUTTON_GAP), bar, controls];
        }
        let mut area = ui.safe.at_most(WIDEST, ui.safe.h);
        let side = area.take_right((area.w * CONTROLS_SHARE).clamp(CONTROLS_WIDTHS[0], CONTROLS_WIDTHS[1]), 2.0 * GAP);
        let mut side = side.at_most(side.w, TOUCH_SIZE + BUTTON_GAP + CONTROLS_HEIGHT + TITLE_HEIGHT + HELP_HEIGHT);
        [area, side.take_top(TOUCH_SIZE, BUTTON_GAP), side]
    }

    fn controls(&self, height: f32, device: InputDevice, ui: &Ui) -> Node<'_, Choice> {
        let (text, is_roomy) = (ui.text, height > CONTROLS_HEIGHT + TITLE_HEIGHT + HELP_HEIGHT - 1.0);
        let help = match device {
            InputDevice::Keyboard => {
                paragraph(text.get("editor.keys"), Style::SMALL.left()).padded(GAP, 0.0).on_panel()
            }
            _ => filler(),
        };
        let controls = [
            label(text.get("mode.editor"), Style::LARGE.left()).padded(GAP, 0.0).size(TITLE_HEIGHT).only_if(is_roomy),
            self.queue().size(QUEUE_HEIGHT),
            self.verdict(text).size(TOUCH_SIZE),
            self.tabs(text).size(TOUCH_SIZE),
            self.panel(text).size(PANEL_HEIGHT),
            help.only_if(is_roomy),
        ];
        column(BUTTON_GAP, controls)
    }
}

impl Screen for EditorScreen {
    fn handle_input(
        &mut self,
        event: &InputEvent,
        _: &mut Ui,
        Services { profile, devices, clock, banners, .. }: &mut Services,
    ) -> Response {
        let choice = match *event {
            InputEvent::Key { key, pressed: true, .. } => self.shortcut(key, devices),
            InputEvent::RightClick if self.has_focus => Some(Choice::RubOut),
            _ => None,
        };
        let response = match (choice, *event) {
            (Some(choice), _) => self.choose(choice, clock, banners).map_or(Response::Taken, Response::Navigate),
            (None, InputEvent::Pointer(pointer)) => Response::taken_if(self.point(pointer)),
            (None, _) => Response::taken_if(self.has_focus && self.steer(event, devices)),
        };
        self.follow_held_keys(0.0, devices);
        self.follow_the_draft(profile);
        response
    }

    fn update(
        &mut self,
        seconds: f64,
        _: &mut Canvas,
        Services { profile, devices, .. }: &mut Services,
    ) -> Option<Navigation> {
        self.follow_held_keys(seconds as f32, devices);
        self.follow_the_draft(profile);
        self.verdict.advance();
        None
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, devices, clock, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        canvas.scene.dim(BACKDROP_BRIGHTNESS);
        let ([field, bar, controls], text) = (EditorScreen::places(&canvas.ui), canvas.ui.text);
        self.has_focus = canvas.ui.named_target(field, text.get("editor_tab.field"));
        self.surface.show(canvas, field, &self.draft, self.has_focus && canvas.ui.shows_focus());
        let from_the_bar = self.bar(text).show(canvas, bar);
        let from_the_controls = self.controls(controls.h, devices.last_used, &canvas.ui).show(canvas, controls);
        let choice = from_the_bar.or(from_the_controls).or(canvas.ui.focus.take_back().then_some(Choice::Leave))?;
        let navigation = self.choose(choice, clock, banners);
        self.follow_the_draft(profile);
        navigation
    }

    fn suspend(&mut self, _: &mut Ui, Services { profile, .. }: &mut Services) {
        self.stroke = None;
        self.follow_the_draft(profile);
    }

    fn readout(&self) -> String {
        format!("draft: {}\n", rows(&self.draft.setup().stack()).join(" "))
    }
}
