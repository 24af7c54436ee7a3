//! The `puzzle` task: an estimate is checked on every solvable position of the 8-puzzle, so a pass is a proof.

use astar_core::{Cost, NodeId, Rules, Search, TieBreak};
use serde::Deserialize;
use serde_json::json;

use crate::exchange::{Interruption, ProgramCall, Python, PythonFailure};
use crate::fault::ProgramFault;
use crate::network::DescribedSpace;
use crate::report::ProgramFinding;

type Tiles = [u8; 9];

const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const POSITIONS: usize = 181_440;
const POSITIONS_A_REQUEST: usize = 4_000;
const WATCHED_STEPS: u32 = 100_000;
const SCORED_STARTS: usize = 20;
/// Forgives the rounding of her floats.
const SLACK: f64 = 1e-9;

/// In order of distance from the solved one, so the first witness of anything is a simplest one.
struct Positions {
    tiles: Vec<Tiles>,
    moves: Vec<u8>,
    /// By the rank of the permutation.
    ids: Vec<NodeId>,
}

#[derive(Deserialize)]
struct Estimates {
    values: Vec<f64>,
    shown: Option<String>,
    failure: Option<PythonFailure>,
}

pub async fn check(python: &Python) -> Result<ProgramFinding, ProgramFinding> {
    let mut positions = Positions { tiles: vec![SOLVED], moves: vec![0], ids: vec![NodeId::MAX; 2 * POSITIONS] };
    positions.ids[rank(SOLVED)] = 0;
    let (mut values, mut expanded) = (Vec::new(), 0);
    // The bulk runs with no count of steps, so a loop that does not end is looked for first.
    if let Some(finding) = first_endless(python).await? {
        return Ok(finding);
    }
    while values.len() < POSITIONS {
        let end = POSITIONS.min(values.len() + POSITIONS_A_REQUEST);
        while positions.tiles.len() < end {
            positions.expand(expanded);
            expanded += 1;
        }
        let digits: String =
            positions.tiles[values.len()..end].iter().flatten().map(|&tile| char::from(b'0' + tile)).collect();
        let arguments = json!({ "positions": digits, "is_first": values.is_empty() });
        let reply: Estimates = python.ask("puzzle.estimates", arguments).await?;
        let is_sound = (1..=end - values.len()).contains(&reply.values.len());
        values.extend(reply.values);
        let raised = reply.failure.map(|failure| ProgramFault::Raised { failure });
        if let Some(fault) = raised.or(reply.shown.map(|shown| ProgramFault::OtherValue { shown })) {
            let tiles = positions.tiles.get(values.len()).ok_or(crashed())?.to_vec();
            return Ok(ProgramFinding::EstimateFailed { tiles, fault });
        }
        if !is_sound {
            return Err(crashed());
        }
        python.note_progress(0.95 * values.len() as f64 / POSITIONS as f64);
    }
    Ok(positions
        .overestimate(&values)
        .or_else(|| positions.inconsistency(&values))
        .unwrap_or_else(|| positions.score(&values)))
}

fn crashed() -> ProgramFinding {
    ProgramFinding::Interrupted { reason: Interruption::Crashed }
}

async fn first_endless(python: &Python) -> Result<Option<ProgramFinding>, Interruption> {
    for tiles in [SOLVED, [1, 2, 3, 0, 5, 6, 4, 7, 8], [8, 6, 7, 2, 5, 4, 3, 0, 1]] {
        let outcome =
            python.run(&ProgramCall::new(format!("estimate(tuple({tiles:?}))"), &["estimate"]), WATCHED_STEPS).await?;
        if let Some(failure) = outcome.failure.filter(|failure| failure.endless) {
            let fault = ProgramFault::Unfinished { steps: WATCHED_STEPS, line: failure.line, is_endless: true };
            return Ok(Some(ProgramFinding::EstimateFailed { tiles: tiles.to_vec(), fault }));
        }
    }
    Ok(None)
}

impl Positions {
    fn expand(&mut self, id: usize) {
        for next in slides(self.tiles[id]) {
            let slot = &mut self.ids[rank(next)];
            if *slot == NodeId::MAX {
                *slot = self.tiles.len() as NodeId;
                self.tiles.push(next);
                self.moves.push(self.moves[id] + 1);
            }
        }
    }

    fn neighbours(&self, id: usize) -> impl Iterator<Item = usize> {
        slides(self.tiles[id]).map(|next| self.ids[rank(next)] as usize)
    }

    fn overestimate(&self, values: &[f64]) -> Option<ProgramFinding> {
        let mut too_high = (0..values.len()).filter(|&id| values[id] > f64::from(self.moves[id]) + SLACK);
        let id = too_high.next()?;
        let is_everywhere = |estimate: fn(Tiles) -> u8| {
            self.tiles.iter().zip(values).all(|(&tiles, &value)| value == f64::from(estimate(tiles)))
        };
        let counts_blank = is_everywhere(|tiles| (0..9).map(|place| steps_home(tiles, place)).sum())
            || is_everywhere(|tiles| (0..9).map(|place| steps_home(tiles, place).min(1)).sum());
        let (tiles, count) = (self.tiles[id].to_vec(), 1 + too_high.count());
        Some(ProgramFinding::Overestimates { tiles, estimate: values[id], moves: self.moves[id], count, counts_blank })
    }

    fn inconsistency(&self, values: &[f64]) -> Option<ProgramFinding> {
        let slides = (0..POSITIONS).flat_map(|id| self.neighbours(id).map(move |next| (id, next)));
        let mut too_steep = slides.filter(|&(id, next)| values[id] > values[next] + 1.0 + SLACK);
        let (id, next) = too_steep.next()?;
        Some(ProgramFinding::Inconsistent {
            tiles: self.tiles[id].to_vec(),
            next: self.tiles[next].to_vec(),
            estimate: values[id],
            next_estimate: values[next],
            count: 1 + too_steep.count(),
        })
    }

    fn score(&self, values: &[f64]) -> ProgramFinding {
        let distances = |id: usize| {
            let tiles = self.tiles[id];
            f64::from((0..9).filter(|&place| tiles[place] != 0).map(|place| steps_home(tiles, place)).sum::<u8>())
        };
        let expansions = |estimate: &dyn Fn(usize) -> f64| {
            let space = DescribedSpace {
                node_count: POSITIONS,
                goal: 0,
                moves: &|from, visit| {
                    self.neighbours(from as usize).for_each(|next| visit(next as NodeId, Cost::whole(1)))
                },
                estimate: &|node| Cost::from_f64(estimate(node as usize).max(0.0)),
            };
            let mut search = Search::new();
            let rules = Rules { tie_break: TieBreak::Deeper, ..Rules::default() };
            // These are near enough that even an estimate of 0 solves them quickly.
            (1..=SCORED_STARTS)
                .map(|index| search.run(&space, (2_000 + 1_500 * index) as NodeId, rules).expanded)
                .sum::<u32>()
        };
        let (expanded, usual) = (expansions(&|id| values[id]), expansions(&distances));
        // An estimate that is nowhere lower can lose only by the luck of ties.
        let is_no_lower = expanded > usual && (0..POSITIONS).all(|id| values[id] + SLACK >= distances(id));
        ProgramFinding::Scored { expanded: if is_no_lower { usual } else { expanded }, usual, starts: SCORED_STARTS }
    }
}

fn slides(tiles: Tiles) -> impl Iterator<Item = Tiles> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or_default();
    let beside = [
        (blank >= 3, blank.wrapping_sub(3)),
        (blank < 6, blank + 3),
        (blank % 3 > 0, blank.wrapping_sub(1)),
        (blank % 3 < 2, blank + 1),
    ];
    beside.into_iter().filter(|&(exists, _)| exists).map(move |(_, place)| {
        let mut next = tiles;
        next.swap(blank, place);
        next
    })
}

/// The permutation's place in the order of a dictionary.
fn rank(tiles: Tiles) -> usize {
    let (mut rank, mut unused) = (0, 0x1ff_u32);
    for tile in tiles {
        rank = rank * unused.count_ones() + (unused & ((1 << tile) - 1)).count_ones();
        unused ^= 1 << tile;
    }
    rank as usize
}

/// The blank's home is the last place.
fn steps_home(tiles: Tiles, place: usize) -> u8 {
    let (place, home) = (place as u8, (tiles[place] + 8) % 9);
    (place / 3).abs_diff(home / 3) + (place % 3).abs_diff(home % 3)
}
