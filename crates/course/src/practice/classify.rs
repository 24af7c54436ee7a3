//! `classify`: is a graph's h consistent, only admissible or neither, and which edge or vertex shows it?

use super::Topic::{self, *};
use super::note::{Amount, note, units};
use super::strip::Strip;
use super::{Dice, Note, Question};
use astar_core::{Cost, Edge, NodeId};

const CONSISTENT: u32 = 0;
const NEITHER: u32 = 2;

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    let class = dice.below(3);
    let blames_goal = class == NEITHER && level == 2 && dice.below(4) == 0;
    loop {
        if let Some(task) = attempt(dice, level, class, blames_goal) {
            return task;
        }
    }
}

fn attempt(dice: &mut Dice, level: u32, class: u32, blames_goal: bool) -> Option<(Note, Vec<Question>)> {
    let mut strip = Strip::draw(dice, level);
    let remainders = strip.remainders()?;
    let goal = strip.goal();
    for (h, &remainder) in strip.h.iter_mut().zip(&remainders[..goal as usize]) {
        *h = units(remainder).saturating_sub(dice.below(5)).max(1).amount();
    }
    if class == NEITHER {
        let vertex = if blames_goal { goal } else { dice.below(goal) } as usize;
        strip.h[vertex] = remainders[vertex] + dice.between(1, 2).amount();
    }
    let checked = strip.audit()?;
    let audit = checked.audit();
    let case = Case { strip, remainders };
    // No vertex is overestimated at a glance, against its own edge to the goal.
    let is_glaring = |edge: &Edge| edge.to == goal && case.strip.h[edge.from as usize] > edge.weight;
    // And in every class some inequality holds with nothing to spare.
    let is_tight = |edge: &Edge| case.drop(edge) == edge.weight;
    let fits = (class == CONSISTENT) == audit.is_consistent() && audit.broken_edges.len() <= 2;
    (fits && !case.strip.edges.iter().any(is_glaring) && case.strip.edges.iter().any(is_tight)).then_some(())?;

    let broken = case.strip.edges.iter().find(|edge| case.drop(edge) > edge.weight);
    let steps = vec![
        note!(ClassifyStepRemainders),
        note!(ClassifyStepVertices),
        note!(ClassifyStepEdges),
        note!(ClassifyStepClass, class),
    ];
    let (options, witness) = match (audit.overestimates.first(), broken) {
        (Some(&vertex), _) => {
            let missed = case.vertex(if blames_goal { ClassifyMissedGoal } else { ClassifyMissedVertex }, vertex);
            (vec![missed.clone(), missed, note!(Right)], Some(case.ask_vertex(vertex)))
        }
        (None, Some(edge)) => {
            let options = vec![case.edge(ClassifyMissedEdge, edge), note!(Right), note!(ClassifyBrokenIsNotDishonest)];
            (options, Some(case.ask_edge(edge)))
        }
        (None, None) => (vec![note!(Right), note!(ClassifyAllEdgesHold), note!(ClassifyAllVerticesHold)], None),
    };
    let mut questions = vec![Question::choice(note!(ClassifyAskClass), steps, options)];
    if let Some(witness) = witness {
        questions.push(witness);
    }
    Some((note!(ClassifyTask).on(case.strip.text()), questions))
}

struct Case {
    strip: Strip,
    remainders: Vec<Cost>,
}

impl Case {
    /// How far h falls along an edge.
    fn drop(&self, edge: &Edge) -> Cost {
        self.strip.h[edge.from as usize] - self.strip.h[edge.to as usize]
    }

    fn edge(&self, topic: Topic, &Edge { from, to, weight }: &Edge) -> Note {
        note!(topic, from, to, weight, self.strip.h[from as usize], self.strip.h[to as usize])
    }

    fn vertex(&self, topic: Topic, vertex: NodeId) -> Note {
        note!(topic, vertex, self.strip.h[vertex as usize], self.remainders[vertex as usize])
    }

    fn ask_edge(&self, broken: &Edge) -> Question {
        let option = |edge| match self.drop(edge) {
            drop if drop > edge.weight => self.edge(ClassifyBrokenEdge, edge),
            drop if drop == edge.weight => self.edge(ClassifyEdgeTight, edge),
            drop if drop < Cost::ZERO => self.edge(ClassifyEdgeRises, edge),
            _ => self.edge(ClassifyEdgeHolds, edge),
        };
        let options = self.strip.edges.iter().map(option).collect();
        Question::choice(note!(ClassifyAskEdge), vec![self.edge(ClassifyBrokenEdge, broken)], options)
    }

    fn ask_vertex(&self, overestimated: NodeId) -> Question {
        let option = |vertex| match self.strip.h[vertex as usize].cmp(&self.remainders[vertex as usize]) {
            std::cmp::Ordering::Greater => self.vertex(ClassifyOverestimate, vertex),
            std::cmp::Ordering::Equal => self.vertex(ClassifyVertexTight, vertex),
            std::cmp::Ordering::Less => self.vertex(ClassifyVertexHolds, vertex),
        };
        let options = (0..=self.strip.goal()).map(option).collect();
        Question::choice(note!(ClassifyAskVertex), vec![self.vertex(ClassifyOverestimate, overestimated)], options)
    }
}
