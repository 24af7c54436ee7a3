//! Sorts reports by homework and by pupil, and merges what one pupil has sent.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Homework, HomeworkTask, Report, name_key, seed_of};
use crate::marks::Help;

/// A report as the teacher holds it.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[tsify(rename = "ReceivedReport")]
pub struct Received {
    pub id: String,
    #[tsify(type = "HomeworkReport")]
    pub report: Report,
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

/// All who have sent one homework.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "ClassWork")]
pub struct Class {
    pub id: String,
    pub homework: Homework,
    pub pupils: Vec<Pupil>,
    /// The ids of the reports that the teacher has removed.
    pub removed: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pupil {
    pub key: String,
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
    /// For each task, her separate attempts, oldest first.
    #[tsify(type = "TaskAttempt[][]")]
    pub attempts: Vec<Vec<Attempt>>,
}

/// One run of replies to a task. Starting again, or on another device, makes another.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "TaskAttempt")]
pub struct Attempt {
    pub task: HomeworkTask,
    pub help: Help,
    pub replies: Vec<String>,
}

/// Takes reports in the order of their arrival, and gives the homework that was sent last first.
pub fn classes(received: &[Received]) -> Vec<Class> {
    let mut groups: Vec<Vec<&Received>> = Vec::new();
    for item in received.iter().rev() {
        match groups.iter_mut().find(|group| group[0].report.homework == item.report.homework) {
            Some(group) => group.insert(0, item),
            None => groups.push(vec![item]),
        }
    }
    groups.into_iter().map(class).collect()
}

fn class(all: Vec<&Received>) -> Class {
    let homework = all[0].report.homework.clone();
    let (mut kept, mut removed) = (Vec::<&Received>::new(), Vec::new());
    for item in all {
        if item.decision == Some(Decision::Removed) {
            removed.push(item.id.clone());
        } else {
            kept.insert(kept.partition_point(|other| other.report.worked_at <= item.report.worked_at), item);
        }
    }
    let rows = rows(&kept);
    Class { id: homework.id(), pupils: rows.iter().map(|row| pupil(row, &rows)).collect(), removed, homework }
}

struct Row<'a> {
    key: String,
    /// Oldest first.
    received: Vec<&'a Received>,
}

fn rows<'a>(kept: &[&'a Received]) -> Vec<Row<'a>> {
    let is_parted = |item: &&&Received| item.decision == Some(Decision::Parted);
    let parted: Vec<String> = kept.iter().filter(is_parted).map(|item| name_key(&item.report.name)).collect();
    let own_key = |report: &Report| match name_key(&report.name) {
        name if parted.contains(&name) => format!("{name}#{}", report.device),
        name => name,
    };
    let joins: Vec<(String, &String)> = kept
        .iter()
        .filter_map(|item| match &item.decision {
            Some(Decision::Joined(row)) => Some((own_key(&item.report), row)),
            _ => None,
        })
        .collect();
    let mut rows: Vec<Row> = Vec::new();
    for item in kept {
        let key = follow(own_key(&item.report), &joins);
        match rows.iter_mut().find(|row| row.key == key) {
            Some(row) => row.received.push(item),
            None => rows.push(Row { key, received: vec![item] }),
        }
    }
    rows
}

/// The end of a chain of joins. Two tabs can join two rows to each other; such a ring goes by its least key.
fn follow(key: String, joins: &[(String, &String)]) -> String {
    let mut chain = vec![&key];
    while let Some(&(_, next)) = joins.iter().find(|(from, _)| from == chain[chain.len() - 1]) {
        if let Some(ring) = chain.iter().position(|&seen| seen == next) {
            return chain[ring..].iter().copied().min().unwrap_or(next).clone();
        }
        chain.push(next);
    }
    chain[chain.len() - 1].clone()
}

fn pupil(Row { key, received: own }: &Row, rows: &[Row]) -> Pupil {
    let reports: Vec<&Report> = own.iter().map(|item| &item.report).collect();
    let is_hers = |device: u32| reports.iter().any(|report| report.device == device);
    let mut names: Vec<String> = Vec::new();
    for report in reports.iter().rev() {
        if !names.contains(&report.name) {
            names.push(report.name.clone());
        }
    }
    // A row that others were joined to keeps its own name.
    if let Some(own_name) = names.iter().position(|name| key.split('#').next() == Some(&name_key(name))) {
        names.swap(0, own_name);
    }
    let shares_device = |other: &Row| {
        let shared = other.received.iter().find(|item| other.key != *key && is_hers(item.report.device))?;
        Some(shared.report.name.clone())
    };
    let is_foreign =
        |report: &&Report| report.homework.is_personal && names.iter().all(|name| seed_of(name) != report.seed);
    Pupil {
        key: key.clone(),
        reports: own.iter().map(|item| item.id.clone()).collect(),
        has_several_devices: reports.iter().any(|report| report.device != reports[0].device),
        is_joined: own.iter().any(|item| matches!(item.decision, Some(Decision::Joined(_)))),
        same_device_as: rows.iter().filter_map(shares_device).collect(),
        has_foreign_variants: reports.iter().any(is_foreign),
        attempts: attempts(&reports),
        names,
    }
}

fn attempts(reports: &[&Report]) -> Vec<Vec<Attempt>> {
    let mut by_task = vec![Vec::new(); reports[0].work.len()];
    for report in reports {
        let tasks = report.homework.tasks_for(report.seed);
        for ((known, task), work) in by_task.iter_mut().zip(tasks).zip(&report.work) {
            add(known, Attempt { task, help: work.help, replies: work.replies.clone() });
        }
    }
    by_task
}

fn add(known: &mut Vec<Attempt>, new: Attempt) {
    let is_empty = new.replies.is_empty() && new.help == Help::None;
    if is_empty || known.iter().any(|old| old.continues(&new)) {
        return;
    }
    match known.iter_mut().find(|old| new.continues(old)) {
        Some(old) => *old = new,
        None => known.push(new),
    }
}

impl Attempt {
    /// Whether this is the same attempt, sent later: replies and help only grow.
    fn continues(&self, earlier: &Attempt) -> bool {
        self.task == earlier.task && self.replies.starts_with(&earlier.replies) && self.help >= earlier.help
    }
}
