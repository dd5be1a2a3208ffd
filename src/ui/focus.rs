//! Who has the focus, and what keys, pads and pointers do to the things on screen.

use macroquad::math::{Rect, Vec2, vec2};

use super::RectLayout;

/// For finding neighbours, the pages of a list lie this far below one another.
const PAGE_PITCH: f32 = 10_000.0;
const WRAP_COST: f32 = 100.0 * PAGE_PITCH;
/// A target that is out of line counts as this many times as far.
const SIDEWAYS_COST: f32 = 2.0;
/// A finger rolls as it lifts, so a press may end this many points outside its target.
const RELEASE_SLOP_POINTS: f32 = 12.0;
/// A drag this long turns a list's page.
const SWIPE_POINTS: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    /// One step along an axis, with y down.
    Move(Vec2),
    /// On, or back, in the order that the targets were laid out.
    Next(i32),
    Page(i32),
    Confirm,
    Back,
    Hover(Vec2),
    Press(Vec2),
    Drag(Vec2),
    Release(Vec2),
    Cancel,
    /// A screen reader goes straight to the target with this index, chooses it, or steps its value.
    Reach(usize),
    Choose(usize),
    Step(usize, i32),
}

/// Something happened that the screen has to hear of.
pub struct Feedback {
    pub chose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button,
    /// Left and Right change its value, and do not leave it.
    Adjuster,
    /// Only a pointer reaches it.
    Aside,
    /// A pointer drags along it.
    Track,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub rect: Rect,
    role: Role,
    /// Its place in the focus order, or that of the row that it is part of.
    slot: Option<usize>,
    page: usize,
    pub shown: bool,
}

/// What one target should show and do in this layout.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    pub focused: bool,
    pub hovered: bool,
    pub pressed: bool,
    pub chosen: bool,
    pub step: i32,
    /// How far along a track the pointer is, from 0 to 1.
    pub dragged_to: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pending {
    Confirm,
    Step(i32),
    Click(Rect),
    Drag(Rect, f32),
    Page(i32),
    Back,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SavedFocus {
    /// `None` until the screen's first layout has settled it.
    pub slot: Option<usize>,
    page: usize,
}

#[derive(Debug, Default)]
pub struct Focus {
    pub targets: Vec<Target>,
    at: SavedFocus,
    slots: usize,
    page_being_laid: usize,
    turns_own_pages: bool,
    hover: Option<Vec2>,
    pressed: Option<Target>,
    /// Where the pointer came down, on a target or not.
    pressed_at: Option<Vec2>,
    /// The pointer has been dragged away from what it pressed.
    has_slid_off: bool,
    pending: Option<Pending>,
    /// How many layouts have been left.
    layout: u32,
    /// For a deliberate press.
    pub is_waiting: bool,
    /// The layout has come over a game in play, perhaps by a slip. Set after `leave`.
    pub is_a_pause: bool,
}

impl Focus {
    pub fn begin(&mut self) {
        self.targets.clear();
        self.turns_own_pages = false;
        (self.slots, self.page_being_laid) = (0, 0);
    }

    pub fn end(&mut self) {
        self.pending = None;
        self.at.slot = self.slots.checked_sub(1).map(|last| self.at.slot.unwrap_or(0).min(last));
    }

    /// Forgets the layout, because another is taking its place.
    pub fn leave(&mut self) -> SavedFocus {
        (self.pressed, self.pressed_at, self.pending) = (None, None, None);
        self.layout = self.layout.wrapping_add(1);
        (self.is_waiting, self.is_a_pause) = (false, false);
        self.begin();
        std::mem::take(&mut self.at)
    }

    /// It changes whenever a screen or a dialog takes another's place.
    pub fn layout(&self) -> u32 {
        self.layout
    }

    /// For a layout that comes up unasked, as a result does: it takes no notice of presses that go on
    /// from the game. Called after `leave`.
    pub fn wait_for_a_deliberate_press(&mut self) {
        self.is_waiting = true;
    }

    pub fn return_to(&mut self, bookmark: SavedFocus) {
        self.at = bookmark;
    }

    /// The next target is the one to start on.
    pub fn start_here(&mut self) {
        self.start_after(0);
    }

    /// The one to start on comes after this many more.
    pub fn start_after(&mut self, targets: usize) {
        self.at.slot.get_or_insert(self.slots + targets);
    }

    /// As `start_after`, but it takes the focus from wherever it is.
    pub fn move_after(&mut self, targets: usize) {
        self.at.slot = Some(self.slots + targets);
    }

    pub fn add(&mut self, rect: Rect, role: Role) -> Response {
        let slot = matches!(role, Role::Button | Role::Adjuster).then_some(self.slots);
        self.slots += usize::from(slot.is_some());
        let row =
            self.targets.iter().rfind(|row| row.shown && row.rect.contains(rect.center())).and_then(|row| row.slot);
        self.targets.push(Target { rect, role, slot: slot.or(row), page: self.page_being_laid, shown: true });
        let focused = slot.is_some() && slot == self.at.slot;
        let mut response = Response {
            focused,
            hovered: self.hover.is_some_and(|at| rect.contains(at)),
            pressed: self.is_pressing(rect),
            ..Response::default()
        };
        match self.pending {
            Some(Pending::Confirm) => response.chosen = focused,
            Some(Pending::Step(step)) if focused => response.step = step,
            Some(Pending::Click(clicked)) => response.chosen = clicked == rect,
            Some(Pending::Drag(track, to)) if track == rect => response.dragged_to = Some(to),
            _ => {}
        }
        response
    }

    /// The index and the place of the target that was added last, and whether it has the focus.
    pub fn last_target(&self) -> Option<(usize, Rect, bool)> {
        let target = self.targets.last()?;
        let has_focus = target.role != Role::Aside && target.slot == self.at.slot;
        Some((self.targets.len() - 1, target.rect, has_focus))
    }

    /// Starts a list of `count` targets, and returns the page to show: the one with the focus,
    /// unless `turn` or the wheel leafs on.
    pub fn open_list(&mut self, count: usize, a_page: usize, turn: i32) -> usize {
        let pages = count.div_ceil(a_page).max(1);
        let focused = self.at.slot.and_then(|slot| slot.checked_sub(self.slots)).filter(|&index| index < count);
        self.at.page = focused.map_or(self.at.page, |index| index / a_page).min(pages - 1);
        let turn = turn + if let Some(Pending::Page(turn)) = self.pending { turn } else { 0 };
        if turn != 0 && pages > 1 {
            self.at.page = (self.at.page as i32 + turn).rem_euclid(pages as i32) as usize;
            self.at.slot = Some(self.slots + self.at.page * a_page);
            self.pending = None;
        }
        self.at.page
    }

    /// Targets from here on belong to this page, or come after it.
    pub fn lay_page(&mut self, page: usize) {
        self.page_being_laid = page;
    }

    /// Holds the place of a row that is on another page.
    pub fn add_hidden(&mut self, rect: Rect) {
        self.targets.push(Target {
            rect,
            role: Role::Button,
            slot: Some(self.slots),
            page: self.page_being_laid,
            shown: false,
        });
        self.slots += 1;
    }

    /// For a screen that turns pages of its own. It has to ask in every layout.
    pub fn take_page_turn(&mut self) -> i32 {
        self.turns_own_pages = true;
        let Some(Pending::Page(turn)) = self.pending else { return 0 };
        self.pending = None;
        turn
    }

    /// True once for each Back.
    pub fn take_back(&mut self) -> bool {
        self.pending.take_if(|pending| *pending == Pending::Back).is_some()
    }

    #[cfg(test)]
    pub fn has_slots(&self) -> bool {
        self.slots > 0
    }

    /// Whether that step would wrap round.
    pub fn is_at_the_end(&self, step: i32) -> bool {
        self.at.slot.is_some_and(|slot| !(0..self.slots as i32).contains(&(slot as i32 + step)))
    }

    pub fn is_pressing(&self, rect: Rect) -> bool {
        self.pressed.is_some_and(|target| target.rect == rect && (!self.has_slid_off || target.role == Role::Track))
    }

    pub fn is_pressed(&self) -> bool {
        self.pressed.is_some()
    }

    pub fn target_at(&self, at: Vec2) -> Option<Target> {
        self.targets.iter().rfind(|target| target.shown && target.rect.contains(at)).copied()
    }

    /// Returns `None` if the action does nothing that the screen has to hear of.
    pub fn feed(&mut self, action: MenuAction) -> Option<Feedback> {
        let focused = self.targets.iter().find(|target| target.slot.is_some() && target.slot == self.at.slot).copied();
        let has_pages = self.turns_own_pages || self.targets.iter().any(|target| !target.shown);
        self.pending = match action {
            MenuAction::Move(way) if way.y == 0.0 && focused?.role == Role::Adjuster => {
                Some(Pending::Step(way.x as i32))
            }
            MenuAction::Move(way) => {
                self.at.slot = self.neighbour(focused?, way)?.slot;
                self.hover = None;
                None
            }
            MenuAction::Next(step) => {
                self.at.slot = Some((self.at.slot? as i32 + step).rem_euclid(self.slots.max(1) as i32) as usize);
                None
            }
            MenuAction::Page(turn) if has_pages => Some(Pending::Page(turn)),
            MenuAction::Confirm if focused.is_some() => Some(Pending::Confirm),
            MenuAction::Page(_) | MenuAction::Confirm => return None,
            MenuAction::Back => Some(Pending::Back),
            MenuAction::Hover(at) => {
                self.hover = Some(at);
                self.focus_on(at);
                return None;
            }
            MenuAction::Press(at) => {
                self.hover = None;
                self.focus_on(at);
                self.pressed = self.target_at(at);
                self.pressed_at = Some(at);
                self.has_slid_off = false;
                Some(self.drag_to(at)?)
            }
            MenuAction::Drag(at) => {
                self.has_slid_off = !self.pressed?.keeps_a_press(at);
                Some(self.drag_to(at)?)
            }
            MenuAction::Release(at) => Some(self.release(at)?),
            MenuAction::Reach(index) => {
                self.at.slot = Some(self.targets.get(index)?.slot?);
                None
            }
            MenuAction::Step(index, step) => {
                self.at.slot = Some(self.targets.get(index)?.slot?);
                Some(Pending::Step(step))
            }
            MenuAction::Choose(index) => {
                let target = self.targets.get(index)?;
                self.at.slot = target.slot.or(self.at.slot);
                Some(Pending::Click(target.rect))
            }
            MenuAction::Cancel => {
                (self.pressed, self.pressed_at) = (None, None);
                return None;
            }
        };
        Some(Feedback { chose: matches!(self.pending, Some(Pending::Confirm | Pending::Click(_))) })
    }

    /// A click, or a swipe through a list's pages.
    fn release(&mut self, at: Vec2) -> Option<Pending> {
        let (pressed, moved) = (self.pressed.take(), at - self.pressed_at.take()?);
        let along = if moved.x.abs() > moved.y.abs() { moved.x } else { moved.y };
        let is_a_swipe = along.abs() > SWIPE_POINTS && pressed.is_none_or(|target| target.role != Role::Track);
        if is_a_swipe && self.targets.iter().any(|target| !target.shown) {
            return Some(Pending::Page(-along.signum() as i32));
        }
        pressed.filter(|target| target.keeps_a_press(at)).map(|target| Pending::Click(target.rect))
    }

    fn focus_on(&mut self, at: Vec2) {
        self.at.slot = self.target_at(at).and_then(|target| target.slot).or(self.at.slot);
    }

    fn drag_to(&self, at: Vec2) -> Option<Pending> {
        let track = self.pressed.filter(|target| target.role == Role::Track)?.rect;
        Some(Pending::Drag(track, ((at.x - track.x) / track.w).clamp(0.0, 1.0)))
    }

    /// The nearest target that way. Up and down wrap round.
    fn neighbour(&self, from: Target, way: Vec2) -> Option<Target> {
        let mut nearest: Option<(i32, Target)> = None;
        for target in self.targets.iter().filter(|target| matches!(target.role, Role::Button | Role::Adjuster)) {
            if let Some(cost) = cost_of_moving(from.place(), target.place(), way)
                && nearest.is_none_or(|(least, _)| cost < least)
            {
                nearest = Some((cost, *target));
            }
        }
        nearest.map(|(_, target)| target)
    }
}

impl Target {
    fn keeps_a_press(&self, at: Vec2) -> bool {
        self.rect.inset(-RELEASE_SLOP_POINTS).contains(at)
    }

    /// With the pages of a list laid one below another.
    fn place(&self) -> Rect {
        self.rect.offset(vec2(0.0, self.page as f32 * PAGE_PITCH))
    }
}

/// `None` if `there` does not lie that way.
fn cost_of_moving(here: Rect, there: Rect, way: Vec2) -> Option<i32> {
    let offset = there.center() - here.center();
    let gap = (offset.abs() - (here.size() + there.size()) / 2.0).max(Vec2::NEG_ONE);
    let (along, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()));
    let is_ahead = offset.dot(way) > 0.0;
    let is_on_this_page = aside < PAGE_PITCH / 2.0;
    let is_reachable = way.y != 0.0 || (is_ahead && is_on_this_page);
    if along < 0.0 || !is_reachable {
        return None;
    }
    // Behind everything that is ahead, and then the farthest first.
    let distance = if is_ahead { along } else { WRAP_COST - along };
    Some((distance + aside.max(0.0) * SIDEWAYS_COST) as i32)
}
