"""The real games, played by a bot for as many rounds as it takes to measure it."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from numbers import Real
from typing import Any, Literal, Self, SupportsIndex

from ..rules.casino import CasinoGame
from ..rules.chips import STARTING_BANKROLL
from ..rules.errors import BadInput, IllegalMove
from ..rules.integers import as_int
from ..rules.options import Rules
from ..rules.shoe import DEFAULT_PENETRATION
from ..rules.shuffle import Seed, Seeds, fresh_cards
from ..rules.simple import BlackjackGame, UserInterface
from ..rules.situations import CasinoSituation, SimpleSituation, Situation

# The argument is Any because most bots know only one table's situations.
Bot = Callable[[Any], str]
Bets = Callable[[int], Any]  # The result is Any so that it may be one of NumPy's numbers.
TableName = Literal["simple", "casino"]


@dataclass(frozen=True)
class Estimate:
    mean: float
    standard_error: float

    @classmethod
    def of(cls, results: Iterable[float]) -> Self:
        times = Counter(results)  # A round has few possible results, so a long run stays small.
        rounds = times.total()
        mean = sum(n * result for result, n in times.items()) / rounds
        squares = sum(n * (result - mean) ** 2 for result, n in times.items())
        return cls(mean, math.sqrt(squares / (rounds - 1) / rounds) if rounds > 1 else math.inf)


def simulate(
    bot: Bot,
    *,
    table: TableName,
    rounds: SupportsIndex,
    seed: Seed | None = None,
    rules: Rules | None = None,
    penetration: SupportsIndex | None = None,
    bets: Bets | None = None,
) -> Estimate:
    """Let a bot play. The result has a `mean` and its `standard_error`.

    `bot` is a function from a `SimpleSituation` or a `CasinoSituation` to one of its `moves`.
    Any other answer raises a `RuntimeError` that names the round and the open moves.

    With `table="simple"` the mean is the share of rounds won. With `table="casino"` it is the gain
    per bet under `rules`, over whole shoes, for a player who always bets the same and never runs
    short of chips. The same `seed`, an int, a str or bytes, gives every bot the same shuffles.

    At the Casino `penetration` is 50 to 85 per cent in steps of 5, and by default 75. `bets` is a
    function from the true count before a round, rounded down, to the units to bet, which may be 0.
    The mean is then the gain a round in units.
    """
    if (length := as_int(rounds)) is None or length < 1:
        raise BadInput(f"rounds must be an int of at least 1, not {rounds!r}.")
    if table == "casino":
        cut = DEFAULT_PENETRATION if penetration is None else penetration
        game = CasinoGame(Rules() if rules is None else rules, seed=seed, penetration=cut)
        results = casino_rounds(bot, game) if bets is None else _with_bets(bot, game, bets)
    elif table != "simple":
        raise BadInput(f"table must be 'simple' or 'casino', not {table!r}.")
    elif rules is not None:
        raise BadInput("rules are for the Casino table. The Simple table has none to choose.")
    elif penetration is not None or bets is not None:
        raise BadInput("penetration and bets are for the Casino table, which has a shoe and chips.")
    else:
        results = simple_rounds(bot, seed)
    return Estimate.of(islice(results, length))


def casino_rounds(bot: Bot, game: CasinoGame) -> Iterator[float]:
    """The gain per bet of one round after another."""
    for number in count(1):
        game.box.bankroll = STARTING_BANKROLL
        game.apply("deal")
        while game.in_round:
            game.apply(_ask(bot, CasinoSituation.of(game), number))
        yield game.box.net / game.box.bet


def _with_bets(bot: Bot, game: CasinoGame, bets: Bets) -> Iterator[float]:
    """The gain in units of one round after another, betting by the true count.

    A round with no bet is dealt all the same, as if to another player.
    """
    if not callable(bets):
        raise TypeError(f"bets must be a function from a true count to units, not {bets!r}.")
    gains = casino_rounds(bot, game)
    while True:
        units = bets(true_count := game.table.count_to_bet_on())
        if not (isinstance(units, Real) and 0 <= float(units) < math.inf):
            raise BadInput(
                f"At a true count of {true_count}, bets gave {units!r} in place of 0 or more units."
            )
        yield float(units) * next(gains)


def simple_rounds(bot: Bot, seed: Seed | None) -> Iterator[float]:
    return interface_rounds((_BotUI(bot, number) for number in count(1)), seed)


def interface_rounds(interfaces: Iterable[UserInterface], seed: Seed | None) -> Iterator[float]:
    """Play a round through each interface, and yield 1 for a win or 0 for a loss."""
    seeds = Seeds(seed)
    for ui in interfaces:
        game = BlackjackGame(ui, fresh_cards(seeds.take()))
        game.start()
        game.play()
        game.end()
        assert game.outcome
        yield float(game.outcome.result == "win")


def _ask(bot: Bot, seen: Situation, number: int) -> str:
    if (move := bot(seen)) not in seen.moves:
        raise IllegalMove(
            f"In round {number} the bot answered {move!r} to the hand {seen.hand}."
            f" The open moves were {', '.join(map(repr, seen.moves))}."
        )
    return move


class _BotUI:
    """A `UserInterface` that keeps the game to itself, and shows the bot only the situation."""

    def __init__(self, bot: Bot, number: int) -> None:
        self._bot, self._number = bot, number

    def set_game(self, game: BlackjackGame) -> None:
        self._game = game

    def display(self) -> None:
        pass

    def hit_me(self) -> bool:
        return _ask(self._bot, SimpleSituation.of(self._game), self._number) == "hit"

    def game_over(self) -> None:
        pass
