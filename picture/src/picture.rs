//! A picture, ready to be looked at from any angle and at any scale.

use image::RgbImage;

use crate::plane::Plane;
use crate::projection::{Point, area, corners_of};

/// Red, green and blue, from 0 to 1.
pub type Colour = [f32; 3];

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

pub struct Picture<'p> {
    colours: &'p RgbImage,
    /// In grey, each half the size of the one before.
    levels: Vec<Plane>,
}

impl<'p> Picture<'p> {
    /// No grid can be read in less.
    const SMALLEST_SIDE: usize = 40;

    pub fn new(colours: &'p RgbImage) -> Option<Self> {
        let values = colours.pixels().map(|pixel| brightness(pixel.0.map(f32::from)) / 255.0).collect();
        let mut level = Plane { width: colours.width() as usize, height: colours.height() as usize, values };
        let mut levels: Vec<Plane> = Vec::new();
        while level.width.min(level.height) >= Self::SMALLEST_SIDE {
            let next = level.halved();
            levels.push(level);
            level = next;
        }
        (!levels.is_empty()).then_some(Self { colours, levels })
    }

    pub fn size(&self) -> Point {
        [self.colours.width() as f32, self.colours.height() as f32]
    }

    pub fn has(&self, point: Point) -> bool {
        point.iter().zip(self.size()).all(|(place, size)| (0.0..size).contains(place))
    }

    /// The largest grey copy with no more than this many pixels, and how many of the picture's make one of its own.
    pub fn reduced(&self, most_pixels: usize) -> (&Plane, f32) {
        let fits = |level: &Plane| level.values.len() <= most_pixels;
        let index = self.levels.iter().position(fits).unwrap_or(self.levels.len() - 1);
        (&self.levels[index], (1 << index) as f32)
    }

    /// A new grey picture, in which each point shows the one that `map` gives for it.
    pub fn view(&self, width: usize, height: usize, map: impl Fn(Point) -> Point) -> Plane {
        // Steps of more than about this many pixels would miss thin lines.
        const LONGEST_STEP: f32 = 1.5;
        let [x, y] = [width as f32 / 2.0, height as f32 / 2.0];
        let step = area(corners_of([x, y], [x + 1.0, y + 1.0], &map)).abs().sqrt();
        let index = ((step / LONGEST_STEP).log2().ceil() as usize).min(self.levels.len() - 1);
        let level = &self.levels[index];
        let scale = 1.0 / (1 << index) as f32;
        Plane::from_fn(width, height, |x, y| {
            let [x, y] = map([x as f32 + 0.5, y as f32 + 0.5]);
            level.between(x * scale, y * scale)
        })
    }

    pub fn colour_at(&self, point: Point) -> Colour {
        colour_at(self.colours, point)
    }
}

/// That of the nearest pixel.
pub fn colour_at(pixels: &RgbImage, [x, y]: Point) -> Colour {
    let x = (x as u32).min(pixels.width() - 1);
    let y = (y as u32).min(pixels.height() - 1);
    pixels.get_pixel(x, y).0.map(|level| f32::from(level) / 255.0)
}
