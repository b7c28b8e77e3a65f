//! Runs the small convolutional networks that `training` makes.
//!
//! A file is its layers in order. Each has six bytes: the kernel's height and width, its inputs and outputs, the stride
//! and the padding. Then come a scale and a bias for each output as little-endian floats, and the weights as signed
//! bytes, by row, column, input and output.

use std::sync::LazyLock;

use ndarray::{Array1, Array2};

use crate::plane::Plane;

pub static CELLS: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("../weights/cells.bin")));
pub static MARKS: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("../weights/marks.bin")));
pub static SUMS: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("../weights/sums.bin")));
pub static DASHES: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("../weights/dashes.bin")));

/// So many cuttings at a time keep the products large, and their tables small.
const BATCH: usize = 9;

pub struct Network(Vec<Layer>);

struct Layer {
    /// Its height and its width.
    kernel: [usize; 2],
    stride: usize,
    padding: usize,
    /// A column for each output.
    weights: Array2<f32>,
    biases: Array1<f32>,
}

/// Several pictures of one size, with a row of channels for each of their pixels.
struct Maps {
    /// The height and the width.
    size: [usize; 2],
    pixels: Array2<f32>,
}

impl Network {
    fn new(mut file: &[u8]) -> Self {
        let mut layers: Vec<Layer> = Vec::new();
        while let Some((header, rest)) = file.split_first_chunk::<6>() {
            let [height, width, inputs, outputs, stride, padding] = header.map(usize::from);
            let (floats, rest) = rest.split_at(8 * outputs);
            let floats: Vec<f32> = floats.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
            let (scales, biases) = floats.split_at(outputs);
            let (bytes, rest) = rest.split_at(height * width * inputs * outputs);
            let weight =
                |(row, output): (usize, usize)| f32::from(bytes[row * outputs + output] as i8) * scales[output];
            let weights = Array2::from_shape_fn((height * width * inputs, outputs), weight);
            layers.push(Layer { kernel: [height, width], stride, padding, weights, biases: biases.to_vec().into() });
            file = rest;
        }
        Self(layers)
    }

    /// For each cutting, the greatest value of each output anywhere in it. They must be of one size.
    pub fn run(&self, cuttings: &[Plane]) -> Vec<Vec<f32>> {
        let mut results: Vec<Vec<f32>> = Vec::new();
        for batch in cuttings.chunks(BATCH) {
            let pixels: Array1<f32> = batch.iter().flat_map(|cutting| &cutting.values).copied().collect();
            let mut maps =
                Maps { size: [batch[0].height, batch[0].width], pixels: pixels.insert_axis(ndarray::Axis(1)) };
            for (index, layer) in self.0.iter().enumerate() {
                if index > 0 {
                    maps.pixels.mapv_inplace(|value| value.max(0.0));
                }
                maps = layer.apply(&maps, batch.len());
            }
            for pixels in maps.pixels.axis_chunks_iter(ndarray::Axis(0), maps.size[0] * maps.size[1]) {
                results.push(pixels.fold_axis(ndarray::Axis(0), f32::MIN, |a, b| a.max(*b)).to_vec());
            }
        }
        results
    }
}

impl Layer {
    /// Lays out what the kernel covers at each place as a row, so that one product does the rest.
    fn apply(&self, maps: &Maps, count: usize) -> Maps {
        let [height, width] = maps.size;
        let size = [0, 1].map(|axis| (maps.size[axis] + 2 * self.padding - self.kernel[axis]) / self.stride + 1);
        let channels = maps.pixels.ncols();
        let inputs = maps.pixels.as_standard_layout();
        let inputs = inputs.as_slice().expect("it is in the standard layout");
        let mut covered: Array2<f32> = Array2::zeros((count * size[0] * size[1], self.weights.nrows()));
        let rows = covered.as_slice_mut().expect("it is new").chunks_exact_mut(self.weights.nrows());
        for (place, row) in rows.enumerate() {
            let picture = place / (size[0] * size[1]);
            // In the padded picture.
            let top = place / size[1] % size[0] * self.stride;
            let left = place % size[1] * self.stride;
            let first = left.max(self.padding);
            let length = ((left + self.kernel[1]).min(width + self.padding) - first) * channels;
            for y in top.max(self.padding)..(top + self.kernel[0]).min(height + self.padding) {
                let from = ((picture * height + y - self.padding) * width + first - self.padding) * channels;
                let to = ((y - top) * self.kernel[1] + first - left) * channels;
                row[to..to + length].copy_from_slice(&inputs[from..from + length]);
            }
        }
        Maps { size, pixels: covered.dot(&self.weights) + &self.biases }
    }
}

pub fn sigmoid(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

/// The chances of some things of which exactly one holds.
pub fn softmax(outputs: &[f32]) -> Vec<f32> {
    let greatest = outputs.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = outputs.iter().map(|output| (output - greatest).exp()).sum();
    outputs.iter().map(|output| (output - greatest).exp() / total).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_padded_layer_sees_nothing_beyond_the_edge() {
        // One output: half the sum of a 3x3 kernel whose weights count from 1 to 9, plus 1, at every other place.
        let file = [&[3, 3, 1, 1, 2, 1][..], &0.5f32.to_le_bytes(), &1f32.to_le_bytes(), &[1, 2, 3, 4, 5, 6, 7, 8, 9]];
        let network = Network::new(&file.concat());
        let one_pixel = |at: [usize; 2]| Plane::from_fn(4, 3, |x, y| if [x, y] == at { 1.0 } else { 0.0 });
        let outputs = network.run(&[[0, 0], [3, 0], [1, 1], [3, 2]].map(one_pixel));
        assert_eq!(outputs, [[3.5], [4.0], [5.5], [4.0]]);
    }
}
