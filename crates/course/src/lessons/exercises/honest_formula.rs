//! Task 1.1: with swamps and roads on the map, which heuristic stays honest?
//!
//! The cheapest way to cover dx and dy is all road, so h is honest on every map exactly when h ≤ ½(dx + dy).

use serde::Serialize;
use tsify::Tsify;

use super::setting::Setting;
use crate::answers::formula::{self, read_formula, spell_formula};
use crate::task::{Grade, Kind, Question, Variant, Verdict};
use astar_core::{Cost, Formula, FormulaError, Map, MapSpace, NodeId, Rules, Search, Terrain, limits};

const FARTHEST: u32 = limits::MAP_SIDE - 1;
/// It shows what a weaker heuristic costs.
const SETTING: Setting = Setting {
    map: "....ff....ss..ff....\n..rrrrrrrrrrrrrrr...\n..r..ss..#...f..r.s.\nrrr.fss..#..ff..r.s.\n\
          .f..f....#..ss......\n..ss..ff....ss..ff..\n..ss...f..........f.",
    start: 60,
    goal: 76,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FormulaTask {
    #[tsify(type = "TaskSetting")]
    pub setting: Setting,
}

impl Kind for FormulaTask {
    type Ask = ();
    type Step = ();
    type Finding = FormulaGrade;
}

pub fn task() -> Variant<FormulaTask> {
    let judge = |reply: &str| grade_formula(reply).map(|found| Grade::of(found.verdict, found));
    let question = Question::text((), vec![()], "0,5 · (dx + dy)".into(), judge).read_by(formula::reading);
    Variant::fixed(FormulaTask { setting: SETTING }, vec![question])
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FormulaGrade {
    pub verdict: Verdict,
    pub belief: FormulaBelief,
    /// The answer as a formula to search with.
    pub heuristic: String,
    /// The nearest place where h differs from ½(dx + dy): above it if there is one, otherwise below.
    pub witness: Option<Witness>,
    /// For a dishonest h: a map on which A* with it misses the shortest path, if a small one was found.
    pub detour: Option<Example>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FormulaBelief {
    Cheapest,
    Zero,
    Weaker,
    /// Honest by the letter, but below zero at the goal, which voids the guarantee.
    NegativeAtGoal,
    Negative,
    /// Scaled by meadow, the typical cell.
    Typical,
    /// Scaled by forest or swamp.
    Dearest,
    /// Scaled by something else above the road's cost.
    AboveCheapest,
    PositiveAtGoal,
    Overestimates,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Witness {
    pub dx: u32,
    pub dy: u32,
    pub h: Cost,
    /// The cost of the way there by road.
    pub road: Cost,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Example {
    pub map: String,
    pub start: NodeId,
    pub goal: NodeId,
}

pub fn grade_formula(answer: &str) -> Result<FormulaGrade, FormulaError> {
    let formula = read_formula(answer)?;
    let heuristic = spell_formula(&formula);
    let too_large = match formula.check(FARTHEST, FARTHEST) {
        Err(error @ FormulaError::ValueTooLarge { .. }) => Some(error),
        checked => checked.map(|()| None)?,
    };
    let mut scan = Scan::default();
    // One step tells all about a multiple of Manhattan, which nearly every answer is.
    let farthest = if formula.manhattan_factor().is_some() { 1 } else { FARTHEST };
    // Outwards from the goal, so that the first witness needs the smallest map.
    let mut points = (0..=farthest).flat_map(|far| (0..=far).flat_map(move |near| [(far, near), (near, far)]));
    let above = points.find_map(|(dx, dy)| scan.visit(&formula, dx, dy));
    let (verdict, belief, witness) = match (above, too_large) {
        (Some(above), _) => (Verdict::Wrong, dishonest_belief(&formula, &above), Some(above)),
        (None, Some(error)) => return Err(error),
        // The engine counts in millionths, and cannot tell such a number from ½.
        (None, None) if scan.below.is_none() && has_tiny_digits(answer) => {
            return Err(FormulaError::BadNumber { text: answer.trim().into() });
        }
        (None, None) if scan.below.is_none() => (Verdict::Right, FormulaBelief::Cheapest, None),
        (None, None) => (Verdict::Partly, scan.weak_belief(&formula), scan.negative.or(scan.below)),
    };
    let detour = if verdict == Verdict::Wrong { find_detour(&formula) } else { None };
    Ok(FormulaGrade { verdict, belief, heuristic, witness, detour })
}

/// Whether some number goes on past its ninth decimal.
fn has_tiny_digits(formula: &str) -> bool {
    let mut runs = formula.split(|symbol: char| !symbol.is_ascii_digit());
    runs.any(|digits| digits.trim_end_matches('0').len() > 9)
}

#[derive(Default)]
struct Scan {
    below: Option<Witness>,
    negative: Option<Witness>,
    has_positive: bool,
}

impl Scan {
    /// Notes how h compares with the road at one point, and returns the point if h is above it.
    #[inline(always)]
    fn visit(&mut self, formula: &Formula, dx: u32, dy: u32) -> Option<Witness> {
        let (h, road) = (formula.estimate(dx, dy), Cost::from_millionths(500_000 * i64::from(dx + dy)));
        let witness = || Witness { dx, dy, h, road };
        self.has_positive |= h > Cost::ZERO;
        if h < road {
            self.below.get_or_insert_with(witness);
        }
        if h < Cost::ZERO {
            self.negative.get_or_insert_with(witness);
        }
        (h > road).then(witness)
    }

    fn weak_belief(&self, formula: &Formula) -> FormulaBelief {
        match self {
            _ if formula.estimate(0, 0) < Cost::ZERO => FormulaBelief::NegativeAtGoal,
            Scan { negative: Some(_), .. } => FormulaBelief::Negative,
            Scan { has_positive: false, .. } => FormulaBelief::Zero,
            _ => FormulaBelief::Weaker,
        }
    }
}

fn dishonest_belief(formula: &Formula, above: &Witness) -> FormulaBelief {
    if (above.dx, above.dy) == (0, 0) {
        return FormulaBelief::PositiveAtGoal;
    }
    let scale = formula.estimate(1, 0);
    let is_scaled = (2..20).all(|dx| {
        formula.estimate(dx, 0).millionths().abs_diff(scale.millionths().saturating_mul(dx.into())) <= dx.into()
    });
    match Terrain::with_cost(Some(scale)) {
        _ if !is_scaled || (above.dx, above.dy) != (1, 0) => FormulaBelief::Overestimates,
        Some(Terrain::Meadow) => FormulaBelief::Typical,
        Some(Terrain::Forest | Terrain::Swamp) => FormulaBelief::Dearest,
        _ => FormulaBelief::AboveCheapest,
    }
}

/// Looks, shortest first, for a map on which the formula costs A* the shortest path. In each, a road runs beside the
/// straight way, and the straight way has just enough meadow to be the dearer one.
fn find_detour(formula: &Formula) -> Option<Example> {
    let lengths = (4..24).chain([32, 48, 64, 96, 128, 192, 256, 384, 512, 1024, limits::MAP_SIDE]);
    let mut search = Search::new();
    for (length, transposed) in lengths.flat_map(|length| [(length, false), (length, true)]) {
        let (rows, cols, goal) = if transposed { (length, 3, 3 * (length - 1)) } else { (3, length, length - 1) };
        // With a ridge between the lanes, the search cannot cross to the road once it has met the meadow.
        for (has_ridge, meadow) in [(false, 0..length), (true, length.saturating_sub(6)..length - 1)] {
            let terrain = |lane: u32, along: u32| match lane {
                0 if meadow.contains(&along) => Terrain::Meadow,
                1 if has_ridge && (1..length - 1).contains(&along) => Terrain::Mountain,
                2 if !has_ridge => Terrain::Meadow,
                _ => Terrain::Road,
            };
            let cost_at = |row, col| if transposed { terrain(col, row).cost() } else { terrain(row, col).cost() };
            let map = Map::from_fn(rows, cols, cost_at).ok()?;
            let space = MapSpace::new(&map, goal).ok()?.with_formula(formula).ok()?;
            if search.run(&space, 0, Rules::default()).cost > search.run(&space, 0, Rules::DIJKSTRA).cost {
                return Some(Example { map: map.to_string(), start: 0, goal });
            }
        }
    }
    None
}
