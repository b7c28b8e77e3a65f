//! Keeps a command from writing over files that the user did not mean to give up.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::cli::args::Source;
use crate::cli::reply::Failure;
use crate::formats::reader::Reader;
use crate::formats::shared::options::ReadOptions;

/// How much of a file is searched for a puzzle.
const HEAD: u64 = 1 << 20;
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

/// Input that comes through a pipe does not say which file it is from, so no file of puzzles is written over.
pub fn spare_puzzles(output: &Path) -> Result<(), Failure> {
    if output.is_file() && holds_a_puzzle(output).unwrap_or(false) {
        return Err(Failure::Usage(format!("{output:?} holds puzzles; name another file, or add --force")));
    }
    Ok(())
}

fn holds_a_puzzle(path: &Path) -> std::io::Result<bool> {
    let mut head: Vec<u8> = Vec::new();
    File::open(path)?.take(HEAD).read_to_end(&mut head)?;
    if SIGNATURES.iter().any(|signature| head.starts_with(signature)) {
        return Ok(false);
    }
    Ok(Reader::new(&head[..], ReadOptions::new()).any(|entry| entry.is_ok()))
}

/// For a name that the command made up, which the user never saw.
pub fn spare_anything(output: &Path) -> Result<(), Failure> {
    if output.symlink_metadata().is_ok() {
        return Err(Failure::Usage(format!("{output:?} exists; name another file with --output, or add --force")));
    }
    Ok(())
}
