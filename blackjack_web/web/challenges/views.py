"""Challenges, under `/challenges`."""

from contextlib import suppress

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...player.challenges import challenge as challenges
from ...player.challenges.board import Board, enter, withdraw
from ...player.challenges.challenge import Challenge, Unfinished
from ...rules.errors import BadInput
from ...storage.codec import NewerFormat
from ...storage.shared import ChallengeAndBoard, NoSuchChallenge
from .. import current, language, updates
from ..addresses import address_of
from ..display.messages import explain
from ..display.rounds import decisions, shown_round
from ..moves import make_move, refuse_at
from ..notices import notice_for
from ..redirects import back_to
from . import board as board_views
from . import display

blueprint = Blueprint("challenges", __name__, url_prefix="/challenges")
blueprint.register_blueprint(board_views.blueprint)


@blueprint.get("")
def index(alert: str | None = None) -> str:
    player, kept = current.player(), []
    for challenge_id, seat in reversed(player.challenges.seats.items()):
        with suppress(NoSuchChallenge, NewerFormat):
            challenge, board = current.challenges().load(challenge_id).value
            shown = display.shown_challenge(challenge, seat.rounds, player.challenges.tag)
            kept.append((shown, len(board.entries)))
    return render_template(
        "challenges/index.html",
        challenges=kept,
        rules=player.rules,
        latest=player.challenges.latest,
        alert=alert,
    )


@blueprint.post("")
def make() -> ResponseReturnValue:
    """Make a challenge under the player's Casino rules, or those of the challenge `like`."""
    like, seen = request.form.get("like"), request.form.get("seen")
    rules = current.challenges().challenge(like).rules if like else current.player().rules
    try:
        made = current.update_player(lambda player: challenges.make(player, rules, seen))
    except BadInput as error:
        return index(alert=explain(error)), 400
    # A second press adds it too, in case the first failed here.
    current.challenges().add(made.id, ChallengeAndBoard(made, Board()))
    return back_to(".table", challenge_id=made.id)


@blueprint.get("/<challenge_id>")
def table(challenge_id: str, alert: str | None = None) -> ResponseReturnValue:
    stored, player = current.challenges(), current.player()
    saved = stored.load_without_board(challenge_id)
    challenge, edition = saved.value, board_views.edition_of(saved)
    if answer := updates.in_place_of_page(edition):
        return answer
    latest = player.challenges.latest  # Read this first, since looking for a seat adds one.
    seat, tag = player.challenge_seat(challenge_id), player.challenges.tag
    # A board can be large, so only its maker has it read while they play.
    playing = seat.rounds and challenge.is_open and not challenge.is_finished(seat.rounds)
    shows_board = not playing or challenge.maker == tag
    board = stored.board(challenge_id) if shows_board else Board()
    shown, rounds = display.own_play(player, challenge, board)
    may_play = not shown.is_over and challenge_id not in player.challenges.entered
    box, tally = display.shown_play(challenge, seat, rounds, may_play)
    page = render_template(
        "challenges/table.html",
        edition=edition,
        challenge=shown,
        table=box,
        tally=tally,
        result=display.result(challenge.graded(rounds)) if shown.is_over else None,
        board=display.shown_board(board, tag) if shows_board else None,
        address=address_of("challenges.table", challenge_id=challenge_id),
        typed_name=language.typed_name(player.name),
        latest=latest,
        notice=notice_for(seat, done={"enter": bool(board.entry_of(tag))}),
        alert=alert,
    )
    return page, edition.headers


@blueprint.post("/<challenge_id>")
def move(challenge_id: str) -> ResponseReturnValue:
    challenge = current.challenges().challenge(challenge_id)
    if request.form.get("action") == "enter":
        return _enter(challenge)
    had_begun = bool(current.player().challenge_seat(challenge_id).rounds)
    answer = make_move(
        challenges.MOVES,
        seat_of=lambda player: player.challenge_seat(challenge_id),
        play=lambda player, move: challenges.play(player, challenge, move),
    )
    if not had_begun and current.player().challenge_seat(challenge_id).rounds:
        tag = current.player().challenges.tag
        current.challenges().update_board(challenge_id, lambda board: board.note_beginning(tag))
    return answer


@blueprint.get("/<challenge_id>/rounds/<int:number>")
def one_round(challenge_id: str, number: int) -> str:
    challenge, board = current.challenges().load(challenge_id).value
    shown, rounds = display.own_play(current.player(), challenge, board)
    if not shown.is_over:  # The coach is silent until then.
        raise Unfinished
    graded = challenge.graded(rounds)
    if not 1 <= number <= len(graded):
        abort(404)
    return render_template(
        "round.html",
        all_rounds=url_for(".table", challenge_id=challenge_id, _anchor="result"),
        round=shown_round(graded[number - 1]),
        decisions=decisions(graded[number - 1]),
        numbers=[played.number for played in graded],
    )


def _enter(challenge: Challenge) -> ResponseReturnValue:
    stored, name = current.challenges(), request.form.get("name", "")
    board, made = stored.board(challenge.id), None
    try:
        made = current.update_player(lambda player: enter(player, challenge, board, name))
        stored.update_board(challenge.id, lambda latest: latest.add(made))
    except BadInput as error:
        if made:  # The board changed after the entry was made, so undo the entry.
            current.update_player(lambda player: withdraw(player, challenge, made.rounds))
        return refuse_at("challenges.table", error, challenge_id=challenge.id)
    if current.was_forgotten():  # "Forget me" came meanwhile, and may have missed this entry.
        stored.forget(challenge.id, made.tag)
    return back_to(".table", challenge_id=challenge.id)
