"""The history's pages as their templates see them. A seed that is still secret stays behind."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import NamedTuple

from ...player.history import revealed_seed
from ...player.model import Player, Tally
from ...player.rounds import CasinoRound, Round, SimpleRound
from ...rules.cards import face_up_scores, write_cards
from ...rules.hand import Total, total
from ...rules.options import Rules
from ...rules.outcome import Outcome
from ...rules.shuffle import check_deal, seed_hash
from . import wording
from .graph import Graph, bankroll_graph
from .hands import HandView, lay_out
from .ratings import Rating, rate, verdict


@dataclass(frozen=True, kw_only=True)
class RoundView:
    number: int
    table: str
    ended: datetime
    house: HandView
    hands: tuple[HandView, ...]
    outcome: Outcome
    mistakes: int
    rules: Rules | None = None  # these three are the Casino's
    insurance: int = 0
    net: int = 0


class Summary(NamedTuple):
    simple: Tally
    casino: Tally
    graph: Graph | None
    ungraded: int
    rounds: list[RoundView]  # newest first


class DecisionView(NamedTuple):
    situation: str
    move: str
    verdict: str
    ratings: tuple[Rating, ...]


class DealCheck(NamedTuple):
    dealt: str
    decks: int
    skip: int
    stacked: bool
    seed_hash: str
    seed: str | None
    problem: str | None

    @property
    def command(self) -> str:
        flags = (
            f"--seed {self.seed} --hash {self.seed_hash} --decks {self.decks} --skip {self.skip}"
        )
        return f"blackjack-web verify {flags} {self.dealt}"


def summary(player: Player) -> Summary:
    return Summary(
        simple=player.simple.tally,
        casino=player.casino.tally,
        graph=bankroll_graph(player.history),
        ungraded=sum(made.cost is None for one in player.history for made in one.decisions),
        rounds=[round_view(played) for played in reversed(player.history)],
    )


def round_view(played: Round) -> RoundView:
    places = count()
    house = lay_out(played.house, places)
    view = partial(
        RoundView,
        number=played.number,
        table=played.table,
        ended=datetime.fromtimestamp(played.ended, UTC),
        outcome=played.outcome,
        mistakes=sum(bool(made.cost) for made in played.decisions),
    )
    if isinstance(played, SimpleRound):
        return view(
            house=HandView(house, Total(played.house.visible_score)),
            hands=(HandView(lay_out(played.hand, places), Total(played.hand.visible_score)),),
        )
    return view(
        house=HandView(house, total(face_up_scores(played.house))),
        hands=tuple(
            HandView(lay_out(cards, places), total(face_up_scores(cards)), stake, outcome=outcome)
            for cards, stake, outcome in played.hands
        ),
        rules=played.rules,
        insurance=played.insurance,
        net=played.net,
    )


def decisions(played: Round) -> list[DecisionView]:
    bet = played.bet if isinstance(played, CasinoRound) else 0
    return [
        DecisionView(
            wording.situation(made.situation),
            made.move,
            verdict(made, bet),
            rate(made.situation, bet),
        )
        for made in played.decisions
    ]


def deal_check(player: Player, played: Round) -> DealCheck:
    shuffle, seed = played.shuffle, revealed_seed(player, played)
    shown = seed_hash(shuffle.seed)
    return DealCheck(
        dealt=write_cards(played.dealt),
        decks=played.decks,
        skip=shuffle.skip,
        stacked=shuffle.stacked,
        seed_hash=shown,
        seed=seed,
        problem=seed
        and check_deal(shuffle.seed, shown, played.dealt.cards, played.decks, shuffle.skip),
    )
