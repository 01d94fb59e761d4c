"""The site's words for the rules' fixed keys."""

from collections.abc import Sequence
from typing import NamedTuple

from ...player.challenges import challenge
from ...rules.chips import CHIP, MAX_BET, MIN_BET, STARTING_BANKROLL
from ...rules.hand import total
from ...rules.options import Rules
from ...rules.outcome import Outcome
from ...rules.situations import SimpleSituation, Situation
from .numbers import chips, number, percent

BROKE = f"You have less than the smallest bet of {MIN_BET}. New chips are free."
CHALLENGE_BET = challenge.BET
BET_LIMITS = f"{MIN_BET} to {MAX_BET}"


class MoveName(NamedTuple):
    label: str
    key: str  # on the keyboard, and in the chart
    doing: str = ""


MOVES = {
    "deal": MoveName("Deal", "Enter"),
    "hit": MoveName("Hit", "H", "hitting"),
    "stand": MoveName("Stand", "S", "standing"),
    "double": MoveName("Double", "D", "doubling"),
    "split": MoveName("Split", "P", "splitting"),
    "surrender": MoveName("Surrender", "R", "surrendering"),
    "insure": MoveName("Insure", "I", "insuring"),
    "decline": MoveName("Decline", "N", "declining"),
    "answer": MoveName("Answer", "Enter"),
    "proceed": MoveName("Play on", ""),
    "withdraw": MoveName("Take back", ""),
    "add-computer": MoveName("Add a computer", ""),
    "remove-computer": MoveName("Remove a computer", ""),
    "rebuy": MoveName(f"Take {chips(STARTING_BANKROLL)} new chips", "Enter"),
}

# The navigation: the tables to play at, and then a menu for each other thing that people come for.
NAVIGATION = {
    "": {"simple.table": "Simple", "casino.table": "Casino"},
    "Friends": {"tables.index": "A table together", "challenges.index": "Challenges"},
    "Learn": {
        "today.table": "Today's ten",
        "strategy.index": "Strategy chart",
        "practice.table": "Practice",
        "counting.index": "Counting cards",
        "calculator.index": "Hand calculator",
    },
    "History": {"history.summary": "Your rounds", "device.offer": "Another device"},
}

PAST = {"win": "Won", "lose": "Lost", "push": "Push"}

REASONS = {
    "higher": "Your hand beats the House's.",
    "lower": "The House's hand beats yours.",
    "tie": "A tie goes to the House.",
    "you-bust": "You went over 21.",
    "house-bust": "The House went over 21.",
    "both-bust": "You both went over 21, and a bust always loses.",
    "blackjack": "An ace and a ten-value card: the best hand there is.",
    "house-blackjack": "The House has blackjack.",
    "both-blackjack": "You both have blackjack.",
    "surrender": "You surrendered, and half your bet comes back.",
    "split": "Each split hand is settled on its own.",
}

RULES = {
    "decks": "Decks in the shoe",
    "soft17": "The House on soft 17",
    "blackjack_pays": "Blackjack pays",
    "double_after_split": "Double after a split",
    "surrender": "Surrender",
    "hole_card": "The House's second card",
    "double_on": "Double on",
    "split_aces": "Split aces",
}

PRESETS = {
    "classic": "Classic",
    "vegas-low": "Las Vegas, low limit",
    "vegas-high": "Las Vegas, high limit",
    "reno": "Reno, double deck",
    "uk": "United Kingdom",
    "europe": "Continental Europe",
}

# Each position of the coach's switch: its label, and what it does.
COACH_MODES = {
    "off": ("Off", ""),
    "after": ("Feedback", "Grade each move after you make it"),
    "before": ("Hints", "Show the odds before you move"),
}

# How a cell of the chart was last answered in practice.
MARKS = {"right": ("✓", "got right"), "wrong": ("✗", "got wrong"), "not-met": ("", "not met")}

DRILLS = {
    "mixed": "Mixed",
    "hard": "Hard",
    "soft": "Soft",
    "pairs": "Pairs",
    "mistakes": "My mistakes",
    "test": "Test",
}

# One of a thing, and any other number.
_COUNTED = {
    "day": ("1 day", "{} days"),
    "decision": ("1 decision", "{} decisions"),
    "deck": ("1 deck", "{} decks"),
    "hour": ("1 hour", "{} hours"),
    "mistake": ("1 mistake", "{} mistakes"),
    "round": ("1 round", "{} rounds"),
}


def result(outcome: Outcome, net: int | None) -> str:
    """Say who won, and how much. `net` is None at the Simple table, which has no chips."""
    if net is None:
        return "You win." if outcome.result == "win" else "The House wins."
    if not net:
        return "A push." if outcome.reason in ("tie", "both-blackjack") else "You break even."
    amount = "1 chip" if abs(net) == CHIP else f"{chips(abs(net))} chips"
    if net < 0:
        return f"You lose {amount}."
    if outcome.reason == "blackjack":
        return f"Blackjack! You win {amount}."
    return f"You win {amount}."


def brief_result(outcome: Outcome, net: int | None) -> str:
    """The result of a round or a hand at a glance, such as `+15`, `Push` or `Blackjack +15`."""
    word = {"blackjack": "Blackjack", "you-bust": "Bust", "both-bust": "Bust"}.get(outcome.reason)
    if net is None:
        return word or ("You win" if outcome.result == "win" else "You lose")
    if not net:
        return "Push" if outcome.reason in ("tie", "both-blackjack") else "Even"
    return f"{word or ''} {chips(net, plus=True)}".strip()


def reason(outcome: Outcome, insurance: int) -> str:
    """Say why the round ended as it did.

    At the Casino a tie pushes the hand, though lost insurance still makes the round a loss.
    """
    if outcome.reason == "tie" and (outcome.result == "push" or insurance):
        return "A tie, so your bet comes back."
    if outcome.reason == "insured":
        return f"The House has blackjack, and your insurance wins {chips(2 * insurance)}."
    return REASONS[outcome.reason]


def hand_result(outcome: Outcome) -> str:
    special = {"blackjack": "Blackjack", "you-bust": "Bust", "surrender": "Gave up"}
    return special.get(outcome.reason) or PAST[outcome.result]


def rules_in_force(rules: Rules) -> list[str]:
    """Name each rule in a few words. The last three are named only if they are unusual."""
    printed = [
        "Blackjack pays {} to {}".format(*rules.blackjack_odds),
        "House stands on soft 17" if rules.soft17 == "stand" else "House hits soft 17",
        count(rules.decks, "deck"),
        "Double after split" if rules.double_after_split else "No double after split",
        "Late surrender" if rules.surrender == "late" else "No surrender",
    ]
    if not rules.peeks:
        printed.append("No hole card")
    if rules.double_on != "any":
        printed.append(f"Double on {rule_value(rules.double_on, 'double_on')} only")
    if rules.split_aces == "resplit":
        printed.append("Resplit aces")
    return printed


def rule_value(written: str, rule: str) -> str:
    special = {
        ("hole_card", "peek"): "Face down",
        ("hole_card", "none"): "After yours",
        ("double_on", "any"): "Any two",
        ("double_on", "9-11"): "9 to 11",
        ("double_on", "10-11"): "10 to 11",
    }
    return special.get((rule, written)) or written.capitalize()


def count(how_many: int, noun: str) -> str:
    one, other = _COUNTED[noun]
    return one if how_many == 1 else other.format(number(how_many))


def cost(amount: float, table: str) -> str:
    """Word what mistakes gave up on average: chips, or at the Simple table wins."""
    figure = number(amount, 2) if amount >= 0.005 else "less than 0.01"
    return f"{figure} wins" if table == "simple" else f"{figure} chips"


def about(amount: float) -> str:
    if amount < 0.005:
        return "less than 0.01"
    return number(amount, 2 if amount < 0.095 else 1)


def move_labels(moves: Sequence[str]) -> str:
    return ", ".join(MOVES[move].label for move in moves)


def edge(house_edge: float) -> str:
    if house_edge < 0:
        return f"The edge is yours: {percent(-house_edge, 3)} with the best play."
    return f"The house edge is {percent(house_edge, 3)} with the best play."


def casino_cards(scores: Sequence[int]) -> str:
    return ", ".join("A" if score == 1 else str(score) for score in scores)


def situation(seen: Situation) -> str:
    if isinstance(seen, SimpleSituation):
        yours, showing = sum(seen.hand), sum(seen.house_showing)
        if seen.house_stopped:
            return f"{yours} against {showing} showing, and the House standing"
        return f"{yours} against {showing} showing"
    return f"{casino_cards(seen.hand)} ({total(seen.hand)}) against {casino_cards([seen.up])}"
