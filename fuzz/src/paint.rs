//! Edits of a grey picture. A few changed bytes make no difference to what it shows.

use fastrand::Rng;
use image::{GrayImage, Luma, imageops};

/// Changes one rectangle, which may be anything from a speck to a line or the whole picture.
pub fn edit(picture: &mut GrayImage, random: &mut Rng) {
    let width = any_length(picture.width(), random);
    let height = any_length(picture.height(), random);
    let left = random.u32(..=picture.width() - width);
    let top = random.u32(..=picture.height() - height);
    let from_left = random.u32(..=picture.width() - width);
    let from_top = random.u32(..=picture.height() - height);
    let mut patch = imageops::crop_imm(picture, left, top, width, height).to_image();
    match random.usize(..7) {
        0 => patch.fill(0),
        1 => patch.fill(u8::MAX),
        2 => patch.fill(random.u8(..)),
        3 => random.fill(&mut patch),
        4 => imageops::invert(&mut patch),
        5 => patch = slanted(&patch, random.f32() - 0.5),
        _ => patch = imageops::crop_imm(picture, from_left, from_top, width, height).to_image(),
    }
    imageops::replace(picture, &patch, left.into(), top.into());
}

fn any_length(whole: u32, random: &mut Rng) -> u32 {
    match random.usize(..4) {
        0 => whole,
        1 => random.u32(1..=whole),
        _ => random.u32(1..=whole.div_ceil(8)),
    }
}

fn slanted(picture: &GrayImage, slope: f32) -> GrayImage {
    GrayImage::from_fn(picture.width(), picture.height(), |x, y| {
        let shift = slope * (y as f32 - picture.height() as f32 / 2.0);
        let source = picture.get_pixel_checked((x as f32 + shift) as u32, y);
        source.copied().unwrap_or(Luma([u8::MAX]))
    })
}
