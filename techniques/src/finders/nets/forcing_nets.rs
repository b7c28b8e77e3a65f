//! Forcing nets: a supposition whose consequences build on each other until something breaks.
//!
//! Quick probes on bare boards find out which suppositions fail, at the cost of one run of singles for each candidate.
//! Each that does gets its smallest net. Those that failed soonest go first, so that when one step is wanted the rest
//! are cut off early or left out. Simple patterns are used under a supposition only when singles and tridagons refute nothing.
//! Cages and other rules are no last resort: `with_rules.rs` chooses the suppositions for them.

use whydoku_grid::{CandidateId, CandidateSet, Size};

use crate::catalogue::selection::Selection;
use crate::catalogue::table::Technique;
use crate::evidence::Trial;
use crate::finders::nets::grouping::report;
use crate::finders::nets::with_rules;
use crate::search::{NO_LIMIT, Search};
use crate::trials::refuter::Refuter;
use crate::trials::smallest::outline::Outline;
use crate::trials::widening;

/// A supposition that fails later than this many others hardly ever has the smallest net.
const SOONEST_TRIED: usize = 12;
/// A net with fewer truths is nearly always a chain or a forcing chain, which has been looked for already.
const SMALLEST_SOUGHT: usize = 5;

pub fn find<S: Size>(search: &Search<'_, S>) {
    if search.wants_one() && !search.board.geometry().has_rules() && !search.wants_size(SMALLEST_SOUGHT) {
        return;
    }
    let refuter = Refuter::new(search).with_tridagons();
    let failing = failing_candidates(&refuter);
    if search.board.geometry().has_rules() {
        let refuter = refuter.with_patterns();
        for trial in with_rules::forcing(&refuter, &failing) {
            let cost = trial.size();
            widening::report(search, trial, refuter.patterns(), cost);
        }
        return;
    }
    let mut trials = smallest_nets(&refuter, &failing);
    if !search.context.simple_patterns.is_empty() && (failing.is_empty() || search.wants_all()) {
        trials.extend(nets_with_patterns(&refuter.with_patterns(), failing.into_iter().collect()));
    }
    report(search, trials, Technique::ForcingNet);
}

/// A net against each candidate that is not yet `settled`, if simple patterns refute it.
fn nets_with_patterns<S: Size>(refuter: &Refuter<'_, S>, mut settled: CandidateSet<S>) -> Vec<Trial> {
    let Search { board, context, .. } = *refuter.search;
    // With some patterns left out, one may shrink to another that is missing, so that more singles reach less far.
    let has_all = Selection::all()
        .for_grid(board.geometry())
        .filter(Technique::is_simple)
        .iter()
        .all(|it| context.chosen.contains(it));
    let mut trials: Vec<Trial> = Vec::new();
    for candidate in board.candidates() {
        if !refuter.search.spend(0) {
            break;
        }
        if settled.contains(candidate) {
            continue;
        }
        match refuter.refute(refuter.ground(), candidate) {
            Ok(trial) => trials.push(trial),
            // What it placed has no consequence that it lacks, so that would not fail either.
            Err(reached) if has_all && context.has_shortcuts => {
                let placed = board.unsolved() - reached.unsolved();
                settled.include(&placed.iter().map(|cell| (cell, reached.value(cell))).collect());
            }
            Err(_) => {}
        }
    }
    trials
}

/// The candidates that singles and tridagons refute, soonest first. Those too late to be tried may be missing.
fn failing_candidates<S: Size>(refuter: &Refuter<'_, S>) -> Vec<CandidateId> {
    let search = refuter.search;
    let mut probe = refuter.probe();
    let mut scratch = Box::new(search.board.clone());
    let wants_few = search.wants_one() && !search.board.geometry().has_rules();
    let mut harmless = CandidateSet::<S>::empty();
    let mut failing: Vec<(usize, CandidateId)> = Vec::new();
    for candidate in search.board.candidates() {
        if !search.spend(0) {
            break;
        }
        if harmless.contains(candidate) {
            continue;
        }
        if probe.fails(search.board, &mut scratch, candidate) {
            let singles = probe.forced().len();
            failing.insert(failing.partition_point(|&(sooner, _)| sooner <= singles), (singles, candidate));
            if wants_few && let Some(&(latest, _)) = failing.get(SOONEST_TRIED - 1) {
                probe.most_singles = latest;
            }
        } else if probe.forced().len() < probe.most_singles {
            // The singles that it forced have no consequence that it lacks, so they would not fail either.
            harmless.include(&probe.forced().collect());
        }
    }
    failing.into_iter().map(|(_, candidate)| candidate).collect()
}

/// A net against each of these candidates; or when one step is wanted, just the smallest of those nets.
fn smallest_nets<S: Size>(refuter: &Refuter<'_, S>, failing: &[CandidateId]) -> Vec<Trial> {
    let search = refuter.search;
    let mut trials: Vec<Trial> = Vec::new();
    if failing.is_empty() {
        return trials;
    }
    let mut nets = refuter.nets(refuter.ground());
    let mut limit = search.size_limit();
    let mut outlines: Vec<(CandidateId, Outline)> = Vec::new();
    for (tried, &candidate) in failing.iter().enumerate() {
        if tried >= SOONEST_TRIED && search.wants_one() && limit != NO_LIMIT {
            break;
        }
        match nets.smallest(Some(candidate), limit) {
            Some(outline) => {
                if search.wants_one() {
                    limit = outline.size;
                }
                outlines.push((candidate, outline));
            }
            // The net has too many consequences to number, or a tridagon with several guardians in its last cell.
            None if limit == NO_LIMIT => trials.extend(refuter.refute(refuter.ground(), candidate).ok()),
            None => {}
        }
        if !search.spend(nets.take_work()) {
            break;
        }
    }
    for (candidate, outline) in outlines {
        if outline.size <= limit {
            trials.extend(refuter.write_out(refuter.ground(), candidate, &outline));
        }
    }
    trials
}
