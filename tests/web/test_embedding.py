"""The two recipes of docs/embedding.md."""

import re
import runpy
import sys
from pathlib import Path

import pytest
from jinja2 import ChoiceLoader, DictLoader

from benchmarks.servers import ROOT, Server, free_port

from ..helpers import COOKIE, Insider
from ..servers.test_serve import serve
from .test_failures import failing

PAGE = ROOT / "docs/embedding.md"


def write_the_club(folder):
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", PAGE.read_text(), re.M | re.S):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def club(tmp_path, monkeypatch):
    write_the_club(tmp_path)
    monkeypatch.setenv("BLACKJACK_DATA_DIR", str(tmp_path))
    return runpy.run_path(tmp_path / "club_site.py")


def test_serve_shows_the_header_and_the_footer_with_their_stylesheet(tmp_path):
    write_the_club(tmp_path)
    command, port = re.search(r"```sh\n(.*)", PAGE.read_text())[1], free_port()
    words = ["env", f"PATH={Path(sys.executable).parent}", *command.split(), "--workers=1"]
    with Server([*words, "--port", port], port, tmp_path, cwd=tmp_path) as server:
        table = Insider(server.url).press("deal stand")
        assert table.text("nav.club-bar") == "The Card Club"
        assert table.text("footer.club-bar") == "We meet on Thursdays."
        assert table.page.select_one(".site-header link")["href"] == "/site/club.css"
        assert ".club-bar" in table.send("GET", "/site/club.css").text
        assert table.send("GET", "/site/%2e%2e/templates/site_header.html").status_code == 404


def test_the_sites_files_need_no_store(club):
    table = Insider(club["game"]).press("deal")
    with failing(table, "read"):
        assert table.visit("/").status == 503
        with table.send("GET", table.page.select_one(".site-header link")["href"]) as stylesheet:
            assert stylesheet.mimetype == "text/css"


@pytest.mark.parametrize(
    ("name", "written", "cause"),
    [
        ("site_header.html", b"<nav>", "neither templates/ nor static/"),
        ("templates/site_header.html", b"<nav>\n{% if %}", "site_header.html, line 2"),
        ("templates/site_footer.html", "Café".encode("cp1252"), "site_footer.html as UTF-8"),
    ],
)
def test_a_mistake_in_the_folder_stops_the_start(sit_down, tmp_path, name, written, cause):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(written)
    with pytest.raises(ValueError, match=f"BLACKJACK_SITE_DIR: .*{cause}"):
        sit_down(SITE_DIR=tmp_path)


@pytest.mark.parametrize(
    ("written", "cause"),
    [("{{ url_for('home') }}", "endpoint 'home'"), ("{% include 'nav.html' %}", "nav.html")],
)
def test_serve_refuses_a_header_that_would_fail_every_page(tmp_path, written, cause):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/site_header.html").write_text(written)
    result = serve(tmp_path, GUNICORN_CMD_ARGS="--check-config", BLACKJACK_SITE_DIR=str(tmp_path))
    assert re.match(f"Error: BLACKJACK_SITE_DIR: .*site_header.html: .*{cause}", result.stderr)


@pytest.mark.parametrize("name", ["header.html", "site_header.html.txt", "site_footer.html"])
def test_the_log_says_if_no_file_has_a_name_that_the_game_uses(sit_down, tmp_path, caplog, name):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates" / name).touch()
    sit_down(SITE_DIR=tmp_path)
    assert ("changes no page" in caplog.text) == (name != "site_footer.html")


def test_a_header_from_notepad_shows_no_byte_order_mark(sit_down, tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/site_header.html").write_text("<bdi>Café</bdi>\r\n", "utf-8-sig")
    assert sit_down(SITE_DIR=tmp_path).text(".site-header") == "Café"


def test_the_host_can_put_a_loader_of_its_own_first(club):
    templates = club["game"].jinja_env
    templates.loader = ChoiceLoader(
        [DictLoader({"site_footer.html": "<footer>Ours"}), templates.loader]
    )
    assert Insider(club["game"]).text("footer") == "Ours"


def test_every_page_stays_under_the_prefix_between_the_hosts_header_and_footer(club):
    table = Insider(club["app"], "/blackjack").press("deal stand")
    assert table.outcome
    assert table.client.get_cookie(COOKIE, path="/blackjack")
    pages = [link["href"] for link in table.page.select(".masthead a:not([href$=csv])")]
    assert len(pages) > 5
    for page in [*pages, "/blackjack/nowhere"]:
        assert table.visit(page).text("nav.club-bar") == "The Card Club"
        assert table.text("footer.club-bar") == "We meet on Thursdays."
        addresses = re.findall(r'(?:href|src|action)="(/(?!blackjack/).*?)"', str(table.page))
        assert addresses == ["/"]


def test_the_host_can_replace_the_content_security_policy(club):
    @club["game"].after_request
    def allow_more(response):
        response.headers["Content-Security-Policy"] = "default-src *"
        return response

    headers = club["app"].test_client().get("/blackjack/").headers
    assert headers.getlist("Content-Security-Policy") == ["default-src *"]
