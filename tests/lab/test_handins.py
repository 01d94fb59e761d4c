"""Hand-ins as a course site gives them to a teacher."""

import pytest

from blackjack_web.lab.handins import find_handins

from .handins import PLAIN, under, write, zipped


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
