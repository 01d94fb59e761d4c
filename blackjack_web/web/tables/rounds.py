"""A friends' table's kept rounds, under `/tables/<id>/rounds`."""

from itertools import count
from typing import NamedTuple

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from ...player.history import NoSuchRound
from ...player.tables.party import Party
from ...player.tables.rounds import KEPT_ROUNDS, PartyRound, PartyRoundNotKept
from .. import current
from ..display.deal_check import deal_check, read_noted_hash
from ..display.rounds import ShownRound, decisions, shown_round
from . import gossip

blueprint = Blueprint("rounds", __name__)


class ShownShare(NamedTuple):
    name: Markup
    is_mine: bool
    is_computer: bool
    round: ShownRound


@blueprint.get("/<table_id>/rounds")
def index(table_id: str) -> str:
    party, kept = current.parties().party_and_rounds(table_id)
    rounds = [_shares(party, played) for played in reversed(kept)]
    return render_template("tables/rounds.html", table_id=table_id, rounds=rounds, most=KEPT_ROUNDS)


@blueprint.get("/<table_id>/rounds/<int:number>")
def one_round(table_id: str, number: int) -> ResponseReturnValue:
    party, kept = current.parties().party_and_rounds(table_id)
    by_number = {played.common.number: played for played in kept}
    if not (played := by_number.get(number)):
        is_finished = 1 <= number <= party.deals - party.table.in_round
        raise PartyRoundNotKept if is_finished else NoSuchRound
    me = party.find(current.player().tables.tag)
    mine = next((share.played for share in played.shares if share.arrival == me.arrival), None)
    shares, others = _shares(party, played), [one.common for one in kept]
    noted, problem = read_noted_hash(request.args.get("hash", ""))
    page = render_template(
        "round.html",
        all_rounds=url_for(".index", table_id=table_id),
        round=shares[0].round,
        shares=shares,
        decisions=decisions(mine) if mine else [],
        numbers=list(by_number),
        check=deal_check(played.common, noted, party.table, others, played.hands_follow_from_seed),
        alert=problem,
    )
    return page, 400 if problem else 200


def _shares(party: Party, played: PartyRound) -> list[ShownShare]:
    me, places = party.find(current.player().tables.tag), count()
    return [
        ShownShare(
            name=gossip.name_of(party.name_of(share.arrival), share.is_computer),
            is_mine=share.arrival == me.arrival,
            is_computer=share.is_computer,
            round=shown_round(share.played, places),
        )
        for share in played.shares
    ]
