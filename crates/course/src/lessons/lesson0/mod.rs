//! Lesson 0's figures: a route drawn by hand, and two broken searches.

pub mod broken;
pub mod route;
