//! What an OpenStreetMap way's tags mean to a car. docs/roads.md has the model as a table.

use astar_core::roads::{Class, Cover};

const KMH_A_MPH: f64 = 1.609344;

#[derive(Default)]
pub struct Tags(pub Vec<(String, String)>);

pub struct Road {
    pub class: Class,
    /// In km/h.
    pub speed: f64,
    /// Along the way, and against it.
    pub directions: [bool; 2],
}

impl Tags {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// Nothing if it is no road, or is closed to cars.
    pub fn road(&self) -> Option<Road> {
        let highway = self.get("highway")?;
        let (class, speed) = kind_of_road(highway).filter(|_| !self.is_closed())?;
        let is_circle = matches!(self.get("junction"), Some("roundabout" | "circular"));
        let directions = match self.get("oneway") {
            Some("yes" | "true" | "1") => [true, false],
            Some("-1" | "reverse") => [false, true],
            None if highway == "motorway" || is_circle => [true, false],
            _ => [true, true],
        };
        Some(Road { class, speed: self.get("maxspeed").and_then(speed_limit).unwrap_or(speed), directions })
    }

    fn is_closed(&self) -> bool {
        let access = ["motorcar", "motor_vehicle", "vehicle", "access"].into_iter().find_map(|key| self.get(key));
        let bars = |value: &str| matches!(value.trim(), "no" | "private" | "agricultural" | "forestry");
        self.get("area") == Some("yes")
            || self.get("oneway") == Some("reversible")
            || access.is_some_and(|values| values.split(';').all(bars))
    }

    /// What it is in the picture, if not a road. An area must be a closed way.
    pub fn cover(&self, is_closed: bool) -> Option<Cover> {
        self.0.iter().find_map(|(key, value)| match (key.as_str(), value.as_str()) {
            ("waterway", "river" | "canal") => Some(Cover::River),
            ("waterway", "stream") if self.get("tunnel").is_none() => Some(Cover::Stream),
            ("railway", "rail") => Some(Cover::Railway),
            _ if !is_closed => None,
            ("natural", "water") | ("waterway", "riverbank") | ("landuse", "reservoir") => Some(Cover::Water),
            ("leisure", "park" | "garden") | ("natural", "wood") | ("landuse", "forest" | "grass") => {
                Some(Cover::Green)
            }
            ("building", _) => Some(Cover::Building),
            _ => None,
        })
    }
}

/// The class and the km/h of a value of `highway`.
pub fn kind_of_road(highway: &str) -> Option<(Class, f64)> {
    Some(match highway.strip_suffix("_link").unwrap_or(highway) {
        "motorway" => (Class::Highway, 110.0),
        "trunk" => (Class::Highway, 90.0),
        "primary" => (Class::Avenue, 60.0),
        "secondary" => (Class::Avenue, 50.0),
        "tertiary" => (Class::Main, 40.0),
        "unclassified" | "residential" | "road" => (Class::Local, 30.0),
        "living_street" | "service" => (Class::Yard, 20.0),
        _ => return None,
    })
}

fn speed_limit(maxspeed: &str) -> Option<f64> {
    let number = |text: &str| {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        text.parse::<f64>().ok().filter(|&speed| is_plain && speed > 0.0 && speed.is_finite())
    };
    match maxspeed.trim() {
        "RU:urban" => Some(60.0),
        "RU:rural" => Some(90.0),
        "RU:motorway" => Some(110.0),
        "RU:living_street" => Some(20.0),
        text => text.strip_suffix("mph").map_or_else(|| number(text), |mph| Some(number(mph.trim_end())? * KMH_A_MPH)),
    }
}
