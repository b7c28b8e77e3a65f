//! A grey picture.

/// Brightness from 0 to 1, row by row. A pixel's centre is half a unit from its corner.
#[derive(Clone, Debug)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> f32) -> Self {
        let mut values: Vec<f32> = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.width..][..self.width]
    }

    /// The brightness between pixels. Beyond the edge it is that of the nearest one.
    pub fn between(&self, x: f32, y: f32) -> f32 {
        let x = (x - 0.5).clamp(0.0, (self.width - 1) as f32);
        let y = (y - 0.5).clamp(0.0, (self.height - 1) as f32);
        let left = x as usize;
        let top = y as usize;
        let right = (left + 1).min(self.width - 1);
        let bottom = (top + 1).min(self.height - 1);
        let across = |row: usize| self.at(left, row) + (self.at(right, row) - self.at(left, row)) * (x - left as f32);
        let upper = across(top);
        upper + (across(bottom) - upper) * (y - top as f32)
    }

    pub fn halved(&self) -> Self {
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let pair = |row: usize| self.at(2 * x, row) + self.at(2 * x + 1, row);
            (pair(2 * y) + pair(2 * y + 1)) / 4.0
        })
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, x))
    }

    /// The mean of these rows, for each column.
    pub fn mean_of_rows(&self, first: usize, count: usize) -> Vec<f32> {
        let mut means: Vec<f32> = vec![0.0; self.width];
        for y in first..first + count {
            for (mean, value) in means.iter_mut().zip(self.row(y)) {
                *mean += value / count as f32;
            }
        }
        means
    }

    /// The mean of the square around each pixel.
    pub fn blurred(&self, radius: usize) -> Self {
        let share = 1.0 / (2 * radius + 1).pow(2) as f32;
        let row_near = |y: usize| self.row(y.saturating_sub(radius).min(self.height - 1));
        // The sums of the columns of the square, which moves down a row at a time.
        let mut columns: Vec<f32> = vec![0.0; self.width];
        for y in 0..2 * radius {
            columns.iter_mut().zip(row_near(y)).for_each(|(sum, value)| *sum += value);
        }
        let mut values: Vec<f32> = Vec::with_capacity(self.values.len());
        for y in 0..self.height {
            columns.iter_mut().zip(row_near(y + 2 * radius)).for_each(|(sum, value)| *sum += value);
            let column_near = |x: usize| columns[x.saturating_sub(radius).min(self.width - 1)];
            let mut sum: f32 = (0..2 * radius).map(column_near).sum();
            for x in 0..self.width {
                sum += column_near(x + 2 * radius);
                values.push(sum * share);
                sum -= column_near(x);
            }
            columns.iter_mut().zip(row_near(y)).for_each(|(sum, value)| *sum -= value);
        }
        Self { values, ..*self }
    }
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let place = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(place, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The place of the greatest value, which is the first among equals.
pub fn place_of_greatest(values: impl IntoIterator<Item = f32>) -> usize {
    values.into_iter().enumerate().min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(place, _)| place)
}
