//! Lesson 3's tasks. They are set in a city of their own, so that the lesson's numbers are no answer.

pub mod bound;
pub mod placing;
pub mod speed;

use std::cell::RefCell;

use crate::roads::Navigator;

/// Its fastest roads are not its ring.
const CITY_SEED: u32 = 2;
const SOUND: &str = "the tasks ask only about their own city's junctions";

/// Making the city takes a while, and a class's reports open each task many times.
fn in_city<T>(work: impl FnOnce(&mut Navigator) -> T) -> T {
    thread_local!(static CITY: RefCell<Navigator> = RefCell::new(Navigator::of_city(CITY_SEED)));
    CITY.with_borrow_mut(work)
}
