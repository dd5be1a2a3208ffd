//! Who has the focus, and what keys, pads and pointers do to the things on screen.

use macroquad::math::{Rect, Vec2, vec2};

/// For finding neighbours, the pages of a list lie this far below one another.
const PAGE_PITCH: f32 = 10_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    /// One step along an axis, with y down.
    Move(Vec2),
    Next,
    Page(i32),
    Confirm,
    Back,
    Hover(Vec2),
    Press(Vec2),
    Drag(Vec2),
    Release(Vec2),
    Cancel,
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
    hover: Option<Vec2>,
    pressed: Option<Target>,
    pending: Option<Pending>,
}

impl Focus {
    pub fn begin(&mut self) {
        self.targets.clear();
        (self.slots, self.page_being_laid) = (0, 0);
    }

    pub fn end(&mut self) {
        self.pending = None;
        self.at.slot = self.slots.checked_sub(1).map(|last| self.at.slot.unwrap_or(0).min(last));
    }

    /// Forgets the layout, because another is taking its place.
    pub fn leave(&mut self) -> SavedFocus {
        (self.pressed, self.pending) = (None, None);
        self.begin();
        std::mem::take(&mut self.at)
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
            pressed: self.pressed.is_some_and(|target| target.rect == rect),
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

    /// True once for each Back.
    pub fn take_back(&mut self) -> bool {
        self.pending.take_if(|pending| *pending == Pending::Back).is_some()
    }

    pub fn is_pressed(&self) -> bool {
        self.pressed.is_some()
    }

    pub fn target_at(&self, at: Vec2) -> Option<Target> {
        self.targets.iter().rfind(|target| target.shown && target.rect.contains(at)).copied()
    }

    pub fn feed(&mut self, intent: MenuAction) -> Option<Feedback> {
        let focused = self.targets.iter().find(|target| target.slot.is_some() && target.slot == self.at.slot).copied();
        self.pending = match intent {
            MenuAction::Move(way) if way.y == 0.0 && focused?.role == Role::Adjuster => {
                Some(Pending::Step(way.x as i32))
            }
            MenuAction::Move(way) => {
                (self.at.slot, self.hover) = (self.neighbour(focused?, way)?.slot, None);
                None
            }
            MenuAction::Next => {
                self.at.slot = Some((self.at.slot? + 1) % self.slots.max(1));
                None
            }
            MenuAction::Page(turn) => {
                self.targets.iter().any(|target| !target.shown).then_some(Some(Pending::Page(turn)))?
            }
            MenuAction::Confirm => focused.map(|_| Some(Pending::Confirm))?,
            MenuAction::Back => Some(Pending::Back),
            _ => Some(self.point(intent)?),
        };
        Some(Feedback { chose: matches!(self.pending, Some(Pending::Confirm | Pending::Click(_))) })
    }

    fn point(&mut self, intent: MenuAction) -> Option<Pending> {
        let drag = |track: Target, at: Vec2| {
            (track.role == Role::Track)
                .then(|| Pending::Drag(track.rect, ((at.x - track.rect.x) / track.rect.w).clamp(0.0, 1.0)))
        };
        if let MenuAction::Hover(at) | MenuAction::Press(at) = intent {
            self.hover = Some(at).filter(|_| intent == MenuAction::Hover(at));
            self.at.slot = self.target_at(at).and_then(|target| target.slot).or(self.at.slot);
        }
        match intent {
            MenuAction::Press(at) => {
                self.pressed = self.target_at(at);
                drag(self.pressed?, at)
            }
            MenuAction::Drag(at) => drag(self.pressed?, at),
            MenuAction::Release(at) => {
                self.pressed.take().filter(|target| target.rect.contains(at)).map(|target| Pending::Click(target.rect))
            }
            MenuAction::Cancel => self.pressed.take().and(None),
            _ => None,
        }
    }

    /// The nearest target that way. Up and down wrap round.
    fn neighbour(&self, from: Target, way: Vec2) -> Option<Target> {
        let place = |target: &Target| target.rect.offset(vec2(0.0, target.page as f32 * PAGE_PITCH));
        let cost = |target: &Target| {
            let (here, there) = (place(&from), place(target));
            let gap =
                ((there.center() - here.center()).abs() - (here.size() + there.size()) / 2.0).max(Vec2::splat(-1.0));
            let (along, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()));
            let ahead = (there.center() - here.center()).dot(way);
            let wrap = if ahead > 0.0 { along } else { PAGE_PITCH * 100.0 - along };
            (along >= 0.0 && (way.y != 0.0 || (ahead > 0.0 && aside < PAGE_PITCH / 2.0)))
                .then(|| (wrap + aside.max(0.0) * 2.0) as i32)
        };
        let reachable = self.targets.iter().filter(|target| matches!(target.role, Role::Button | Role::Adjuster));
        reachable
            .filter_map(|target| Some((cost(target)?, *target)))
            .min_by_key(|&(cost, _)| cost)
            .map(|(_, target)| target)
    }
}
