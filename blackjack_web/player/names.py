"""The name that a player gives for others to see."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

import regex  # Unlike `re`, this can match a whole character, and its Unicode tables are newer.

from ..rules.errors import BadInput, Refusal

LONGEST_NAME = 24
LONGEST_CHARACTER = 12  # A character may have this many code points. The longest emoji has 10.

# These are "You", "House" and "The House" in every language, since one table's readers may use
# different languages.
_OWN_WORDS = (
    *("You", "House", "The House"),
    *("Du", "Bank", "Die Bank"),
    *("Tú", "Você", "Banca", "La banca", "A banca"),
    *("你", "庄家"),
)

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Z}\p{Cf}\u2800]")
# These include the characters that reverse the direction of text.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")


def read_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    characters = regex.findall(r"\X", name)
    if not regex.search(r"\P{M}", _INVISIBLE.sub("", name)):
        raise Refusal("Type a name.")
    if (length := len(characters)) > LONGEST_NAME:
        raise Refusal(
            "A name has at most %(most)s characters, and that has %(length)s.",
            most=LONGEST_NAME,
            length=length,
        )
    if max(map(len, characters)) > LONGEST_CHARACTER:
        raise Refusal("One of that name's characters has too many marks on it.")
    if control := _CONTROL.search(name):
        code = f"U+{ord(control[0]):04X}"
        raise Refusal("A name cannot hold the control character %(code)s.", code=code)
    return name


@lru_cache(maxsize=4096)  # Every view of a board compares all of its names.
def likenesses(name: str) -> frozenset[tuple[str, str]]:
    """A name by its spelling and by its shape. Two names that share either can be mistaken.

    "Ian" is spelt like "ian" and shaped like "lan", but it is neither of those like "Lan".
    """
    visible = _visible(name)
    # An L stays a capital, since a small l is the shape of I.
    shape = "L".join(_skeleton(part.casefold()) for part in _skeleton(visible).split("L"))
    return frozenset({("spelling", _skeleton(visible.casefold())), ("shape", shape)})


def look_alike(name: str, other: str) -> bool:
    return bool(likenesses(name) & likenesses(other))


def name_meant(typed: str, names: Iterable[str]) -> str | None:
    """Choose the name that somebody has typed, whatever its case and spaces.

    One that only looks the same will do if it has letters that few keyboards can type.
    """
    alike = sorted({name for name in names if look_alike(name, typed)})
    letters = _visible(typed).casefold()
    found = [name for name in alike if _visible(name).casefold() == letters]
    found = found or [name for name in alike if not name.isascii()]
    if typed in found:
        return typed
    if alike and len(found) != 1:
        raise BadInput(f"Nobody is called just {typed!r}. Type {' or '.join(map(repr, alike))}.")
    return found[0] if found else None


def is_the_games_own(name: str) -> bool:
    """Whether the name could be taken for the reader or for the House."""
    return any(look_alike(name, word) for word in _OWN_WORDS)


def _visible(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKD", name))


def _skeleton(text: str) -> str:
    """Put one letter for all that look like it, by Unicode's confusables (UTS 39)."""
    return unicodedata.normalize("NFD", text.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """What stands for each character in a skeleton. It is loaded with the first name."""
    from confusable_homoglyphs.confusables import confusables_data

    # The library lists each pair both ways round, so the prototype is the one with more partners.
    def rank(text: str) -> tuple[int, int, str]:
        return len(confusables_data[text]), len(text), text

    pairs = ((text, max(text, alike[0]["c"], key=rank)) for text, alike in confusables_data.items())
    bare = ([text.strip("\N{LEFT-TO-RIGHT MARK}") for text in pair] for pair in pairs)
    return {ord(text): prototype for text, prototype in bare if len(text) == 1}
