//! A killer's cages: a dashed line just inside each, with its sum in a gap at the first corner.

use whydoku_grid::Cage;

use super::areas::inner_outline;
use super::diagram::Diagram;
use super::lattice::Lattice;
use crate::figure::{Anchor, CELL, Drawing, Figure, Ink, Point, Stroke};

const INSET: f32 = 5.5;
/// A cage that overlaps earlier ones is set in by this much more.
const NESTING: f32 = 2.5;
const SUM_SIZE: f32 = 13.5;
/// The width of a figure, as a share of the type's size.
const FIGURE_WIDTH: f32 = 0.62;

/// A star stands for repeats, as the words beside the grid say.
pub fn label(cage: &Cage) -> String {
    let sum = cage.sum().map(|sum| sum.to_string()).unwrap_or_default();
    if cage.allows_repeats() { sum + "*" } else { sum }
}

pub fn draw(diagram: &Diagram<'_>, lattice: &Lattice, drawing: &mut Drawing) {
    let geometry = diagram.marks.geometry();
    let width_of = |cage: &Cage| FIGURE_WIDTH * SUM_SIZE * label(cage).len() as f32;
    let mut runs: Vec<Vec<Point>> = Vec::new();
    let mut sums: Vec<Figure> = Vec::new();
    let mut depths: Vec<usize> = Vec::new();
    for (index, cage) in geometry.cages().iter().enumerate() {
        let overlapped = geometry.cage_members(index).iter().flat_map(|&cell| geometry.cages_of(cell));
        let taken: Vec<usize> = overlapped.filter_map(|&other| depths.get(other).copied()).collect();
        let depth = (0..3).find(|depth| !taken.contains(depth)).unwrap_or(0);
        depths.push(depth);
        let inset = INSET + NESTING * depth as f32;
        let first = cage.cells()[0];
        let corner = lattice.centre(first) - Point(CELL, CELL) * 0.5;
        let earlier = geometry.cages()[..index].iter().rev().take_while(|other| other.cells()[0] == first);
        let start = 3.5 + earlier.map(|other| width_of(other) + 4.0).sum::<f32>();
        let mut outline = inner_outline(cage.cells(), inset, lattice);
        if cage.sum().is_some() {
            let gap = Point(start + width_of(cage) + 1.5, SUM_SIZE + 3.0);
            open_corner(&mut outline, corner + Point(inset, inset), corner + gap);
            let at = corner + Point(start, SUM_SIZE + 0.5);
            sums.push(Figure::Text {
                at,
                text: label(cage),
                size: SUM_SIZE,
                is_bold: true,
                ink: Ink::TEXT,
                anchor: Anchor::Start,
            });
        }
        runs.extend(outline);
    }
    drawing.lines(runs, None, Some(Stroke { ink: Ink::FAINT, width: 1.2 * lattice.scale.max(1.0), dash: 3.0 }));
    drawing.figures.extend(sums);
}

/// Draws back the two lines that meet at a top left corner, until they are clear of the point `gap`.
fn open_corner(outline: &mut [Vec<Point>], corner: Point, gap: Point) {
    for run in outline {
        if let [start, end] = &mut run[..]
            && start.distance(corner) < 0.1
        {
            *start =
                if (end.1 - start.1).abs() < 0.1 { Point(gap.0.min(end.0), start.1) } else { Point(start.0, gap.1) };
        }
    }
}
