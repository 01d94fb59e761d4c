"""A player's verbs, without a page."""

from blackjack_web import WebUI
from blackjack_web.player import casino, simple
from blackjack_web.player.shuffler import Shuffler
from blackjack_web.rules.cards import parse_cards


def shuffler(cards=""):
    stack = tuple(parse_cards(cards))
    return Shuffler(stacked_deck=stack, stacked_shoe=stack, seed="1")


def at_casino(player, moves, cards="", bet=10):
    for move in moves.split():
        casino.play(player, move, str(bet), shuffler(cards))
    return player


def at_simple(player, moves, cards=""):
    for move in moves.split():
        simple.play(player, move, WebUI({"hit": True, "stand": False}.get(move)), shuffler(cards))
    return player


def casino_round(player):
    """Splitting where it can, and otherwise hitting."""
    rounds = player.rounds
    while player.rounds == rounds:
        moves = player.casino.game.legal_moves()
        at_casino(player, "split" if "split" in moves else moves[0], bet=5)
    return player
