//! The commands that take puzzles.

use whydoku::{Diagram, Entry, Error, Grid, Options, Solutions, Stop, Target, Trace, records};

use crate::args::{Budget, Convert, Count, DataFormat, Plain, Steps, TraceFormat, Tracing};
use crate::printer::Replies;
use crate::reply::{Exit, Failure, Reply};

pub fn explain(args: &Tracing) -> Result<Exit, Failure> {
    traces(args, |entry, options| Ok(whydoku::explain(&entry.puzzle, options)))
}

pub fn traces(args: &Tracing, job: impl Fn(&Entry, &Options) -> Result<Trace, Error> + Sync) -> Result<Exit, Failure> {
    let Steps { source, reading, reasoning, page } = &args.solving.steps;
    let (kind, format) = (page.output.format, page.format().fold_singles(args.short));
    let options = args.solving.options()?.short(args.short).positions(args.positions && kind == TraceFormat::Json);
    let replies = match kind {
        TraceFormat::Text | TraceFormat::Markdown => Replies::Pages,
        TraceFormat::Json => Replies::Json,
        TraceFormat::Svg => Replies::Lines,
        TraceFormat::Html => {
            let [opening, closing] = Trace::html_framing();
            Replies::Framed([opening, String::new(), closing])
        }
    };
    let answer = |entry: &Entry| {
        let trace = job(entry, &options)?;
        let exit = Exit::yes_if(trace.solutions != Solutions::None);
        let reply = match kind {
            TraceFormat::Text | TraceFormat::Markdown => Reply::text(trace.render(&format), exit),
            TraceFormat::Json => Reply::json(&trace, exit),
            TraceFormat::Html => Reply::text(trace.to_html_article(), exit),
            TraceFormat::Svg => Reply::text(diagram(&trace, args.step)?.to_svg() + "\n", exit),
        };
        Ok(note_budget(reply, &trace, entry, &reasoning.budget))
    };
    source.each_puzzle(reading, replies, |entry| {
        answer(entry).unwrap_or_else(|error: Error| {
            Reply::error(&error.to_string(), entry.line, None, kind == TraceFormat::Json)
        })
    })
}

fn diagram(trace: &Trace, step: usize) -> Result<Diagram<'_>, Error> {
    let diagram = step.checked_sub(1).map_or_else(|| Some(Diagram::new(trace.puzzle())), |index| trace.diagram(index));
    diagram.ok_or_else(|| records::no_such_step(trace, step))
}

pub fn note_budget(mut reply: Reply, trace: &Trace, entry: &Entry, budget: &Budget) -> Reply {
    if trace.stopped == Some(Stop::Budget) {
        reply.out_of_budget(entry.line, budget);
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
    let json = args.batch.format == DataFormat::Json;
    let reply = |entry: &Entry, solution: Option<Grid>| match (Exit::yes_if(solution.is_some()), json) {
        (exit, true) => Reply::json(&records::Solve { solution }, exit),
        (exit, false) => {
            Reply::text(solution.map_or_else(|| "no solution\n".into(), |grid| entry.lay_out(&grid)), exit)
        }
    };
    args.batch.source.each_chunk(&args.reading, Replies::lines(json), |entries| {
        let solutions = whydoku::solve_each(entries.iter().map(|entry| &entry.puzzle));
        entries.iter().zip(solutions).map(|(entry, solution)| reply(entry, solution)).collect()
    })
}

pub fn count(args: &Count) -> Result<Exit, Failure> {
    let (Plain { batch, reading }, json) = (&args.plain, args.plain.batch.format == DataFormat::Json);
    let reply = |count: u64| {
        let record = records::Count::new(count, args.limit);
        let text = || format!("{count}{}\n", if record.at_limit { " or more" } else { "" });
        Reply::either(json, &record, text, Exit::yes_if(count > 0))
    };
    batch.source.each_chunk(reading, Replies::lines(json), |entries| {
        whydoku::count_each(entries.iter().map(|entry| &entry.puzzle), args.limit).into_iter().map(reply).collect()
    })
}

pub fn convert(args: &Convert) -> Result<Exit, Failure> {
    let (Plain { batch, reading }, target) = (&args.plain, args.to);
    let json = batch.format == DataFormat::Json || target == Target::Json;
    let replies = if json { Replies::Json } else { Replies::Framed(target.framing().map(String::from)) };
    let answer = |entry: &Entry| {
        if json && target != Target::Json {
            return Ok(Reply::json(&records::converted(&entry.puzzle, target)?, Exit::Done));
        }
        let converted = entry.puzzle.convert(target)?;
        let mut reply = Reply::text(converted.text, Exit::Done);
        if !converted.lost.is_empty() {
            let lost = converted.lost.join("; ");
            reply.note(entry.line, &format!("the {target} format cannot hold {lost} (--to json loses nothing)"));
        }
        Ok(reply)
    };
    batch.source.each_puzzle(reading, replies, |entry| {
        answer(entry).unwrap_or_else(|error: Error| Reply::error(&error.to_string(), entry.line, None, json))
    })
}

pub fn pages(args: &Steps, job: impl Fn(&Entry, bool) -> Reply + Sync) -> Result<Exit, Failure> {
    let json = args.page.output.is_json();
    args.source.each_puzzle(&args.reading, if json { Replies::Json } else { Replies::Pages }, |entry| job(entry, json))
}
