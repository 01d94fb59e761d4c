"""The checks of `SimpleUI`. They look for words in what it prints, and leave the layout free."""

import io
import re
import sys
from contextlib import redirect_stdout
from typing import Any

from click import unstyle

from ....rules.cards import parse_cards
from ...faults import Foul
from ..work import Work
from . import game, pile
from .round import Round, listed
from .stage import Stage, expect, shown, trying

stage = Stage("ui", "SimpleUI")

CARDS = "10S 8H 10D 9C"  # 19 against the House's 18, whose 10 is hidden
WIN, LOSS = "You win", "The House wins"


@stage.check()
def unchanged(work: Work) -> None:
    """user_interface.py is unchanged."""
    if "user_interface" in work.files and not work.is_as_handed_out("user_interface"):
        raise Foul("user_interface.py has been changed. Put back the one that was handed out.")


@stage.check()
def begun(work: Work) -> None:
    """simple_ui.py is valid Python, and has been worked on."""
    if work.is_as_handed_out("simple_ui"):
        raise Foul("simple_ui.py is still as it was handed out. Look for its TODOs.")


@stage.check(begun, game.loads)
def loads(work: Work) -> None:
    """simple_ui.py can be imported."""
    work.load("SimpleUI")


@stage.check(loads, game.deals, method="set_game")
def takes_a_game(work: Work) -> None:
    """A SimpleUI can be given a game."""
    _ui_of(work, Round(work, CARDS))


@stage.check(takes_a_game, pile.names, method="display")
def displays(work: Work) -> None:
    """display() prints both hands."""
    text = _printed(_ui_of(work, Round(work, CARDS), "start"), "display")
    _expect_names(text, "display", "8H 10D 9C")


@stage.check(displays, pile.hides, method="display")
def keeps_the_secret(work: Work) -> None:
    """display() keeps the House's first card hidden."""
    dealt = Round(work, CARDS)
    if _holds(_printed(_ui_of(work, dealt, "start"), "display"), "10 of Spades"):
        raise Foul("display() printed the House's face-down card, the 10 of Spades.")


@stage.check(takes_a_game, method="hit_me")
def asks(work: Work) -> None:
    """hit_me() returns True for y, and False for n."""
    for typed, wanted in ("y", True), ("n", False):
        ui = _ui_of(work, Round(work, CARDS), "start")
        sys.stdin = io.StringIO(f"{typed}\n")
        expect(f"hit_me() with {typed} typed once", ui.hit_me, wanted)


@stage.check(takes_a_game, game.turns_up, pile.names, method="game_over")
def shows_hands(work: Work) -> None:
    """game_over() prints both hands."""
    _expect_names(_ending(work, Round(work, CARDS)), "game_over", CARDS)


@stage.check(takes_a_game, game.turns_up, method="game_over")
def shows_scores(work: Work) -> None:
    """game_over() prints both scores."""
    text = _ending(work, Round(work, CARDS))
    for whose, score in ("your", 19), ("the House's", 18):
        if score not in map(int, re.findall(r"\d+", text)):
            raise Foul(
                f"game_over() should print {whose} score, {score}, but printed {shown(text)}."
            )


@stage.check(takes_a_game, game.turns_up, method="game_over")
def higher_wins(work: Work) -> None:
    """game_over() ends by saying that the higher score wins."""
    _expect_result(work, Round(work, CARDS), WIN)
    _expect_result(work, Round(work, "10S 9H 10D 8C"), LOSS)


@stage.check(higher_wins, method="game_over")
def tie_loses(work: Work) -> None:
    """The House wins a tie."""
    _expect_result(work, Round(work, "10S 9H 10D 9C"), LOSS)


@stage.check(higher_wins, game.house_draws, game.takes_turns, method="game_over")
def bust_loses(work: Work) -> None:
    """You lose if you are over 21, even if the House is too."""
    _expect_result(work, Round(work, "10S 8H 10D 9C 3D", hits=1), LOSS)
    _expect_result(work, Round(work, "10S 6H 10D 9C 9D 3D", hits=1), LOSS)


@stage.check(higher_wins, game.house_draws, method="game_over")
def house_bust_wins(work: Work) -> None:
    """You win if only the House is over 21."""
    _expect_result(work, Round(work, "10S 6H 2D 3C 6D"), WIN)


@stage.check(higher_wins, game.house_draws, game.takes_turns, method="game_over")
def twenty_one_is_safe(work: Work) -> None:
    """A score of exactly 21 is not over 21."""
    _expect_result(work, Round(work, "10S 10H 10D 9C 2D", hits=1), WIN)
    _expect_result(work, Round(work, "10S 6H 10D 10C 5D"), LOSS)


def _ui_of(work: Work, played: Round, *steps: str) -> Any:
    """Give a new `SimpleUI` the round's game, and take the game through these steps."""
    with trying("SimpleUI().set_game(game)"):
        ui = work.load("SimpleUI")()
        ui.set_game(played.game)
    played.call(*steps)
    return ui


def _printed(ui: Any, method: str) -> str:
    with trying(f"{method}()"), redirect_stdout(io.StringIO()) as output:
        getattr(ui, method)()
    return unstyle(output.getvalue()).strip()


def _ending(work: Work, played: Round) -> str:
    return _printed(_ui_of(work, played, "start", "play", "end"), "game_over")


def _holds(text: str, words: str) -> bool:
    return words.lower() in " ".join(text.lower().split())


def _expect_names(text: str, method: str, cards: str) -> None:
    for card in parse_cards(cards):
        if not _holds(text, str(card)):
            raise Foul(f"{method}() should print the {card}, but printed {shown(text)}.")


def _expect_result(work: Work, played: Round, wanted: str) -> None:
    last_line = _ending(work, played).rpartition("\n")[2]
    if [result for result in (WIN, LOSS) if _holds(last_line, result)] != [wanted]:
        raise Foul(
            f"You had {listed(played.yours)} against the House's {listed(played.house)}, so the"
            f" last line should say {wanted!r}, but it was {shown(last_line)}."
        )
