//! `1,400` is 1.4 in Russian and 1400 in English.

use std::collections::HashSet;

use crate::found::{Assumption, Attempts, ReadNote};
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
    for mut candidate in read(&joined).candidates {
        candidate.doubt(Assumption::Thousands { text: example.into() });
        attempts.candidates.push(candidate);
    }
}
