"""What `lab check` tells a student and a teacher, and the recipes in docs/lab.md."""

import csv
import shlex
from pathlib import Path

import pytest

from benchmarks.servers import ROOT
from blackjack_web.classroom.lab.checks import CHECKS, game
from blackjack_web.classroom.lab.marking import Marks, Verdict
from blackjack_web.classroom.lab.report import as_csv, as_text

from ...cli.test_commands import run
from ...test_docs import examples
from .handins import PLAIN, changed, write, zipped

PAGE = ROOT / "docs/lab.md"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def typed(line, answers=None):
    return run(*shlex.split(line.removeprefix("$ "))[1:], typed=answers)


def test_the_students_recipe(monkeypatch):
    new, cd, check = examples(PAGE, "sh")[0].splitlines()
    typed(new)
    monkeypatch.chdir(cd.split()[1])
    result = typed(check)
    assert result.output.endswith(examples(PAGE, "text")[0])
    assert result.exit_code == 1
    lines = result.output.splitlines()
    assert sum(line[:8] in ("  pass  ", "  FAIL  ", "  skip  ") for line in lines) == len(CHECKS)

    write(Path(), PLAIN)
    result = typed(check)
    assert result.output.endswith(f"\n{len(CHECKS)} of {len(CHECKS)} checks passed.\n")
    assert result.exit_code == 0


def test_the_consoles_recipe():
    output = typed(examples(PAGE, "sh")[-1], answers="n\n").output
    assert output.endswith("Your score: 14, House score: 17\nThe House wins\n")


def test_the_teachers_recipe(tmp_path):
    draws_on_17 = changed("blackjack_game.py", "< 17", "<= 17")
    download = {
        "ana.zip": zipped(PLAIN),
        "ben.zip": zipped(draws_on_17),
        "cy.zip": zipped(draws_on_17 | {"card.py": PLAIN["card.py"].replace(") < (", ") > (")}),
        "dee.zip": zipped({"Card.java": ""}),
        "index.html": "",
    }
    write(tmp_path, {"download.zip": zipped(download)})
    line, printed = examples(PAGE, "console")[0].split("\n", 1)
    result = typed(line)
    assert (result.stdout, result.exit_code) == (printed, 1)
    assert result.stderr == "Left out, as it is no hand-in: download.zip/index.html\n"

    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header[:4] == ["name", "passed", "total", "error"]
    assert {len(row) for row in [header, *rows]} == {4 + len(CHECKS)}
    column = header.index(f"game: {game.house_stands.name}")
    assert [(row[0], row[1], row[column]) for row in rows] == [
        ("ana", "47", "pass"),
        ("ben", "46", "fail"),
        ("cy", "45", "fail"),
        ("dee", "0", ""),
    ]


def test_a_students_text_stays_text():
    assert '\n"\'=1+1",0,' in as_csv([Marks("=1+1", [], "It is empty.")])
    text = as_text([Marks("ana", [Verdict("card", "A check", "fail", "\x1b[2J")])])
    assert "\x1b" not in text
    assert r"\x1b[2J" in text


def test_the_wrong_folder_is_named(tmp_path):
    result = run("lab", "check")
    assert result.output == f"{tmp_path.name} could not be checked. It is empty.\n"
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("nowhere", "'nowhere' does not exist"),
        ("card.py", "Give the folder that card.py is in"),
        ("--json --csv", "not both"),
        ("--timeout 0", "0 is not a number above 0"),
    ],
)
def test_bad_usage_exits_with_2_and_says_why(words, cause):
    Path("card.py").touch()
    result = run("lab", "check", *words.split())
    assert result.exit_code == 2
    assert cause in result.stderr
