"""A friends' table's kept rounds, under `/tables/<id>/rounds`."""

from functools import partial
from itertools import count
from typing import NamedTuple

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from ...player.history import NoSuchRound
from ...player.tables.party import Party
from ...player.tables.rounds import KEPT_ROUNDS, PartyRound, PartyRoundNotKept
from ...rules.errors import BadInput
from .. import current
from ..display.deal_check import deal_check, read_noted_hash
from ..display.rounds import RoundView, decisions, round_view
from ..pages import Page
from . import gossip

blueprint = Blueprint("rounds", __name__)


class ShareView(NamedTuple):
    name: Markup
    is_mine: bool
    is_computer: bool
    round: RoundView


@blueprint.get("/<table_id>/rounds")
def index(table_id: str) -> str:
    party, kept = current.parties().load_with_rounds(table_id)
    rounds = [_shares(party, played) for played in reversed(kept)]
    return Page("tables/rounds.html", table_id=table_id, rounds=rounds, most=KEPT_ROUNDS).show()


@blueprint.get("/<table_id>/rounds/<int:number>")
def one_round(table_id: str, number: int) -> ResponseReturnValue:
    try:
        noted = read_noted_hash(request.args.get("hash", ""))
    except BadInput as error:
        return round_page(table_id, number).refuse(error)
    return round_page(table_id, number, noted).show()


def round_page(table_id: str, number: int, noted: str | None = None) -> Page:
    party, kept = current.parties().load_with_rounds(table_id)
    by_number = {played.common.number: played for played in kept}
    if not (played := by_number.get(number)):
        is_finished = 1 <= number <= party.deals - party.table.in_round
        raise PartyRoundNotKept if is_finished else NoSuchRound
    me = party.find(current.player().tables.tag)
    mine = next((share.played for share in played.shares if share.arrival == me.arrival), None)
    shares, others = _shares(party, played), [one.common for one in kept]
    return Page(
        "tables/round.html",
        table_id=table_id,
        round=shares[0].round,
        shares=shares,
        decisions=decisions(mine) if mine else [],
        numbers=by_number.keys(),
        check=deal_check(played.common, noted, party.table, others, played.hands_follow_from_seed),
        round_url=partial(url_for, ".one_round", table_id=table_id),
    )


def _shares(party: Party, played: PartyRound) -> list[ShareView]:
    me, places = party.find(current.player().tables.tag), count()
    return [
        ShareView(
            name=gossip.name_of(party.name_of(share.arrival), share.is_computer),
            is_mine=share.arrival == me.arrival,
            is_computer=share.is_computer,
            round=round_view(share.played, places),
        )
        for share in played.shares
    ]
