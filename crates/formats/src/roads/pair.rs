//! What two files say together: one has the nodes' places, and the other the edges.

use std::collections::{HashMap, HashSet};

use astar_core::limits;
use astar_core::roads::{Excess, Ground, Link, Roads, Survey, Way};

use super::decimals::Decimals;
use super::origin::RoadOrigin;
use super::problem::RoadProblem;
use crate::text::excerpt;

/// A row of the file of edges. Every row of one file has the same fields filled.
#[derive(Default)]
pub struct Row {
    pub ends: [u32; 2],
    pub way: Way,
    pub metres: Option<f64>,
    pub seconds: Option<f64>,
    /// In km/h.
    pub speed: Option<f64>,
    /// A price in a unit that the file does not name.
    pub weight: Option<f64>,
    /// Forwards and backwards.
    pub directions: Option<[bool; 2]>,
}

#[derive(Default)]
pub struct Pair {
    numbers: HashMap<String, u32>,
    nodes: Vec<(String, Option<[f64; 2]>)>,
    /// Known once the file of nodes has begun.
    ground: Option<Ground>,
    /// A DIMACS file does not, so its ground shapes the picture and the estimate, but no length is told from it.
    names_its_ground: bool,
    rows: Option<Vec<Row>>,
    pub decimals: Decimals,
}

impl Pair {
    /// Without a ground, coordinates are degrees for as long as they can be.
    pub fn begin_nodes(&mut self, ground: Option<Ground>) -> Result<(), RoadProblem> {
        self.names_its_ground = ground.is_some();
        self.ground.replace(ground.unwrap_or(Ground::Earth)).map_or(Ok(()), |_| Err(RoadProblem::NeedsEdges))
    }

    pub fn begin_edges(&mut self) -> Result<(), RoadProblem> {
        self.rows.replace(Vec::new()).map_or(Ok(()), |_| Err(RoadProblem::NeedsNodes))
    }

    pub fn number_of(&mut self, id: &str) -> Result<u32, RoadProblem> {
        if let Some(&number) = self.numbers.get(id) {
            return Ok(number);
        }
        if self.nodes.len() == limits::JUNCTIONS {
            return Err(Excess::Junctions.into());
        }
        self.numbers.insert(id.to_owned(), self.nodes.len() as u32);
        self.nodes.push((id.to_owned(), None));
        Ok(self.nodes.len() as u32 - 1)
    }

    pub fn place(&mut self, id: &str, point: [f64; 2]) -> Result<(), RoadProblem> {
        let number = self.number_of(id)?;
        if point[0].abs() > 180.0 || point[1].abs() > 90.0 {
            self.ground = Some(Ground::Plane);
        }
        match self.nodes[number as usize].1.replace(point) {
            Some(other) if other != point => Err(RoadProblem::TwoPlaces { node: excerpt(id) }),
            _ => Ok(()),
        }
    }

    pub fn add(&mut self, row: Row) -> Result<(), RoadProblem> {
        let rows = self.rows.get_or_insert_default();
        rows.push(row);
        if rows.len() > limits::ROAD_EDGES {
            Err(RoadProblem::TooManyEdges { limit: limits::ROAD_EDGES })
        } else {
            Ok(())
        }
    }

    pub fn finish(self) -> Result<(Roads, RoadOrigin), RoadProblem> {
        let (ground, rows) = (self.ground.ok_or(RoadProblem::NeedsNodes)?, self.rows.ok_or(RoadProblem::NeedsEdges)?);
        self.decimals.check()?;
        let first = rows.iter().find(|row| row.ends[0] != row.ends[1]).ok_or(RoadProblem::NoRoads)?;
        let placed =
            |(id, point): &(String, Option<_>)| point.ok_or_else(|| RoadProblem::NoPlace { node: excerpt(id) });
        let points = self.nodes.iter().map(placed).collect::<Result<_, _>>()?;
        let is_to_scale = ground == Ground::Earth && self.names_its_ground;
        let has_length = first.metres.is_some() || is_to_scale;
        let has_time = first.seconds.is_some() || first.speed.is_some() && has_length;
        let origin = RoadOrigin {
            has_time,
            has_weight: !has_time && (first.weight.is_some() || !has_length),
            has_length,
            is_to_scale,
            rows_are_two_way: first.directions.is_none().then(|| !has_return_rows(&rows)),
            ..RoadOrigin::default()
        };
        let mut survey = Survey { ground, points, ..Survey::default() };
        for row in rows {
            let [from, to] = row.ends;
            let straight = || ground.distance(survey.points[from as usize], survey.points[to as usize]);
            let metres = row.metres.unwrap_or_else(straight);
            let by_speed = row.speed.filter(|_| has_time).map(|speed| metres * 3.6 / speed);
            let seconds = row.seconds.or(by_speed).or(row.weight).unwrap_or(metres);
            if survey.ways.last() != Some(&row.way) {
                survey.ways.push(row.way);
            }
            let link = Link { from, to, way: survey.ways.len() as u32 - 1, metres, seconds };
            survey.add_link(link, row.directions.unwrap_or([true, origin.rows_are_two_way == Some(true)]));
        }
        Ok((survey.into_graph(|point| self.nodes[point as usize].0.clone())?, origin))
    }
}

/// Whether some pair of nodes is listed both ways, which a table of two-way roads has no reason to do.
fn has_return_rows(rows: &[Row]) -> bool {
    let listed: HashSet<[u32; 2]> = rows.iter().map(|row| row.ends).collect();
    listed.iter().any(|&[from, to]| from != to && listed.contains(&[to, from]))
}
