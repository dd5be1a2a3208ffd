//! Keeps anything bright from repeating more than three times a second, however fast the play.

#[derive(Clone, Copy, Debug, Default)]
pub struct FlashLimiter {
    /// `None` before the first.
    seconds_since: Option<f32>,
}

impl FlashLimiter {
    pub fn advance(&mut self, seconds: f32) {
        self.seconds_since = self.seconds_since.map(|since| since + seconds);
    }

    /// Whether a flash may begin now. All that begin in one frame count as one.
    pub fn allows(&mut self, seconds_apart: f32) -> bool {
        let is_too_soon = self.seconds_since.is_some_and(|since| since > 0.0 && since < seconds_apart);
        if !is_too_soon {
            self.seconds_since = Some(0.0);
        }
        !is_too_soon
    }
}
