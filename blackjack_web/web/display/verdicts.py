"""The coach's sentences: a verdict on a move that was made, and a hint before one."""

from typing import NamedTuple

from ...odds.advice import Standard, Verdict, advise, index_in_force, taught_move, verdict_on
from ...odds.counting.counter import hi_lo
from ...odds.counting.plays import Index
from ...rules.chips import CHIP
from ...rules.shoe import ONE_DECK, without
from ...rules.simple import HOUSE_STANDS_ON
from ...rules.situations import PLENTY, CasinoSituation, SimpleSituation, Situation
from .chart_rules import rule_to_remember
from .counts import count_for, index_rule
from .numbers import listed, signed
from .wording import MOVES, about


class VerdictView(NamedTuple):
    key: Verdict
    text: str


class Cause(NamedTuple):
    """Why a move is worth more than the chart's, in each sentence that has to say so."""

    hint: str
    better: str
    aside: str


_FEW_CHIPS = Cause(
    "The chart says {basic}, but your few chips favour {doing}.",
    "Your few chips made the difference: {amount}.",
    "This time your few chips favoured {doing}, by {amount}.",
)
_EXACT_CARDS = Cause(
    "The chart says {basic}, but your exact cards favour {doing}.",
    "Your exact cards made the difference: {amount}.",
    "This time your exact cards favoured {doing}, by {amount}.",
)
_CARDS_LEFT = Cause(
    "The chart says {basic}, but the cards left in the shoe favour {doing}.",
    "The cards left in the shoe made the difference: {amount}.",
    "This time the cards left in the shoe favoured {doing}, by {amount}.",
)


def verdict(seen: Situation, move: str, bet: int = 0, standard: Standard = "chart") -> VerdictView:
    """Judge a move, with the reason. Amounts are in chips, or with no `bet` a share of one."""
    key = verdict_on(seen, move, standard)
    if isinstance(seen, SimpleSituation):
        return VerdictView(key, _simple(seen, move))
    if index := index_in_force(seen, standard):
        return VerdictView(key, _by_the_count(seen, move, bet, index, key))
    text = _casino(seen, move, bet, standard)
    if key == "mistake" and move == hi_lo(seen):
        text += f" At a true count of {signed(seen.true_count)}, a Hi-Lo counter makes your move."
    return VerdictView(key, text)


def hint(seen: Situation, standard: Standard = "chart") -> str:
    """Say what the values do not: an index, that moves are equal, or why the chart errs."""
    advice, taught = advise(seen), taught_move(seen)
    if isinstance(seen, CasinoSituation):
        if index := index_in_force(seen, standard):
            return f"{index_rule(index)} The true count is {signed(seen.true_count)}."
        if advice.gain(advice.best, over=taught):
            return _cause(seen, advice.best).hint.format(basic=taught, doing=_doing(advice.best))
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
    better = f"{MOVES[advice.best].label} was better: {_doing(move)} gives up {loss} wins in 100."
    return f"{better} {simple_reason(seen)}"


def simple_reason(seen: SimpleSituation) -> str:
    """Say why the best move at the Simple table beats the other."""
    yours, showing = sum(seen.hand), sum(seen.house_showing)
    if advise(seen).best == "stand":
        unseen = without(ONE_DECK, seen.hand + seen.house_showing)
        if showing >= 21:
            return "The House is bust already, so a card can only harm you."
        if busting := sum(unseen[21 - yours :]):
            return f"Of the {sum(unseen)} unseen cards, {busting} would bust your {yours}."
        return "Your card would change the cards that the House draws."
    if yours <= HOUSE_STANDS_ON and seen.house_stopped:
        return f"A House that has stopped holds 17 or more, so {yours} wins only if it is bust."
    if yours <= HOUSE_STANDS_ON:
        return f"The House ends on 17 or more, so {yours} wins only if it goes bust."
    return f"Too few of the cards that it may hide let {yours} beat a House that shows {showing}."


def _casino(seen: CasinoSituation, move: str, bet: int, standard: Standard) -> str:
    advice, basic, rule = advise(seen), taught_move(seen), rule_to_remember(seen, standard)
    gain = advice.gain(move, over=basic)
    if gain < 0:
        cost = f"{_doing(move).capitalize()} gives up {_amount(-gain, bet)}."
        return f"A mistake. {insurance_reason(seen) if seen.insuring else rule} {cost}"
    if gain > 0:
        why = _cause(seen, move).better.format(amount=_amount(gain, bet))
        return f"Better than the chart's {basic}. {rule} {why}"
    if move != basic:
        return f"Equal to the chart's {basic}. {rule} These cards made the two worth the same."
    if more := advice.gain(advice.best, over=move):
        aside = _cause(seen, advice.best).aside
        return f"Right. {rule} {aside.format(doing=_doing(advice.best), amount=_amount(more, bet))}"
    return f"Right. {rule}"


def _by_the_count(seen: CasinoSituation, move: str, bet: int, index: Index, key: Verdict) -> str:
    taught, rule = hi_lo(seen), f"{index_rule(index)} {count_for(seen, index, move)}"
    if key == "right":
        return f"Right. {rule}"
    gain = advise(seen).gain(move, over=taught)
    if key == "mistake":
        return f"A mistake. {rule} {_doing(move).capitalize()} gives up {_amount(-gain, bet)}."
    if gain:
        why = f"What the count cannot see made the difference: {_amount(gain, bet)}."
        return f"Better than the counter's {taught}. {rule} {why}"
    return f"Equal to the counter's {taught}. {rule} These cards made the two worth the same."


def insurance_reason(seen: CasinoSituation) -> str:
    return (
        "Insurance gains only if over a third of unseen cards score 10."
        f" Here {seen.unseen[-1]} of {sum(seen.unseen)} did."
    )


def _cause(seen: CasinoSituation, move: str) -> Cause:
    """Find why `move` beats the chart, which assumes a full shoe, any cards and spare chips."""

    def still_better(otherwise: CasinoSituation) -> bool:
        return advise(otherwise).gain(move, over=taught_move(seen)) > 0

    if not still_better(seen._replace(spare_bets=PLENTY)):
        return _FEW_CHIPS
    full_shoe = CasinoSituation.off_the_top(seen.rules, seen.hand, seen.up).unseen
    return _EXACT_CARDS if still_better(seen._replace(unseen=full_shoe)) else _CARDS_LEFT


def _amount(per_bet: float, bet: int) -> str:
    if bet:
        return f"{about(per_bet * bet / CHIP)} chips on average"
    return f"{about(100 * per_bet)}% of the bet on average"


def _doing(move: str) -> str:
    return MOVES[move].doing
