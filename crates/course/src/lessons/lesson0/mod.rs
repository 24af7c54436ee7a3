//! Lesson 0: a route drawn by hand, two broken searches, and two of its tasks. The third is a level of the challenges.

pub mod broken;
pub mod by_hand;
pub mod matching;
pub mod route;
