//! What the headings of a table of nodes or of edges mean.

/// Coordinates and prices past this are no road's, and their squares would not fit the picture's floats.
const LARGEST_NUMBER: f64 = 1e12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Id,
    Longitude,
    Latitude,
    X,
    Y,
    From,
    To,
    /// With the metres in its unit.
    Length(f64),
    /// With the seconds in its unit.
    Time(f64),
    Speed,
    /// Any price whose heading names no unit.
    Weight,
    OneWay,
    Name,
    Highway,
}

impl Column {
    pub fn is_number(self) -> bool {
        !matches!(self, Column::Id | Column::From | Column::To | Column::OneWay | Column::Name | Column::Highway)
    }
}

/// The first word that means something decides, but a unit decides before any: «время, мин», `length_km`.
pub fn column_of(heading: &str) -> Option<Column> {
    let heading = heading.to_lowercase();
    let words = || heading.split(|sign: char| !sign.is_alphanumeric());
    let named = words().filter_map(named).min_by_key(|&column| matches!(column, Column::Id | Column::Name));
    match named {
        Some(Column::Weight) | None => words().find_map(unit).or(named),
        _ => named,
    }
}

fn named(word: &str) -> Option<Column> {
    Some(match word {
        "id" | "osmid" | "node" | "vertex" | "номер" | "узел" | "вершина" | "перекрёсток" | "перекресток" => {
            Column::Id
        }
        "lon" | "lng" | "long" | "longitude" | "долгота" => Column::Longitude,
        "lat" | "latitude" | "широта" => Column::Latitude,
        // The second of each is Cyrillic.
        "x" | "х" => Column::X,
        "y" | "у" => Column::Y,
        "from" | "source" | "src" | "start" | "u" | "node1" | "откуда" | "из" | "от" | "начало" => {
            Column::From
        }
        "to" | "target" | "dst" | "end" | "v" | "node2" | "куда" | "до" | "конец" => Column::To,
        "speed" | "kmh" | "kph" | "скорость" => Column::Speed,
        "weight"
        | "w"
        | "cost"
        | "length"
        | "len"
        | "distance"
        | "dist"
        | "time"
        | "вес"
        | "цена"
        | "стоимость"
        | "длина"
        | "расстояние"
        | "время" => Column::Weight,
        "oneway" | "одностороннее" | "односторонняя" => Column::OneWay,
        "name" | "street" | "city" | "название" | "имя" | "улица" | "город" => Column::Name,
        "highway" => Column::Highway,
        _ => return None,
    })
}

fn unit(word: &str) -> Option<Column> {
    Some(match word {
        "m" | "metres" | "meters" | "м" | "метры" | "метрах" => Column::Length(1.0),
        "km" | "kilometres" | "kilometers" | "км" | "километры" | "километрах" => {
            Column::Length(1000.0)
        }
        "s" | "sec" | "seconds" | "с" | "сек" | "секунды" | "секундах" => Column::Time(1.0),
        "min" | "minutes" | "мин" | "минуты" | "минутах" => Column::Time(60.0),
        _ => return None,
    })
}

/// With a decimal point or comma, and spaces between thousands.
pub fn number(text: &str) -> Option<f64> {
    let tidy = || text.replace(char::is_whitespace, "").replace(',', ".").replace('−', "-").parse();
    text.parse().or_else(|_| tidy()).ok().filter(|value: &f64| value.abs() <= LARGEST_NUMBER)
}

/// Forwards and backwards, by a cell of the column [`Column::OneWay`].
pub fn directions(text: &str) -> Option<[bool; 2]> {
    match text.to_lowercase().as_str() {
        "yes" | "true" | "1" | "да" | "истина" => Some([true, false]),
        "-1" | "reverse" => Some([false, true]),
        "" | "no" | "false" | "0" | "нет" | "ложь" => Some([true, true]),
        _ => None,
    }
}
