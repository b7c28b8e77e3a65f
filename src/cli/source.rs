//! Opens INPUT: a path, the text itself, or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use crate::args::Source;
use crate::reply::{Failure, remark};

const BUFFER: usize = 1 << 16;

impl Source {
    pub fn open(&self) -> Result<Box<dyn BufRead>, Failure> {
        let Some(input) = self.input.as_ref().filter(|&input| input != "-") else {
            if io::stdin().is_terminal() {
                remark("Reading from the keyboard. Paste the input, then press Ctrl-D.\n");
            }
            return Ok(Box::new(BufReader::with_capacity(BUFFER, io::stdin())));
        };
        let path = Path::new(input);
        match input.to_str() {
            Some(text) if !path.exists() && !looks_like_a_path(text) => Ok(Box::new(Cursor::new(text.to_owned()))),
            _ => {
                let file = if path.is_dir() { Err(io::Error::other("it is a folder")) } else { File::open(path) };
                let file = file.map_err(|error| Failure::Usage(format!("cannot open {path:?}: {error}")))?;
                Ok(Box::new(BufReader::with_capacity(BUFFER, file)))
            }
        }
    }
}

/// The value of a flag that is some short text, or the name of a file that holds it.
pub fn text_or_file(value: &str) -> Result<String, Failure> {
    const LARGEST: u64 = 1 << 20;
    let path = Path::new(value);
    if !path.exists() {
        return Ok(value.to_owned());
    }
    let mut text = String::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST + 1).read_to_string(&mut text));
    match read.map_err(|error| Failure::Usage(format!("cannot read {path:?}: {error}")))? as u64 {
        ..=LARGEST => Ok(text),
        _ => Err(Failure::Usage(format!("{path:?} is larger than the limit of 1 MB"))),
    }
}

/// Tells a mistyped file name from a puzzle, so that the error names the right fault.
fn looks_like_a_path(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    let has_folder_or_word = text.contains(['/', '\\']) || 2 * letters > text.len() || text.len() < 16;
    letters > 0
        && has_folder_or_word
        && text.len() < 200
        && !text.contains([':', '\n', '{', '?', '='])
        && !text.contains("...")
}
