//! The colours of each cell's paper and digit, and the weight of its strokes.

use crate::lattice::Lattice;
use crate::picture::{Colour, Picture, brightness};
use crate::plane::{median, quantile};
use crate::sheet::{Border, Sheet, Window};

/// The middle of a cell, clear of its sum and its dashes.
const MIDDLE: Window = Window { left: 14, top: 9, width: 44, height: 54, is_halved: false };
const SAMPLES: usize = 32;

/// One of each for every cell. The inks and glyphs of empty cells mean nothing.
pub struct Tones {
    pub papers: Vec<Colour>,
    pub inks: Vec<Colour>,
    pub glyphs: Vec<Glyph>,
    /// Whether the grid is square to the picture and its cells are of even colour, as no photo's are.
    pub is_screen: bool,
}

impl Tones {
    pub fn new(picture: &Picture<'_>, lattice: &Lattice, sheet: &Sheet) -> Self {
        let side = lattice.side;
        let mut tones = Self { papers: Vec::new(), inks: Vec::new(), glyphs: Vec::new(), is_screen: false };
        let mut roughness: Vec<f32> = Vec::new();
        for cell in 0..side * side {
            let sample = |index: usize| {
                let within = [index % SAMPLES, index / SAMPLES].map(|step| 0.2 + 0.6 * step as f32 / SAMPLES as f32);
                picture.colour_at(lattice.at([(cell % side) as f32 + within[0], (cell / side) as f32 + within[1]]))
            };
            let colours: Vec<Colour> = (0..SAMPLES * SAMPLES).map(sample).collect();
            let paper = median_of(&colours);
            let contrast = |colour: &Colour| (brightness(*colour) - brightness(paper)).abs();
            // The edges of a stroke are mixed with the paper.
            let boldest = 0.85 * quantile(colours.iter().map(contrast), 0.99);
            let cores: Vec<Colour> = colours.iter().copied().filter(|colour| contrast(colour) >= boldest).collect();
            roughness.push(quantile(colours.iter().map(contrast), 0.4));
            tones.papers.push(paper);
            tones.inks.push(median_of(&cores));
            tones.glyphs.push(Glyph::new(sheet, cell));
        }
        tones.is_screen = lattice.is_square_to_picture() && median(roughness) < 0.003;
        tones
    }

    /// As it would be on white paper in full light.
    pub fn ink_against_paper(&self, cell: usize) -> Colour {
        [0, 1, 2].map(|channel| self.inks[cell][channel] / (self.papers[cell][channel] + 0.05))
    }

    /// Whether a cell of a photo is of another hue than nearly all the rest, as under a fingertip.
    pub fn stands_out(&self, cell: usize) -> bool {
        const OTHER_HUE: f32 = 0.12;
        let alike = (0..self.papers.len()).filter(|&other| self.change([cell, other]) < OTHER_HUE).count();
        !self.is_screen && alike <= 2
    }

    /// How far the colours of two cells are apart. In a photo the light changes their brightness, and not their hue.
    pub fn change(&self, [a, b]: Border) -> f32 {
        if self.is_screen {
            return apart(self.papers[a], self.papers[b]);
        }
        let hue = |cell: usize| self.papers[cell].map(|level| level / (brightness(self.papers[cell]) + 0.05));
        tints_apart(hue(a), hue(b))
    }
}

fn median_of(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel])))
}

/// The ink of a digit, in pixels of the sheet.
#[derive(Clone, Copy)]
pub struct Glyph {
    /// Its width.
    pub stroke: f32,
    pub middle: [f32; 2],
    /// How far the ink lies above and below its middle.
    pub spread: f32,
}

impl Glyph {
    fn new(sheet: &Sheet, cell: usize) -> Self {
        let ink = sheet.cutting(cell, MIDDLE);
        let mut area = 0.0;
        let mut outline = f32::EPSILON;
        let bold = 0.5 * quantile(ink.values.iter().map(|ink| ink.abs()), 0.99);
        let mut core: Vec<[f32; 2]> = Vec::new();
        for y in 1..ink.height {
            for x in 1..ink.width {
                let own = ink.at(x, y);
                area += own.abs();
                outline += (own - ink.at(x - 1, y)).hypot(own - ink.at(x, y - 1));
                core.extend((own.abs() > bold).then_some([x as f32, y as f32]));
            }
        }
        let reach = |axis: usize| [0.03, 0.97].map(|share| quantile(core.iter().map(|point| point[axis]), share));
        let [left, right] = reach(0);
        let [top, bottom] = reach(1);
        // A stroke's area is its width times half its outline.
        Self {
            stroke: 2.0 * area / outline,
            middle: [(left + right) / 2.0, (top + bottom) / 2.0],
            spread: (bottom - top) / 2.0,
        }
    }
}

/// How far a colour is from grey, each way.
pub fn tint([red, green, blue]: Colour) -> [f32; 2] {
    [0.7 * (red - green), 0.8 * (blue - (red + green) / 2.0)]
}

pub fn tints_apart(a: Colour, b: Colour) -> f32 {
    crate::projection::distance(tint(a), tint(b))
}

/// Brightness counts for less than tint, since thin strokes look paler than thick ones.
pub fn apart(a: Colour, b: Colour) -> f32 {
    tints_apart(a, b).hypot(0.6 * (brightness(a) - brightness(b)))
}
