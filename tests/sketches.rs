//! Draws screenshots and photos for the tests of reading them.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};
use whydoku::Puzzle;

use crate::common::{cells, run, scratch};

const REGULAR: &[u8] = include_bytes!("../src/present/pdf/fonts/Inter-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../src/present/pdf/fonts/Inter-Bold.ttf");
const CELL: f32 = 70.0;
const LEFT: f32 = 30.0;
const TOP: f32 = 130.0;

type Colour = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marks {
    None,
    ByPosition,
    InRow,
}

/// How an app draws.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub paper: Colour,
    pub highlight: Colour,
    pub given: Colour,
    pub entered: Colour,
    pub bold_givens: bool,
    pub marks: Marks,
}

pub const LIGHT: Theme = Theme {
    paper: [255; 3],
    highlight: [220, 232, 250],
    given: [30, 34, 44],
    entered: [30, 100, 220],
    bold_givens: false,
    marks: Marks::None,
};
pub const DARK: Theme =
    Theme { paper: [24, 26, 32], highlight: [48, 58, 88], given: [235; 3], entered: [240, 170, 70], ..LIGHT };
pub const ONE_INK: Theme = Theme { entered: LIGHT.given, ..LIGHT };
pub const PAPER: Theme = Theme { highlight: LIGHT.paper, ..ONE_INK };

pub struct Sketch(Pixmap);

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }
    fn quad_to(&mut self, a: f32, b: f32, x: f32, y: f32) {
        self.0.quad_to(a, -b, x, -y);
    }
    fn curve_to(&mut self, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32) {
        self.0.cubic_to(a, -b, c, -d, x, -y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

impl Sketch {
    /// A 9x9 with a title above it, a highlighted row and column, and a keypad below.
    pub fn of_app(position: &Puzzle, theme: Theme) -> Self {
        let mut sketch = Self(Pixmap::new(690, 950).unwrap());
        sketch.0.fill(Color::from_rgba8(theme.paper[0], theme.paper[1], theme.paper[2], 255));
        sketch.rectangle([0.0, 3.0], [9.0, 1.0], theme.highlight);
        sketch.rectangle([6.0, 0.0], [1.0, 9.0], theme.highlight);
        for line in 0..=9 {
            let width = if line % 3 == 0 { 0.05 } else { 0.015 };
            sketch.rectangle([line as f32 - width / 2.0, 0.0], [width, 9.0], [128; 3]);
            sketch.rectangle([0.0, line as f32 - width / 2.0], [9.0, width], [128; 3]);
        }
        sketch.text("Hard 12:34", [4.5, -1.0], 0.5, REGULAR, theme.given);
        for digit in 1..=9 {
            sketch.text(&digit.to_string(), [digit as f32 - 0.5, 10.3], 0.7, REGULAR, theme.entered);
        }
        for cell in cells(position) {
            let [x, y] = [cell.column(), cell.row()].map(|line| f32::from(line) - 0.5);
            let marks = position.candidates(cell);
            if let Some(digit) = position.givens().get(cell) {
                sketch.text(
                    &digit.to_string(),
                    [x, y],
                    0.65,
                    if theme.bold_givens { BOLD } else { REGULAR },
                    theme.given,
                );
            } else if let Some(digit) = position.values().get(cell) {
                sketch.text(&digit.to_string(), [x, y], 0.65, REGULAR, theme.entered);
            } else if theme.marks == Marks::InRow {
                let text: String = marks.iter().map(u8::to_string).collect();
                sketch.text(&text, [x, y], (1.35 / marks.len() as f32).min(0.3), REGULAR, theme.entered);
            } else if theme.marks == Marks::ByPosition {
                for mark in marks {
                    let [across, down] = [(mark - 1) % 3, (mark - 1) / 3].map(|place| 0.29 * (f32::from(place) - 1.0));
                    sketch.text(&mark.to_string(), [x + across, y + down], 0.26, REGULAR, [128; 3]);
                }
            }
        }
        sketch
    }

    /// All is measured in cells, from the grid's top left corner.
    fn placed() -> Transform {
        Transform::from_row(CELL, 0.0, 0.0, CELL, LEFT, TOP)
    }

    pub fn rectangle(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], colour: Colour) {
        let path = PathBuilder::from_rect(Rect::from_xywh(x, y, width, height).unwrap());
        self.0.fill_path(&path, &paint(colour), FillRule::Winding, Self::placed(), None);
    }

    fn text(&mut self, text: &str, [x, y]: [f32; 2], size: f32, font: &[u8], colour: Colour) {
        let font = skrifa::FontRef::new(font).unwrap();
        let unit = Size::new(100.0);
        let glyphs: Vec<_> = text.chars().map(|c| font.charmap().map(c).unwrap()).collect();
        let advance =
            |glyph| font.glyph_metrics(unit, LocationRef::default()).advance_width(glyph).unwrap() * size / 100.0;
        let mut left = x - glyphs.iter().copied().map(advance).sum::<f32>() / 2.0;
        for glyph in glyphs {
            let mut pen = Pen(PathBuilder::new());
            font.outline_glyphs().get(glyph).unwrap().draw(unit, &mut pen).unwrap();
            let place = Self::placed().pre_translate(left, y + 0.36 * size).pre_scale(size / 100.0, size / 100.0);
            if let Some(path) = pen.0.finish() {
                self.0.fill_path(&path, &paint(colour), FillRule::Winding, place, None);
            }
            left += advance(glyph);
        }
    }

    /// A 4 or a 7 in pencil, so high, about a centre.
    pub fn write(&mut self, digit: u8, [x, y]: [f32; 2], height: f32) {
        let strokes: &[&[[f32; 2]]] = match digit {
            4 => &[&[[0.0, -0.5], [-0.16, -0.1], [-0.33, 0.2], [0.35, 0.14]], &[[0.17, -0.2], [0.05, 0.52]]],
            _ => &[&[[-0.3, -0.42], [0.33, -0.5], [0.1, -0.05], [-0.08, 0.5]], &[[-0.2, 0.06], [0.33, -0.02]]],
        };
        let mut path = PathBuilder::new();
        for stroke in strokes {
            path.move_to(x + height * stroke[0][0], y + height * stroke[0][1]);
            stroke[1..].iter().for_each(|point| path.line_to(x + height * point[0], y + height * point[1]));
        }
        let stroke = Stroke { width: 0.04, line_cap: LineCap::Round, ..Stroke::default() };
        self.0.stroke_path(&path.finish().unwrap(), &paint([90; 3]), &stroke, Self::placed(), None);
    }

    pub fn pixels(&self) -> RgbImage {
        image::load_from_memory(&self.0.encode_png().unwrap()).unwrap().into_rgb8()
    }
}

/// As `print` draws it.
pub fn printed(puzzle: &Puzzle, pixels: u32) -> RgbImage {
    let folder = scratch();
    let path = folder.path().join("grid.png");
    let outcome =
        run(&format!("print --pixels {pixels} -o {}", path.display()), serde_json::to_string(puzzle).unwrap());
    assert_eq!(outcome.exit, 0, "{}", outcome.stderr);
    image::open(path).unwrap().into_rgb8()
}

/// The page on a table: turned by some degrees, slanted, bent, blurred and half in shadow.
pub fn photographed(page: &RgbImage, degrees: f32) -> RgbImage {
    const SIZE: f32 = 1000.0;
    let (sine, cosine) = degrees.to_radians().sin_cos();
    let scale = 1.35 * page.width().max(page.height()) as f32;
    RgbImage::from_fn(SIZE as u32, SIZE as u32, |x, y| {
        let [across, down] = [x, y].map(|pixels| pixels as f32 / SIZE - 0.5);
        let depth = 1.0 + 0.35 * down;
        let u = (across * cosine + down * sine) / depth;
        let v = (down * cosine - across * sine) / depth + 0.05 * u * u;
        let seen = |shift: f32| {
            let x = u * scale + page.width() as f32 / 2.0 + shift;
            imageops::interpolate_bilinear(page, x, v * scale + page.height() as f32 / 2.0 + shift)
                .unwrap_or(Rgb([120, 90, 60]))
        };
        let light = 0.65 + 0.2 * (12.0 * (across + 0.3 * down)).tanh();
        let grain = ((x * 7919) ^ (y * 104_729)) % 9;
        let [near, far] = [seen(-0.5), seen(0.5)];
        Rgb([0, 1, 2].map(|it| ((f32::from(near[it]) + f32::from(far[it])) / 2.0 * light + grain as f32) as u8))
    })
}

pub fn saved(pixels: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn png(pixels: &RgbImage) -> Vec<u8> {
    saved(pixels, ImageFormat::Png)
}
