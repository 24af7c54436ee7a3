//! Names as people type them, and how alike two of them are.

/// The words of a name in their order, without case, ё or punctuation.
pub(super) fn words(name: &str) -> Vec<String> {
    let folded = name.to_lowercase().replace('ё', "е").replace("и\u{306}", "й").replace('\u{308}', "");
    folded.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// What stays of a name however it is typed. Pupils' variants depend on it, so it may never change.
pub fn name_key(name: &str) -> String {
    let mut words = words(name);
    words.sort();
    if words.is_empty() { name.trim().to_owned() } else { words.join(" ") }
}

/// A name, ready to be compared many times.
pub(super) struct Name {
    pub key: String,
    /// Without a class, such as «9А».
    words: Vec<Vec<char>>,
}

impl Name {
    pub fn new(name: &str) -> Name {
        let words = words(name).into_iter().filter(|word| word.chars().all(char::is_alphabetic));
        Name { key: name_key(name), words: words.map(|word| word.chars().collect()).collect() }
    }

    /// Whether it has at least two words, as a surname and a first name are.
    pub fn is_full(&self) -> bool {
        self.words.iter().filter(|word| word.len() > 1).count() > 1
    }

    /// Whether one is the other with more words, such as a patronymic.
    pub fn agrees_with(&self, other: &Name) -> bool {
        let within = |part: &Name, whole: &Name| {
            let count = |name: &Name, word| name.words.iter().filter(|&own| own == word).count();
            part.is_full() && part.words.iter().all(|word| count(part, word) <= count(whole, word))
        };
        within(self, other) || within(other, self)
    }

    /// Greater for a likelier match, and 0 unless some word is the same or nearly so. It only orders suggestions.
    pub fn likeness(&self, other: &Name) -> u32 {
        let best = |word: &Vec<char>| other.words.iter().map(|own| likeness(word, own)).max().unwrap_or(0);
        let scores: Vec<u32> = self.words.iter().map(best).collect();
        if scores.iter().any(|&score| score >= NEAR) { scores.iter().sum() } else { 0 }
    }
}

const SAME: u32 = 4;
const NEAR: u32 = 3;
const SAME_INITIAL: u32 = 1;

fn likeness(a: &[char], b: &[char]) -> u32 {
    let shortest = a.len().min(b.len());
    if shortest > 1 && a == b {
        SAME
    } else if shortest > 3 && (a.starts_with(b) || b.starts_with(a) || is_one_slip(a, b)) {
        NEAR
    } else if a.first() == b.first() {
        SAME_INITIAL
    } else {
        0
    }
}

/// One letter is wrong, missing or extra, or two have changed places.
fn is_one_slip(a: &[char], b: &[char]) -> bool {
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[same..], &b[same..]);
    let agree_after = |in_a: usize, in_b: usize| a.get(in_a..).is_some_and(|rest| b.get(in_b..) == Some(rest));
    agree_after(1, 1) || agree_after(1, 0) || agree_after(0, 1) || agree_after(2, 2) && a[0] == b[1] && a[1] == b[0]
}
