"""The lab's checks, in the order in which a student meets them."""

from . import card, game, pile, ui

CHECKS = [check for module in (card, pile, game, ui) for check in module.stage.checks]
