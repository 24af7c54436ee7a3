//! Recursive descent from tokens to a tree.

use super::FormulaError;
use super::expression::{Expression, Function, Operator};
use super::tokens::{Token, tokenize};
use crate::limits;

type Parsed = Result<Expression, FormulaError>;

pub fn parse(text: &str) -> Parsed {
    if text.chars().nth(limits::FORMULA_LENGTH).is_some() {
        return Err(FormulaError::TooLong { limit: limits::FORMULA_LENGTH });
    }
    let tokens = tokenize(right_side(text))?;
    if tokens.is_empty() {
        return Err(FormulaError::Empty);
    }
    let mut parser = Parser { tokens: &tokens, depth: 0, inside_bars: false };
    let expression = parser.sum()?;
    match parser.tokens.first() {
        None => Ok(expression),
        Some(&(_, text)) => Err(FormulaError::Misplaced { text: text.into() }),
    }
}

/// Drops a leading `h =` or `h(v) =`, and the full stop that ends a sentence.
fn right_side(text: &str) -> &str {
    let names_h = |left: &str| {
        let argument = left.trim_start_matches('\u{feff}').trim().strip_prefix(['h', 'H']).map(str::trim_start);
        argument.is_some_and(|rest| rest.is_empty() || rest.starts_with('(') && rest.ends_with(')'))
    };
    let right = text.split_once('=').filter(|(left, _)| names_h(left)).map_or(text, |(_, right)| right).trim();
    right.strip_suffix('.').unwrap_or(right)
}

struct Parser<'a> {
    tokens: &'a [(Token, &'a str)],
    depth: usize,
    /// Between bars the next bar closes; elsewhere it opens.
    inside_bars: bool,
}

impl Parser<'_> {
    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        while let Some(operator) = self.take_operator([Operator::Add, Operator::Subtract]) {
            sum = operator.of(sum, self.product()?);
        }
        Ok(sum)
    }

    /// A missing sign multiplies, from the left like any other: `1/2(dx+dy)` is half the sum.
    fn product(&mut self) -> Parsed {
        let mut product = self.signed()?;
        loop {
            let implied = match self.peek() {
                Some(Token::Distance(_) | Token::Function(_) | Token::Open) => true,
                Some(Token::Operator(Operator::Min | Operator::Max)) => true,
                Some(Token::Bar) => !self.inside_bars,
                _ => false,
            };
            let written = self.take_operator([Operator::Multiply, Operator::Divide]);
            let Some(operator) = written.or(implied.then_some(Operator::Multiply)) else { return Ok(product) };
            product = operator.of(product, self.signed()?);
        }
    }

    fn signed(&mut self) -> Parsed {
        match self.take_operator([Operator::Add, Operator::Subtract]) {
            Some(Operator::Subtract) => Ok(Function::Negate.of(self.nested(Self::signed)?)),
            Some(_) => self.nested(Self::signed),
            None => self.power(),
        }
    }

    fn power(&mut self) -> Parsed {
        let base = self.atom()?;
        if self.take(Token::Squared) {
            Ok(Operator::Power.of(base, Expression::Number(2.0)))
        } else if self.take(Token::Operator(Operator::Power)) {
            Ok(Operator::Power.of(base, self.nested(Self::signed)?))
        } else {
            Ok(base)
        }
    }

    fn atom(&mut self) -> Parsed {
        let (&(token, text), rest) = self.tokens.split_first().ok_or(FormulaError::UnexpectedEnd)?;
        self.tokens = rest;
        match token {
            Token::Number(number) => Ok(Expression::Number(number)),
            Token::Distance(distance) => {
                self.skip_axes();
                Ok(Expression::Distance(distance))
            }
            Token::Open => self.enclosed(Token::Close),
            Token::Bar => Ok(Function::Abs.of(self.enclosed(Token::Bar)?)),
            Token::Function(function) if self.peek() == Some(Token::Open) => Ok(function.of(self.atom()?)),
            Token::Function(function) => Ok(function.of(self.nested(Self::atom)?)),
            Token::Operator(operator @ (Operator::Min | Operator::Max)) => self.extreme(operator, text),
            _ => Err(FormulaError::MissingValue { text: text.into() }),
        }
    }

    /// Programmers write a distance as a call: `manhattan(dx, dy)`.
    fn skip_axes(&mut self) {
        use super::expression::Distance::{Dx, Dy};
        let call = [Token::Open, Token::Distance(Dx), Token::Separator, Token::Distance(Dy), Token::Close];
        if self.tokens.iter().map(|&(token, _)| token).take(call.len()).eq(call) {
            self.tokens = &self.tokens[call.len()..];
        }
    }

    fn enclosed(&mut self, closer: Token) -> Parsed {
        let inner = self.inner_sum(closer == Token::Bar)?;
        self.close(closer)?;
        Ok(inner)
    }

    fn extreme(&mut self, operator: Operator, name: &str) -> Parsed {
        let needs_several = || FormulaError::NeedsSeveralValues { text: name.into() };
        if !self.take(Token::Open) {
            return Err(needs_several());
        }
        let mut extreme = self.inner_sum(false)?;
        if self.peek() == Some(Token::Close) {
            return Err(needs_several());
        }
        while self.take(Token::Separator) {
            extreme = operator.of(extreme, self.inner_sum(false)?);
        }
        self.close(Token::Close)?;
        Ok(extreme)
    }

    fn inner_sum(&mut self, inside_bars: bool) -> Parsed {
        let outer = std::mem::replace(&mut self.inside_bars, inside_bars);
        let inner = self.nested(Self::sum);
        self.inside_bars = outer;
        inner
    }

    fn close(&mut self, closer: Token) -> Result<(), FormulaError> {
        match self.tokens.first() {
            _ if self.take(closer) => Ok(()),
            Some(&(_, text)) => Err(FormulaError::Misplaced { text: text.into() }),
            None => Err(FormulaError::UnclosedBracket),
        }
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == limits::FORMULA_DEPTH {
            return Err(FormulaError::TooDeep { limit: limits::FORMULA_DEPTH });
        }
        self.depth += 1;
        let parsed = rule(self);
        self.depth -= 1;
        parsed
    }

    fn peek(&self) -> Option<Token> {
        self.tokens.first().map(|&(token, _)| token)
    }

    fn take(&mut self, token: Token) -> bool {
        let is_next = self.peek() == Some(token);
        self.tokens = &self.tokens[usize::from(is_next)..];
        is_next
    }

    fn take_operator(&mut self, operators: [Operator; 2]) -> Option<Operator> {
        operators.into_iter().find(|&operator| self.take(Token::Operator(operator)))
    }
}
