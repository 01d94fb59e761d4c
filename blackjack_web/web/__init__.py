"""The game in a browser. docs/architecture.md follows a move through it."""
