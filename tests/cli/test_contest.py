import json
import re
from pathlib import Path

import pytest

from benchmarks.servers import ROOT
from blackjack_web.classroom.contest.terms import EntryResult

from ..classroom.conftest import own_environment  # noqa: F401
from ..test_docs import examples
from .test_commands import run

PAGE = ROOT / "docs/bots.md"


@pytest.fixture(autouse=True)
def handins(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("handins").mkdir()
    for code in examples(PAGE, "python"):
        if name := re.match(r"# (handins/.*)", code):
            Path(name[1]).write_text(code)


def test_the_teachers_recipe():
    (session,) = examples(PAGE, "console")
    typed, printed = session.split("\n", 1)
    assert run(*typed.split()[2:]).output == printed


def test_the_printed_seed_repeats_a_run():
    Path("coin.py").write_text("import random\ndef bot(seen): return random.choice(seen.moves)")
    words = "contest", "coin.py", "--rounds=200"
    first = run(*words).output
    assert run(*words, "--seed", re.search(r"The seed was (\d+)", first)[1]).output == first
    assert run(*words).output != first


def test_each_python_file_plays_once_and_any_other_is_named():
    for name in "._ana.py", "dee.py.txt", "EVE.PY", "group/fay/fay.py", "group/venv/six.py":
        Path("handins", name).parent.mkdir(parents=True, exist_ok=True)
        Path("handins", name).write_text("def bot(seen): return 'stand'")
    result = run("contest", "handins", "handins/../handins/ana.py", "--rounds=2", "--json")
    names = [entry["name"] for entry in json.loads(result.stdout)["entries"]]
    assert sorted(names) == ["EVE", "ana", "ben", "cy", "fay"]
    assert result.stderr == "Left out, as it is no .py file: handins/dee.py.txt\n"


@pytest.mark.parametrize(
    ("to_file", "to_screen"),
    [("marks.CSV", "--csv"), ("marks.txt --json", "--json"), ("marks.txt", "")],
)
def test_output_holds_what_would_have_been_printed(to_file, to_screen):
    Path("Zoë.py").write_text("def bot(seen): return 'stand'")
    words = "contest", "Zoë.py", "--rounds=2", "--seed=1"
    assert "Zoë" in run(*words, "--output", *to_file.split()).stdout
    assert Path(to_file.split()[0]).read_bytes() == run(*words, *to_screen.split()).stdout_bytes


@pytest.mark.parametrize("name", ["marks.csv", "marks.json", "marks.txt"])
def test_output_replaces_a_report_of_ours_and_nothing_else(monkeypatch, name):
    only_the_mark = [EntryResult(None, [0, 1])]
    monkeypatch.setattr("blackjack_web.classroom.contest.play.hold", lambda *_: only_the_mark)
    words = "contest", "handins/ana.py", "--rounds=2", "--output", name
    assert [run(*words).exit_code for _ in range(2)] == [0, 0]
    Path(name).write_text("name,passed\n")
    assert f"{name} is there already, and is no report of ours" in run(*words).stderr
    assert Path(name).read_text() == "name,passed\n"


def test_the_students_own_check():
    (line,) = examples(PAGE, "sh")
    Path(line.split()[2]).write_text(Path("handins/cy.py").read_text())
    assert "line 3: IndexError" in run(*line.split()[1:]).output


def test_the_mark_has_no_time_limit():
    Path("endless.py").write_text("def bot(seen):\n    while True: pass")
    result = run("contest", "endless.py", "--rounds=10000", "--timeout=0.001", "--csv", "--seed=1")
    _, mark, endless = result.stdout.splitlines()
    assert mark.startswith('"","basic_strategy",0.4')
    assert "ran out of time" in endless


@pytest.mark.parametrize(("rounds", "seconds"), [(2, 30), (10_000, 30), (25_000, 75)])
def test_the_default_time_out_grows_with_the_rounds(monkeypatch, rounds, seconds):
    given = []

    def hold(files, terms, progress):
        given.append(terms.cpu_seconds)
        return [EntryResult(None, [0, 1])]

    monkeypatch.setattr("blackjack_web.classroom.contest.play.hold", hold)
    run("contest", "handins", f"--rounds={rounds}")
    assert given == [seconds]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("empty", "There is no Python file in empty."),
        ("nowhere", "'nowhere' does not exist"),
        ("handins --json --csv", "not both"),
        ("handins --output nowhere/marks.csv", "There is no folder nowhere"),
        ("handins --output handins", "is a directory"),
        (f"handins --rounds 2 --output {'x' * 300}", "Cannot write xxx"),
        ("handins --timeout nan", "nan is not a number above 0"),
        ("handins --timeout inf", "inf is not a number above 0"),
        ("handins --output marks.xlsx", "cannot write a .xlsx file"),
        ("handins/ana.py --output handins/../handins/ana.py", "which this command needs"),
        ("handins --rounds 1", "1 is not in the range"),
    ],
)
def test_a_contest_that_cannot_run_says_why(words, cause):
    Path("empty").mkdir()
    result = run("contest", *words.split())
    assert result.exit_code
    assert cause in result.stderr
