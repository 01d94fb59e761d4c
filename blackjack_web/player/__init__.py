"""What a move does to a player. No Flask, no bytes and no sentences."""
