"""The examples in the README and the docs run, and the reference is current."""

import doctest
import re
import runpy

import pytest

from benchmarks.servers import ROOT, gunicorn
from blackjack_web.rules.shoe import Shoe
from blackjack_web.rules.shuffle import check_deal, seed_hash
from scripts import api_reference

from .helpers import SEED
from .web.test_history import export

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def each_example(language):
    found = [
        pytest.param(code, id=page.name)
        for page in PAGES
        for code in examples(page, language)
        if "pytest_plugins" not in code  # tests/servers/test_install.py runs those
        and page.name != "embedding.md"  # and tests/web/test_embedding.py that one
    ]
    return pytest.mark.parametrize("code", found)


@each_example("pycon")
def test_sessions_print_what_they_show(code):
    session = doctest.DocTestParser().get_doctest(code, {}, "example", None, 0)
    results = doctest.DocTestRunner().run(session)
    assert results.attempted
    assert not results.failed


@each_example("python")
def test_programs_pass_their_own_assertions(code, tmp_path):
    if "127.0.0.1:8021" not in code:
        exec(code, {})
        return
    (stack,) = re.findall(r'STACKED_DECK="(.*?)"', (ROOT / "docs/scraping.md").read_text())
    with gunicorn(tmp_path, STACKED_DECK=stack) as server:
        exec(code.replace("8021", str(server.port)), {})


@pytest.fixture
def check():
    names = runpy.run_path(ROOT / "static/check_deal.py")

    def check(row):
        cards, decks, skip = row["dealt"].split(), int(row["decks"]), int(row["skip"])
        return names["check"](row["seed"], row["seed_hash"], cards, decks, skip)

    return check


def test_the_published_checker_passes_real_rounds_and_fails_changed_ones(sit_down, check):
    table = sit_down().press("deal hit stand").visit("/casino")
    for _ in range(5):
        table.press("deal").finish_round()
    rows = export(table.choose_rules(decks="1"))
    assert len(rows) == 6
    for row in rows:
        assert check(row)
        assert not check(row | {"seed": row["seed"][::-1]})
        assert not check(row | {"dealt": "X" + row["dealt"]})


def test_the_published_checker_follows_a_shoe_that_runs_out(check):
    shoe = Shoe.shuffled(1, SEED)
    for _ in range(26):
        shoe.draw()
    shoe.clear_table()
    dealt = [shoe.draw() for _ in range(30)]
    row = {"seed": SEED.hex(), "seed_hash": seed_hash(SEED), "decks": 1, "skip": 26}
    assert check(row | {"dealt": " ".join(card.code for card in dealt)})
    assert check_deal(SEED, seed_hash(SEED), dealt, skip=26) is None


def test_the_docs_show_the_checker_that_the_site_serves():
    (shown,) = examples(ROOT / "docs/fairness.md", "python")
    assert shown.partition("\n\n")[2] in (ROOT / "static/check_deal.py").read_text("utf-8")


def test_the_reference_is_current():
    assert api_reference.PAGE.read_text() == api_reference.reference(), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_to_a_heading_in_it(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]


def test_the_lock_file_names_no_mirror():
    """Every package comes from the one index that uv uses by default."""
    hosts = set(re.findall(r'"\w+://([^/"]*)', (ROOT / "uv.lock").read_text()))
    assert {host.split(".")[-2] for host in hosts} == {"pypi", "pythonhosted"}
