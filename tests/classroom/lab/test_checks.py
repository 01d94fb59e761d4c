"""Right solutions pass every check, and each check catches a fault that is planted for it."""

import math
from fractions import Fraction

import pytest

from blackjack_web.classroom.lab.checks import CHECKS, card, game, pile, ui
from blackjack_web.classroom.lab.work import STARTER

from .handins import PLAIN, SOLUTIONS, changed, failures, files_in, marks, under, write

CARD, PILE, GAME, UI = "card.py", "card_pile.py", "blackjack_game.py", "simple_ui.py"
PICK = "random.randrange(len(self.cards))"
WINS = "yours <= 21 and (yours > house or house > 21)"
SHOW = 'print("House:", self.game.house_cards)'

# The check, and a hand-in that fails it and no other.
FAULTS = [
    (card.own_work, PLAIN | {"extra.py": "def f():\n    from blackjack_web.rules import cards"}),
    (card.loads, changed(CARD, "class Card", "class card")),
    (card.attributes, changed(CARD, "self.suit = suit", "self.suit = rank")),
    (card.sides, changed(CARD, "self.face_up = face_up", "self.face_up = True")),
    (card.equality, changed(CARD, " and self.suit == other.suit", "")),
    (card.equality_face_down, changed(CARD, "== other.suit", "== other.suit and other.face_up")),
    (card.order, changed(CARD, "(self.rank, self.suit) <", "(self.rank, self.suit) <=")),
    (card.order, changed(CARD, "< (other.rank, other.suit)", "< (other.rank, 0)")),
    (card.names, changed(CARD, "King", "Knig")),
    (card.hides, changed(CARD, "not self.face_up", "False")),
    (pile.loads, changed(PILE, "import random", "import Random")),
    (
        pile.own_list,
        changed(PILE, "self):\n        self.cards = []", "self, c=[]): self.cards = c"),
    ),
    (pile.adds, changed(PILE, "append(", "insert(0, ")),
    (pile.removes, changed(PILE, f".pop({PICK})", f"[{PICK}]")),
    (pile.removes, changed(PILE, PICK, "random.randint(0, len(self.cards))")),
    (pile.is_fair, changed(PILE, PICK, "0")),
    (pile.is_fair, changed(PILE, PICK, "int(random.random() * (len(self.cards) - 1))")),
    (pile.empties, changed(PILE, PICK, "random.randrange(5)")),
    (pile.names, changed(PILE, "in self.cards)", "in sorted(self.cards))")),
    (pile.hides, changed(PILE, "str(card)", "str(type(card)(card.rank, card.suit))")),
    (game.begun, PLAIN | {GAME: files_in(STARTER)[GAME]}),
    (game.loads, changed(GAME, "import CardPile", "import Pile")),
    (game.deals, changed(GAME, "cards[0].face_up", "cards[1].face_up")),
    (game.deals, changed(GAME, "house_cards, self.your_cards,", "your_cards, self.house_cards,")),
    (game.own_deck, changed(GAME, "range(2, 15)", "range(2, 14)")),
    (game.scores_numbers, changed(GAME, "total += card.rank", "total = card.rank")),
    (game.scores_faces, changed(GAME, "card.rank > 10", "card.rank > 11")),
    (game.scores_aces, changed(GAME, "total += 1\n", "total += 11\n")),
    (game.scores_hidden, changed(GAME, "+= card.rank", "+= card.rank * card.face_up")),
    (game.stands, changed(GAME, "self.ui.hit_me()", "self.ui.hit_me")),
    (game.stands, changed(GAME, "you_done = True", "house_done = True")),
    (game.house_draws, changed(GAME, "< 17", "< 16")),
    (game.house_stands, changed(GAME, "< 17", "<= 17")),
    (game.takes_turns, changed(GAME, "self.draw(self.your_cards)", "self.draw(self.house_cards)")),
    (
        game.asks_when_bust,
        changed(GAME, "if self.ui", "if self.score(self.your_cards) < 22 and self.ui"),
    ),
    (game.runs_out, changed(GAME, "if self.deck.cards and", "if")),
    (game.turns_up, changed(GAME, "card.face_up = True", "card.faceup = True")),
    (game.says_game_over, changed(GAME, "self.ui.game_over()", "    self.ui.game_over()")),
    (ui.unchanged, changed("user_interface.py", "def hit_me", "def hit")),
    (ui.begun, PLAIN | {UI: files_in(STARTER)[UI]}),
    (ui.loads, changed(UI, "class SimpleUI", "class SimpleUi")),
    (ui.takes_a_game, changed(UI, "def set_game", "def setGame")),
    (ui.displays, changed(UI, SHOW, "pass")),
    (ui.keeps_the_secret, changed(UI, SHOW, f"self.game.house_cards.cards[0].face_up = 1; {SHOW}")),
    (ui.asks, changed(UI, ' == "y"', "")),
    (ui.shows_hands, changed(UI, '"against", self.game.your_cards', "")),
    (ui.shows_scores, changed(UI, '"and the House has", house', "")),
    (ui.higher_wins, changed(UI, 'print("You win")', '"You win"')),
    (ui.tie_loses, changed(UI, "yours > house", "yours >= house")),
    (ui.bust_loses, changed(UI, WINS, "house < yours <= 21 or house > 21")),
    (ui.house_bust_wins, changed(UI, " or house > 21", "")),
    (ui.twenty_one_is_safe, changed(UI, "yours <= 21", "yours < 21")),
]

# What a beginner does, and the one message that they get.
MISTAKES = {
    "a wrong indent": (
        changed(CARD, "        self.suit = suit", "         self.suit = suit"),
        "card.py, line 8: IndentationError: unexpected indent.",
    ),
    "a def outside its class": (
        changed(PILE, "    def __str__", "def __str__"),
        "CardPile has no method __str__: is its def in the class, and lined up?",
    ),
    "a def without self": (
        changed(PILE, "add(self, card)", "add(card)"),
        "card_pile.py, line 8: TypeError: CardPile.add() takes 1 positional argument but 2 were"
        " given. The checker was trying pile.add(card).",
    ),
    "an attribute without self": (
        changed(CARD, "return (self.rank, self.suit)", "return (rank, suit)"),
        "card.py, line 15: NameError: name 'rank' is not defined."
        " The checker was trying Card(2, 3) < Card(2, 3).",
    ),
    "print for return": (
        changed(GAME, "return total", "print(total)"),
        "blackjack_game.py, line 41: score() of a pile with 7 of Clubs gave None, and should give"
        " 7. Does the method return its answer?",
    ),
    "a shared list": (
        changed(PILE, "def __init__(self):\n        self.cards = []", "cards = []"),
        "card_pile.py: Two new piles share one list",
    ),
    "a misspelt method": (
        changed(PILE, "remove_random", "removeRandom"),
        "CardPile has no method remove_random: is removeRandom a misspelling?",
    ),
    "a misspelt method that is inherited too": (
        changed(UI, "hit_me", "hitMe"),
        "SimpleUI has no method hit_me: is hitMe a misspelling?",
    ),
    "a misspelt import": (
        changed(GAME, "import CardPile", "import Pile"),
        "line 2: ImportError: cannot import name 'Pile' from 'card_pile' (card_pile.py).",
    ),
    "the starter's fault": (
        changed(GAME, "< 17", "<= 17"),
        "blackjack_game.py, line 24: The House had 10 and 7, which is 17, and took another card.",
    ),
    "a missing file": (
        {name: code for name, code in PLAIN.items() if name != UI},
        "There is no simple_ui.py.",
    ),
    "a stray input": (
        changed(UI, 'print("You have"', 'input(); print("You have"'),
        "simple_ui.py, line 19: It called input(), and nobody is there to answer.",
    ),
    "a control character": (changed(CARD, 'return "?"', 'return "\\x1b[2J"'), r"gave '\x1b[2J'"),
}

ORDER = "return (self.rank, self.suit) <"
RUNAWAYS = {
    "loops": ("while True: pass", "card.py, line 15: It ran out of time after 1.5 s."),
    "exits": ("exit()", "card.py, line 15: It called exit(). The checker was trying Card(2, 3) <"),
    "dies": ("import os; os._exit(0)", "Its process crashed, or ended itself."),
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    handins = {str(number): files for number, (_, files) in enumerate(FAULTS)}
    handins |= {name: files for name, (files, _) in MISTAKES.items()}
    for name, files in (handins | {"starter": files_in(STARTER)}).items():
        write(folder, under(name, files))
    return marks(folder, SOLUTIONS)


@pytest.mark.parametrize("style", ["plain", "modern", "javalike"])
def test_a_right_solution_passes_every_check(marked, style):
    assert failures(marked[style]) == {}
    assert marked[style]["passed"] == marked[style]["total"] == len(CHECKS)


def test_the_starter_fails_every_stage(marked):
    failed = {one["stage"] for one in marked["starter"]["checks"] if one["result"] == "fail"}
    assert failed == {"card", "pile", "game", "ui"}


@pytest.mark.parametrize("number", range(len(FAULTS)), ids=[one.test.__name__ for one, _ in FAULTS])
def test_a_fault_fails_its_own_check_and_no_other(marked, number):
    check, _ = FAULTS[number]
    assert list(failures(marked[str(number)])) == [check.name]
    for verdict in marked[str(number)]["checks"]:
        assert verdict["result"] != "skip" or f'"{check.name}"' in verdict["message"]


def test_every_check_has_a_planted_fault_and_a_name_of_its_own():
    assert sorted({check.name for check, _ in FAULTS}) == sorted(check.name for check in CHECKS)


@pytest.mark.parametrize("check", [card.order, game.house_stands, game.scores_aces, pile.is_fair])
def test_a_fault_that_nothing_builds_on_costs_one_check(marked, check):
    number = [one for one, _ in FAULTS].index(check)
    assert marked[str(number)]["passed"] == len(CHECKS) - 1


@pytest.mark.parametrize("name", MISTAKES)
def test_a_beginner_is_told_what_is_wrong(marked, name):
    messages = failures(marked[name]).values()
    assert messages
    assert all(MISTAKES[name][1] in message for message in messages), messages


def test_a_runaway_fails_its_check_and_the_later_ones_still_run(tmp_path):
    for name, (code, _) in RUNAWAYS.items():
        write(tmp_path, under(name, changed(CARD, ORDER, f"{code}\n        {ORDER}")))
    marked = marks(tmp_path, "--timeout=1.5")
    for name, (_, message) in RUNAWAYS.items():
        assert failures(marked[name])[card.order.name].startswith(message)
        assert marked[name]["passed"] == len(CHECKS) - 1


def test_a_fair_pile_fails_less_than_once_in_ten_million_runs():
    size, draws = len(pile.CARDS), pile.DRAWS
    allowed = range(draws // size - pile.MARGIN, draws // size + pile.MARGIN + 1)
    ways = sum(math.comb(draws, times) * (size - 1) ** (draws - times) for times in allowed)
    assert size * (1 - Fraction(ways, size**draws)) < 1e-7
