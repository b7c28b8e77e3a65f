//! The techniques in the order that people find them hard. Each has a lesson in `lessons/<id>.md`.

use crate::catalogue::ladder;
use crate::finders::{intersections, nishio, singles, subsets};

ladder! {
    "full-house", "Full House", "singles", singles::full_house;
    "hidden-single", "Hidden Single", "singles", singles::hidden;
    "naked-single", "Naked Single", "singles", singles::naked;
    "pointing", "Pointing", "intersections", intersections::pointing;
    "claiming", "Claiming", "intersections", intersections::claiming;
    "naked-pair", "Naked Pair", "subsets", |s| subsets::naked(s, 2);
    "hidden-pair", "Hidden Pair", "subsets", |s| subsets::hidden(s, 2);
    "naked-triple", "Naked Triple", "subsets", |s| subsets::naked(s, 3);
    "hidden-triple", "Hidden Triple", "subsets", |s| subsets::hidden(s, 3);
    "nishio", "Nishio", "trials", nishio::find;
}
