"""Runs a pupil's program inside the sandbox, and reports what it did. It judges nothing."""
