"""What the templates are given: the game as its player may see it, and the words for that."""
