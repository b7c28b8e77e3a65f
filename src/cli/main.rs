//! The `whydoku` program.

mod args;
mod batch;
mod catalogue;
mod commands;
mod reply;
mod source;
mod tutor;
mod verify;

use std::process::ExitCode;

use clap::Parser;

use crate::args::{Cli, Command};
use crate::reply::{Exit, Failure};

fn main() -> ExitCode {
    let exit = run(Cli::parse().command).unwrap_or_else(Failure::report);
    ExitCode::from(exit as u8)
}

fn run(command: Command) -> Result<Exit, Failure> {
    match command {
        Command::Explain(args) => commands::explain(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Solve(args) => commands::solve(&args),
        Command::Check(args) => tutor::check(&args),
        Command::Hint(args) => tutor::hint(&args),
        Command::Why(args) => tutor::why(&args),
        Command::Review(args) => tutor::review(&args),
        Command::Count(args) => commands::count(&args),
        Command::Steps(args) => commands::steps(&args),
        Command::Convert(args) => commands::convert(&args),
        Command::Techniques(args) => catalogue::run(&args),
        Command::Schema => reply::print(&(whydoku::Trace::schema() + "\n")),
    }
}
