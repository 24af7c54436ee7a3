//! "How much dearer?": a factor, a percentage, or a sentence with one.

mod claim;
mod grammar;

use super::number::is_among;
use super::{Certainty, Reading};
pub use claim::{BoundClaim, BoundSense, BoundUnit};
pub use grammar::read_claims;

/// All the words that an amount alone may have.
const AMOUNT_WORDS: &str = "в на раз раза процент процента процентов x х w";

/// Nothing for a reply outside the grammar.
pub fn reading(reply: &str) -> Option<Reading> {
    let claims = read_claims(reply)?;
    if let Some(unclear) = claims.iter().find(|claim| !claim.meanings().is_empty()) {
        let spellings = unclear.meanings().iter().map(BoundClaim::spelled).collect();
        return (claims.len() == 1).then(|| Reading::new(Certainty::Unclear, spellings));
    }
    let spelling = claims.iter().map(BoundClaim::spelled).collect::<Vec<_>>().join(", то есть ");
    let typed = reply.trim().to_lowercase();
    let is_sure =
        typed == spelling || matches!(claims[..], [BoundClaim::Amount { sense, .. }] if is_plain(&typed, sense));
    Some(Reading::new(if is_sure { Certainty::Sure } else { Certainty::Likely }, vec![spelling]))
}

/// An amount, alone or as the page's sentence with blanks has it.
fn is_plain(typed: &str, sense: BoundSense) -> bool {
    let amount = typed.strip_prefix(sense.words()).unwrap_or(typed);
    amount.split(|symbol: char| !symbol.is_alphabetic()).all(|word| word.is_empty() || is_among(word, AMOUNT_WORDS))
}
