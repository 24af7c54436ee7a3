//! Task 1.3: h is multiplied by 1.5. How much dearer can the path be?

use serde::Serialize;
use tsify::Tsify;

use super::Verdict;
use super::number::read_number;
use crate::{Cost, FormulaError, limits};

const BOUND: Cost = Cost::from_millionths(1_500_000);

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct BoundGrade {
    pub verdict: Verdict,
    pub belief: BoundBelief,
    /// The answer as "so many times the shortest path's cost".
    pub ratio: Option<Cost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoundBelief {
    Bound,
    /// The right number, taken for what always happens.
    Exactly,
    /// The right number, taken for the least that happens.
    AtLeast,
    /// «на 150%»: the whole taken for the excess.
    WholeAsExcess,
    /// «на 1,5»: a factor taken for a difference.
    Difference,
    /// «50», «0,5», «150%»: right or wrong, depending on the words left out.
    Ambiguous,
    NeverDearer,
    Unbounded,
    TooLow,
    TooHigh,
}

/// Words that may surround the number without changing what it means.
const FILLER: [&str; 29] = [
    "не",
    "чем",
    "бол",
    "макс",
    "дорож",
    "длинн",
    "хуже",
    "пут",
    "цен",
    "кратчайш",
    "оптим",
    "лучш",
    "может",
    "быть",
    "буд",
    "до",
    "самое",
    "худш",
    "случае",
    "от",
    "то",
    "есть",
    "или",
    "это",
    "ответ",
    "всего",
    "выше",
    "выйдет",
    "окажется",
];

pub fn grade_bound(answer: &str) -> Result<BoundGrade, FormulaError> {
    if answer.chars().nth(limits::FORMULA_LENGTH).is_some() {
        return Err(FormulaError::TooLong { limit: limits::FORMULA_LENGTH });
    }
    let lower: String = answer.chars().map(crate::formula::lowercase).collect();
    let graded = |verdict, belief, ratio| Ok(BoundGrade { verdict, belief, ratio });
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
    let has_number =
        lower.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '½') || mentions(&["полтор", "половин"]);
    if !has_number && mentions(&["угодно", "бесконеч", "огранич", "предел", "∞"]) {
        return graded(Verdict::Wrong, BoundBelief::Unbounded, None);
    }
    if !has_number
        && mentions(&["нисколько", "ни на сколько", "никак", "не дороже", "не может", "не изменится", "так же"])
    {
        return graded(Verdict::Wrong, BoundBelief::NeverDearer, Some(Cost::whole(1)));
    }
    // «В 1,5 раза, то есть на 50%» says it twice; the answer is as good as its worst part.
    let mut parts = vec![lower.as_str()];
    for joint in [", ", "(", ")", " то есть ", "т.е.", "т. е.", " или ", "=", ";"] {
        parts = parts.into_iter().flat_map(|part| part.split(joint)).collect();
    }
    let mut worst: Option<BoundGrade> = None;
    for part in parts {
        if let Some(grade) = read_claim(part)?.map(Claim::grade)
            && worst.as_ref().is_none_or(|worst| grade.verdict as u8 > worst.verdict as u8)
        {
            worst = Some(grade);
        }
    }
    let grade = worst.ok_or(if answer.trim().is_empty() {
        FormulaError::Empty
    } else {
        FormulaError::BadNumber { text: answer.trim().into() }
    })?;
    let denies = mentions(&["не всегда", "не ровно", "не обязательно"]);
    match grade.verdict {
        Verdict::Right if mentions(&["не мен", "минимум", "≥", ">="]) => {
            graded(Verdict::Wrong, BoundBelief::AtLeast, grade.ratio)
        }
        Verdict::Right if mentions(&["ровно", "всегда"]) && !denies => {
            graded(Verdict::Partly, BoundBelief::Exactly, grade.ratio)
        }
        _ => Ok(grade),
    }
}

#[derive(Default)]
struct Claim {
    number: Cost,
    percent: bool,
    /// «на», «+»: the number is an excess.
    by: bool,
    /// «в … раза», «×»: the number is a factor.
    times: bool,
    /// «от»: the number is a share of the shortest path.
    of: bool,
}

fn read_claim(part: &str) -> Result<Option<Claim>, FormulaError> {
    let mut claim = Claim { percent: part.contains('%'), by: part.trim_start().starts_with('+'), ..Claim::default() };
    let mut number = String::new();
    let spaced: String =
        part.chars().flat_map(|symbol| [symbol].into_iter().chain((symbol == '%').then_some(' '))).collect();
    for chunk in spaced.split_whitespace() {
        let is_letter = |symbol: char| matches!(symbol, 'a'..='z' | 'а'..='я');
        let digits: String =
            chunk.chars().filter(|&symbol| !is_letter(symbol) && !"%≤≥<>~≈×*!«»\"".contains(symbol)).collect();
        number.push_str(digits.trim_matches(['.', ',', ':', '—']));
        number.push(' ');
        claim.times |= chunk.contains(['×', '*']);
        for word in chunk.split(|symbol| !is_letter(symbol)).filter(|word| !word.is_empty()) {
            match word {
                "на" => claim.by = true,
                "от" => claim.of = true,
                "в" | "во" => {}
                "x" | "х" | "раз" | "раза" => claim.times = true,
                "полтора" | "полторы" => number.push_str("1,5"),
                "половину" | "наполовину" | "вполовину" => {
                    (claim.percent, claim.by, number) = (true, true, "50".into())
                }
                "два" | "вдвое" => (claim.times, number) = (true, "2".into()),
                "три" | "втрое" => (claim.times, number) = (true, "3".into()),
                "пятьдесят" => number.push_str("50"),
                "ровно" | "всегда" | "минимум" | "менее" | "меньше" | "обязательно" | "но" | "w" =>
                    {}
                _ if word.starts_with("проц") => claim.percent = true,
                _ if FILLER.iter().any(|stem| word.starts_with(stem)) => {}
                _ => return Err(FormulaError::BadNumber { text: part.trim().into() }),
            }
        }
    }
    if number.trim().is_empty() {
        return Ok(None);
    }
    claim.number = read_number(&number).map_err(|error| match error {
        FormulaError::DivisionByZero { .. } | FormulaError::NumberTooLarge { .. } => error,
        _ => FormulaError::BadNumber { text: part.trim().into() },
    })?;
    if claim.number < Cost::ZERO {
        return Err(FormulaError::BadNumber { text: part.trim().into() });
    }
    Ok(Some(claim))
}

impl Claim {
    fn grade(self) -> BoundGrade {
        let one = Cost::whole(1);
        let share = if self.percent { Cost::from_millionths(self.number.millionths() / 100) } else { self.number };
        let is_factor = if self.percent { self.of && !self.by } else { self.times || !self.by && share >= one };
        let ratio = if is_factor { share } else { one + share };
        let bare = !(self.by || self.times || self.of);
        let (verdict, belief) = match () {
            () if bare && !self.percent && (share == BOUND - one || share == Cost::whole(50)) => {
                (Verdict::Partly, BoundBelief::Ambiguous)
            }
            () if bare && self.percent && share == BOUND => (Verdict::Partly, BoundBelief::Ambiguous),
            () if self.by && !self.percent && !self.times && share > Cost::ZERO => {
                (Verdict::Wrong, BoundBelief::Difference)
            }
            () if ratio == BOUND => (Verdict::Right, BoundBelief::Bound),
            () if share == BOUND && self.percent => (Verdict::Wrong, BoundBelief::WholeAsExcess),

            () if ratio <= one => (Verdict::Wrong, BoundBelief::NeverDearer),
            () if ratio < BOUND => (Verdict::Wrong, BoundBelief::TooLow),
            () => (Verdict::Wrong, BoundBelief::TooHigh),
        };
        BoundGrade { verdict, belief, ratio: Some(ratio) }
    }
}

/// A graph with an exact h on which weight 1.5 pays more than `ratio` times the optimum, for a ratio below 1.5.
/// With s→a 1, a→t 2k − 1 and s→t 3k − 1 it pays (3k − 1) / 2k.
pub fn nearly_worst_graph(ratio: Cost) -> Option<String> {
    let exceeds = |&k: &i64| i128::from(3 * k - 1) * 1_000_000 > i128::from(ratio.millionths()) * i128::from(2 * k);
    let k = [50, 500, 5_000, 50_000, 300_000].into_iter().find(exceeds)?;
    let (rest, direct, whole) = (2 * k - 1, 3 * k - 1, 2 * k);
    Some(format!(
        "h(s) = {whole}; h(a) = {rest}; s -> a 1; a -> t {rest}; s -> t {direct}\nstart s; goal t; s @ 0 70; a @ 100 0; t @ 200 70"
    ))
}
