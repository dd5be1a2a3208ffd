//! Layout by cutting pieces off rectangles.

use macroquad::math::Rect;

pub trait RectLayout: Sized {
    /// Each `cut_` takes a strip off this rectangle, and returns the strip.
    fn cut_top(&mut self, height: f32) -> Self;
    fn cut_bottom(&mut self, height: f32) -> Self;
    fn cut_left(&mut self, width: f32) -> Self;
    fn cut_right(&mut self, width: f32) -> Self;
    fn pad(self, x: f32, y: f32) -> Self;
    /// The middle of it, no larger than this.
    fn at_most(self, width: f32, height: f32) -> Self;
    /// Part `index` of `count` equal ones, side by side.
    fn column(self, index: usize, count: usize, gap: f32) -> Self;
    fn row(self, index: usize, count: usize, gap: f32) -> Self;

    fn inset(self, by: f32) -> Self {
        self.pad(by, by)
    }

    fn columns<const N: usize>(self, gap: f32) -> [Self; N]
    where
        Self: Copy,
    {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    fn rows<const N: usize>(self, gap: f32) -> [Self; N]
    where
        Self: Copy,
    {
        std::array::from_fn(|index| self.row(index, N, gap))
    }
}

impl RectLayout for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        (self.y, self.h) = (self.y + height, self.h - height);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        self.h -= height;
        Rect { y: self.bottom(), h: height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        (self.x, self.w) = (self.x + width, self.w - width);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        self.w -= width;
        Rect { x: self.right(), w: width, ..*self }
    }

    fn pad(self, x: f32, y: f32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    fn at_most(self, width: f32, height: f32) -> Rect {
        self.pad((self.w - width).max(0.0) / 2.0, (self.h - height).max(0.0) / 2.0)
    }

    fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.w + gap) / count as f32;
        Rect { x: self.x + pitch * index as f32, w: pitch - gap, ..self }
    }

    fn row(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.h + gap) / count as f32;
        Rect { y: self.y + pitch * index as f32, h: pitch - gap, ..self }
    }
}
