//! The commands that help a player or a setter.

use whydoku::{Design, Error, Solutions, records};

use crate::args::{Check, Hint, Review, Why};
use crate::commands::{note_budget, pages, traces};
use crate::printer::Replies;
use crate::reply::{Exit, Failure, Reply};

pub fn hint(args: &Hint) -> Result<Exit, Failure> {
    let (options, format) = (args.solving.options()?, args.solving.steps.page.format());
    pages(&args.solving.steps, |entry, json| {
        let hint = whydoku::hint(&entry.puzzle, &options);
        let exit = Exit::yes_if(hint.trace.solutions != Solutions::None || !hint.mistakes.is_empty());
        let mut reply = Reply::either(json, &hint, || hint.render(args.stage, &format), exit);
        if !json && hint.step.is_some() && args.stage < hint.stages.len() {
            reply.remarks += &format!("For more, add --stage {} (of {}).\n", args.stage + 1, hint.stages.len());
        }
        note_budget(reply, &hint.trace, entry, &args.solving.steps.reasoning.budget)
    })
}

pub fn why(args: &Why) -> Result<Exit, Failure> {
    traces(&args.tracing, |entry, options| records::why(&entry.puzzle, &args.cell, options))
}

pub fn review(args: &Review) -> Result<Exit, Failure> {
    let (options, format) = (args.steps.options()?, args.steps.page.format());
    let moves = crate::source::text_or_file(&args.moves)?;
    pages(&args.steps, |entry, json| {
        match entry.puzzle.parse_moves(&moves).and_then(|moves| whydoku::review(&entry.puzzle, &moves, &options)) {
            Ok(review) => Reply::either(json, &review, || review.render(&format), Exit::Done),
            Err(error) => {
                let reply = Reply::error(&error.to_string(), entry.line, None, json);
                Reply { exit: if error == Error::NoSolution { Exit::No } else { reply.exit }, ..reply }
            }
        }
    })
}

pub fn check(args: &Check) -> Result<Exit, Failure> {
    let (json, format) = (args.output.is_json(), args.output.format());
    let options = args.budget.options().proofs(json);
    args.source.each_puzzle(&args.reading, Replies::lines(json), |entry| {
        let diagnosis = &whydoku::diagnose(&entry.puzzle, &options);
        let is_proper = diagnosis.solutions == Solutions::Unique;
        let design = &(args.design && is_proper).then(|| Design::of(&entry.puzzle, &options));
        let text = || diagnosis.render(&format) + &design.iter().map(|it| it.render(&format)).collect::<String>();
        let mut reply = Reply::either(json, &records::Check { diagnosis, design }, text, Exit::yes_if(is_proper));
        if entry.puzzle != entry.puzzle.unstarted() {
            reply.note(entry.line, "checked the givens alone; `whydoku hint` checks a player's digits and marks");
        }
        if diagnosis.cut_short || design.as_ref().is_some_and(|design| design.cut_short) {
            reply.note(entry.line, &format!("the lists are unfinished; raise --budget from {}", args.budget.millions));
        }
        reply
    })
}
