//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::reply::Failure;

/// Held while a temporary file exists, so that an interrupt waits until it is renamed or removed.
static WRITING: Mutex<()> = Mutex::new(());

pub fn atomically(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    const INTERRUPTED: i32 = 130;
    let _ = ctrlc::set_handler(|| {
        let _idle = WRITING.lock();
        std::process::exit(INTERRUPTED);
    });
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    replace(path, bytes).map_err(|error| {
        // The error's own text would name the temporary file.
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such folder".into(),
            kind => kind.to_string(),
        };
        Failure::Usage(format!("cannot write {path:?}: {cause}"))
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, and a device or pipe is written to rather than replaced.
    let (target, existing) = (path.canonicalize().unwrap_or_else(|_| path.to_owned()), path.metadata().ok());
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = target.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new().prefix(".whydoku-").make_in(folder, |name| fs::File::create_new(name))?;
    existing.into_iter().try_for_each(|it| file.as_file().set_permissions(it.permissions()))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(target).map(drop).map_err(|failure| failure.error)
}
