"""The site's words for the rules' fixed keys."""

from collections.abc import Sequence
from typing import NamedTuple

from ...player.challenges import challenge
from ...rules.cards import Card
from ...rules.chips import CHIP, MAX_BET, MIN_BET, STARTING_BANKROLL
from ...rules.hand import Total, total
from ...rules.options import Rules
from ...rules.outcome import Outcome
from ...rules.situations import SimpleSituation, Situation
from .messages import Message, _, lazy, lazy_pgettext, ngettext, pgettext
from .numbers import chips, number, percent

CHALLENGE_BET = challenge.BET
BROKE = lazy("You have less than the smallest bet of %(bet)s. New chips are free.", bet=MIN_BET)
BET_LIMITS = lazy(
    "Bet %(least)s to %(most)s. The chips have no value.", least=MIN_BET, most=MAX_BET
)


class Button(NamedTuple):
    label: Message
    key: str  # The keyboard shortcut is the same in every language.


MOVES = {
    "deal": Button(lazy_pgettext("button", "Deal"), "Enter"),
    "hit": Button(lazy_pgettext("button", "Hit"), "H"),
    "stand": Button(lazy_pgettext("button", "Stand"), "S"),
    "double": Button(lazy_pgettext("button", "Double"), "D"),
    "split": Button(lazy_pgettext("button", "Split"), "P"),
    "surrender": Button(lazy_pgettext("button", "Surrender"), "R"),
    "insure": Button(lazy_pgettext("button", "Insure"), "I"),
    "decline": Button(lazy_pgettext("button", "Decline"), "N"),
    "answer": Button(lazy_pgettext("button", "Answer"), "Enter"),
    "proceed": Button(lazy_pgettext("button", "Play on"), ""),
    "withdraw": Button(lazy_pgettext("button", "Take back"), ""),
    "retire": Button(lazy("Retire the shoe"), ""),
    "add-computer": Button(lazy("Add a computer"), ""),
    "remove-computer": Button(lazy("Remove a computer"), ""),
    "rebuy": Button(lazy("Take %(chips)s new chips", chips=STARTING_BANKROLL // CHIP), "Enter"),
}


class MoveWords(NamedTuple):
    """A decision's name in each place that it can have in a sentence."""

    word: Message  # The chart says hit.
    doing: Message  # The cards favour hitting.
    subject: Message  # Hitting gives up 2 chips.


MOVE_WORDS = {
    # Translators: each move has three forms: "says hit", "favours hitting" and "Hitting gives up".
    "hit": MoveWords(lazy("hit"), lazy("hitting"), lazy("Hitting")),
    "stand": MoveWords(lazy("stand"), lazy("standing"), lazy("Standing")),
    "double": MoveWords(lazy("double"), lazy("doubling"), lazy("Doubling")),
    "split": MoveWords(lazy("split"), lazy("splitting"), lazy("Splitting")),
    "surrender": MoveWords(lazy("surrender"), lazy("surrendering"), lazy("Surrendering")),
    "insure": MoveWords(lazy("insure"), lazy("insuring"), lazy("Insuring")),
    "decline": MoveWords(lazy("decline"), lazy("declining"), lazy("Declining")),
}

# A cell of the chart has its move's letter, and then a small one for when that move is closed.
CHART_LETTERS = {
    "hit": lazy_pgettext("chart: hit", "H"),
    "stand": lazy_pgettext("chart: stand", "S"),
    "double": lazy_pgettext("chart: double", "D"),
    "split": lazy_pgettext("chart: split", "P"),
    "surrender": lazy_pgettext("chart: surrender", "R"),
}
FALLBACK_LETTERS = {
    "hit": lazy_pgettext("chart: or else hit", "h"),
    "stand": lazy_pgettext("chart: or else stand", "s"),
    "double": lazy_pgettext("chart: or else double", "d"),
    "split": lazy_pgettext("chart: or else split", "p"),
}

# The navigation: the tables to play at, and then a menu for each other thing that people come for.
NAVIGATION = [
    (
        None,
        {
            "simple.table": lazy_pgettext("menu", "Simple"),
            "casino.table": lazy_pgettext("menu", "Casino"),
        },
    ),
    (
        lazy_pgettext("menu", "Friends"),
        {"tables.index": lazy("A table together"), "challenges.index": lazy("Challenges")},
    ),
    (
        lazy_pgettext("menu", "Learn"),
        {
            "learn.table": lazy("Learn in a week"),
            "today.table": lazy("Today's ten"),
            "strategy.index": lazy("Strategy chart"),
            "practice.table": lazy("Practice"),
            "counting.index": lazy("Counting cards"),
            "calculator.index": lazy("Hand calculator"),
        },
    ),
    (
        lazy_pgettext("menu", "History"),
        {
            "history.summary": lazy("Your rounds"),
            "history.export": lazy("Download as CSV"),
            "device.offer": lazy("Another device"),
            "history.confirm_forget": lazy("Forget me"),
        },
    ),
]

REASONS = {
    "higher": lazy("Your hand beats the House's."),
    "lower": lazy("The House's hand beats yours."),
    "tie": lazy("A tie goes to the House."),
    "you-bust": lazy("You went over 21."),
    "house-bust": lazy("The House went over 21."),
    "both-bust": lazy("You both went over 21, and a bust always loses."),
    "blackjack": lazy("An ace and a ten-value card: the best hand there is."),
    "house-blackjack": lazy("The House has blackjack."),
    "both-blackjack": lazy("You both have blackjack."),
    "surrender": lazy("You surrendered, and half your bet comes back."),
    "split": lazy("Each split hand is settled on its own."),
}

# Each of several hands is told by the reason why it ended, or else by its result.
_HAND_RESULTS = {
    "blackjack": lazy("Hand %(hand)s: blackjack."),
    "you-bust": lazy("Hand %(hand)s: bust."),
    "surrender": lazy("Hand %(hand)s: gave up."),
    "win": lazy("Hand %(hand)s: won."),
    "lose": lazy("Hand %(hand)s: lost."),
    "push": lazy("Hand %(hand)s: push."),
}

RULES = {
    "decks": lazy("Decks in the shoe"),
    "soft17": lazy("The House on soft 17"),
    "blackjack_pays": lazy("Blackjack pays"),
    "double_after_split": lazy("Double after a split"),
    "surrender": lazy_pgettext("rule", "Surrender"),
    "hole_card": lazy("The House's second card"),
    "double_on": lazy("Double on"),
    "split_aces": lazy("Split aces"),
}

# The other values, such as 6 and 3:2, are shown as they are written in a form.
_RULE_VALUES = {
    ("soft17", "stand"): lazy_pgettext("the House on soft 17", "Stand"),
    ("soft17", "hit"): lazy_pgettext("the House on soft 17", "Hit"),
    ("double_after_split", "yes"): lazy_pgettext("double after a split", "Yes"),
    ("double_after_split", "no"): lazy_pgettext("double after a split", "No"),
    ("surrender", "late"): lazy_pgettext("surrender", "Late"),
    ("surrender", "none"): lazy_pgettext("surrender", "None"),
    ("hole_card", "peek"): lazy_pgettext("the House's second card", "Face down"),
    ("hole_card", "none"): lazy_pgettext("the House's second card", "After yours"),
    ("double_on", "any"): lazy_pgettext("double on", "Any two"),
    ("double_on", "9-11"): lazy_pgettext("double on", "9 to 11"),
    ("double_on", "10-11"): lazy_pgettext("double on", "10 to 11"),
    ("split_aces", "once"): lazy_pgettext("split aces", "Once"),
    ("split_aces", "resplit"): lazy_pgettext("split aces", "Resplit"),
}

PRESETS = {
    "classic": lazy("Classic"),
    "vegas-low": lazy("Las Vegas, low limit"),
    "vegas-high": lazy("Las Vegas, high limit"),
    "reno": lazy("Reno, double deck"),
    "uk": lazy("United Kingdom"),
    "europe": lazy("Continental Europe"),
}

# Each position of the coach's switch has a label, and a line that says what it does.
COACH_MODES = {
    "off": (lazy_pgettext("coach", "Off"), None),
    "after": (lazy_pgettext("coach", "Feedback"), lazy("Grade each move after you make it")),
    "before": (lazy_pgettext("coach", "Hints"), lazy("Show the odds before you move")),
}

# A mark shows how a cell of the chart was last answered in practice.
MARKS = {
    "right": ("✓", lazy("got right")),
    "wrong": ("✗", lazy("got wrong")),
    "not-met": ("", lazy("not met")),
}

DRILLS = {
    "mixed": lazy_pgettext("drill", "Mixed"),
    "hard": lazy_pgettext("drill", "Hard"),
    "soft": lazy_pgettext("drill", "Soft"),
    "pairs": lazy_pgettext("drill", "Pairs"),
    "mistakes": lazy_pgettext("drill", "My mistakes"),
    "test": lazy_pgettext("drill", "Test"),
}


def result(outcome: Outcome, net: int | None) -> str:
    """Say who won, and how much. `net` is None at the Simple table, which has no chips."""
    if net is None:
        return _("You win.") if outcome.result == "win" else _("The House wins.")
    if not net:
        return _("A push.") if _is_tie(outcome) else _("You break even.")
    amount, written = abs(net) / CHIP, chips(abs(net))
    if net < 0:
        return ngettext("You lose %(num)s chip.", "You lose %(num)s chips.", amount, num=written)
    won = ngettext("You win %(num)s chip.", "You win %(num)s chips.", amount, num=written)
    return " ".join([_("Blackjack!"), won]) if outcome.reason == "blackjack" else won


def brief_result(outcome: Outcome, net: int | None) -> str:
    """The result of a round or a hand at a glance, such as `+15`, `Push` or `Blackjack +15`."""
    is_bust = outcome.reason in ("you-bust", "both-bust")
    if net is None:
        return _("Bust") if is_bust else _("You win") if outcome.result == "win" else _("You lose")
    if not net:
        return _("Push") if _is_tie(outcome) else pgettext("neither won nor lost", "Even")
    amount = chips(net, plus=True)
    if outcome.reason == "blackjack":
        return _("Blackjack %(amount)s", amount=amount)
    return _("Bust %(amount)s", amount=amount) if is_bust else amount


def past_result(outcome: Outcome, net: int | None) -> str:
    """The result of a round in a list, such as `Won 15`, or with no chips `Won`."""
    if outcome.result == "push":
        return brief_result(outcome, net)
    if not net:
        return _("Won") if outcome.result == "win" else _("Lost")
    amount = chips(abs(net))
    return _("Won %(amount)s", amount=amount) if net > 0 else _("Lost %(amount)s", amount=amount)


def _is_tie(outcome: Outcome) -> bool:
    return outcome.reason in ("tie", "both-blackjack")


def reason(outcome: Outcome, insurance: int) -> str:
    """Say why the round ended as it did.

    At the Casino a tie pushes the hand, though lost insurance still makes the round a loss.
    """
    if outcome.reason == "tie" and (outcome.result == "push" or insurance):
        return _("A tie, so your bet comes back.")
    if outcome.reason == "insured":
        won = chips(2 * insurance)
        return _("The House has blackjack, and your insurance wins %(amount)s.", amount=won)
    return REASONS[outcome.reason]()


def hand_result(hand: int, outcome: Outcome) -> str:
    return _HAND_RESULTS.get(outcome.reason, _HAND_RESULTS[outcome.result])(hand=hand)


def payout(rules: Rules) -> str:
    won, staked = rules.blackjack_odds
    return _("Blackjack pays %(won)s to %(staked)s", won=won, staked=staked)


def rules_in_force(rules: Rules) -> list[str]:
    """Name each rule in a few words. The last three are named only if they are unusual."""
    printed = [
        payout(rules),
        _("House stands on soft 17") if rules.soft17 == "stand" else _("House hits soft 17"),
        ngettext("%(num)s deck", "%(num)s decks", rules.decks),
        _("Double after split") if rules.double_after_split else _("No double after split"),
        _("Late surrender") if rules.surrender == "late" else _("No surrender"),
    ]
    if not rules.peeks:
        printed.append(_("No hole card"))
    if rules.double_on != "any":
        totals = rule_value(rules.double_on, "double_on")
        printed.append(_("Double on %(totals)s only", totals=totals))
    if rules.split_aces == "resplit":
        printed.append(_("Resplit aces"))
    return printed


def rule_value(written: str, rule: str) -> str:
    return str(_RULE_VALUES.get((rule, written), written))


def cost(amount: float, table: str) -> str:
    """Word what mistakes gave up on average: chips, or at the Simple table wins."""
    figure = number(amount, 2) if amount >= 0.005 else about(amount)
    if table == "simple":
        return _("%(amount)s wins", amount=figure)
    return _("%(amount)s chips", amount=figure)


def about(amount: float) -> str:
    if amount < 0.005:
        return _("less than %(amount)s", amount=0.01)
    return number(amount, 2 if amount < 0.095 else 1)


def move_labels(moves: Sequence[str]) -> str:
    return ", ".join(MOVES[move].label() for move in moves)


def edge(house_edge: float) -> str:
    share = percent(abs(house_edge), 3)
    if house_edge < 0:
        return _("The edge is yours: %(edge)s with the best play.", edge=share)
    return _("The house edge is %(edge)s with the best play.", edge=share)


def card_name(card: Card) -> Message:
    """Name a card, as in `Queen of Hearts`. `make messages` lists all 52."""
    return lazy(str(card))


def hand_total(hand: Total) -> str:
    return _("soft %(score)s", score=hand.score) if hand.shown_soft else str(hand.score)


def casino_cards(scores: Sequence[int]) -> str:
    return ", ".join("A" if score == 1 else str(score) for score in scores)


def situation(seen: Situation) -> str:
    if isinstance(seen, SimpleSituation):
        yours, showing = sum(seen.hand), sum(seen.house_showing)
        if seen.house_stopped:
            return _(
                "%(yours)s against %(showing)s showing, and the House standing",
                yours=yours,
                showing=showing,
            )
        return _("%(yours)s against %(showing)s showing", yours=yours, showing=showing)
    return _(
        "%(cards)s (%(total)s) against %(up)s",
        cards=casino_cards(seen.hand),
        total=hand_total(total(seen.hand)),
        up=casino_cards([seen.up]),
    )
