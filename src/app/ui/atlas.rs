//! Keeps the framework's glyph atlas from growing by accident.
//!
//! It doubles whenever a sprite would end on the last pixel of a row, however empty it is, and a few
//! such accidents take hundreds of megabytes. So this follows its cursor, and says when a spacer
//! has to go in first.

const GAP: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Atlas {
    side: usize,
    cursor: usize,
}

impl Atlas {
    /// Also returns the widths of the spacers that grow it to that side, and then fill a row, after
    /// which its cursor is known.
    pub fn new(side: usize) -> (Atlas, [usize; 2]) {
        (Atlas { side, cursor: side }, [side / 2 + 1, side - GAP])
    }

    fn after(self, width: usize) -> Option<Atlas> {
        let cursor = if self.cursor + width < self.side { self.cursor + width + 2 * GAP } else { width + GAP };
        (self.cursor + width + 1 != self.side).then_some(Atlas { cursor, ..self })
    }

    /// Notes sprites that are about to go in, and returns the width of any spacer to put before them.
    pub fn admit(&mut self, widths: &[usize]) -> Option<usize> {
        let tried = |spacer: Option<usize>| {
            Some((spacer, spacer.iter().chain(widths).try_fold(*self, |atlas, &width| atlas.after(width))?))
        };
        let (spacer, after) = std::iter::once(None).chain((1..self.side / 2).map(Some)).find_map(tried)?;
        *self = after;
        spacer
    }
}

#[test]
fn a_spacer_goes_in_only_where_a_sprite_would_end_on_the_last_pixel() {
    let (mut atlas, _) = Atlas::new(64);
    assert_eq!([&[20, 10][..], &[27], &[30]].map(|widths| atlas.admit(widths)), [None, Some(1), None]);
    assert_eq!(atlas.admit(&[3]), None);
}
