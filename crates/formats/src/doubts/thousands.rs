//! `1,400` is 1.4 in Russian and 1400 in English.

use std::collections::HashSet;

use crate::found::{Assumption, Attempts, Candidate, ReadNote};
use crate::text::doubtful_fractions;

/// `signs` are those that may part thousands in this kind of text. `read` reads a changed text as this one was read.
pub fn offer(attempts: &mut Attempts, text: &str, signs: &[char], read: fn(&str) -> Attempts) {
    let Some(likeliest) = attempts.candidates.iter().rev().max_by_key(|candidate| candidate.fit) else { return };
    let fractions = doubtful_fractions(text, signs, likeliest.world.numbers());
    let Some(&(_, example)) = fractions.first() else { return };
    let cuts: HashSet<usize> = fractions.iter().map(|&(at, _)| at).collect();
    let joined: String = text.char_indices().filter(|(at, _)| !cuts.contains(at)).map(|(_, symbol)| symbol).collect();
    for candidate in &mut attempts.candidates {
        candidate.doubt(Assumption::Note { note: ReadNote::Fraction { text: example.into() } });
    }
    let mut whole = read(&joined).candidates;
    whole.iter_mut().for_each(|candidate| candidate.doubt(Assumption::Thousands { text: example.into() }));
    // Fractions that are left have the other sign, so this one more likely parts thousands.
    let has_fractions =
        |candidate: &Candidate| candidate.world.numbers().any(|value| value.millionths() % 1_000_000 != 0);
    let place = if whole.first().is_some_and(has_fractions) { 0 } else { attempts.candidates.len() };
    attempts.candidates.splice(place..place, whole);
}
