//! Task 2.1: are Manhattan and twice Manhattan admissible, and are they consistent? Each "no" needs a witness.

use serde::Serialize;
use tsify::Tsify;

use super::setting::{SOUND, Setting};
use crate::SpaceAudit;
use crate::task::{Grade, Kind, Question, Variant, Verdict};
use astar_core::{Error, Map, MapSpace, NodeId, Weight};

const SETTING: Setting = Setting { map: "......\n.###..\n...#..\n......", start: 5, goal: 14 };
const CLAIMS: usize = 4;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClaimsTask {
    #[tsify(type = "TaskSetting")]
    pub setting: Setting,
    /// As [`ClaimsGrade`] has them.
    pub witnesses: Vec<Vec<NodeId>>,
}

impl Kind for ClaimsTask {
    type Ask = ();
    type Step = ();
    type Finding = ClaimsFinding;
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ClaimsFinding {
    /// These claims have neither a yes nor a no.
    Missing {
        claims: Vec<usize>,
    },
    Judged {
        claims: Vec<Claim>,
        findings: Vec<ClaimFinding>,
    },
}

/// The reply has a word for each claim: `yes yes no-13 no-13-14`.
pub fn task() -> Variant<ClaimsTask> {
    let judge = |claims: &[Claim]| grade_claims(&SETTING.open(), SETTING.goal, claims).expect(SOUND);
    let witnesses = judge(&vec![Claim { holds: true, witness: Vec::new() }; CLAIMS]).witnesses;
    let word = |witness: &Vec<NodeId>| match witness[..] {
        [] => "yes".to_owned(),
        _ => witness.iter().fold("no".to_owned(), |word, cell| format!("{word}-{cell}")),
    };
    let key = witnesses.iter().map(word).collect::<Vec<_>>().join(" ");
    let question = Question::text((), vec![()], key, move |reply| {
        let read: Vec<_> = (0..CLAIMS).map(|index| reply.split(' ').nth(index).and_then(read_claim)).collect();
        let Some(claims) = read.iter().cloned().collect::<Option<Vec<Claim>>>() else {
            let claims = (0..CLAIMS).filter(|&index| read[index].is_none()).collect();
            return Ok(Grade::unreadable(ClaimsFinding::Missing { claims }));
        };
        let ClaimsGrade { verdict, findings, .. } = judge(&claims);
        Ok(Grade::of(verdict, ClaimsFinding::Judged { claims, findings }))
    });
    Variant::fixed(ClaimsTask { setting: SETTING, witnesses }, vec![question])
}

fn read_claim(word: &str) -> Option<Claim> {
    let mut parts = word.split('-');
    let holds = parts.next().filter(|answer| ["yes", "no"].contains(answer))? == "yes";
    Some(Claim { holds, witness: parts.map(|cell| cell.parse().ok()).collect::<Option<_>>()? })
}

/// What the student says of one property.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Claim {
    pub holds: bool,
    /// After a "no": a cell against admissibility, or a step's two cells against consistency.
    pub witness: Vec<NodeId>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct ClaimsGrade {
    pub verdict: Verdict,
    pub findings: Vec<ClaimFinding>,
    /// For each claim, the true witness nearest to the goal; empty where the property holds.
    pub witnesses: Vec<Vec<NodeId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ClaimFinding {
    Right,
    /// "Yes", of a property that fails.
    Overlooked,
    /// "No", of a property that holds.
    Slandered,
    /// A right "no" with no cell or step, or with one that is not on the map.
    Unproven,
    /// A right "no", but the inequality holds at the witness.
    FalseWitness,
}

/// Grades four claims: Manhattan is admissible, is consistent, and the same of twice Manhattan.
pub fn grade_claims(map: &Map, goal: NodeId, claims: &[Claim]) -> Result<ClaimsGrade, Error> {
    let (mut findings, mut witnesses) = (Vec::new(), Vec::new());
    for (weight, claims) in [Weight::ONE, Weight::new(2.0)?].into_iter().zip(claims.chunks(2)) {
        let audit = SpaceAudit::complete(MapSpace::new(map, goal)?, weight);
        for (claim, is_about_steps) in claims.iter().zip([false, true]) {
            let witness = nearest_witness(&audit, is_about_steps);
            findings.push(match (claim.holds, witness.is_empty()) {
                (true, true) => ClaimFinding::Right,
                (true, false) => ClaimFinding::Overlooked,
                (false, true) => ClaimFinding::Slandered,
                (false, false) => hear(&audit, is_about_steps, &claim.witness),
            });
            witnesses.push(witness);
        }
    }
    let count = |kind| findings.iter().filter(|&&finding| finding == kind).count();
    let verdict = match (count(ClaimFinding::Right), count(ClaimFinding::Unproven)) {
        (4, _) => Verdict::Right,
        (right, unproven) if right + unproven == 4 => Verdict::Partly,
        _ => Verdict::Wrong,
    };
    Ok(ClaimsGrade { verdict, findings, witnesses })
}

fn hear(audit: &SpaceAudit, is_about_steps: bool, witness: &[NodeId]) -> ClaimFinding {
    let holds = match (is_about_steps, witness) {
        (false, &[cell]) => audit.check_node(cell).map(|check| check.holds),
        (true, &[from, to]) => audit.check_move(from, to, None).map(|check| check.holds),
        _ => None,
    };
    match holds {
        Some(false) => ClaimFinding::Right,
        Some(true) => ClaimFinding::FalseWitness,
        None => ClaimFinding::Unproven,
    }
}

fn nearest_witness(audit: &SpaceAudit, is_about_steps: bool) -> Vec<NodeId> {
    let found = audit.audit();
    let witness = if is_about_steps {
        found.broken_edges.iter().min_by_key(|&&(from, _)| audit.remainder(from)).map(|&(from, to)| vec![from, to])
    } else {
        found.overestimates.iter().min_by_key(|&&cell| audit.remainder(cell)).map(|&cell| vec![cell])
    };
    witness.unwrap_or_default()
}
