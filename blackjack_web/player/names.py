"""The name that a player gives for others to see."""

import unicodedata
from functools import cache, lru_cache

import regex  # whose Unicode tables are newer than Python's, and which knows what one character is

from ..rules.errors import Refusal

LONGEST_NAME = 24
LONGEST_CHARACTER = 12  # in code points. The longest emoji has 10

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Z}\p{Cf}\u2800]")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")  # some turn text round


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


@lru_cache(maxsize=4096)  # every view of a board compares all of its names
def likenesses(name: str) -> frozenset[str]:
    """The ways in which a name can be read. Two names that share one can be mistaken.

    There are two because "Ian" is both "ian" in another case and "lan" in another letter.
    """
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name))
    return frozenset(_skeleton(text.casefold()) for text in (visible, _skeleton(visible)))


def look_alike(name: str, other: str) -> bool:
    return bool(likenesses(name) & likenesses(other))


def is_the_games_own(name: str) -> bool:
    """Whether the name could be taken for the reader or for the House."""
    return any(look_alike(name, word) for word in ("you", "house", "the house"))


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
