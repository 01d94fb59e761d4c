"""The Simple table's page, over a student's own classes.

It is an app of its own, so that no setting can make the public site run a student's code.
"""

import secrets
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from flask import Flask, current_app, render_template, request, session
from flask.typing import ResponseReturnValue

from ...player.model import Tally
from ...player.shuffler import Shuffler
from ...player.turns import Seat
from ...rules.cards import Card, pack, unpack
from ...rules.errors import IllegalMove
from ...rules.hand import Total
from ...rules.simple import MOVES
from ...web import assets, security, templating
from ...web.config import DEFAULTS
from ...web.display.hands import ShownHand, lay_out
from ...web.display.table import ShownTable
from ...web.moves import make_move
from ...web.notices import SET_ASIDE, Notice
from .replay import CopiedPile, Scene, replay


@dataclass(kw_only=True)
class Sitting(Seat):
    """All that a browser has done at the table. It is kept in Flask's signed cookie."""

    deck: str = ""  # This round's cards are packed, in dealing order.
    answers: list[bool] = field(default_factory=list)
    wins: int = 0  # This round is not counted yet, since an edit may still change its outcome.
    losses: int = 0

    def tally(self, scene: Scene) -> Tally:
        """Count the wins and the losses, this round's included."""
        result = scene.outcome and scene.outcome.result
        return Tally(self.wins + (result == "win"), self.losses + (result == "lose"))

    def on_show(self) -> str:
        return ""


def create_lab_app(folder: Path, stacked_deck: tuple[Card, ...]) -> Flask:
    """Make the app that plays the classes in a folder. It never imports them itself."""
    app = Flask(
        "blackjack_web",
        static_folder=assets.find_folder("static"),
        template_folder=assets.find_folder("templates"),
    )
    app.config.update(
        LAB_FOLDER=folder,
        SHUFFLER=Shuffler(stacked_deck),
        MAX_CONTENT_LENGTH=DEFAULTS["MAX_CONTENT_LENGTH"],
        SECRET_KEY=secrets.token_bytes(),
        SESSION_COOKIE_NAME="blackjack_lab",  # All the ports of a host share their cookies.
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
    )
    for part in security, assets, templating:
        part.init_app(app)
    # The routes have the names by which the tables' templates know them.
    app.get("/", endpoint="simple.table")(table)
    app.post("/", endpoint="simple.move")(move)
    app.get("/healthz", endpoint="healthz")(lambda: "ok\n")
    app.add_url_rule("/", "welcome.play", build_only=True)  # The logo leads here.
    app.jinja_env.globals["navigation"] = lambda _section: [("", [("/", "Your game", True)])]
    return app


def table(alert: str | None = None) -> str:
    sitting = _load()
    scene = _scene_of(sitting)
    story = f"The House has {scene.house.names}. You have {scene.yours.names}."
    shown = ShownTable(
        turn=sitting.turn,
        fingerprint=sitting.fingerprint,
        deal=sitting.shuffles,
        house=_shown_hand(scene.house, side=0),
        hands=(_shown_hand(scene.yours, side=1),),
        outcome=scene.outcome,
        moves=_open_moves(scene),
        main=None if scene.asking else "deal",
        story=story if scene.yours.cards else "",
    )
    tally = sitting.tally(scene)
    key = request.args.get("notice", "")
    notice = Notice(key, SET_ASIDE[key]) if key in SET_ASIDE else None
    return render_template(
        "lab/table.html", table=shown, tally=tally, error=scene.error, notice=notice, alert=alert
    )


def move() -> ResponseReturnValue:
    return make_move(MOVES, seat_of=lambda sitting: sitting, play=play, load=_load, save=_save)


def play(sitting: Sitting, move: str) -> None:
    scene = _scene_of(sitting)
    if move not in _open_moves(scene):
        raise IllegalMove
    if move == "deal":
        tally = sitting.tally(scene)
        sitting.wins, sitting.losses = tally.wins, tally.losses
        sitting.deck, sitting.answers = pack(scene.next_deck), []
        sitting.shuffles += 1
    else:
        sitting.answers = [*sitting.answers, move == "hit"]


def _load() -> Sitting:
    return Sitting(**session)


def _save(sitting: Sitting) -> bool:
    session.update(asdict(replace(sitting, last_press=None)))
    return True


def _scene_of(sitting: Sitting) -> Scene:
    stack = current_app.config["SHUFFLER"].stacked_deck
    deck = unpack(sitting.deck).cards
    return replay(current_app.config["LAB_FOLDER"], deck, sitting.answers, stack)


def _open_moves(scene: Scene) -> tuple[str, ...]:
    return ("hit", "stand") if scene.asking else ("deal",)


def _shown_hand(hand: CopiedPile, side: int) -> ShownHand:
    """Lay out a hand. `side` is 0 for the House's, which is dealt first, and 1 for yours."""
    # Each side is dealt two cards, and then they take turns.
    places = [2 * side + n if n < 2 else 2 * n + side for n in range(len(hand.cards))]
    return ShownHand(lay_out(hand.cards, places), Total(hand.score) if hand.cards else None)
