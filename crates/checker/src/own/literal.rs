//! A value of her demo, which can be written back as Python.

use serde::{Deserialize, Serialize};

use crate::input::Cell;

/// As `literal_of` in `runner/check/survey.py` writes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Literal {
    Number(String),
    Text(String),
    /// `None`, `True`, infinity or a member of an enum.
    Word(String),
    Items(Brackets, Vec<Literal>),
    Pairs(Vec<(Literal, Literal)>),
    /// A small object of one of her classes, such as `Edge("B", 4)`.
    Object(String, Vec<Literal>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Brackets {
    List,
    Tuple,
    Set,
    Array,
}

impl Literal {
    pub fn of(number: impl ToString) -> Literal {
        Literal::Number(number.to_string())
    }

    /// A word of a sample.
    pub fn of_word(word: &str) -> Literal {
        if word.parse::<f64>().is_ok_and(f64::is_finite) { Literal::of(word) } else { Literal::Text(word.to_string()) }
    }

    pub fn of_cell(brackets: Brackets, cell: Cell) -> Literal {
        Literal::Items(brackets, cell.map(Literal::of).to_vec())
    }

    /// A number, a string or a word, as it is printed.
    pub fn plain(&self) -> Option<&str> {
        match self {
            Literal::Number(text) | Literal::Text(text) | Literal::Word(text) => Some(text),
            _ => None,
        }
    }

    /// A pair that can be the key of a dict.
    pub fn point(&self) -> Option<Cell> {
        self.cell().filter(|_| matches!(self, Literal::Items(Brackets::Tuple, _)))
    }

    /// As the name of a vertex.
    pub fn name(&self) -> Option<String> {
        self.plain().map(str::to_string).or_else(|| self.point().map(|_| self.python()))
    }

    pub fn number(&self) -> Option<f64> {
        if let Literal::Number(text) = self { text.parse().ok() } else { None }
    }

    pub fn whole(&self) -> Option<i32> {
        if let Literal::Number(text) = self {
            text.parse().ok().filter(|number: &i32| number.unsigned_abs() < 1 << 20)
        } else {
            None
        }
    }

    pub fn items(&self) -> Option<(Brackets, &[Literal])> {
        if let Literal::Items(brackets, items) = self { Some((*brackets, items)) } else { None }
    }

    pub fn pairs(&self) -> Option<&[(Literal, Literal)]> {
        if let Literal::Pairs(pairs) = self { Some(pairs) } else { None }
    }

    pub fn cell(&self) -> Option<Cell> {
        match self.items()? {
            (Brackets::Set, _) => None,
            (_, [first, second]) => Some([first.whole()?, second.whole()?]),
            _ => None,
        }
    }

    /// In a dict, only keys are replaced.
    pub fn replaced(&self, old: &Literal, new: &Literal) -> Literal {
        match self {
            _ if self == old => new.clone(),
            Literal::Items(brackets, items) => {
                Literal::Items(*brackets, items.iter().map(|item| item.replaced(old, new)).collect())
            }
            Literal::Pairs(pairs) => {
                Literal::Pairs(pairs.iter().map(|(key, value)| (key.replaced(old, new), value.clone())).collect())
            }
            _ => self.clone(),
        }
    }

    /// The rows of a table go on lines of their own.
    pub fn python(&self) -> String {
        self.written(true)
    }

    fn written(&self, is_outer: bool) -> String {
        let gap = |is_table: bool| if is_outer && is_table { ",\n    " } else { ", " };
        match self {
            Literal::Number(text) | Literal::Word(text) => text.clone(),
            Literal::Text(text) => serde_json::Value::from(text.as_str()).to_string(),
            Literal::Object(class, fields) => {
                format!("{class}({})", fields.iter().map(|field| field.written(false)).collect::<Vec<_>>().join(", "))
            }
            Literal::Pairs(pairs) => {
                let texts =
                    pairs.iter().map(|(key, value)| format!("{}: {}", key.written(false), value.written(false)));
                format!(
                    "{{{}}}",
                    texts.collect::<Vec<_>>().join(gap(pairs.iter().any(|pair| pair.1.plain().is_none())))
                )
            }
            Literal::Items(brackets, items) => {
                let is_row = |item: &Literal| match item {
                    Literal::Text(text) => text.chars().count() > 1,
                    item => item.items().is_some_and(|(brackets, _)| brackets != Brackets::Tuple),
                };
                let inside = items
                    .iter()
                    .map(|item| item.written(false))
                    .collect::<Vec<_>>()
                    .join(gap(items.iter().any(is_row)));
                match (brackets, items.len()) {
                    (Brackets::Array, _) if is_outer => format!("np.array([{inside}])"),
                    (Brackets::List | Brackets::Array, _) => format!("[{inside}]"),
                    (Brackets::Tuple, 1) => format!("({inside},)"),
                    (Brackets::Tuple, _) => format!("({inside})"),
                    (Brackets::Set, 0) => "set()".to_string(),
                    (Brackets::Set, _) => format!("{{{inside}}}"),
                }
            }
        }
    }
}
