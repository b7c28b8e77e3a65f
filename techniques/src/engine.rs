//! Applies the lowest technique that makes progress, over and over. Generics stop here, so that the finders are
//! compiled once, in this crate.

use whydoku_grid::{Board, Candidate, CellId, Digit, Marks, Position, Size, solver};

use crate::cascade::Cascade;
use crate::evidence::{Choice, Contradiction, Deduction, Evidence};
use crate::search::{Context, Search};
use crate::{Selection, Technique, prune, trial, what_if};

/// In units of counted work, each some nanoseconds. Far more than any known 9x9 needs.
pub const DEFAULT_BUDGET: u64 = 2_000_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub techniques: Selection,
    pub what_if: bool,
    pub budget: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { techniques: Selection::all(), what_if: true, budget: DEFAULT_BUDGET }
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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub solutions: SolutionCount,
    pub steps: Vec<Deduction>,
    pub ending: Ending,
    /// Techniques that may have been passed over because their search was too large.
    pub cut_short: Selection,
}

/// A generic function, in the storage class that suits a position.
macro_rules! sized {
    ($position:expr, $function:ident) => {
        if <whydoku_grid::Nine as whydoku_grid::Size>::fits(&$position.geometry) {
            $function::<whydoku_grid::Nine>
        } else {
            $function::<whydoku_grid::Any>
        }
    };
}
pub(crate) use sized;

pub fn solve(position: &Position, settings: &Settings) -> Path {
    sized!(position, solve_in)(position, settings, true)
}

/// [`solve`] in the general storage class and with no finder's shortcuts. Tests hold the two to the same path.
pub fn solve_plainly(position: &Position, settings: &Settings) -> Path {
    solve_in::<whydoku_grid::Any>(position, settings, false)
}

fn solve_in<S: Size>(position: &Position, settings: &Settings, has_shortcuts: bool) -> Path {
    if let Some((house, candidates)) = position.clash() {
        let ending = Ending::Contradiction(Contradiction::Clash { house, candidates });
        return Path { solutions: SolutionCount::None, steps: Vec::new(), ending, cut_short: Selection::default() };
    }
    let marks = position.marks();
    let mut context = Context::new(position, settings.techniques, settings.budget);
    context.has_shortcuts = has_shortcuts;
    let mut engine: Engine<'_, S> = Engine::new(&marks, &context, settings);
    let ending = engine.run();
    let mut steps = engine.steps;
    let solutions = match &ending {
        Ending::Contradiction(contradiction) => {
            steps = prune::leading_to(contradiction, steps, &position.geometry, &|candidate| marks.is_open(candidate));
            prune::rename_singles(&mut steps, marks.clone());
            SolutionCount::None
        }
        _ if steps.iter().any(|step| step.technique == Technique::CHOICE) => SolutionCount::Multiple,
        _ if engine.solvable => SolutionCount::Unique,
        _ => SolutionCount::None,
    };
    Path { solutions, steps, ending, cut_short: context.cut_short() }
}

/// The step that [`solve`] would take first.
pub fn next(position: &Position, settings: &Settings) -> Option<Deduction> {
    fn step<S: Size>(context: &Context<'_>, settings: &Settings) -> Option<Deduction> {
        let mut engine: Engine<'_, S> = Engine::new(&context.position.marks(), context, settings);
        let is_broken = engine.board.open_slots().any(|slot| engine.board.option_mask(slot).is_empty());
        if is_broken || engine.board.unsolved().is_empty() { None } else { engine.next_step() }
    }
    let step = sized!(position, step);
    position.clash().is_none().then(|| step(&Context::new(position, settings.techniques, settings.budget), settings))?
}

/// For each chosen technique, the simplest step for everything that it can conclude in this position; and the
/// techniques whose search was cut short.
pub fn available(position: &Position, settings: &Settings) -> (Vec<Deduction>, Selection) {
    fn list<S: Size>(context: &Context<'_>, techniques: Selection) -> Vec<Deduction> {
        let board: Board<'_, S> = Board::new(&context.position.marks());
        let search = Search::new(&board, context);
        techniques.iter().flat_map(|technique| search.every(technique)).collect()
    }
    if position.clash().is_some() {
        return Default::default();
    }
    let context = Context::new(position, settings.techniques, settings.budget);
    (sized!(position, list)(&context, sound_techniques(position, settings.techniques)), context.cut_short())
}

/// Every step of one technique that an engine with these settings has just used, so that it is known to be sound.
pub fn alternatives(
    position: &Position,
    marks: &Marks<'_>,
    settings: &Settings,
    technique: Technique,
) -> Vec<Deduction> {
    fn list<S: Size>(context: &Context<'_>, marks: &Marks<'_>, technique: Technique) -> Vec<Deduction> {
        Search::new(&Board::<S>::new(marks), context).every(technique)
    }
    let context = Context::new(position, settings.techniques, settings.budget);
    if settings.techniques.contains(technique) {
        sized!(position, list)(&context, marks, technique)
    } else {
        Vec::new()
    }
}

/// Leaves out whatever assumes one solution, unless there is one.
pub fn sound_techniques(position: &Position, techniques: Selection) -> Selection {
    let (assuming, others) = techniques.partition(Technique::assumes_uniqueness);
    if assuming.is_empty() || is_unique(position) { techniques } else { others }
}

/// Whether the puzzle itself, whatever a player did to it, has exactly one solution.
fn is_unique(position: &Position) -> bool {
    solver::count(&position.unstarted().marks(), 2) == 1
}

pub(crate) struct Engine<'a, S: Size> {
    pub board: Board<'a, S>,
    context: &'a Context<'a>,
    simple: Selection,
    harder: Selection,
    what_if: bool,
    pub steps: Vec<Deduction>,
    focus: Option<(CellId, Digit)>,
    /// Whether the board may still have several solutions. Easy puzzles finish without ever asking.
    maybe_several: bool,
    solvable: bool,
}

impl<'a, S: Size> Engine<'a, S> {
    pub fn new(marks: &Marks<'a>, context: &'a Context<'a>, settings: &Settings) -> Self {
        Self {
            board: Board::new(marks),
            context,
            simple: settings.techniques.filter(Technique::is_simple),
            harder: settings.techniques.filter(|technique| !technique.is_simple()),
            what_if: settings.what_if,
            steps: Vec::new(),
            focus: None,
            maybe_several: true,
            solvable: true,
        }
    }

    fn run(&mut self) -> Ending {
        self.run_until(&|_| false).unwrap_or(Ending::Stalled)
    }

    /// `None` once a step is enough.
    pub fn run_until(&mut self, is_enough: &dyn Fn(&Deduction) -> bool) -> Option<Ending> {
        let mut watch = Cascade::default();
        watch.survey(&self.board);
        while !self.steps.last().is_some_and(is_enough) {
            if let Some(empty) = watch.emptied(&self.board) {
                return Some(Ending::Contradiction(Contradiction::Empty { slot: self.board.slot(empty) }));
            }
            if self.board.unsolved().is_empty() {
                return Some(Ending::Filled);
            }
            let Some(step) = self.next_step() else {
                return Some(if self.what_if || !self.context.spend(0) {
                    Ending::OutOfBudget
                } else {
                    Ending::Stalled
                });
            };
            self.take(step, &mut watch);
        }
        None
    }

    pub fn take(&mut self, step: Deduction, watch: &mut Cascade) {
        trial::apply(&step, &mut self.board, watch);
        self.focus = step.place.map(|placed| (self.board.geometry().id(placed.cell), placed.digit));
        self.steps.push(step);
    }

    pub fn take_singles(&mut self) {
        let (singles, mut watch) = (self.simple.filter(Technique::is_single), Cascade::default());
        while let Some(step) = self.first_of(singles) {
            self.take(step, &mut watch);
        }
    }

    fn next_step(&mut self) -> Option<Deduction> {
        self.first_of(self.simple)
            .or_else(|| self.free_choice())
            .or_else(|| self.first_of(self.harder))
            .or_else(|| self.what_if.then(|| what_if::find(&self.board, self.context))?)
    }

    fn first_of(&self, techniques: Selection) -> Option<Deduction> {
        let mut search = Search::new(&self.board, self.context);
        search.focus = self.focus;
        search.first(techniques)
    }

    /// The only place where the engine sees a solution. Unless there are two, it keeps nothing but their number.
    fn free_choice(&mut self) -> Option<Deduction> {
        if !self.maybe_several {
            return None;
        }
        let marks = self.board.marks();
        // The solution behind the last choice is still one.
        let found = match self.steps.iter().rfind(|step| step.technique == Technique::CHOICE).map(|step| &step.evidence)
        {
            Some(Evidence::Choice(Choice { solutions: [known, _], .. })) => {
                [known.clone()].into_iter().chain(solver::another(&marks, known)).collect()
            }
            _ => solver::solutions(&marks, 2),
        };
        let solutions = match <[Vec<Digit>; 2]>::try_from(found) {
            Ok(two) => two,
            Err(fewer) => {
                self.settle(!fewer.is_empty());
                return None;
            }
        };
        let differing = self.board.unsolved().iter().filter(|&cell| solutions[0][cell] != solutions[1][cell]);
        let cell = differing.min_by_key(|&cell| self.board.digits(cell).len())?;
        let [chosen, alternative]: [Candidate; 2] = [0, 1].map(|k| self.board.candidate((cell, solutions[k][cell])));
        let evidence = Evidence::Choice(Choice { alternative, solutions });
        Some(Deduction { technique: Technique::CHOICE, place: Some(chosen), eliminate: Vec::new(), evidence })
    }

    fn settle(&mut self, solvable: bool) {
        (self.maybe_several, self.solvable) = (false, solvable);
        let position = self.context.position;
        let chose = self.steps.iter().any(|step| step.technique == Technique::CHOICE);
        let wants_uniqueness = self.harder.iter().any(Technique::assumes_uniqueness);
        if wants_uniqueness && (!solvable || chose || (position.is_started() && !is_unique(position))) {
            self.harder = self.harder.filter(|technique| !technique.assumes_uniqueness());
        }
    }
}
