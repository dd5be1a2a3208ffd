//! The editor's controls: its bar, the queue, the verdict, and a panel for each tab.

use macroquad::math::Rect;

use super::draft::{Brush, FIELDS, GOALS, kind_of};
use super::surface::draw_swatch;
use super::{Choice, EditorScreen};
use crate::base::named::{Named, named_enum};
use crate::i18n::{Text, icon};
use crate::rules::{Facing, Goal, PieceSet, Ruleset, Shape, Size};
use crate::screens::parts::objective::goal_words;
use crate::ui::node::{Node, button, column, custom, filler, label, paragraph, picture, row};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour, ValueWidget};
use crate::view::{draw_preview, draw_shade, layer_paint};

pub const BUTTON_GAP: f32 = 4.0;
pub const PANEL_HEIGHT: f32 = 2.0 * TOUCH_SIZE + BUTTON_GAP;
const KEYS_ACROSS: usize = 6;
/// The other four keys of the panel change the queue.
const SHAPE_KEYS: usize = 8;
const NAME_HEIGHT: f32 = 14.0;
const SWATCH_SIDE: f32 = 20.0;
const QUEUE_SLOT: f32 = 34.0;
const SHOW_WIDTH: f32 = 72.0;
pub const MOST_AMOUNT: u32 = 40;

named_enum! {
    /// Each has the string `editor_tab.NAME`.
    pub enum Tab {
        Cubes = "cubes",
        Pieces = "pieces",
        Goal = "goal",
        Field = "field",
    }
}

/// A key of the panel, with a picture over its name.
fn key<'a>(
    name: &'a str,
    is_in_force: bool,
    choice: Choice,
    draw: impl FnOnce(&mut Canvas, Rect) + 'a,
) -> Node<'a, Choice> {
    custom(move |canvas, place| {
        let (_, is_chosen) = canvas.ui.card(place);
        draw_shade(&mut canvas.scene, place);
        let mut face = place.inset(2.0);
        let colour = if is_in_force { TextColour::Accent } else { TextColour::Dim };
        canvas.ui.label(face.cut_bottom(NAME_HEIGHT), name, Style::SMALL.colour(colour));
        if is_in_force {
            canvas.ui.ring(place.inset(2.0));
        }
        draw(canvas, face);
        is_chosen.then_some(choice)
    })
}

fn symbol_key<'a>(name: &'a str, symbol: &'a str, choice: Choice) -> Node<'a, Choice> {
    key(name, false, choice, move |canvas, face| canvas.ui.unspoken(|ui| ui.label(face, symbol, Style::BODY)))
}

fn two_rows(mut keys: Vec<Node<Choice>>) -> Node<Choice> {
    keys.resize_with(2 * KEYS_ACROSS, filler);
    let second = keys.split_off(KEYS_ACROSS);
    column(BUTTON_GAP, [row(BUTTON_GAP, keys), row(BUTTON_GAP, second)])
}

fn adjuster<'a>(name: &'a str, value: String, widget: ValueWidget, on_step: fn(i32) -> Choice) -> Node<'a, Choice> {
    custom(move |canvas, place| {
        draw_shade(&mut canvas.scene, place);
        let step = canvas.ui.adjuster(place, name, &value, widget).step;
        (step != 0).then(|| on_step(step))
    })
}

fn draw_shape(canvas: &mut Canvas, place: Rect, shape: Shape, rules: &Ruleset, is_grey: bool) {
    draw_preview(&mut canvas.scene, place.inset(2.0), &rules.rotation.piece(shape, Facing::Spawn), is_grey);
}

fn field_name(rules: &Ruleset, text: &Text) -> String {
    let Size { width, depth, height } = rules.size;
    match rules.pieces {
        _ if !rules.keeps_its_size() => format!("{} {width}×{depth}×{height}", text.get("mode.unfold")),
        PieceSet::Standard => format!("{width}×{height}"),
        PieceSet::Extra => format!("{width}×{height} · {}", text.get("setting.extra_pieces")),
        set => format!("{} {width}×{depth}×{height} · {}", text.get("mode.pit"), text.of_name("value", set.name())),
    }
}

impl EditorScreen {
    pub(super) fn bar<'a>(&self, text: &Text) -> Node<'a, Choice> {
        let buttons = [
            button("←", Choice::Leave).size(TOUCH_SIZE),
            button(text.get("editor.undo"), Choice::Undo),
            button(text.get("editor.redo"), Choice::Redo),
            button(text.get("menu.share"), Choice::Share),
            button(format!("{} {}", icon::PLAY, text.get("menu.play")), Choice::Play).weight(1.3),
        ];
        row(BUTTON_GAP, buttons)
    }

    /// The held piece, and then as much of the queue's end as fits. A piece that only hold can reach is grey.
    pub(super) fn queue(&self) -> Node<'_, Choice> {
        picture(move |canvas, mut area| {
            let (setup, text) = (self.draft.setup(), canvas.ui.text);
            draw_shade(&mut canvas.scene, area);
            area = area.pad(GAP, 0.0);
            let show_caption = |canvas: &mut Canvas, area: &mut Rect, caption: &str| {
                canvas.ui.label(
                    area.cut_left(canvas.ui.width_of(caption, Style::SMALL.size) + GAP),
                    caption,
                    Style::SMALL,
                );
            };
            if let Some(held) = setup.hold {
                show_caption(canvas, &mut area, text.get("figure.hold"));
                draw_shape(canvas, area.take_left(QUEUE_SLOT, GAP), held, &setup.rules, false);
            }
            show_caption(canvas, &mut area, &text.fill("editor.queue", &[&setup.queue.len()]));
            let mut shapes = setup.queue.clone();
            if setup.rules.hold && setup.rules.piece_limit.is_some() {
                shapes.extend(self.surface.field.play().game().future().nth(shapes.len()));
            }
            let hidden = shapes.len().saturating_sub((area.w / QUEUE_SLOT) as usize);
            for (index, &shape) in shapes.iter().enumerate().skip(hidden) {
                draw_shape(canvas, area.cut_left(QUEUE_SLOT), shape, &setup.rules, index >= setup.queue.len());
            }
        })
    }

    pub(super) fn verdict(&self, text: &'static Text) -> Node<'_, Choice> {
        let (words, colour) = self.verdict.words(text);
        let goal = goal_words(&self.draft.setup().rules, text);
        let goal =
            label(&goal, Style::SMALL.left()).size(NAME_HEIGHT).only_if(self.draft.setup().rules.goal != Goal::Endless);
        let words =
            column(0.0, [goal, paragraph(words, Style::NOTE.left().colour(colour))]).padded(GAP + 2.0, 1.0).on_panel();
        let show = button(text.get("editor.show"), Choice::ShowSolution).size(SHOW_WIDTH);
        row(BUTTON_GAP, [words, show.only_if(self.verdict.solution().is_some())])
    }

    pub(super) fn tabs<'a>(&self, text: &'a Text) -> Node<'a, Choice> {
        let tab = |&tab: &Tab| {
            let (name, is_open) = (text.of_name("editor_tab", tab.name()), tab == self.tab);
            custom(move |canvas, place| canvas.ui.tool_button(place, name, is_open, false).then_some(Choice::Open(tab)))
        };
        row(BUTTON_GAP, Vec::from_iter(Tab::ALL.iter().map(tab)))
    }

    pub(super) fn panel(&self, text: &'static Text) -> Node<'_, Choice> {
        let rules = &self.draft.setup().rules;
        let rows = match self.tab {
            Tab::Cubes => return self.brushes(text),
            Tab::Pieces => return self.pieces(text),
            Tab::Goal => {
                let name = text.of_name("editor_goal", GOALS[kind_of(rules.goal).unwrap_or(0)].1);
                let amount = rules.goal.count().map_or_else(filler, |(_, amount)| {
                    adjuster(text.get("editor.amount"), amount.to_string(), ValueWidget::Choice, Choice::StepAmount)
                });
                [adjuster(text.get("setting.goal"), name.into(), ValueWidget::Choice, Choice::StepGoal), amount]
            }
            Tab::Field => [
                adjuster(text.get("setting.size"), field_name(rules, text), ValueWidget::Choice, Choice::StepField),
                adjuster(text.get("setting.hold"), String::new(), ValueWidget::Switch(rules.hold), |_| {
                    Choice::SwitchHold
                }),
            ],
        };
        column(BUTTON_GAP, rows)
    }

    fn brushes(&self, text: &'static Text) -> Node<'_, Choice> {
        let has_depth = self.draft.setup().rules.has_depth();
        let plain = if has_depth { layer_paint(self.surface.cursor.y) } else { None };
        let brush_key = |name: &'static str, brush: Brush| {
            key(name, brush == self.brush, Choice::Take(brush), move |Canvas { ui, scene }, face| {
                let paint = if let Brush::Cube(Some(shape)) = brush { Some(shape) } else { plain };
                draw_swatch(ui, face.at_most(SWATCH_SIDE, SWATCH_SIDE), brush, scene.look.colour(paint));
            })
        };
        let mut keys = vec![
            brush_key(text.get("editor.cube"), Brush::Cube(None)),
            brush_key(text.get("editor.gem"), Brush::Gem),
            brush_key(text.get("editor.light"), Brush::Light),
            brush_key(text.get("editor.erase"), Brush::Eraser),
            symbol_key(text.get("editor.clear"), "×", Choice::ClearField),
        ];
        if has_depth {
            keys.push(symbol_key(text.get("editor.fill"), icon::STOP, Choice::FillLayer));
            let layer = (self.surface.cursor.y + 1).to_string();
            let layer = adjuster(text.get("editor.layer"), layer, ValueWidget::Choice, Choice::StepLayer);
            return column(BUTTON_GAP, [row(BUTTON_GAP, keys), layer]);
        }
        keys.extend(PieceSet::Standard.shapes().iter().map(|&shape| brush_key(shape.name(), Brush::Cube(Some(shape)))));
        two_rows(keys)
    }

    fn pieces(&self, text: &'static Text) -> Node<'_, Choice> {
        let rules = &self.draft.setup().rules;
        let shapes = rules.dealt_shapes();
        let a_page = if shapes.len() > SHAPE_KEYS { SHAPE_KEYS - 1 } else { SHAPE_KEYS };
        let mut keys: Vec<Node<Choice>> = Vec::new();
        for &shape in shapes.chunks(a_page).cycle().nth(self.page_of_shapes).unwrap_or_default() {
            let draw = move |canvas: &mut Canvas, face: Rect| draw_shape(canvas, face, shape, rules, false);
            keys.push(key(shape.name(), false, Choice::AddPiece(shape), draw));
        }
        keys.resize_with(a_page, filler);
        if a_page < SHAPE_KEYS {
            keys.push(symbol_key(text.get("editor.more"), icon::NEXT, Choice::MoreShapes));
        }
        keys.extend([
            symbol_key(text.get("editor.any"), "?", Choice::AddAnyPiece),
            symbol_key(text.get("figure.hold"), icon::HOLD, Choice::SwapHold),
            symbol_key(text.get("editor.delete"), icon::PREVIOUS, Choice::RemovePiece),
            symbol_key(text.get("editor.clear"), "×", Choice::ClearPieces),
        ]);
        two_rows(keys)
    }

    /// `None` for a game's field that is not among `FIELDS`.
    pub(super) fn field_index(&self) -> Option<usize> {
        let rules = &self.draft.setup().rules;
        FIELDS.iter().position(|&field| field == (rules.size, rules.pieces))
    }
}
