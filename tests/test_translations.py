"""Every catalogue has every message, and none can break a page."""

import re
import subprocess

import pytest

from benchmarks.servers import ROOT
from blackjack_web.player.names import is_the_games_own
from blackjack_web.web.language import LOCALES
from scripts import messages

from .pseudo_language import PseudoCatalogue, untranslated

LANGUAGES = [str(locale) for tag, locale in LOCALES.items() if tag != "en"]


@pytest.fixture(scope="module")
def in_the_code():
    return {(one.context, one.id) for one in messages.extract() if one.id}


@pytest.fixture(scope="module", params=LANGUAGES)
def catalogue(request):
    return messages.read(messages.path_of(request.param))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def slots(text):
    """What a translation has to keep: the placeholders, any lone %, and the brackets in order."""
    return set(re.findall(r"%\(\w+\)s|%", text.replace("%%", ""))), re.findall(r"[][]", text)


def test_a_catalogue_translates_exactly_the_messages_in_the_code(catalogue, in_the_code):
    done = [one for one in catalogue if one.id and all(forms(one.string)) and not one.fuzzy]
    assert {(one.context, one.id) for one in done} == in_the_code, (
        "run `make messages`, and translate the empty entries"
    )


def test_a_translation_keeps_its_placeholders_and_its_link(catalogue):
    for message in (one for one in catalogue if one.id):
        placeholders, brackets = slots(forms(message.id)[-1])
        for number, translation in enumerate(forms(message.string)):
            # Where the first of several forms is for one thing, it may say "one" in a word.
            implied = {"%(num)s"} if number == 0 and forms(message.string)[1:] else set()
            kept, bracketed = slots(translation)
            if translation:
                assert (kept | implied, bracketed) == (placeholders | implied, brackets), message.id


def test_no_message_holds_html_or_a_lone_per_cent_sign(in_the_code):
    english = [text for _context, message in in_the_code for text in forms(message)]
    assert "Queen of Hearts" in english
    assert [text for text in english if "<" in text or "%" in slots(text)[0]] == []


def test_a_catalogue_says_that_it_is_model_made(catalogue):
    assert "model-made" in catalogue.header_comment


def test_no_compiled_catalogue_is_committed():
    files = subprocess.check_output(["git", "ls-files", "translations"], cwd=ROOT, text=True)
    assert ".po\n" in files
    assert ".mo\n" not in files


def test_the_pseudo_language_finds_what_is_no_message():
    message = PseudoCatalogue().gettext("Your move is %(move)s.")
    page = f"""<p title="Sound">{message % {"move": "hit"}}</p><p>{message % {"move": 17}}</p>
        <b>Push</b><bdi>Sam</bdi><img alt="{message % {"move": "10S"}}" class="card">"""
    assert untranslated(page) == ["Your move is hit.", "Push", "Sound"]


def test_no_player_can_take_a_languages_word_for_the_reader_or_the_house(catalogue):
    words = [one.string for one in catalogue if one.id in ("You", "House", "The House")]
    assert len(words) >= 3
    assert all(map(is_the_games_own, words))
