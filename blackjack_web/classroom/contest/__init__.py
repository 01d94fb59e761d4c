"""Ranks students' bots by playing each on the same shuffles. See docs/bots.md."""
