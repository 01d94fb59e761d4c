"""A challenge as its templates see it. Its seed stays behind until it has closed."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple

from ...player.challenges.board import Board, Score, rounds_played
from ...player.challenges.challenge import ROUNDS, Challenge
from ...player.model import ChallengeSeat, Player, Tally
from ...player.rounds import CasinoRound
from ...rules.cards import DECK
from ...rules.casino import CasinoGame
from ...rules.options import Rules
from ...rules.shuffle import seed_hash
from ..casino.display import ShownBox, shown_box
from ..casino.shoe import ShownShoe, shown_shoe
from ..display import wording
from ..display.messages import ngettext
from ..display.numbers import chips
from ..display.rounds import ShownRound, shown_round


@dataclass(frozen=True, kw_only=True)
class ShownChallenge:
    id: str
    rules: Rules
    is_open: bool
    made: datetime
    closes: datetime
    expires: datetime
    seed_hash: str
    seed: str | None
    dealt: int  # This player has been dealt this many rounds.
    finished: bool
    yours: bool  # A challenge is yours if you made it.
    rounds: int = ROUNDS

    @property
    def is_over(self) -> bool:
        """Whether this player has nothing more to play, and so may hear from the coach."""
        return self.finished or not self.is_open


class Standing(NamedTuple):
    place: int
    number: int
    label: str  # A name that could be mistaken for another has its number added.
    score: Score
    yours: bool


class ShownBoard(NamedTuple):
    standings: list[Standing]
    is_full: bool
    entered: bool
    removed: bool
    looked: bool  # The reader is the maker, and has seen the cards without playing.
    begun: int  # This many others have begun but not entered.

    @property
    def takes_yours(self) -> bool:
        return not (self.entered or self.removed or self.looked or self.is_full)


class RoundAndMoves(NamedTuple):
    round: ShownRound
    moves: str


class ShownScore(NamedTuple):
    score: Score
    rounds: list[RoundAndMoves]

    @property
    def boast(self) -> str:
        """The line to share. It gives away no card, and no single round's result."""
        return ngettext(
            "I played %(rounds)s rounds of blackjack: %(net)s chips, %(num)s mistake."
            " Try the same cards:",
            "I played %(rounds)s rounds of blackjack: %(net)s chips, %(num)s mistakes."
            " Try the same cards:",
            self.score.mistakes,
            rounds=len(self.rounds),
            net=chips(self.score.net, plus=True),
        )


def shown_challenge(challenge: Challenge, rounds: list[str], tag: str) -> ShownChallenge:
    return ShownChallenge(
        id=challenge.id,
        rules=challenge.rules,
        is_open=challenge.is_open,
        made=datetime.fromtimestamp(challenge.made, UTC),
        closes=datetime.fromtimestamp(challenge.closes, UTC),
        expires=datetime.fromtimestamp(challenge.expires, UTC),
        seed_hash=seed_hash(challenge.seed),
        seed=None if challenge.is_open else challenge.seed.hex(),
        dealt=len(rounds),
        finished=challenge.is_finished(rounds),
        yours=challenge.maker == tag,
    )


def own_play(
    player: Player, challenge: Challenge, board: Board
) -> tuple[ShownChallenge, list[str]]:
    """A challenge as this player sees it, and their moves in each of its rounds."""
    rounds = rounds_played(player, challenge, board)
    return shown_challenge(challenge, rounds, player.challenges.tag), rounds


def shown_play(
    challenge: Challenge, seat: ChallengeSeat, rounds: list[str], may_play: bool
) -> tuple[ShownBox, Tally]:
    """The Casino table as the player's moves leave it, with the coach off, and their tally."""
    replays = [challenge.replay(number, letters) for number, letters in enumerate(rounds, 1)]
    nets = [game.box.net for game, _, _ in replays if game.outcome]
    tally = Tally(sum(net > 0 for net in nets), sum(net < 0 for net in nets), nets.count(0))
    game, events, _ = replays[-1] if replays else (CasinoGame(challenge.rules), [], [])
    # Every round begins with a shuffle, so that is not worth telling.
    story = [event for event in events if event.kind != "shuffle"]
    moves = game.legal_moves() if may_play else ()
    shown = shown_box(game.table, game.box, seat, moves=moves, deal=len(rounds), story=story)
    size = challenge.rules.decks * len(DECK)
    shown = replace(
        shown,
        bankroll=game.box.bankroll + sum(earlier.game.box.net for earlier in replays[:-1]),
        shoe=shown_shoe(game.table) if game.in_round else ShownShoe(size, size, False, 0, 0.0),
    )
    return shown, tally


def shown_board(board: Board, tag: str) -> ShownBoard:
    return ShownBoard(
        standings(board, tag),
        board.is_full,
        entered=bool(board.entry_of(tag)),
        removed=tag in board.removed,
        looked=tag == board.looked,
        begun=sum(other != tag for other in board.begun),
    )


def standings(board: Board, tag: str) -> list[Standing]:
    """The board's rows, best first. Equal scores share a place."""
    rows: list[Standing] = []
    labels = board.labels()
    for place, one in enumerate(board.ranked(), 1):
        if rows and rows[-1].score.rank == one.score.rank:
            place = rows[-1].place
        label = labels[one.number]
        rows.append(Standing(place, one.number, label, one.score, one.tag == tag))
    return rows


def result(rounds: list[CasinoRound]) -> ShownScore:
    listed = [
        RoundAndMoves(
            shown_round(played), wording.move_labels([made.move for made in played.decisions])
        )
        for played in rounds
    ]
    return ShownScore(Score.of(rounds), listed)
