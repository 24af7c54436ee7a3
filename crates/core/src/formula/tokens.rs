//! Cuts a formula into tokens. All the ways to spell one thing end here.

use super::FormulaError;
use super::expression::{Distance, Function, Operator};
use crate::{Cost, limits};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Number(f64),
    Distance(Distance),
    Function(Function),
    Operator(Operator),
    Squared,
    Open,
    Close,
    Bar,
    Separator,
}

/// Each token with the text that it was read from.
pub fn tokenize(text: &str) -> Result<Vec<(Token, &str)>, FormulaError> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let number_length = number_length(rest);
        let length = match first {
            _ if number_length > 0 => number_length,
            _ if is_letter(first) => rest.find(|symbol| !is_letter(symbol)).unwrap_or(rest.len()),
            _ if rest.starts_with("**") => 2,
            _ => first.len_utf8(),
        };
        let spelling;
        (spelling, rest) = rest.split_at(length);
        let token = match first {
            _ if number_length > 0 => Some(Token::Number(number(spelling)?)),
            _ if is_letter(first) => word(spelling)?,
            '\u{feff}' | '\u{200b}' => None,
            _ if first.is_whitespace() => None,
            _ => Some(symbol(spelling).ok_or_else(|| FormulaError::UnknownSymbol { text: spelling.into() })?),
        };
        tokens.extend(token.map(|token| (token, spelling)));
    }
    Ok(tokens)
}

fn is_letter(symbol: char) -> bool {
    matches!(symbol, 'a'..='z' | 'A'..='Z' | 'А'..='я' | 'ё' | 'Ё' | 'Δ' | '∆')
}

fn vulgar_fraction(symbol: char) -> Option<f64> {
    let fractions = [('½', 0.5), ('¼', 0.25), ('¾', 0.75), ('⅓', 1.0 / 3.0), ('⅔', 2.0 / 3.0), ('⅕', 0.2)];
    fractions.into_iter().find(|&(known, _)| known == symbol).map(|(_, value)| value)
}

/// The bytes of the number at the start of `text`. A comma belongs to it only between digits.
fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let mut end = 0;
    while is_digit(end) || is_digit(end + 1) && (bytes[end] == b'.' || bytes[end] == b',' && end > 0) {
        end += 1;
    }
    let fraction = text[end..].chars().next().filter(|&symbol| vulgar_fraction(symbol).is_some());
    end + fraction.map_or(0, char::len_utf8)
}

fn number(spelling: &str) -> Result<f64, FormulaError> {
    let fraction = spelling.chars().last().and_then(vulgar_fraction).unwrap_or(0.0);
    let digits = spelling.trim_end_matches(|symbol: char| !symbol.is_ascii());
    if digits.is_empty() {
        return Ok(fraction);
    }
    let rounded = Cost::parse(digits).ok_or_else(|| FormulaError::BadNumber { text: spelling.into() })?;
    if !rounded.is_within_given_limit() {
        return Err(FormulaError::NumberTooLarge { limit: limits::GIVEN_NUMBER as i32 });
    }
    // Only the formula's value is rounded to millionths, not its factors: 0.41421356 keeps its digits.
    let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let decimals = &decimals[..decimals.len().min(17)];
    let mantissa = whole.bytes().chain(decimals.bytes()).fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0'));
    Ok(mantissa / 10_u64.pow(decimals.len() as u32) as f64 + fraction)
}

/// The token of a word; `None` for one that adds nothing, as in "Manhattan distance".
fn word(spelling: &str) -> Result<Option<Token>, FormulaError> {
    let word: String = spelling.chars().map(lowercase).collect();
    // Russian names are known by their stems, so that «манхэттенское» and «Чебышёва» read too.
    let has_stem = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
    Ok(Some(match word.as_str() {
        "dx" | "dх" | "дх" => Token::Distance(Distance::Dx),
        "dy" | "dу" | "ду" => Token::Distance(Distance::Dy),
        "manhattan" => Token::Distance(Distance::Manhattan),
        "euclid" | "euclidean" => Token::Distance(Distance::Euclid),
        "chebyshev" => Token::Distance(Distance::Chebyshev),
        "octile" => Token::Distance(Distance::Octile),
        "min" | "мин" | "минимум" => Token::Operator(Operator::Min),
        "max" | "макс" | "максимум" => Token::Operator(Operator::Max),
        "sqrt" | "корень" => Token::Function(Function::Sqrt),
        "abs" | "модуль" => Token::Function(Function::Abs),
        "x" | "х" => Token::Operator(Operator::Multiply),
        "половина" => Token::Number(0.5),
        "distance" | "расстояние" | "расстояния" => return Ok(None),
        _ if has_stem(&["манхет", "манхат"]) => Token::Distance(Distance::Manhattan),
        _ if has_stem(&["евклид"]) => Token::Distance(Distance::Euclid),
        _ if has_stem(&["чебышев"]) => Token::Distance(Distance::Chebyshev),
        _ if has_stem(&["октил", "октайл"]) => Token::Distance(Distance::Octile),
        _ => return Err(FormulaError::UnknownName { text: spelling.into() }),
    }))
}

/// Lower case, with «ё» and «э» read as «е» and a delta as d.
pub fn lowercase(letter: char) -> char {
    match letter {
        'ё' | 'Ё' | 'э' | 'Э' => 'е',
        'Δ' | '∆' => 'd',
        _ => letter.to_lowercase().next().unwrap_or(letter),
    }
}

fn symbol(spelling: &str) -> Option<Token> {
    Some(match spelling {
        "+" => Token::Operator(Operator::Add),
        "-" | "−" | "–" | "—" => Token::Operator(Operator::Subtract),
        "*" | "·" | "×" | "⋅" | "∙" | "•" | "∗" => Token::Operator(Operator::Multiply),
        "/" | ":" | "÷" | "⁄" => Token::Operator(Operator::Divide),
        "^" | "**" => Token::Operator(Operator::Power),
        "²" => Token::Squared,
        "√" => Token::Function(Function::Sqrt),
        "(" | "[" => Token::Open,
        ")" | "]" => Token::Close,
        "|" => Token::Bar,
        "," | ";" => Token::Separator,
        _ => return None,
    })
}
