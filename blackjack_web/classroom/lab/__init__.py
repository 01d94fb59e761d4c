"""The Simple table as an exercise: its starter, its checks, and a page for it. See docs/lab.md."""
