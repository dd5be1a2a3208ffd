//! Where input comes from. A new source is a file here that implements `InputSource`, and a line
//! in `SOURCES`.

mod pads;
mod window;

use super::InputEvent;

/// How to open each source, in the order that they are polled. The window is first, because it
/// tells the others whether the game has the focus.
const SOURCES: &[fn() -> Box<dyn InputSource>] = &[window::open, pads::open];

trait InputSource {
    /// Adds what has happened since the last call, in order. Out of focus, it must add no presses.
    fn poll(&mut self, queue: &mut EventQueue);

    /// Whether it can be polled while no frames are drawn, and so wake a resting game.
    fn works_between_frames(&self) -> bool;
}

/// The events that the game has not yet read.
struct EventQueue {
    events: Vec<InputEvent>,
    in_focus: bool,
}

impl EventQueue {
    fn push(&mut self, event: InputEvent) {
        self.events.push(event);
    }

    fn set_focus(&mut self, in_focus: bool) {
        if self.in_focus != in_focus {
            self.in_focus = in_focus;
            self.push(InputEvent::Focus(in_focus));
        }
    }
}

/// Every source, as one stream.
pub struct InputReader {
    sources: Vec<Box<dyn InputSource>>,
    queue: EventQueue,
}

impl InputReader {
    pub fn new() -> InputReader {
        InputReader {
            sources: SOURCES.iter().map(|open| open()).collect(),
            queue: EventQueue { events: Vec::new(), in_focus: true },
        }
    }

    /// This frame's events. Positions are in physical pixels.
    pub fn read(&mut self) -> impl Iterator<Item = InputEvent> {
        for source in &mut self.sources {
            source.poll(&mut self.queue);
        }
        self.queue.events.drain(..)
    }

    /// Asked between frames. What it finds is kept for the next `read`.
    pub fn has_input(&mut self) -> bool {
        for source in &mut self.sources {
            if source.works_between_frames() {
                source.poll(&mut self.queue);
            }
        }
        !self.queue.events.is_empty()
    }
}
