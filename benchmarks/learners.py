"""Simulated learners, who know the course only through its pages."""

import html
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from blackjack_web import create_app
from blackjack_web.odds.chart import Row, chart_move
from blackjack_web.player.course import USUAL_RULES
from blackjack_web.player.model import Spot
from blackjack_web.player.practice.spots import OPENINGS, Square, is_borderline
from blackjack_web.rules.cards import parse_scores
from blackjack_web.rules.hand import total
from blackjack_web.rules.options import PRESETS, Rules
from blackjack_web.web.assets import SCRIPT_HEADER

from .report import against

DAY = 24 * 60 * 60
HANDS_A_DAY = 110
SEEDS = range(10)


class Hand(NamedTuple):
    """A question, as a page shows it."""

    cards: tuple[int, ...]
    up: int
    moves: frozenset[str]

    @property
    def row(self) -> Row:
        return Row.of(self.cards, "split" in self.moves)


Answerer = Callable[[Hand], str]


class Browser:
    """Presses a table's buttons as the script does, and reads its promised markup."""

    def __init__(self, folder: str, seed: int) -> None:
        self._client = create_app({"DATA_DIR": folder, "SEED": seed}).test_client()
        self.asked: list[Hand] = []
        self.visit("/learn")
        self._script = self._find(r'src="([^"]*site\.js)"')

    def visit(self, path: str) -> None:
        self._path, self.page = path, self._client.get(path).text

    def post(self, path: str, **fields: str) -> None:
        self._client.post(path, data=fields)
        self.visit(self._path)

    def press(self, action: str, **fields: str) -> None:
        form = {"action": action, "turn": self._find(r'name="turn" value="(\d+)"'), **fields}
        script = {SCRIPT_HEADER: self._script}
        answer = self._client.post(self._path, data=form, headers=script, follow_redirects=True)
        assert answer.status_code == 200
        self.page = answer.text

    @property
    def moves(self) -> frozenset[str]:
        buttons = re.findall(r'<button name="action" value="(\w+)"([^>]*)>', self.page)
        return frozenset(move for move, rest in buttons if "disabled" not in rest)

    @property
    def hand(self) -> Hand:
        house, *yours = self.page.split('data-hand="')[1:]
        active = next((one for one in yours if "data-active" in one.partition(">")[0]), yours[0])
        (up, *_), cards = (re.findall(r'data-card="(\w+)"', one) for one in (house, active))
        return Hand(parse_scores(" ".join(cards)), parse_scores(up)[0], self.moves)

    @property
    def verdict(self) -> tuple[str, str]:
        found = re.search(r'data-verdict="(\w+)">(.*?)</span>', self.page, re.DOTALL)
        return (found[1], html.unescape(found[2])) if found else ("", "")

    @property
    def is_ready(self) -> bool:
        return "data-ready" in self.page

    def study(self, answer: Answerer, hear: Callable[[Hand, str], None] | None = None) -> None:
        """Do a day's hands of the course, or fewer if it says "ready"."""
        self.visit("/learn")
        last = len(self.asked) + HANDS_A_DAY
        while len(self.asked) < last and not self.is_ready:
            if "deal" in self.moves:
                self.press("deal")
                continue
            self.asked.append(hand := self.hand)
            self.press(answer(hand))
            if hear:
                hear(hand, self.verdict[1])

    def mistakes_at_the_casino(self, answer: Answerer, rounds: int) -> int:
        self.post("/coach", mode="after")
        self.visit("/casino")
        mistakes = 0
        for _ in range(rounds):
            if "rebuy" in self.moves:
                self.press("rebuy")
            self.press("deal", bet="5")
            while not self.moves & {"deal", "rebuy"}:
                self.press(answer(self.hand))
                mistakes += self.verdict[0] == "mistake"
        return mistakes

    def _find(self, pattern: str) -> str:
        return str(re.findall(pattern, self.page)[0])


@contextmanager
def newcomer(seed: int) -> Iterator[Browser]:
    with tempfile.TemporaryDirectory() as folder:
        yield Browser(folder, seed)


def days_until_ready(
    browser: Browser,
    answer: Answerer,
    hear: Callable[[Hand, str], None] | None = None,
    days: range = range(1, 15),
) -> int | None:
    start = time.time()
    for day in days:
        with patch("time.time", return_value=start + day * DAY):
            browser.study(answer, hear)
        if browser.is_ready:
            return day
    return None


def by_the_chart(rules: Rules = USUAL_RULES) -> Answerer:
    return lambda hand: chart_move(rules, hand.cards, hand.up, hand.moves)


def with_habit(applies: Callable[[Hand], bool], move: str) -> Answerer:
    """Play by the chart, but make `move` wherever the habit applies."""
    return lambda hand: move if move in hand.moves and applies(hand) else by_the_chart()(hand)


def _longer(score: int, soft: bool, *ups: int) -> Callable[[Hand], bool]:
    return lambda hand: (
        len(hand.cards) > 2 and total(hand.cards) == (score, soft) and hand.up in ups
    )


HABITS = {
    "hits 12 against 4": with_habit(lambda h: (h.row, h.up) == (("hard", 12), 4), "hit"),
    "splits 9s against 7": with_habit(lambda h: h.up == 7 and h.cards == (9, 9), "split"),
    "hits A 2 against 5": with_habit(lambda h: h.up == 5 and sorted(h.cards) == [1, 2], "hit"),
    "hits a longer soft 18 against 3 to 6": with_habit(_longer(18, True, 3, 4, 5, 6), "hit"),
    "stands on a longer soft 18 against 9": with_habit(_longer(18, True, 9), "stand"),
    "stands on a longer 16 against 10": with_habit(_longer(16, False, 10), "stand"),
    "stands on a longer 12 against 2": with_habit(_longer(12, False, 2), "stand"),
    "never takes a fifth card": with_habit(lambda h: len(h.cards) > 3, "stand"),
    "takes even money": with_habit(lambda h: sorted(h.cards) == [1, 10], "insure"),
}


@dataclass
class Listener:
    """Knows nothing but the coach's sentences, and keeps half of those that they hear."""

    random: Random
    rules: dict[tuple[Row, bool], str] = field(default_factory=dict)
    declines: bool = False

    def hear(self, hand: Hand, words: str) -> None:
        if not words or self.random.random() < 0.5:
            return
        if "never insures" in words:
            self.declines = True
        else:
            self.rules[hand.row, " open: " in words] = words

    def answer(self, hand: Hand) -> str:
        if "decline" in hand.moves and self.declines:
            return "decline"
        keys = [(hand.row, False), (hand.row, True)]
        told = (self.rules.get(key, "") for key in keys[:: 1 if "double" in hand.moves else -1])
        moves = (move for words in told for move in moves_in(words, hand.up))
        return next((move for move in moves if move in hand.moves), None) or self._guess(hand)

    def _guess(self, hand: Hand) -> str:
        """Draw to 17, as the House does, and toss a coin over insurance."""
        if "decline" in hand.moves:
            return self.random.choice(["insure", "decline"])
        return "hit" if total(hand.cards).score < 17 and "hit" in hand.moves else "stand"


def moves_in(words: str, up: int) -> Iterator[str]:
    """Read a rule as a learner would: the move against this card, and then its fallbacks."""
    rule = re.search(r": (.*(?:otherwise|always) \w+\.(?: If you cannot, \w+)?)", words)
    plays = r"(\w+) against ((?:\d+|an ace| to |, | and )+)(?: \((\w+) if)?"
    for move, ups, fallback in re.findall(plays, rule[1] if rule else ""):
        spans = re.findall(r"(\d+)(?: to (\d+))?", ups.replace("an ace", "1"))
        if any(int(low) <= up <= int(high or low) for low, high in spans):
            yield from (move, fallback)
    yield from re.findall(r"(?:otherwise|always|If you cannot,) (\w+)", rule[1] if rule else "")


def close_calls_missing(asked: list[Hand], rules: Rules) -> set[Square]:
    met = {Square.of(Spot(hand.cards, hand.up)) for hand in asked if "double" in hand.moves}
    met |= {Square.of(Spot(h.cards, h.up)) for h in asked if not rules.may_double(h.cards)}
    return {square for square in OPENINGS if is_borderline(square, rules)} - met


def experts() -> None:
    for name, rules in PRESETS.items():
        with newcomer(seed=1) as browser:
            while 'data-picture="your_casino"' not in browser.page:
                browser.press("deal")
            browser.press("deal", preset=name)
            days_until_ready(browser, by_the_chart(rules))
        hands = len(browser.asked)
        met = browser.is_ready and hands <= 300 and not close_calls_missing(browser.asked, rules)
        print(f"Knowing the chart, {name}: ready after {hands} hands{against(met, '300')}")


def listeners() -> None:
    days, hands, mistakes = [], [], []
    for seed in SEEDS:
        listener = Listener(Random(seed))
        with newcomer(seed) as browser:
            days.append(days_until_ready(browser, listener.answer, listener.hear) or 99)
            hands.append(len(browser.asked))
            mistakes.append(browser.mistakes_at_the_casino(listener.answer, rounds=500))
    print(f"Keeping half of the coach's words: ready on days {days}{against(max(days) <= 7, '7')}")
    print(f"  after a median of {statistics.median(hands):.0f} hands")
    print(f"  mistakes in their next 500 rounds: {mistakes}{against(not any(mistakes), '0')}")


def habits() -> None:
    for seed, (name, habit) in enumerate(HABITS.items()):
        with newcomer(seed) as browser:
            early = days_until_ready(browser, habit, days=range(1, 8))
            mended = days_until_ready(browser, by_the_chart(), days=range(8, 15))
        met = against(early is None and mended is not None, "not before it is mended")
        print(f"Someone who {name} until day 8: ready on day {early or mended}{met}")


def main() -> None:
    for measure in (experts, listeners, habits):
        measure()


if __name__ == "__main__":
    main()
