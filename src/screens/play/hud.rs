//! What is shown round a game in play, and the room that it takes.

use macroquad::math::Rect;

use super::ghost::Ghost;
use super::request::Request;
use super::{PlayScreen, State};
use crate::arenas::HudLayout;
use crate::audio::Transport;
use crate::i18n::icon;
use crate::input::Control;
use crate::save::Standing;
use crate::screens::Devices;
use crate::screens::parts::coach::Coach;
use crate::screens::parts::hints::{PLINTH_ROOM, needs_the_plinth, show_hints};
use crate::screens::parts::hud::show_hud;
use crate::screens::parts::keys::KeyGuide;
use crate::screens::parts::music::music_buttons;
use crate::screens::parts::strip;
use crate::settings::Settings;
use crate::ui::{Canvas, GAP, RectLayout, TOUCH_SIZE};

const FINDER_WIDEST: f32 = 560.0;

/// The window, shared out.
struct Rooms {
    ghost: Rect,
    finder: Rect,
    game: Rect,
}

impl PlayScreen {
    fn rooms(&self, window: Rect) -> Rooms {
        let mut rooms = Rooms { ghost: Rect::default(), finder: Rect::default(), game: window };
        if self.ghost.is_some() {
            (rooms.ghost, rooms.game) = Ghost::split_window(window);
        }
        if self.finder.is_some() {
            rooms.finder = rooms.game.take_top(TOUCH_SIZE, GAP).at_most(FINDER_WIDEST, TOUCH_SIZE);
        }
        rooms
    }

    /// The player's own, or the finder's.
    fn any_coach(&self) -> Option<&Coach> {
        self.coach.as_ref().or(self.finder.as_ref().and_then(|finder| finder.coach.as_ref()))
    }

    fn wants_hints(&self) -> bool {
        self.any_coach().is_none() && self.state == State::Playing && self.field.play().roster().people == 1
    }

    /// Where there is no room beside the field, it gives up some above it to the coach, or below it to the hints.
    pub(super) fn layout(
        &mut self,
        Canvas { ui, scene }: &Canvas,
        settings: &Settings,
        devices: &Devices,
    ) -> HudLayout {
        let layout_in = |area: Rect| self.field.play_layout(area, &scene.look, settings, devices.last_used);
        let room = self.rooms(ui.safe).game;
        let whole = layout_in(room);
        let guide = KeyGuide::new(&self.field, settings, devices);
        self.has_strip = self.coach.is_some() && whole.hints.is_none_or(|area| area.h < TOUCH_SIZE);
        // It stays when the hints go, so that the field never jumps in play.
        self.has_plinth |= self.wants_hints() && needs_the_plinth(&whole, &self.field, guide, ui);
        if self.has_strip {
            layout_in(strip::split(room).1)
        } else if self.has_plinth && whole.hints.is_none() {
            layout_in(room.top_part(room.h - PLINTH_ROOM))
        } else {
            whole
        }
    }

    pub(super) fn show_in_play(
        &mut self,
        canvas: &mut Canvas,
        layout: &HudLayout,
        standing: &Standing,
        guide: KeyGuide,
        music: Transport,
    ) -> Option<Request> {
        let (field, rooms) = (&self.field, self.rooms(canvas.ui.safe));
        let urged = self.any_coach().and_then(Coach::next_control);
        self.touch.show(canvas, layout, field, guide, urged.as_slice());
        show_hud(canvas, layout, field, standing, guide);
        let is_instant = self.restarts_at_once();
        let restarts = layout.restart.is_some_and(|place| self.restart.show_icon(&mut canvas.ui, place, is_instant));
        let mut request = show_tools(canvas, layout, music).or(restarts.then_some(Request::Restart));
        if self.wants_hints() && !self.announcer.has_headline() {
            show_hints(&mut canvas.ui, layout, field, guide);
        }
        let coachs_place = if self.has_strip { Some(strip::split(rooms.game).0) } else { layout.hints };
        if let (Some(coach), Some(place)) = (self.any_coach(), coachs_place) {
            coach.show(&mut canvas.ui, place);
        }
        if let Some(finder) = &self.finder {
            let key =
                if guide.devices.by_touch() { String::new() } else { guide.cap_name(Control::Coach, canvas.ui.text) };
            request = finder.show(&mut canvas.ui, rooms.finder, field.play().rules(), &key).or(request);
        }
        if let Some(ghost) = &self.ghost {
            ghost.show(canvas, rooms.ghost, field.play());
        }
        self.announcer.show(canvas, layout, field);
        request
    }
}

fn show_tools(canvas: &mut Canvas, layout: &HudLayout, music: Transport) -> Option<Request> {
    if let Some(place) = layout.music {
        canvas.ui.panel(place.inset(-3.0));
    }
    let mut request = layout.music.and_then(|place| music_buttons(music, true, Request::Music).show(canvas, place));
    let tools = [(Some(layout.pause), icon::PAUSE, Request::Pause), (layout.undo, icon::UNDO, Request::Undo)];
    for (place, icon, its_request) in tools {
        if let Some(place) = place
            && canvas.ui.tool_button(place, icon, false, true)
        {
            request = Some(its_request);
        }
    }
    request
}
