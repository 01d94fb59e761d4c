"""The card of indices, and what counting is worth, as their template sees them."""

from itertools import groupby
from typing import NamedTuple

from ...odds.counting.plays import Index
from ...odds.counting.worth import TRUE_COUNTS, Level, Worth, levels
from ...player.counting.plan import Plan
from ...rules.options import Rules
from ..display.counts import play_name
from ..display.numbers import number, percent, rough, rough_up, signed, to_edit
from ..display.wording import MOVES

ROUNDS = 100
RISKS = (0.05, 0.01)  # of ruin, for each of which the page gives the bankroll

_BEATEN = (
    "The gain is small and the swings are large. In {rounds} rounds you win about {chips} chips on"
    " average, give or take {swing}."
)
_NOT_BEATEN = (
    "This game cannot be beaten with this ramp. In {rounds} rounds you lose about {chips} chips on"
    " average, and in the end any bankroll."
)
_DOUBTFUL = (
    "With this ramp the game is not worth the effort. It is so near to even that the estimate"
    " cannot tell a gain from a loss, and {rounds} rounds swing by about {swing} chips."
)
_NO_BETS = "With this ramp you sit out all or nearly all rounds, so there is nothing to estimate."


class IndexRow(NamedTuple):
    data: dict[str, object]  # the attributes that programs read
    name: str
    start: str
    above: str
    label: str
    below: str


class Plot(NamedTuple):
    """A bar for each true count, on a canvas that is 100 high."""

    caption: str
    bars: list[dict[str, object]]  # each one's attributes
    high: str
    low: str
    zero: float  # from the top


class WorthView(NamedTuple):
    data: dict[str, str]
    summary: str
    bets: dict[str, str]  # in chips, by true count
    figures: dict[str, str]
    favourable: str  # the share of the rounds in which the edge is the player's
    plots: list[Plot]
    table: list[tuple[str, str, str]]  # the same in figures


def index_row(index: Index) -> IndexRow:
    play = index.play
    data: dict[str, object] = {
        "data-index": index.start,
        "data-row": play.row or "insurance",
        "data-up": play.up,
        "data-play": play.above,
        "data-crossing": f"{index.crossing:z.1f}",
    }
    label = MOVES[play.above].label
    return IndexRow(data, play_name(play), signed(index.start), play.above, label, play.below)


def worth_view(rules: Rules, penetration: int, plan: Plan) -> WorthView:
    """Work out what a plan is worth, in figures and plots.

    A true count at which no round can begin, as with one deck, gets no bar.
    """
    met = [level for level in levels(rules, penetration) if level.share]
    worth = Worth.of(met, plan.units)
    gain, deviation = ROUNDS * worth.gain, worth.deviation(ROUNDS)
    ruin = worth.risk_of_ruin(plan.bankroll / plan.unit)
    return WorthView(
        data={
            "data-gain": f"{gain:.4f}",
            "data-deviation": f"{deviation:.4f}",
            "data-ruin": f"{ruin:.6f}",
        },
        summary=_summary(worth).format(
            rounds=ROUNDS, chips=rough(abs(gain) * plan.unit), swing=rough(deviation * plan.unit)
        ),
        bets=_bets(plan),
        figures=_figures(worth, plan) if worth.mean_bet else {},
        favourable=_rough_percent(sum(level.share for level in met if level.edge > 0)),
        plots=[
            _plot("Your edge at each true count", {level: level.edge for level in met}),
            _plot("The share of rounds at each true count", {level: level.share for level in met}),
        ],
        table=[
            (
                signed(level.true_count),
                percent(level.edge, 1, plus=True),
                _rough_percent(level.share),
            )
            for level in met
        ],
    )


def plan_fields(plan: Plan) -> dict[str, str]:
    """Write a plan as the text of its fields, which `Plan.changed` reads back."""
    return {
        "ramp": ", ".join(map(to_edit, plan.ramp)),
        "sit_out": "" if plan.sit_out is None else to_edit(plan.sit_out),
        "unit": to_edit(plan.unit),
        "bankroll": to_edit(plan.bankroll),
    }


def _summary(worth: Worth) -> str:
    if not worth.mean_bet:
        return _NO_BETS
    return _DOUBTFUL if worth.is_doubtful else _BEATEN if worth.gain > 0 else _NOT_BEATEN


def _bets(plan: Plan) -> dict[str, str]:
    """The plan's bet in chips, for each run of true counts that share one."""
    counts = range(TRUE_COUNTS.start - 1, TRUE_COUNTS.stop)  # one more, to sit out below them all
    bets = {}
    for units, run in groupby(counts, key=plan.units):
        alike = list(run)
        low, high = signed(alike[0]), signed(alike[-1])
        if alike[0] == counts[0]:
            label = "Any count" if alike[-1] == counts[-1] else f"{high} or less"
        elif alike[-1] == counts[-1]:
            label = f"{low} or more"
        else:
            label = low if low == high else f"{low} to {high}"
        bets[label] = number(units * plan.unit) if units else "Sit out"
    return bets


def _figures(worth: Worth, plan: Plan) -> dict[str, str]:
    ruin = worth.risk_of_ruin(plan.bankroll / plan.unit)
    figures = {
        f"Units gained in {number(ROUNDS)} rounds": rough(ROUNDS * worth.gain, plus=True),
        "Their standard deviation": rough(worth.deviation(ROUNDS)),
        "Risk of ruin": _chance(ruin) if worth.gain > 0 else "Certain",
        "N₀, in rounds": rough(worth.long_run) if worth.long_run else "Never",
    }
    for risk in RISKS:
        units = worth.bankroll_for(risk)
        needed = rough_up(units * plan.unit) if units else "None is enough"
        figures[f"Bankroll for a risk of {percent(risk)}"] = needed
    return figures


def _chance(chance: float) -> str:
    return "Over 99%" if chance > 0.99 else "Under 1%" if chance < 0.01 else percent(chance)


def _rough_percent(share: float) -> str:
    return f"{rough(100 * share)}%"


def _plot(caption: str, values: dict[Level, float]) -> Plot:
    low, high = min(0, *values.values()), max(0, *values.values())
    scale = 100 / (high - low)
    bars: list[dict[str, object]] = [
        {
            "class": "yours" if level.edge > 0 else None,
            "x": level.true_count,
            "y": round((high - max(value, 0)) * scale, 1),
            "height": round(abs(value) * scale, 1),
        }
        for level, value in values.items()
    ]
    return Plot(caption, bars, _rough_percent(high), _rough_percent(low), round(high * scale, 1))
