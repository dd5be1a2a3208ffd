//! The usual field, as a word for each column: heights and holes then cost an instruction or two.

use crate::rules::Field;

pub const WIDTH: usize = 10;
pub const HEIGHT: i32 = 20;

/// Bit `y` of a column is set where it has a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns(pub [u32; WIDTH]);

impl Columns {
    pub fn of(field: &Field) -> Columns {
        let mut columns = [0; WIDTH];
        for y in 0..field.stack_height() {
            for (x, column) in columns.iter_mut().enumerate() {
                *column |= (field.layer(y) as u32 >> x & 1) << y;
            }
        }
        Columns(columns)
    }

    /// Takes out the full rows, and returns how many there were.
    #[inline(always)]
    pub fn clear(&mut self) -> u32 {
        let mut full = u32::MAX;
        for x in 0..WIDTH {
            full &= self.0[x];
        }
        let mut rows = 0;
        while full != 0 {
            let below = under(height_of(full) - 1);
            for x in 0..WIDTH {
                self.0[x] = self.0[x] & below | self.0[x] >> 1 & !below;
            }
            full &= below;
            rows += 1;
        }
        rows
    }

    /// The height of the four columns that pieces spawn over.
    #[inline(always)]
    pub fn middle_height(&self) -> i32 {
        height_of(self.0[3] | self.0[4] | self.0[5] | self.0[6])
    }

    #[inline(always)]
    pub fn height(&self) -> i32 {
        let mut all = 0;
        for x in 0..WIDTH {
            all |= self.0[x];
        }
        height_of(all)
    }
}

#[inline(always)]
pub fn height_of(column: u32) -> i32 {
    (u32::BITS - column.leading_zeros()) as i32
}

/// The bits of the rows under a height.
#[inline(always)]
pub fn under(height: i32) -> u32 {
    ((1_u64 << height) - 1) as u32
}
