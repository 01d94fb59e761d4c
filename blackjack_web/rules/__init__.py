"""The rules of both tables. Standard library only, and no I/O."""
