"""The stylesheets and the scripts hold no stray colour and nothing unused."""

import re

import pytest
import webcolors

from benchmarks.servers import ROOT

CSS, JS = ROOT / "static/css", ROOT / "static/js"
THEME = CSS / "theme.css"
COMPONENTS = sorted(set(CSS.glob("*.css")) - {THEME})

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
VALUE = re.compile(r":([^;{}]*);")
WRITTEN_COLOUR = re.compile(r"#\w+|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\(")
IMPORT = re.compile(r'(?:import|from) "(.+)";')


def code(stylesheet):
    return COMMENT.sub("", stylesheet.read_text("utf-8"))


def colours_in(stylesheet):
    values = " ".join(VALUE.findall(code(stylesheet))).lower()
    named = set(re.findall(r"[\w-]+", values)) & set(webcolors.names())
    return named | set(WRITTEN_COLOUR.findall(values))


def reached_from(file):
    reached = {file}
    for name in IMPORT.findall(file.read_text("utf-8")):
        reached |= reached_from(file.parent / name)
    return reached


def test_only_the_theme_writes_a_colour():
    assert colours_in(THEME)
    assert {(sheet.name, colour) for sheet in COMPONENTS for colour in colours_in(sheet)} == set()


def test_every_custom_property_is_both_set_and_used():
    styles = "".join(code(sheet) for sheet in [THEME, *COMPONENTS])
    assert set(re.findall(r"(--[\w-]+):", styles)) == set(re.findall(r"var\((--[\w-]+)", styles))


@pytest.mark.parametrize(
    ("folder", "entries"),
    [
        (
            CSS,
            ["table", "page", "challenge", "counting", "calculator", "friends", "today", "learn"],
        ),
        (
            JS,
            [
                "site",
                "table",
                "rules",
                "counting",
                "calculator",
                "updates",
                "device",
                "today",
                "board",
                "plan",
            ],
        ),
    ],
    ids=["css", "js"],
)
def test_every_file_is_reached_from_an_entry(folder, entries):
    kind = folder.name
    reached = {file for entry in entries for file in reached_from(folder / f"{entry}.{kind}")}
    assert reached == set(folder.glob(f"*.{kind}"))


def test_content_with_a_spoken_form_has_a_fallback_for_browsers_without_one():
    styles = "".join(code(sheet) for sheet in COMPONENTS)
    spoken = re.findall(r'content: (.*) / "";', styles)
    assert spoken
    assert re.findall(r'content: (.*);\s*content: \1 / "";', styles) == spoken


def test_no_stylesheet_or_script_holds_a_message():
    styles = "".join(code(sheet) for sheet in COMPONENTS)
    scripts = "".join(re.sub("//.*", "", script.read_text("utf-8")) for script in JS.glob("*.js"))
    assert re.findall(r'content: "[^"]*[a-z]', styles) == []
    assert re.findall(r"""["`][A-Z][a-z]+ [a-z]+.*""", scripts) == []
