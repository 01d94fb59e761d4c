"""The two ways in which the rules say no. Either leaves the game as it was."""

from decimal import Decimal


class BadInput(ValueError):
    """Something that cannot be read or accepted. The message tells the player why."""


class Refusal(BadInput):
    """Bad input that a page may show. It keeps its message and values apart, for translating."""

    def __init__(self, message: str, /, **values: object) -> None:
        self.message, self.values = message, values
        english = {
            name: f"{value:,}" if isinstance(value, int | float | Decimal) else value
            for name, value in values.items()
        }
        super().__init__(message % english if values else message)


class IllegalMove(RuntimeError):
    """A real move that is not open now."""


def quoted(text: str) -> str:
    """Somebody's input, cut short enough to repeat in a message."""
    return repr(text if len(text) <= 20 else text[:20] + "…")
