"""The lab's checks, in the order in which a student meets them."""

from . import card, pile

CHECKS = [check for module in (card, pile) for check in module.stage.checks]
