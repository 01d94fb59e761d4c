"""The lab's checks, in the order in which a student meets them."""

from . import card, game, pile, ui

STAGES = [card.stage, pile.stage, game.stage, ui.stage]
CHECKS = [check for stage in STAGES for check in stage.checks]
