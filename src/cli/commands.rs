//! The commands that take puzzles.

use serde_json::json;
use whydoku::{Entry, Solutions, Stop, Target, Trace};

use crate::args::{Convert, Count, DataFormat, Explain, Plain, Steps};
use crate::printer::Replies;
use crate::reply::{Exit, Failure, Reply};

pub fn explain(args: &Explain) -> Result<Exit, Failure> {
    let steps = &args.solving.steps;
    let options = args.solving.options()?.short(args.short).positions(args.positions && steps.page.output.is_json());
    let format = steps.page.format().fold_singles(args.short);
    pages(steps, |entry, json| {
        let trace = whydoku::explain(&entry.puzzle, &options);
        let exit = Exit::yes_if(trace.solutions != Solutions::None);
        note_budget(Reply::either(json, &trace, || trace.render(&format), exit), &trace, entry, steps)
    })
}

pub fn note_budget(mut reply: Reply, trace: &Trace, entry: &Entry, args: &Steps) -> Reply {
    if trace.stopped == Some(Stop::Budget) {
        reply.out_of_budget(entry.line, &args.reasoning.budget);
    }
    reply
}

pub fn steps(args: &Steps) -> Result<Exit, Failure> {
    let (options, format) = (args.options()?, args.page.format());
    pages(args, |entry, json| {
        let found = whydoku::steps(&entry.puzzle, &options);
        let mut reply = Reply::either(json, &found, || found.render(&format), Exit::Done);
        if whydoku::solve(&entry.puzzle).is_none() {
            reply.exit = Exit::No;
            reply.note(entry.line, "this position has no solution; `whydoku explain` shows why");
        }
        reply
    })
}

pub fn solve(args: &Plain) -> Result<Exit, Failure> {
    lines(args, |entry, json| {
        let solution = whydoku::solve(&entry.puzzle);
        let exit = Exit::yes_if(solution.is_some());
        match json {
            true => Reply::json(&json!({"solution": solution}), exit),
            false => Reply::text(solution.map_or_else(|| "no solution\n".into(), |grid| entry.lay_out(&grid)), exit),
        }
    })
}

pub fn count(args: &Count) -> Result<Exit, Failure> {
    lines(&args.plain, |entry, json| {
        let count = whydoku::count(&entry.puzzle, args.limit);
        let (exit, at_limit) = (Exit::yes_if(count > 0), count == args.limit);
        match json {
            true => Reply::json(&json!({"count": count, "at_limit": at_limit}), exit),
            false => Reply::text(format!("{count}{}\n", if at_limit { " or more" } else { "" }), exit),
        }
    })
}

pub fn convert(args: &Convert) -> Result<Exit, Failure> {
    let (Plain { batch, reading }, target) = (&args.plain, args.to);
    let (wrapped, json) =
        (batch.format == DataFormat::Json, batch.format == DataFormat::Json || target == Target::Json);
    let replies = if json { Replies::Json } else { Replies::Framed(target.framing()) };
    batch.source.each_puzzle(reading, replies, |entry| match entry.puzzle.convert(target) {
        Ok(converted) if wrapped && target != Target::Json => {
            let [opening, _, closing] = target.framing();
            let text = format!("{opening}{}{closing}", converted.text);
            Reply::json(&json!({"text": text.trim_end(), "lost": converted.lost}), Exit::Done)
        }
        Ok(converted) => {
            let mut reply = Reply::text(converted.text, Exit::Done);
            if !converted.lost.is_empty() {
                let lost = converted.lost.join("; ");
                reply.note(entry.line, &format!("the {target} format cannot hold {lost} (--to json loses nothing)"));
            }
            reply
        }
        Err(error) => Reply::error(&error.to_string(), entry.line, None, json),
    })
}

pub fn pages(args: &Steps, job: impl Fn(&Entry, bool) -> Reply + Sync) -> Result<Exit, Failure> {
    let json = args.page.output.is_json();
    args.source.each_puzzle(&args.reading, if json { Replies::Json } else { Replies::Pages }, |entry| job(entry, json))
}

fn lines(args: &Plain, job: impl Fn(&Entry, bool) -> Reply + Sync) -> Result<Exit, Failure> {
    let json = args.batch.format == DataFormat::Json;
    args.batch
        .source
        .each_puzzle(&args.reading, if json { Replies::Json } else { Replies::Lines }, |entry| job(entry, json))
}
