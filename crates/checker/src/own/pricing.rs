//! Finds the prices under which a number of hers is the cost of a path. A price is read off a map of one value, and must
//! be 1, that value or a number in her text: a sum that is merely wrong fits no rule.

use std::f64::consts::SQRT_2;

use super::claims::{Claim, Offset, Shape};
use super::form::World;
use crate::answer::{Answer, is_near};
use crate::exchange::Outcome;
use crate::input::{MapTest, NodeName, ProgramInput};
use crate::network::{EPSILON, MapRules, Moves, Network};

/// Agreement in fewer runs than this is only a part of the evidence that is needed.
pub const FEWEST_RUNS: usize = 6;

/// An easy test, and what came of it.
#[derive(Clone)]
pub struct Run {
    pub input: ProgramInput,
    pub outcome: Outcome,
    /// The one value of its map.
    pub uniform: Option<usize>,
}

pub struct Fit {
    pub claim: Claim,
    pub rules: MapRules,
    /// The share of the runs that agree, and how many of them do so to the last digit.
    pub share: f64,
    pub exact: usize,
    /// Some number of hers is less than it should be.
    pub undercuts: bool,
}

pub struct Pricing<'a> {
    pub world: &'a World,
    pub runs: &'a [Run],
    pub numbers: &'a [f64],
}

impl Run {
    /// No test has an end on a wall.
    pub fn is_fair(&self, rules: &MapRules) -> bool {
        let ProgramInput::Map(map) = &self.input else { return true };
        let is_open = |code: usize| rules.prices.as_ref().is_some_and(|prices| prices[code].is_some());
        self.uniform.is_none_or(is_open) && [map.start, map.goal].iter().all(|&end| rules.price(map, end).is_some())
    }
}

impl Fit {
    /// It is more than a count of steps.
    pub fn is_telling(&self) -> bool {
        let mut prices = self.rules.prices.iter().flatten().flatten();
        let first = prices.next();
        prices.any(|price| Some(price) != first)
            || matches!(self.rules.moves, Moves::Eight { factor, extra, .. } if factor + extra != 1.0)
    }
}

/// Four directions, and a price of 1 for each value that is open and for each mark.
pub fn plain_rules(world: &World, is_open: impl Fn(usize) -> bool) -> MapRules {
    let prices = world
        .map()
        .map(|form| (0..form.palette.len()).map(|code| (form.is_mark(code) || is_open(code)).then_some(1.0)).collect());
    MapRules { prices, moves: Moves::Four }
}

impl Pricing<'_> {
    /// Against the paths that she gave, under rules that know her walls and moves but no prices.
    pub fn of_paths(&self, claim: &Claim, rules: &MapRules, paths: &[Option<Vec<NodeName>>]) -> Option<Fit> {
        let diagonals = match rules.moves {
            Moves::Eight { sides, .. } => self.diagonals(sides),
            moves => vec![moves],
        };
        let is_open = |code: usize| rules.prices.as_ref().is_some_and(|prices| prices[code].is_some());
        let fits = self.candidates(claim, &diagonals, &|index, _| paths[index].clone()).into_iter().filter_map(
            |(claim, found)| {
                let has_same_walls =
                    found.prices.iter().flatten().enumerate().all(|(code, price)| price.is_some() == is_open(code));
                let pairs = self.runs.iter().zip(paths).filter(|_| has_same_walls).filter_map(|(run, path)| {
                    let cost = cost_of(&run.input, &found, path.as_ref()?)?;
                    let offset = claim.offset.amount(&run.input, &found);
                    Some((claim.number(&run.input, &run.outcome).map(|number| number - offset), cost))
                });
                let pairs: Vec<_> = pairs.collect();
                (!pairs.is_empty()).then(|| fit(claim, found, &pairs))
            },
        );
        best(fits)
    }

    /// Where she gives no path, against the cheapest one.
    pub fn of_least(&self, claim: &Claim) -> Option<Fit> {
        let mut all = vec![Moves::Four];
        if self.world.map().is_some() {
            all.extend((0..=2).flat_map(|sides| self.diagonals(sides)).chain([Moves::Knight, Moves::Forward]));
            // A diagonal at the price of two steps shows in a cost only as a way through walls, which a slip gives too.
            all.retain(|moves| !matches!(moves, Moves::Eight { factor: 2.0, .. }));
        }
        let straight = |index: usize, moves: Moves| {
            let run = &self.runs[index];
            let rules = MapRules { moves, ..plain_rules(self.world, |code| run.uniform == Some(code)) };
            Some(Network::of(&run.input, &rules)?.best()?.nodes)
        };
        let fits = self.candidates(claim, &all, &straight).into_iter().map(|(claim, rules)| {
            let pairs = self.runs.iter().filter(|run| run.is_fair(&rules)).filter_map(|run| {
                let least = Network::of(&run.input, &rules)?.best().map(|route| route.cost);
                let cost = match claim.answer(&run.input, &run.outcome, &rules, least) {
                    Answer::Cost(cost) => Some(cost),
                    _ => None,
                };
                (cost.is_some() || least.is_some()).then_some((cost, least.unwrap_or(f64::INFINITY)))
            });
            let pairs: Vec<_> = pairs.collect();
            fit(claim, rules, &pairs)
        });
        best(fits)
    }

    fn diagonals(&self, sides: usize) -> Vec<Moves> {
        let within = |low: f64, high: f64| {
            self.numbers.iter().copied().filter(move |&number| low < number && number < high).take(3)
        };
        let factors = [1.0, SQRT_2, 1.4, 1.5, 2.0].into_iter().chain(within(1.0, 2.0)).map(|factor| (factor, 0.0));
        let extras = within(0.0, 1.0).chain([SQRT_2 - 1.0]).map(|extra| (1.0, extra));
        factors.chain(extras).map(|(factor, extra)| Moves::Eight { factor, extra, sides }).collect()
    }

    /// `path_in` gives the path that her number is taken to measure in a run.
    fn candidates(
        &self,
        claim: &Claim,
        all: &[Moves],
        path_in: &dyn Fn(usize, Moves) -> Option<Vec<NodeName>>,
    ) -> Vec<(Claim, MapRules)> {
        let mut offsets = vec![Offset::Plus(0)];
        offsets.extend(self.world.map().map(|_| Offset::StartPrice));
        if !matches!(self.world, World::Graph(form) if form.demo.edges.iter().any(|edge| edge.2 != 1.0)) {
            // A wave that is written into the map begins above the map's own values.
            offsets.extend((1..=1 + u8::from(claim.shape == Shape::Distances)).map(Offset::Plus));
        }
        let mut found = Vec::new();
        for &moves in all {
            let numbered = self.runs.iter().enumerate().filter(|(_, run)| run.uniform.is_some());
            let measured: Vec<_> = numbered
                .filter_map(|(index, run)| {
                    let number = claim.number(&run.input, &run.outcome).filter(|&number| number > 0.0)?;
                    Some((run, number, path_in(index, moves)?))
                })
                .collect();
            for &offset in &offsets {
                let rules = self.prices(&measured, moves, offset).into_iter().map(|prices| MapRules { prices, moves });
                found.extend(rules.map(|rules| (Claim { offset, ..claim.clone() }, rules)));
            }
        }
        found
    }

    /// A mark costs its own number, or as much as the cheapest ground.
    fn prices(
        &self,
        measured: &[(&Run, f64, Vec<NodeName>)],
        moves: Moves,
        offset: Offset,
    ) -> Vec<Option<Vec<Option<f64>>>> {
        let Some(form) = self.world.map() else { return vec![None] };
        let mut found = Vec::new();
        for is_own in [false, true].into_iter().take(1 + usize::from(form.terrain().len() < form.palette.len())) {
            let mut prices: Vec<Option<f64>> = vec![None; form.palette.len()];
            // The cheapest comes first, as the marks may cost the same.
            let mut in_order: Vec<_> = measured.iter().collect();
            in_order.sort_by(|first, second| first.1.total_cmp(&second.1));
            for (run, number, path) in in_order {
                let Some(code) = run.uniform.filter(|&code| prices[code].is_none()) else { continue };
                let own = form.palette[code].plain().and_then(|text| text.parse().ok());
                let with = |price: f64| {
                    let cheapest = form.terrain().into_iter().filter_map(|code| prices[code]).fold(price, f64::min);
                    let of_mark = |mark: usize| {
                        form.palette[mark].number().filter(|_| is_own).unwrap_or(if is_own { 1.0 } else { cheapest })
                    };
                    let of = |other: usize| {
                        if form.is_mark(other) {
                            Some(of_mark(other))
                        } else if other == code {
                            Some(price)
                        } else {
                            prices[other]
                        }
                    };
                    MapRules { prices: Some((0..prices.len()).map(of).collect()), moves }
                };
                let suits = |rules: &MapRules| {
                    cost_of(&run.input, rules, path)
                        .is_some_and(|cost| is_near(number - offset.amount(&run.input, rules), cost))
                };
                let tried = [1.0]
                    .into_iter()
                    .chain(own)
                    .chain(self.numbers.iter().copied())
                    .filter(|&price| (0.0..999.0).contains(&price));
                if let Some(rules) = tried.filter(|&price| price > 0.0 || own == Some(0.0)).map(with).find(suits) {
                    prices = rules.prices.unwrap_or_default();
                }
            }
            // A value with a sum that fits no price is no wall. Her own infinity, or the wall's number in a table, is.
            let is_explained = |&(run, number, _): &(&Run, f64, _)| {
                let is_blank = |code: usize| {
                    form.palette[code].number() == Some(number)
                        || number <= 2.0
                        || number >= 999.0
                        || (number > 50.0 && self.numbers.contains(&number))
                };
                run.uniform.is_none_or(|code| prices[code].is_some() || is_blank(code))
            };
            if form.terrain().iter().any(|&code| prices[code] > Some(0.0)) && measured.iter().all(is_explained) {
                found.push(Some(prices));
            }
        }
        found
    }
}

/// Of a path whose steps are known to be lawful, without the work of making a network.
fn cost_of(input: &ProgramInput, rules: &MapRules, path: &[NodeName]) -> Option<f64> {
    let on_map = |map: &MapTest, step: &[NodeName]| {
        let (from, to) = (step[0].cell()?, step[1].cell()?);
        Some(rules.step_price(rules.price(map, to)?, from[0] != to[0] && from[1] != to[1]))
    };
    match input {
        ProgramInput::Map(map) => path.windows(2).map(|step| on_map(map, step)).sum(),
        _ => Network::of(input, rules)?.path_cost(path),
    }
}

fn fit(claim: Claim, rules: MapRules, pairs: &[(Option<f64>, f64)]) -> Fit {
    let count = |agrees: fn(f64, f64) -> bool| {
        pairs.iter().filter(|&&(hers, cost)| hers.is_some_and(|hers| agrees(hers, cost))).count()
    };
    let undercuts = count(|hers, cost| hers < cost && !is_near(hers, cost)) > 0;
    Fit {
        claim,
        rules,
        undercuts,
        share: count(is_near) as f64 / pairs.len().max(FEWEST_RUNS) as f64,
        exact: count(|hers, cost| (hers - cost).abs() < EPSILON),
    }
}

/// The first of the best, since the plainest rules come first.
fn best(fits: impl Iterator<Item = Fit>) -> Option<Fit> {
    fits.reduce(|best, next| if (next.share, next.exact) > (best.share, best.exact) { next } else { best })
}
