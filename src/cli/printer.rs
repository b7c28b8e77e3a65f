//! Writes replies to the standard streams, with a progress bar if a person is watching.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use whydoku_grid::Monitor;

use crate::cli::reply::{Exit, Failure, Reply, remark};
use crate::cli::waiting::{PATIENCE, Waiting};

/// How a command's replies are written.
#[derive(Clone, PartialEq)]
pub enum Replies {
    Json,
    Lines,
    /// With an empty line between.
    Pages,
    Framed(Framing),
}

/// The text around the results. None of it is written if there are no results.
#[derive(Clone, Default, PartialEq)]
pub struct Framing {
    pub opening: String,
    pub between: String,
    pub closing: String,
}

impl Replies {
    pub fn lines(json: bool) -> Self {
        if json { Self::Json } else { Self::Lines }
    }
}

pub struct Printer {
    stdout: BufWriter<Stdout>,
    framing: Framing,
    has_written: bool,
    heading: Vec<u8>,
    bar: Option<ProgressBar>,
    /// Shown until the first reply.
    waiting: Option<Waiting>,
    pub exit: Exit,
}

impl Printer {
    /// `total` gives the `position` of the last reply, if that can be known. It is asked only for a bar.
    pub fn new(replies: Replies, total: impl FnOnce() -> Option<u64>) -> Self {
        let bar = if io::stderr().is_terminal() { Some(hidden_bar(total())) } else { None };
        let framing = match replies {
            Replies::Framed(framing) => framing,
            Replies::Pages => Framing { between: "\n".into(), ..Framing::default() },
            Replies::Json | Replies::Lines => Framing::default(),
        };
        let stdout = BufWriter::with_capacity(1 << 16, io::stdout());
        Self { stdout, framing, has_written: false, heading: Vec::new(), bar, waiting: None, exit: Exit::Done }
    }

    /// Shows a person who is watching how much work has been done, if the first reply takes long.
    pub fn show_wait(&mut self, monitor: &Monitor) {
        if self.bar.is_some() {
            self.waiting = Some(Waiting::start(monitor));
        }
    }

    pub fn print(&mut self, replies: Vec<Reply>) -> io::Result<()> {
        self.waiting = None;
        let Some(bar) = self.bar.clone() else { return self.write(replies) };
        bar.set_position(replies.iter().map(|reply| reply.position).fold(bar.position(), u64::max));
        let is_complete = bar.length().is_some_and(|total| bar.position() >= total);
        if bar.is_hidden() && bar.elapsed() > PATIENCE && !is_complete {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        let disturbs_bar =
            io::stdout().is_terminal() || replies.iter().any(|it| !it.remarks.is_empty() || !it.preface.is_empty());
        if disturbs_bar { bar.suspend(|| self.write(replies)) } else { self.write(replies) }
    }

    fn write(&mut self, replies: Vec<Reply>) -> io::Result<()> {
        for reply in replies {
            if !reply.preface.is_empty() {
                remark(&reply.preface);
            }
            if !reply.result.is_empty() {
                let before = if self.has_written { &self.framing.between } else { &self.framing.opening };
                self.has_written = true;
                self.stdout.write_all(before.as_bytes())?;
                if !reply.heading.is_empty() && reply.heading != self.heading {
                    self.heading = reply.heading;
                    self.stdout.write_all(&self.heading)?;
                }
                self.stdout.write_all(&reply.result)?;
            }
            if !reply.remarks.is_empty() {
                self.stdout.flush()?;
                remark(&reply.remarks);
            }
            self.exit = self.exit.max(reply.exit);
        }
        self.stdout.flush()
    }

    pub fn finish(mut self) -> Result<Exit, Failure> {
        if self.has_written {
            self.stdout.write_all(self.framing.closing.as_bytes())?;
        }
        self.stdout.flush()?;
        Ok(self.exit)
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

/// It is shown only once the job has proved to be long.
fn hidden_bar(total: Option<u64>) -> ProgressBar {
    let template = match total {
        Some(_) => "{wide_bar} {percent:>3}%, {eta} left",
        None => "{spinner} line {human_pos}, {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("both templates are well formed");
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style)
}
