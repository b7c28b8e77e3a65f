//! Rules that a link holds only as drawings and words. docs/input.md says when such a puzzle opens.
//!
//! | Part | Job |
//! |---|---|
//! | [`scene`], [`colour`] | the model of drawings that each format fills |
//! | [`clues`] | sorts the drawings by shape and place, into such things as a line from a bulb |
//! | [`words`], [`statements`] | cut the text into sentences, and find the phrases for rules in them |
//! | [`conventions`], [`rules`], [`joins`] | what each form of clue can mean, and the rules that it then is |
//! | [`candidates`], [`spelled_out`], [`restated`] | the ways to read each sort of clue |
//! | [`loose`], [`decoration`] | the last resorts for a sort that has no way |
//! | [`guesses`] | ways that only a stored solution can confirm |
//! | [`undrawn`] | rules about some cells that only the words pick out |
//! | [`blame`] | what a refusal names |
//! | [`depiction`] | the other way round: a scene for a puzzle |
//!
//! Nothing here solves, or sees a stored solution. [`readings`](super::shared::readings) confirms what this proposes.

mod blame;
mod candidates;
mod clues;
pub mod colour;
mod conventions;
mod decoration;
pub mod depiction;
mod guesses;
mod joins;
mod loose;
mod restated;
mod rules;
pub mod scene;
mod spelled_out;
mod statements;
mod undrawn;
mod words;

use itertools::Itertools;
use whydoku_grid::Geometry;

use self::clues::Clue;
pub use self::rules::add_different;
use self::scene::Scene;
use self::statements::{Statement, quotes};
use super::shared::readings::{Candidate, Readings};
use super::shared::rule_words::is_plain_ruleset;
use super::shared::{Draft, Unread};
use crate::language::{Phrase, say};
use crate::model::{Shape, ShapeOptions};

/// In points of lines, cells of cages and of shading, and other figures. Sorting them takes time as the square of this.
const LARGEST_SCENE: usize = 4000;
const LONGEST_RULES: usize = 10_000;
const MOST_SENTENCES: usize = 100;
const MOST_READINGS: usize = 256;

/// Gives a draft the ways to read its scene, and lists as unread all that may hold a rule. It has its named rules.
pub fn read(scene: &Scene, draft: &mut Draft) {
    if clues::size(scene, draft.side) > LARGEST_SCENE
        || scene.words.len() > LONGEST_RULES
        || words::split(&scene.words).len() > MOST_SENTENCES
    {
        draft.unread.push(Unread::new(say!("its drawings and words, which are too many to be read")));
        return;
    }
    let side = draft.side;
    // Faulty regions are reported when the draft is built.
    let Ok(Shape(houses)) = ShapeOptions { regions: draft.shape.regions.clone(), ..ShapeOptions::new() }.build(side)
    else {
        return;
    };
    let mut statements = statements::in_words(&scene.words, &draft.shape);
    let whole_grid = candidates::of_whole_grid(statements::for_whole_grid(&mut statements, &draft.shape));
    let clues = clues::find(scene, side).into_iter().map(|clue| joins::with_loop_turned(clue, &houses));
    let sorts = candidates::sorts(clues.collect());
    let undrawn = undrawn::ways(&sorts, &mut statements, draft, &houses);
    let whole_grid = undrawn.iter().fold(whole_grid, |all, way| all.and(way));
    let mut ways = ways_of_sorts(&sorts, &mut statements, &houses);

    let guesses = if scene.has_others || draft.stored_solution.is_none() {
        Vec::new()
    } else {
        with_guesses(&whole_grid, &sorts, &ways, &statements, &houses)
    };

    let unexplained = sorts.iter().zip(&ways).filter(|(_, ways)| ways.is_empty()).map(|it| &it.0[..]).collect_vec();
    let named = unexplained.iter().map(|sort| blame::obstacle(sort, &statements, &houses).name());
    let curves = scene.has_others.then_some(say!("a curve, or a line with no points"));
    let mut obstacles: Vec<Phrase> = named.chain(curves).map(Unread::unexplained).collect();
    ways.retain(|ways| !ways.is_empty());
    if ways.iter().map(Vec::len).fold(1, usize::saturating_mul) > MOST_READINGS {
        obstacles.push(say!("its drawings, which can be read in more than {most} ways", most = MOST_READINGS));
        ways.iter_mut().for_each(|ways| ways.truncate(1));
    }
    let mut blamed = blame::sentences(&unexplained, &statements, &houses);
    if blamed.is_empty() && obstacles.is_empty() {
        blamed = blame::all_rules(&statements);
    }
    draft.unread.splice(..0, obstacles.iter().chain(&blamed).cloned().map(Unread::new));
    if blamed.is_empty() && obstacles.is_empty() && !is_plain_ruleset(&scene.words) {
        draft.unread.push(Unread::rules(&scene.words));
    }
    let drawings = sorts.iter().map(|sort| say!("each {drawing}", drawing = sort[0].noun())).collect_vec();
    if obstacles.is_empty() {
        draft.unread.extend(drawings.iter().cloned().map(Unread::new));
    }
    let mut candidates = ways.iter().fold(vec![whole_grid], |readings, ways| combined(&readings, ways));
    candidates.retain(|candidate| !candidate.summary.is_empty());
    candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.rank));
    let named_rules = &draft.shape.rules;
    for candidate in &mut candidates {
        candidate.overruled =
            statements::overruled(&statements, &[&named_rules[..], &candidate.shape.rules].concat(), side);
    }
    let open = || statements.iter().filter(|statement| !statement.is_understood && !statement.lacks_rule);
    draft.readings = Readings {
        candidates,
        guesses,
        are_whole: obstacles.is_empty(),
        sentences: quotes(open().filter(|statement| !statement.sentence.is_in_brackets())),
        asides: quotes(open().filter(|statement| statement.sentence.is_in_brackets())),
        missing: quotes(statements.iter().filter(|statement| statement.lacks_rule)),
        overruled: statements::overruled(&statements, named_rules, side),
        drawings,
    };
}

/// Each sort has the ways of the first means that gives it any.
fn ways_of_sorts(sorts: &[Vec<Clue>], statements: &mut [Statement], houses: &Geometry) -> Vec<Vec<Candidate>> {
    let stated = |sort: &[Clue], statements: &mut [Statement]| {
        let restated = restated::way(sort, statements, houses);
        let spelled_out = spelled_out::way(sort, statements, houses);
        restated.into_iter().chain(spelled_out).chain(candidates::by_words(sort, statements, houses)).collect_vec()
    };
    let mut all = sorts.iter().map(|sort| stated(sort, statements)).collect_vec();
    loose::drop_stray_hues(statements, sorts);
    let mut fill = |means: &mut dyn FnMut(&[Clue]) -> Vec<Candidate>| {
        for (sort, ways) in sorts.iter().zip(&mut all).filter(|(_, ways)| ways.is_empty()) {
            *ways = means(sort);
        }
    };
    fill(&mut |sort| decoration::by_words(sort, statements).into_iter().collect());
    fill(&mut |sort| candidates::by_convention(sort, statements, houses));
    fill(&mut |sort| loose::ways(sort, statements, stated));
    fill(&mut |sort| decoration::as_highlight(sort, sorts, statements).into_iter().collect());
    all
}

/// The readings in which one sort is guessed at, and the others have their ways.
fn with_guesses(
    whole_grid: &Candidate,
    sorts: &[Vec<Clue>],
    ways: &[Vec<Candidate>],
    statements: &[Statement],
    houses: &Geometry,
) -> Vec<Candidate> {
    let mut readings: Vec<Candidate> = Vec::new();
    for (index, sort) in sorts.iter().enumerate() {
        let others = || ways[..index].iter().chain(&ways[index + 1..]);
        let count = others().map(Vec::len).fold(1, usize::saturating_mul);
        if !(1..=MOST_READINGS).contains(&count) {
            continue;
        }
        let guesses = guesses::ways(sort, statements, houses);
        if readings.len() + count * guesses.len() > MOST_READINGS {
            return Vec::new();
        }
        let guessed = combined(std::slice::from_ref(whole_grid), &guesses);
        readings.extend(others().fold(guessed, |readings, ways| combined(&readings, ways)));
    }
    readings
}

fn combined(readings: &[Candidate], ways: &[Candidate]) -> Vec<Candidate> {
    readings.iter().cartesian_product(ways).map(|(reading, way)| reading.and(way)).collect()
}
