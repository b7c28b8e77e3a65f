//! Compiles a puzzle's rules to all that the kernel knows: cells that differ, sums, and conditions.

use std::collections::HashSet;

use crate::conditions::{Condition, Relation};
use crate::fault::Fault;
use crate::format;
use crate::json::{Unreadable, quote};

const MAX_RULES: usize = 4096;
const MAX_CELLS: usize = 625;
const LARGEST_SANDWICH: usize = 16;

/// Each is a step down, or straight to the right, so that every two cells are listed once.
const NEIGHBOURS: [(usize, isize); 2] = [(0, 1), (1, 0)];
const KNIGHT: [(usize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const CORNERS: [(usize, isize); 2] = [(1, -1), (1, 1)];

#[derive(Default)]
pub struct CompiledRule {
    pub is_cage: bool,
    /// Those that it has a say about.
    pub cells: Vec<usize>,
    /// Sets of cells that differ.
    pub different: Vec<Vec<usize>>,
    /// A factor for each of its cells, and their total.
    pub sum: Option<(Vec<i64>, i64)>,
    pub condition: Option<Condition>,
}

/// A rule as the trace states it.
struct Stated<'t> {
    kind: &'t str,
    cells: Vec<usize>,
    value: Option<i64>,
}

/// `cell_named` gives a cell's index.
pub fn compile(
    puzzle: &format::Puzzle<'_>,
    side: usize,
    cell_named: impl Fn(&str) -> Result<usize, String>,
) -> Result<Vec<CompiledRule>, Fault> {
    if puzzle.rules.len() > MAX_RULES {
        return Err(Fault::over_limit("the puzzle has more rules", MAX_RULES));
    }
    let in_rule = |index: usize| move |fault: Fault| fault.within(&format!("rule {}", index + 1));
    let mut all: Vec<Stated<'_>> = Vec::new();
    for (index, rule) in puzzle.rules.iter().enumerate() {
        let stated = read(rule, &cell_named).map_err(in_rule(index))?;
        if stated.cells.is_empty() && all.iter().any(|other| other.kind == stated.kind && other.cells.is_empty()) {
            return Err(in_rule(index)("it repeats an earlier rule".into()));
        }
        all.push(stated);
    }
    let mut rules: Vec<CompiledRule> = Vec::new();
    for (index, (stated, rule)) in all.iter().zip(puzzle.rules.iter()).enumerate() {
        let compiled = match stated.kind {
            "cage" => cage(stated, rule),
            _ if stated.cells.is_empty() => for_whole_grid(stated.kind, side, &all),
            _ => on_cells(stated, side),
        };
        rules.push(compiled.map_err(in_rule(index))?);
    }
    Ok(rules)
}

fn read<'t>(
    rule: &'t format::StatedRule<'_>,
    cell_named: impl Fn(&str) -> Result<usize, String>,
) -> Result<Stated<'t>, Fault> {
    let names = rule.cells.as_ref().map(|cells| cells.read()).transpose()?.unwrap_or_default();
    if names.len() > MAX_CELLS {
        return Err(Fault::over_limit("it has more cells", MAX_CELLS));
    }
    let cells = names.iter().map(|name| cell_named(name)).collect::<Result<Vec<usize>, String>>()?;
    Ok(Stated { kind: &rule.kind, cells, value: rule.value.as_deref().map(|&value| value.into()) })
}

fn distinct(cells: &[usize]) -> Vec<usize> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn cage(Stated { cells, .. }: &Stated<'_>, rule: &format::StatedRule<'_>) -> Result<CompiledRule, Fault> {
    if cells.is_empty() || distinct(cells).len() < cells.len() {
        return Err("a cage needs cells, and each only once".into());
    }
    let repeats = rule.repeats.as_deref().copied().unwrap_or(false);
    Ok(CompiledRule {
        is_cage: true,
        cells: cells.clone(),
        different: if repeats { Vec::new() } else { vec![cells.clone()] },
        sum: rule.sum.as_deref().map(|&sum| (vec![1; cells.len()], sum.into())),
        condition: None,
    })
}

fn on_cells(&Stated { kind, ref cells, value }: &Stated<'_>, side: usize) -> Result<CompiledRule, Fault> {
    let value = || value.ok_or("it needs a `value`");
    let mut rule = CompiledRule { cells: cells.clone(), ..CompiledRule::default() };
    let factors = |first: &[i64]| first.iter().copied().chain(std::iter::repeat(1)).take(cells.len()).collect();
    let along = |relation| Some(Condition::Pairs(cells.windows(2).map(|two| [two[0], two[1]]).collect(), relation));
    match (kind, cells.len()) {
        ("arrow", 2..) => rule.sum = Some((factors(&[-1]), 0)),
        ("pill-arrow", 3..) => rule.sum = Some((factors(&[-10, -1]), 0)),
        ("little-killer", _) => rule.sum = Some((factors(&[]), value()?)),
        ("thermometer", _) => rule.condition = along(Relation::Less),
        ("inequality", 2) => rule.condition = along(Relation::Greater),
        ("white-dot", 2) => rule.condition = along(Relation::Difference(value()?)),
        ("black-dot", 2) => rule.condition = along(Relation::Ratio(value()?)),
        ("xv", 2) => rule.condition = along(Relation::Sum(value()?)),
        ("whisper", _) => rule.condition = along(Relation::Gap(value()?)),
        ("palindrome", count) => {
            let mirrored = (0..count / 2).map(|place| [cells[place], cells[count - 1 - place]]);
            rule.condition = Some(Condition::Pairs(mirrored.collect(), Relation::Difference(0)));
        }
        ("odd", _) => rule.condition = Some(Condition::Parity(1)),
        ("even", _) => rule.condition = Some(Condition::Parity(0)),
        ("renban", _) => {
            rule.cells = distinct(cells);
            rule.different = vec![distinct(cells)];
            rule.condition = Some(Condition::Run);
        }
        ("sandwich", _) => {
            let is_line = |first: usize, step: usize| cells.iter().copied().eq((0..side).map(|it| first + it * step));
            if !is_line(cells[0] - cells[0] % side, 1) && !is_line(cells[0] % side, side) {
                return Err("a sandwich is a whole row or column, in order".into());
            }
            if side > LARGEST_SANDWICH {
                return Err(Fault::over_limit("the sandwich has more cells", LARGEST_SANDWICH));
            }
            rule.condition = Some(Condition::Sandwich(value()?));
        }
        _ => return Err(unknown(kind, cells.len())),
    }
    Ok(rule)
}

fn for_whole_grid(kind: &str, side: usize, all: &[Stated<'_>]) -> Result<CompiledRule, Fault> {
    let apart = |steps: &[(usize, isize)]| pairs_apart(side, steps).into_iter().map(Vec::from).collect();
    let unmarked = |marks: &[&str], relation: Relation| {
        let marked = all.iter().filter(|rule| marks.contains(&rule.kind)).map(|rule| distinct(&rule.cells));
        let marked: HashSet<Vec<usize>> = marked.collect();
        let mut pairs = pairs_apart(side, &NEIGHBOURS);
        pairs.retain(|pair| !marked.contains(&pair[..]));
        Some(Condition::Pairs(pairs, relation))
    };
    let dots = ["white-dot", "black-dot"];
    let mut rule = CompiledRule { cells: (0..side * side).collect(), ..CompiledRule::default() };
    match kind {
        "anti-knight" => rule.different = apart(&KNIGHT),
        "anti-king" => rule.different = apart(&CORNERS),
        "non-consecutive" => rule.condition = unmarked(&[], Relation::NotConsecutive),
        "all-white-dots" => rule.condition = unmarked(&dots, Relation::NotConsecutive),
        "all-black-dots" => rule.condition = unmarked(&dots, Relation::NotDouble),
        "all-xv" => rule.condition = unmarked(&["xv"], Relation::NotFiveOrTen),
        _ => return Err(unknown(kind, 0)),
    }
    Ok(rule)
}

fn pairs_apart(side: usize, steps: &[(usize, isize)]) -> Vec<[usize; 2]> {
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    for cell in 0..side * side {
        for &(down, across) in steps {
            let row = cell / side + down;
            let column = (cell % side).checked_add_signed(across).filter(|&column| column < side && row < side);
            pairs.extend(column.map(|column| [cell, row * side + column]));
        }
    }
    pairs
}

/// To pass over a rule would be to check another puzzle.
fn unknown(kind: &str, cells: usize) -> Fault {
    Unreadable(format!("{} on {cells} cells is not a kind of rule that this checker knows", quote(kind))).into()
}
