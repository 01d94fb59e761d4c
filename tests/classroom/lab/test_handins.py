"""Hand-ins as students pack them, and which of their files would be run."""

import os
import py_compile
import struct
from pathlib import Path
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from blackjack_web.classroom.lab.download import MAX_FILES, MAX_MB

from .handins import PLAIN, changed, copies_in, failures, marks, under, write, zipped

CLUTTER = {
    "__MACOSX/lab/._card.py": b"\0",
    "__pycache__/card.py": "",
    "venv/lib/card.py": "",
    "Icon\r": "",
    "why?.txt": "",
    "I:O notes.txt": "",
    "aux.py": "",
    "film.mp4": bytes(2**21),
    "images/": "",
}
VENV = {f".venv/{number}/card.py": "" for number in range(MAX_FILES + 1)}
WRONG = dict.fromkeys(PLAIN, "wrong")
LAB = {name: code for name, code in PLAIN.items() if name != "card.py"}


def with_card_named(name):
    return LAB | {name: PLAIN["card.py"]}


def nested(depth):
    return zipped({"a.zip": nested(depth - 1), "b.txt": ""} if depth else PLAIN)


def understated():
    """A zip whose one member holds 20 MB, and declares 10 bytes."""
    whole = zipped({"card.py": bytes(20 * 2**20)})
    return whole.replace(struct.pack("<I", 20 * 2**20), struct.pack("<I", 10))


GOOD = {
    "folder": under("folder", PLAIN | CLUTTER),
    "zip": {"zip.ZIP": zipped(PLAIN | CLUTTER | VENV)},
    "deep": {"deep.zip": zipped(under("a/b/lab", PLAIN))},
    "Zoë Li_12_file": {"Zoë Li_12_file/lab.zip": zipped(under("lab", PLAIN))},
    "v1.0": under("v1.0", PLAIN | {"handin.zip": zipped(WRONG), "damaged.zip": ""}),
    "backups": under("backups", PLAIN | under("old", WRONG) | {"lab v1.zip": zipped(WRONG)}),
    "backslashes": {"backslashes.zip": zipped({f"lab\\{n}": code for n, code in PLAIN.items()})},
    "climbs": {"climbs.zip": zipped(under("/lab", PLAIN) | {"../card.py": "", "lab/../../x": ""})},
    "split": under(
        "split", {"card.py": PLAIN["card.py"], "lab.zip": zipped(LAB | {"card.py": ""})}
    ),
    "pictures": under("pictures", PLAIN | {"faces/hearts/a.png": "", "faces/clubs/a.png": ""}),
    "all term": under("all term", under("lab3", PLAIN) | {"lab2/notes.txt": ""}),
    "titled": under("titled/final", under("Casino Royale", PLAIN) | {"report.pdf": ""}),
    "same twice": under("same twice", PLAIN | {"card (1).py": PLAIN["card.py"]}),
    **{
        f"named {number}": under(f"named {number}", with_card_named(name))
        for number, name in enumerate(["card-1.py", "card (1).py", "CARD.PY", "card.py.txt"])
    },
}
UNUSABLE = {
    "cut": ({"cut.zip": zipped(PLAIN)[:-99]}, "cut.zip is damaged, or is not a zip."),
    "garbled": (
        {"garbled.zip": zipped(PLAIN)[:60] + bytes(60) + zipped(PLAIN)[120:]},
        "blackjack_game.py is damaged.",
    ),
    "understated": ({"understated.zip": understated()}, "card.py is damaged."),
    "endless": ({"endless.zip": nested(9)}, "It has zips within zips, over 5 deep."),
    "rar": ({"rar.rar": b"Rar!"}, "rar.rar is damaged, or is not a zip."),
    "empty zip": ({"empty zip.zip": zipped({})}, "It is empty."),
    "empty folder": ({"empty folder/": ""}, "It is empty."),
    "only a venv": ({"only a venv/.venv/card.py": ""}, "It is empty."),
    "java": ({"java/src/Card.java": "class Card {}"}, "It is in Java, and this lab is in Python."),
    "essay": ({"essay/lab.pdf": b"%PDF", "essay/lab3.py": ""}, "It has lab.pdf, lab3.py."),
    "large": (
        {"large.zip": zipped(PLAIN | dict.fromkeys(map(str, range(MAX_MB + 1)), bytes(2**20)))},
        "It is over 50 MB when unpacked.",
    ),
    "many": (
        {"many.zip": zipped(PLAIN | dict.fromkeys(map(str, range(MAX_FILES + 1)), ""))},
        "It has over 2,000 files.",
    ),
    "twice": (
        under("twice", {"card-1.py": ""} | PLAIN),
        "It has two candidates for card.py: card-1.py and card.py. Keep one.",
    ),
    "two tries": (
        under("two tries", under("v1", WRONG) | under("v2/lab", PLAIN)),
        "It cannot be told whether this is one hand-in or several. Check each by itself.",
    ),
    "lost.pdf": ({"lost.pdf": ""}, "it cannot be told whose it is."),
}
DOWNLOAD = {
    name: content
    for files in [*GOOD.values(), *(files for files, _ in UNUSABLE.values())]
    for name, content in files.items()
}


@pytest.fixture(scope="module", params=["folder", "zip"])
def copies(request, tmp_path_factory):
    files = DOWNLOAD if request.param == "folder" else {"all.zip": zipped(under("lab", DOWNLOAD))}
    copies = copies_in(write(tmp_path_factory.mktemp("download"), files))
    assert sorted(handin.name for handin, _ in copies) == sorted(GOOD | UNUSABLE)
    return {handin.name: copy for handin, copy in copies}


@pytest.mark.parametrize("name", GOOD)
def test_it_is_copied_like_a_clean_one(copies, name):
    assert copies[name] == PLAIN


@pytest.mark.parametrize("name", UNUSABLE)
def test_it_gets_an_error_that_says_why_it_cannot_be_checked(copies, name):
    assert copies[name].endswith(UNUSABLE[name][1])


CODE = {"card.py": "", "card_pile.py": ""}


@pytest.mark.parametrize(
    ("files", "paths", "students"),
    [
        (under("ana", CODE | {"a.zip": b"", "b.zip": b"", "Ana.zip": zipped(CODE)}), "ana", "ana"),
        ({"ana.zip": zipped(under("src", CODE) | {"tests/test.py": ""})}, "ana.zip", "ana"),
        (under("ana", CODE | {"shot_2027_01_09.png": ""}), "ana ana/../ana", "ana"),
        ({"all/ana.zip": b""}, "all", "ana"),
        ({"ana/lab.zip": b"", "ben/final.zip": b""}, "ana ben", "ana,ben"),
        ({"ana.zip": b"", "ana/card.py": ""}, ".", "ana,ana"),
        (under("all/ana", CODE) | {"all/ben/essay.pdf": ""}, "all", "ana,ben"),
        (
            {f"all/handin{n}/card.py": "" for n in range(4)},
            "all",
            "handin0,handin1,handin2,handin3",
        ),
        (
            dict.fromkeys(["Lab 1/ana/card.py", "Lab 1/ben/x.pdf", "Section B/cy/card.py"], ""),
            ".",
            "ana,ben,cy",
        ),
        (
            {"all/ana.zip": zipped(CODE), "all/ben_card.py": "", "all/cy_card.py": ""},
            "all",
            "ana,ben_card.py,cy_card.py",
        ),
        (under("all", CODE | {"ana.zip": zipped(CODE)}), "all", "ana,loose files in all"),
        *(
            (under(section, under("ana", CODE) | {pdf: ""}) | under("cy", CODE), ".", students)
            for section, pdf, students in [
                ("Section A", "ben.pdf", "ana,ben.pdf,cy"),
                ("Section A", "report.pdf", "ana,cy,report.pdf"),
                ("Monday", "ben.pdf", "ana,ben.pdf,cy"),
            ]
        ),
    ],
)
def test_a_path_is_one_handin_or_several(tmp_path, monkeypatch, files, paths, students):
    monkeypatch.chdir(write(tmp_path / "download", files))
    found = [handin for handin, _ in copies_in(*map(Path, paths.split()))]
    assert [handin.student for handin in found] == students.split(",")
    assert len({handin.name for handin in found}) == len(found)


@pytest.mark.parametrize("section", ["", "Section A/"])
@pytest.mark.parametrize("other", ["handin2/lab/card.py", "handin2/essay.pdf", "handin2.pdf"])
def test_numbered_folders_that_may_be_students_or_drafts_are_not_marked(tmp_path, section, other):
    write(tmp_path, under(f"{section}handin1", CODE) | {section + other: ""})
    copies = copies_in(tmp_path)
    assert [handin.student for handin, _ in copies] == ["handin1", other.split("/")[0]]
    assert all("It cannot be told whether" in copy for _, copy in copies)


@pytest.mark.parametrize(
    ("encoding", "names", "students"),
    [
        ("utf-8", ["Zoe\u0308", "李雷"], ["Zoë", "李雷"]),
        ("cp1252", ["Zoé", "Zoë"], [r"Zo\xe9", r"Zo\xeb"]),
        ("shift_jis", ["ソ", "表"], ["\\x83\\", "\\x95\\"]),
    ],
)
def test_names_without_the_flag_for_utf8(tmp_path, encoding, names, students):
    spelt = {
        "QW"[number] * len(raw): raw for number, raw in enumerate(n.encode(encoding) for n in names)
    }
    archive = zipped({f"{stand_in}.zip": zipped(PLAIN) for stand_in in spelt})
    for stand_in, raw in spelt.items():
        archive = archive.replace(f"{stand_in}.zip".encode(), raw + b".zip")
    copies = copies_in(write(tmp_path, {"all.zip": archive}))
    assert [(handin.student, copy) for handin, copy in copies] == [(one, PLAIN) for one in students]


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"flag_bits": 1}, "card.py is locked by a password."),
        ({"compress_type": ZIP_BZIP2}, "card.py is packed by an unusual method."),
    ],
)
def test_a_zip_that_is_not_opened_says_why(tmp_path, change, error):
    with ZipFile(tmp_path / "ana.zip", "w") as archive:
        archive.writestr("card.py", "")
        setattr(archive.getinfo("card.py"), *change.popitem())
    ((_, copy),) = copies_in(tmp_path / "ana.zip")
    assert copy.startswith(error)


def test_files_run_as_they_are_now_however_they_were_saved(tmp_path):
    java_names = {n.title().replace("_", "")[:-2] + "py": code for n, code in PLAIN.items()}
    notepad = {name: "\ufeff" + code.replace("\n", "\r\n") for name, code in PLAIN.items()}
    logs = "open('log', 'w').close(); open(__file__ + '.log', 'w').close()\nRANKS ="
    handins = {"ana": java_names, "ben": notepad, "cy": changed("card.py", "RANKS =", logs)}
    for name, files in handins.items():
        write(tmp_path / name, files)
    # This edit has the same size and time as the file in __pycache__.
    file = (
        write(tmp_path / "dee", changed("blackjack_game.py", "< 17", "< 18")) / "blackjack_game.py"
    )
    os.utime(file, (0, 0))
    py_compile.compile(file, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    write(tmp_path / "dee", PLAIN)
    os.utime(file, (0, 0))
    before = set(tmp_path.rglob("*"))
    assert list(map(failures, marks(tmp_path).values())) == [{}] * 4
    assert set(tmp_path.rglob("*")) == before
