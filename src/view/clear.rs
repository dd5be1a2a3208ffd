//! Shows a clear that the rules have already made: rows burst, and those above come down.

use crate::render::ease;
use crate::rules::Clearing;

/// How far a clear has got, for rows numbered as they were before it.
#[derive(Clone, Copy)]
pub struct Collapse(pub Option<Clearing>);

impl Collapse {
    /// From 0 to 1 while cleared row `y` has its turn; negative before.
    fn progress(self, y: i8) -> f32 {
        let Some(Clearing { rows, one_at_a_time, elapsed_ms, total_ms }) = self.0 else { return 1.0 };
        let whole = elapsed_ms as f32 / total_ms as f32;
        if !one_at_a_time {
            return whole;
        }
        let rows_below = rows & ((1 << y) - 1);
        whole * rows.count_ones() as f32 - rows_below.count_ones() as f32
    }

    fn cleared_rows(self) -> impl Iterator<Item = i8> {
        let rows: u64 = self.0.map_or(0, |clearing| clearing.rows);
        let past_the_highest = (u64::BITS - rows.leading_zeros()) as i8;
        (0..past_the_highest).filter(move |y| rows >> y & 1 == 1)
    }

    pub fn is_waiting(self, y: i8) -> bool {
        self.progress(y) < 0.0
    }

    pub fn row_before(self, row_now: i8) -> i8 {
        let mut y = row_now;
        for cleared in self.cleared_rows() {
            if cleared <= y {
                y += 1;
            }
        }
        y
    }

    /// In rows.
    pub fn fallen(self, y: i8) -> f32 {
        self.cleared_rows().filter(|&cleared| cleared < y).map(|cleared| ease(self.progress(cleared))).sum()
    }
}
