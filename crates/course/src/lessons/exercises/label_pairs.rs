//! Task 1.2: why does a label answer "reachable?" but not "how far?"

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::setting::{SOUND, Setting};
use crate::task::{Grade, Kind, Question, Variant, Verdict};
use astar_core::{Components, Cost, Error, Map, MapSpace, NodeId, Rules, Search};

const SETTING: Setting = Setting { map: ".#.\n.#.\n...", start: 0, goal: 2 };
/// Two pairs that prove the point.
const PROOF: [NodeId; 4] = [0, 3, 0, 2];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PairsTask {
    #[tsify(type = "TaskSetting")]
    pub setting: Setting,
    pub proof: Vec<NodeId>,
    pub proof_distances: Vec<Option<Cost>>,
}

impl Kind for PairsTask {
    type Ask = ();
    type Step = ();
    type Finding = PairsGrade;
}

/// The reply is the reason's name and then the cells, with spaces between.
pub fn task() -> Variant<PairsTask> {
    let map = SETTING.open();
    let proof_distances = grade_pairs(&map, LabelReason::OnlyConnectivity, &PROOF).expect(SOUND).distances;
    let key = format!("onlyConnectivity {}", PROOF.map(|cell| cell.to_string()).join(" "));
    let question = Question::text((), vec![()], key, move |reply| {
        let mut words = reply.split(' ');
        let Ok(reason) = serde_json::from_value(words.next().into()) else {
            return Ok(Grade::unreadable(PairsGrade {
                verdict: Verdict::Wrong,
                flaw: Some(PairsFlaw::NoReason),
                distances: Vec::new(),
            }));
        };
        let cells =
            words.filter_map(|cell| cell.parse().ok()).filter(|&cell: &NodeId| (cell as usize) < map.cell_count());
        let found = grade_pairs(&map, reason, &cells.take(PROOF.len()).collect::<Vec<_>>()).expect(SOUND);
        Ok(Grade::of(found.verdict, found))
    });
    Variant::fixed(PairsTask { setting: SETTING, proof: PROOF.into(), proof_distances }, vec![question])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LabelReason {
    OnlyConnectivity,
    /// One component means near.
    AllNear,
    /// The label counts steps, but not their prices.
    CountsSteps,
    /// The labels would do, but they go out of date.
    Outdated,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct PairsGrade {
    pub verdict: Verdict,
    pub flaw: Option<PairsFlaw>,
    /// The cost of each pair's shortest path, where it has one.
    pub distances: Vec<Option<Cost>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PairsFlaw {
    NoReason,
    WrongReason,
    /// The reason is right, and the two pairs are still to be shown.
    Unproven,
    Mountain,
    DifferentLabels,
    EqualDistances,
}

/// Grades the chosen reason and its proof: four cells, read as two pairs.
pub fn grade_pairs(map: &Map, reason: LabelReason, cells: &[NodeId]) -> Result<PairsGrade, Error> {
    let mut distances = Vec::new();
    for pair in cells.chunks_exact(2) {
        distances.push(Search::new().run(&MapSpace::new(map, pair[1])?, pair[0], Rules::DIJKSTRA).cost);
    }
    let components = Components::of(map);
    let (verdict, flaw) = match cells {
        _ if reason != LabelReason::OnlyConnectivity => (Verdict::Wrong, Some(PairsFlaw::WrongReason)),
        _ if cells.len() != 4 => (Verdict::Partly, Some(PairsFlaw::Unproven)),
        _ if cells.iter().any(|&cell| map.cost(cell).is_none()) => (Verdict::Wrong, Some(PairsFlaw::Mountain)),
        _ if !cells.iter().all(|&cell| components.connected(cells[0], cell)) => {
            (Verdict::Wrong, Some(PairsFlaw::DifferentLabels))
        }
        _ if distances[0] == distances[1] => (Verdict::Wrong, Some(PairsFlaw::EqualDistances)),
        _ => (Verdict::Right, None),
    };
    Ok(PairsGrade { verdict, flaw, distances })
}
