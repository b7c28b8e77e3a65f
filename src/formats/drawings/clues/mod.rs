//! From a scene's strokes and figures to clues. Shape, place and colour decide here, and no words do.

mod clue;
mod figures;
mod lines;
mod place;
mod pointers;

use itertools::Itertools;
use whydoku_grid::Cell;

pub use self::clue::{Clue, Form};
use self::place::{is_on_grid_line, stray};
pub use self::pointers::slant_of_glyph;
use super::colour::Colour;
use super::scene::{Figure, Point, Scene, Stroke};

/// A measure of the work of sorting a scene's drawings.
pub fn size(scene: &Scene, side: usize) -> usize {
    let points: usize = scene.strokes.iter().map(|stroke| stroke.points.len()).sum();
    let cells: usize = scene.outlines.iter().map(|outline| outline.cells.len()).sum();
    // Shading is a clue in each cell that it covers.
    let size_of_figure = |figure: &Figure| figures::shaded_cells(figure, side).map_or(1, |cells| cells.len());
    let figures: usize = scene.figures.iter().map(size_of_figure).sum();
    points + cells + figures
}

/// Everything that can be seen is in one of the clues, apart from the grid's own lines.
pub fn find(scene: &Scene, side: usize) -> Vec<Clue> {
    let mut strokes: Vec<Stroke> = scene.strokes.iter().filter(|stroke| !is_grid_line(stroke)).cloned().collect();
    let mut figures = figures::visible(&scene.figures);
    figures.retain(|figure| !lies_on_its_line(figure, &strokes));
    let mut clues = pointers::take_outside_arrows(&mut strokes, &mut figures, side);
    strokes.retain(|stroke| pointers::arrowhead(stroke, side).map(|clue| clues.push(clue)).is_none());

    let is_pointed = |clue: &&Clue| matches!(clue.form, Form::Inward | Form::Outward);
    let pointed: Vec<Cell> = clues.iter().filter(is_pointed).map(|clue| clue.cells[0]).collect();
    let sorted = figures::sort(&figures, side);
    // The shading of a cell with arrowheads is part of that sign.
    let is_own_clue = |clue: &Clue| clue.form != Form::Shading || !pointed.contains(&clue.cells[0]);
    clues.extend(sorted.clues.into_iter().filter(is_own_clue));
    clues.extend(lines::sort(&strokes, sorted.knobs, side));
    for outline in scene.outlines.iter().filter(|outline| !outline.cells.is_empty()) {
        let mut centres = outline.cells.iter().map(|&cell| Point::centre_of(cell));
        if let Some(off_grid) = centres.find(|centre| centre.cell(side).is_none()) {
            clues.push(stray(off_grid, side));
            continue;
        }
        let cells = outline.cells.iter().copied().sorted_unstable().dedup().collect();
        clues.push(Clue::new(Form::Cage, cells, Colour::BLACK).labelled(&outline.label));
    }
    clues.into_iter().unique().collect()
}

/// On a canvas that is larger than the grid, the grid's lines are drawn by hand, and others are painted out.
fn is_grid_line(stroke: &Stroke) -> bool {
    let follows = |(from, to): (&Point, &Point)| {
        let is_level = |a: f64, b: f64| is_on_grid_line(a) && (a - b).abs() < 0.09;
        is_level(from.down, to.down) || is_level(from.across, to.across)
    };
    let is_plain = stroke.colour.hue().is_neutral() && (stroke.width < 0.1 || stroke.colour == Colour::WHITE);
    is_plain && !stroke.has_head && stroke.points.iter().tuple_windows().all(follows)
}

/// A small spot between two cells of a line, in its colour, marks its middle.
fn lies_on_its_line(figure: &Figure, strokes: &[Stroke]) -> bool {
    let passes = |(from, to): (&Point, &Point)| {
        from.distance(figure.centre) + figure.centre.distance(*to) < from.distance(*to) + 0.01
    };
    let is_own = |stroke: &&Stroke| stroke.colour == figure.colour() && !stroke.colour.hue().is_neutral();
    let is_spot = figure.text.is_empty() && figure.width < 0.55 && figure.height < 0.55;
    is_spot && strokes.iter().filter(is_own).any(|stroke| stroke.points.iter().tuple_windows().any(passes))
}
