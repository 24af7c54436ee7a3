//! The navigator: a trip on a road network, what the picture shows of its search, and the verdict on its estimate.

mod navigator;
mod query;
mod review;
mod route;
mod trip;

pub use navigator::{LANDMARK_COUNT, Navigator, RoadsSummary};
pub use query::{RoadHeuristic, RoadQuery};
pub use review::{Forecast, RoadDetour, TripReview};
pub use route::{Leg, Route};
pub use trip::{Impasse, ImpasseCause, Light, Meeting, Trip, TripFacts};
