//! Reads "how much dearer" as a student says it: «1,5», «в полтора раза», «не больше чем на 50 %».

use super::number::read_number;
use astar_core::unstable::lowercase;
use astar_core::{Cost, FormulaError, limits};

pub enum RatioAnswer {
    Unbounded,
    NoDearer,
    /// «В 1,5 раза, то есть на 50%» makes two.
    Claims(Vec<Claim>),
}

/// One number, and what the words around it make of it.
#[derive(Default)]
pub struct Claim {
    pub number: Cost,
    pub percent: bool,
    /// «на», «+»: the number is an excess.
    pub by: bool,
    /// «раза», «×»: the number is a factor.
    pub times: bool,
    /// «от»: the number is a share of the shortest path.
    pub of: bool,
    pub sense: Sense,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sense {
    #[default]
    AtMost,
    Exactly,
    AtLeast,
}

// Words are known by their beginnings, with «э» and «ё» as «е».
const UNBOUNDED: &str = "угодно|бесконеч|огранич|предел|∞";
const NO_DEARER: &str = "нисколько|ни на сколько|никак|не дороже|не может|не изменится|так же";
const MORE: &str = "бол|выше|свыше|дорож|длинн|хуже|превы";
const FILLER: &str =
    "чем|пут|цен|кратчайш|оптим|лучш|мож|быть|буд|самое|худш|случае|ето|ответ|всего|выйдет|окаж|стан|переплат";
const JOINTS: &str = " то есть |т.е.|т. е.| или |, |(|)|;";

pub fn read_ratio(answer: &str) -> Result<RatioAnswer, FormulaError> {
    if answer.chars().nth(limits::FORMULA_LENGTH).is_some() {
        return Err(FormulaError::TooLong { limit: limits::FORMULA_LENGTH });
    }
    let mut text = String::new();
    for symbol in answer.chars().map(lowercase) {
        // A phone puts a space after the comma in «1, 5».
        if symbol.is_ascii_digit() && matches!(text.as_bytes(), [.., b'0'..=b'9', b',', b' ']) {
            text.pop();
        }
        text.push(symbol);
    }
    for joint in JOINTS.split('|') {
        text = text.replace(joint, "\n");
    }
    let unreadable = || FormulaError::BadNumber { text: answer.trim().into() };
    let claims = read_claims(&text).unwrap_or_default();
    let mentions = |phrases: &str| {
        !text.contains(|symbol: char| symbol.is_ascii_digit()) && phrases.split('|').any(|phrase| text.contains(phrase))
    };
    match claims.is_empty() {
        false => Ok(RatioAnswer::Claims(claims)),
        true if mentions(UNBOUNDED) => Ok(RatioAnswer::Unbounded),
        true if mentions(NO_DEARER) => Ok(RatioAnswer::NoDearer),
        true => match read_number(answer) {
            Err(
                error @ (FormulaError::Empty
                | FormulaError::DivisionByZero { .. }
                | FormulaError::NumberTooLarge { .. }),
            ) => Err(error),
            _ => Err(unreadable()),
        },
    }
}

/// `None` if some clause cannot be read.
fn read_claims(text: &str) -> Option<Vec<Claim>> {
    let mut claims: Vec<Claim> = Vec::new();
    for clause in text.lines() {
        match (read_clause(clause)?, claims.last_mut()) {
            (Clause::Claim(claim), _) => claims.push(claim),
            (Clause::Aside(sense), Some(last)) if sense != Sense::AtMost => last.sense = sense,
            _ => {}
        }
    }
    Some(claims)
}

enum Clause {
    Claim(Claim),
    /// Words with no number, which may qualify the one before: «на 50% или больше».
    Aside(Sense),
}

fn read_clause(text: &str) -> Option<Clause> {
    let (mut claim, mut number) = (Claim::default(), String::new());
    let mut is_negated = false;
    let mut words = words(text).peekable();
    while let Some(word) = words.next() {
        let begins = |stems: &str| stems.split('|').any(|stem| word.starts_with(stem));
        // Only before the number does a comparison bound it: «в 1,5 раза больше» and «больше на 50%» are no «больше 1,5».
        let compares = number.is_empty() && !matches!(words.peek(), Some(&("на" | "в" | "во")));
        match word {
            "не" => is_negated = true,
            "на" | "+" => claim.by = true,
            "от" if compares => claim.sense = Sense::AtLeast,
            "от" => claim.of = true,
            "в" | "во" | "w" | "но" | "=" | "~" | "≈" | "!" | "?" | "«" | "»" | "\"" | "." | "," | ":" | "—" =>
                {}
            "x" | "х" | "×" | "*" | "раз" | "раза" => claim.times = true,
            // «От 0 до 50%» and «от 1 до 1,5» start from no excess at all.
            "до" if number == " 0" || number == " 1" && !text.contains('%') => {
                (claim.sense, number) = (Sense::AtMost, String::new())
            }
            "≤" | "<" | "до" | "максимум" | "максимально" => claim.sense = Sense::AtMost,
            "≥" | ">" | "минимум" => claim.sense = Sense::AtLeast,
            "ровно" | "всегда" | "обязательно" if is_negated => is_negated = false,
            "ровно" | "всегда" | "обязательно" => claim.sense = Sense::Exactly,
            "полтора" | "полторы" => number.push_str(" 1,5"),
            "половину" | "наполовину" | "вполовину" => {
                (claim.percent, claim.by, number) = (true, true, number + " 50")
            }
            "два" | "вдвое" => (claim.times, number) = (true, number + " 2"),
            "три" | "втрое" => (claim.times, number) = (true, number + " 3"),
            "пятьдесят" => number.push_str(" 50"),
            _ if begins("%|проц") => claim.percent = true,
            _ if begins("мен") && compares => {
                claim.sense = if std::mem::take(&mut is_negated) { Sense::AtLeast } else { Sense::AtMost }
            }
            _ if begins(MORE) && std::mem::take(&mut is_negated) => claim.sense = Sense::AtMost,
            _ if begins("бол|выше|свыше") && compares => claim.sense = Sense::AtLeast,
            _ if begins(MORE) || begins(FILLER) => {}
            _ if word.starts_with(is_letter) => return None,
            _ => number = number + " " + word.trim_end_matches(['.', ',']),
        }
    }
    if number.is_empty() {
        // «Больше быть не может» only repeats the ceiling.
        return Some(Clause::Aside(if is_negated { Sense::AtMost } else { claim.sense }));
    }
    // A «не» that no comparison took denies the number itself.
    claim.number = read_number(&number).ok().filter(|&number| number >= Cost::ZERO && !is_negated)?;
    Some(Clause::Claim(claim))
}

fn is_letter(symbol: char) -> bool {
    matches!(symbol, 'a'..='z' | 'а'..='я')
}

/// Runs of letters, numbers, and single signs.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_numeric = |symbol: char| symbol.is_ascii_digit() || ".,½".contains(symbol);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let continues = |symbol| is_letter(first) && is_letter(symbol) || is_numeric(first) && is_numeric(symbol);
        let end = rest.char_indices().skip(1).find(|&(_, symbol)| !continues(symbol)).map_or(rest.len(), |(at, _)| at);
        let word;
        (word, rest) = rest.split_at(end);
        Some(word)
    })
}
