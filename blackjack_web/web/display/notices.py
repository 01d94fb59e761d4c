"""What the notices say. Their keys are promised markup."""

from typing import NamedTuple

from .wording import MOVES


class Notice(NamedTuple):
    key: str
    text: str


SET_ASIDE = {
    key: Notice(key, text)
    for key, text in {
        "stale": "That move came from an older page, so it was set aside. This is the table now.",
        "closed": "That move is not open now. Nothing has changed.",
        "busy": "Too much arrived at once, so that was set aside. Please try again.",
        "expired": "No saved game was found: it has expired, or cookies are off. This one is new.",
    }.items()
}
DAMAGED = {
    "record": Notice(
        "unreadable", "Your saved game could not be read. Your next move starts a new one."
    ),
    "history": Notice(
        "history-unreadable", "Some older rounds could not be read. Your games and chips are safe."
    ),
}
NO_COOKIE = Notice(
    "expired", "Your browser did not keep the game's cookie. Allow cookies for this site to play."
)
MOVED_ON = Notice("offline", "The connection is back, and the table has moved on since your press.")


def repeated(action: str) -> Notice:
    return Notice("stale", f"Your {_name(action)} counted, once, though it was sent twice.")


def counted(action: str) -> Notice:
    return Notice("offline", f"Your {_name(action)} counted.")


def lost(action: str) -> Notice:
    return Notice("offline", f"Your {_name(action)} did not arrive. Nothing has changed.")


def _name(action: str) -> str:
    return "request for chips" if action == "rebuy" else MOVES[action].label
