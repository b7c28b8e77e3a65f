//! A puzzle's rules with their primitives, indexed by cell.

use super::declared::{Rule, RuleKind};
use super::primitive::{Pair, Primitive};
use crate::names::{Cell, CellId};

/// One primitive of a rule.
#[derive(Clone, Debug)]
pub struct RulePart {
    /// The rule's place in the list.
    pub rule: usize,
    pub kind: RuleKind,
    pub primitive: Primitive,
}

#[derive(Clone, Debug, Default)]
pub struct RuleSet {
    rules: Vec<Rule>,
    /// In the order of their rules.
    parts: Vec<RulePart>,
    /// For each cell, the places in the list of the parts that it is in. It is empty if there are no rules.
    cell_parts: Vec<Vec<usize>>,
    /// Whether some rule is for the whole grid.
    covers_grid: bool,
}

impl RuleSet {
    /// The primitives must name only cells of the grid.
    pub fn new(cell_count: usize, compiled: impl IntoIterator<Item = (Rule, Vec<Primitive>)>) -> Self {
        let mut set = Self::default();
        for (rule, primitives) in compiled {
            set.cell_parts.resize(cell_count, Vec::new());
            for primitive in primitives {
                for &cell in primitive.cells() {
                    set.cell_parts[cell].push(set.parts.len());
                }
                set.parts.push(RulePart { rule: set.rules.len(), kind: rule.kind(), primitive });
            }
            set.covers_grid |= rule.cells().is_empty();
            set.rules.push(rule);
        }
        set
    }

    /// Tells each pair whether its cells see each other.
    pub(crate) fn note_peers(&mut self, must_differ: impl Fn(CellId, CellId) -> bool) {
        for part in &mut self.parts {
            if let Primitive::Pair(pair) = &mut part.primitive {
                pair.must_differ = must_differ(pair.cells[0], pair.cells[1]);
            }
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    pub fn declared(&self) -> &[Rule] {
        &self.rules
    }

    pub fn has(&self, kind: RuleKind) -> bool {
        self.rules.iter().any(|rule| rule.kind() == kind)
    }

    #[inline]
    pub fn parts(&self) -> &[RulePart] {
        &self.parts
    }

    pub fn parts_of(&self, rule: usize) -> &[RulePart] {
        let start = self.parts.partition_point(|part| part.rule < rule);
        &self.parts[start..self.parts.partition_point(|part| part.rule <= rule)]
    }

    #[inline]
    pub fn parts_at(&self, cell: CellId) -> impl Iterator<Item = &RulePart> {
        self.cell_parts.get(cell).into_iter().flatten().map(|&part| &self.parts[part])
    }

    /// The pairs that a cell is in, each with its part.
    #[inline]
    pub fn pairs_at(&self, cell: CellId) -> impl Iterator<Item = (&RulePart, &Pair)> {
        self.parts_at(cell).filter_map(|part| match &part.primitive {
            Primitive::Pair(pair) => Some((part, pair)),
            _ => None,
        })
    }

    /// A rule by which two cells see each other.
    pub fn keeping_apart(&self, a: CellId, b: CellId) -> Option<&Rule> {
        let holds_both =
            |part: &&RulePart| matches!(&part.primitive, Primitive::Different(cells) if cells.contains(&b));
        self.parts_at(a).find(holds_both).map(|part| &self.rules[part.rule])
    }

    /// Whether no rule names a cell, or is for the whole grid.
    pub(crate) fn leaves_alone(&self, cell: Cell) -> bool {
        !self.covers_grid && self.rules.iter().all(|rule| !rule.cells().contains(&cell))
    }
}
