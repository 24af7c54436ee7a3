//! Finds a sender's place in the teacher's classes. Only a name that fits one pupil and no other is placed unasked.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::names::{Name, name_key};

const MOST_CANDIDATES: usize = 3;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct Register {
    pub classes: Vec<SchoolClass>,
    pub settled: Vec<SettledName>,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SchoolClass {
    pub id: String,
    pub pupils: Vec<String>,
    /// It gets only the names that no present class has.
    pub is_archived: bool,
}

/// A line of a class's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    pub class_id: String,
    /// From 0. When the list is edited, it only tells namesakes apart.
    pub line: usize,
    pub name: String,
}

/// The teacher has said who signs with this name on this device.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct SettledName {
    pub name: String,
    pub device: u32,
    /// Absent for someone who is in none of her lists.
    #[tsify(optional)]
    pub seat: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Place {
    Seated(Seat),
    Outside,
    Unknown,
}

struct Entry {
    seat: Seat,
    name: Name,
    is_archived: bool,
}

pub(super) struct Seating {
    entries: Vec<Entry>,
    /// By the name's key and the device.
    settled: Vec<(String, u32, Place)>,
}

impl Seating {
    pub fn new(register: &Register) -> Seating {
        let mut entries = Vec::new();
        for class in &register.classes {
            entries.extend(class.pupils.iter().enumerate().map(|(line, name)| Entry {
                seat: Seat { class_id: class.id.clone(), line, name: name.clone() },
                name: Name::new(name),
                is_archived: class.is_archived,
            }));
        }
        let settle = |SettledName { name, device, seat }: &SettledName| {
            let place = match seat {
                Some(seat) => Place::Seated(seat_now(&entries, seat)?),
                None => Place::Outside,
            };
            Some((name_key(name), *device, place))
        };
        Seating { settled: register.settled.iter().filter_map(settle).collect(), entries }
    }

    /// What she has said of this very sender.
    pub fn settled(&self, name: &Name, device: u32) -> Option<Place> {
        let found = self.settled.iter().find(|(key, own, _)| *key == name.key && *own == device);
        found.map(|(_, _, place)| place.clone())
    }

    /// Where anyone with this name belongs.
    pub fn place(&self, name: &Name) -> Place {
        self.settled_elsewhere(name).unwrap_or_else(|| match self.fitting(name)[..] {
            [only] => Place::Seated(only.seat.clone()),
            _ => Place::Unknown,
        })
    }

    /// The likeliest pupils of the present classes.
    pub fn candidates(&self, name: &Name) -> Vec<Seat> {
        let present = self.entries.iter().filter(|entry| !entry.is_archived);
        let scored: Vec<(u32, &Entry)> = present.map(|entry| (name.likeness(&entry.name), entry)).collect();
        let best = scored.iter().map(|&(score, _)| score).max().unwrap_or(0).max(1);
        let likeliest = scored.iter().filter(|&&(score, _)| score == best);
        likeliest.take(MOST_CANDIDATES).map(|(_, entry)| entry.seat.clone()).collect()
    }

    fn fitting(&self, name: &Name) -> Vec<&Entry> {
        let among = |is_archived: bool| {
            let entries = self.entries.iter().filter(|entry| entry.is_archived == is_archived);
            entries.filter(|entry| entry.name.key == name.key || entry.name.agrees_with(name)).collect::<Vec<_>>()
        };
        let mut fitting = Some(among(false)).filter(|present| !present.is_empty()).unwrap_or_else(|| among(true));
        // A register tells its namesakes apart by a number, which is no word of a name.
        if name.key.contains(char::is_numeric) && fitting.iter().any(|entry| entry.name.key == name.key) {
            fitting.retain(|entry| entry.name.key == name.key);
        }
        fitting
    }

    /// Her word about another device holds for this one, unless the name could be someone else's as well.
    fn settled_elsewhere(&self, name: &Name) -> Option<Place> {
        let mut places = self.settled.iter().filter(|(key, ..)| *key == name.key).map(|(.., place)| place);
        let first = places.next()?;
        let is_only = name.is_full() && places.all(|place| place == first) && self.fitting(name).is_empty();
        (is_only && self.candidates(name).len() <= 1).then(|| first.clone())
    }
}

/// The same pupil in the list as it is now, if she is still there.
fn seat_now(entries: &[Entry], seat: &Seat) -> Option<Seat> {
    let key = name_key(&seat.name);
    let namesakes = entries.iter().filter(|entry| entry.seat.class_id == seat.class_id && entry.name.key == key);
    match namesakes.map(|entry| &entry.seat).collect::<Vec<_>>()[..] {
        [only] => Some(only.clone()),
        ref several => several.iter().find(|other| other.line == seat.line).map(|&same| same.clone()),
    }
}
