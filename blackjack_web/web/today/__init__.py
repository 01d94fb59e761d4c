"""Today's ten."""
