"""The card of indices, and what counting is worth, as their template sees them."""

from itertools import groupby
from typing import NamedTuple

from ...odds.counting.plays import Index
from ...odds.counting.worth import TRUE_COUNTS, Level, Ramp, Worth, levels
from ...player.counting.plan import Plan
from ...rules.options import Rules
from ..display.counts import play_name
from ..display.messages import _, lazy, pgettext
from ..display.numbers import number, percent, rough, rough_percent, rough_up, signed, to_edit
from ..display.wording import MOVES

ROUNDS = 100
RISKS = (0.05, 0.01)  # The page gives the bankroll needed for each of these risks of ruin.

# Translators: on the index card, in small type after the move for a high count: "Stand else hit".
_ELSE = {"hit": lazy("else hit"), "stand": lazy("else stand"), "decline": lazy("else decline")}


class IndexRow(NamedTuple):
    data: dict[str, object]  # Programs read these attributes of the row.
    name: str
    start: str
    above: str
    below: str
    above_label: str
    below_label: str


class Plot(NamedTuple):
    """A bar for each true count, on a canvas that is 100 high."""

    caption: str
    bars: list[dict[str, object]]  # Each bar is given as its SVG attributes.
    high: str
    low: str
    zero: float  # The zero line lies this far from the top.


class ShownWorth(NamedTuple):
    """What a betting plan is worth.

    `bets` gives the bet in chips at each true count. `favourable` is the share of rounds in which
    the player has the edge. `table` repeats the plots in figures.
    """

    data: dict[str, str]
    summary: str
    bets: dict[str, str]
    figures: dict[str, str]
    favourable: str
    plots: list[Plot]
    table: list[tuple[str, str, str]]


def index_row(index: Index) -> IndexRow:
    play = index.play
    data: dict[str, object] = {
        "data-index": index.start,
        "data-row": play.row or "insurance",
        "data-up": play.up,
        "data-play": play.above,
        "data-crossing": f"{index.crossing:z.1f}",
    }
    labels = MOVES[play.above].label(), _ELSE[play.below]()
    return IndexRow(data, play_name(play), signed(index.start), play.above, play.below, *labels)


def shown_worth(rules: Rules, penetration: int, plan: Plan) -> ShownWorth:
    """Work out what a plan is worth, in figures and plots.

    A true count at which no round can begin, as with one deck, gets no bar.
    """
    met = [level for level in levels(rules, penetration) if level.share]
    worth = Worth.of(met, plan.units)
    gain, deviation = ROUNDS * worth.gain, worth.deviation(ROUNDS)
    ruin = worth.risk_of_ruin(plan.bankroll / plan.unit)
    return ShownWorth(
        data={
            "data-gain": f"{gain:.4f}",
            "data-deviation": f"{deviation:.4f}",
            "data-ruin": f"{ruin:.6f}",
        },
        summary=_summary(
            worth, chips=rough(abs(gain) * plan.unit), swing=rough(deviation * plan.unit)
        ),
        bets=_bets(plan),
        figures=_figures(worth, plan) if worth.mean_bet else {},
        favourable=rough_percent(sum(level.share for level in met if level.edge > 0)),
        plots=[
            _plot(_("Your edge at each true count"), {level: level.edge for level in met}),
            _plot(
                _("The share of rounds at each true count"), {level: level.share for level in met}
            ),
        ],
        table=[
            (
                signed(level.true_count),
                percent(level.edge, 1, plus=True),
                rough_percent(level.share),
            )
            for level in met
        ],
    )


def plan_fields(plan: Plan) -> dict[str, str]:
    """Write a plan as the text of its fields, which `Plan.changed` reads back."""
    return {
        "ramp": _ramp_to_edit(plan.ramp),
        "sit_out": "" if plan.sit_out is None else to_edit(plan.sit_out),
        "unit": to_edit(plan.unit),
        "bankroll": to_edit(plan.bankroll),
    }


def _ramp_to_edit(ramp: Ramp) -> str:
    """Write a ramp as `1, 2, 4`. One with a decimal comma needs a semicolon, as in `1; 1,5`."""
    bets = [to_edit(bet) for bet in ramp]
    if not any("," in bet for bet in bets):
        return ", ".join(bets)
    return "; ".join(bets) if len(bets) > 1 else f"{bets[0]};"


def _summary(worth: Worth, chips: str, swing: str) -> str:
    if not worth.mean_bet:
        return _(
            "With this ramp you sit out all or nearly all rounds, so there is nothing to estimate."
        )
    if worth.is_doubtful:
        return _(
            "With this ramp the game is not worth the effort. It is so near to even that the"
            " estimate cannot tell a gain from a loss, and %(rounds)s rounds swing by about"
            " %(swing)s chips.",
            rounds=ROUNDS,
            swing=swing,
        )
    if worth.gain > 0:
        return _(
            "The gain is small and the swings are large. In %(rounds)s rounds you win about"
            " %(chips)s chips on average, give or take %(swing)s.",
            rounds=ROUNDS,
            chips=chips,
            swing=swing,
        )
    return _(
        "This game cannot be beaten with this ramp. In %(rounds)s rounds you lose about"
        " %(chips)s chips on average, and in the end any bankroll.",
        rounds=ROUNDS,
        chips=chips,
    )


def _bets(plan: Plan) -> dict[str, str]:
    """The plan's bet in chips, for each run of true counts that share one."""
    # Start one count lower, since a plan may sit out below the lowest.
    counts = range(TRUE_COUNTS.start - 1, TRUE_COUNTS.stop)
    bets = {}
    for units, run in groupby(counts, key=plan.units):
        alike = list(run)
        low, high = signed(alike[0]), signed(alike[-1])
        if alike[0] == counts[0]:
            label = (
                _("Any count") if alike[-1] == counts[-1] else _("%(count)s or less", count=high)
            )
        elif alike[-1] == counts[-1]:
            label = _("%(count)s or more", count=low)
        else:
            label = low if low == high else _("%(low)s to %(high)s", low=low, high=high)
        bets[label] = number(units * plan.unit) if units else pgettext("bet", "Sit out")
    return bets


def _figures(worth: Worth, plan: Plan) -> dict[str, str]:
    gain, long_run = rough(ROUNDS * worth.gain, plus=True), worth.long_run
    figures = {
        _("Units gained in %(rounds)s rounds", rounds=ROUNDS): gain,
        # Translators: of the units gained.
        _("Their standard deviation"): rough(worth.deviation(ROUNDS)),
        _("Risk of ruin"): _risk_of_ruin(worth, plan),
        _("N₀, in rounds"): rough(long_run) if long_run else _("Never"),
    }
    for risk in RISKS:
        units = worth.bankroll_for(risk)
        # Translators: no bankroll is large enough.
        needed = rough_up(units * plan.unit) if units else _("None is enough")
        figures[_("Bankroll for a risk of %(risk)s", risk=percent(risk))] = needed
    return figures


def _risk_of_ruin(worth: Worth, plan: Plan) -> str:
    if worth.gain <= 0:
        return pgettext("risk", "Certain")
    risk = worth.risk_of_ruin(plan.bankroll / plan.unit)
    if risk > 0.99:
        return _("Over %(risk)s", risk=percent(0.99))
    return _("Under %(risk)s", risk=percent(0.01)) if risk < 0.01 else percent(risk)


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
    return Plot(caption, bars, rough_percent(high), rough_percent(low), round(high * scale, 1))
