"""For testing the game by scraping: `Visitor`, and pytest fixtures. See docs/scraping.md.

PYTEST_DONT_REWRITE, since a test file may import this before it names it as a plugin.
"""

from collections.abc import Callable
from pathlib import Path

import pytest
from flask import Flask

from ..web.app import create_app
from .visitor import TABLES, Visitor

__all__ = ["Visitor"]

pytest_plugins = ["blackjack_web.pytest_option"]


@pytest.fixture(scope="session")
def blackjack_site(
    pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory
) -> Flask | str:
    """The server at `--blackjack-url`, or else an app in test mode with a store of its own."""
    # The option is missing if its plugin is turned off.
    url: str | None = pytestconfig.getoption("blackjack_url", None)
    return url or _app(tmp_path_factory.mktemp("blackjack"))


@pytest.fixture
def sit_down(blackjack_site: Flask | str) -> Callable[..., Visitor]:
    """A function that seats a new visitor, who shares nothing with any other."""

    def sit_down(
        table: str = "simple", cards: str | None = None, chips: int | None = None, **rules: object
    ) -> Visitor:
        if table not in TABLES:
            raise ValueError(f"The table is one of {', '.join(TABLES)}, not {table!r}.")
        visitor = Visitor(blackjack_site, TABLES[table])
        if rules:
            _choose(visitor, rules).visit(TABLES[table])
        return visitor if cards is None and chips is None else visitor.stack(cards or "", chips)

    return sit_down


@pytest.fixture
def sit_together(
    blackjack_site: Flask | str, sit_down: Callable[..., Visitor]
) -> Callable[..., list[Visitor]]:
    """A function that opens a friends' table, and seats a new visitor there for each name."""

    def sit_together(
        *names: str, cards: str | None = None, chips: int | None = None, **rules: object
    ) -> list[Visitor]:
        maker = _choose(sit_down("casino"), rules).open_table()
        if cards is not None:
            maker.stack(cards)
        visitors = [Visitor(blackjack_site, "/tables").join(maker.url, name) for name in names]
        if chips is not None:
            for visitor in visitors:
                visitor.stack(chips=chips)
        return [visitor.reload() for visitor in visitors]

    return sit_together


def _choose(visitor: Visitor, rules: dict[str, object]) -> Visitor:
    __tracebackhide__ = True
    if rules and visitor.choose_rules(**rules).alert:
        visitor.fail("The rules were refused.")
    return visitor


def _app(folder: Path) -> Flask:
    """An app in test mode, which ignores any store or stacked cards in the environment."""
    unset = dict.fromkeys(["REDIS_URL", "STACKED_DECK", "STACKED_SHOE", "SEED"])
    return create_app({"TESTING": True, "TEST_MODE": True, "DATA_DIR": folder, **unset})
