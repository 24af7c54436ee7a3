//! `next-pop`: the student takes over a running A* for a few pops.
//!
//! The middle level starts where a queued cell gets a cheaper path; the hard one goes on until its old entry pops.

use super::Topic::{self, *};
use super::note::{note, units};
use super::{Dice, Note, Question, manhattan, search_map};
use astar_core::{Event, EventKind, Map, NodeId, Rules};

const MOST_POPS: usize = 5;
const MOST_QUESTIONS: usize = 10;
const MOST_ENTRIES: usize = 7;

#[derive(Clone, Copy, PartialEq)]
struct Entry {
    cell: NodeId,
    g: u32,
    h: u32,
}

impl Entry {
    fn rank(self) -> (u32, NodeId) {
        (self.g + self.h, self.cell)
    }
}

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    loop {
        if let Some(task) = attempt(dice, level) {
            return task;
        }
    }
}

fn attempt(dice: &mut Dice, level: u32) -> Option<(Note, Vec<Question>)> {
    // A stale entry that pops soon is ten times as common in thick forest.
    let map = dice.map(4, 4 + level.min(1), if level == 2 { b"..ffffff##" } else { b".....ffff#" })?;
    let cells = map.cell_count() as u32;
    let (start, goal) = (dice.below(cells), dice.below(cells));
    (manhattan(&map, start, goal) >= 4).then_some(())?;
    let recording = search_map(&map, start, goal, Rules::default())?;
    recording.outcome().cost?;
    let events = recording.events();
    let pops: Vec<usize> = (0..events.len()).filter(|&step| is_pop(&events[step])).collect();
    let cost = |step: usize| map.cost(events[step].node).map_or(0, units);
    // The offer that the student works out, and the first and the last pop that she plays.
    let (offer, first, last) = (*pops.get(2)?..events.len()).find_map(|offer| {
        let Event { kind, node, .. } = events[offer];
        (kind == if level == 0 { EventKind::Pushed } else { EventKind::Improved }).then_some(())?;
        let first = pops.iter().rposition(|&step| step < offer)?;
        let is_its_stale_pop = |&step: &usize| events[step].kind == EventKind::Stale && events[step].node == node;
        let last = if level == 2 { pops.iter().position(is_its_stale_pop)? } else { first + 2 };
        // Otherwise counting steps, or paying for the cell that is left, would give the right g.
        (last - first < MOST_POPS && cost(offer) > 1 && cost(offer) != cost(pops[first]))
            .then_some((offer, first, last))
    })?;

    let mut play =
        Play { map: &map, start, goal, entries: Vec::new(), popped: Vec::new(), questions: Vec::new(), lures: 0 };
    for (step, event) in events.iter().enumerate().take(pops.get(last)? + 1) {
        let entry = Entry { cell: event.node, g: units(event.g), h: manhattan(&map, event.node, goal) };
        if !is_pop(event) {
            if step == offer {
                play.ask_neighbour(pops[first], entry)?;
            }
            play.entries.push(entry);
            continue;
        }
        let top = (0..play.entries.len()).min_by_key(|&index| play.entries[index].rank())?;
        if step >= pops[first] {
            (3..=MOST_ENTRIES).contains(&play.entries.len()).then_some(())?;
            if level > 0 && step == pops[first + 1] {
                play.ask_stale(step - 1, events[offer].node)?;
            }
            play.ask_pop(step - 1, play.entries[top]);
            let is_stale = event.kind == EventKind::Stale;
            if is_stale || level == 2 && entry.cell == events[offer].node {
                play.ask_fate(step - 1, play.entries[top], is_stale);
            }
        }
        play.popped.push(play.entries.remove(top));
    }
    let statement = note!(NextTask, start, goal, last - first + 1).on(map.to_string());
    (play.lures == LOWER_G | LOWER_H && play.questions.len() <= MOST_QUESTIONS).then_some((statement, play.questions))
}

fn is_pop(event: &Event) -> bool {
    matches!(event.kind, EventKind::Expanded | EventKind::Stale)
}

const LOWER_G: u8 = 1;
const LOWER_H: u8 = 2;

struct Play<'a> {
    map: &'a Map,
    start: NodeId,
    goal: NodeId,
    /// The heap's entries, oldest first: in the heap's own order the answer would stand on top.
    entries: Vec<Entry>,
    popped: Vec<Entry>,
    questions: Vec<Question>,
    /// Which tempting entries some pop has passed over.
    lures: u8,
}

impl Play<'_> {
    fn ask(&self, topic: Topic, step: usize, cell: NodeId) -> Note {
        let ask = note!(topic, step, cell, self.popped.last().map_or(self.start, |current| current.cell));
        self.entries.iter().fold(ask, |ask, entry| ask.and(&[entry.cell, entry.g, entry.h]))
    }

    fn ask_pop(&mut self, step: usize, top: Entry) {
        let (mut options, mut is_tied) = (Vec::new(), false);
        for &entry in &self.entries {
            let ties = entry != top && entry.rank().0 == top.rank().0;
            let topic = match () {
                () if entry == top => Right,
                () if entry.cell == self.goal => NextGoalOnPush,
                () if ties => NextTie,
                () if self.entries.iter().all(|other| other.g >= entry.g) && entry.g < top.g => NextSmallestG,
                () if self.entries.iter().all(|other| other.h >= entry.h) && entry.h < top.h => NextSmallestH,
                () => NextLargerF,
            };
            is_tied |= ties;
            self.lures |= if entry.g < top.g { LOWER_G } else { 0 } | if entry.h < top.h { LOWER_H } else { 0 };
            options.push(note!(topic).and(&[entry.cell, entry.g, entry.h, top.cell, top.g, top.h]));
        }
        let solution = vec![note!(NextStepPop, top.cell, top.g, top.h, is_tied)];
        self.questions.push(Question::choice(self.ask(NextAskPop, step, top.cell), solution, options));
    }

    fn ask_neighbour(&mut self, step: usize, Entry { cell, g, h }: Entry) -> Option<()> {
        let from = *self.popped.last()?;
        let cost = |cell| self.map.cost(cell).map_or(0, units);
        let old_g = self.entries.iter().find(|entry| entry.cell == cell).map_or(0, |entry| entry.g);
        let working = |topic| note!(topic).and(&[from.g, cost(cell), g, h, old_g]);
        let g_traps = [
            (if old_g > 0 { old_g } else { g }, NextKeepsOldG),
            (from.g + 1, NextCountsSteps),
            (g + cost(self.start), NextStartCosts),
            (cost(cell), NextForgetsPath),
        ];
        let ask_g = Question::exact(self.ask(NextAskG, step, cell), working(NextStepG), g, &g_traps, NextWrongG);
        let f_traps = [(h, NextOnlyH), (g + from.h, NextHOfParent)];
        let ask_f = Question::exact(self.ask(NextAskF, step, cell), working(NextStepF), g + h, &f_traps, NextWrongF);
        self.questions.push(ask_g);
        self.questions.push(ask_f);
        (h > 0).then_some(())
    }

    /// Fails unless `cell` alone has two entries. An entry of a closed cell is stale too.
    fn ask_stale(&mut self, step: usize, cell: NodeId) -> Option<()> {
        let stale = *self.entries.iter().find(|entry| entry.cell == cell)?;
        let fresh = *self.entries.iter().rfind(|entry| entry.cell == cell)?;
        let mut options = Vec::new();
        for &entry in &self.entries {
            let copies = self.entries.iter().filter(|other| other.cell == entry.cell).count();
            (copies == 1 + usize::from(entry.cell == cell)).then_some(())?;
            let topic = match () {
                () if entry == stale => Right,
                () if entry == fresh => NextFreshEntry,
                () if self.popped.iter().any(|popped| popped.cell == entry.cell) => NextAlsoStale,
                () => NextOnlyEntry,
            };
            options.push(note!(topic, entry.cell, entry.g));
        }
        options.push(note!(NextDuplicateBug, cell, fresh.g));
        let solution = vec![note!(NextStepStale, cell, stale.g, fresh.g)];
        self.questions.push(Question::choice(self.ask(NextAskStale, step, cell), solution, options));
        Some(())
    }

    /// The reply is 0 to expand the popped entry's cell and 1 to skip it.
    fn ask_fate(&mut self, step: usize, Entry { cell, g, .. }: Entry, is_stale: bool) {
        let (expand, skip) = if is_stale { (NextExpandsTwice, Right) } else { (Right, NextSkipsFresh) };
        let options = vec![note!(expand, cell, g), note!(skip, cell, g)];
        let solution = vec![note!(NextStepFate, cell, g, is_stale)];
        self.questions.push(Question::choice(self.ask(NextAskFate, step, cell), solution, options));
    }
}
