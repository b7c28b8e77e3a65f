//! `whydoku convert`.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::args::{Convert, DataFormat, Plain};
use super::batch::{self, Footprint};
use super::printer::{Framing, Replies};
use super::reply::{Exit, Failure, Reply, note_line, remark};
use crate::formats::convert::FileFormat;
use crate::formats::reader::Reader;
use crate::formats::shared::Entry;
use crate::language::{Phrase, say, semicolons, verbatim};
use crate::model::{Error, InputError};

struct Written {
    reply: Reply,
    /// Only with `--distinct`.
    identity: Option<Box<[u8]>>,
    loses_columns: bool,
}

impl Footprint for Written {
    fn bytes(&self) -> usize {
        self.reply.bytes() + self.identity.as_ref().map_or(0, |identity| identity.len())
    }
}

pub fn run(args: &Convert) -> Result<Exit, Failure> {
    let Plain { batch, reading } = &args.plain;
    let target = args.request.target()?;
    let json = batch.format == DataFormat::Json || target == FileFormat::Json;
    let [opening, between, closing] = target.framing().map(String::from);
    let replies = if json { Replies::Json } else { Replies::Framed(Framing { opening, between, closing }) };
    let budget = &args.budget;
    let job = |entry: Result<Entry, InputError>| match entry {
        Ok(entry) => {
            let reply =
                write(args, target, json, &entry).unwrap_or_else(|error| Reply::error(&error, entry.line, json));
            let identity = (args.distinct && reply.exit == Exit::Done).then(|| entry.puzzle.identity());
            let loses_columns = !json && entry.has_other_columns();
            Written { reply: reply.about(&entry, budget).with_columns(&entry, json), identity, loses_columns }
        }
        Err(error) => Written { reply: Reply::bad_input(&error, json), identity: None, loses_columns: false },
    };

    let reader = Reader::new(batch.source.open()?, reading.options(budget)?);
    let mut printer = batch.source.printer(replies, budget);
    let mut seen: HashSet<Box<[u8]>> = HashSet::new();
    let mut repeats: usize = 0;
    let mut has_lost_columns = false;
    batch::each(reader, batch.source.threads, job, &mut |chunk: Vec<Written>| {
        let mut replies: Vec<Reply> = Vec::with_capacity(chunk.len());
        for Written { reply, identity, loses_columns } in chunk {
            has_lost_columns |= loses_columns;
            if identity.is_none_or(|identity| seen.insert(identity)) {
                replies.push(reply);
            } else {
                repeats += 1;
            }
        }
        printer.print(replies)?;
        Ok(ControlFlow::Continue(()))
    })?;
    let exit = printer.finish()?;
    if has_lost_columns {
        remark(&note_line(&cannot_hold(target, say!("the other columns"))));
    }
    if args.distinct {
        let kept = seen.len();
        let note =
            say!("kept {kept} {kept:puzzle|puzzles}, and left out {repeats} {repeats:repeat|repeats}", kept, repeats);
        remark(&note_line(&note));
    }
    Ok(exit)
}

fn write(args: &Convert, target: FileFormat, json: bool, entry: &Entry) -> Result<Reply, Error> {
    if json && target != FileFormat::Json {
        return Ok(Reply::json(&args.request.convert(&entry.puzzle)?, Exit::Done));
    }
    let converted = entry.puzzle.convert(target)?;
    let mut reply = Reply::text(converted.text, Exit::Done);
    if !converted.losses.is_empty() {
        reply.note(entry.line, cannot_hold(target, semicolons(converted.losses)));
    }
    Ok(reply)
}

fn cannot_hold(target: FileFormat, lost: Phrase) -> Phrase {
    say!("the {format} format cannot hold {lost} (--to json loses nothing)", format = verbatim(target), lost)
}
