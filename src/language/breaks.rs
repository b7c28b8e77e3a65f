//! Where a line may not break, beyond what Unicode forbids.

/// Whether a break after this Japanese or Chinese would part a number from the word that counts it, or from the sign of
/// an ordinal.
pub fn parts_a_count(before: &str) -> bool {
    before.ends_with(|last: char| last.is_ascii_digit() || last == '第')
}

/// As in `row 2` or `the 8`, where a row that began with the number would be misread.
#[cfg(feature = "pdf")]
pub fn parts_number_from_word(before: &str, after: &str) -> bool {
    const MOST_FIGURES: usize = 3;
    let ends_in_word = before.strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_alphabetic));
    let next_word = after.split(' ').next().unwrap_or_default().trim_end_matches(['.', ',', ';', ':', ')']);
    ends_in_word && (1..=MOST_FIGURES).contains(&next_word.len()) && next_word.bytes().all(|it| it.is_ascii_digit())
}
