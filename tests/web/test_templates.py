"""What the templates may reach, and what they must not say for themselves."""

import gzip
import re

import pytest
from jinja2 import ChoiceLoader, DictLoader, nodes

from benchmarks.servers import ROOT
from blackjack_web import create_app
from blackjack_web.rules.chips import MAX_BET, STARTING_BANKROLL
from blackjack_web.web.display.numbers import chips

from ..test_styles import code


def test_no_template_reaches_the_session_which_holds_the_hidden_cards(sit_down):
    jinja = sit_down().site.jinja_env
    sources = [jinja.loader.get_source(jinja, name)[0] for name in jinja.list_templates()]
    names = {name.name for source in sources for name in jinja.parse(source).find_all(nodes.Name)}
    assert "table" in names
    assert not names & {"session", "g", "player", "game"}


@pytest.mark.parametrize("figure", [str(MAX_BET), chips(STARTING_BANKROLL)])
def test_the_table_limit_and_the_starting_chips_are_not_written_out(figure):
    files = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("blackjack_web/web/**/*.py")]
    written = re.compile(rf"to {figure}\b|{figure} (new )?chips")
    assert [file.name for file in files if written.search(file.read_text("utf-8"))] == []


def test_a_loader_that_is_set_after_create_app_replaces_a_template(tmp_path):
    app = create_app({"DATA_DIR": tmp_path})
    app.jinja_loader = ChoiceLoader([DictLoader({"error.html": "Ours"}), app.jinja_loader])
    assert app.test_client().get("/nowhere").text == "Ours"


def test_a_stylesheet_comes_with_its_imports_in_their_order(sit_down):
    table = sit_down()
    address = table.page.select_one("[rel=stylesheet]")["href"]
    joined = table.client.get(address).text
    compressed = table.client.get(address, headers={"Accept-Encoding": "gzip"}).data
    assert gzip.decompress(compressed).decode() == joined
    names = re.findall(r'@import "(.+)";', (ROOT / "static/css/table.css").read_text("utf-8"))
    places = [joined.index(code(ROOT / "static/css" / name)) for name in names]
    assert "@import" not in joined
    assert "/*" not in joined
    assert len(places) > 20
    assert places == sorted(places)


def test_a_script_comes_without_its_comments_and_with_all_its_code(sit_down):
    table = sit_down()
    folder = table.page.select_one("script")["src"].rpartition("/")[0]
    for file in (ROOT / "static/js").glob("*.js"):
        served = table.client.get(f"{folder}/{file.name}").text.splitlines()
        for written, line in zip(file.read_text("utf-8").splitlines(), served, strict=True):
            assert "// " not in line
            assert line == written or line.count('"') % 2 == line.count("`") % 2 == 0
