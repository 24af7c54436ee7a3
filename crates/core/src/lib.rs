//! A readable, exact and resumable A*.
