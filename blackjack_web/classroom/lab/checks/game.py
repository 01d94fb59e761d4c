"""The checks of `BlackjackGame`.

Rounds are dealt from number cards, and only one has the House reach exactly 17. So a wrong score
for a king, or the fault in the starter's `play`, costs its own check and no other.
"""

from ....rules.cards import DECK, parse_cards
from ...faults import Foul
from ..deck import KnownDeck
from ..work import Work
from . import card, pile
from .round import Round, listed
from .stage import Stage, expect

stage = Stage("game", "BlackjackGame")


@stage.check()
def begun(work: Work) -> None:
    """blackjack_game.py is valid Python, and has been worked on."""
    if work.is_as_handed_out("blackjack_game"):
        raise Foul("blackjack_game.py is still as it was handed out. Look for its TODOs.")


@stage.check(begun, pile.loads)
def loads(work: Work) -> None:
    """blackjack_game.py can be imported."""
    work.load("BlackjackGame")


@stage.check(loads, pile.adds, card.sides, method="start")
def deals(work: Work) -> None:
    """start() deals two cards each, the House's first face down."""
    for _ in range(2):  # the second game must not start with the cards of the first
        dealt = Round(work, "2S 3H 4D 5C").call("start")
        if (dealt.house, dealt.yours) != ([2, 3], [4, 5]):
            raise Foul(
                f"From 2, 3, 4 and 5 in that order, the House should get 2 and 3 and you the rest,"
                f" but it had {listed(dealt.house)} and you had {listed(dealt.yours)}."
            )
        if dealt.faces_up != [False, True, True, True]:
            raise Foul(
                f"After start(), face_up was {dealt.faces_up} for the House's cards and yours,"
                " and only the first should be False."
            )


@stage.check(loads, pile.adds, method="score")
def scores_numbers(work: Work) -> None:
    """score() adds up the cards from 2 to 10."""
    for cards in "7C", "2S 9H", "3D 4C 5S 6H 8D 10C", "10S 10H", "":
        _expect_score(work, cards)


@stage.check(scores_numbers, method="score")
def scores_faces(work: Work) -> None:
    """A jack, a queen and a king each score 10."""
    for cards in "JC", "QH", "KS", "KD 5C QS":
        _expect_score(work, cards)


@stage.check(scores_numbers, method="score")
def scores_aces(work: Work) -> None:
    """An ace scores 1."""
    for cards in "AS", "9H AD", "AC AH 5S":
        _expect_score(work, cards)


@stage.check(scores_numbers, card.sides, method="score")
def scores_hidden(work: Work) -> None:
    """score() counts a face-down card too."""
    game, cards = Round(work, "").game, KnownDeck(work, parse_cards("9S 4H")).cards
    cards[0].face_up = False
    expect("score() of a face-down 9 and a 4", lambda: game.score(work.pile(cards)), 13)
    if cards[0].face_up:
        raise Foul("score() turned a face-down card face up.")


@stage.check(deals, scores_hidden, method="play")
def stands(work: Work) -> None:
    """play() asks hit_me(), and takes no for an answer."""
    played = Round(work, "10S 9H 2H 3C").call("start", "play")
    if not played.questions:
        raise Foul("You had 2 and 3, and play() never asked hit_me().")
    if played.yours != [2, 3]:
        raise Foul(f"You had 2 and 3 and said no, but ended with {listed(played.yours)}.")


@stage.check(stands, method="play")
def house_draws(work: Work) -> None:
    """The House takes cards while it has less than 17."""
    for cards in "10S 6H 10H 8C 3D", "2S 3H 10H 8C 4D 5D 4S":
        house = Round(work, cards).call("start", "play").house
        if sum(house) < 17:
            raise Foul(f"The House had {listed(house)}, which is {sum(house)}, and stopped.")


@stage.check(stands, method="play")
def house_stands(work: Work) -> None:
    """The House stops at 17 or more."""
    for cards, enough in ("10S 7H 10H 8C", 2), ("10S 8H 2H 3C", 2), ("9S 4H 10H 10C 4D", 3):
        house = Round(work, cards).call("start", "play").house
        if len(house) > enough:
            had = house[:enough]
            raise Foul(f"The House had {listed(had)}, which is {sum(had)}, and took another card.")


@stage.check(stands, method="play")
def takes_turns(work: Work) -> None:
    """The House and you take turns, one card at a time."""
    played = Round(work, "2S 2H 3H 3C 4D 5C 10D 6C", hits=2).call("start", "play")
    if (played.house[:4], played.yours) != ([2, 2, 4, 10], [3, 3, 5, 6]):
        raise Foul(
            "With 3 and 3 against 2 and 2, you said yes twice, and the next cards were 4, 5, 10"
            f" and 6. You should end with 3, 3, 5 and 6 against 2, 2, 4 and 10, but had"
            f" {listed(played.yours)} against {listed(played.house)}."
        )


@stage.check(takes_turns, method="play")
def asks_when_bust(work: Work) -> None:
    """You are asked even at 21 or over."""
    played = Round(work, "10S 8H 10H 9C 2D 5C", hits=2).call("start", "play")
    if played.questions < 3:
        had = played.yours
        raise Foul(f"You had {listed(had)}, which is {sum(had)}, and hit_me() was not asked.")


@stage.check(takes_turns, method="play")
def runs_out(work: Work) -> None:
    """play() ends when the deck is empty."""
    for size in 5, 6:  # so that the last card is the House's, and then yours
        short = Round(work, "2S 2H 3H 3C 4D 5C", hits=9)
        del short.deck.cards[size:]
        short.call("start", "play")


@stage.check(asks_when_bust, runs_out, pile.empties, method="__init__")
def own_deck(work: Work) -> None:
    """A game that is given no deck has all 52 cards."""
    game = Round(work, None, hits=len(DECK)).call("start", "play").game
    dealt = [(one.rank, one.suit) for one in game.house_cards.cards + game.your_cards.cards]
    if sorted(dealt) != [(one.rank, one.suit) for one in DECK]:
        raise Foul(
            f"BlackjackGame(ui) was played until its deck was empty. It dealt {len(dealt)} cards,"
            f" {len(set(dealt))} of them different, and should deal each of the 52 once."
        )


@stage.check(stands, method="end")
def turns_up(work: Work) -> None:
    """end() turns every card face up."""
    if not all(Round(work, "10S 9H 2H 3C").call("start", "play", "end").faces_up):
        raise Foul("After end(), a card was still face down.")


@stage.check(turns_up, method="end")
def says_game_over(work: Work) -> None:
    """end() then calls game_over(), once."""
    endings = Round(work, "10S 9H 2H 3C").call("start", "play", "end").endings
    if len(endings) != 1:
        raise Foul(f"In one round, game_over() was called {len(endings)} times, and not once.")
    if not all(endings):
        raise Foul("game_over() was called while a card was still face down.")


def _expect_score(work: Work, cards: str) -> None:
    ours = parse_cards(cards)
    game, theirs = Round(work, "").game, work.pile(KnownDeck(work, ours).cards)
    what = f"score() of a pile with {', '.join(map(str, ours)) or 'no cards'}"
    expect(what, lambda: game.score(theirs), sum(one.score for one in ours))
