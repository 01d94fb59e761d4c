"""What can be done with the entries on a challenge's board."""

import math

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...player.challenges.board import NoSuchEntry, withdraw
from ...player.challenges.challenge import Challenge, Unfinished
from ...player.names import read_name
from ...rules.errors import BadInput
from ...storage.shared import Saved
from .. import current, updates
from ..addresses import address_of
from ..display.messages import explain, lazy
from ..moves import refuse_at
from ..redirects import back_to
from . import display
from .export import board_csv

blueprint = Blueprint("board", __name__)

ONLY_THE_MAKER = lazy("Only the maker of a challenge can remove an entry.")


@blueprint.get("/<challenge_id>/board")
def watch(challenge_id: str) -> ResponseReturnValue:
    """Show the board alone, as for a classroom's screen."""
    saved = current.challenges().load_without_board(challenge_id)
    edition = edition_of(saved)
    if answer := updates.in_place_of_page(edition):
        return answer
    board = current.challenges().board(challenge_id)
    shown, _ = display.own_play(current.player(), saved.value, board)
    page = render_template(
        "challenges/board.html",
        edition=edition,
        challenge=shown,
        board=display.shown_board(board, _own_tag()),
        address=address_of("challenges.table", challenge_id=challenge_id),
    )
    return page, edition.headers


@blueprint.get("/<challenge_id>/board.csv")
def export(challenge_id: str) -> Response:
    download = {"Content-Disposition": 'attachment; filename="blackjack-board.csv"'}
    rows = board_csv(current.challenges().board(challenge_id))
    return Response(rows, mimetype="text/csv", headers=download)


@blueprint.get("/<challenge_id>/entries/<int:number>")
def entry(challenge_id: str, number: int) -> str:
    """Show an entry's rounds, beside the reader's own. Only the maker need not have played."""
    challenge, board = current.challenges().load(challenge_id).value
    shown, rounds = display.own_play(current.player(), challenge, board)
    if not shown.finished and not shown.yours:
        raise Unfinished
    found = board.find(number)
    entrant = {"challenge": shown, "number": number, "name": board.labels()[number]}
    if not shown.is_over and not board.looked:
        return render_template("challenges/look.html", **entrant)
    yours = display.result(challenge.graded(rounds)) if shown.finished else None
    theirs = display.result(challenge.graded(found.rounds))
    return render_template("challenges/entry.html", **entrant, yours=yours, theirs=theirs)


@blueprint.post("/<challenge_id>/entries/<int:number>")
def look(challenge_id: str, number: int) -> ResponseReturnValue:
    challenge = current.challenges().challenge(challenge_id)
    shown, _ = display.own_play(
        current.player(), challenge, current.challenges().board(challenge_id)
    )
    if shown.yours and not shown.is_over:
        current.challenges().update_board(challenge_id, lambda b: b.show_to_maker(challenge.maker))
    return back_to(".entry", challenge_id=challenge_id, number=number)


@blueprint.get("/<challenge_id>/entries/<int:number>/remove")
def confirm_remove(challenge_id: str, number: int) -> ResponseReturnValue:
    challenge = current.challenges().challenge(challenge_id)
    if challenge.maker != _own_tag():
        return refuse_at("challenges.table", ONLY_THE_MAKER, challenge_id=challenge_id)
    board = current.challenges().board(challenge_id)
    found = board.find(number)
    return render_template(
        "challenges/remove.html",
        challenge_id=challenge_id,
        name=board.labels()[number],
        number=number,
        score=found.score,
        own=found.tag == challenge.maker,
    )


@blueprint.post("/<challenge_id>/entries/<int:number>/remove")
def remove(challenge_id: str, number: int) -> ResponseReturnValue:
    challenge = current.challenges().challenge(challenge_id)
    if challenge.maker != _own_tag():
        return refuse_at("challenges.table", ONLY_THE_MAKER, challenge_id=challenge_id)
    own = current.challenges().board(challenge_id).entry_of(challenge.maker)
    current.challenges().update_board(challenge_id, lambda b: b.remove(number, challenge.maker))
    if own and own.number == number:
        current.update_player(lambda player: withdraw(player, challenge, own.rounds))
    return redirect(board_url(challenge_id), 303)


@blueprint.get("/<challenge_id>/name")
def ask_name(challenge_id: str) -> str:
    if not (own := current.challenges().board(challenge_id).entry_of(_own_tag())):
        raise NoSuchEntry
    return render_template("challenges/rename.html", challenge_id=challenge_id, name=own.name)


@blueprint.post("/<challenge_id>/name")
def rename(challenge_id: str) -> ResponseReturnValue:
    tag, typed = _own_tag(), request.form.get("name", "")
    try:
        name = read_name(typed)
        current.challenges().update_board(challenge_id, lambda board: board.rename(tag, name))
    except BadInput as error:
        page = render_template(
            "challenges/rename.html", challenge_id=challenge_id, name=typed, alert=explain(error)
        )
        return page, 400
    current.update_player(lambda player: player.go_by(name))
    return redirect(board_url(challenge_id), 303)


@blueprint.app_template_global()
def board_url(challenge_id: str) -> str:
    """Where this reader has the board: on its own page, if they are a maker who only watches."""
    challenge, player = current.challenges().challenge(challenge_id), current.player()
    shown, _ = display.own_play(player, challenge, current.challenges().board(challenge_id))
    if shown.yours and not shown.dealt:
        return url_for("challenges.board.watch", challenge_id=challenge_id)
    return url_for("challenges.table", challenge_id=challenge_id, _anchor="board")


def edition_of(saved: Saved[Challenge]) -> updates.Edition:
    """A board can be long, and a whole class may have it open. So only the maker's keeps pace."""
    challenge, is_open = saved.value, saved.value.is_open
    return updates.edition_of(
        current.challenges().key_of(saved.id),
        saved.version,
        is_open,
        changes_at=challenge.closes if is_open else math.inf,
        rest=1 if challenge.maker == _own_tag() else 10,
    )


def _own_tag() -> str:
    return current.player().challenges.tag
