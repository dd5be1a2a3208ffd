//! Opening and leaving the screens of the stack.

use super::{App, StackEntry, top};
use crate::launch::Launch;
use crate::screens::{GameSource, Navigation, Route, Screen, route_after_a_reload, router};
use crate::ui::SavedFocus;

impl App {
    /// The game that the launch asks to go straight into, if any.
    pub(super) fn open_first_screen(&mut self, launch: Launch) {
        if let Some(room) = route_after_a_reload().filter(|_| launch.is_reload) {
            return self.navigate(Navigation::Open(room));
        }
        let interrupted = self.services.profile.records().interrupted_game(&launch.earlier_writers);
        let route = match (launch.payload, launch.mode, interrupted) {
            (Some(payload), ..) => Route::Opened(payload),
            (None, Some(_), Some(game)) if launch.is_reload => Route::Continue(game.id),
            (None, Some(mode), _) => Route::Play(GameSource::Mode(mode)),
            (None, None, _) => return,
        };
        if launch.is_garbled {
            self.services.banners.say_key("notice.not_utf8");
        }
        self.navigate(Navigation::Open(route));
    }

    pub(super) fn navigate(&mut self, navigation: Navigation) {
        let replaces = matches!(navigation, Navigation::Replace(_));
        match navigation {
            Navigation::Open(route) | Navigation::Replace(route) => {
                let Some(screen) = router::build(route, &self.canvas.ui, &mut self.services) else { return };
                if replaces {
                    self.stack.pop();
                    self.canvas.ui.focus.leave();
                    self.stack.push(StackEntry { screen, focus: SavedFocus::default() });
                } else {
                    self.cover_with(screen);
                }
            }
            Navigation::Back if self.stack.len() > 1 => {
                self.stack.pop();
                self.slide = (-1.0, 0.0);
                self.canvas.ui.focus.leave();
                self.canvas.ui.focus.return_to(top(&mut self.stack).focus);
            }
            Navigation::Back => {}
            Navigation::Quit => self.quit = true,
        }
    }

    fn cover_with(&mut self, screen: Box<dyn Screen>) {
        let focus = self.canvas.ui.focus.leave();
        if let Some(covered) = self.stack.last_mut() {
            covered.focus = focus;
            self.slide = (1.0, 0.0);
        }
        self.stack.push(StackEntry { screen, focus: SavedFocus::default() });
    }

    /// Returns true if the screen on top has taken it.
    pub fn offer_text(&mut self, text: &str) -> bool {
        top(&mut self.stack).screen.take_text(text)
    }

    /// Opens a screen that the one on top did not ask for. Returns false if the route leads nowhere.
    pub fn interrupt(&mut self, route: Route) -> bool {
        let Some(screen) = router::build(route, &self.canvas.ui, &mut self.services) else { return false };
        top(&mut self.stack).screen.suspend(&mut self.canvas.ui, &mut self.services);
        self.cover_with(screen);
        true
    }
}
