//! Task 0.2: she matches four finished searches on one map to their algorithms.

use astar_core::{Algorithm, Cost, Error, Map, MapSpace, NodeId, Rules};
use serde::Serialize;
use tsify::Tsify;

use super::setting::{SOUND, Setting};
use crate::Recording;
use crate::task::{Grade, Kind, Question, Variant};

/// The algorithm behind each picture.
pub const PICTURES: [Algorithm; 4] = [Algorithm::AStar, Algorithm::Bfs, Algorithm::Greedy, Algorithm::Dijkstra];

const SETTING: Setting = Setting {
    map: "...........\n.....ff....\n....sss#...\n....ss.#...\n....ss##...\n...........\n...........",
    start: 35,
    goal: 42,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MatchingTask {
    #[tsify(type = "TaskSetting")]
    pub setting: Setting,
    pub pictures: Vec<Algorithm>,
}

impl Kind for MatchingTask {
    type Ask = ();
    type Step = ();
    type Finding = MatchingGrade;
}

/// The reply is an algorithm's id for each picture, with commas between.
pub fn task() -> Variant<MatchingTask> {
    let id = |algorithm: Algorithm| serde_json::json!(algorithm).as_str().unwrap_or_default().to_owned();
    let question = Question::text((), vec![()], PICTURES.map(id).join(","), move |reply| {
        let named = reply.split(',').map(|name| PICTURES.into_iter().find(|&algorithm| id(algorithm) == name));
        Ok(match grade(&SETTING.open(), SETTING.start, SETTING.goal, &named.collect::<Vec<_>>()).expect(SOUND) {
            found @ MatchingGrade::Right => Grade::right(found),
            found @ (MatchingGrade::Unnamed { .. } | MatchingGrade::NamedTwice { .. }) => Grade::unreadable(found),
            found => Grade::wrong(found),
        })
    });
    Variant::fixed(MatchingTask { setting: SETTING, pictures: PICTURES.into() }, vec![question])
}

/// The first picture that she named wrongly, and what in it refutes her choice.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MatchingGrade {
    Right,
    Unnamed {
        picture: usize,
    },
    NamedTwice {
        chosen: Algorithm,
    },
    /// Her algorithm always finds the cheapest path, and this one is dearer.
    PathTooDear {
        picture: usize,
        chosen: Algorithm,
        cost: Cost,
        least: Cost,
    },
    /// Her algorithm is blind to prices, and would not have gone round the dear ground.
    PathTooCheap {
        picture: usize,
        chosen: Algorithm,
        cost: Cost,
    },
    /// Her algorithm does not know where the goal is, and this search heads for it.
    TooAimed {
        picture: usize,
        chosen: Algorithm,
        expanded: u32,
    },
    /// Her algorithm heads for the goal, and this search spreads all round.
    TooWide {
        picture: usize,
        chosen: Algorithm,
        expanded: u32,
    },
}

/// `named` is her algorithm for each picture.
pub fn grade(map: &Map, start: NodeId, goal: NodeId, named: &[Option<Algorithm>]) -> Result<MatchingGrade, Error> {
    Error::check_node(start, map.cell_count())?;
    let space = MapSpace::new(map, goal)?;
    let run = |algorithm| Recording::complete(space.clone(), start, Rules::of(algorithm)).outcome();
    let mut choices = Vec::new();
    for picture in 0..PICTURES.len() {
        match named.get(picture).copied().flatten() {
            None => return Ok(MatchingGrade::Unnamed { picture }),
            Some(chosen) if choices.contains(&chosen) => return Ok(MatchingGrade::NamedTwice { chosen }),
            Some(chosen) => choices.push(chosen),
        }
    }
    let Some(picture) = (0..PICTURES.len()).find(|&picture| choices[picture] != PICTURES[picture]) else {
        return Ok(MatchingGrade::Right);
    };
    let (chosen, shown) = (choices[picture], run(PICTURES[picture]));
    let (cost, least) = (shown.cost.unwrap_or_default(), run(Algorithm::Dijkstra).cost.unwrap_or_default());
    let is_aimed = |algorithm| matches!(algorithm, Algorithm::AStar | Algorithm::Greedy);
    let expanded = shown.expanded;
    Ok(match (is_aimed(chosen), is_aimed(PICTURES[picture])) {
        (false, true) => MatchingGrade::TooAimed { picture, chosen, expanded },
        (true, false) => MatchingGrade::TooWide { picture, chosen, expanded },
        _ if cost > least => MatchingGrade::PathTooDear { picture, chosen, cost, least },
        _ => MatchingGrade::PathTooCheap { picture, chosen, cost },
    })
}
