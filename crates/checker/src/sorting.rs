//! The lists here are short, and each use of the library's sort adds kilobytes to the page.

/// Stable.
pub fn sorted_by_key<T, Key: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> Key) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        let place = sorted.partition_point(|earlier| key(earlier) <= key(&item));
        sorted.insert(place, item);
    }
    sorted
}
