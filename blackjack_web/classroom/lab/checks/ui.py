"""The checks of `SimpleUI`. They look for words in what it prints, and leave the layout free."""

import io
import random
import re
import runpy
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import zip_longest
from typing import Any

from click import unstyle

from ....rules.cards import Card, parse_cards
from ...faults import Foul
from ...printout import printout, start_printout
from ..work import Work
from .scripted import ScriptedRound, dealt_in, listed
from .stage import Stage, expect, is_the_same_after_each_start, shown, trying

stage = Stage("ui", "simple_ui")

CARDS = "10S 8H 10D 9C"  # You have 19 against the House's 18, whose 10 is hidden.
WIN, LOSS = "You win", "The House wins"

# Other words for a result cost the check of the words, and not those of who has won.
_OWN_WORDS = r"(?P<win>you win)|the house wins"
_OTHER_WORDS = r"(?P<win>(you|player) (wins?|won\b(?!')))|(house|dealer) (win|won)|you (lose|lost)"

# These match "Your score is 18" and "House: 19", but nothing with another word in between.
_UP_TO_THE_SCORE = r"('s)?( (final|scored?|total|have|has|had|got|is|was))*[ :=]+"
_SWAPPED_LABELS = (f"(your?|player){_UP_TO_THE_SCORE}18", f"(house|dealer){_UP_TO_THE_SCORE}19")


@stage.check(earns=False)
def unchanged(work: Work) -> None:
    """user_interface.py is unchanged."""
    if "user_interface" in work.names and not work.is_as_handed_out("user_interface"):
        raise Foul("user_interface.py has been changed. Put back the one that was handed out.")


@stage.check(earns=False)
def begun(work: Work) -> None:
    """simple_ui.py is valid Python, and has been worked on."""
    if work.is_as_handed_out("simple_ui"):
        raise Foul("simple_ui.py is still as it was handed out. Look for its TODOs.")


@stage.check(begun, earns=False)
def loads(work: Work) -> None:
    """simple_ui.py can be imported."""
    stage.load_own_class(work)


@stage.check(loads, method="set_game", earns=False)
def takes_a_game(work: Work) -> None:
    """A SimpleUI can be given a game."""
    _ui_of(work, ScriptedRound(work, CARDS))


@stage.check(takes_a_game, method="display")
def displays(work: Work) -> None:
    """display() prints both hands."""
    text = _printed(_ui_of(work, ScriptedRound(work, CARDS), "start"), "display")
    _expect_names(text, "display", "8H 10D 9C")


@stage.check(takes_a_game, earns=False)
def keeps_the_secret(work: Work) -> None:
    """Nothing gives away the House's face-down card."""
    # After the deal the House has 12 or 20, and after its turn it has 21 or 25.
    for hidden, steps in ("2S KD", ["start"]), ("2S 6D", ["start", "play"]):
        one, other = parse_cards(hidden)
        for method in "display", "hit_me":
            texts = [_before_the_end(work, card, steps, method) for card in (one, other)]
            for line, other_line in zip_longest(*map(str.splitlines, texts), fillvalue=""):
                if line != other_line:
                    raise Foul(
                        f"{method}() printed {shown(line)} when the face-down card was the {one},"
                        f" and {shown(other_line)} when it was the {other}."
                    )


@stage.check(takes_a_game, method="hit_me")
def asks(work: Work) -> None:
    """hit_me() returns True for y, and False for n."""
    for typed, wanted in ("y", True), ("n", False):
        ui = _ui_of(work, ScriptedRound(work, CARDS), "start")
        sys.stdin = io.StringIO(f"{typed}\n")
        expect(f"hit_me() with {typed} typed once", ui.hit_me, wanted)


@stage.check(takes_a_game, method="game_over")
def shows_hands(work: Work) -> None:
    """game_over() prints both hands."""
    _expect_names(_ending(work, ScriptedRound(work, CARDS)), "game_over", CARDS)


@stage.check(takes_a_game, earns=False)
def long_hands(work: Work) -> None:
    """A hand of five cards is printed in full."""
    played = ScriptedRound(work, "2S 3H 2D 3C 4S 4H 5D 5C 6S 6H", hits=3)
    ui = _ui_of(work, played, "start")
    for step, method in ("play", "display"), ("end", "game_over"):
        played.call(step)
        # A method that fails, or that leaves out a whole hand, is left to its own check.
        text = _printed_despite_errors(ui, method)
        for hand in "3H 4S 5D 6S", "2D 3C 4H 5C 6H":
            if any(_holds(text, str(card)) for card in parse_cards(hand)):
                _expect_names(text, method, hand)


@stage.check(takes_a_game, method="game_over")
def shows_scores(work: Work) -> None:
    """game_over() prints both scores."""
    text = _ending(work, ScriptedRound(work, CARDS))
    for whose, score in ("your", 19), ("the House's", 18):
        if score not in map(int, re.findall(r"\d+", text)):
            raise Foul(f"game_over() did not print {whose} score, {score}.")
    # The layout is free, so only two labels that are both wrong prove a swap.
    if all(re.search(label, text, re.IGNORECASE) for label in _SWAPPED_LABELS):
        raise Foul("You had 19 and the House had 18, but game_over() swapped the two scores.")


@stage.check(takes_a_game, method="game_over")
def higher_wins(work: Work) -> None:
    """game_over() says that the higher score wins."""
    _expect_result(work, ScriptedRound(work, CARDS), WIN)
    _expect_result(work, ScriptedRound(work, "10S 9H 10D 8C"), LOSS)


@stage.check(higher_wins, method="game_over")
def one_result(work: Work) -> None:
    """game_over() gives one result, in the words that are asked for."""
    for cards, wanted in (CARDS, WIN), ("10S 9H 10D 8C", LOSS):
        results = _results_in(_ending(work, ScriptedRound(work, cards)), _OWN_WORDS)
        if not results:
            raise Foul(f"game_over() should say who has won in these very words: {wanted!r}.")
        if len(set(results)) > 1:
            raise Foul(f"In one round, game_over() said both {WIN!r} and {LOSS!r}.")


@stage.check(higher_wins, method="game_over")
def tie_loses(work: Work) -> None:
    """The House wins a tie."""
    _expect_result(work, ScriptedRound(work, "10S 9H 10D 9C"), LOSS)


@stage.check(higher_wins, method="game_over")
def bust_loses(work: Work) -> None:
    """You lose if you are over 21, even if the House is too."""
    _expect_result(work, ScriptedRound(work, "10S 8H 10D 9C 3D", hits=1), LOSS)
    _expect_result(work, ScriptedRound(work, "10S 6H 10D 9C 9D 3D", hits=1), LOSS)


@stage.check(higher_wins, method="game_over")
def house_bust_wins(work: Work) -> None:
    """You win if only the House is over 21."""
    _expect_result(work, ScriptedRound(work, "10S 6H 2D 3C 6D"), WIN)


@stage.check(higher_wins, method="game_over")
def twenty_one_is_safe(work: Work) -> None:
    """A score of exactly 21 is not over 21."""
    _expect_result(work, ScriptedRound(work, "10S 10H 10D 9C 2D", hits=1), WIN)
    _expect_result(work, ScriptedRound(work, "10S 6H 10D 10C 5D"), LOSS)


@stage.check(takes_a_game, earns=False)
def runs(work: Work) -> None:
    """python simple_ui.py plays a new round each time."""
    with _as_if_python_had_just_started(work):
        if is_the_same_after_each_start(work, lambda: _run_the_program(work)):
            raise Foul("Each time that it runs, the same cards are dealt. Do not call seed().")


def _run_the_program(work: Work) -> object:
    """Run simple_ui.py with n for every answer, and return the cards of its round."""
    rounds = []

    class BlackjackGame(work.load("BlackjackGame")):  # type: ignore[misc]
        def end(self, *arguments: Any, **options: Any) -> Any:
            rounds.append(dealt_in(self))
            return super().end(*arguments, **options)

    vars(sys.modules["blackjack_game"])["BlackjackGame"] = BlackjackGame
    sys.stdin = io.StringIO("n\n" * 100)
    start_printout()
    with suppress(SystemExit):
        runpy.run_path(str(work.file_for("simple_ui")), run_name="__main__")
    if not rounds:
        raise Foul("simple_ui.py played no round to its end. Put back the starter's last lines.")
    return rounds[0]


@contextmanager
def _as_if_python_had_just_started(work: Work) -> Iterator[None]:
    """Let a file such as random.py hide Python's module of that name, as it does for the student.

    Otherwise it would not, since this process has imported many modules already.
    """
    hiding = sorted({file.stem for file in work.folder.glob("*.py")} & sys.stdlib_module_names)
    names = sys.modules.keys() & {*hiding, "random", "secrets"} if hiding else ()
    imported = {name: sys.modules.pop(name) for name in names}
    try:
        yield
    except Exception as error:
        if hiding:
            error.add_note(f"Your {hiding[0]}.py hides Python's own {hiding[0]}. Rename it.")
        raise
    finally:
        sys.modules.update(imported)


def _ui_of(work: Work, played: ScriptedRound, *steps: str) -> Any:
    """Give a new `SimpleUI` the round's game, and take the game through these steps."""
    with trying("SimpleUI().set_game(game)"):
        ui = work.load("SimpleUI")()
        ui.set_game(played.game)
    played.call(*steps)
    return ui


def _printed(ui: Any, method: str) -> str:
    start_printout()
    with trying(f"{method}()"):
        getattr(ui, method)()
    return unstyle(printout())


def _printed_despite_errors(ui: Any, method: str) -> str:
    with suppress(Exception, SystemExit):
        _printed(ui, method)
    return unstyle(printout())


def _before_the_end(work: Work, hidden: Card, steps: list[str], method: str) -> str:
    """Give what a method prints, in a round of which only the hidden card may be chosen."""
    # The student's code may count its rounds, or choose its words by chance.
    work.start_afresh()
    random.seed(0)
    ui = _ui_of(work, ScriptedRound(work, f"{hidden.code} 10H 9D 8C 9C"), *steps)
    sys.stdin = io.StringIO("n\n")
    return _printed_despite_errors(ui, method)


def _ending(work: Work, played: ScriptedRound) -> str:
    return _printed(_ui_of(work, played, "start", "play", "end"), "game_over")


def _holds(text: str, words: str) -> bool:
    return words.lower() in " ".join(text.lower().split())


def _expect_names(text: str, method: str, cards: str) -> None:
    for card in parse_cards(cards):
        if not _holds(text, str(card)):
            raise Foul(f"{method}() did not print the {card}.")


def _results_in(text: str, words: str) -> list[str]:
    """List the first result in each line. "The House wins. Maybe you win next time" is a loss."""
    found = (re.search(words, " ".join(line.lower().split())) for line in text.splitlines())
    return [WIN if one["win"] else LOSS for one in found if one]


def _expect_result(work: Work, played: ScriptedRound, wanted: str) -> None:
    text = _ending(work, played)
    results = _results_in(text, _OWN_WORDS) or _results_in(text, _OTHER_WORDS)
    if results[:1] != [wanted]:
        said = "named the other side" if results else "named no winner"
        raise Foul(
            f"You had {listed(played.yours)} against the House's {listed(played.house)}, so"
            f" game_over() should say {wanted!r}, but it {said}."
        )
