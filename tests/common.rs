use std::io::Write;
use std::process::{Command, Stdio};

use itertools::Itertools;
use serde_json::Value;
use whydoku::{Generator, Options, Puzzle, ShapeOptions, Step, Trace, Verdict};

pub const NEWSPAPER: &str = "...7.4.6...32..4......3.......6..59.1...932....4..2.7.54..6....9..3....7..1...9..";
/// By jpf.
pub const EASTER_MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
/// By Tarek.
pub const GOLDEN_NUGGET: &str = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
/// By mith.
pub const LOKI: &str = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
/// By Arto Inkala.
pub const AI_ESCARGOT: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

pub const SMALL_KILLER: &str = "abbc\naddc\naeef\nggff\na=7 b=7 c=5 d=5 e=5 f=7 g=4";
pub const KILLER: &str =
    "abbccdeff\naggggdehh\nijjkllmnn\niikkoompq\nrsktttupq\nrsvwwuuxx\nyyvzzuAAx\nBBCDEEEEF\nGGCDHHIIF
    a=9 b=13 c=11 d=9 e=17 f=8 g=15 h=8 i=17 j=11 k=23 l=9 m=9 n=5 o=13 p=10 q=15 r=9
    s=9 t=15 u=20 v=13 w=3 x=13 y=9 z=14 A=8 B=16 C=3 D=10 E=22 F=11 G=9 H=8 I=11";

pub const JIGSAW_6: &str = "112222111122333444353446355646555666";
pub const JIGSAW_9: &str = "111222333111222333114225363414255366444555666744855669748885699777788999777888999";

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// Every entry of a text, with errors as their messages.
pub fn read(text: impl AsRef<[u8]>) -> Vec<Result<Puzzle, String>> {
    let entries = whydoku::Reader::new(text.as_ref(), whydoku::ReadOptions::new());
    entries.map(|entry| entry.map(|entry| entry.puzzle).map_err(|error| error.to_string())).collect()
}

/// The one error that a text gives, which must be its only entry.
pub fn refusal(text: &str) -> String {
    match &read(text)[..] {
        [Err(message)] => message.clone(),
        other => panic!("{text}\ngave {:?}", other.iter().map(|it| it.as_ref().map(hodoku)).collect_vec()),
    }
}

pub fn candidate(text: &str) -> whydoku::Candidate {
    let (cell, digit) = text.split_once('=').unwrap();
    whydoku::Candidate::new(cell.parse().unwrap(), digit.parse().unwrap())
}

pub fn generated(shape: ShapeOptions, side: usize, seed: u64) -> impl Iterator<Item = Puzzle> {
    Generator::new(&whydoku::PuzzleSpec::new(&shape.build(side).unwrap()), seed).unwrap().map(Result::unwrap)
}

pub fn nines(seed: u64) -> impl Iterator<Item = Puzzle> {
    generated(ShapeOptions::new(), 9, seed)
}

/// Puzzles of many shapes, of which most need more than singles.
pub fn mixed(seed: u64) -> impl Iterator<Item = Puzzle> {
    let plain = ShapeOptions::new;
    let shapes = [
        (plain(), 9, 20),
        (plain().regions(JIGSAW_6), 6, 4),
        (plain().latin(), 5, 2),
        (plain().regions(JIGSAW_9), 9, 3),
        (plain().extra("diagonal").unwrap(), 9, 2),
        (plain().boxes(2, 5), 10, 1),
    ];
    shapes.into_iter().flat_map(move |(shape, side, count)| generated(shape, side, seed).take(count))
}

pub fn cells(puzzle: &Puzzle) -> impl Iterator<Item = whydoku::Cell> + use<> {
    let side = puzzle.shape().side() as u8;
    (1..=side).cartesian_product(1..=side).map(|(row, column)| whydoku::Cell::new(row, column))
}

/// Singles count alike.
pub fn hardest(trace: &Trace) -> Option<whydoku::Technique> {
    trace.steps.iter().map(|step| step.technique).filter(|technique| !technique.is_single()).max()
}

/// The trace verifies, and each step reads truly in the position that it meets.
pub fn assert_told_truly(trace: &Trace) {
    verified(trace);
    positions(trace).for_each(|(position, step)| assert_well_told(&position, step));
}

pub fn only(techniques: &str) -> Options {
    Options::new().techniques(techniques).unwrap()
}

pub fn verified(trace: &Trace) -> Verdict {
    whydoku::verify(&trace.to_json()).unwrap_or_else(|error| {
        let step =
            if let whydoku::VerifyError::Rejected(at) = &error { at.step.map(|n| &trace.steps[n - 1]) } else { None };
        panic!("{error}\n{}\n{:?}", hodoku(trace.puzzle()), step.map(|step| (step.technique, &step.text)))
    })
}

pub fn hodoku(position: &Puzzle) -> String {
    position.convert(whydoku::FileFormat::Hodoku).map_or(position.to_string(), |it| it.text.trim_end().into())
}

/// The position in a technique's lesson where it just fails to apply.
pub fn near_miss(technique: whydoku::Technique) -> Puzzle {
    let lesson = whydoku_techniques::Technique::from_id(technique.id()).unwrap().lesson();
    let shape = lesson.regions().map_or_else(whydoku::ShapeOptions::new, |it| whydoku::ShapeOptions::new().regions(it));
    whydoku::ReadOptions::new().shape(shape).parse(lesson.near_miss()).unwrap()
}

pub fn json(value: &impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

pub fn take(position: &mut Puzzle, step: &Step) {
    step.eliminate.iter().for_each(|&candidate| position.strike(candidate).unwrap());
    step.place.iter().for_each(|&candidate| position.enter(candidate).unwrap());
}

/// Each step of a trace, with the position before it.
pub fn positions(trace: &Trace) -> impl Iterator<Item = (Puzzle, &Step)> {
    trace.steps.iter().scan(trace.puzzle().clone(), |position, step| {
        let before = position.clone();
        take(position, step);
        Some((before, step))
    })
}

/// What every step owes its reader, whatever its technique.
pub fn assert_well_told(position: &Puzzle, step: &Step) {
    let context = || format!("{} in {}: {}", step.technique, hodoku(position), step.text);
    let words = step.text.split(|c: char| !c.is_ascii_alphanumeric()).collect_vec();
    for candidate in step.place.iter().chain(&step.eliminate) {
        let digit = position.symbols().name(candidate.digit).to_string();
        assert!(
            words.contains(&&*candidate.cell.to_string()) && words.contains(&&*digit),
            "{candidate} unnamed: {}",
            context()
        );
    }
    let in_arrows = step.arrows.iter().flat_map(|arrow| arrow.from.iter().chain(&arrow.to));
    for candidate in step.highlights.iter().flat_map(|highlight| &highlight.candidates).chain(in_arrows).unique() {
        assert!(
            position.candidates(candidate.cell).contains(&candidate.digit),
            "{candidate} is not open: {}",
            context()
        );
    }
    // An empty list leaves its mark on the sentence around it.
    let has_gap = |line: &str| ["  ", " .", " ,", "()", ".."].iter().any(|gap| line.trim_start().contains(gap));
    assert!(!step.text.lines().any(has_gap) && step.text.ends_with('.'), "{}", context());
    assert!(!step.brief.contains('\n') && step.highlights.len() > 1, "{}", context());
}

pub struct Run {
    pub exit: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run(args: &str, stdin: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
    // The program may stop reading early.
    std::thread::spawn(move || pipe.write_all(&bytes));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { exit: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn scratch() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

pub fn snapshot(folder: &str, name: &str, text: &str) {
    let path = format!("../snapshots/{folder}");
    insta::with_settings!({snapshot_path => path, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap().replace("\r\n", "\n")
}

/// Holds a generated file to what it should be, or with `UPDATE_DOCS` set, rewrites it.
pub fn assert_generated(path: &str, expected: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(format!("{}/{path}", env!("CARGO_MANIFEST_DIR")), expected).unwrap();
    }
    assert!(project_file(path) == expected, "{path} is stale: run UPDATE_DOCS=1 cargo test docs");
}

/// An f-puzzles record of a grid with no givens, and these other fields.
pub fn empty_fpuzzles(side: usize, mut fields: Value) -> String {
    fields["size"] = side.into();
    fields["grid"] = vec![vec![serde_json::json!({}); side]; side].into();
    fields.to_string()
}
