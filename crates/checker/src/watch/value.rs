//! A program's values, as `runner/values.py` writes them down.

use serde::Deserialize;

/// A value's place in the table.
pub type ValueId = usize;
/// Tells one list, set or dictionary from another, through all its changes.
pub type Identity = usize;

const LONGEST_TEXT: usize = 240;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Value {
    /// A number, a string or the like, as Python prints it.
    Atom(String),
    Items(Container),
    /// Its parts are the keys, and then the values.
    Pairs(Container),
    /// An object, or the variables of one call.
    Fields(Fields),
}

#[derive(Deserialize)]
pub struct Container {
    pub type_name: String,
    /// A tuple has none.
    pub identity: Option<Identity>,
    /// More than there are parts, if it was too long to write down.
    pub size: usize,
    pub parts: Vec<ValueId>,
}

#[derive(Deserialize)]
pub struct Fields {
    pub type_name: String,
    pub names: Vec<String>,
    pub parts: Vec<ValueId>,
}

impl Container {
    pub fn pairs(&self) -> impl Iterator<Item = (ValueId, ValueId)> {
        let (keys, values) = self.parts.split_at(self.parts.len() / 2);
        keys.iter().copied().zip(values.iter().copied())
    }
}

impl Fields {
    pub fn iter(&self) -> impl Iterator<Item = (&str, ValueId)> {
        self.names.iter().map(String::as_str).zip(self.parts.iter().copied())
    }

    pub fn get(&self, name: &str) -> Option<ValueId> {
        self.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }
}

#[derive(Deserialize)]
pub struct Values(pub Vec<Value>);

impl Values {
    /// Whether every part comes before its whole, so that no walk is endless or leaves the table.
    pub fn is_sound(&self) -> bool {
        self.0.iter().enumerate().all(|(id, value)| match value {
            Value::Atom(_) => true,
            Value::Fields(Fields { parts, .. }) => parts.iter().all(|&part| part < id),
            Value::Items(Container { parts, identity, .. }) | Value::Pairs(Container { parts, identity, .. }) => {
                parts.iter().all(|&part| part < id) && identity.is_none_or(|identity| identity <= id)
            }
        })
    }

    pub fn atom(&self, id: ValueId) -> Option<&str> {
        if let Value::Atom(text) = &self.0[id] { Some(text) } else { None }
    }

    pub fn integer(&self, id: ValueId) -> Option<i64> {
        self.atom(id)?.parse().ok()
    }

    pub fn number(&self, id: ValueId) -> Option<f64> {
        self.atom(id)?.parse().ok()
    }

    pub fn items(&self, id: ValueId) -> Option<&[ValueId]> {
        if let Value::Items(container) = &self.0[id] { Some(&container.parts) } else { None }
    }

    pub fn container(&self, id: ValueId) -> Option<&Container> {
        if let Value::Items(container) | Value::Pairs(container) = &self.0[id] { Some(container) } else { None }
    }

    pub fn fields(&self, id: ValueId) -> Option<&Fields> {
        if let Value::Fields(fields) = &self.0[id] { Some(fields) } else { None }
    }

    /// As Python would print it, cut short if it is long.
    pub fn text(&self, id: ValueId) -> String {
        let mut text = String::new();
        self.write(id, &mut text);
        if text.len() > LONGEST_TEXT {
            let end = (0..=LONGEST_TEXT).rfind(|&end| text.is_char_boundary(end)).unwrap_or_default();
            text.replace_range(end.., "…");
        }
        text
    }

    fn write(&self, id: ValueId, text: &mut String) {
        match &self.0[id] {
            Value::Atom(atom) => text.push_str(atom),
            Value::Items(Container { type_name, parts, .. }) => {
                let (open, close) = match (type_name.as_str(), parts.len()) {
                    ("list", _) => ("[".into(), "]"),
                    ("tuple", 1) => ("(".into(), ",)"),
                    ("tuple", _) => ("(".into(), ")"),
                    ("set", 0) => ("set(".into(), ")"),
                    ("set", _) => ("{".into(), "}"),
                    _ => (format!("{type_name}(["), "])"),
                };
                write_list(text, &open, close, parts, |&part, text| self.write(part, text));
            }
            Value::Pairs(container) => write_list(text, "{", "}", container.pairs(), |(key, value), text| {
                self.write(key, text);
                text.push_str(": ");
                self.write(value, text);
            }),
            Value::Fields(fields) => {
                write_list(text, &format!("{}(", fields.type_name), ")", fields.iter(), |(name, value), text| {
                    text.push_str(name);
                    text.push('=');
                    self.write(value, text);
                });
            }
        }
    }
}

fn write_list<T>(
    text: &mut String,
    open: &str,
    close: &str,
    parts: impl IntoIterator<Item = T>,
    write: impl Fn(T, &mut String),
) {
    text.push_str(open);
    for (index, part) in parts.into_iter().enumerate() {
        if text.len() > LONGEST_TEXT {
            break;
        }
        text.push_str(if index > 0 { ", " } else { "" });
        write(part, text);
    }
    text.push_str(close);
}
