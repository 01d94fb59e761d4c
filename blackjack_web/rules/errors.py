"""The two ways in which the rules say no. Either leaves the game as it was."""


class BadInput(ValueError):
    """Something that cannot be read or accepted. The message tells the player why."""


class IllegalMove(RuntimeError):
    """A real move that is not open now."""


def quoted(text: str) -> str:
    """Somebody's input, cut short enough to repeat in a message."""
    return repr(text if len(text) <= 20 else text[:20] + "…")
