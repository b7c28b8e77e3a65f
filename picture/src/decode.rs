//! From a file's bytes to pixels, at a size that is enough for any grid.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgb, RgbImage};

use crate::error::{Error, MOST_PIXELS};

/// A picture with more is scaled down by a whole factor.
const ENOUGH_PIXELS: u64 = 5_000_000;

/// A JPEG, PNG or WebP, lying as its EXIF says. What is transparent becomes white.
///
/// # Errors
/// If it is damaged, or has too many pixels. Those are counted before any is decoded.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, Error> {
    let damaged = |error: ImageError| Error::Damaged(error.to_string().trim().into());
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder = reader.map_err(|error| damaged(error.into()))?.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS {
        return Err(Error::TooLarge(width, height));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let whole = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let factor = (pixels as f64 / ENOUGH_PIXELS as f64).sqrt().ceil() as u32;
    let mut smaller = DynamicImage::from(shrunk(on_white(whole), factor));
    smaller.apply_orientation(orientation);
    Ok(smaller.into_rgb8())
}

fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u16::from);
        Rgb([red, green, blue].map(|level| (255 - (255 - level) * alpha / 255) as u8))
    })
}

/// Each pixel is the mean of a square of them. `image`'s own resizing takes as long as all the rest of the reading.
fn shrunk(picture: RgbImage, factor: u32) -> RgbImage {
    if factor <= 1 {
        return picture;
    }
    let mut smaller = RgbImage::new(picture.width() / factor, picture.height() / factor);
    let row_length = 3 * picture.width() as usize;
    let factor = factor as usize;
    for (rows, pixels) in picture.chunks_exact(row_length * factor).zip(smaller.rows_mut()) {
        let mut sums: Vec<u16> = vec![0; row_length];
        for row in rows.chunks_exact(row_length) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u16::from(level));
        }
        for (square, pixel) in sums.chunks_exact(3 * factor).zip(pixels) {
            let total = |channel: usize| square[channel..].iter().step_by(3).sum::<u16>();
            *pixel = Rgb([0, 1, 2].map(|channel| (total(channel) / (factor * factor) as u16) as u8));
        }
    }
    smaller
}
