//! `next-pop`: the student takes over a running A* for a few pops.
//!
//! The middle level starts where a queued cell gets a cheaper path; the hard one goes on until its old entry pops.

mod messages;

use super::numbers::{as_whole, units, whole};
use super::{Dice, Generated, Grade, Kind, Question, first_fitting, manhattan, search_map};
use astar_core::{Event, EventKind, Map, NodeId, Rules};
use messages::NextPopEntry as Entry;
use messages::NextPopFinding::*;
pub use messages::*;

const MOST_POPS: usize = 5;
const MOST_QUESTIONS: usize = 10;
const MOST_ENTRIES: usize = 7;

impl Entry {
    fn rank(self) -> (u32, NodeId) {
        (self.g + self.h, self.cell)
    }
}

impl Kind for NextPopTask {
    type Ask = NextPopAsk;
    type Step = NextPopStep;
    type Finding = NextPopFinding;
}

impl Generated for NextPopTask {
    const NAME: &'static str = "next-pop";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        first_fitting(|| attempt(dice, level))
    }
}

fn attempt(dice: &mut Dice, level: u32) -> Option<(NextPopTask, Vec<Question<NextPopTask>>)> {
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
    let statement = NextPopTask { map: map.to_string(), start, goal, pops: last - first + 1 };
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
    entries: Vec<Entry>,
    popped: Vec<Entry>,
    questions: Vec<Question<NextPopTask>>,
    /// Which tempting entries some pop has passed over.
    lures: u8,
}

impl Play<'_> {
    fn moment(&self, step: usize) -> NextPopMoment {
        let current = self.popped.last().map_or(self.start, |current| current.cell);
        NextPopMoment { step, current, entries: self.entries.clone() }
    }

    fn ask_pop(&mut self, step: usize, top: Entry) {
        let ties = |entry: Entry| entry != top && entry.rank().0 == top.rank().0;
        let mut options = Vec::new();
        for &chosen in &self.entries {
            let is_least = |of: fn(&Entry) -> u32| {
                of(&chosen) < of(&top) && self.entries.iter().all(|other| of(other) >= of(&chosen))
            };
            options.push(match () {
                () if chosen == top => Grade::RIGHT,
                () if chosen.cell == self.goal => Grade::wrong(GoalOnPush { chosen, top }),
                () if ties(chosen) => Grade::wrong(Tie { chosen, top }),
                () if is_least(|entry| entry.g) => Grade::wrong(SmallestG { chosen, top }),
                () if is_least(|entry| entry.h) => Grade::wrong(SmallestH { chosen, top }),
                () => Grade::wrong(LargerF { chosen, top }),
            });
            self.lures |= if chosen.g < top.g { LOWER_G } else { 0 } | if chosen.h < top.h { LOWER_H } else { 0 };
        }
        let solution = vec![NextPopStep::Pop { top, is_tied: self.entries.iter().copied().any(ties) }];
        self.questions.push(Question::choice(NextPopAsk::Pop { moment: self.moment(step) }, solution, options));
    }

    fn ask_neighbour(&mut self, step: usize, to: Entry) -> Option<()> {
        let from = *self.popped.last()?;
        let cost_of = |cell| self.map.cost(cell).map_or(0, units);
        let (cost, start_cost) = (cost_of(to.cell), cost_of(self.start));
        let old_g = self.entries.iter().find(|entry| entry.cell == to.cell).map(|entry| entry.g);
        let offer = NextPopOffer { from, to, cost, old_g };
        let judge_g = move |reply| {
            Grade::wrong(match as_whole(reply) {
                Some(g) if Some(g) == old_g => KeepsOldG { reply, offer },
                Some(g) if g == from.g + 1 => CountsSteps { reply, offer },
                Some(g) if g == to.g + start_cost => StartCosts { reply },
                Some(g) if g == cost => ForgetsPath { reply, offer },
                _ => WrongG { reply, offer, implied_cost: reply - whole(from.g) },
            })
        };
        let judge_f = move |reply| {
            Grade::wrong(match as_whole(reply) {
                Some(f) if f == to.h => OnlyH { reply },
                Some(f) if f == to.g + from.h => HOfParent { reply, offer },
                _ => WrongF { reply, offer, implied_h: reply - whole(to.g) },
            })
        };
        let ask_g = NextPopAsk::G { moment: self.moment(step), offer };
        let ask_f = NextPopAsk::F { moment: self.moment(step), offer };
        self.questions.push(Question::number(ask_g, vec![NextPopStep::G { offer }], whole(to.g), judge_g));
        self.questions.push(Question::number(ask_f, vec![NextPopStep::F { offer }], whole(to.g + to.h), judge_f));
        (to.h > 0).then_some(())
    }

    /// Fails unless `cell` alone has two entries. An entry of a closed cell is stale too.
    fn ask_stale(&mut self, step: usize, cell: NodeId) -> Option<()> {
        let stale = *self.entries.iter().find(|entry| entry.cell == cell)?;
        let fresh = *self.entries.iter().rfind(|entry| entry.cell == cell)?;
        let mut options = Vec::new();
        for &entry in &self.entries {
            let copies = self.entries.iter().filter(|other| other.cell == entry.cell).count();
            (copies == 1 + usize::from(entry.cell == cell)).then_some(())?;
            options.push(match () {
                () if entry == stale => Grade::RIGHT,
                () if entry == fresh => Grade::wrong(FreshEntry { entry }),
                () if self.popped.iter().any(|popped| popped.cell == entry.cell) => Grade::right(AlsoStale { entry }),
                () => Grade::wrong(OnlyEntry { entry }),
            });
        }
        options.push(Grade::wrong(DuplicateBug { cell }));
        let solution = vec![NextPopStep::Stale { cell, stale_g: stale.g, best_g: fresh.g }];
        self.questions.push(Question::choice(NextPopAsk::Stale { moment: self.moment(step) }, solution, options));
        Some(())
    }

    fn ask_fate(&mut self, step: usize, entry: Entry, is_stale: bool) {
        let options = if is_stale {
            vec![Grade::wrong(ExpandsTwice { entry }), Grade::RIGHT]
        } else {
            vec![Grade::RIGHT, Grade::wrong(SkipsFresh { entry })]
        };
        let ask = NextPopAsk::Fate { moment: self.moment(step), cell: entry.cell };
        self.questions.push(Question::choice(ask, vec![NextPopStep::Fate { entry, is_stale }], options));
    }
}
