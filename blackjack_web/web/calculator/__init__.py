"""The hand calculator."""
