import re
import subprocess
import sys

import pytest

from blackjack_web.player.names import is_the_games_own, look_alike, name_meant, read_name
from blackjack_web.rules.errors import BadInput

FAMILY, FLAG, PINK_HEART = "👨‍👩‍👧‍👦", "🇳🇿", "\U0001fa77"
UNASSIGNED = "\U0001faff"


@pytest.mark.parametrize(
    "name",
    [
        *["<b>x</b>&amp;", "=1+1", "Ольга", "محمد", "李雷", "O'Neil", "Zoë"],
        *[PINK_HEART, UNASSIGNED, FAMILY * 24, FLAG * 13],
    ],
)
def test_a_name_in_any_script_is_taken_as_typed(name):
    assert read_name(f"  {name} ") == name


def test_a_combining_mark_joins_its_letter():
    assert read_name("Zoe\u0308") == "Zoë"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "Type a name"),
        ("\u3164", "Type a name"),
        (" \u200b\u2800\u0301", "Type a name"),
        ("x" * 25, "at most 24 characters, and that has 25"),
        (FAMILY * 25, "that has 25"),
        ("x" + "\u0301" * 500, "too many marks"),
        ("a\u202eb", "U+202E"),
        ("a\0", "U+0000"),
    ],
)
def test_a_bad_name_is_named(name, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        read_name(name)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("\u0645\u06cc\u0646\u0627", "\u0645\u064a\u0646\u0627"),  # a Persian and an Arabic yeh
        ("Max", "\u041c\u0430\u0445"),  # Latin and Cyrillic
        ("max", "\u041c\u0410\u0425"),
        ("Ian", "ian"),
        ("Ian", "lan"),
        ("Sam", "Sarn"),
        ("Zoë", "Z\u043e\u0451"),
    ],
)
def test_names_that_look_the_same_are_alike(name, other):
    assert look_alike(name, other)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Zoë", "Zoe"),
        ("Ali", "All"),
        ("Ian", "Lan"),
        ("IAN", "LAN"),
        ("Ida", "Lda"),
        ("Ann 1", "Ann 2"),
        ("李雷", "李明"),
    ],
)
def test_names_that_can_be_told_apart_are_not(name, other):
    assert not look_alike(name, other)


@pytest.mark.parametrize(
    ("typed", "names", "meant"),
    [
        ("Lan", ["Ian"], None),
        ("max", ["\u041c\u0430\u0445"], "\u041c\u0430\u0445"),
        ("lan", ["Ian", "Lan"], "Lan"),
        ("arnie", ["Amie", "Arnie"], "Arnie"),
        ("sam", ["Sam", "sam"], "sam"),
    ],
)
def test_a_typed_name_means_its_own_spelling_before_a_look_alike(typed, names, meant):
    assert name_meant(typed, names) == meant


@pytest.mark.parametrize(
    ("typed", "names"), [("SAM", ["Sam", "sam"]), ("lan", ["Ian"]), ("Mam", ["Marn"])]
)
def test_a_typed_name_that_may_be_somebody_elses_is_refused(typed, names):
    with pytest.raises(BadInput, match=" or ".join(map(repr, names))):
        name_meant(typed, names)


def test_the_games_own_words_are_known_in_other_letters():
    assert is_the_games_own("H\u043euse")
    assert not is_the_games_own("Mouse")


def test_the_confusables_are_not_loaded_until_there_is_a_name(tmp_path):
    program = f"""
import sys, blackjack_web
client = blackjack_web.create_app(dict(DATA_DIR={str(tmp_path)!r})).test_client()
for path in "/challenges", "/tables":
    assert client.post(path, follow_redirects=True).status_code == 200
assert "confusable_homoglyphs" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
