"""Carrying a game to another device, under `/device`. The logs hide whatever follows that."""

import secrets
from datetime import timedelta

from flask import Blueprint, Response, g, make_response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...player.model import Player
from ...storage.links import MINUTES
from ...storage.players import SavedGame
from .. import current
from ..addresses import address_of
from ..cookies import set_cookie
from ..display.messages import _
from ..redirects import back_to

blueprint = Blueprint("device", __name__, url_prefix="/device")

# This cookie lets Back and a reload make the same claim on a link as the form did.
CLAIM_COOKIE = "blackjack_claim"
# This marks the browser that made a link, which is told when another has used it.
MAKER_COOKIE = "blackjack_link_maker"


@blueprint.get("")
def offer(alert: str | None = None) -> str:
    has_game = current.has_game()
    return render_template("device/offer.html", has_game=has_game, minutes=MINUTES, alert=alert)


@blueprint.post("")
def make_link() -> ResponseReturnValue:
    if not current.has_game():
        return offer(alert=_("This browser has no game to carry over yet.")), 400
    # Keep the game for long, or this browser's cookie could run out while the other plays on.
    current.update_player(Player.stay)
    return back_to(".invite", token=current.links().make(current.session_id()))


@blueprint.get("/<token>")
def invite(token: str, alert: str | None = None) -> ResponseReturnValue:
    """Show a link to its maker, or ask another browser whether to use it.

    A GET must not use it up, as a chat's preview would.
    """
    if MAKER_COOKIE in request.cookies and current.links().was_used(token):
        return _to_the_game(current.player(), "joined")
    claim = request.cookies.get(CLAIM_COOKIE) or secrets.token_urlsafe(16)
    if not (game := _game_behind(token, claim)):
        return _spent()
    if game.sid == current.session_id():
        if current.links().was_used(token):
            return _to_the_game(current.player(), "joined")
        address = address_of(".invite", token=token)
        answer = make_response(
            render_template("device/link.html", address=address, minutes=MINUTES)
        )
        return _with_cookie(answer, MAKER_COOKIE, "yes")
    page = render_template(
        "device/invite.html",
        token=token,
        claim=claim,
        has_game=current.has_game(),
        is_shared=current.player().is_shared,
        alert=alert,
    )
    return _with_cookie(make_response(page, 400 if alert else 200), CLAIM_COOKIE, claim)


@blueprint.post("/<token>")
def accept(token: str) -> ResponseReturnValue:
    claim = request.form.get("claim") or request.cookies.get(CLAIM_COOKIE, "")
    if not (game := _game_behind(token, claim)):
        return _spent()
    if request.form.get("action") != "continue":
        return invite(token, alert=_("Nothing has changed: confirm with the button."))
    if "had_no_game" in request.form and current.has_game() and game.sid != current.session_id():
        return back_to(".invite", token=token)  # That page now warns of losing the new game.
    is_first = current.links().use_up(token, claim, game.sid)
    if not is_first and not _game_behind(token, claim):
        return _spent()
    current.join_game(game, is_repeated=not is_first)
    g.sets_a_new_cookie = is_first
    return _to_the_game(game.record.player, "joined" if is_first else "connected")


def _to_the_game(player: Player, notice: str) -> ResponseReturnValue:
    return back_to(f"{player.last_table or 'casino'}.table", notice=notice)


def _with_cookie(answer: Response, name: str, value: str) -> Response:
    """Set a cookie that comes back only to this link, for as long as the link is stored."""
    path = url_for(".invite", **(request.view_args or {}))
    set_cookie(answer, name, value, timedelta(minutes=2 * MINUTES), path)
    return answer


def _game_behind(token: str, claim: str) -> SavedGame | None:
    sid = current.links().session_id(token, claim)
    return current.game_of(sid) if sid else None


def _spent() -> ResponseReturnValue:
    return render_template("device/spent.html", minutes=MINUTES), 404
