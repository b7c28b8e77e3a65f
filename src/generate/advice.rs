//! Shorter lists of techniques, with which a rare one may come to be needed.

use itertools::Itertools;
use whydoku_techniques::{Level, Selection};

use super::request::PuzzleSpec;

/// Lists as `--techniques` takes them, the longer first. Each has what the request asks for.
pub fn shorter_lists(request: &PuzzleSpec) -> [String; 2] {
    let is_killer = request.largest_cage.is_some();
    let kinds = request.all_rule_kinds();
    let mut basic = vec!["singles", "intersections", "subsets"];
    if is_killer {
        basic.extend(["cages", "rule-of-45"]);
    }
    if !kinds.is_empty() {
        basic.push("rules");
    }
    let suited = Selection::all().for_rules(is_killer, |kind| kinds.contains(&kind));
    let mut fewest = vec!["singles"];
    fewest.extend(suited.iter().filter(|it| it.level() <= Level::Easy && !it.is_single()).map(|it| it.id()));
    [basic, fewest].map(|names| {
        let required = request.required.unwrap_or_default().iter();
        let asked_for = required.chain(request.practice.map(|it| it.0));
        let missing = asked_for.filter(|it| !names.contains(&it.family())).map(|it| it.id());
        names.iter().copied().chain(missing).unique().join(",")
    })
}
