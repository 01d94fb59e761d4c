"""The game in a browser: HTTP only. docs/architecture.md follows a move through it."""
