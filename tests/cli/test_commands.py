import json
import os
import shlex
import signal
import socket
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from benchmarks.servers import Server, environment, free_port
from blackjack_web.cli import main
from blackjack_web.rules.cards import parse_scores
from blackjack_web.rules.shoe import full_shoe, without

from ..helpers import Insider, cases, each_round

COMMAND = [sys.executable, "-m", "blackjack_web"]


def run(*words, typed=None, **settings):
    env = {f"BLACKJACK_{key}": str(value) for key, value in settings.items()}
    return CliRunner().invoke(main, words, input=typed, env=env, catch_exceptions=False)


@each_round("simple_rounds")
def test_worked_rounds_at_the_console(case):
    typed = "".join({"hit": "y\n", "stand": "n\n"}[move] for move in case["moves"].split())
    output = run("console", typed=typed, STACKED_DECK=case["cards"]).output
    assert output.count("Another card? ") == len(case["moves"].split())
    assert output.splitlines()[-2:] == [
        f"Your score: {case['your_score']}, House score: {case['house_score']}",
        "You win" if case["outcome"] == "win" else "The House wins",
    ]


def test_the_console_hides_the_first_card_until_the_end():
    during, after = run("console", typed="n\n", STACKED_DECK="10S 9H QH 9C").output.split(
        "Game over"
    )
    yours = "You hold:\nQueen of Hearts\n9 of Clubs\n"
    assert f"House holds:\n?\n9 of Hearts\n{yours}Another card? " in during
    assert f"House holds:\n10 of Spades\n9 of Hearts\n{yours}" in after


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(("yes", "no"), [("y", "n"), ("Y", "N"), ("yes", "no"), (" Yes ", " No ")])
def test_console_answers_as_people_type_them(yes, no, ending):
    typed = ending.join(["", "maybe", yes, no, ""]).encode()
    output = run("console", typed=b"\xff\n" + typed, STACKED_DECK="10S 9H 2H 3C 4D").output
    assert output.count("Please answer yes or no.") == 3
    assert "Your score: 9," in output


def test_the_end_of_input_leaves_quietly():
    result = run("console", typed="")
    assert result.exit_code == 0
    assert "Game over" not in result.output


@pytest.mark.parametrize(("stream", "lines"), [("<&-", 1), (">&-", 1), ("0>/dev/null", 0)])
def test_a_console_that_cannot_be_used_gets_no_traceback(stream, lines):
    command = f"{shlex.join(COMMAND)} console {stream}"
    result = subprocess.run(command, shell=True, capture_output=True, timeout=20)
    assert result.returncode == len(result.stderr.splitlines()) == lines


def test_ctrl_c_leaves_without_a_traceback():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "console"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as game:
        seen = b""
        while b"Another card? " not in seen:
            seen += (more := game.stdout.read1())
            assert more
        game.send_signal(signal.SIGINT)
        assert game.communicate(timeout=20)[1] == b""


def test_the_rules_and_the_console_import_neither_flask_nor_numpy():
    code = "import sys, blackjack_web.cli; print({'flask', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_help_and_version():
    assert all(name in run("--help").output for name in main.commands)
    assert "version 1." in run("--version").output


def test_play_prints_the_address_opens_the_browser_and_serves(tmp_path, monkeypatch):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.new && mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    port = free_port()
    with Server([*COMMAND, "play", "--port", port], port, tmp_path) as server:
        assert Insider(server.url).press("deal stand").outcome
        for _ in range(500):
            if not opened.exists():
                time.sleep(0.02)
        assert opened.read_text() == f"{server.url}/\n"
        assert server.url in server.log.read_text()


@pytest.mark.parametrize("command", [["play"], []])
def test_a_port_in_use_gets_one_line(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run(*command, "--no-browser", "--port", str(port), DATA_DIR=tmp_path)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert f"port {port}: Address already in use" in line


@pytest.mark.parametrize("command", [COMMAND, [sys.executable, "-m", "gunicorn", "wsgi:app"]])
def test_a_data_folder_that_cannot_be_written_gets_one_line(command):
    env = environment({"DATA_DIR": f"{os.devnull}/games"})
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"BLACKJACK_DATA_DIR: Cannot keep games in {os.devnull}/games" in line


@pytest.mark.parametrize(("hand", "up"), [("10 6", "K"), ("T,6", "k"), ("KH, 6s", "10D")])
def test_odds_takes_cards_as_people_write_them(hand, up):
    row = next(r for r in cases("casino_moves") if (r["hand"], r["up"]) == ("6 10", "10"))
    expected = {move: float(row[move]) for move in ("stand", "hit", "double")}
    values = json.loads(run("odds", hand, up, "--json").output)
    assert values == pytest.approx(expected | {"surrender": -0.5}, abs=1e-8)


def test_odds_follows_the_rules_and_the_cards_seen():
    def best(*flags):
        return run("odds", "10 6", "K", "--decks", "2", *flags).output.splitlines()[1].split()

    assert best() == ["surrender", "-0.500000", "best"]
    assert best("--surrender", "none")[0] == "hit"
    assert best("--surrender", "none", "--seen", "5 5 4 4")[0] == "stand"
    assert best("--seen", "5 5", "--seen", "4 4", "--surrender=none") == best(
        "--seen", "5 5 4 4", "--surrender=none"
    )


def test_odds_needs_no_quotes():
    assert run("odds", "10", "6", "K").output == run("odds", "10 6", "K").output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["10 X", "K"], "Cannot read 'X'"),
        (["10", "K"], "at least two cards"),
        (["10 6"], "and then the up card"),
        (["2 3", "4", "--seen", "5", "6"], "in quotes"),
        (["10 6", "K 2"], "one card, not 2"),
        (["10 6 9", "K"], "25 is finished"),
        (["A A A A", "A", "--decks", "1"], "Too many aces: a 1-deck shoe has 4, not 5."),
        (["10 6", "K", "--decks", "3"], "--decks"),
    ],
)
def test_odds_names_what_it_cannot_read(words, cause):
    result = run("odds", *words)
    assert result.exit_code != 0
    assert cause in result.output


@pytest.mark.parametrize("row", cases("variant_moves")[:12])
def test_odds_takes_the_other_rules(row):
    hand, up = parse_scores(row["hand"]), int(row["up"])
    unseen = tuple(map(int, row["unseen"].split()))
    gone = [n - left for n, left in zip(without(full_shoe(8), (*hand, up)), unseen, strict=True)]
    seen = " ".join(f"{score} " * count for score, count in enumerate(gone, 1))
    names = ("soft17", "double_after_split", "hole_card", "double_on", "split_aces")
    flags = [f"--{name.replace('_', '-')}={row[name]}" for name in names]
    output = run("odds", row["hand"], row["up"], "--decks=8", f"--seen={seen}", "--json", *flags)
    moves = ("stand", "hit", "double", "split", "surrender")
    expected = {move: float(row[move]) for move in moves if row[move]}
    assert json.loads(output.output) == pytest.approx(expected, abs=1e-6)
