//! A map with what has been worked out about it, kept until an edit outdates it.

use super::Query;
use crate::grid::LandmarkSurvey;
use crate::{Components, Cost, Error, Formula, Map, MapSpace, NodeId};

pub struct SurveyedMap {
    map: Map,
    components: Option<Components>,
    survey: Option<(SurveyKey, LandmarkSurvey)>,
}

/// The landmarks, and whether moves go diagonally.
type SurveyKey = (Vec<NodeId>, bool);

impl SurveyedMap {
    pub fn new(map: Map) -> SurveyedMap {
        SurveyedMap { map, components: None, survey: None }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn components(&mut self) -> &Components {
        self.components.get_or_insert_with(|| Components::of(&self.map))
    }

    pub fn set_cost(&mut self, cell: NodeId, cost: Option<Cost>) -> Result<(), Error> {
        // The survey shares the map's cells; dropping it first spares a copy of them.
        self.survey = None;
        self.map.set_cost(cell, cost)?;
        match &mut self.components {
            Some(components) if cost.is_some() => _ = components.update(&self.map, cell),
            // A brush raises many mountains in a row, so relabelling waits until labels are asked for.
            _ => self.components = None,
        }
        Ok(())
    }

    /// Measures the query's landmarks for up to `budget` expansions. Returns the share done: 1 when nothing is left.
    pub fn survey(&mut self, query: &Query, budget: u32) -> Result<f64, Error> {
        let Some(survey) = self.survey_for(query)? else { return Ok(1.0) };
        survey.advance(budget);
        Ok(survey.progress())
    }

    /// The space that the query asks about. Landmarks that `survey` has not finished are measured now.
    pub fn space(&mut self, query: &Query) -> Result<MapSpace, Error> {
        let mut space = MapSpace::new(&self.map, query.goal)?.with_diagonals(query.diagonal.unwrap_or_default());
        if let Some(formula) = &query.heuristic {
            space = space.with_formula(&Formula::parse(formula)?)?;
        }
        let Some(survey) = self.survey_for(query)? else { return Ok(space) };
        while !survey.advance(u32::MAX) {}
        Ok(space.with_landmarks(&survey.landmarks))
    }

    fn survey_for(&mut self, query: &Query) -> Result<Option<&mut LandmarkSurvey>, Error> {
        let Some(cells) = query.landmarks.clone().filter(|cells| !cells.is_empty()) else { return Ok(None) };
        let key = (cells, query.diagonal.unwrap_or_default());
        if self.survey.as_ref().is_none_or(|(known, _)| *known != key) {
            let survey = LandmarkSurvey::new(&self.map, &key.0, key.1)?;
            self.survey = Some((key, survey));
        }
        Ok(self.survey.as_mut().map(|(_, survey)| survey))
    }
}
