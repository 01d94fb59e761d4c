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
from .messages import Message, _, lazy, ngettext
from .numbers import listed, signed
from .reasons import reason
from .wording import MOVE_WORDS, MOVES, about


class ShownVerdict(NamedTuple):
    key: Verdict
    text: str


class Cause(NamedTuple):
    """Why a move is worth more than the chart's, in each sentence that has to say so."""

    hint: Message
    better: Message
    aside: Message


_FEW_CHIPS = Cause(
    lazy("The chart says %(basic)s, but your few chips favour %(doing)s."),
    lazy("Your few chips made the difference: %(amount)s on average."),
    lazy("This time your few chips favoured %(doing)s, by %(amount)s on average."),
)
_EXACT_CARDS = Cause(
    lazy("The chart says %(basic)s, but your exact cards favour %(doing)s."),
    lazy("Your exact cards made the difference: %(amount)s on average."),
    lazy("This time your exact cards favoured %(doing)s, by %(amount)s on average."),
)
_CARDS_LEFT = Cause(
    lazy("The chart says %(basic)s, but the cards left in the shoe favour %(doing)s."),
    lazy("The cards left in the shoe made the difference: %(amount)s on average."),
    lazy("This time the cards left in the shoe favoured %(doing)s, by %(amount)s on average."),
)


def verdict(seen: Situation, move: str, bet: int = 0, standard: Standard = "chart") -> ShownVerdict:
    """Judge a move, with the reason. Amounts are in chips, or with no `bet` a share of one."""
    key = verdict_on(seen, move, standard)
    if isinstance(seen, SimpleSituation):
        sentences = _simple(seen, move)
    elif index := index_in_force(seen, standard):
        sentences = _by_the_count(seen, move, bet, index, key)
    else:
        sentences = _casino(seen, move, bet, standard)
        if key == "mistake" and bet and move == hi_lo(seen):  # Practice has no shoe to count.
            count = signed(seen.true_count)
            sentences.append(
                _("At a true count of %(count)s, a Hi-Lo counter makes your move.", count=count)
            )
    return ShownVerdict(key, " ".join(sentences))


def hint(seen: Situation, standard: Standard = "chart") -> str:
    """Say what the values do not: an index, that moves are equal, or why the chart errs."""
    advice, taught = advise(seen), taught_move(seen)
    if isinstance(seen, CasinoSituation):
        if index := index_in_force(seen, standard):
            count = _("The true count is %(count)s.", count=signed(seen.true_count))
            return f"{index_rule(index)} {count}"
        if advice.gain(advice.best, over=taught):
            basic, doing = MOVE_WORDS[taught].word, MOVE_WORDS[advice.best].doing
            return _cause(seen, advice.best).hint(basic=basic, doing=doing)
    first, *others = [move for move in advice.values if not advice.gain(advice.best, over=move)]
    if not others:
        return ""
    equal = listed([MOVES[first].label, *(MOVE_WORDS[move].word for move in others)])
    return _("%(moves)s are equal here.", moves=equal)


def _simple(seen: SimpleSituation, move: str) -> list[str]:
    if seen.is_bust:
        return [_("You were already bust, so no move could win.")]
    advice = advise(seen)
    if not advice.gain("hit", over="stand"):
        return [_("Hit and stand were equal.")]
    if move == advice.best:
        return [_("%(move)s was the best move.", move=MOVES[move].label)]
    better = _(
        "%(best)s was better: %(doing)s gives up %(wins)s wins in 100.",
        best=MOVES[advice.best].label,
        doing=MOVE_WORDS[move].doing,
        wins=about(100 * advice.gain(advice.best, over=move)),
    )
    return [better, simple_reason(seen)]


def simple_reason(seen: SimpleSituation) -> str:
    """Say why the best move at the Simple table beats the other."""
    yours, showing = sum(seen.hand), sum(seen.house_showing)
    if advise(seen).best == "stand":
        unseen = without(ONE_DECK, seen.hand + seen.house_showing)
        if showing >= 21:
            return _("The House is bust already, so a card can only harm you.")
        if busting := sum(unseen[21 - yours :]):
            return ngettext(
                "Of the %(unseen)s unseen cards, %(num)s would bust your %(yours)s.",
                "Of the %(unseen)s unseen cards, %(num)s would bust your %(yours)s.",
                busting,
                unseen=sum(unseen),
                yours=yours,
            )
        return _("Your card would change the cards that the House draws.")
    if yours <= HOUSE_STANDS_ON and seen.house_stopped:
        return _(
            "A House that has stopped holds 17 or more, so %(yours)s wins only if it is bust.",
            yours=yours,
        )
    if yours <= HOUSE_STANDS_ON:
        return _(
            "The House ends on 17 or more, so %(yours)s wins only if it goes bust.", yours=yours
        )
    return _(
        "Too few of the cards that it may hide let %(yours)s beat a House that shows %(showing)s.",
        yours=yours,
        showing=showing,
    )


def _casino(seen: CasinoSituation, move: str, bet: int, standard: Standard) -> list[str]:
    advice, basic, rule = advise(seen), taught_move(seen), rule_to_remember(seen, standard)
    gain, charts = advice.gain(move, over=basic), MOVE_WORDS[basic].word
    if gain < 0:
        return _mistake(lesson(seen, move, standard), move, -gain, bet)
    if gain > 0:
        why = _cause(seen, move).better(amount=_amount(gain, bet))
        return [_("Better than the chart's %(move)s.", move=charts), rule, why]
    if move != basic:
        why = _("These cards made the two worth the same.")
        return [_("Equal to the chart's %(move)s.", move=charts), rule, why]
    if more := advice.gain(advice.best, over=move):
        doing, amount = MOVE_WORDS[advice.best].doing, _amount(more, bet)
        return [_("Right."), rule, _cause(seen, advice.best).aside(doing=doing, amount=amount)]
    return [_("Right."), rule]


def _by_the_count(
    seen: CasinoSituation, move: str, bet: int, index: Index, key: Verdict
) -> list[str]:
    taught, rule = hi_lo(seen), f"{index_rule(index)} {count_for(seen, index, move)}"
    if key == "right":
        return [_("Right."), rule]
    gain, counters = advise(seen).gain(move, over=taught), MOVE_WORDS[taught].word
    if key == "mistake":
        return _mistake(rule, move, -gain, bet)
    if gain:
        why = _(
            "What the count cannot see made the difference: %(amount)s on average.",
            amount=_amount(gain, bet),
        )
        return [_("Better than the counter's %(move)s.", move=counters), rule, why]
    why = _("These cards made the two worth the same.")
    return [_("Equal to the counter's %(move)s.", move=counters), rule, why]


def _mistake(rule: str, move: str, loss: float, bet: int) -> list[str]:
    doing, amount = MOVE_WORDS[move].subject, _amount(loss, bet)
    cost = _("%(doing)s gives up %(amount)s on average.", doing=doing, amount=amount)
    return [_("A mistake."), rule, cost]


def lesson(seen: CasinoSituation, mistake: str, standard: Standard = "chart") -> str:
    """Give the rule that a mistake at the Casino broke, and the reason behind it."""
    return f"{rule_to_remember(seen, standard)} {reason(seen, mistake)}".strip()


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
        return _("%(amount)s chips", amount=about(per_bet * bet / CHIP))
    return _("%(amount)s%% of the bet", amount=about(100 * per_bet))
