//! Drops repeats from the short lists that sentences are made of.

/// In order of first appearance. For a handful of items, comparing them is several times as quick as hashing.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
