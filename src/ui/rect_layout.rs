//! Layout by cutting pieces off rectangles.

use macroquad::math::Rect;

pub trait RectLayout: Copy {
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

    /// Each `take_` cuts off a strip, and also a gap between it and the rest.
    fn take_top(&mut self, height: f32, gap: f32) -> Self {
        self.cut_top(height + gap).top_part(height)
    }

    fn take_left(&mut self, width: f32, gap: f32) -> Self {
        self.cut_left(width + gap).left_part(width)
    }

    fn take_right(&mut self, width: f32, gap: f32) -> Self {
        self.cut_right(width + gap).right_part(width)
    }

    /// Each `_part` is the strip that a cut would give, and leaves this rectangle whole.
    fn top_part(mut self, height: f32) -> Self {
        self.cut_top(height)
    }

    fn bottom_part(mut self, height: f32) -> Self {
        self.cut_bottom(height)
    }

    fn left_part(mut self, width: f32) -> Self {
        self.cut_left(width)
    }

    fn right_part(mut self, width: f32) -> Self {
        self.cut_right(width)
    }

    fn inset(self, by: f32) -> Self {
        self.pad(by, by)
    }

    fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    fn rows<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.row(index, N, gap))
    }
}

impl RectLayout for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y += height;
        self.h -= height;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        self.h -= height;
        Rect { y: self.bottom(), h: height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x += width;
        self.w -= width;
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
