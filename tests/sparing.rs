//! `print`, the one command that writes files, replaces none that the user did not give up.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::{NEWSPAPER, run, scratch};

const TWO: &str = "1.....2..3.....4\n2.....1..3.....4\n";

fn print_in(folder: &Path, flags: &str, stdin: impl Into<Stdio>) -> Option<i32> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.current_dir(folder).arg("print").args(flags.split(' ')).stdin(stdin);
    command.output().unwrap().status.code()
}

#[test]
fn an_input_is_never_replaced_however_it_is_reached() {
    let folder = scratch();
    let input = folder.path().join("grid-2.svg");
    fs::write(&input, TWO).unwrap();
    fs::hard_link(&input, folder.path().join("linked")).unwrap();
    for output in ["grid-2.svg --format pdf", "linked", "grid.svg"] {
        for source in ["", " -", " grid-2.svg", " ./linked"] {
            let flags = format!("--force -o {output}{source}");
            assert_eq!(print_in(folder.path(), &flags, File::open(&input).unwrap()), Some(2), "{flags}");
        }
    }
    assert_eq!(fs::read_to_string(input).unwrap(), TWO);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_font_is_an_input_too() {
    let folder = scratch();
    let font = include_bytes!("../src/present/pdf/fonts/Inter-Regular.ttf");
    fs::write(folder.path().join("font"), font).unwrap();
    assert_eq!(print_in(folder.path(), &format!("{NEWSPAPER} --font font -o font"), Stdio::null()), Some(2));
    assert!(fs::read(folder.path().join("font")).unwrap() == font);
}

#[test]
fn puzzles_that_come_through_a_pipe_keep_their_file() {
    let folder = scratch();
    let path = folder.path().join("puzzles");
    fs::write(&path, TWO).unwrap();
    let print = |flags: &str| run(&format!("print -o {} {flags}", path.display()), TWO);
    assert!(print("").stderr.contains("is not a printout"));
    assert_eq!(fs::read_to_string(&path).unwrap(), TWO);
    assert_eq!([print("--force").exit, print("").exit], [0, 0]);
    assert!(fs::read(&path).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn numbered_pictures_replace_nothing_unless_forced() {
    let folder = scratch();
    let second = folder.path().join("grid-2.svg");
    fs::write(&second, "mine").unwrap();
    let print = |flags: &str| run(&format!("print -o {}/grid.svg {flags}", folder.path().display()), TWO);
    let refused = print("");
    assert!(refused.exit == 2 && refused.stderr.contains("grid-2.svg\" exists"), "{}", refused.stderr);
    assert_eq!(fs::read_to_string(&second).unwrap(), "mine");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    assert_eq!(print("--force").exit, 0);
    assert!(fs::read_to_string(&second).unwrap().starts_with("<svg"));
}
