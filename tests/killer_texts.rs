//! Killers and rules as people type them, which must give the whole puzzle or an error.

use itertools::Itertools;
use whydoku::{Cell, Puzzle};

use crate::common::{KILLER, NEWSPAPER, SMALL_KILLER, cells, puzzle, read, refusal};

/// A row for each of the killer's, with a word for each cell from its cage's number and whether it is the first there.
fn grid(killer: &Puzzle, between: &str, word: impl Fn(usize, u16, bool) -> String) -> String {
    let shape = killer.shape();
    let of_cell = |cell: Cell| {
        let (index, cage) = shape.cages().iter().find_position(|cage| cage.cells().contains(&cell)).unwrap();
        word(index + 1, cage.sum().unwrap(), cage.cells()[0] == cell)
    };
    cells(killer).map(of_cell).chunks(shape.side()).into_iter().map(|mut row| row.join(between)).join("\n")
}

fn sums(killer: &Puzzle, sign: &str, between: &str) -> String {
    killer
        .shape()
        .cages()
        .iter()
        .zip(1..)
        .map(|(cage, label)| format!("{label}{sign}{}", cage.sum().unwrap()))
        .join(between)
}

#[test]
fn labels_may_be_numbers_and_the_sums_may_have_a_heading() {
    for killer in [puzzle(KILLER), puzzle(SMALL_KILLER)] {
        for between in [" ", ",", "\t"] {
            let labels = grid(&killer, between, |label, _, _| label.to_string());
            for list in [
                sums(&killer, "=", " "),
                sums(&killer, " ", "\n"),
                format!("Sums: {}", sums(&killer, ": ", ", ")),
                format!("\nCages\n\n{}", sums(&killer, "=", "\n")),
            ] {
                assert_eq!(read(format!("{labels}\n{list}")), [Ok(killer.clone())], "{labels}\n{list}");
            }
        }
    }
    let figures = "1223\n1443\n1556\n7766\n1=7 2=7 3=5 4=5 5=5 6=7 7=4";
    assert_eq!(puzzle(figures), puzzle(SMALL_KILLER));
    assert!(refusal(&figures.replace(" 7=4", "")).contains("no sum is given for `7`"));
}

#[test]
fn a_grid_of_sums_goes_with_a_grid_of_labels() {
    for killer in [puzzle(KILLER), puzzle(SMALL_KILLER)] {
        let labels = grid(&killer, " ", |label, _, _| label.to_string());
        let size = if killer.shape().side() == 9 { "9 9\n" } else { "" };
        let in_every_cell = grid(&killer, " ", |_, sum, _| sum.to_string());
        let in_corners =
            |blank: &str| grid(&killer, " ", |_, sum, is_first| if is_first { sum.to_string() } else { blank.into() });
        for sums in [in_corners("-"), in_corners("0"), in_corners("."), in_every_cell] {
            for text in
                [format!("{size}{sums}\n{labels}"), format!("{sums}\n\n{labels}"), format!("{labels}\n\n{sums}")]
            {
                assert_eq!(read(&text), [Ok(killer.clone())], "{text}");
            }
        }
    }
    let text = "7 7 - 5\n- 5 - -\n- 5 - 7\n4 - - -\n1 2 2 3\n1 4 4 3\n1 5 5 6\n7 7 6 6";
    assert!(refusal(&text.replacen("4 - - -", "- - - -", 1)).contains("the cage at r4c1 has no sum"));
    assert!(refusal(&text.replacen("4 - - -", "4 3 - -", 1)).contains("two sums"));
    let coloured = "7 7 - 5\n- 5 - -\n- 5 - 7\n4 - - -\n1 2 2 1\n1 3 3 1\n1 2 2 4\n3 3 4 4";
    assert_eq!(puzzle(coloured), puzzle(SMALL_KILLER));
}

#[test]
fn cages_may_be_listed_one_to_a_line() {
    let killer = puzzle(KILLER);
    let shape = killer.shape();
    let sum_first = shape.cages().iter().map(|it| format!("{}: {}", it.sum().unwrap(), it.cells().iter().join(" ")));
    let sum_last = shape.cages().iter().map(|it| format!("{} = {}", it.cells().iter().join("+"), it.sum().unwrap()));
    for text in [sum_first.clone().join("\n"), sum_last.clone().join("\n")] {
        assert_eq!(read(&text), [Ok(killer.clone())], "{text}");
    }
    assert!(refusal(&sum_first.clone().join("\n").replacen("13:", "1e:", 1)).contains("line 2: this is not a cage"));
    assert!(refusal("3: r1c1 r1c2").contains("size"));
    assert_eq!(puzzle("1...............\n5: r1c2 r1c3"), puzzle("1............... cages=5:r1c2+r1c3"));
}

#[test]
fn givens_may_stand_beside_above_or_below_the_cages() {
    let first = whydoku::solve(&puzzle(SMALL_KILLER)).unwrap().digits()[0];
    let whole = puzzle(&format!("{SMALL_KILLER} r1c1={first}"));
    let givens = format!("{first}...\n....\n....\n....");
    let (labels, sums) = SMALL_KILLER.rsplit_once('\n').unwrap();
    let beside = |left: &str, right: &str| left.lines().zip(right.lines()).map(|(a, b)| format!("{a}  {b}")).join("\n");
    for text in [
        format!("{}\n{sums}", beside(&givens, labels)),
        format!("{}\n{sums}", beside(labels, &givens.replace('.', "0"))),
        format!("{givens}\n\n{SMALL_KILLER}"),
        format!("{givens}\n{SMALL_KILLER}"),
        format!("Givens\n{givens}\nCages\n{SMALL_KILLER}"),
        format!("{}\n{SMALL_KILLER}", givens.replace('\n', "")),
        format!("{SMALL_KILLER}\n\n{givens}"),
    ] {
        assert_eq!(read(&text), [Ok(whole.clone())], "{text}");
    }
}

#[test]
fn a_plain_puzzle_and_a_killer_stay_apart_and_givens_with_a_slip_are_refused() {
    assert_eq!(read(format!("{NEWSPAPER}\n{KILLER}")), [Ok(puzzle(NEWSPAPER)), Ok(puzzle(KILLER))]);
    let wrong = whydoku::solve(&puzzle(SMALL_KILLER)).unwrap().digits()[0] % 4 + 1;
    let entries = read(format!("{wrong}...............\n{SMALL_KILLER}"));
    assert!(entries[0].as_ref().unwrap_err().contains("the cages at line 2"));
}

#[test]
fn the_words_after_the_cells_are_read_whole() {
    let empty = ".".repeat(16);
    let whole = puzzle(&format!("{empty} extra=diagonal cages=3:r1c1+r1c2,7:r2c1+r2c2 rules=anti-king,odd:r4c4"));
    for words in [
        " extra=diagonal cages=3:r1c1+r1c2, 7:r2c1+r2c2 rules=anti-king, odd:r4c4",
        " extra=main-diagonal, anti-diagonal cages=3:r1c1+r1c2 7:r2c1+r2c2 rules=odd:r4c4 anti-king by Ann",
        " Extra=diagonal CAGES= 3:r1c1+r1c2 ,7:r2c1+r2c2 Rules=anti-king,odd:r4c4",
        "\nextra=diagonal\ncages=3:r1c1+r1c2,7:r2c1+r2c2\nrules=anti-king,odd:r4c4",
    ] {
        assert_eq!(read(format!("{empty}{words}")), [Ok(whole.clone())], "{words}");
    }
    assert_eq!(puzzle(&format!("extra=diagonal {empty}")), puzzle(&format!("{empty} extra=diagonal")));
    for (words, cause) in [
        ("cages=3:r1c1+r1c2,", "is missing"),
        ("cages=3:r1c1 r1c2", "no spaces"),
        ("cages=3:r1c1 +r1c2", "no spaces"),
        ("cages=3:r1c1,r1c2", "one cell and no sum"),
        ("rules=anti-king, wormhole", "`wormhole`"),
    ] {
        assert!(refusal(&format!("{empty} {words}")).contains(cause), "{words}");
    }
    assert!(read(format!("extra=diagonal\n{empty}")).iter().all(Result::is_err));
}

#[test]
fn a_list_may_have_bullets_and_paragraphs() {
    let killer = puzzle(KILLER);
    let shape = killer.shape();
    let cages = shape.cages().iter().map(|it| format!("{}: {}", it.sum().unwrap(), it.cells().iter().join(" ")));
    for between in ["\n- ", "\nCage ", "\n\n# next\n"] {
        assert_eq!(read(cages.clone().join(between)), [Ok(killer.clone())], "{between}");
    }
}

#[test]
fn a_cage_that_cannot_be_read_takes_its_givens_with_it() {
    for cages in ["3: r1c1 r1c2\n7: 4c3 4c4", "3: r1c1 r1c2\n7: D3 D4", "3: r1c1 r1c2\n7: r4c34", "3: r1c12\n7: r4c234"]
    {
        let entries = read(format!("....\n....\n....\n....\n{cages}"));
        assert!(entries.iter().all(Result::is_err), "{cages}");
    }
}

#[test]
fn givens_may_come_between_the_labels_and_the_sums() {
    let killer = puzzle(KILLER);
    let first = whydoku::solve(&killer).unwrap().digits()[0];
    let labels = grid(&killer, " ", |label, _, _| label.to_string());
    let givens = grid(&killer, " ", |_, _, _| ".".into()).replacen('.', &first.to_string(), 1);
    let read = puzzle(&format!("{labels}\n\n{givens}\n\n{}", sums(&killer, "=", " ")));
    assert_eq!((read.shape(), read.givens().digits()[0]), (killer.shape(), first));
}

#[test]
fn a_spreadsheet_leaves_the_cells_without_sums_empty() {
    let killer = puzzle(KILLER);
    let sums = grid(&killer, ",", |_, sum, is_first| if is_first { sum.to_string() } else { String::new() });
    let labels = grid(&killer, ",", |label, _, _| label.to_string());
    assert_eq!(read(format!("Sums\n{sums}\nCages\n{labels}")), [Ok(killer)]);
}
