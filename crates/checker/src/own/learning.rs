//! Learns from her answers on easy tests where her answer is and what her rules are. Nothing here asks whether a path is
//! the cheapest, so a bug in the search cannot pass for a rule.

use std::collections::BTreeSet;

use super::claims::{Claim, Offset, Shape};
use super::form::World;
use super::pricing::{self, FEWEST_RUNS, Pricing, Run};
use super::printed;
use super::sources::Source;
use crate::answer::is_near;
use crate::exchange::AnswerOrigin;
use crate::input::{CellWriting, NodeName, ProgramInput};
use crate::network::{MapRules, Moves, Network};

/// The share of her answers that a reading must explain. A number agrees by chance more often than a path does.
const ENOUGH_RETURNED_PATHS: f64 = 0.3;
const ENOUGH: f64 = 0.6;
const ENOUGH_FOR_VARIABLES: f64 = 0.75;
/// A reading that explains less than this is not worth showing.
const WORTH_ASKING: f64 = 0.25;

#[derive(Clone)]
pub struct Learnt {
    /// The first is drawn. Each is judged.
    pub claims: Vec<Claim>,
    pub rules: MapRules,
    /// Some number of hers was seen to be the cost of her path under these rules.
    pub is_measured: bool,
    /// The share of her answers that it explains.
    pub support: f64,
    /// Some cost of hers is below the least, so she may have moves that these rules lack.
    pub undercuts: bool,
}

impl Learnt {
    pub fn is_enough(&self) -> bool {
        let Claim { source, shape, .. } = &self.claims[0];
        !self.undercuts
            && self.support
                >= match shape {
                    _ if source.is_variable() => ENOUGH_FOR_VARIABLES,
                    Shape::Path { has_start: false, has_goal: false, .. } | Shape::Cost | Shape::Distances => ENOUGH,
                    Shape::YesOrNo => 1.0,
                    _ if source.origin == AnswerOrigin::Printed => ENOUGH,
                    _ => ENOUGH_RETURNED_PATHS,
                }
    }

    pub fn is_worth_showing(&self) -> bool {
        self.is_enough() || (self.support > WORTH_ASKING && !self.is_hidden())
    }

    /// Each answer is among the numbers that she printed with it, as in a whole table of distances.
    pub fn is_echoed(&self, runs: &[Run]) -> bool {
        let claim = &self.claims[0];
        let is_echoed = |run: &Run| {
            let network = Network::of(&run.input, &self.rules).filter(|network| network.best().is_some())?;
            let cost = || network.path_cost(&claim.path(&run.input, &run.outcome)?);
            Some(printed::mentions(run.outcome.output(), claim.number(&run.input, &run.outcome).or_else(cost)?))
        };
        runs.iter().filter(|run| run.is_fair(&self.rules)).filter_map(is_echoed).all(|is_echoed| is_echoed)
    }

    /// It rests on variables alone, and on nothing that she gives out.
    pub fn is_hidden(&self) -> bool {
        self.claims.iter().all(|claim| claim.source.is_variable())
    }
}

/// `numbers` are those in her text: any price of hers is among them.
pub fn learn(world: &World, runs: &[Run], numbers: &[f64]) -> Option<Learnt> {
    let sources = Source::all(runs.iter().map(|run| (&run.input, &run.outcome)));
    let writings = writings(world);
    let counted = |source: &Source| {
        let tables = writings.iter().map(|&cells| Claim::new(source, Shape::Distances, cells));
        [Claim::new(source, Shape::Cost, writings[0])].into_iter().chain(tables).collect::<Vec<_>>()
    };
    let mut counts: Vec<Claim> = sources.iter().flat_map(counted).collect();
    // A size is the same in every run, and a loop's variable takes a few values that may agree by chance.
    counts.retain(|claim| {
        let numbers: BTreeSet<_> =
            runs.iter().map(|run| claim.number(&run.input, &run.outcome).map(f64::to_bits)).collect();
        numbers.len() > if claim.source.is_variable() && claim.shape == Shape::Cost { 2 } else { 1 }
    });
    let pricing = Pricing { world, runs, numbers };
    let mut best: Option<Learnt> = None;
    // What she gives out is her answer, even where a variable of hers would do better.
    let reads_input = world.slot().is_input();
    let mut tiers =
        vec![&[AnswerOrigin::Returned][..], &[AnswerOrigin::Printed], &[AnswerOrigin::Local, AnswerOrigin::Global]];
    tiers.swap(0, usize::from(reads_input));
    for tier in tiers {
        let shapes = Shape::of_paths().into_iter().flat_map(|shape| writings.iter().map(move |&cells| (shape, cells)));
        let own = || sources.iter().filter(|source| tier.contains(&source.origin));
        let paths = shapes.flat_map(|(shape, cells)| own().rev().map(move |source| Claim::new(source, shape, cells)));
        let is_whole =
            |claim: &Claim| !matches!(claim.shape, Shape::Path { has_start, has_goal, .. } if !has_start || !has_goal);
        let paths = paths
            .filter(|claim| is_whole(claim) || world.map().is_some() || claim.source.origin != AnswerOrigin::Printed);
        let found = first_best(paths.filter_map(|claim| of_path(world, runs, claim)));
        if let Some(learnt) = found.clone().filter(Learnt::is_enough) {
            return Some(with_costs(learnt, &pricing, &counts, reads_input));
        }
        best = first_best(best.into_iter().chain(found));
    }
    let mut tiers: Vec<&Claim> = counts.iter().collect();
    tiers.sort_by_key(|claim| {
        (claim.source.is_variable(), reads_input == (claim.source.origin == AnswerOrigin::Returned))
    });
    for tier in tiers.chunk_by(|claim, next| claim.source.origin == next.source.origin) {
        let learnt = |fit: pricing::Fit| Learnt {
            claims: vec![fit.claim],
            rules: fit.rules,
            is_measured: true,
            support: fit.share,
            undercuts: fit.undercuts,
        };
        let found = first_best(tier.iter().filter_map(|claim| pricing.of_least(claim)).map(learnt));
        if let Some(learnt) = found.clone().filter(Learnt::is_enough) {
            return Some(as_given_out(learnt, runs, &counts));
        }
        best = first_best(best.into_iter().chain(found));
    }
    let answers = sources.iter().filter(|source| source.origin == AnswerOrigin::Returned);
    first_best(best.into_iter().chain(answers.filter_map(|source| of_yes_or_no(world, runs, source))))
}

/// A number that she gives out, and that equals her variable wherever there is a path, is judged in its place.
fn as_given_out(mut learnt: Learnt, runs: &[Run], counts: &[Claim]) -> Learnt {
    let kept = learnt.claims[0].clone();
    let has_path = |run: &&Run| {
        run.is_fair(&learnt.rules)
            && Network::of(&run.input, &learnt.rules).is_some_and(|network| network.best().is_some())
    };
    let is_same = |count: &&Claim| {
        let agrees = |run: &Run| count.number(&run.input, &run.outcome) == kept.number(&run.input, &run.outcome);
        // The last of several numbers may be any other where there is no path.
        let is_alone =
            |run: &Run| count.source.printed.is_none() || printed::count_of_numbers(run.outcome.output()) <= 1;
        count.shape == Shape::Cost
            && !count.source.is_variable()
            && runs.iter().all(is_alone)
            && runs.iter().filter(has_path).all(agrees)
    };
    // Only a table may begin at 2.
    let may_be_cost = kept.source.is_variable() && kept.offset != Offset::Plus(2);
    if let Some(given) = counts.iter().find(is_same).filter(|_| may_be_cost) {
        learnt.claims[0] = Claim { offset: kept.offset, ..given.clone() };
    }
    learnt
}

fn first_best(found: impl Iterator<Item = Learnt>) -> Option<Learnt> {
    found.reduce(|best, next| if next.support > best.support { next } else { best })
}

/// Where she is given the ends, her answer names cells in the same way. Inside, she may count a sample's from 0.
fn writings(world: &World) -> Vec<CellWriting> {
    let (own, is_input) = (world.cells(), world.slot().is_input());
    let is_told = world.ends().iter().any(|end| !end.slots.is_empty());
    let plain = CellWriting::default();
    let mut found = vec![own];
    let others = match world {
        World::Graph(_) if is_input => vec![CellWriting { first: -1, ..plain }],
        World::Graph(_) => Vec::new(),
        World::Map(_) if is_told && !is_input => vec![CellWriting { is_number: true, ..plain }, plain],
        World::Map(_) => {
            let pairs = (0..=i32::from(is_input))
                .flat_map(|first| [false, true].map(|is_xy| CellWriting { is_xy, first, ..plain }));
            pairs.chain([CellWriting { is_number: true, ..plain }]).collect()
        }
    };
    found.extend(
        others.into_iter().filter(|&other| other != own && !(own.is_xy && is_told && other == plain && !is_input)),
    );
    found
}

/// Her path, if it leads between the ends by steps that some rules would allow.
pub fn walk(claim: &Claim, input: &ProgramInput, outcome: &crate::exchange::Outcome) -> Option<Vec<NodeName>> {
    let ([start, goal], path) = (input.ends()?, claim.path(input, outcome)?);
    let is_walk = path.windows(2).all(|step| input.may_join(&step[0], &step[1]));
    (is_walk && path.first() == Some(&start) && path.last() == Some(&goal)).then_some(path)
}

fn of_path(world: &World, runs: &[Run], claim: Claim) -> Option<Learnt> {
    let walks: Vec<_> = runs.iter().map(|run| walk(&claim, &run.input, &run.outcome)).collect();
    // The ends that are added to her path prove nothing, and one node between them may be any number.
    let least = if let Shape::Path { has_start: false, has_goal: false, .. } = claim.shape { 4 } else { 3 };
    if walks.iter().flatten().filter(|walk| walk.len() >= least).count() < 2 {
        return None;
    }
    let is_crossed =
        |code: usize| runs.iter().zip(&walks).any(|(run, walk)| run.uniform == Some(code) && walk.is_some());
    let mut rules = pricing::plain_rules(world, is_crossed);
    rules.moves = moves_in(runs, &walks, &rules);
    let mut tally = Tally::default();
    for (run, walk) in runs.iter().zip(&walks).filter(|(run, _)| run.is_fair(&rules)) {
        let network = Network::of(&run.input, &rules)?;
        let is_lawful = walk.as_ref().is_some_and(|walk| network.path_cost(walk).is_some());
        tally.add(is_lawful, walk.is_some() || network.best().is_some());
    }
    Some(Learnt { claims: vec![claim], rules, is_measured: false, support: tally.share(), undercuts: false })
}

fn moves_in(runs: &[Run], walks: &[Option<Vec<NodeName>>], rules: &MapRules) -> Moves {
    let (mut shifts, mut sides) = (Vec::new(), 2);
    for (run, walk) in runs.iter().zip(walks).filter(|(run, _)| run.is_fair(rules)) {
        let (ProgramInput::Map(map), Some(walk)) = (&run.input, walk) else { continue };
        for (from, to) in walk.iter().zip(&walk[1..]).filter_map(|(from, to)| from.cell().zip(to.cell())) {
            shifts.push([to[0] - from[0], to[1] - from[1]]);
            sides = sides.min(if from[0] != to[0] && from[1] != to[1] { rules.open_sides(map, from, to) } else { 2 });
        }
    }
    let are_all = |moves: Moves| !shifts.is_empty() && shifts.iter().all(|shift| moves.shifts().contains(shift));
    let diagonals = shifts.iter().filter(|shift| shift[0].abs() == 1 && shift[1].abs() == 1).count();
    let is_cornered = runs.iter().all(|run| matches!(&run.input, ProgramInput::Map(map) if map.start[0] <= map.goal[0] && map.start[1] <= map.goal[1]));
    match () {
        () if are_all(Moves::Knight) => Moves::Knight,
        // One stray diagonal is a slip, and no rule.
        () if 10 * diagonals > shifts.len() => Moves::Eight { factor: 1.0, extra: 0.0, sides },
        // From corner to corner any search goes forward, so there the tests will tell.
        () if are_all(Moves::Forward) && !is_cornered => Moves::Forward,
        () => Moves::Four,
    }
}

/// Her prices are those under which some number of hers is the cost of her own path. If she gives it out, it is judged.
fn with_costs(mut learnt: Learnt, pricing: &Pricing, counts: &[Claim], reads_input: bool) -> Learnt {
    let claim = learnt.claims[0].clone();
    let lawful = |run: &Run| {
        let network = Network::of(&run.input, &learnt.rules).filter(|_| run.is_fair(&learnt.rules))?;
        walk(&claim, &run.input, &run.outcome).filter(|walk| network.path_cost(walk).is_some())
    };
    let paths: Vec<_> = pricing.runs.iter().map(lawful).collect();
    let fits: Vec<_> = counts.iter().filter_map(|count| pricing.of_paths(count, &learnt.rules, &paths)).collect();
    let meters = fits.iter().filter(|fit| fit.share > 0.85);
    if let Some(meter) = meters.rev().max_by_key(|fit| (fit.is_telling(), (100.0 * fit.share) as u32, fit.exact)) {
        (learnt.rules, learnt.is_measured) = (meter.rules.clone(), true);
    }
    let is_beside = |other: &Source| match claim.source.origin {
        AnswerOrigin::Returned => {
            other.name.split("()").next() == claim.source.name.split("()").next() && other.origin == claim.source.origin
        }
        AnswerOrigin::Printed => other.origin == claim.source.origin,
        _ => !other.is_variable(),
    };
    let is_cost = |count: &Claim| {
        let agrees = |(run, path): (&Run, &Option<Vec<NodeName>>)| {
            let cost = Network::of(&run.input, &learnt.rules)?.path_cost(path.as_ref()?)?;
            let offset = count.offset.amount(&run.input, &learnt.rules);
            Some(count.number(&run.input, &run.outcome).is_some_and(|number| is_near(number - offset, cost)))
        };
        pricing.runs.iter().zip(&paths).filter_map(agrees).all(|agrees| agrees)
    };
    let given = fits.iter().map(|fit| &fit.claim).filter(|count| is_beside(&count.source) && is_cost(count));
    let given = given.min_by_key(|count| {
        let Claim { source, offset, .. } = count;
        (reads_input != (source.origin == AnswerOrigin::Printed), source.is_trace, *offset != Offset::Plus(0))
    });
    if let Some(count) = given {
        // Parents that she only keeps may be stale with no harm to her answer.
        if claim.source.is_variable() && claim.shape == Shape::Parents {
            learnt.claims.clear();
        }
        learnt.claims.push(count.clone());
    }
    learnt
}

fn of_yes_or_no(world: &World, runs: &[Run], source: &Source) -> Option<Learnt> {
    let says = |run: &Run, word: bool| source.with(&run.input, &run.outcome, |value| *value == word);
    if ![true, false].iter().all(|&word| runs.iter().any(|run| says(run, word))) {
        return None;
    }
    let rules = pricing::plain_rules(world, |code| runs.iter().any(|run| run.uniform == Some(code) && says(run, true)));
    let under = |moves: Moves| {
        let (rules, mut tally) = (MapRules { moves, ..rules.clone() }, Tally::default());
        for run in runs.iter().filter(|run| run.is_fair(&rules)) {
            tally.add(says(run, Network::of(&run.input, &rules).is_some_and(|network| network.best().is_some())), true);
        }
        Learnt {
            claims: vec![Claim::new(source, Shape::YesOrNo, world.cells())],
            rules,
            is_measured: true,
            support: tally.share(),
            undercuts: false,
        }
    };
    first_best([Moves::Four, Moves::Eight { factor: 1.0, extra: 0.0, sides: 0 }, Moves::Forward].into_iter().map(under))
}

#[derive(Default)]
struct Tally {
    agreed: u32,
    counted: u32,
}

impl Tally {
    fn add(&mut self, agrees: bool, counts: bool) {
        self.agreed += u32::from(agrees && counts);
        self.counted += u32::from(counts);
    }

    fn share(&self) -> f64 {
        f64::from(self.agreed) / f64::from(self.counted.max(FEWEST_RUNS as u32))
    }
}
