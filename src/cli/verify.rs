//! `whydoku verify`: splits the input into traces and reports the checker's verdict on each.

use std::io::{BufRead, Read};

use whydoku::{__private as records, Error, VerifyError};

use crate::args::{Batch, DataFormat};
use crate::batch;
use crate::printer::{Printer, Replies};
use crate::reply::{Exit, Failure, Reply};

/// Many times the trace of the hardest known 9x9.
const MAX_TRACE: usize = 128 << 20;

pub fn run(args: &Batch) -> Result<Exit, Failure> {
    let json = args.format == DataFormat::Json;
    let traces = Traces { source: args.source.open()?, lines: 0, found_any: false, ended: false };
    let job = |(line, text): (usize, Result<String, String>)| {
        let checked = text.map(|text| records::verify(&text));
        let exit = Exit::yes_if(matches!(checked, Ok(Ok(_))));
        match checked {
            Ok(Ok(verdict)) if !json => Reply::text(format!("Valid: {verdict}\n"), exit),
            Ok(Err(VerifyError::Rejected(why))) if !json => Reply::text(format!("Rejected: {why}.\n"), exit),
            checked => match checked.map_err(Error::Invalid).and_then(records::verdict) {
                Ok(record) => Reply::json(&record, exit),
                Err(error) => Reply::error(&error, line, json),
            },
        }
    };
    let mut printer = Printer::new(Replies::Lines, || args.source.line_count());
    let counted = |trace: (usize, _)| Reply { position: trace.0 as u64, ..job(trace) };
    batch::each(traces, args.source.threads, counted, &mut |replies| printer.print(replies))?;
    printer.finish()
}

/// JSON Lines, or indented JSON: a trace runs up to the next line that starts with a brace.
struct Traces {
    source: Box<dyn BufRead + Send>,
    lines: usize,
    found_any: bool,
    ended: bool,
}

impl Traces {
    fn read_line(&mut self, text: &mut Vec<u8>) -> Result<(), String> {
        let room = (MAX_TRACE + 1 - text.len()) as u64;
        let read = self.source.by_ref().take(room).read_until(b'\n', text);
        self.lines += 1;
        self.ended = !matches!(read, Ok(1..)) || text.len() > MAX_TRACE;
        read.map_err(|error| format!("cannot read the input: {error}"))?;
        if text.len() > MAX_TRACE {
            Err(format!("the trace is larger than the limit of {} MB", MAX_TRACE >> 20))
        } else {
            Ok(())
        }
    }

    fn read_trace(&mut self, first_line: &mut usize) -> Result<String, String> {
        let mut text: Vec<u8> = Vec::new();
        while text.trim_ascii().is_empty() && !self.ended {
            text.clear();
            self.read_line(&mut text)?;
            *first_line = self.lines;
        }
        let is_indented = !text.trim_ascii_end().ends_with(b"}");
        while is_indented && !self.ended && !self.source.fill_buf().is_ok_and(|next| next.starts_with(b"{")) {
            self.read_line(&mut text)?;
        }
        let mut text = String::from_utf8(text).map_err(|_| "not a trace: it is not UTF-8 text")?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Ok(text)
    }
}

impl Iterator for Traces {
    type Item = (usize, Result<String, String>);

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = 1;
        let trace = self.read_trace(&mut line);
        let is_first = !std::mem::replace(&mut self.found_any, true);
        match trace {
            Ok(text) if text.trim().is_empty() => is_first.then(|| (1, Err("there is no trace here".into()))),
            trace => Some((line, trace)),
        }
    }
}
