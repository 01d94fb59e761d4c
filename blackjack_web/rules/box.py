"""A box at the Casino table: one player's chips and hands."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import SupportsIndex

from .chips import CHIP, FIRST_BET, MAX_BET, MIN_BET, STARTING_BANKROLL, check_limits, plain
from .errors import BadInput, Refusal
from .hand import BLACKJACKS, Hand, is_pair
from .integers import as_int
from .options import Rules
from .outcome import Outcome, Reason, compare

MAX_HANDS = 4


@dataclass
class Box:
    bankroll: int = STARTING_BANKROLL  # Chips at stake are not part of the bankroll.
    bet: int = FIRST_BET * CHIP
    insurance: int = 0
    net: int = 0  # The round has changed the bankroll by this much so far.
    hands: list[Hand] = field(default_factory=list)  # A box that sits the round out has no hands.
    active: int = 0

    @property
    def hand(self) -> Hand:
        """The hand in play."""
        return self.hands[self.active]

    @property
    def spare_bets(self) -> int:
        return self.bankroll // self.bet

    @property
    def largest_bet(self) -> int:
        """The most that this box may bet, in whole chips."""
        return min(MAX_BET, self.bankroll // CHIP)

    @property
    def can_bet(self) -> bool:
        return self.bankroll >= MIN_BET * CHIP

    @property
    def can_insure(self) -> bool:
        return bool(self.hands) and self.bankroll >= self.bet // 2

    @property
    def has_blackjack(self) -> bool:
        return len(self.hands) == 1 and self.hands[0].scores in BLACKJACKS

    def outcome(self, house: Hand) -> Outcome | None:
        """How the whole round ended for this box, once it has been paid."""
        if not self.hands or not (first := self.hands[0].outcome):
            return None
        reason: Reason = "split" if len(self.hands) > 1 else first.reason
        if house.is_natural and self.insurance:
            reason = "insured"
        elif house.is_natural and reason == "split":
            reason = "house-blackjack"
        return Outcome("win" if self.net > 0 else "lose" if self.net < 0 else "push", reason)

    # Staking

    def checked_bet(self, given: SupportsIndex) -> int:
        if (bet := as_int(given)) is None:
            raise BadInput(f"A bet is whole chips, as an int, not {given!r}.")
        check_limits(bet)
        if bet * CHIP > self.bankroll:
            chips = Decimal(plain(self.bankroll).removesuffix(".00"))
            raise Refusal("That is more than your bankroll of %(chips)s chips.", chips=chips)
        return bet

    def place_bet(self, bet: int) -> None:
        self.bet = bet * CHIP
        self.hands = [Hand(self._stake(self.bet))]

    def insure(self) -> None:
        self.insurance = self._stake(self.bet // 2)

    def double(self) -> None:
        self.hand.stake += self._stake(self.bet)

    def split(self) -> None:
        self.hands.insert(self.active + 1, self.hand.split(self._stake(self.bet)))

    def clear(self) -> None:
        self.hands, self.active, self.insurance, self.net = [], 0, 0, 0

    def rebuy(self) -> None:
        self.bankroll, self.bet = STARTING_BANKROLL, FIRST_BET * CHIP

    def _stake(self, amount: int) -> int:
        self.bankroll -= amount
        self.net -= amount
        return amount

    # Settling

    def judge_blackjacks(self, house_has_one: bool) -> None:
        if self.has_blackjack:
            both, yours = Outcome("push", "both-blackjack"), Outcome("win", "blackjack")
            self.hand.outcome = both if house_has_one else yours
        elif house_has_one:
            # A House blackjack takes every stake in full, even one that was surrendered.
            for hand in self.hands:
                if hand.total.score <= 21:
                    hand.outcome = Outcome("lose", "house-blackjack")

    def settle(self, house: Hand, rules: Rules) -> None:
        paid = 3 * self.insurance if self.insurance and house.is_natural else 0
        for hand in self.hands:
            hand.outcome = hand.outcome or compare(hand.total.score, house.total.score, tie="push")
            paid += payout(hand.stake, hand.outcome, rules)
        self.bankroll += paid
        self.net += paid


def payout(stake: int, outcome: Outcome, rules: Rules) -> int:
    """What comes back to the bankroll, the stake included."""
    if outcome.reason == "blackjack":
        won, staked = rules.blackjack_odds
        return stake + stake * won // staked
    if outcome.reason == "surrender":
        return stake // 2
    return {"win": 2 * stake, "push": stake, "lose": 0}[outcome.result]


def hand_moves(
    rules: Rules, scores: tuple[int, ...], hands: int, spare_bets: int
) -> tuple[str, ...]:
    """The moves open to one of `hands` hands, when the bankroll covers `spare_bets` more bets."""
    may_split = spare_bets and hands < MAX_HANDS and is_pair(scores)
    if hands > 1 and scores[0] == 1:  # A split ace never hits or doubles.
        return ("stand", "split") if may_split and rules.split_aces == "resplit" else ("stand",)
    moves = ["hit", "stand"]
    if spare_bets and rules.may_double(scores) and (hands == 1 or rules.double_after_split):
        moves.append("double")
    if may_split:
        moves.append("split")
    if hands == 1 and len(scores) == 2 and rules.surrender == "late":
        moves.append("surrender")
    return tuple(moves)
