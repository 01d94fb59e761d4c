"""A site's export comes back with one column filled, and is otherwise the same to the byte."""

import re
from types import SimpleNamespace

import pytest

from blackjack_web.classroom.lab.gradebook import BadGradebook, Gradebook
from blackjack_web.classroom.lab.handins import Handin

# A cell written as [old>new] is the only thing that may change.
CANVAS = """\
Student,ID,SIS Login ID,Section,Lab 3 (4711),Lab 30 (4712)
    Points Possible,,,,20.00,5.00
"Ash, Ana",101,aash,"A, B",[>19],=1+1
"Ash, Ana",102,aash2,A,3.00,
"""
EXPORTS = {
    "canvas": (CANVAS, "ashana", "101"),
    "canvas in German": (
        '\ufeffStudent;ID;Lab 3 (4711)\r\n    Points Possible;;10,00\r\nAsh, Ana;101;[>"9,5"]\r\n',
        "ashana",
        "101",
    ),
    "brightspace": (
        "OrgDefinedId,Last Name,First Name,Lab 3 Points Grade <Numeric MaxPoints:10>,End\r\n"
        "#2027001,Ash,Zoë,[>9.5],#\r\n",
        "Zoe\u0308 Ash",
        "101",
    ),
    "moodle's worksheet": (
        '\ufeffIdentifier,"Full name",Lab 3,"Maximum Grade"\n"Participant 101","A. A",[>38],40.00',
        "Ana Ash",
        "101",
    ),
    "moodle's gradebook": (
        '"First name","Last name","ID number","Assignment: Lab 3 (Real)"\n'
        "Ana,Ash,7,[->95]\nBen,Birch,101,-\n",
        "Ana Ash",
        "101",
    ),
    "blackboard": (
        '"Last Name","First Name","Username","Lab 3 [Total Pts: 100 Score] |47"\n'
        '"Ash","Ana ""A""\nM.","AAsh",["Needs Grading">"95"]\n',
        "aash",
        "aash",
    ),
    "a teacher's own, in Latin-1": (
        "My class\n\nName\tlab 3\nZo\udceb\t\nAna Ash\t[>95]",
        "ash_ana",
        None,
    ),
}


def graded(student, id=None, grade=95):
    return SimpleNamespace(handin=Handin(student, student, student, id=id), grade=grade)


def version(export, side):
    return re.sub(r"\[([^][>]*)>([^][]*)\]", rf"\{side}", export).encode(errors="surrogateescape")


@pytest.fixture
def gradebook(tmp_path):
    def gradebook(export, column="Lab 3", out_of=None):
        (tmp_path / "grades.csv").write_bytes(version(export, 1))
        return Gradebook(tmp_path / "grades.csv", column, out_of)

    return gradebook


@pytest.mark.parametrize("site", EXPORTS)
def test_only_the_students_cell_changes(gradebook, site):
    export, student, id = EXPORTS[site]
    assert version(export, 1) != version(export, 2)
    assert gradebook(export).fill([graded(student, id)])[0] == version(export, 2)


def test_out_of_comes_before_what_the_export_says(gradebook):
    filled, lines = gradebook(CANVAS, out_of=7).fill([graded("ashana", "101")])
    assert b'"A, B",6.65,' in filled
    assert lines[1:] == ["No hand-in: Ash, Ana"]


def test_nothing_is_guessed(gradebook):
    export = "ID,Name,Lab 3\n1,Al,\n2,Al,\n3,Bo,\n4,Cy,7\n5,Di,\n6,Ed,\n7,Flo,[>95]\n8,Gus,4\n9,Hal"
    handins = [
        *(graded("Al"), graded("Bo"), graded("bo"), graded("Cy", grade=None), graded("Di", "6")),
        *(graded("Flo", "7"), graded("Flo", "70"), graded("Hal")),
    ]
    filled, lines = gradebook(export).fill(handins)
    assert filled == version(export, 2)
    assert lines[1:] == [
        "Another hand-in matches the same row: Bo",
        "Another hand-in matches the same row: bo",
        "No hand-in: Gus",
        "No row matches this hand-in: Flo (70)",
        "Not checked, and so not graded: Cy",
        "Several rows match this hand-in: Al",
        "Several rows match this hand-in: Di",
        "The row ends before the column: Hal",
    ]


@pytest.mark.parametrize(
    ("export", "column", "cause"),
    [
        (CANVAS, "Lab 4", "has no column Lab 4. It has: Student; ID;"),
        (CANVAS, "ID", "is not for grades"),
        ("ID,Lab 3 (1),Lab 3 (2)", "Lab 3", "several columns for Lab 3: Lab 3 (1); Lab 3 (2)."),
        ("Lab 3,Student\nn/a,Points Possible", "Lab 3", "full points as n/a. Give --out-of."),
        ("Vorname,Lab 3", "Lab 3", "has no column that says who a student is"),
        ("I\0D\0", "Lab 3", "is not a CSV file in UTF-8"),
    ],
)
def test_an_export_that_cannot_be_filled_says_why(gradebook, export, column, cause):
    with pytest.raises(BadGradebook, match=re.escape(cause)):
        gradebook(export, column)
