//! A drawing as SVG. Colours are attributes, which a page's style sheet may override by class.

use std::fmt::{self, Write};

use itertools::Itertools;

use super::lattice::Lattice;
use crate::basics::words::escaped;
use crate::figure::{Anchor, CELL, Drawing, Figure, Ink, Point, Stroke};

const FONTS: &str = "Inter,system-ui,'Segoe UI',Helvetica,Arial,sans-serif";

/// A number to one decimal place, without a needless `.0`.
pub struct Rounded(pub f32);

impl fmt::Display for Rounded {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0.0 { "-" } else { "" };
        let tenths = (self.0.abs() * 10.0).round() as u32;
        match tenths % 10 {
            0 => write!(out, "{sign}{}", tenths / 10),
            rest => write!(out, "{sign}{}.{rest}", tenths / 10),
        }
    }
}

/// Texts in a row that have the same style share a group, which states it.
#[derive(Clone, Copy, PartialEq)]
struct TextStyle {
    size: f32,
    is_bold: bool,
    ink: Ink,
    anchor: Anchor,
}

impl TextStyle {
    fn of(figure: &Figure) -> Option<Self> {
        match *figure {
            Figure::Text { size, is_bold, ink, anchor, .. } => Some(Self { size, is_bold, ink, anchor }),
            Figure::Lines { .. } | Figure::Circle { .. } => None,
        }
    }
}

pub fn write(drawing: &Drawing, title: &str, lattice: &Lattice) -> String {
    let mut svg = String::with_capacity(16 << 10);
    write_document(&mut svg, drawing, title, lattice).expect("writing to a string cannot fail");
    svg
}

fn write_document(svg: &mut String, drawing: &Drawing, title: &str, lattice: &Lattice) -> fmt::Result {
    let width = Rounded(drawing.width);
    let height = Rounded(drawing.height);
    svg.push_str(r#"<svg xmlns="http://www.w3.org/2000/svg""#);
    write!(svg, r#" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img""#)?;
    write!(svg, r#" data-side="{}" data-origin="{}" data-cell="{CELL}""#, lattice.side, lattice.origin)?;
    write!(svg, r#" font-family="{FONTS}" stroke-linejoin="round">"#)?;
    write!(svg, "<title>{}</title>", escaped(title))?;
    svg.push_str(r##"<rect class="backdrop" width="100%" height="100%" fill="#fff"/>"##);
    write_figures(svg, &drawing.figures, write_each)?;
    svg.write_str("</svg>")
}

/// An element for a page, whose style sheet gives the typeface, around markup that is already written.
pub fn enclose(content: &str, height: f32, title: &str, lattice: &Lattice) -> String {
    format!(
        r#"<svg viewBox="0 0 {} {}" role="img" aria-label="{}" data-origin="{}" data-cell="{CELL}">{content}</svg>"#,
        Rounded(lattice.extent()),
        Rounded(height),
        escaped(title),
        lattice.origin,
    )
}

/// Figures alone, in as few bytes as may be.
pub fn fragment(figures: &[Figure]) -> String {
    let mut svg = String::new();
    write_figures(&mut svg, figures, write_packed).expect("writing to a string cannot fail");
    svg
}

/// `write_alike` is given figures in a row that are all texts of one style, or all not texts.
fn write_figures(
    svg: &mut String,
    figures: &[Figure],
    write_alike: fn(&mut String, &[Figure]) -> fmt::Result,
) -> fmt::Result {
    for figures in figures.chunk_by(|a, b| TextStyle::of(a) == TextStyle::of(b)) {
        let style = TextStyle::of(&figures[0]);
        if let Some(style) = style {
            open_group(svg, style)?;
        }
        write_alike(svg, figures)?;
        if style.is_some() {
            svg.push_str("</g>");
        }
    }
    Ok(())
}

fn write_each(svg: &mut String, figures: &[Figure]) -> fmt::Result {
    for figure in figures {
        write_figure(svg, figure)?;
    }
    Ok(())
}

/// Single characters on one baseline share an element, which lists a place for each.
fn write_packed(svg: &mut String, figures: &[Figure]) -> fmt::Result {
    let mut characters: Vec<(Point, &str)> = Vec::new();
    for figure in figures {
        match figure {
            Figure::Text { at, text, .. } if text.len() == 1 => characters.push((*at, text)),
            _ => write_figure(svg, figure)?,
        }
    }
    characters.sort_by(|(a, _), (b, _)| a.1.total_cmp(&b.1));
    for line in characters.chunk_by(|(a, _), (b, _)| a.1 == b.1) {
        let places = line.iter().map(|(at, _)| Rounded(at.0)).format(" ");
        let text: String = line.iter().map(|&(_, character)| character).collect();
        let (Point(_, y), _) = line[0];
        write!(svg, r#"<text x="{places}" y="{}">{}</text>"#, Rounded(y), escaped(&text))?;
    }
    Ok(())
}

fn open_group(svg: &mut String, style: TextStyle) -> fmt::Result {
    let size = Rounded(style.size);
    let weight = if style.is_bold { 650 } else { 400 };
    let anchor = match style.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    write!(svg, r#"<g font-size="{size}" font-weight="{weight}" text-anchor="{anchor}""#)?;
    write_paint(svg, Some(style.ink), None)?;
    svg.write_str(">")
}

fn write_figure(svg: &mut String, figure: &Figure) -> fmt::Result {
    match *figure {
        Figure::Text { at: Point(x, y), ref text, .. } => {
            write!(svg, r#"<text x="{}" y="{}">{}</text>"#, Rounded(x), Rounded(y), escaped(text))
        }
        Figure::Circle { centre: Point(x, y), radius, fill, stroke } => {
            write!(svg, r#"<circle cx="{}" cy="{}" r="{}""#, Rounded(x), Rounded(y), Rounded(radius))?;
            write_paint(svg, fill, stroke)?;
            svg.write_str("/>")
        }
        Figure::Lines { ref runs, fill, stroke } => {
            svg.push_str(r#"<path d=""#);
            for run in runs {
                write_run(svg, run)?;
            }
            svg.push('"');
            write_paint(svg, fill, stroke)?;
            svg.write_str("/>")
        }
    }
}

fn write_run(svg: &mut String, run: &[Point]) -> fmt::Result {
    let is_closed = run.first() == run.last();
    let points = if is_closed { &run[..run.len() - 1] } else { run };
    for (index, &Point(x, y)) in points.iter().enumerate() {
        let command = if index == 0 { 'M' } else { ' ' };
        write!(svg, "{command}{} {}", Rounded(x), Rounded(y))?;
    }
    if is_closed {
        svg.push('Z');
    }
    Ok(())
}

/// Writes the attributes for colours and lines, each after a space.
fn write_paint(svg: &mut String, fill: Option<Ink>, stroke: Option<Stroke>) -> fmt::Result {
    let mut classes = Vec::new();
    if let Some(ink) = fill {
        classes.push(format!("f-{}", ink.name));
    }
    if let Some(stroke) = stroke {
        classes.push(format!("s-{}", stroke.ink.name));
    }
    write!(svg, r#" class="{}""#, classes.join(" "))?;
    match fill {
        Some(ink) => write!(svg, r##" fill="#{:06x}""##, ink.rgb)?,
        None => svg.push_str(r#" fill="none""#),
    }
    if let Some(Stroke { ink, width, dash }) = stroke {
        write!(svg, r##" stroke="#{:06x}" stroke-width="{}""##, ink.rgb, Rounded(width))?;
        if dash > 0.0 {
            write!(svg, r#" stroke-dasharray="{}""#, Rounded(dash))?;
        } else {
            svg.push_str(r#" stroke-linecap="square""#);
        }
    }
    Ok(())
}
