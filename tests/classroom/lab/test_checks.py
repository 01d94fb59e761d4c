"""Right solutions pass every check, and each check catches a fault that is planted for it."""

import math
from fractions import Fraction

import pytest

from blackjack_web.classroom.lab.checks import CHECKS, STAGES, card, game, pile, ui
from blackjack_web.classroom.lab.work import STARTER

from .handins import PLAIN, SOLUTIONS, changed, failures, files_in, marks, under, write

CARD, PILE, GAME, UI = "card.py", "card_pile.py", "blackjack_game.py", "simple_ui.py"
PICK = "random.randrange(len(self.cards))"
WINS = "yours <= 21 and (yours > house or house > 21)"
SHOW = 'print("House:", self.game.house_cards)'
SCORES = '"You have", yours, "and the House has", house'
HOUSE_SCORE = "self.game.score(self.game.house_cards)"
HOUSE_DRAWS = "self.house_cards.add(self.deck.remove_random())"
MODERN = files_in(SOLUTIONS / "modern")

# These are right too, since the wording and the layout are the student's to choose.
FLOURISHES = {
    "next time": changed(UI, "The House wins", "The House wins. Maybe you win next time!"),
    "thanks": changed(
        UI,
        'print("The House wins")',
        'print("The House wins")\n        print("Thanks for playing")',
    ),
    "names after scores": changed(UI, SCORES, 'yours, "You", house, "House"'),
    "names above scores": changed(UI, SCORES, 'f"House  You\\n{house}  {yours}"'),
    "taunts": changed(UI, '"Another card? "', "__import__('random').choice('ABCDEFGH')"),
    "shows the face-up score": changed(
        UI, SHOW, f"{SHOW}; print(self.game.house_cards.cards[1].rank)"
    ),
}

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
    (card.silent, changed(CARD, "self.suit = suit", "self.suit = suit; print(rank)")),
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
    (pile.is_fair, changed(PILE, PICK, "random.randrange(min(13, len(self.cards)))")),
    (pile.is_fair, changed(PILE, "import random", "import random\nrandom.seed(1)")),
    (pile.silent, changed(PILE, "append(card)", "append(card); print('Added')")),
    (pile.empties, changed(PILE, PICK, "random.randrange(max(5, len(self.cards)))")),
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
    (game.leaves_the_cards, changed(GAME, "total += 10", "total += 10; card.rank = 10")),
    (
        game.leaves_the_cards,
        changed(GAME, "card in pile.cards", "card in pile.cards.sort() or pile.cards"),
    ),
    (game.varies, changed(GAME, "import Card\n", "import Card\nimport random; random.seed(1)\n")),
    (game.displays, changed(GAME, "self.draw(self.house_cards)", HOUSE_DRAWS)),
    (game.silent, changed(GAME, "return total", "print(total); return total")),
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
    # This game needs what its author has added to Card and CardPile, which no stand-in has.
    (card.names, MODERN | {"names/__init__.py": MODERN["names/__init__.py"].replace("King", "K")}),
    (ui.unchanged, changed("user_interface.py", "def hit_me", "def hit")),
    (ui.begun, PLAIN | {UI: files_in(STARTER)[UI]}),
    (ui.loads, changed(UI, "class SimpleUI", "class SimpleUi")),
    (ui.takes_a_game, changed(UI, "def set_game", "def setGame")),
    (ui.displays, changed(UI, SHOW, "pass")),
    (ui.keeps_the_secret, changed(UI, SHOW, f"self.game.house_cards.cards[0].face_up = 1; {SHOW}")),
    (ui.keeps_the_secret, changed(UI, SHOW, f"{SHOW}; print({HOUSE_SCORE})")),
    (ui.keeps_the_secret, changed(UI, SHOW, f"{SHOW}; print('Bust' * ({HOUSE_SCORE} > 21))")),
    (ui.keeps_the_secret, changed(UI, '"Another card? "', "self.game.house_cards.cards[0].rank")),
    (ui.long_hands, changed(UI, '"You:", self.game.your_cards', "*self.game.your_cards.cards[:2]")),
    (
        ui.long_hands,
        changed(UI, '"against", self.game.your_cards', "*self.game.your_cards.cards[:4]"),
    ),
    (ui.one_result, changed(UI, "The House wins", "You lose")),
    (ui.one_result, changed(UI, 'else:\n            print("The', 'print("The')),
    (ui.runs, changed(UI, "    game.end()\n", "")),
    (ui.runs, changed(UI, "    game.start()", "    import random; random.seed(1); game.start()")),
    (ui.runs, PLAIN | {"random.py": "print('My first program')"}),
    (ui.asks, changed(UI, ' == "y"', "")),
    (ui.shows_hands, changed(UI, '"against", self.game.your_cards', "")),
    (ui.shows_scores, changed(UI, '"and the House has", house', "")),
    (ui.shows_scores, changed(UI, SCORES, '"You have", house, "and the House has", yours')),
    (ui.shows_scores, changed(UI, SCORES, 'f"House\'s total: {yours}\\nYour score is {house}"')),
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
        "simple_ui.py, line 20: It called input(), and nobody is there to answer.",
    ),
    "UTF-16": (
        PLAIN | {PILE: PLAIN[PILE].encode("utf-16")},
        "card_pile.py is not saved as UTF-8. Save it again with that encoding.",
    ),
    "a stray random.py": (
        PLAIN | {"random.py": ""},
        "has no attribute 'randrange'. Your random.py hides Python's own random. Rename it.",
    ),
    "a write outside": (
        changed(CARD, "RANKS =", "open('../../log', 'w')\nRANKS ="),
        "card.py, line 1: PermissionError: Your code may not write outside its own folder",
    ),
    "the answers": (
        PLAIN | {PILE: "from blackjack_web.classroom.lab.stand_ins import CardPile"},
        "Line 1 of card_pile.py imports blackjack_web",
    ),
    "a control character": (changed(CARD, 'return "?"', 'return "\\x1b[2J"'), r"gave '\x1b[2J'"),
}

TOUCHED = {name: f"{code}\nBY = 'me'" for name, code in files_in(STARTER).items()}
del TOUCHED["user_interface.py"]
TYPO = changed(CARD, "self.rank == other.rank", "self.rank = other.rank")

ORDER = "return (self.rank, self.suit) <"
RUNAWAYS = {
    "loops": ("while True: print(self.rank)", "card.py, line 15: It ran out of time after 0.5 s."),
    "exits": ("exit()", "card.py, line 15: It called exit(). The checker was trying Card(2, 3) <"),
    "dies": ("import os; os._exit(0)", "Its process crashed, or ended itself."),
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    handins = {str(number): files for number, (_, files) in enumerate(FAULTS)}
    handins |= {name: files for name, (files, _) in MISTAKES.items()}
    handins |= FLOURISHES | {"starter": files_in(STARTER), "touched": TOUCHED, "typo": TYPO}
    handins["full disk"] = changed(CARD, "RANKS =", "raise OSError(28, 'No space')\nRANKS =")
    for name, files in handins.items():
        write(folder, under(name, files))
    return marks(folder, SOLUTIONS)


@pytest.mark.parametrize("style", ["plain", "modern", "javalike", *FLOURISHES])
def test_a_right_solution_passes_every_check(marked, style):
    assert failures(marked[style]) == {}
    assert marked[style]["passed"] == marked[style]["total"] == len(CHECKS)
    assert marked[style]["grade"] == 100


def test_the_starter_fails_every_stage(marked):
    failed = {one["stage"] for one in marked["starter"]["checks"] if one["result"] == "fail"}
    assert failed == {"card", "pile", "game", "ui"}


def test_the_starters_own_code_earns_nothing(marked):
    assert marked["touched"]["passed"] > 20
    assert marked["starter"]["grade"] == marked["touched"]["grade"] == 0


def test_a_file_that_cannot_be_imported_costs_its_own_quarter(marked):
    typo = marked["typo"]
    assert (typo["grade"], typo["failed"], typo["skipped"]) == (75, 1, len(card.stage.checks) - 2)
    assert typo["stand_ins"] == {stage.name: ["card.py"] for stage in STAGES[1:]}


def test_a_failure_shows_what_was_printed(marked):
    (failed,) = (one for one in marked["print for return"]["checks"] if one["result"] == "fail")
    assert failed["printed"] == "7"


@pytest.mark.parametrize("number", range(len(FAULTS)), ids=[one.test.__name__ for one, _ in FAULTS])
def test_a_fault_fails_its_own_check_and_no_other(marked, number):
    check, _ = FAULTS[number]
    assert list(failures(marked[str(number)])) == [check.name]
    for verdict in marked[str(number)]["checks"]:
        assert verdict["result"] != "skip" or f'"{check.name}"' in verdict["message"]


def test_every_check_has_a_planted_fault_and_a_name_of_its_own():
    assert sorted({check.name for check, _ in FAULTS}) == sorted(check.name for check in CHECKS)


def test_a_fault_costs_one_check_unless_others_cannot_run_without_it(marked):
    needed = {need.name for check in CHECKS for need in check.needs}
    for number, (check, _) in enumerate(FAULTS):
        assert check.name in needed or marked[str(number)]["passed"] == len(CHECKS) - 1
        assert 75 <= marked[str(number)]["grade"] < 100


@pytest.mark.parametrize("name", MISTAKES)
def test_a_beginner_is_told_what_is_wrong(marked, name):
    first, *_ = failures(marked[name]).values()
    assert MISTAKES[name][1] in first


def test_a_runaway_fails_its_check_and_the_later_ones_still_run(tmp_path):
    for name, (code, _) in RUNAWAYS.items():
        write(tmp_path, under(name, changed(CARD, ORDER, f"{code}\n        {ORDER}")))
    marked = marks(tmp_path, "--timeout=0.5")
    for name, (_, message) in RUNAWAYS.items():
        assert failures(marked[name])[card.order.name].startswith(message)
        assert marked[name]["passed"] == len(CHECKS) - 1
    assert "2\n" * 6 + "...\n" in "".join(one["printed"] for one in marked["loops"]["checks"])


def test_a_full_disk_is_an_error_and_no_failed_check(marked):
    handin = marked["full disk"]
    assert handin["error"].startswith("This computer could not run it")
    assert (handin["grade"], handin["checks"]) == (None, [])


def test_a_fair_pile_fails_less_than_once_in_ten_million_runs():
    size, draws = len(pile.CARDS), pile.DRAWS
    allowed = range(draws // size - pile.MARGIN, draws // size + pile.MARGIN + 1)
    ways = sum(math.comb(draws, times) * (size - 1) ** (draws - times) for times in allowed)
    misses_a_card = 52 * Fraction(51, 52) ** pile.DRAWS_FROM_A_DECK
    assert size * (1 - Fraction(ways, size**draws)) + misses_a_card < 1e-7
