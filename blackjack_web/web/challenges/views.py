"""Challenges, under `/challenges`."""

from contextlib import suppress

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from ...player.challenges import challenge as challenges
from ...player.challenges.board import enter, withdraw
from ...player.challenges.challenge import Challenge, Unfinished
from ...rules.errors import BadInput
from ...storage.challenges import NoSuchChallenge
from ...storage.codec import NewerFormat
from .. import current
from ..display.rounds import decisions, round_view
from ..moves import TablePage, make_move
from ..pages import Page, back_to
from ..waiting import show_when_changed
from . import board as board_views
from . import display
from .page import load_page, own_play

blueprint = Blueprint("challenges", __name__, url_prefix="/challenges")
blueprint.register_blueprint(board_views.blueprint)


@blueprint.get("")
def index() -> str:
    return index_page().show()


@blueprint.post("")
def make() -> ResponseReturnValue:
    """Make a challenge under the player's Casino rules, or those of the challenge `like`."""
    like, seen = request.form.get("like"), request.form.get("seen")
    rules = current.challenges().load(like).rules if like else current.player().rules
    try:
        made = current.update_player(lambda player: challenges.make(player, rules, seen))
    except BadInput as error:
        return index_page().refuse(error)
    current.challenges().add(made)  # on a second press too, in case the first failed here
    return back_to(".table", current.is_first_write(), challenge_id=made.id)


@blueprint.get("/<challenge_id>")
def table(challenge_id: str) -> Response:
    return show_when_changed(lambda: load_page(challenge_id))


@blueprint.post("/<challenge_id>")
def move(challenge_id: str) -> ResponseReturnValue:
    challenge = current.challenges().load(challenge_id)
    if request.form.get("action") == "enter":
        return _enter(challenge)
    at = TablePage(
        "challenges.table",
        build=lambda: load_page(challenge_id).build(),
        seat_of=lambda player: player.challenge_seat(challenge_id),
        moves=challenges.MOVES,
        url_values={"challenge_id": challenge_id},
    )
    had_begun = bool(current.player().challenge_seat(challenge_id).rounds)
    answer = make_move(at, lambda player, move: challenges.play(player, challenge, move))
    if not had_begun and current.player().challenge_seat(challenge_id).rounds:
        tag = current.player().challenges.tag
        current.challenges().change_board(challenge_id, lambda board: board.note_beginning(tag))
    return answer


@blueprint.get("/<challenge_id>/rounds/<int:number>")
def one_round(challenge_id: str, number: int) -> str:
    stored = current.challenges()
    challenge = stored.load(challenge_id)
    view, rounds = own_play(challenge, stored.board(challenge_id))
    if not view.is_over:  # until when the coach is silent
        raise Unfinished
    graded = challenge.graded(rounds)
    if not 1 <= number <= len(graded):
        abort(404)
    return Page(
        "challenges/round.html",
        challenge=view,
        round=round_view(graded[number - 1]),
        decisions=decisions(graded[number - 1]),
        last=len(graded),
    ).show()


def index_page() -> Page:
    player, kept = current.player(), []
    for challenge_id, seat in reversed(player.challenges.seats.items()):
        with suppress(NoSuchChallenge, NewerFormat):
            challenge = current.challenges().load(challenge_id)
            view = display.challenge_view(challenge, seat.rounds, player.challenges.tag)
            kept.append((view, len(current.challenges().board(challenge_id).entries)))
    latest = player.challenges.latest
    return Page("challenges/index.html", challenges=kept, rules=player.rules, latest=latest)


def _enter(challenge: Challenge) -> ResponseReturnValue:
    stored, name = current.challenges(), request.form.get("name", "")
    board, made = stored.board(challenge.id), None
    try:
        made = current.update_player(lambda player: enter(player, challenge, board, name))
        stored.change_board(challenge.id, lambda latest: latest.add(made))
    except BadInput as error:
        if made:  # and the board changed in between
            current.update_player(lambda player: withdraw(player, challenge, made.rounds))
        return load_page(challenge.id).build().refuse(error)
    if current.was_forgotten():  # meanwhile, and "Forget me" may have looked too early
        stored.forget(challenge.id, made.tag)
    return back_to(".table", challenge_id=challenge.id)
