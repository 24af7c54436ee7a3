//! Sorts the reports of one homework into one row a pupil. It needs only who sent each, so no report is unpacked.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::names::{Name, name_key};
use super::register::{Place, Register, Seat, Seating};
use super::seed_of;

/// A report as the teacher holds it, without its work.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "ReportSender")]
pub struct Sender {
    /// The report's.
    pub id: String,
    pub name: String,
    pub device: u32,
    /// Only if the homework is personal.
    #[tsify(optional)]
    pub seed: Option<u32>,
    pub worked_at: f64,
    #[tsify(optional, type = "RowDecision")]
    pub decision: Option<Decision>,
}

/// How the teacher has corrected the rows. Joining and parting hold for that pupil's later reports too.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "RowDecision")]
pub enum Decision {
    /// This pupil is the one in the row with this key.
    Joined(String),
    /// Reports with this name from different devices are by namesakes.
    Parted,
    Removed,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pupil {
    pub key: String,
    #[tsify(optional)]
    pub seat: Option<Seat>,
    /// She has no seat, and the teacher has not yet said who she is.
    pub is_doubtful: bool,
    /// Who she may be, if she is doubtful.
    pub candidates: Vec<Seat>,
    /// Each spelling, the latest first.
    pub names: Vec<String>,
    /// The ids of her reports, oldest first.
    pub reports: Vec<String>,
    pub has_several_devices: bool,
    pub is_joined: bool,
    /// Other rows whose reports hold the same sitting at the same device: a renaming, or a copy.
    pub same_device_as: Vec<String>,
    /// Her variants were drawn for another name.
    pub has_foreign_variants: bool,
}

/// So many other rows of one device are named.
const MOST_NAMED: usize = 3;

struct Row<'a> {
    key: String,
    place: Place,
    /// Oldest first.
    senders: Vec<&'a Sender>,
}

/// Takes the reports in the order of their arrival. Those that she has removed get no row.
pub fn rows(senders: &[Sender], register: &Register) -> Vec<Pupil> {
    let seating = Seating::new(register);
    let mut kept: Vec<&Sender> = senders.iter().filter(|sender| sender.decision != Some(Decision::Removed)).collect();
    kept.sort_by(|a, b| a.worked_at.total_cmp(&b.worked_at));
    let (mut rows, mut row_at) = (Vec::<Row>::new(), BTreeMap::new());
    let mut on_device = BTreeMap::<u32, BTreeSet<usize>>::new();
    for (&sender, key) in kept.iter().zip(keys(&kept)) {
        let name = Name::new(&sender.name);
        let place = seating.settled(&name, sender.device).unwrap_or_else(|| match key.contains(PARTED) {
            true => Place::Unknown,
            false => seating.place(&Name::new(&key)),
        });
        let key = match &place {
            Place::Seated(seat) => format!("{}/{}", seat.class_id, seat.line),
            // Several pupils could have signed so, and each device is asked about by itself.
            Place::Unknown if seating.candidates(&name).len() > 1 => own_device(&name.key, sender),
            _ => key,
        };
        let index = *row_at.entry(key.clone()).or_insert(rows.len());
        if index == rows.len() {
            rows.push(Row { key, place, senders: Vec::new() });
        }
        rows[index].senders.push(sender);
        on_device.entry(sender.device).or_default().insert(index);
    }
    let neighbours = |row: &Row| {
        let sharing = row.senders.iter().flat_map(|sender| on_device[&sender.device].iter().take(MOST_NAMED + 1));
        let others = sharing.collect::<BTreeSet<_>>().into_iter().map(|&index| &rows[index]);
        others.filter(|other| other.key != row.key).take(MOST_NAMED).collect::<Vec<_>>()
    };
    rows.iter().map(|row| pupil(row, &neighbours(row), &seating)).collect()
}

const PARTED: char = '#';

fn own_device(key: &str, sender: &Sender) -> String {
    format!("{key}{PARTED}{}", sender.device)
}

/// Each report's row by its name and the teacher's corrections, before any list is looked at.
fn keys(kept: &[&Sender]) -> Vec<String> {
    let parted = kept.iter().filter(|sender| sender.decision == Some(Decision::Parted));
    let parted: BTreeSet<String> = parted.map(|sender| name_key(&sender.name)).collect();
    let own_key = |sender: &Sender| match name_key(&sender.name) {
        name if parted.contains(&name) => own_device(&name, sender),
        name => name,
    };
    let mut joins = BTreeMap::new();
    for sender in kept {
        if let Some(Decision::Joined(row)) = &sender.decision {
            joins.entry(own_key(sender)).or_insert(row);
        }
    }
    kept.iter().map(|sender| follow(own_key(sender), &joins)).collect()
}

/// The end of a chain of joins. Two tabs can join two rows to each other; such a ring goes by its least key.
fn follow(key: String, joins: &BTreeMap<String, &String>) -> String {
    let mut chain = vec![&key];
    while let Some(&next) = joins.get(chain[chain.len() - 1]) {
        if let Some(ring) = chain.iter().position(|&seen| seen == next) {
            return chain[ring..].iter().copied().min().unwrap_or(next).clone();
        }
        chain.push(next);
    }
    chain[chain.len() - 1].clone()
}

fn pupil(Row { key, place, senders }: &Row, neighbours: &[&Row], seating: &Seating) -> Pupil {
    let mut names: Vec<String> = Vec::new();
    for sender in senders.iter().rev() {
        if !names.contains(&sender.name) {
            names.push(sender.name.clone());
        }
    }
    // A row that others were joined to keeps its own name.
    if let Some(own_name) = names.iter().position(|name| key.split(PARTED).next() == Some(&name_key(name))) {
        names.swap(0, own_name);
    }
    let is_doubtful = *place == Place::Unknown;
    let mut candidates = if is_doubtful { seating.candidates(&Name::new(&names[0])) } else { Vec::new() };
    if is_doubtful && candidates.is_empty() {
        candidates.extend(neighbours.iter().filter_map(|other| seat_of(&other.place)));
    }
    let is_foreign = |seed: u32| names.iter().all(|name| seed_of(name) != seed);
    Pupil {
        key: key.clone(),
        seat: seat_of(place),
        is_doubtful,
        candidates,
        reports: senders.iter().map(|sender| sender.id.clone()).collect(),
        has_several_devices: senders.iter().any(|sender| sender.device != senders[0].device),
        is_joined: senders.iter().any(|sender| matches!(sender.decision, Some(Decision::Joined(_)))),
        same_device_as: neighbours.iter().map(|other| other.senders[0].name.clone()).collect(),
        has_foreign_variants: senders.iter().any(|sender| sender.seed.is_some_and(is_foreign)),
        names,
    }
}

fn seat_of(place: &Place) -> Option<Seat> {
    if let Place::Seated(seat) = place { Some(seat.clone()) } else { None }
}
