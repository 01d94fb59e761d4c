"""The way in: `/play`, and how to play at each table."""
