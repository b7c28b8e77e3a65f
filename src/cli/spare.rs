//! Keeps a command from writing over files that the user did not mean to give up.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::cli::args::Source;
use crate::cli::reply::Failure;

const HEAD: u64 = 8;
/// How the files that are written start. To write one again loses nothing.
const SIGNATURES: [&[u8]; 3] = [b"%PDF-", b"\x89PNG", b"<svg"];

/// The files that a command reads, under whatever names.
pub struct Inputs(Vec<Handle>);

impl Inputs {
    pub fn new(source: &Source, others: &[PathBuf]) -> Self {
        let puzzles = match &source.input {
            Some(input) if input != "-" => handle(Path::new(input)),
            _ => Handle::stdin().ok(),
        };
        Self(others.iter().filter_map(|path| handle(path)).chain(puzzles).collect())
    }

    pub fn spare(&self, output: &Path) -> Result<(), Failure> {
        if handle(output).is_some_and(|file| self.0.contains(&file)) {
            return Err(Failure::Usage(format!("{output:?} is an input; name another file with --output")));
        }
        Ok(())
    }
}

/// Only a regular file can be lost, and to open a pipe might block.
fn handle(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

/// Input that comes through a pipe does not say which file it is from, so only a printout is written over.
pub fn spare_all_but_printouts(output: &Path) -> Result<(), Failure> {
    if output.is_file() && !is_printout_or_empty(output).unwrap_or(true) {
        return Err(Failure::Usage(format!("{output:?} is not a printout; name another file, or add --force")));
    }
    Ok(())
}

fn is_printout_or_empty(path: &Path) -> std::io::Result<bool> {
    let mut head: Vec<u8> = Vec::new();
    File::open(path)?.take(HEAD).read_to_end(&mut head)?;
    Ok(head.is_empty() || SIGNATURES.iter().any(|signature| head.starts_with(signature)))
}

/// For a name that the command made up, which the user never saw.
pub fn spare_anything(output: &Path) -> Result<(), Failure> {
    if output.symlink_metadata().is_ok() {
        return Err(Failure::Usage(format!("{output:?} exists; name another file with --output, or add --force")));
    }
    Ok(())
}
