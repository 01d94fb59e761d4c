"""Carrying a game to another device, under `/device`. The logs hide whatever follows that."""

import secrets
from datetime import timedelta

from flask import Blueprint, make_response, request, url_for
from flask.typing import ResponseReturnValue

from ...player.model import Player
from ...storage.links import MINUTES
from ...storage.players import SavedGame
from .. import current
from ..addresses import address_of
from ..cookies import set_cookie
from ..display.messages import _
from ..pages import Page, back_to

blueprint = Blueprint("device", __name__, url_prefix="/device")

CLAIM_COOKIE = "blackjack_claim"  # so that Back and a reload make the same claim as the form did


@blueprint.get("")
def offer() -> str:
    return offer_page().show()


@blueprint.post("")
def make_link() -> ResponseReturnValue:
    if not current.has_game():
        return offer_page().refuse(_("This browser has no game to carry over yet."))
    # Or this browser's cookie could run out while the other plays on.
    current.update_player(Player.stay)
    token = current.links().make(current.session_id())
    # Back cannot return to the answer to a POST. Programs have been promised that answer.
    if request.origin and "text/html" in request.accept_mimetypes.values():
        return back_to(".invite", token=token)
    return link_page(token).show()


@blueprint.get("/<token>")
def invite(token: str) -> ResponseReturnValue:
    """Ask whether to use a link. A GET must not use it up, as a chat's preview would."""
    claim = request.cookies.get(CLAIM_COOKIE) or secrets.token_urlsafe(16)
    if not (game := _game_behind(token, claim)):
        return _spent()
    if game.sid == current.session_id():
        is_unused = _game_behind(token, claim="") is not None
        return link_page(token).show() if is_unused else back_to("casino.table", notice="connected")
    answer = make_response(invite_page(token, claim).show())
    lifetime = timedelta(minutes=2 * MINUTES)
    set_cookie(answer, CLAIM_COOKIE, claim, lifetime, path=url_for(".invite", token=token))
    return answer


@blueprint.post("/<token>")
def accept(token: str) -> ResponseReturnValue:
    claim = request.form.get("claim") or request.cookies.get(CLAIM_COOKIE, "")
    if not (game := _game_behind(token, claim)):
        return _spent()
    if request.form.get("action") != "continue":
        return invite_page(token, claim).refuse(_("Nothing has changed: confirm with the button."))
    is_first = current.links().use_up(token, claim, game.sid)
    if not is_first and not _game_behind(token, claim):
        return _spent()
    current.join_game(game)
    if is_first:
        return back_to("casino.table", new_cookie=True)
    return back_to("casino.table", notice="connected")


def offer_page() -> Page:
    return Page("device/offer.html", has_game=current.has_game(), minutes=MINUTES)


def link_page(token: str) -> Page:
    return Page("device/link.html", address=address_of(".invite", token=token), minutes=MINUTES)


def invite_page(token: str, claim: str) -> Page:
    return Page(
        "device/invite.html",
        token=token,
        claim=claim,
        has_game=current.has_game(),
        is_shared=current.player().is_shared,
    )


def _game_behind(token: str, claim: str) -> SavedGame | None:
    sid = current.links().session_id(token, claim)
    return current.game_of(sid) if sid else None


def _spent() -> ResponseReturnValue:
    return Page("device/spent.html", minutes=MINUTES).show(), 404
