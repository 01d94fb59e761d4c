"""Hand-ins as a course site gives them to a teacher."""

import os
import py_compile
from zipfile import ZipFile

import pytest

from blackjack_web.classroom.lab.checks import CHECKS
from blackjack_web.classroom.lab.folders import MAX_MB
from blackjack_web.classroom.lab.handins import MAX_FILES, find_handins

from .handins import PLAIN, changed, failures, marks, under, write, zipped

CLUTTER = {
    "__MACOSX/lab/._card.py": b"\0",
    "__pycache__/card.py": "",
    ".venv/lib/card.py": "",
    "venv/lib/card.py": "",
    "report.pdf": b"%PDF",
    "images/": "",
}
JAVA_NAMES = {name.title().replace("_", "")[:-2] + "py": code for name, code in PLAIN.items()}
WRITES = "open('log', 'w').close(); open(__file__ + '.log', 'w').close()\nRANKS ="

GOOD = {
    "folder": under("folder", PLAIN),
    "zip": {"zip.ZIP": zipped(PLAIN)},
    "deep": {"deep.zip": zipped(under("a/b/lab", PLAIN) | CLUTTER)},
    "Zoë Li_12_file": {"Zoë Li_12_file/lab.zip": zipped(under("lab", PLAIN))},
    "v1.0": under("v1.0", PLAIN | {"handin.zip": zipped(PLAIN)}),
    "renamed": under("renamed", JAVA_NAMES),
    "backslashes": {"backslashes.zip": zipped({f"lab\\{n}": code for n, code in PLAIN.items()})},
    "notepad": under("notepad", {n: "\ufeff" + c.replace("\n", "\r\n") for n, c in PLAIN.items()}),
    "signed": under("signed", {name: "# By me\n" + code for name, code in PLAIN.items()}),
    "writes": under("writes", changed("card.py", "RANKS =", WRITES)),
    "climbs": {"climbs.zip": zipped(under("/lab", PLAIN) | {"../card.py": ""})},
}
UNUSABLE = {
    "cut": ({"cut.zip": zipped(PLAIN)[:-99]}, "cut.zip is damaged, or is not a zip."),
    "garbled": (
        {"garbled.zip": zipped(PLAIN)[:60] + bytes(60) + zipped(PLAIN)[120:]},
        "blackjack_game.py ",
    ),
    "rar": ({"rar.rar": b"Rar!"}, "rar.rar is damaged, or is not a zip."),
    "empty zip": ({"empty zip.zip": zipped({})}, "It is empty."),
    "empty folder": ({"empty folder/": ""}, "It is empty."),
    "java": ({"java/src/Card.java": "class Card {}"}, "It is in Java, and this lab is in Python."),
    "essay": ({"essay/lab.pdf": b"%PDF"}, "It has none of the lab's files, such as card.py."),
    "large": (
        {"large.zip": zipped(PLAIN | {"film": bytes(MAX_MB * 2**20)})},
        "It is over 50 MB when unpacked.",
    ),
    "many": (
        {"many.zip": zipped(PLAIN | dict.fromkeys(map(str, range(MAX_FILES)), ""))},
        "It has over 2,000 files.",
    ),
    "twice": (
        under("twice", PLAIN | {"old/Card.py": ""}),
        "It has two candidates for card.py: card.py and old/Card.py. Keep one.",
    ),
}
DOWNLOAD = {
    name: content
    for files in [*GOOD.values(), *(files for files, _ in UNUSABLE.values())]
    for name, content in files.items()
}


@pytest.fixture(scope="module", params=["folder", "zip"])
def marked(request, tmp_path_factory):
    files = DOWNLOAD if request.param == "folder" else {"all.zip": zipped(under("lab", DOWNLOAD))}
    folder = write(tmp_path_factory.mktemp("download"), files)
    before = set(folder.rglob("*"))
    marked = marks(folder / "all.zip" if request.param == "zip" else folder)
    assert set(folder.rglob("*")) == before
    assert marked.keys() == GOOD.keys() | UNUSABLE.keys()
    return marked


@pytest.mark.parametrize("name", GOOD)
def test_it_is_marked_like_a_clean_one(marked, name):
    assert (failures(marked[name]), marked[name]["passed"]) == ({}, len(CHECKS))


@pytest.mark.parametrize("name", UNUSABLE)
def test_it_gets_a_row_that_says_why_it_cannot_be_checked(marked, name):
    assert marked[name]["error"].startswith(UNUSABLE[name][1])
    assert (marked[name]["passed"], marked[name]["checks"]) == (0, [])


@pytest.mark.parametrize(
    ("files", "paths", "names"),
    [
        (under("ana", PLAIN | {"a.zip": b"", "b.zip": b""}), "ana", "ana"),
        ({"ana.zip": zipped(under("src", PLAIN) | {"tests/test.py": ""})}, "ana.zip", "ana"),
        (under("ana", PLAIN), "ana ana/../ana", "ana"),
        ({"all/ana.zip": b""}, "all", "ana"),
        ({"ana/lab.zip": b"", "ben/final.zip": b""}, "ana ben", "ana ben"),
        ({"all/ana.zip": b"", "all/ben/": "", "all/card.py": ""}, "all", "ana ben"),
        (under("a/lab", PLAIN) | under("b/lab", PLAIN), "a/lab b/lab", "a/lab b/lab"),
        ({"ana.zip": b"", "ana/card.py": ""}, ".", "ana ana.zip"),
    ],
)
def test_a_path_is_one_handin_or_several(tmp_path, monkeypatch, files, paths, names):
    monkeypatch.chdir(write(tmp_path, files))
    found = find_handins([(tmp_path / path).relative_to(tmp_path) for path in paths.split()], print)
    assert list(found) == names.split()


def test_a_zip_with_a_password_is_named_as_such(tmp_path):
    with ZipFile(tmp_path / "ana.zip", "w") as archive:
        archive.writestr("card.py", "")
        archive.getinfo("card.py").flag_bits |= 1
    assert marks(tmp_path / "ana.zip")["ana"]["error"] == "card.py is locked by a password."


def test_an_edit_of_the_same_size_and_second_is_checked(tmp_path):
    file = write(tmp_path, changed("blackjack_game.py", "< 17", "< 18")) / "blackjack_game.py"
    os.utime(file, (0, 0))
    py_compile.compile(file, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    write(tmp_path, PLAIN)
    os.utime(file, (0, 0))
    assert failures(marks(tmp_path)[tmp_path.name]) == {}
