"""Players as bytes, and where the bytes live. No Flask."""
