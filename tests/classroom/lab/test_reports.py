"""What `lab check` tells a student and a teacher, and the recipes in docs/lab.md."""

import csv
import shlex
from pathlib import Path

import pytest

from benchmarks.servers import ROOT
from blackjack_web.classroom.lab.checks import CHECKS, STAGES, game
from blackjack_web.classroom.lab.handins import Handin
from blackjack_web.classroom.lab.marks import CheckResult, Marks
from blackjack_web.classroom.lab.report import as_csv, as_feedback, as_text

from ...cli.test_commands import run
from ...test_docs import examples
from .downloads import Student, download
from .handins import PLAIN, changed, write, zipped

PAGE = ROOT / "docs/lab.md"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def typed(line, answers=None):
    return run(*shlex.split(line.removeprefix("$ "))[1:], typed=answers)


def test_the_students_recipe(monkeypatch):
    new, cd, check = examples(PAGE, "sh")[1].splitlines()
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
    typo = draws_on_17 | {"card.py": PLAIN["card.py"].replace("rank == other", "rank = other")}
    students = [
        Student("Ana", "Ash", 101, [{"lab.zip": zipped(PLAIN)}]),
        Student("Ben", "Birch", 102, [draws_on_17], late=True),
        Student("Cy", "Cole", 103, [typo]),
        Student("Dee", "Dunn", 104, [{"Card.java": ""}]),
    ]
    export = """Student,ID,Lab 3 (4711)\n    Points Possible,,20.00
"Ash, Ana",101,{}\n"Birch, Ben",102,{}\n"Cole, Cy",103,{}\n"Dunn, Dee",104,\n"Elm, Eve",105,\n"""
    files = {"download.zip": zipped(download("canvas", students)[0])}
    write(tmp_path, files | {"grades.csv": export.format("", "", "")})
    line, printed = examples(PAGE, "console")[0].split("\n", 1)
    result = typed(f"{line} --output marks.csv")
    assert (result.output, result.exit_code) == (printed, 1)
    assert Path("grades-marked.csv").read_text() == export.format(20, 19.2, 14.2)

    alone = run("lab", "check", str(write(Path("cy"), typo))).stdout
    assert Path("feedback/colecy.txt").read_text() == alone
    assert len(list(Path("feedback").iterdir())) == len(students)

    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0])[:4] == ["name", "passed", "total", "error"]
    columns = "student", "id", "late", "grade", "card", f"game: {game.house_stands.name}"
    assert [[row[column] for column in columns] for row in rows] == [
        ["ashana", "'101", "False", "100", "10", "pass"],
        ["birchben", "'102", "True", "96", "10", "fail"],
        ["colecy", "'103", "False", "71", "1", "fail"],
        ["dunndee", "'104", "False", "", "0", ""],
    ]


def test_a_second_run_replaces_our_files_and_marks_none_of_them(tmp_path):
    write(tmp_path, {"ana/": "", "ben/": "", "grades.csv": "Name,Lab\nAna,"})
    line = (
        "$ blackjack-web lab check --output m.txt --feedback to --gradebook grades.csv --column Lab"
    )
    assert typed(line).output == typed(line).output
    assert "0 of 2 hand-ins" in Path("m.txt").read_text()
    Path("to/ben.txt").write_text("Well done")
    assert "ben.txt is there already" in typed(line).stderr
    assert Path("to/ben.txt").read_text() == "Well done"


def unchecked(student, id=None):
    return Marks(Handin(student, student, student, id=id), error="It is empty.")


def test_each_student_has_a_feedback_file_of_their_own_on_any_system():
    names = [("Al", "1"), ("Al", "2"), ("Bo",), ("bo",), ("../c?",), ("Con",)]
    files = as_feedback([unchecked(*name) for name in names])
    assert list(files) == [f"{n}.txt" for n in ("Al (1)", "Al (2)", "Bo", "bo~2", ".._c_", "Con~1")]


def test_a_students_text_stays_text():
    assert '\n"\'=1+1",0,' in as_csv([unchecked("=1+1")])
    results = [CheckResult(stage.name, "A check", "fail", "\x1b[2J", "\a") for stage in STAGES]
    text = as_text([Marks(Handin("", "", ""), results)])
    assert not {"\x1b", "\a"} & set(text)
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
        ("class.zip --output class.zip", "would replace class.zip"),
        ("--output marks.xlsx", "cannot write a .xlsx file"),
        ("--column Lab", "give both --gradebook and --column"),
        ("--gradebook card.py --column Lab", "has no column that says who a student is"),
        ("--out-of nan", "nan is not a number above 0"),
        ("--json --csv", "not both"),
        ("--timeout 0", "0 is not a number above 0"),
    ],
)
def test_bad_usage_exits_with_2_and_says_why(words, cause):
    write(Path(), {"card.py": "", "class.zip": ""})
    result = run("lab", "check", *words.split())
    assert result.exit_code == 2
    assert cause in result.stderr
