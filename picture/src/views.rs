//! The grid cut out of its picture and straightened, for people and for the trainer.

use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, Luma, Rgb, RgbImage};

use crate::error::Error;
use crate::find;
use crate::picture::{Picture, colour_at};
use crate::reading::Reading;
use crate::sheet::Sheet;

const PIXELS: u32 = 720;
const QUALITY: u8 = 85;

impl Reading {
    /// A square JPEG of the grid from corner to corner. The pixels must be those that were read.
    pub fn straightened(&self, pixels: &RgbImage) -> Vec<u8> {
        let cells_to_a_pixel = self.side as f32 / PIXELS as f32;
        let view = RgbImage::from_fn(PIXELS, PIXELS, |x, y| {
            let colours = [[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]].map(|[across, down]| {
                let place = [x as f32 + across, y as f32 + down].map(|pixels| pixels * cells_to_a_pixel);
                colour_at(pixels, self.lattice.at(place))
            });
            Rgb([0, 1, 2]
                .map(|channel| (colours.iter().map(|colour| colour[channel]).sum::<f32>() / 4.0 * 255.0) as u8))
        });
        let mut file: Vec<u8> = Vec::new();
        JpegEncoder::new_with_quality(&mut file, QUALITY).encode_image(&view).expect("memory takes any small picture");
        file
    }
}

/// The most prominent grid, as the networks are trained on it. It may lie on its side.
///
/// # Errors
/// If there is no grid.
pub fn sheet_for_training(pixels: &RgbImage) -> Result<GrayImage, Error> {
    let picture = Picture::new(pixels).ok_or(Error::NoGrid)?;
    let grids = find::grids(&picture);
    let lattice = grids.first().and_then(|grid| grid.lattices(&picture).next()).ok_or(Error::NoGrid)?;
    let plane = Sheet::new(&picture, &lattice).plane;
    let grey = |x: u32, y: u32| Luma([(plane.at(x as usize, y as usize) * 255.0).round() as u8]);
    Ok(GrayImage::from_fn(plane.width as u32, plane.height as u32, grey))
}
