//! Lessons with their exercises, as one page that needs nothing else and prints as a handout.

use itertools::Itertools;

use super::draw::Diagram;
use super::html::{aside, heading_html, passages_html, words};
use super::notation;
use crate::basics::words::escaped;
use crate::model::puzzle::Puzzle;
use crate::model::step::Step;
use crate::tutor::handout::{Handout, OTHER_ANSWERS};

const STYLES: &str = concat!(
    include_str!("../../web/shared/diagram.css"),
    include_str!("../../web/saved/page.css"),
    include_str!("../../web/saved/handout.css"),
);

pub fn write(handouts: &[Handout]) -> String {
    let title = match handouts {
        [only] => only.lesson.technique.name(),
        _ => "Sudoku lessons",
    };
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLES}</style>\n<main>\n{}</main>\n</html>\n",
        escaped(title),
        handouts.iter().map(article).join(""),
    )
}

fn article(handout: &Handout) -> String {
    let lesson = &handout.lesson;
    let credit = lesson.credit.map(|credit| aside(&format!("The puzzle is {credit}."))).unwrap_or_default();
    let opening = heading_html(None, &lesson.example) + &aside(&notation::for_example(&lesson.example)) + &credit;
    format!(
        "<article>\n<h1>{}</h1>\n{}\n<h2>How to spot it</h2>\n{}\n<h2>An example</h2>\n{}{}</article>\n",
        escaped(lesson.technique.name()),
        words(&lesson.idea),
        words(&lesson.spotting),
        illustrated(&lesson.position, &lesson.example, &opening),
        if handout.exercises.is_empty() { String::new() } else { exercises(handout) },
    )
}

fn exercises(handout: &Handout) -> String {
    let mut grids = String::new();
    let mut answers = String::new();
    for (number, exercise) in (1..).zip(&handout.exercises) {
        let svg = Diagram::new(&exercise.position).candidates(handout.has_marks).to_svg();
        grids += &format!("<figure><figcaption>Exercise {number}</figcaption>{svg}</figure>\n");
        answers += &illustrated(&exercise.position, &exercise.answer, &format!("<h3>Exercise {number}</h3>"));
    }
    format!(
        "<h2 class=\"sheet\">Exercises</h2>\n<p class=\"name\"><span>Name</span><span>Date</span></p>\n{}\n\
         <div class=\"exercises\">\n{grids}</div>\n<h2 class=\"sheet\">Answers</h2>\n{}\n{answers}",
        words(&handout.task()),
        aside(OTHER_ANSWERS),
    )
}

/// `opening` is markup.
fn illustrated(position: &Puzzle, step: &Step, opening: &str) -> String {
    let svg = Diagram::new(position).step(step).cross_hatched(step).to_svg();
    let words = passages_html(&step.passages());
    format!("<section><figure>{svg}</figure><div class=\"words\">{opening}{words}</div></section>\n")
}
