//! `classify`: is a graph's h consistent, only admissible or neither, and which edge or vertex shows it?

use serde::Serialize;
use tsify::Tsify;

use super::numbers::{units, whole};
use super::strip::Strip;
use super::{Dice, Generated, Grade, Kind, Question, first_fitting};
use astar_core::{Cost, Edge, NodeId};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassifyTask {
    pub graph: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HeuristicClass {
    Consistent,
    OnlyAdmissible,
    Neither,
}

/// h(from) against weight + h(to).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassifyEdge {
    pub from: NodeId,
    pub to: NodeId,
    pub weight: Cost,
    pub h_from: Cost,
    pub h_to: Cost,
    pub holds: bool,
}

/// h against the true remainder.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassifyVertex {
    pub vertex: NodeId,
    pub h: Cost,
    pub remainder: Cost,
}

/// The reply is the index of a [`HeuristicClass`], an edge or a vertex.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClassifyAsk {
    Class,
    Edge,
    Vertex,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClassifyStep {
    Remainders,
    Vertices { overestimated: Vec<NodeId> },
    Edges { edges: Vec<ClassifyEdge> },
    Class { class: HeuristicClass },
    BrokenEdge { edge: ClassifyEdge },
    Overestimate { vertex: ClassifyVertex },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClassifyFinding {
    /// Called consistent, though only admissible.
    MissedEdge {
        edge: ClassifyEdge,
    },
    /// Called consistent, though it overestimates.
    OverestimateAsConsistent {
        vertex: ClassifyVertex,
    },
    /// Called admissible.
    MissedVertex {
        vertex: ClassifyVertex,
    },
    MissedGoal {
        vertex: ClassifyVertex,
    },
    /// Called inconsistent; `tight` is the edge that looks most like a breach.
    AllEdgesHold {
        tight: ClassifyEdge,
        edges: Vec<ClassifyEdge>,
    },
    /// Called inadmissible, where some h equals its remainder.
    ExactAsOverestimate {
        vertex: ClassifyVertex,
    },
    /// Called inadmissible, where some h is above the weight of an edge from its vertex.
    EdgeAsRemainder {
        vertex: ClassifyVertex,
        edge: ClassifyEdge,
    },
    UnderestimateAsFault {
        vertex: ClassifyVertex,
    },
    InconsistentAsInadmissible,
    BrokenEdge {
        edge: ClassifyEdge,
    },
    EdgeTight {
        edge: ClassifyEdge,
    },
    EdgeRises {
        edge: ClassifyEdge,
    },
    EdgeFalls {
        edge: ClassifyEdge,
    },
    Overestimate {
        vertex: ClassifyVertex,
    },
    VertexTight {
        vertex: ClassifyVertex,
    },
    VertexHolds {
        vertex: ClassifyVertex,
    },
}

impl Kind for ClassifyTask {
    type Ask = ClassifyAsk;
    type Step = ClassifyStep;
    type Finding = ClassifyFinding;
}

impl Generated for ClassifyTask {
    const NAME: &'static str = "classify";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        let class = dice.pick(&[HeuristicClass::Consistent, HeuristicClass::OnlyAdmissible, HeuristicClass::Neither]);
        let blames_goal = class == HeuristicClass::Neither && level == 2 && dice.below(4) == 0;
        let case = first_fitting(|| draw(dice, level, class, blames_goal));
        (ClassifyTask { graph: case.graph.clone() }, case.questions(class))
    }
}

fn draw(dice: &mut Dice, level: u32, class: HeuristicClass, blames_goal: bool) -> Option<Case> {
    let mut strip = Strip::draw(dice, level);
    let remainders = strip.remainders()?;
    let goal = strip.goal();
    for (h, &remainder) in strip.h.iter_mut().zip(&remainders[..goal as usize]) {
        *h = whole(units(remainder).saturating_sub(dice.below(5)).max(1));
    }
    if class == HeuristicClass::Neither {
        let vertex = if blames_goal { goal } else { dice.below(goal) } as usize;
        strip.h[vertex] = remainders[vertex] + whole(dice.between(1, 2));
    }
    let checked = strip.audit()?;
    let audit = checked.audit();
    let check = |&Edge { from, to, weight }: &Edge| {
        let (h_from, h_to) = (strip.h[from as usize], strip.h[to as usize]);
        ClassifyEdge { from, to, weight, h_from, h_to, holds: h_from <= weight + h_to }
    };
    let edges: Vec<_> = strip.edges.iter().map(check).collect();
    // No vertex is overestimated at a glance, against its own edge to the goal.
    let is_glaring = edges.iter().any(|edge| edge.to == goal && edge.h_from > edge.weight);
    // And in every class some inequality holds with nothing to spare.
    let tight = *edges.iter().find(|edge| edge.h_from == edge.weight + edge.h_to)?;
    let fits = (class == HeuristicClass::Consistent) == audit.is_consistent() && audit.broken_edges.len() <= 2;
    let vertices =
        (0..).zip(&strip.h).zip(remainders).map(|((vertex, &h), remainder)| ClassifyVertex { vertex, h, remainder });
    (fits && !is_glaring).then(|| Case { graph: strip.text(), edges, vertices: vertices.collect(), tight })
}

struct Case {
    graph: String,
    edges: Vec<ClassifyEdge>,
    /// The goal is the last.
    vertices: Vec<ClassifyVertex>,
    tight: ClassifyEdge,
}

impl Case {
    fn questions(&self, class: HeuristicClass) -> Vec<Question<ClassifyTask>> {
        use ClassifyFinding::*;
        let overestimated: Vec<_> = self.vertices.iter().copied().filter(|at| at.h > at.remainder).collect();
        let (options, witness) = match (overestimated.first(), self.edges.iter().find(|edge| !edge.holds)) {
            (Some(&vertex), _) => {
                let [as_consistent, as_admissible] = if self.vertices.last() == Some(&vertex) {
                    [MissedGoal { vertex }, MissedGoal { vertex }]
                } else {
                    [OverestimateAsConsistent { vertex }, MissedVertex { vertex }]
                };
                (
                    vec![Grade::wrong(as_consistent), Grade::wrong(as_admissible), Grade::RIGHT],
                    Some(self.ask_vertex(vertex)),
                )
            }
            (None, Some(&edge)) => {
                let options =
                    vec![Grade::wrong(MissedEdge { edge }), Grade::RIGHT, Grade::wrong(InconsistentAsInadmissible)];
                (options, Some(self.ask_edge(edge)))
            }
            (None, None) => {
                let inconsistent = AllEdgesHold { tight: self.tight, edges: self.edges.clone() };
                (vec![Grade::RIGHT, Grade::wrong(inconsistent), Grade::wrong(self.seeming_overestimate())], None)
            }
        };
        let solution = vec![
            ClassifyStep::Remainders,
            ClassifyStep::Vertices { overestimated: overestimated.iter().map(|at| at.vertex).collect() },
            ClassifyStep::Edges { edges: self.edges.clone() },
            ClassifyStep::Class { class },
        ];
        [Question::choice(ClassifyAsk::Class, solution, options)].into_iter().chain(witness).collect()
    }

    /// What in an admissible h is most easily taken for an overestimate.
    fn seeming_overestimate(&self) -> ClassifyFinding {
        let exact = self.vertices.iter().find(|at| at.h == at.remainder && at.h > Cost::ZERO);
        match (exact, self.edges.iter().find(|edge| edge.h_from > edge.weight)) {
            (Some(&vertex), _) => ClassifyFinding::ExactAsOverestimate { vertex },
            (_, Some(&edge)) => ClassifyFinding::EdgeAsRemainder { vertex: self.vertices[edge.from as usize], edge },
            _ => ClassifyFinding::UnderestimateAsFault { vertex: self.vertices[0] },
        }
    }

    fn ask_edge(&self, broken: ClassifyEdge) -> Question<ClassifyTask> {
        let option = |&edge: &ClassifyEdge| match edge.h_from - edge.h_to {
            fall if fall > edge.weight => Grade::right(ClassifyFinding::BrokenEdge { edge }),
            fall if fall == edge.weight => Grade::wrong(ClassifyFinding::EdgeTight { edge }),
            fall if fall <= Cost::ZERO => Grade::wrong(ClassifyFinding::EdgeRises { edge }),
            _ => Grade::wrong(ClassifyFinding::EdgeFalls { edge }),
        };
        let solution = vec![ClassifyStep::BrokenEdge { edge: broken }];
        Question::choice(ClassifyAsk::Edge, solution, self.edges.iter().map(option).collect())
    }

    fn ask_vertex(&self, overestimated: ClassifyVertex) -> Question<ClassifyTask> {
        let option = |&vertex: &ClassifyVertex| match vertex.h.cmp(&vertex.remainder) {
            std::cmp::Ordering::Greater => Grade::right(ClassifyFinding::Overestimate { vertex }),
            std::cmp::Ordering::Equal => Grade::wrong(ClassifyFinding::VertexTight { vertex }),
            std::cmp::Ordering::Less => Grade::wrong(ClassifyFinding::VertexHolds { vertex }),
        };
        let solution = vec![ClassifyStep::Overestimate { vertex: overestimated }];
        Question::choice(ClassifyAsk::Vertex, solution, self.vertices.iter().map(option).collect())
    }
}
