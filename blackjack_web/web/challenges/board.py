"""What can be done with the entries on a challenge's board."""

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from ...player.challenges.board import NoSuchEntry, withdraw
from ...player.challenges.challenge import Unfinished
from ...player.names import read_name
from ...rules.errors import BadInput
from .. import current
from ..display.messages import lazy
from ..pages import Page, back_to
from . import display
from .export import board_csv
from .page import load_page, own_play

blueprint = Blueprint("board", __name__)

ONLY_THE_MAKER = lazy("Only the maker of a challenge can remove an entry.")


@blueprint.get("/<challenge_id>/board.csv")
def export(challenge_id: str) -> Response:
    download = {"Content-Disposition": 'attachment; filename="blackjack-board.csv"'}
    rows = board_csv(current.challenges().board(challenge_id))
    return Response(rows.encode("utf-8-sig"), mimetype="text/csv", headers=download)


@blueprint.get("/<challenge_id>/entries/<int:number>")
def entry(challenge_id: str, number: int) -> str:
    """Show an entry's rounds, beside the reader's own. Only the maker need not have played."""
    stored = current.challenges()
    challenge, board = stored.load(challenge_id), stored.board(challenge_id)
    view, rounds = own_play(challenge, board)
    if not view.finished and not view.yours:
        raise Unfinished
    found = board.find(number)
    shown = {"challenge": view, "number": number, "name": board.labels()[number]}
    if not view.is_over and not board.looked:
        return Page("challenges/look.html", **shown).show()
    yours = display.result(challenge.graded(rounds)) if view.finished else None
    theirs = display.result(challenge.graded(found.rounds))
    return Page("challenges/entry.html", **shown, yours=yours, theirs=theirs).show()


@blueprint.post("/<challenge_id>/entries/<int:number>")
def look(challenge_id: str, number: int) -> ResponseReturnValue:
    challenge = current.challenges().load(challenge_id)
    view, _ = own_play(challenge, current.challenges().board(challenge_id))
    if view.yours and not view.is_over:
        current.challenges().change_board(challenge_id, lambda b: b.show_to_maker(challenge.maker))
    return back_to(".entry", challenge_id=challenge_id, number=number)


@blueprint.get("/<challenge_id>/entries/<int:number>/remove")
def confirm_remove(challenge_id: str, number: int) -> ResponseReturnValue:
    challenge = current.challenges().load(challenge_id)
    if challenge.maker != _own_tag():
        return load_page(challenge_id).build().refuse(ONLY_THE_MAKER)
    board = current.challenges().board(challenge_id)
    found = board.find(number)
    return Page(
        "challenges/remove.html",
        challenge_id=challenge_id,
        name=board.labels()[number],
        number=number,
        score=found.score,
        own=found.tag == challenge.maker,
    ).show()


@blueprint.post("/<challenge_id>/entries/<int:number>/remove")
def remove(challenge_id: str, number: int) -> ResponseReturnValue:
    challenge = current.challenges().load(challenge_id)
    if challenge.maker != _own_tag():
        return load_page(challenge_id).build().refuse(ONLY_THE_MAKER)
    own = current.challenges().board(challenge_id).entry_of(challenge.maker)
    current.challenges().change_board(challenge_id, lambda b: b.remove(number, challenge.maker))
    if own and own.number == number:
        current.update_player(lambda player: withdraw(player, challenge, own.rounds))
    return back_to("challenges.table", challenge_id=challenge_id, _anchor="board")


@blueprint.get("/<challenge_id>/name")
def ask_name(challenge_id: str) -> str:
    if not (own := current.challenges().board(challenge_id).entry_of(_own_tag())):
        raise NoSuchEntry
    return _name_page(challenge_id, own.name).show()


@blueprint.post("/<challenge_id>/name")
def rename(challenge_id: str) -> ResponseReturnValue:
    tag, typed = _own_tag(), request.form.get("name", "")
    try:
        name = read_name(typed)
        current.challenges().change_board(challenge_id, lambda board: board.rename(tag, name))
    except BadInput as error:
        return _name_page(challenge_id, typed).refuse(error)
    current.update_player(lambda player: player.go_by(name))
    return back_to("challenges.table", challenge_id=challenge_id, _anchor="board")


def _name_page(challenge_id: str, name: str) -> Page:
    return Page("challenges/rename.html", challenge_id=challenge_id, name=name)


def _own_tag() -> str:
    return current.player().challenges.tag
