//! Four corners, and the view of a square that has them.

/// Across and down.
pub type Point = [f32; 2];

/// Clockwise, from the one that is taken for the top left.
pub type Corners = [Point; 4];

/// Twice the area of a triangle, which is positive if it runs clockwise.
pub fn turning(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn area([a, b, c, d]: Corners) -> f32 {
    (turning(a, b, c) + turning(a, c, d)) / 2.0
}

pub fn is_convex(corners: Corners) -> bool {
    (0..4).all(|index| turning(corners[index], corners[(index + 1) % 4], corners[(index + 2) % 4]) > 0.0)
}

pub fn contains(corners: Corners, point: Point) -> bool {
    (0..4).all(|index| turning(corners[index], corners[(index + 1) % 4], point) >= 0.0)
}

/// A perspective that takes the unit square to four corners.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    origin: Point,
    across: [f32; 3],
    down: [f32; 3],
}

impl Projection {
    /// The corners must be convex.
    pub fn new([a, b, c, d]: Corners) -> Self {
        // How far the corners are from a parallelogram decides how fast the square recedes each way.
        let gap: Point = [0, 1].map(|axis| a[axis] - b[axis] + c[axis] - d[axis]);
        let right: Point = [b[0] - c[0], b[1] - c[1]];
        let bottom: Point = [d[0] - c[0], d[1] - c[1]];
        let cross = |first: Point, second: Point| turning([0.0, 0.0], first, second);
        let recedes_across = cross(gap, bottom) / cross(right, bottom);
        let recedes_down = cross(right, gap) / cross(right, bottom);
        let toward =
            |end: Point, recedes: f32| [end[0] * (1.0 + recedes) - a[0], end[1] * (1.0 + recedes) - a[1], recedes];
        Self { origin: a, across: toward(b, recedes_across), down: toward(d, recedes_down) }
    }

    pub fn at(&self, [u, v]: Point) -> Point {
        // Nothing is seen beyond the horizon.
        let depth = (1.0 + self.across[2] * u + self.down[2] * v).max(0.01);
        [0, 1].map(|axis| (self.origin[axis] + self.across[axis] * u + self.down[axis] * v) / depth)
    }
}

/// The corners of the rectangle between two points, as `map` sees it.
pub fn corners_of([left, top]: Point, [right, bottom]: Point, map: impl Fn(Point) -> Point) -> Corners {
    [[left, top], [right, top], [right, bottom], [left, bottom]].map(map)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_square_goes_to_the_corners_and_its_centre_to_where_their_diagonals_cross() {
        let corners: Corners = [[10.0, 20.0], [200.0, 5.0], [260.0, 240.0], [30.0, 170.0]];
        let projection = Projection::new(corners);
        let seen = corners_of([0.0, 0.0], [1.0, 1.0], |point| projection.at(point));
        assert!(seen.iter().zip(corners).all(|(&a, b)| distance(a, b) < 0.01));
        let centre = projection.at([0.5, 0.5]);
        assert!(turning(corners[0], corners[2], centre).abs() < 0.1);
        assert!(turning(corners[1], corners[3], centre).abs() < 0.1);
    }
}
