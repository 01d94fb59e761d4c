"""The coach's sentences: a verdict on a move that was made, and a hint before one."""

from typing import NamedTuple

from ...odds.advice import Verdict, advise, taught_move, verdict_on
from ...rules.chips import CHIP
from ...rules.situations import PLENTY, CasinoSituation, SimpleSituation, Situation
from .chart_rules import rule_to_remember
from .wording import MOVES, about, listed


class VerdictView(NamedTuple):
    key: Verdict
    text: str


def verdict(seen: Situation, move: str, bet: int = 0) -> VerdictView:
    """Casino amounts are in chips, or with no `bet` a share of one."""
    text = _simple(seen, move) if isinstance(seen, SimpleSituation) else _casino(seen, move, bet)
    return VerdictView(verdict_on(seen, move), text)


def hint(seen: Situation) -> str:
    """What the values alone do not say: that moves are equal, or why the chart's is not best."""
    advice, taught = advise(seen), taught_move(seen)
    if isinstance(seen, CasinoSituation) and advice.gain(advice.best, over=taught):
        cause = _cause(seen, advice.best)
        return f"The chart says {taught}, but {cause} favour {_doing(advice.best)}."
    equal = [move for move in advice.values if not advice.gain(advice.best, over=move)]
    return f"{listed(equal).capitalize()} are equal here." if equal[1:] else ""


def _simple(seen: SimpleSituation, move: str) -> str:
    if seen.is_bust:
        return "You were already bust, so no move could win."
    advice = advise(seen)
    if not advice.gain("hit", over="stand"):
        return "Hit and stand were equal."
    if move == advice.best:
        return f"{MOVES[move].label} was the best move."
    loss = about(100 * advice.gain(advice.best, over=move))
    return f"{MOVES[advice.best].label} was better: {_doing(move)} gives up {loss} wins in 100."


def _casino(seen: CasinoSituation, move: str, bet: int) -> str:
    advice, basic, rule = advise(seen), taught_move(seen), rule_to_remember(seen)
    gain = advice.gain(move, over=basic)
    if gain < 0:
        return f"A mistake. {rule} {_doing(move).capitalize()} gives up {_amount(-gain, bet)}."
    if gain > 0:
        why = f"{_cause(seen, move).capitalize()} made the difference: {_amount(gain, bet)}."
        return f"Better than the chart's {basic}. {rule} {why}"
    if move != basic:
        return f"Equal to the chart's {basic}. {rule} These cards made the two worth the same."
    if more := advice.gain(advice.best, over=move):
        aside = f"{_cause(seen, advice.best)} favoured {_doing(advice.best)}"
        return f"Right. {rule} This time {aside}, by {_amount(more, bet)}."
    return f"Right. {rule}"


def _cause(seen: CasinoSituation, move: str) -> str:
    """Why `move` is worth more than the chart's, which is for a full shoe and a whole row."""

    def still_better(otherwise: CasinoSituation) -> bool:
        return advise(otherwise).gain(move, over=taught_move(seen)) > 0

    if not still_better(seen._replace(spare_bets=PLENTY)):
        return "your few chips"
    full_shoe = CasinoSituation.off_the_top(seen.rules, seen.hand, seen.up).unseen
    if still_better(seen._replace(unseen=full_shoe)):
        return "your exact cards"
    return "the cards left in the shoe"


def _amount(per_bet: float, bet: int) -> str:
    if bet:
        return f"{about(per_bet * bet / CHIP)} chips on average"
    return f"{about(100 * per_bet)}% of the bet on average"


def _doing(move: str) -> str:
    return MOVES[move].doing
