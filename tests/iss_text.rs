//! Where one puzzle in ISS text ends.

use itertools::Itertools;
use whydoku::FileFormat;

use crate::common::{JIGSAW_6, KILLER, LOKI, NEWSPAPER, puzzle, read, refusal};

fn iss(text: &str) -> String {
    puzzle(text).convert(FileFormat::Iss).unwrap().text.trim().into()
}

#[test]
fn a_line_may_be_wrapped_at_any_place() {
    let rules = "extra=diagonal cages=7:r1c2+r1c3 rules=anti-king,thermometer:r2c1+r2c2+r2c3,whisper:3:r6c1+r6c2";
    for text in [format!("1{} regions={JIGSAW_6} {rules}", ".".repeat(35)), format!("C{} {rules}", ".".repeat(143))] {
        let line = iss(&text);
        for at in ".Shape~".len()..line.len() {
            let wrapped = format!("{}\n{}", &line[..at], &line[at..]);
            assert_eq!(read(&wrapped), [Ok(puzzle(&text))], "{wrapped}");
        }
    }
}

#[test]
fn comments_and_empty_lines_do_not_part_a_puzzle() {
    let items = iss(KILLER);
    for between in ["\n.", "\n# next\n.", "\n\n.", " # a cage\n  .", "\n\n# more\n\n."] {
        assert_eq!(read(items.replace('.', between)), [Ok(puzzle(KILLER))], "{between:?}");
    }
    let shared_bulb = ".Shape~4x4.Thermo~R1C1~R1C2.Thermo~R3C3~R3C4\n.Thermo~R1C1~R2C1.Thermo~R4C1~R4C2";
    assert_eq!(puzzle(shared_bulb), puzzle(&shared_bulb.replace('\n', "")));
}

#[test]
fn an_unknown_item_refuses_the_whole_puzzle_wherever_it_stands() {
    let givens = iss(NEWSPAPER).replace(".Shape~9x9", "");
    for (text, name) in [
        (format!("{givens}\n.GlobalEntropy"), "`GlobalEntropy`"),
        (format!(".GlobalMod{givens}"), "`GlobalMod`"),
        (format!(".Or\n.Cage~4~R1C1~R1C2\n.Cage~10~R1C1~R1C2\n.End\n{givens}"), "`Or`"),
    ] {
        assert!(refusal(&text).contains(name), "{text}");
    }
}

#[test]
fn a_list_keeps_its_good_puzzles_and_a_slip_never_splits_one_puzzle() {
    let [first, second] = [NEWSPAPER, LOKI].map(|cells| iss(cells).replace(".Shape~9x9", ""));
    for between in ["\n", "\n\n"] {
        let entries = read([&first, ".GlobalMod.Thermo~R1C1~R1C2", &second].join(between));
        assert_eq!(entries.iter().map(Result::is_ok).collect_vec(), [true, false, true]);
    }
    let slip = format!("{first}\n.Cage~2~R1C1~R1C2");
    assert_eq!(whydoku::count(&puzzle(&slip), 1), 0);
    let sections = read(".Cage~3~R1C1~R1C2\n\n.Cage~4~R1C1~R1C2");
    assert!(sections.iter().all(|entry| entry.as_ref().unwrap_err().contains("start each puzzle with .Shape")));
}

#[test]
fn a_grid_gives_the_givens_and_the_size_for_the_items_after_it() {
    let whole = puzzle("1............... rules=thermometer:r1c2+r1c3");
    for text in ["1...\n....\n....\n....\n.Thermo~R1C2~R1C3", ".Shape~4x4.Thermo~R1C2~R1C3\n\n1..............."] {
        assert_eq!(read(text), [Ok(whole.clone())], "{text}");
    }
}

#[test]
fn headings_do_not_part_a_puzzle() {
    let line = iss(KILLER);
    let (upper, lower) = line.split_at(line[200..].find(".Cage").unwrap() + 200);
    for heading in ["Lower half", "---", "\nPart 2:\n"] {
        assert_eq!(read(format!("{upper}\n{heading}\n{lower}")), [Ok(puzzle(KILLER))], "{heading}");
    }
    assert!(refusal(".Shape~4x4\n.Cage~3~R1C1~R1C2\nAnti-King:\n.~R2C1_3").contains("Anti-King"));
}

#[test]
fn a_link_may_be_wrapped_too() {
    let link = format!("https://example.org/?q={}", iss(KILLER));
    for width in 40..100 {
        let wrapped = link.as_bytes().chunks(width).map(String::from_utf8_lossy).join("\n");
        assert_eq!(read(&wrapped), [Ok(puzzle(KILLER))], "{wrapped}");
    }
}
