//! Reads "how much dearer" by a small closed grammar: «1,5», «в полтора раза», «не больше чем на 50 %».
//! An answer that no sentence below matches word for word is not read at all.

use super::claim::{BoundClaim, BoundSense, BoundUnit};
use crate::answers::number::{join_decimals, read_number};
use astar_core::{Cost, limits};

/// One place in a sentence. Its phrases are parted by `|`, and spelled as `words` gives them.
#[derive(Clone, Copy)]
enum Part {
    One(&'static str),
    Maybe(&'static str),
    Amount,
    /// An amount with its preposition: «больше на 50%» says something else than «больше 50%».
    WordedAmount,
}

use BoundSense::{AtLeast, AtMost, Exactly};
use Part::{Amount, Maybe, One, WordedAmount};

/// Stands for the number.
const NUMBER: &str = "#";
/// Stands between two statements.
const JOINT: &str = ";";

const AMOUNTS: [(BoundUnit, &str); 6] = [
    (BoundUnit::Times, "в # раза|в # раз|# раза|# раз|в #|× #|# ×|w = #"),
    (BoundUnit::PercentMore, "на # %|+ # %"),
    (BoundUnit::PercentOf, "# % от кратчайшего|# % от кратчайшего пути|# % от оптимального"),
    (BoundUnit::More, "на #"),
    (BoundUnit::BarePercent, "# %"),
    (BoundUnit::Bare, "#"),
];

const SUBJECT: Part = Maybe("ответ|это|он|путь|найденный путь|цена|цена пути|переплата");
const VERB: Part = Maybe("может быть|может оказаться|может стать|может выйти|будет|окажется|станет|выйдет|получится");
const NEGATED_VERB: Part = One("не|не будет|не окажется|не может быть|не может оказаться|не может стать");
const COMPARATIVES: &str = "дороже|длиннее|больше|выше|хуже";
const DEARER: Part = Maybe(COMPARATIVES);
const SHORTEST: Part = Maybe("кратчайшего|кратчайшего пути|оптимального|оптимального пути|лучшего");
const CEILING: Part = Maybe("максимум|максимально|самое большее|в худшем случае|до|вплоть до|≤|< =|<");
const NO_MORE: Part = One("не больше|не более|не выше|не дороже|не превысит|меньше чем|менее чем");
const FLOOR: Part = One("минимум|как минимум|хотя бы|от|≥|> =|>|не меньше|не менее|больше чем|более чем");
const THAN: Part = Maybe("чем");
const CEILING_AFTER: Part =
    Maybe("максимум|или меньше|не больше|не более|но не больше|больше быть не может|но не всегда");

/// Each may follow a subject. The first that matches gives the sense.
const SENTENCES: [(BoundSense, &[Part]); 10] = [
    (AtMost, &[CEILING, VERB, DEARER, SHORTEST, CEILING, WordedAmount, DEARER, SHORTEST, CEILING_AFTER]),
    (AtMost, &[VERB, CEILING, DEARER, SHORTEST, WordedAmount]),
    (AtMost, &[VERB, CEILING, Amount, DEARER, SHORTEST, CEILING_AFTER]),
    (AtMost, &[Maybe("всегда"), VERB, DEARER, SHORTEST, NO_MORE, SHORTEST, THAN, Amount, DEARER, SHORTEST]),
    (AtMost, &[VERB, NEGATED_VERB, One(COMPARATIVES), SHORTEST, One("чем|более чем|больше чем"), Amount]),
    (Exactly, &[VERB, DEARER, SHORTEST, One("ровно|всегда|всегда ровно"), DEARER, Amount, DEARER, SHORTEST]),
    (Exactly, &[VERB, DEARER, SHORTEST, Amount, DEARER, One("ровно|всегда")]),
    (AtLeast, &[VERB, DEARER, SHORTEST, FLOOR, THAN, Amount, DEARER, SHORTEST]),
    (AtLeast, &[VERB, One("больше|более|свыше"), Amount]),
    (AtLeast, &[VERB, DEARER, SHORTEST, Amount, DEARER, One("или больше|и больше|и более|не меньше|минимум")]),
];

const UNBOUNDED: &[Part] = &[
    VERB,
    DEARER,
    One("сколько угодно|сколь угодно|насколько угодно|на сколько угодно|во сколько угодно раз|бесконечно|∞|\
         неограниченно|без ограничений|границы нет|предела нет"),
    DEARER,
];
const NO_DEARER: &[Part] =
    &[One("нисколько|ни на сколько|никак|не дороже|не будет дороже|не может быть дороже|не изменится"), SHORTEST];

/// One claim, or two where the answer says it twice: «в 1,5 раза, то есть на 50%».
pub fn read_claims(answer: &str) -> Option<Vec<BoundClaim>> {
    if answer.chars().nth(limits::FORMULA_LENGTH).is_some() {
        return None;
    }
    let (words, numbers) = words(answer)?;
    match numbers[..] {
        [] if says(UNBOUNDED, &words, "") => Some(vec![BoundClaim::Unbounded]),
        [] if says(NO_DEARER, &words, "") => Some(vec![BoundClaim::NoDearer]),
        [number] => Some(vec![read_claim(&words, number)?]),
        [first, second] => {
            let mut claims = (0..words.len())
                .filter(|&at| [JOINT, "или", "="].contains(&&*words[at]))
                .find_map(|at| Some(vec![read_claim(&words[..at], first)?, read_claim(&words[at + 1..], second)?]))?;
            // In «минимум 0%, максимум 50%» the floor says nothing.
            if let Some(floor) = claims.iter().position(BoundClaim::is_no_floor) {
                claims.remove(floor);
            }
            Some(claims)
        }
        _ => None,
    }
}

fn read_claim(words: &[String], number: Cost) -> Option<BoundClaim> {
    SENTENCES.iter().find_map(|&(sense, parts)| {
        let (unit, _) = AMOUNTS.into_iter().find(|(_, amounts)| says(parts, words, amounts))?;
        Some(BoundClaim::Amount { sense, unit, number })
    })
}

/// Whether the words are this sentence, with one of `amounts` as its amount.
fn says(sentence: &[Part], words: &[String], amounts: &str) -> bool {
    let words: Vec<&str> = words.iter().map(String::as_str).filter(|&word| word != JOINT).collect();
    matches(&[&[SUBJECT], sentence].concat(), &words, amounts)
}

fn matches(parts: &[Part], words: &[&str], amounts: &str) -> bool {
    let Some((&part, later)) = parts.split_first() else {
        return words.is_empty();
    };
    let phrases = match part {
        Maybe(_) if matches(later, words, amounts) => return true,
        WordedAmount if !matches!(words.first(), Some(&("в" | "на"))) => return false,
        One(phrases) | Maybe(phrases) => phrases,
        Amount | WordedAmount => amounts,
    };
    phrases.split('|').any(|phrase| {
        let phrase: Vec<&str> = phrase.split(' ').collect();
        words.strip_prefix(&phrase[..]).is_some_and(|rest| matches(later, rest, amounts))
    })
}

/// Other spellings, and what the grammar knows them as. In order.
const SPELLINGS: [(&str, &str); 12] = [
    ("процент|процента|процентов", "%"),
    ("x|х|*", "×"),
    ("полтора|полутора", "1,5"),
    ("два|двух", "2"),
    ("три|трех", "3"),
    ("пятьдесят|пятидесяти", "50"),
    ("вдвое", "в 2 раза"),
    ("втрое", "в 3 раза"),
    ("наполовину|на половину|вполовину", "на 50 %"),
    ("то есть|т . е|,|(|)", JOINT),
    (".|!|?|:|—|«|»|\"", ""),
    ("от 0 до|от 0 % до", "до"),
];

/// The answer's words and signs in lower case, with each number as `#`; and those numbers.
fn words(answer: &str) -> Option<(Vec<String>, Vec<Cost>)> {
    let mut text = spaced(&join_decimals(answer));
    for (spellings, known) in SPELLINGS {
        for spelling in spellings.split('|') {
            text = format!(" {} ", text.split_whitespace().collect::<Vec<_>>().join(" "));
            text = text.replace(&format!(" {spelling} "), &format!(" {known} "));
        }
    }
    // A factor of 1 is no excess, so this range is only a ceiling too.
    if !text.contains('%') {
        text = text.replace(" от 1 до ", " до ");
    }
    let mut numbers = Vec::new();
    let mut read = |word: &str| {
        if word.starts_with(is_digit) {
            // A seventh decimal would be rounded away, and 1,5000001 is not 1,5.
            let decimals = word.split_once([',', '.']).map_or(0, |(_, decimals)| decimals.len());
            numbers.push(read_number(word).ok().filter(|_| decimals <= 6)?);
            return Some(NUMBER.into());
        }
        (word != NUMBER).then(|| word.into())
    };
    let words = text.split_whitespace().map(&mut read).collect::<Option<_>>()?;
    Some((words, numbers))
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == '½'
}

/// Puts a space round every word, number and sign. A comma, a stop or a slash between digits is part of the number.
fn spaced(text: &str) -> String {
    let symbols: Vec<char> = text.to_lowercase().replace('ё', "е").chars().collect();
    let digit_at = |at: usize| symbols.get(at).copied().is_some_and(is_digit);
    let in_number =
        |at: usize| digit_at(at) || ",./".contains(symbols[at]) && digit_at(at.wrapping_sub(1)) && digit_at(at + 1);
    let mut spaced = String::new();
    for (at, &symbol) in symbols.iter().enumerate() {
        let continues =
            at > 0 && (in_number(at - 1) && in_number(at) || symbols[at - 1].is_alphabetic() && symbol.is_alphabetic());
        if !continues {
            spaced.push(' ');
        }
        spaced.push(symbol);
    }
    spaced
}
