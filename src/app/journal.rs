//! Saves a game as it is played. Only its last page is ever rewritten, so saving costs no more in
//! the second hour than in the first minute.

use super::stage::Stage;
use crate::profile::Profile;

/// A page is closed by the first save that finds it this long.
const PAGE_STEPS: usize = 1024;

#[derive(Clone, Copy, Debug, Default)]
pub struct Journal {
    closed_pages: usize,
    closed_steps: usize,
    closed_bytes: usize,
    open_bytes: usize,
}

impl Journal {
    /// Carries on after stored pages of these lengths, in steps and in bytes.
    pub fn after(lengths: &[(usize, usize)]) -> Journal {
        let mut journal = Journal::default();
        lengths.iter().for_each(|&(steps, bytes)| journal.note(steps, bytes));
        journal
    }

    fn note(&mut self, steps: usize, bytes: usize) {
        self.open_bytes = bytes;
        if steps >= PAGE_STEPS {
            let Journal { closed_pages, closed_steps, closed_bytes, .. } = *self;
            *self = Journal {
                closed_pages: closed_pages + 1,
                closed_steps: closed_steps + steps,
                closed_bytes: closed_bytes + bytes,
                open_bytes: 0,
            };
        }
    }

    pub fn save(&mut self, profile: &mut Profile, id: u64, stage: &Stage) {
        let (index, page) = (self.closed_pages, stage.page(self.closed_steps));
        let code = page.code();
        self.note(page.replay.script.steps.len(), code.len());
        profile.save_page(id, index, code);
    }

    pub fn bytes(&self) -> u64 {
        (self.closed_bytes + self.open_bytes) as u64
    }
}
