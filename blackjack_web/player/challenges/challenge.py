"""A challenge: twenty rounds whose cards are the same for everyone who plays them."""

import hashlib
import time
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ...rules.cards import pack
from ...rules.casino import CasinoGame
from ...rules.chips import FIRST_BET
from ...rules.errors import IllegalMove, Refusal
from ...rules.events import Event
from ...rules.options import Rules
from ...rules.shoe import Shoe
from ...rules.shuffle import fresh_cards, new_seed
from ...rules.situations import CasinoSituation
from ..invitations import DAY, MOST_A_DAY, new_id, new_tag
from ..model import Player
from ..rounds import CasinoDecision, CasinoRound

ROUNDS = 20
BET = FIRST_BET
OPEN_DAYS, READABLE_DAYS = 7, 30
KEPT_SEATS = 10

# These are stored, so they never change.
LETTERS = {
    "hit": "h",
    "stand": "s",
    "double": "d",
    "split": "p",
    "surrender": "r",
    "insure": "i",
    "decline": "n",
}
MOVES = ("deal", *LETTERS)
_MOVES = {letter: move for move, letter in LETTERS.items()}


class Unfinished(Exception):
    """The player must finish the challenge before they may see this."""


class Replay(NamedTuple):
    """One round, as far as it has been played."""

    game: CasinoGame
    events: list[Event]  # These come from the last move only.
    asked: list[tuple[CasinoSituation, str]]


@dataclass(frozen=True)
class Challenge:
    """One set of rounds for everyone. `maker` is a player's tag, and `made` is a Unix time."""

    id: str
    seed: bytes
    rules: Rules
    maker: str
    made: int

    @property
    def closes(self) -> int:
        return self.made + OPEN_DAYS * DAY

    @property
    def expires(self) -> int:
        return self.made + READABLE_DAYS * DAY

    @property
    def is_open(self) -> bool:
        return time.time() < self.closes

    def replay(self, number: int, letters: str) -> Replay:
        """Deal round `number`, and make the moves that `letters` stand for.

        Each round has its own shuffle and its own chips, so none depends on an earlier one.
        """
        seed = hashlib.sha256(self.seed + str(number).encode()).digest()
        game, asked = CasinoGame(self.rules), []
        events = game.apply(
            "deal", BET, lambda decks: Shoe(decks, seed, False, _order(seed, decks))
        )
        for letter in letters:
            asked.append((CasinoSituation.of(game), _MOVES[letter]))
            events = game.apply(_MOVES[letter])
        return Replay(game, events, asked)

    def in_round(self, rounds: list[str]) -> bool:
        return bool(rounds) and self.replay(len(rounds), rounds[-1]).game.in_round

    def is_finished(self, rounds: list[str]) -> bool:
        return len(rounds) == ROUNDS and not self.in_round(rounds)

    def graded(self, rounds: list[str]) -> list[CasinoRound]:
        """Replay the rounds that have ended, with each decision graded."""
        replays = (self.replay(number, letters) for number, letters in enumerate(rounds, 1))
        return [
            CasinoRound.of(
                game.table, game.box, number, [CasinoDecision.graded(*made) for made in asked]
            )
            for number, (game, _, asked) in enumerate(replays, 1)
            if game.outcome
        ]


def make(player: Player, rules: Rules, seen: str | None = None) -> Challenge:
    """Make a challenge, and give its maker a seat. No setting can fix its seed or stack its cards.

    `seen` is the player's latest challenge when the page was shown. If they have made another
    just now, this is a second press, and the challenge has that one's id.
    """
    mine = player.challenges
    too_many = Refusal(
        "You can make %(most)s challenges in 24 hours. Try again later.", most=MOST_A_DAY
    )
    if challenge_id := new_id(mine.made, seen not in (None, mine.latest), too_many):
        keep_seat(player, challenge_id)
    return Challenge(mine.latest, new_seed(), rules, mine.tag, mine.made[-1])


def play(player: Player, challenge: Challenge, move: str) -> None:
    rounds = player.challenge_seat(challenge.id).rounds
    # One who has entered has played, even if their seat has since given way to newer ones.
    if not challenge.is_open or challenge.id in player.challenges.entered:
        raise IllegalMove
    if move != "deal" and challenge.in_round(rounds):
        rounds[-1] += LETTERS[move]
        challenge.replay(len(rounds), rounds[-1])  # Replaying refuses a move that is not open.
    elif move == "deal" and len(rounds) < ROUNDS and not challenge.in_round(rounds):
        rounds.append("")
    else:
        raise IllegalMove
    keep_seat(player, challenge.id)
    player.stay()


def keep_seat(player: Player, challenge_id: str) -> None:
    mine, seat = player.challenges, player.challenge_seat(challenge_id)
    others = [item for item in mine.seats.items() if item[0] != challenge_id]
    mine.seats = dict([*others, (challenge_id, seat)][-KEPT_SEATS:])
    mine.tag = mine.tag or new_tag()


@lru_cache(maxsize=512)  # Every page replays every round, and a class shares its shuffles.
def _order(seed: bytes, decks: int) -> str:
    return pack(fresh_cards(seed, decks))
