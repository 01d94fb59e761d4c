"""A challenge's board of entries."""

import time
from collections import Counter
from dataclasses import dataclass, field, replace

from ...rules.errors import BadInput, Refusal
from ..model import Player
from ..names import is_the_games_own, likenesses, look_alike, name_meant, read_name
from ..rounds import CasinoRound
from .challenge import Challenge, keep_seat

MOST_ENTRIES = 500
MOST_BOARDS = 100  # A player's record lists every board that they are on, so this caps its size.


class NoSuchEntry(LookupError):
    pass


@dataclass(frozen=True)
class Score:
    """How someone did in a challenge. `cost` is what their mistakes cost, in chips."""

    net: int
    mistakes: int
    cost: float

    @classmethod
    def of(cls, rounds: list[CasinoRound]) -> "Score":
        return cls(
            net=sum(played.net for played in rounds),
            mistakes=sum(made.cost > 0 for played in rounds for made in played.decisions),
            cost=round(sum(played.mistake_cost for played in rounds), 6),
        )

    @property
    def rank(self) -> tuple[float, int]:
        """The key that orders a board: the cost of mistakes as shown, and then the chips won."""
        return round(self.cost, 2), -self.net


@dataclass(frozen=True)
class Entry:
    tag: str
    name: str
    rounds: list[str]
    score: Score
    number: int = 0  # A board never gives the same number to two entries.


@dataclass
class Board:
    """A challenge's entries, and the other players that it knows by their tags.

    `removed` lists those whose entries were removed, and `begun` those who have started but not yet
    entered. `looked` is the maker's tag, once they have seen the cards without playing.
    """

    entries: list[Entry] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    numbered: int = 0
    begun: list[str] = field(default_factory=list)
    looked: str | None = None

    @property
    def is_full(self) -> bool:
        return len(self.entries) >= MOST_ENTRIES

    def ranked(self) -> list[Entry]:
        return sorted(self.entries, key=lambda entry: entry.score.rank)

    def labels(self) -> dict[int, str]:
        """Each entry's name, and its number too if the name alone could be mistaken."""
        times = Counter(one for entry in self.entries for one in likenesses(entry.name))

        def is_unclear(name: str) -> bool:
            is_shared = any(times[way, text] > 1 or "#" in text for way, text in likenesses(name))
            return is_shared or is_the_games_own(name)

        return {
            entry.number: f"{entry.name} #{entry.number}" if is_unclear(entry.name) else entry.name
            for entry in self.entries
        }

    def entry_of(self, tag: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.tag == tag), None)

    def find(self, number: int) -> Entry:
        for entry in self.entries:
            if entry.number == number:
                return entry
        raise NoSuchEntry

    def note_beginning(self, tag: str) -> None:
        if tag not in self.begun and len(self.begun) < MOST_ENTRIES:
            self.begun.append(tag)

    def check_room_for(self, tag: str) -> None:
        if self.entry_of(tag):
            return
        if tag in self.removed:
            raise Refusal("Your entry has been removed from this board.")
        if tag == self.looked:
            raise Refusal("You looked at the cards before you had played, so you cannot enter.")
        if self.is_full:
            raise Refusal("The board is full: it holds %(most)s entries.", most=MOST_ENTRIES)

    def add(self, entry: Entry) -> None:
        """Add an entry and give it its number. If the player has one already, that stays."""
        self.check_room_for(entry.tag)
        if not self.entry_of(entry.tag):
            self.numbered += 1
            self.entries.append(replace(entry, number=self.numbered))
            self.begun = [tag for tag in self.begun if tag != entry.tag]

    def rename(self, tag: str, name: str) -> None:
        if not (entry := self.entry_of(tag)):
            raise Refusal("You have no entry on this board.")
        self.entries[self.entries.index(entry)] = replace(entry, name=name)

    def remove(self, number: int, maker: str) -> None:
        """Remove an entry. Its player cannot enter again, unless they are the maker."""
        self.removed += [e.tag for e in self.entries if e.number == number and e.tag != maker]
        self.entries = [entry for entry in self.entries if entry.number != number]

    def remove_name(self, name: str) -> str:
        """Remove the entry that is shown under this name, and return the name as it was shown."""
        labels = self.labels()
        numbers = {label: number for number, label in labels.items()}
        if label := name_meant(name, numbers):
            # Name no maker, so that even the maker cannot enter again.
            self.remove(numbers[label], maker="")
            return label
        if numbered := [repr(labels[e.number]) for e in self.entries if look_alike(e.name, name)]:
            raise BadInput(f"Give that name with its number: {' or '.join(numbered)}.")
        raise BadInput(f"Nobody on this board is called {name!r}.")

    def show_to_maker(self, maker: str) -> None:
        self.looked = maker

    def knows(self, tag: str) -> bool:
        return bool(self.entry_of(tag)) or tag in self.removed or tag in self.begun

    def forget(self, tag: str) -> None:
        self.entries = [entry for entry in self.entries if entry.tag != tag]
        self.removed = [other for other in self.removed if other != tag]
        self.begun = [other for other in self.begun if other != tag]


def enter(player: Player, challenge: Challenge, board: Board, typed_name: str) -> Entry:
    """Make the player's entry, for the caller to add to the board.

    The player notes the board first, so that "Forget me" can always find the entry.
    """
    mine, rounds = player.challenges, rounds_played(player, challenge, board)
    if not challenge.is_open:
        raise Refusal("This challenge has closed, so its board takes no more entries.")
    if not challenge.is_finished(rounds):
        raise Refusal("Finish the last round before you enter the board.")
    board.check_room_for(mine.tag)
    name = read_name(typed_name)
    mine.entered = {key: until for key, until in mine.entered.items() if until > time.time()}
    mine.entered[challenge.id] = challenge.expires
    if len(mine.entered) > MOST_BOARDS:
        raise Refusal(
            "You can be on %(most)s boards at once. Wait for one to expire.", most=MOST_BOARDS
        )
    player.name = name
    return Entry(mine.tag, name, rounds, Score.of(challenge.graded(rounds)))


def withdraw(player: Player, challenge: Challenge, rounds: list[str]) -> None:
    """Undo `enter`. The player gets the rounds back, and may enter with them again."""
    player.challenges.entered.pop(challenge.id, None)
    player.challenge_seat(challenge.id).rounds = rounds
    keep_seat(player, challenge.id)


def rounds_played(player: Player, challenge: Challenge, board: Board) -> list[str]:
    """The player's moves in each round: from their entry if they have one, or their seat.

    The entry comes first because a player keeps only their latest seats.
    """
    entry = board.entry_of(player.challenges.tag)
    return entry.rounds if entry else player.challenge_seat(challenge.id).rounds
