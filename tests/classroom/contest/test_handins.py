"""One contest of files as students hand them in, and what each of them gets."""

import json
import os
import py_compile
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from blackjack_web import basic_strategy, simulate

ROUNDS = 40
BOT = 'def bot(seen):\n    return "hit" if sum(seen.hand) < 17 else "stand"\n'
INTERFACE = """
class Mine:
    def set_game(self, game): self.game = game
    def display(self): print("♠", self.game.your_cards)
    def hit_me(self): return self.game.score(self.game.your_cards) < 17
    def game_over(self): pass
"""
PLAY = BOT.replace("def bot", "def play")

# From Python 3.14 an annotation needs no quotes, and is evaluated only if somebody asks for it.
SEEN = "Seen" if sys.version_info >= (3, 14) else "'Seen'"
ANNOTATED = f"""
import typing
if typing.TYPE_CHECKING:
    from blackjack_web import SimpleSituation as Seen
{PLAY.replace("(seen)", f"(seen: {SEEN})")}"""

HELPERS = {"limits": "def limit(seen): return 17", "faulty": "\n1 / 0"}

PLAYERS = {
    "named bot": BOT + "def helper(hand): pass",
    "one function": "from math import sqrt\n" + PLAY + "def main(argv=None): pass",
    "cached": "import functools\n@functools.cache\n" + PLAY,
    "one class": "from blackjack_web import SimpleUI\n" + INTERFACE + "def helper(pile): pass",
    "a base class": INTERFACE.replace("17", "0") + INTERFACE.replace("Mine", "Better(Mine)"),
    "a protocol": "import typing" + INTERFACE.replace("Mine", "UI(typing.Protocol)") + INTERFACE,
    "a dataclass": "import dataclasses\n@dataclasses.dataclass\nclass Note:\n  n: 'int'\n" + BOT,
    "bom": "\ufeff" + BOT,
    "crlf": BOT.replace("\n", "\r\n"),
    "Ana Li (2)": BOT,
    "random": "import random\nrandom.random()\n" + BOT,
    "prints": BOT.replace("    ", "    print(seen); os.write(2, b'!'); ") + "import os",
    "main block": BOT + "if __name__ == '__main__':\n    input()",
    "arguments": "import argparse\nargparse.ArgumentParser().parse_args()\n" + BOT,
    "writes": "open('notes', 'x').close()\n" + BOT,
    "writes too": "open('notes', 'x').close()\n" + BOT,
    "options": PLAY.replace("seen)", "seen, *args, **kwargs)", 1) + "def log(*words): pass",
    "annotated": ANNOTATED,
    "bets": PLAY + "def bets(true_count): return 1",
    "has a helper": "from limits import limit\n" + BOT.replace("17", "limit(seen)"),
    "imports a rival": "from bom import bot",
    "patches": "import blackjack_web as b\nb.odds.simulation.Estimate.of = None\n" + BOT,
}

FIRST = "In round 1 the hand was HAND and the open moves were 'hit', 'stand'."
FAILURES = {
    "syntax": ("\ndef bot(seen)\n    pass", ", line 2: SyntaxError: expected ':'."),
    "no bot": (
        "limit = 17",
        ": It has no bot: define bot(seen), or a class with set_game, display, hit_me, game_over.",
    ),
    "two functions": (
        PLAY + "def other(seen): pass",
        ": More than one function could be meant: play, other. Name one bot.",
    ),
    "two classes": (
        INTERFACE + INTERFACE.replace("Mine", "Other"),
        ": More than one class could be meant: Mine, Other. Keep one.",
    ),
    "three methods": (INTERFACE.replace("game_over", "over"), ": The class Mine lacks game_over."),
    "java names": (
        INTERFACE.replace("set_game", "setGame").replace("hit_me", "hitMe"),
        ": The class Mine has setGame, which must be spelt set_game,"
        " and has hitMe, which must be spelt hit_me.",
    ),
    "java names in a subclass": (
        "from blackjack_web import UserInterface"
        + INTERFACE.replace("Mine", "Mine(UserInterface)").replace("hit_me", "hitMe"),
        ": The class Mine has hitMe, which must be spelt hit_me.",
    ),
    "math": ("1 / 0", ", line 1: ZeroDivisionError: division by zero."),  # Others import math.
    "raises": (
        "import random\ndef bot(seen):\n    random.choice([])",
        f", line 3: IndexError: Cannot choose from an empty sequence. {FIRST}",
    ),
    "rambles": ("raise OSError('?' * 999)", f", line 1: OSError: {'?' * 300}"),
    "stops": ("def bot(seen):\n    next(iter([]))", f", line 2: StopIteration. {FIRST}"),
    "class raises": (
        INTERFACE.replace("print", "pint"),
        f", line 4: NameError: name 'pint' is not defined. {FIRST}",
    ),
    **{
        f"answers {answer}": (
            f"def bot(seen): return {answer!r}",
            f": It answered {answer!r}, which is not an open move. {FIRST}",
        )
        for answer in ("Hit", True, None)
    },
    "class waits": (
        INTERFACE.replace("return ", ""),
        f": Its hit_me answered None, not True or False. {FIRST}",
    ),
    "asks": (
        "def bot(seen): return input()",
        f", line 1: It called input(), and nobody is there to answer. {FIRST}",
    ),
    "exits": ("import sys\nsys.exit()", ", line 2: It called exit()."),
    "multiprocessing": (
        "import multiprocessing\nmultiprocessing.Process().start()",
        ", line 2: AssertionError: daemonic processes are not allowed to have children.",
    ),
    "utf-16": (BOT.encode("utf-16"), " is not saved as UTF-8. Save it again with that encoding."),
    "latin-1": (b"name = 'Zo\xeb'", " is not saved as UTF-8. Save it again with that encoding."),
    "dies": (
        "import os\ndef bot(seen): os._exit(0)",
        ": Its process crashed, or ended itself. That was in round 1.",
    ),
    "eats": (
        "import time\nhoard = b'x' * 520 * 2**20; time.sleep(60)",
        ", line 2: It took more than 512 MB of memory.",
    ),
}


def answering(condition):
    """An interface that hits below 17, and fails unless the condition holds at each question."""
    check = f"game = self.game; house = game.house_cards; assert {condition}; return"
    return "from blackjack_web import *" + INTERFACE.replace("return", check)


# What an interface may rely on, and what it must not learn, of the game that it is given.
PLAYERS |= {
    "scores what shows": answering("game.score(house) == house.visible_score > 0"),
    "no hidden rank": answering("house.cards[0].turned(True).rank is None"),
    "no deck": answering("not game._deck and game.outcome is None"),
    "names cards": answering("str(house).startswith('?\\n' + str(house.cards[1]))"),
    "is a game": answering("isinstance(game, BlackjackGame)"),
    "sees the house stop": answering(
        "SimpleSituation.of(game).house_stopped == (len(house) <= len(game.your_cards))"
    ),
    "restores": answering(
        "(copy := BlackjackGame.restore(WebUI(), game.snapshot())).house_cards.cards[0].rank > 11"
        " and copy.your_cards.cards == game.your_cards.cards"
    ),
    "keeps its pile": INTERFACE.replace("= game", "= game; self.mine = game.your_cards").replace(
        "score(self.game.your_cards)", "score(self.mine)"
    ),
    "reads the end": INTERFACE.replace(
        "pass", "assert self.game.outcome and self.game.house_cards.cards[0].rank"
    ),
}

BORROWERS = {
    "borrows": "from blackjack_web import basic_strategy as bot",
    "borrows deeper": "from blackjack_web.odds.strategy import basic_strategy as bot",
    "counts": "import blackjack_web\ndef bot(seen): return blackjack_web.hi_lo(seen)",
    "only imports": "from blackjack_web import basic_strategy\n" + BOT,
}


def hand_in(folder, files):
    for name, code in files.items():
        (folder / f"{name}.py").write_bytes(code.encode() if isinstance(code, str) else code)


SCRIPT = Path(sys.executable).with_name("blackjack-web")
SPAWNING = """
import multiprocessing
from blackjack_web.cli import main
from blackjack_web.classroom import referee

if __name__ == "__main__":
    referee._PROCESSES = multiprocessing.get_context("spawn")
    main()
"""


def contest(folder, *flags, start=("-m", "blackjack_web"), left_out=()):
    """By default it starts in the way that puts the students' folder first on Python's path."""
    words = ["contest", ".", "--json", "--seed=1", f"--rounds={ROUNDS}", *flags]
    run = subprocess.run(
        [sys.executable, *start, *words],
        cwd=folder,
        capture_output=True,
        check=True,
    )
    named = [f"Left out, as another file imports it: {name}.py" for name in left_out]
    assert run.stderr.decode().splitlines() == named
    return {entry["name"]: entry for entry in json.loads(run.stdout)["entries"]}


def measured(bot, table="simple"):
    result = simulate(bot, table=table, rounds=ROUNDS, seed=1)
    return result.mean, result.standard_error, None


def figures(entry):
    return entry["mean"], entry["standard_error"], entry["error"]


def hit_below_17(seen):
    return "hit" if sum(seen.hand) < 17 else "stand"


def leave_stale_bytecode(file):
    """As if the file had been run, and then edited within the same second."""
    code, saved = file.read_text(), file.stat().st_mtime
    file.write_text(code.replace("17", "11"))
    os.utime(file, (saved, saved))
    py_compile.compile(file, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    file.write_text(code)
    os.utime(file, (saved, saved))


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handins")
    hand_in(folder, PLAYERS | {name: code for name, (code, _) in FAILURES.items()})
    hand_in(folder, HELPERS | BORROWERS | {"has a faulty helper": "import faulty"})
    leave_stale_bytecode(folder / "named bot.py")
    leave_stale_bytecode(folder / "limits.py")
    handed_in = set(folder.rglob("*"))
    entries = contest(folder, left_out=sorted(HELPERS))
    assert set(folder.rglob("*")) == handed_in
    return entries


@pytest.fixture(scope="module")
def first_hand():
    hands = []
    simulate(lambda seen: hands.append(seen.hand) or "stand", table="simple", rounds=1, seed=1)
    return str(hands[0])


@pytest.mark.parametrize("name", PLAYERS)
def test_it_gets_what_simulate_gives(entries, name):
    assert figures(entries[name]) == measured(hit_below_17)


@pytest.mark.parametrize("name", FAILURES)
def test_it_fails_and_says_why(entries, first_hand, name):
    error = f"{name}.py{FAILURES[name][1]}".replace("HAND", first_hand)
    assert figures(entries[name]) == (None, None, error)


def test_a_helper_is_no_entry_and_its_fault_is_that_of_its_user(entries):
    assert not HELPERS.keys() & entries.keys()
    assert entries["has a faulty helper"]["error"].startswith("faulty.py, line 2: ZeroDivision")


def test_a_borrowed_bot_and_unused_bets_are_noted(entries):
    assert {name: entry["note"] for name, entry in entries.items() if entry["note"]} == {
        "borrows": "It calls the library's own basic_strategy.",
        "borrows deeper": "It calls the library's own basic_strategy.",
        "counts": "It calls the library's own hi_lo.",
        "bets": "Its function bets was not used, as every entry bets the same.",
    }
    assert figures(entries["borrows"]) == measured(basic_strategy)


def test_an_endless_bot_is_stopped_and_the_others_play(tmp_path):
    loops = "def bot(seen):\n    while True: pass"
    hand_in(tmp_path, {"loops": loops, "plays": BOT})
    entries = contest(tmp_path, "--timeout=0.5")
    error = "loops.py, line 2: It ran out of time after 0.5 s. That was in round 1."
    assert figures(entries["loops"]) == (None, None, error)
    assert figures(entries["plays"]) == measured(hit_below_17)


def test_the_casino_where_processes_start_afresh(tmp_path, tmp_path_factory):
    """As on Windows and macOS."""
    (script := tmp_path_factory.mktemp("bin") / "script.py").write_text(SPAWNING)
    chart = "from blackjack_web import basic_strategy as bot"
    hand_in(tmp_path, {"random": chart, "class": INTERFACE})
    entries = contest(tmp_path, "--table=casino", start=[script])
    assert figures(entries["random"]) == measured(basic_strategy, "casino")
    assert "only at the Simple table" in entries["class"]["error"]


def test_the_seed_repeats_bots_that_leave_it_to_chance(tmp_path):
    answers = {
        "coin": "random.choice(seen.moves)",
        "numpys coin": "str(numpy.random.choice(seen.moves))",
        "set": "seen.moves[len(list({str(n) * (n % 2 + 1) + str(seen) for n in range(9)})[0]) % 2]",
    }
    bot = "import numpy, random\ndef bot(seen): return "
    hand_in(tmp_path, {name: bot + answer for name, answer in answers.items()})
    first = contest(tmp_path, "--rounds=500")
    assert [entry["error"] for entry in first.values()] == [None] * 3
    assert contest(tmp_path, "--rounds=500") == first


STARTS_OTHERS = """
import subprocess, time
apart = subprocess.Popen(["sleep", "60"], start_new_session=True).pid
orphan = subprocess.getoutput("sleep 60 >/dev/null 2>&1 & echo $!")
subprocess.run(f"echo {{apart}} {{orphan}} > {pipe}", shell=True)
time.sleep(60)
"""


@pytest.mark.parametrize("ending", ["time-out", "SIGINT", "SIGKILL"])
def test_no_process_outlives_the_contest(tmp_path, tmp_path_factory, ending):
    os.mkfifo(pipe := tmp_path / ".started")
    hand_in(tmp_path, {"starts others": STARTS_OTHERS.format(pipe=str(pipe))})
    timeout = 0.1 if ending == "time-out" else 60
    with subprocess.Popen(
        [SCRIPT, "contest", tmp_path, "--rounds=2", f"--timeout={timeout}"],
        env=os.environ | {"TMPDIR": str(tmp_path_factory.mktemp("t"))},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # `pytest &` ignores it
    ) as run:
        family = [psutil.Process(int(pid)) for pid in pipe.read_text().split()]
        family += psutil.Process(run.pid).children(recursive=True)
        if ending != "time-out":
            run.send_signal(signal.Signals[ending])
    assert len(family) >= 4
    deadline = time.monotonic() + 20
    while any(map(is_alive, family)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
