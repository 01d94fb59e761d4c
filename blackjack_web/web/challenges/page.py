"""The page of a challenge, which its play and its board both lead back to."""

from functools import partial

from flask import request

from ...player.challenges.board import Board, rounds_played
from ...player.challenges.challenge import Challenge
from ...storage.challenges import key_of
from .. import current
from ..addresses import address_of
from ..notices import notice_for
from ..pages import Page
from ..waiting import SharedPage
from . import display


def load_page(challenge_id: str) -> SharedPage:
    challenge, version = current.challenges().load_with_version(challenge_id)
    return SharedPage(
        partial(_table_page, challenge),
        key_of(challenge_id),
        version,
        details=(challenge.is_open, current.player_version()),
    )


def _table_page(challenge: Challenge, etag: str) -> Page:
    player = current.player()
    latest = player.challenges.latest  # before looking for a seat adds one
    seat, tag = player.challenge_seat(challenge.id), player.challenges.tag
    # A board can be large, so only its maker has it read while they play.
    playing = seat.rounds and challenge.is_open and not challenge.is_finished(seat.rounds)
    shows_board = not playing or challenge.maker == tag
    board = current.challenges().board(challenge.id) if shows_board else Board()
    view, rounds = own_play(challenge, board)
    may_play = not view.is_over and challenge.id not in player.challenges.entered
    return Page(
        "challenges/table.html",
        etag=etag,
        challenge=view,
        table=display.table_view(challenge, seat, rounds, may_play),
        result=display.result(challenge.graded(rounds)) if view.is_over else None,
        board=display.board_view(board, tag) if shows_board else None,
        address=address_of("challenges.table", challenge_id=challenge.id),
        typed_name=request.form.get("name", player.name),
        latest=latest,
        notice=notice_for(seat, done={"enter": bool(board.entry_of(tag))}),
    )


def own_play(challenge: Challenge, board: Board) -> tuple[display.ChallengeView, list[str]]:
    rounds = rounds_played(player := current.player(), challenge, board)
    return display.challenge_view(challenge, rounds, player.challenges.tag), rounds
