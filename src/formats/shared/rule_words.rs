//! Tells whether a title or a sentence speaks of a rule.
//!
//! A false alarm costs little, since a puzzle with exactly one solution opens all the same. So the lists are generous.

use whydoku_grid::{Extra, Geometry, Regions, RuleKind};

use super::look_alikes;

/// Something that a text says a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Cages,
    Diagonals,
    Windows,
    DisjointGroups,
    Jigsaw,
    NoBoxes,
    /// Any one of these.
    Rule(&'static [RuleKind]),
    /// No puzzle that was read can be known to have it.
    Unknown,
}

impl Feature {
    pub fn is_in(self, geometry: &Geometry) -> bool {
        let has = |extra: Extra| geometry.extras().contains(&extra);
        match self {
            Self::Cages => !geometry.cages().is_empty(),
            Self::Diagonals => has(Extra::MainDiagonal) && has(Extra::AntiDiagonal),
            Self::Windows => has(Extra::Windoku),
            Self::DisjointGroups => has(Extra::DisjointGroups),
            Self::Jigsaw => matches!(geometry.regions(), Regions::Labels(_)),
            Self::NoBoxes => *geometry.regions() == Regions::None,
            Self::Rule(kinds) => kinds.iter().any(|&kind| geometry.rules().has(kind)),
            Self::Unknown => false,
        }
    }
}

/// How the names of rules start, in small letters. Two words may make one name, as in "Anti-King" or "Sudoku X".
const NAMES: [(Feature, &[&str]); 20] = [
    (Feature::Rule(&[RuleKind::LittleKiller]), &["littlekiller"]),
    (
        Feature::Cages,
        &["killer", "cage", "sumdoku", "sumoku", "sumsudoku", "käfig", "asesino", "キラー", "サムナンプレ", "杀手"],
    ),
    (Feature::Diagonals, &["diagonal", "sudokux", "xsudoku", "диагонал", "対角", "对角"]),
    (Feature::Windows, &["windoku", "hyper", "nrc", "窗口"]),
    (Feature::DisjointGroups, &["disjoint", "offset"]),
    (Feature::Jigsaw, &["jigsaw", "irregular", "squiggl", "nonomino", "ジグソー", "锯齿", "不规则"]),
    (Feature::NoBoxes, &["latinsquare"]),
    (Feature::Rule(&[RuleKind::Arrow, RuleKind::PillArrow]), &["arrow", "アロー", "箭头"]),
    (Feature::Rule(&[RuleKind::Thermometer]), &["thermo", "termómetro", "サーモ", "温度计"]),
    (Feature::Rule(&[RuleKind::WhiteDot, RuleKind::BlackDot]), &["kropki", "whitedot", "blackdot", "黑白点"]),
    (Feature::Rule(&[RuleKind::Xv]), &["xv"]),
    (Feature::Rule(&[RuleKind::AntiKnight]), &["antiknight", "knight", "无马"]),
    (Feature::Rule(&[RuleKind::AntiKing]), &["antiking", "kingsmove", "无缘"]),
    (Feature::Rule(&[RuleKind::NonConsecutive]), &["nonconsec", "anticonsec", "不连续"]),
    (Feature::Rule(&[RuleKind::Renban]), &["renban"]),
    (Feature::Rule(&[RuleKind::Whisper]), &["whisper"]),
    (Feature::Rule(&[RuleKind::Palindrome]), &["palindrom", "回文"]),
    (Feature::Rule(&[RuleKind::Inequality]), &["inequalit", "greaterthan", "futoshiki", "不等号"]),
    (Feature::Rule(&[RuleKind::Sandwich]), &["sandwich", "三明治"]),
    (Feature::Unknown, OTHER_NAMES),
];

#[rustfmt::skip]
const OTHER_NAMES: &[&str] = &[
    "anti", "argyle", "asterisk", "battenb", "betweenline", "calcudoku", "centerdot", "centredot", "chess", "clone",
    "colorsudoku", "coloursudoku", "consec", "dutch", "slowthermo", "touchless",
    "constraint", "entrop", "evenodd", "evensudoku", "extraregion", "fortress", "girandola", "kenken", "lockout",
    "mathrax", "miracle", "modular", "notouch", "numberedroom", "oddeven", "oddsudoku", "parity", "quadruple",
    "regionsum", "samurai", "shaded", "shading", "skyscraper", "toroid", "untouch", "variant", "xsum", "zipper", "奇偶",
];

/// These name a rule in a short title, but are everyday words in a sentence.
const IN_TITLES: [&str; 10] = ["odd", "even", "king", "kings", "queen", "queens", "dots", "fog", "frame", "chaos"];
const WORDS_IN_A_TITLE: usize = 4;

/// A sentence that states a rule has one word of each of these two lists.
const SUBJECTS: [&str; 7] = ["digit", "number", "cell", "square", "line", "neighbo", "value"];
#[rustfmt::skip]
const DEMANDS: [&str; 26] = [
    "add", "adjacent", "cannot", "circle", "colo", "contain", "differ", "even", "gray", "greater", "grey", "hold",
    "increas", "marked", "may", "must", "never", "odd", "orthogonal", "outside", "repeat", "rise", "same", "smaller", "sum", "touch",
];

const WORDS_FOR_RULES: [&str; 5] = ["rule", "regel", "règle", "regla", "ルール"];

/// Anything longer is a code, in which a name would only be chance.
const LONGEST_WORD: usize = 40;

/// What a text says of the rules. It is empty for an ordinary title.
pub fn features_in(text: &str) -> Vec<Feature> {
    let lower = look_alikes::fold(text).to_lowercase();
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| is_word(word)).collect();
    let mut features = names_among(&words);
    if states_a_rule(&words) && !is_plain_ruleset(text) {
        features.push(Feature::Unknown);
    }
    features
}

fn is_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && (text.len() <= LONGEST_WORD || !text.is_ascii())
}

fn names_among(mut words: &[&str]) -> Vec<Feature> {
    let mut features: Vec<Feature> = Vec::new();
    while let [first, rest @ ..] = words {
        let second = rest.first().copied().unwrap_or_default();
        let name = name_at(first, second);
        if let Some((feature, _)) = name
            && !features.contains(&feature)
        {
            features.push(feature);
        }
        let takes_both = name.is_some_and(|(_, name)| name.len() > first.len());
        words = if takes_both { &rest[1..] } else { rest };
    }
    features
}

/// The name that starts at one word, and may run into the next.
fn name_at(first: &str, second: &str) -> Option<(Feature, &'static str)> {
    let runs_on = |name: &str| name.strip_prefix(first).is_some_and(|rest| second.starts_with(rest));
    let is_here = |name: &&str| has_stem(first, name) || runs_on(name);
    NAMES.iter().find_map(|&(feature, names)| Some((feature, names.iter().copied().find(is_here)?)))
}

/// Japanese and Chinese put no spaces between words, so there a stem may be anywhere.
fn has_stem(word: &str, stem: &str) -> bool {
    word.starts_with(stem) || (!word.is_ascii() && !stem.is_ascii() && word.contains(stem))
}

fn states_a_rule(words: &[&str]) -> bool {
    let has_any = |stems: &[&str]| words.iter().any(|word| stems.iter().any(|stem| has_stem(word, stem)));
    let is_title = words.len() <= WORDS_IN_A_TITLE;
    words.iter().any(|word| is_cell_name(word))
        || has_any(&WORDS_FOR_RULES)
        || (has_any(&SUBJECTS) && has_any(&DEMANDS))
        || (is_title && words.iter().any(|word| IN_TITLES.contains(word)))
}

/// Also of several cells at once, as in `r4c37`.
fn is_cell_name(word: &str) -> bool {
    let numbers = word.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    numbers.is_some_and(|(rows, columns)| rows.parse::<u32>().is_ok() && columns.parse::<u32>().is_ok())
}

/// Whether a text has a name such as `r1c1` in it.
pub fn names_a_cell(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(is_cell_name)
}

/// Whether rules in words say no more than that this is a Sudoku.
pub fn is_plain_ruleset(rules: &str) -> bool {
    const PLAIN: &str = "normal standard classic regular plain vanilla traditional default sudoku rules apply";
    let is_plain = |word: &str| PLAIN.split(' ').any(|plain| plain.eq_ignore_ascii_case(word));
    let is_size =
        |word: &str| word.split_once('x').is_some_and(|(height, width)| height == width && !height.is_empty());
    let mut words = rules.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.all(|word| is_size(word) || is_plain(word))
}
