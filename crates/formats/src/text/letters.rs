//! Symbols and words.

use astar_core::ReadError;

pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The runs of symbols between the gaps.
pub fn words(text: &str, is_gap: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Any run of spaces or line breaks becomes one space.
pub fn single_spaced(text: &str) -> String {
    words(&without_invisibles(text), is_blank).collect::<Vec<_>>().join(" ")
}

/// Chats and word processors leave soft hyphens, marks of direction and the like, which nobody can see or mend.
pub fn without_invisibles(text: &str) -> String {
    let is_invisible = |symbol| {
        matches!(symbol, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(symbol, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
    };
    if text.is_ascii() { text.into() } else { text.replace(is_invisible, "") }
}

/// What a wrong encoding leaves of a letter counts too.
pub fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER
}

/// Whether `word`, in any case, is in a list of lower-case words.
pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}

/// The same for names that differ only in case, in Cyrillic letters that look like Latin ones, or in their spaces.
pub fn fold_lookalikes(name: &str) -> String {
    let fold = |letter: char| {
        let mut lookalikes = "авекмнорстх".chars().zip("abekmhopctx".chars());
        lookalikes.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
    };
    single_spaced(name).to_lowercase().chars().map(fold).collect()
}

/// As much of a text as a message has room for.
pub fn excerpt(text: &str) -> String {
    ReadError::excerpt(text)
}
