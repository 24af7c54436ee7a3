"""Runs a program for the checker, and reports what it did. The tests and the verdicts are made in Rust."""
