"""The odds of both tables by plain recursion, a card at a time. Read this before the solver.

It shares no code with the solver, and is quick enough only for small shoes or high hands.
Cards are their scores, and a shoe is a sorted tuple of them.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from blackjack_web.rules.hand import house_draws, total
from blackjack_web.rules.options import Rules

DECK = tuple(sorted([*range(1, 11), 10, 10, 10] * 4))


def without(shoe, *cards):
    rest = list(shoe)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


@cache
def deals(shoe):
    """Each card that can come next: its chance, the card, and the shoe that it leaves."""
    assert shoe, "The shoe has run out."
    return [(shoe.count(card) / len(shoe), card, without(shoe, card)) for card in set(shoe)]


# The Casino table


def is_blackjack(cards):
    return sorted(cards) == [1, 10]


@cache
def showdown(yours, house, shoe, soft17):
    """The gain of a finished total, while the House draws to its hand."""
    if is_blackjack(house):
        return -1
    theirs = total(house)
    if house_draws(theirs, soft17):
        return sum(
            p * showdown(yours, (*house, card), rest, soft17) for p, card, rest in deals(shoe)
        )
    if theirs.score > 21 or yours > theirs.score:
        return 1
    return 0 if yours == theirs.score else -1


@dataclass(frozen=True)
class Casino:
    """Each move's expected gain. `unseen` always includes the House's second card."""

    rules: Rules
    up: int

    def stand(self, hand, unseen):
        yours = total(hand).score
        if yours > 21:
            return -1
        return sum(
            p * showdown(yours, (self.up, second), rest, self.rules.soft17)
            for p, second, rest in self.house_cards(unseen)
        )

    def hit(self, hand, unseen):
        return sum(p * self.play_on((*hand, card), rest) for p, card, rest in self.cards(unseen))

    def double(self, hand, unseen):
        return 2 * sum(p * self.stand((*hand, card), rest) for p, card, rest in self.cards(unseen))

    def surrender(self, hand, unseen):
        return sum(
            p * (-1 if is_blackjack((self.up, second)) else -0.5)
            for p, second, _ in self.house_cards(unseen)
        )

    def play_on(self, hand, unseen):
        if total(hand).score >= 21:
            return self.stand(hand, unseen)
        return max(self.stand(hand, unseen), self.hit(hand, unseen))

    def split_hand(self, hand, unseen):
        """The best play of a split hand that has its second card and is not split again."""
        if hand[0] == 1 or total(hand).score == 21:
            return self.stand(hand, unseen)
        if self.rules.double_after_split and self.rules.may_double(hand):
            return max(self.play_on(hand, unseen), self.double(hand, unseen))
        return self.play_on(hand, unseen)

    def split_once(self, card, unseen):
        """Two hands, each played with no eye on the other's cards."""
        return 2 * sum(
            p * self.split_hand((card, second), rest) for p, second, rest in self.cards(unseen)
        )

    def split(self, card, unseen, resplits):
        """The best plan: to split again never, or up to any number of times that is allowed."""
        return max(self.split_every_pair(card, unseen, times) for times in range(resplits + 1))

    def split_every_pair(self, card, unseen, resplits, waiting=2, hands=()):
        """Deal each hand its second card, and split every new pair while `resplits` last.

        These hands are played with all the second cards in view, which the solver's are not.
        So the two agree where that cannot change a move.
        """
        if not waiting:
            return sum(self.split_hand(hand, unseen) for hand in hands)
        gain = 0
        for p, second, rest in self.cards(unseen):
            if second == card and resplits:
                gain += p * self.split_every_pair(card, rest, resplits - 1, waiting + 1, hands)
            else:
                finished = (*hands, (card, second))
                gain += p * self.split_every_pair(card, rest, resplits, waiting - 1, finished)
        return gain

    def house_cards(self, unseen):
        """What the House's second card can be. A peek has ruled out a blackjack."""
        if self.rules.hole_card == "none":
            return deals(unseen)
        possible = [deal for deal in deals(unseen) if not is_blackjack((self.up, deal[1]))]
        in_all = sum(p for p, _, _ in possible)
        return [(p / in_all, second, rest) for p, second, rest in possible]

    def cards(self, unseen):
        """What the player's next card can be: any but the hole card, whichever that is."""
        if self.rules.hole_card == "none":
            return deals(unseen)
        chances = defaultdict(float)
        for p, _, shoe in self.house_cards(unseen):
            for q, card, _ in deals(shoe):
                chances[card] += p * q
        return [(p, card, without(unseen, card)) for card, p in chances.items()]


# The Simple table. `hidden` maps each score that the House's first card may have to its chance.


def hidden_cards(showing, stopped, unseen):
    """The House drew its last card below 17, and has stopped only on 17 or more."""
    possible = [
        card
        for card in unseen
        if (len(showing) == 1 or card + sum(showing[:-1]) < 17)
        and (not stopped or card + sum(showing) >= 17)
    ]
    return {card: possible.count(card) / len(possible) for card in possible}


@cache
def simple_showdown(yours, house, deck):
    if house < 17:
        return sum(p * simple_showdown(yours, house + card, rest) for p, card, rest in deals(deck))
    return house > 21 or yours > house


def simple_stand(yours, showing, hidden, unseen):
    return sum(
        p * simple_showdown(yours, showing + card, without(unseen, card))
        for card, p in hidden.items()
    )


def simple_hit(yours, showing, hidden, unseen):
    # The player sees their own card and the House's, if it takes one, and only then chooses.
    sights = defaultdict(dict)
    for face_down, p in hidden.items():
        for q, card, deck in deals(without(unseen, face_down)):
            if yours + card > 21:
                continue
            if showing + face_down >= 17:
                sights[card,][face_down] = p * q
            else:
                for r, house_card, _ in deals(deck):
                    sights[card, house_card][face_down] = p * q * r
    wins = 0
    for (card, *taken), still_hidden in sights.items():
        then = yours + card, showing + sum(taken), still_hidden, without(unseen, card, *taken)
        wins += max(simple_stand(*then), simple_hit(*then))
    return wins
