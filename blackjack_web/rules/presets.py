"""Rule sets that are typical of a place. None is a promise about any one casino."""

from .options import Rules

PRESETS = {
    "classic": Rules(),
    "vegas-low": Rules(soft17="hit", blackjack_pays="6:5", surrender="none"),
    "vegas-high": Rules(split_aces="resplit"),
    "reno": Rules(
        decks=2, soft17="hit", double_after_split=False, surrender="none", double_on="10-11"
    ),
    "uk": Rules(surrender="none", hole_card="none"),
    "europe": Rules(surrender="none", hole_card="none", double_on="9-11"),
}
