"""The player's rounds, under `/history`."""

from datetime import UTC, datetime
from itertools import count
from typing import Any

from flask import Blueprint, Response, request

from ...player import casino, grading
from ...player import history as rounds
from ...player.model import Player
from ...player.rounds import CasinoRound, Round, SimpleRound
from ...rules.cards import CardPile, face_up_scores, write_cards
from ...rules.errors import BadInput
from ...rules.hand import Total, total
from ...rules.shuffle import check_deal, seed_hash
from ..display import ratings as coaching
from ..display.export import rounds_csv
from ..display.graph import bankroll_graph
from ..display.hands import HandView, placed
from ..rendering import page, see_other
from ..session import forget_player, player_with_history, session, update_player

pages = Blueprint("history", __name__)


@pages.get("/history")
def summary() -> Response:
    player = player_with_history()
    played = player.history
    return page(
        "history.html",
        simple=player.simple.tally,
        casino=player.casino.tally,
        graph=bankroll_graph(played),
        ungraded=sum(d.cost is None for one in played for d in one.decisions),
        rounds=[_view(one) for one in reversed(played)],
    )


@pages.get("/history.csv")
def export() -> Response:
    response = Response(rounds_csv(player_with_history()), mimetype="text/csv")
    response.headers["Content-Disposition"] = 'attachment; filename="blackjack-history.csv"'
    return response


@pages.post("/history/grade")
def grade() -> Response:
    update_player(grading.grade_the_rest, with_history=True)
    return see_other("history.summary", anchor="#totals")


@pages.get("/history/<int:number>")
def one_round(number: int, alert: str | None = None) -> Response:
    player = player_with_history()
    played = rounds.find(player, number)
    shuffle, shown = played.shuffle, seed_hash(played.shuffle.seed)
    bet = played.bet if isinstance(played, CasinoRound) else 0
    seed = rounds.revealed_seed(player, played)
    return page(
        "round.html",
        alert,
        **_view(played),
        decisions=[
            (
                decision,
                coaching.ratings(decision.situation, bet),
                coaching.verdict(decision.situation, decision.move, bet),
            )
            for decision in played.decisions
        ],
        dealt=write_cards(played.dealt),
        decks=played.decks,
        skip=shuffle.skip,
        stacked=shuffle.stacked,
        seed_hash=shown,
        seed=seed,
        problem=seed
        and check_deal(shuffle.seed, shown, played.dealt.cards, played.decks, shuffle.skip),
    )


@pages.post("/history/<int:number>/retire")
def retire(number: int) -> Response:
    """Retire the shoe that dealt this round, if it is still in use, so that its seed is shown."""

    def change(player: Player) -> None:
        casino.retire_shoe(player, number)

    try:
        update_player(change, with_history=True)
    except BadInput as error:
        return one_round(number, alert=str(error))
    return see_other("history.one_round", number=number, anchor="#deal")


@pages.route("/history/forget", methods=["GET", "POST"])
def forget() -> Response:
    if request.method != "POST":
        return page("forget.html", done="done" in request.args and not session.record.version)
    if request.form.get("confirm") != "yes":
        return page("forget.html", "Nothing was deleted: confirm with the button.", done=False)
    forget_player()
    return see_other("history.forget", done=1)


def _view(played: Round) -> dict[str, Any]:
    """A round without its seed, which may still be secret."""
    places, staked = count(), played if isinstance(played, CasinoRound) else None

    def hand(cards: CardPile) -> HandView:
        score = total(face_up_scores(cards)) if staked else Total(cards.visible_score)
        return HandView(placed(cards, places), score)

    return {
        "number": played.number,
        "table": played.table,
        "ended": datetime.fromtimestamp(played.ended, UTC),
        "house": hand(played.house),
        "hands": (hand(played.hand),)
        if isinstance(played, SimpleRound)
        else tuple(hand(h.cards)._replace(stake=h.stake, outcome=h.outcome) for h in played.hands),
        "outcome": played.outcome,
        "rules": staked and staked.rules,
        "insurance": staked and staked.insurance,
        "net": staked and staked.net,
        "mistakes": sum(bool(decision.cost) for decision in played.decisions),
    }
