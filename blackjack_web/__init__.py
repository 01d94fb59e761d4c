"""Blackjack for the browser and the console. These names are the public interface."""

import sys

# `python -m blackjack_web` looks for modules in the current folder first, and would take a
# student's random.py for Python's. This file runs before __main__.py, so the remedy must be here.
if sys.argv[:1] == ["-m"] and sys.orig_argv[-len(sys.argv)] == __name__ and not sys.flags.safe_path:
    del sys.path[0]

from importlib import import_module
from typing import TYPE_CHECKING

from .console import SimpleUI
from .odds.counting.counter import hi_lo
from .odds.simulation import simulate
from .odds.strategy import basic_strategy
from .rules.cards import Card, CardPile, Rank, Suit
from .rules.casino import CasinoGame
from .rules.options import Rules
from .rules.simple import BlackjackGame, UserInterface
from .rules.situations import CasinoSituation, SimpleSituation

if TYPE_CHECKING:
    from .web.app import create_app
    from .web.web_ui import WebUI

__all__ = [
    "BlackjackGame",
    "Card",
    "CardPile",
    "CasinoGame",
    "CasinoSituation",
    "Rank",
    "Rules",
    "SimpleSituation",
    "SimpleUI",
    "Suit",
    "UserInterface",
    "WebUI",
    "basic_strategy",
    "create_app",
    "hi_lo",
    "simulate",
]

# These load on first use, so that the rules and the console never import Flask.
_WEB_NAMES = {"WebUI": ".web.web_ui", "create_app": ".web.app"}


def __getattr__(name: str) -> object:
    if name not in _WEB_NAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_WEB_NAMES[name], __name__), name)
