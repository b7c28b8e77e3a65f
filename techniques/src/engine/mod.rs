//! Takes the best step on offer, over and over. `search/order.rs` says which that is.

pub mod attempt;
pub mod backdoors;
pub mod listing;
mod lookahead;
pub mod pace;
pub mod sized;
pub mod what_if;

use whydoku_grid::{Board, Budget, Candidate, CellId, Digit, Marks, OutOfBudget, Position, Size, solver};

use crate::analysis::{rules, sums};
use crate::catalogue::selection::Selection;
use crate::catalogue::table::Technique;
use crate::context::Context;
use crate::engine::listing::{Offer, without_repeats};
use crate::engine::sized::sized;
use crate::engine::what_if::WhatIf;
use crate::evidence::{Choice, Contradiction, Deduction, Evidence};
use crate::finders;
use crate::search::cascade::Cascade;
use crate::search::needs;
use crate::trials::causes;

/// In units of counted work, each some nanoseconds. Far more than any known 9x9 needs.
pub const DEFAULT_BUDGET: u64 = 2_000_000_000;

/// The most work to spend on an argument against a layout that a search has refuted. One that takes more to find
/// would be too long to read.
const LAYOUT_REFUTATION_BUDGET: u64 = 20_000_000;

#[derive(Clone, Debug)]
pub struct Settings {
    pub techniques: Selection,
    /// An order to try them in, in place of the catalogue's. It is empty if there is none.
    pub ladder: Vec<Technique>,
    pub what_if: bool,
    /// Shared by everything that is done with these settings, or with a clone of them.
    pub budget: Budget,
}

impl Default for Settings {
    fn default() -> Self {
        Self { techniques: Selection::all(), ladder: Vec::new(), what_if: true, budget: Budget::new(DEFAULT_BUDGET) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionCount {
    None,
    Unique,
    Multiple,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Filled,
    Contradiction(Contradiction),
    /// No chosen technique applies, and what-if is off.
    Stalled,
    OutOfBudget,
    /// A search shows that no digits can fill the houses, but no short argument was found.
    ImpossibleLayout,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// `None` if the budget ran out before they were counted.
    pub solutions: Option<SolutionCount>,
    pub steps: Vec<Deduction>,
    pub ending: Ending,
    /// Techniques that may have been passed over because their search was too large.
    pub cut_short: Selection,
}

pub fn solve(position: &Position, settings: &Settings) -> Path {
    sized!(position, solve_in)(position, settings, true)
}

/// [`solve`] in the general storage class, and with no finder's shortcuts except the filter of one-digit templates,
/// which has a test of its own. Tests hold the two to the same path.
pub fn solve_plainly(position: &Position, settings: &Settings) -> Path {
    solve_in::<whydoku_grid::Any>(position, settings, false)
}

fn solve_in<S: Size>(position: &Position, settings: &Settings, has_shortcuts: bool) -> Path {
    if let Some(repeat) = repeated_digit(position) {
        let ending = Ending::Contradiction(repeat);
        let solutions = Some(SolutionCount::None);
        return Path { solutions, steps: Vec::new(), ending, cut_short: Selection::default() };
    }
    let marks = position.marks();
    let mut context = Context::new(position, settings.techniques, &settings.budget);
    context.has_shortcuts = has_shortcuts;
    let mut engine: Engine<'_, S> = Engine::new(&marks, &context, settings);
    let ending = engine.run();
    let solutions = engine.solutions(&ending);
    let mut steps = engine.steps;
    match &ending {
        Ending::Contradiction(contradiction) => {
            steps = causes::leading_to(contradiction, steps, &marks);
            needs::rename_singles(&mut steps, marks.clone());
        }
        Ending::ImpossibleLayout => steps.clear(),
        Ending::Filled | Ending::Stalled | Ending::OutOfBudget => {}
    }
    Path { solutions, steps, ending, cut_short: context.cut_short() }
}

fn repeated_digit(position: &Position) -> Option<Contradiction> {
    if let Some((house, candidates)) = position.clash() {
        return Some(Contradiction::Clash { house, candidates });
    }
    let (rule, candidates) = position.repeat_against_rule()?;
    Some(Contradiction::Repeat { rule, candidates })
}

/// The step that [`solve`] would take first.
pub fn next(position: &Position, settings: &Settings) -> Option<Deduction> {
    fn step<S: Size>(context: &Context<'_>, settings: &Settings) -> Option<Deduction> {
        let mut engine: Engine<'_, S> = Engine::new(&context.position.marks(), context, settings);
        let is_broken = engine.board.open_slots().any(|slot| engine.board.option_mask(slot).is_empty());
        if is_broken || engine.board.unsolved().is_empty() { None } else { engine.next_step() }
    }
    if repeated_digit(position).is_some() {
        return None;
    }
    let context = Context::new(position, settings.techniques, &settings.budget);
    sized!(position, step)(&context, settings)
}

/// For each chosen technique, the simplest step for everything that it can conclude in this position; and the
/// techniques whose search was cut short.
pub fn available(position: &Position, settings: &Settings) -> (Vec<Offer>, Selection) {
    fn list<S: Size>(context: &Context<'_>, techniques: Selection) -> Vec<Offer> {
        let board: Board<'_, S> = Board::new(&context.position.marks());
        let search = finders::search(&board, context);
        without_repeats(techniques.iter().flat_map(|technique| search.every(technique)), &board.marks())
    }
    if repeated_digit(position).is_some() {
        return Default::default();
    }
    let context = Context::new(position, settings.techniques, &settings.budget);
    let offers = sized!(position, list)(&context, sound_techniques(position, settings));
    (offers, context.cut_short())
}

/// Every step of one technique that an engine with these settings has just used, so that it is known to be sound.
pub fn alternatives(
    position: &Position,
    marks: &Marks<'_>,
    settings: &Settings,
    technique: Technique,
) -> Vec<Deduction> {
    fn list<S: Size>(context: &Context<'_>, marks: &Marks<'_>, technique: Technique) -> Vec<Deduction> {
        finders::search(&Board::<S>::new(marks), context).every(technique)
    }
    let context = Context::new(position, settings.techniques, &settings.budget);
    if settings.techniques.contains(technique) {
        sized!(position, list)(&context, marks, technique)
    } else {
        Vec::new()
    }
}

/// The chosen techniques, less whatever assumes one solution unless there is known to be one.
pub fn sound_techniques(position: &Position, settings: &Settings) -> Selection {
    let (assuming, others) = settings.techniques.partition(Technique::assumes_uniqueness);
    if assuming.is_empty() || is_known_unique(position, &settings.budget) { settings.techniques } else { others }
}

/// Whether the puzzle itself, whatever a player did to it, has exactly one solution.
fn is_known_unique(position: &Position, budget: &Budget) -> bool {
    solver::count(&position.unstarted().marks(), 2, &for_counting(budget)) == Ok(1)
}

/// Counting solutions may use only half of the budget, since reasoning can succeed where that search runs out.
fn for_counting(budget: &Budget) -> Budget {
    budget.share(2)
}

/// What the engine knows of the solutions that its board has left.
#[derive(Clone, Copy, PartialEq)]
enum Remaining {
    /// Easy puzzles finish without ever asking.
    MaybeSeveral,
    One,
    None,
    /// None, and it would be so with no givens.
    NoneInLayout,
    /// The search for them ran out of budget.
    Unknown,
}

pub(crate) struct Engine<'a, S: Size> {
    pub board: Board<'a, S>,
    context: &'a Context<'a>,
    simple: Selection,
    harder: Selection,
    /// The caller's own order, with only techniques that are sound here.
    ladder: Vec<Technique>,
    /// `None` if it is switched off.
    what_if: Option<WhatIf>,
    pub steps: Vec<Deduction>,
    focus: Option<(CellId, Digit)>,
    remaining: Remaining,
}

impl<'a, S: Size> Engine<'a, S> {
    pub fn new(marks: &Marks<'a>, context: &'a Context<'a>, settings: &Settings) -> Self {
        let techniques = settings.techniques.for_grid(marks.geometry());
        let mut ladder = settings.ladder.clone();
        if !ladder.is_empty() {
            let sound = sound_techniques(context.position, settings);
            ladder.retain(|&technique| techniques.contains(technique) && sound.contains(technique));
        }
        Self {
            ladder,
            board: Board::new(marks),
            context,
            simple: techniques.filter(Technique::is_simple),
            harder: techniques.filter(|technique| !technique.is_simple()),
            what_if: settings.what_if.then(WhatIf::default),
            steps: Vec::new(),
            focus: None,
            remaining: Remaining::MaybeSeveral,
        }
    }

    fn run(&mut self) -> Ending {
        if let Some(miscount) = self.context.sums().table.miscount(self.board.geometry()) {
            let sum = Box::new(sums::evidence(&self.board, &miscount));
            return Ending::Contradiction(Contradiction::Miscount { sum });
        }
        self.run_until(&|_| false).expect("no step is enough, so the run goes on to an ending")
    }

    /// Takes steps until one is enough, which gives `None`, or until they end.
    pub fn run_until(&mut self, is_enough: &dyn Fn(&Deduction) -> bool) -> Option<Ending> {
        let mut cascade = Cascade::default();
        cascade.survey(&self.board);
        self.steps.reserve(self.board.unsolved().len());
        while !self.steps.last().is_some_and(is_enough) {
            if let Some(empty) = cascade.emptied(&self.board) {
                return Some(Ending::Contradiction(Contradiction::Empty { slot: self.board.slot(empty) }));
            }
            if let Some(breach) = rules::breach(&self.board) {
                return Some(Ending::Contradiction(breach));
            }
            if self.board.unsolved().is_empty() {
                return Some(Ending::Filled);
            }
            let Some(step) = self.next_step() else {
                return Some(self.reason_for_stalling());
            };
            self.take(step, &mut cascade);
        }
        None
    }

    fn reason_for_stalling(&self) -> Ending {
        if self.remaining == Remaining::NoneInLayout {
            Ending::ImpossibleLayout
        } else if self.what_if.is_some() || self.context.budget.is_spent() {
            Ending::OutOfBudget
        } else {
            Ending::Stalled
        }
    }

    pub fn has_chosen(&self) -> bool {
        self.steps.iter().any(|step| step.technique == Technique::Choice)
    }

    /// How many solutions the start has, if that is known.
    fn solutions(&self, ending: &Ending) -> Option<SolutionCount> {
        match (ending, self.remaining) {
            (Ending::Contradiction(_), _) | (_, Remaining::None | Remaining::NoneInLayout) => Some(SolutionCount::None),
            _ if self.has_chosen() => Some(SolutionCount::Multiple),
            (Ending::Filled, _) | (_, Remaining::One) => Some(SolutionCount::Unique),
            (_, Remaining::MaybeSeveral | Remaining::Unknown) => None,
        }
    }

    pub fn take(&mut self, step: Deduction, cascade: &mut Cascade) {
        cascade.take(&mut self.board, &step);
        self.focus = step.place.map(|placed| (self.board.geometry().id(placed.cell), placed.digit));
        self.steps.push(step);
    }

    pub fn take_singles(&mut self) {
        let singles = self.simple.filter(Technique::is_single);
        let mut cascade = Cascade::default();
        while let Some(step) = self.first_of(singles) {
            self.take(step, &mut cascade);
        }
    }

    fn next_step(&mut self) -> Option<Deduction> {
        if let Some(step) = self.first_on_own_ladder().or_else(|| self.first_of(self.simple)) {
            return Some(step);
        }
        // This counts the solutions, which decides whether the harder techniques may assume that there is one.
        if let Some(step) = self.free_choice() {
            return Some(step);
        }
        if let Some(step) = self.first_of(self.affordable()) {
            return Some(step);
        }
        self.what_if.as_mut()?.find(&self.board, self.context)
    }

    /// The harder techniques. With rules, nets cost more to find than what-if does, so a solution that has had what-if
    /// already, and has spent most of its budget, goes on without them. So does a hurried one, where they save no words.
    fn affordable(&self) -> Selection {
        let budget = &self.context.budget;
        let is_short_of_work = self.context.has_had_what_if.get() && budget.left() < budget.used();
        if (is_short_of_work || self.context.is_hurried.get()) && self.board.geometry().has_rules() {
            return self.harder.filter(|technique| !technique.competes_by_size());
        }
        self.harder
    }

    fn first_on_own_ladder(&self) -> Option<Deduction> {
        self.ladder.iter().find_map(|&technique| self.first_of(Selection::from_iter([technique])))
    }

    fn first_of(&self, techniques: Selection) -> Option<Deduction> {
        let mut search = finders::search(&self.board, self.context);
        search.focus = self.focus;
        search.best(techniques)
    }

    /// The only place where the engine sees a solution. Unless there are two, it keeps nothing but their number.
    fn free_choice(&mut self) -> Option<Deduction> {
        if self.remaining != Remaining::MaybeSeveral {
            return None;
        }
        let solutions = match self.two_solutions().map(<[Vec<Digit>; 2]>::try_from) {
            Ok(Ok(two)) => two,
            Ok(Err(fewer)) => {
                self.stop_choosing(if fewer.is_empty() { Remaining::None } else { Remaining::One });
                return None;
            }
            Err(OutOfBudget) => {
                self.stop_choosing(Remaining::Unknown);
                return None;
            }
        };
        let differing = self.board.unsolved().iter().filter(|&cell| solutions[0][cell] != solutions[1][cell]);
        let cell = differing.min_by_key(|&cell| self.board.digits(cell).len())?;
        let [chosen, alternative]: [Candidate; 2] = [0, 1].map(|k| self.board.candidate((cell, solutions[k][cell])));
        let evidence = Evidence::Choice(Choice { alternative, solutions });
        Some(Deduction { technique: Technique::Choice, place: Some(chosen), eliminate: Vec::new(), evidence })
    }

    /// Two solutions of the board, or all that it has if they are fewer.
    fn two_solutions(&self) -> Result<Vec<Vec<Digit>>, OutOfBudget> {
        let marks = self.board.marks();
        let budget = for_counting(&self.context.budget);
        let last_choice = self.steps.iter().rfind(|step| step.technique == Technique::Choice);
        // The solution behind the last choice is still one.
        let Some(Evidence::Choice(Choice { solutions: [known, _], .. })) = last_choice.map(|step| &step.evidence)
        else {
            return solver::solutions(&marks, 2, &budget);
        };
        let mut found = vec![known.clone()];
        found.extend(solver::another(&marks, known, &budget)?);
        Ok(found)
    }

    /// Takes note that there will be no more choices.
    fn stop_choosing(&mut self, remaining: Remaining) {
        let Context { position, budget, .. } = self.context;
        self.remaining = remaining;
        if remaining == Remaining::None && solver::is_impossible(&position.geometry, &for_counting(budget)) {
            self.remaining = Remaining::NoneInLayout;
            budget.lower_to(LAYOUT_REFUTATION_BUDGET);
        }
        let (assuming, others) = self.harder.partition(Technique::assumes_uniqueness);
        let is_unique = || {
            remaining == Remaining::One
                && !self.has_chosen()
                && (!position.is_started() || is_known_unique(position, budget))
        };
        if !assuming.is_empty() && !is_unique() {
            self.harder = others;
        }
    }
}
