//! Road networks: junctions, the streets between them, and the land around.
//!
//! ```
//! use astar_core::roads::{Measure, RoadSpace, Roads};
//! use astar_core::{Rules, Search};
//!
//! let city = Roads::city(1);
//! let (start, goal) = city.long_trip();
//! let blind = RoadSpace::new(&city, start, goal, Measure::Seconds)?;
//! let guided = blind.clone().with_straight_line(None);
//! let [blind, guided] = [blind, guided].map(|space| Search::new().run(&space, start, Rules::default()));
//! assert!(guided.cost == blind.cost && guided.expanded < blind.expanded);
//! # Ok::<(), astar_core::Error>(())
//! ```

mod city;
mod ground;
mod lists;
mod main_part;
mod nearby;
mod network;
mod space;
mod survey;

pub use ground::{Ground, Point};
pub use network::{Class, Cover, Measure, Price, Roads, Shape, Street, StreetId, Stretch, Way};
pub use space::{JAM_FACTOR, RoadSpace, Traffic};
pub use survey::{Excess, Link, Survey};
