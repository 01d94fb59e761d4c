"""The checks of `BlackjackGame`.

Rounds are dealt from number cards, and in only one check does the House reach exactly 17. So the
fault in the starter's `play` costs that check and no other.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from ....rules.cards import DECK, parse_cards
from ...faults import Foul
from ..deck import KnownDeck
from ..work import Work
from .scripted import ScriptedRound, dealt_in, listed
from .stage import Stage, expect, expect_silence, is_the_same_after_each_start

stage = Stage("game", "blackjack_game")


@stage.check(earns=False)
def begun(work: Work) -> None:
    """blackjack_game.py is valid Python, and has been worked on."""
    if work.is_as_handed_out("blackjack_game"):
        raise Foul("blackjack_game.py is still as it was handed out. Look for its TODOs.")


@stage.check(begun, earns=False)
def loads(work: Work) -> None:
    """blackjack_game.py can be imported."""
    stage.load_own_class(work)


@stage.check(loads, method="start", earns=False)
def deals(work: Work) -> None:
    """start() deals two cards each, the House's first face down."""
    for _ in range(2):  # The second game must not start with the cards of the first.
        dealt = ScriptedRound(work, "2S 3H 4D 5C").call("start")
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


@stage.check(loads, method="score")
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


@stage.check(scores_numbers, method="score")
def scores_hidden(work: Work) -> None:
    """score() counts a face-down card too."""
    game, cards = _own_game(work), KnownDeck(work, parse_cards("9S 4H")).cards
    cards[0].face_up = False
    expect("score() of a face-down 9 and a 4", lambda: game.score(work.pile(cards)), 13)


@stage.check(loads, method="score", earns=False)
def leaves_the_cards(work: Work) -> None:
    """score() leaves the pile and its cards as they were."""
    cards = KnownDeck(work, parse_cards("9S AH 4D KC")).cards
    cards[0].face_up = False
    game, pile = _own_game(work), work.pile(cards)
    before = [(one.rank, one.suit, one.face_up) for one in pile.cards]
    with suppress(Exception):  # An error is left to the checks of the score itself.
        game.score(pile)
    if (after := [(one.rank, one.suit, one.face_up) for one in pile.cards]) != before:
        raise Foul(f"score() changed the cards' (rank, suit, face_up) from {before} to {after}.")


@stage.check(deals, method="play", earns=False)
def stands(work: Work) -> None:
    """play() asks hit_me(), and takes no for an answer."""
    played = ScriptedRound(work, "10S 9H 2H 3C").call("start", "play")
    if not played.questions:
        raise Foul("You had 2 and 3, and play() never asked hit_me().")
    if played.yours != [2, 3]:
        raise Foul(f"You had 2 and 3 and said no, but ended with {listed(played.yours)}.")


@stage.check(stands, method="play", earns=False)
def house_draws(work: Work) -> None:
    """The House takes cards when its score is low."""
    for cards in "10S 6H 10H 8C 3D", "2S 3H 10H 8C 4D 5D 4S":
        house = ScriptedRound(work, cards).call("start", "play").house
        if sum(house) < 17:
            raise Foul(f"The House had {listed(house)}, which is {sum(house)}, and stopped.")


@stage.check(stands, method="play")
def house_stands(work: Work) -> None:
    """play() has been mended."""
    for cards, enough in ("10S 7H 10H 8C", 2), ("10S 8H 2H 3C", 2), ("9S 4H 10H 10C 4D", 3):
        house = ScriptedRound(work, cards).call("start", "play").house
        if len(house) > enough:
            had = house[:enough]
            raise Foul(f"The House had {listed(had)}, which is {sum(had)}, and took another card.")


@stage.check(stands, method="play", earns=False)
def takes_turns(work: Work) -> None:
    """The House and you take turns, one card at a time."""
    played = ScriptedRound(work, "2S 2H 3H 3C 4D 5C 10D 6C", hits=2).call("start", "play")
    if (played.house[:4], played.yours) != ([2, 2, 4, 10], [3, 3, 5, 6]):
        raise Foul(
            "With 3 and 3 against 2 and 2, you said yes twice, and the next cards were 4, 5, 10"
            f" and 6. You should end with 3, 3, 5 and 6 against 2, 2, 4 and 10, but had"
            f" {listed(played.yours)} against {listed(played.house)}."
        )


@stage.check(takes_turns, method="play", earns=False)
def asks_when_bust(work: Work) -> None:
    """You are asked even at 21 or over."""
    played = ScriptedRound(work, "10S 8H 10H 9C 2D 5C", hits=2).call("start", "play")
    if played.questions < 3:
        had = played.yours
        raise Foul(f"You had {listed(had)}, which is {sum(had)}, and hit_me() was not asked.")


@stage.check(takes_turns, method="play", earns=False)
def runs_out(work: Work) -> None:
    """play() ends when the deck is empty."""
    for size in 5, 6:  # The last card is the House's, and then it is yours.
        short = ScriptedRound(work, "2S 2H 3H 3C 4D 5C", hits=9)
        del short.deck.cards[size:]
        short.call("start", "play")


@stage.check(asks_when_bust, runs_out, method="__init__", earns=False)
def own_deck(work: Work) -> None:
    """A game that is given no deck has all 52 cards."""
    game = ScriptedRound(work, None, hits=len(DECK)).call("start", "play").game
    dealt = dealt_in(game)
    if sorted(dealt) != [(one.rank, one.suit) for one in DECK]:
        raise Foul(
            f"BlackjackGame(ui) was played until its deck was empty. It dealt {len(dealt)} cards,"
            f" {len(set(dealt))} of them different, and should deal each of the 52 once."
        )


@stage.check(own_deck, earns=False)
def varies(work: Work) -> None:
    """Each new start deals other cards."""
    if is_the_same_after_each_start(
        work, lambda: dealt_in(ScriptedRound(work, None).call("start").game)
    ):
        raise Foul("Each time that Python starts, the same cards are dealt. Do not call seed().")


@stage.check(stands, method="play", earns=False)
def displays(work: Work) -> None:
    """The game calls display() after the deal, and after each card."""
    played = ScriptedRound(work, "2S 2H 3H 3C 4D 5C 6D 6C 8S", hits=1).call("start", "play")
    for cards in range(4, len(played.faces_up) + 1):
        if cards not in played.displays:
            raise Foul(f"display() was not called when {cards} cards had been dealt.")


@stage.check(deals, method="end")
def turns_up(work: Work) -> None:
    """end() turns every card face up."""
    if not all(ScriptedRound(work, "10S 9H 2H 3C").call("start", "end").faces_up):
        raise Foul("After end(), a card was still face down.")


@stage.check(deals, method="end")
def says_game_over(work: Work) -> None:
    """end() then calls game_over(), once."""
    ended = ScriptedRound(work, "10S 9H 2H 3C").call("start", "end")
    if len(endings := ended.endings) != 1:
        raise Foul(f"In one round, game_over() was called {len(endings)} times, and not once.")
    if all(ended.faces_up) and not all(endings):
        raise Foul("game_over() was called while a card was still face down.")


@stage.check(stands, earns=False)
def silent(work: Work) -> None:
    """The game prints nothing."""
    work.load("BlackjackGame")  # What a file prints as it is imported does not count.
    expect_silence(
        "A round of the game",
        lambda: ScriptedRound(work, "2S AH KH 3C 4D 5C", hits=1).call("start", "play", "end"),
    )


def _own_game(work: Work) -> Any:
    """Make a game with the student's own `score`, even if that has failed a check."""
    return ScriptedRound(replace(work, faulty_methods=()), "").game


def _expect_score(work: Work, cards: str) -> None:
    ours = parse_cards(cards)
    game, theirs = _own_game(work), work.pile(KnownDeck(work, ours).cards)
    what = f"score() of a pile with {', '.join(map(str, ours)) or 'no cards'}"
    expect(what, lambda: game.score(theirs), sum(one.score for one in ours))
