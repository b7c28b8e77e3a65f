//! The docs say what the program does. `UPDATE_DOCS=1 cargo test docs` rewrites the generated ones.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use whydoku::Technique;

use crate::common::{assert_generated, project_file, run};

/// What follows `#` in a link to a heading, by GitHub's rule.
fn anchor_of(heading: &str) -> String {
    let words = heading.to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}

/// The README, the changelog, and the pages directly under `docs`.
fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.chain([root.join("README.md"), root.join("CHANGELOG.md")]).collect()
}

/// The lesson as Markdown, with its picture in place of its text grids.
fn illustrated(technique: Technique) -> String {
    assert_generated(
        &format!("docs/techniques/pictures/{technique}.svg"),
        &run(&format!("techniques {technique} --format svg"), "").stdout,
    );
    let lesson = run(&format!("techniques {technique} --format markdown"), "").stdout;
    let mut words = lesson.split("```").step_by(2);
    let opening = words.next().unwrap();
    let picture = format!(
        r#"<img src="pictures/{technique}.svg" width="480" alt="The grid of the example, with the step marked">"#
    );
    format!("{opening}{picture}\n\n{}", words.map(str::trim).filter(|it| !it.is_empty()).join("\n\n"))
}

#[test]
fn the_technique_reference_is_generated_from_the_catalogue() {
    let techniques = Technique::ladder().chain(["what-if", "choice"].map(|id| id.parse().unwrap())).collect_vec();
    for (family, members) in techniques.iter().copied().into_group_map_by(|it| it.family()) {
        let lessons = members.into_iter().map(illustrated).join("\n\n");
        let page = format!("# The family `{family}`\n\n[All techniques](../techniques.md)\n\n{lessons}\n");
        assert_generated(&format!("docs/techniques/{family}.md"), &page);
    }
    let row = |it: &Technique| {
        let anchor = anchor_of(it.name());
        let note = if it.assumes_uniqueness() { " (assumes one solution)" } else { "" };
        format!(
            "| [{}](techniques/{1}.md#{anchor}){note} | `{it}` | `{1}` | `{2}` |\n",
            it.name(),
            it.family(),
            it.level()
        )
    };
    let index = format!(
        "# Techniques\n\nThese pages are generated from the catalogue; `whydoku techniques ID` prints each lesson. The \
         order is the one that\n`explain` follows up to `hard`. `--techniques` takes ids, families, and the presets `all` and \
         `classic`.\n\n| Lesson | Id | Family | Level |\n|---|---|---|---|\n{}",
        techniques.iter().map(row).join("")
    );
    assert_generated("docs/techniques.md", &index);
}

#[test]
fn the_readme_shows_real_output() {
    let readme = project_file("README.md");
    let (_, after) = readme.split_once("cargo run -- ").unwrap();
    let output = run(after.lines().next().unwrap(), "").stdout;
    let shown = after.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let mut real = output.lines();
    for line in shown.lines().filter(|line| line.trim() != "…") {
        assert!(real.any(|real| real == line), "not in the output, or out of order: {line}");
    }
    assert!(shown.lines().count() > 10);
}

#[test]
fn the_trace_format_page_shows_a_valid_trace() {
    let page = project_file("docs/trace-format.md");
    let example = page.split("```json\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(whydoku::verify(example).unwrap().steps, 2);
}

/// In a `console` block, each `$ whydoku … | whydoku …` is followed by some of its lines, in order.
#[test]
fn console_examples_show_real_output() {
    let text = pages().iter().map(|page| fs::read_to_string(page).unwrap()).join("").replace("\r\n", "\n");
    let blocks = text.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("$ whydoku ").skip(1)).collect();
    for example in &examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let output = command.split(" | whydoku ").fold(String::new(), |input, args| {
            let outcome = run(args, input);
            assert!(outcome.exit < 2, "{command}: {}", outcome.stderr);
            outcome.stdout
        });
        let mut real = output.lines();
        for line in shown.lines().filter(|line| line.trim() != "…") {
            assert!(real.any(|real| real == line), "{command}\ndoes not give, in order: {line}\n{output}");
        }
    }
    assert!(examples.len() > 5);
}

#[test]
fn links_lead_to_files_and_headings() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            if !anchor.is_empty() {
                let linked = fs::read_to_string(target).unwrap();
                let headings = linked.lines().filter(|line| line.starts_with('#'));
                let mut anchors = headings.map(|line| anchor_of(line.trim_start_matches('#').trim()));
                assert!(anchors.any(|it| it == anchor), "{}: {link}", page.display());
            }
        }
    }
}
