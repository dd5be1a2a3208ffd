//! Where keys and pointers take the focus, on small made-up screens.

use macroquad::math::{Rect, Vec2, vec2};

use super::focus::{Focus, MenuAction, Response, Role};

const UP: MenuAction = MenuAction::Move(Vec2::NEG_Y);
const DOWN: MenuAction = MenuAction::Move(Vec2::Y);
const LEFT: MenuAction = MenuAction::Move(Vec2::NEG_X);
const RIGHT: MenuAction = MenuAction::Move(Vec2::X);

struct Menu {
    focus: Focus,
    targets: Vec<(Rect, Role)>,
    responses: Vec<Response>,
}

impl Menu {
    fn of(targets: &[(Rect, Role)]) -> Menu {
        let mut menu = Menu { focus: Focus::default(), targets: targets.to_vec(), responses: Vec::new() };
        menu.lay_out();
        menu
    }

    fn lay_out(&mut self) {
        self.focus.begin();
        self.responses.clear();
        for &(rect, role) in &self.targets {
            self.responses.push(self.focus.add(rect, role));
        }
        self.focus.end();
    }

    fn gets(&mut self, action: MenuAction) -> &mut Menu {
        self.focus.feed(action);
        self.lay_out();
        self
    }

    fn focused(&self) -> usize {
        self.responses.iter().position(|response| response.focused).expect("a focus")
    }
}

fn square(x: f32, y: f32) -> Rect {
    Rect::new(x, y, 40.0, 40.0)
}

fn buttons(corners: &[(f32, f32)]) -> Menu {
    let targets: Vec<(Rect, Role)> = corners.iter().map(|&(x, y)| (square(x, y), Role::Button)).collect();
    Menu::of(&targets)
}

#[test]
fn up_and_down_wrap_round_a_grid_and_left_and_right_stop_at_its_edges() {
    let mut grid = buttons(&[(0.0, 0.0), (50.0, 0.0), (0.0, 50.0), (50.0, 50.0), (0.0, 100.0), (50.0, 100.0)]);
    let path = [LEFT, RIGHT, RIGHT, DOWN, DOWN, DOWN, UP, LEFT, UP].map(|way| grid.gets(way).focused());
    assert_eq!(path, [0, 1, 1, 3, 5, 1, 5, 4, 2]);
}

#[test]
fn down_reaches_a_button_that_touches_this_one_and_passes_one_that_is_partly_beside_it() {
    assert_eq!(buttons(&[(0.0, 0.0), (0.0, 40.0), (0.0, 80.0)]).gets(DOWN).focused(), 1);
    assert_eq!(buttons(&[(0.0, 0.0), (45.0, 20.0), (0.0, 70.0)]).gets(DOWN).focused(), 2);
}

#[test]
fn a_button_in_line_wins_over_one_to_the_side_unless_it_is_much_farther() {
    for (in_line_y, reached) in [(130.0, 2), (170.0, 1)] {
        let mut menu = buttons(&[(0.0, 0.0), (90.0, 50.0), (0.0, in_line_y)]);
        assert_eq!(menu.gets(DOWN).focused(), reached, "at {in_line_y}");
    }
}

#[test]
fn of_two_buttons_that_are_as_near_the_first_gets_the_focus() {
    assert_eq!(buttons(&[(25.0, 0.0), (0.0, 50.0), (50.0, 50.0)]).gets(DOWN).focused(), 1);
}

#[test]
fn tab_goes_round_in_order_and_passes_what_only_a_pointer_reaches() {
    let roles = [Role::Button, Role::Aside, Role::Adjuster, Role::Button];
    let mut menu = Menu::of(&[0, 1, 2, 3].map(|at| (square(at as f32 * 50.0, 0.0), roles[at])));
    assert_eq!([MenuAction::Next(1); 3].map(|tab| menu.gets(tab).focused()), [2, 3, 0]);
}

#[test]
fn a_screen_opens_on_its_main_button_and_then_leaves_the_focus_to_the_player() {
    let mut focus = Focus::default();
    for is_on_the_main_button in [true, false] {
        focus.begin();
        focus.add(square(0.0, 0.0), Role::Button);
        focus.start_here();
        assert_eq!(focus.add(square(0.0, 50.0), Role::Button).focused, is_on_the_main_button);
        focus.end();
        focus.feed(UP);
    }
}

#[test]
fn left_and_right_change_only_the_value_that_has_the_focus() {
    let mut menu = Menu::of(&[(square(0.0, 0.0), Role::Adjuster), (square(0.0, 50.0), Role::Adjuster)]);
    for (way, steps) in [(RIGHT, [1, 0]), (DOWN, [0, 0]), (LEFT, [0, -1])] {
        menu.gets(way);
        assert_eq!([menu.responses[0].step, menu.responses[1].step], steps);
    }
}

#[test]
fn pointing_at_a_part_of_a_row_focuses_the_row_and_pointing_beside_the_rows_does_not() {
    let row = |y| (Rect::new(0.0, y, 200.0, 40.0), Role::Adjuster);
    let (arrow, apart) = (square(160.0, 50.0), square(300.0, 300.0));
    let mut menu = Menu::of(&[row(0.0), row(50.0), row(100.0), (arrow, Role::Aside), (apart, Role::Aside)]);
    assert_eq!(menu.gets(MenuAction::Hover(apart.center())).focused(), 0);
    assert_eq!(menu.gets(MenuAction::Hover(arrow.center())).focused(), 1);
}

#[test]
fn a_press_chooses_a_button_only_if_it_ends_on_it() {
    let (on_it, off_it) = (vec2(20.0, 20.0), vec2(20.0, 70.0));
    for (end, chosen) in
        [(MenuAction::Release(on_it), true), (MenuAction::Release(off_it), false), (MenuAction::Cancel, false)]
    {
        let mut menu = buttons(&[(0.0, 0.0), (0.0, 50.0)]);
        menu.gets(MenuAction::Press(on_it));
        assert!(menu.focus.is_pressed() && menu.responses[0].pressed && !menu.responses[1].pressed);
        menu.gets(end);
        assert!(!menu.focus.is_pressed());
        assert_eq!([menu.responses[0].chosen, menu.responses[1].chosen], [chosen, false], "{end:?}");
    }
}

#[test]
fn a_slider_follows_the_pointer_as_far_as_its_ends() {
    let mut menu = Menu::of(&[(Rect::new(100.0, 0.0, 200.0, 40.0), Role::Track)]);
    assert_eq!(menu.gets(MenuAction::Press(vec2(150.0, 20.0))).responses[0].dragged_to, Some(0.25));
    for (x, share) in [(250.0, 0.75), (900.0, 1.0), (0.0, 0.0)] {
        assert_eq!(menu.gets(MenuAction::Drag(vec2(x, 500.0))).responses[0].dragged_to, Some(share));
    }
}

/// Lays out a button and under it a list of seven rows, three to a page. Returns the page that is
/// shown, and the row on it that has the focus.
fn show_list(focus: &mut Focus, turn: i32) -> (usize, Option<usize>) {
    focus.begin();
    focus.add(square(0.0, 0.0), Role::Button);
    let page = focus.open_list(7, 3, turn);
    let mut focused = None;
    for row in 0..7 {
        let rect = square(0.0, 50.0 + (row % 3) as f32 * 50.0);
        focus.lay_page(row / 3);
        if row / 3 != page {
            focus.add_hidden(rect);
        } else if focus.add(rect, Role::Button).focused {
            focused = Some(row);
        }
    }
    focus.end();
    (page, focused)
}

#[test]
fn a_list_turns_its_page_to_follow_the_focus() {
    let mut focus = Focus::default();
    show_list(&mut focus, 0);
    for row in 0..7 {
        focus.feed(DOWN);
        assert_eq!(show_list(&mut focus, 0), (row / 3, Some(row)));
    }
}

#[test]
fn a_list_s_arrows_and_the_wheel_leaf_round_it_and_focus_the_top_row() {
    let (mut by_arrow, mut by_wheel) = (Focus::default(), Focus::default());
    show_list(&mut by_wheel, 0);
    for (turn, page) in [(1, 1), (1, 2), (1, 0), (-1, 2)] {
        assert_eq!(show_list(&mut by_arrow, turn), (page, Some(page * 3)));
        by_wheel.feed(MenuAction::Page(turn));
        assert_eq!(show_list(&mut by_wheel, 0), (page, Some(page * 3)));
    }
}

#[test]
fn a_swipe_turns_a_list_s_page_and_chooses_nothing() {
    let row = Rect::new(0.0, 0.0, 300.0, 50.0);
    let after_a_drag = |by: Vec2| {
        let mut focus = Focus::default();
        let lay_out = |focus: &mut Focus| {
            focus.begin();
            let page = focus.open_list(3, 1, 0);
            let is_chosen = focus.add(row, Role::Button).chosen;
            focus.add_hidden(row);
            focus.add_hidden(row);
            focus.end();
            (page, is_chosen)
        };
        lay_out(&mut focus);
        focus.feed(MenuAction::Press(row.center()));
        focus.feed(MenuAction::Release(row.center() + by));
        lay_out(&mut focus)
    };
    let drags = [vec2(-100.0, 9.0), vec2(9.0, -100.0), vec2(100.0, 0.0), vec2(30.0, 0.0)];
    assert_eq!(drags.map(after_a_drag), [(1, false), (1, false), (2, false), (0, true)]);
}
