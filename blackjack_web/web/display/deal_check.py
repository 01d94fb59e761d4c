"""The check of one round's deal. A seed that is still secret stays behind."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...player.history import revealed_seed
from ...player.rounds import Round, Shuffle
from ...rules.cards import write_cards
from ...rules.errors import BadInput
from ...rules.shuffle import fault_in_deal, parse_hex, seed_hash
from ...rules.table import Table
from .messages import _, explain


class DealCheck(NamedTuple):
    """The check of one round's deal.

    `seed_hash` is worked out from the seed, so only `noted` says which hash the player was shown.
    If `noted` belongs to another shuffle, `other_round` is the first kept round dealt from that
    shuffle, and `is_in_play` says whether it is at a table now.
    """

    dealt: str
    decks: int
    skip: int
    stacked: bool
    seed_hash: str
    noted: str | None
    seed: str | None
    problem: str | None
    other_round: int | None
    is_in_play: bool

    @property
    def is_anothers(self) -> bool:
        return self.other_round is not None or self.is_in_play

    @property
    def arguments(self) -> str:
        """The arguments with which check_deal.py or `blackjack-web verify` checks this round."""
        shown = self.noted if self.noted and not self.is_anothers else self.seed_hash
        proof = f"--seed {self.seed} --hash {shown}"
        return f"{proof} --decks {self.decks} --skip {self.skip} {self.dealt}"


def read_noted_hash(typed: str) -> tuple[str | None, str | None]:
    """Return the hash that a player has pasted, or else what is wrong with it, if anything."""
    try:
        return parse_hex(typed).hex() if typed.strip() else None, None
    except BadInput as error:
        return None, " ".join([_("That is not a hash."), explain(error)])


def deal_check(
    played: Round,
    noted: str | None,
    table: Table,
    kept: Iterable[Round],
    hands_follow: Callable[[], bool],
    simple_shuffle: Shuffle | None = None,
) -> DealCheck:
    """Check a round's cards against its seed, unless `table` can still deal from that.

    `noted` is the hash that the player wrote down during play, if they have given it. It may turn
    out to be that of another round that is `kept`, or of a shuffle that is now in play.
    """
    seed = revealed_seed(table, played)
    elsewhere = noted if noted != seed_hash(played.shuffle.seed) else None
    others = [one.number for one in kept if seed_hash(one.shuffle.seed) == elsewhere]
    at_tables = [one for one in (simple_shuffle, table.shoe) if one]
    return DealCheck(
        dealt=write_cards(played.dealt),
        decks=played.decks,
        skip=played.shuffle.skip,
        stacked=played.shuffle.stacked,
        seed_hash=seed_hash(played.shuffle.seed),
        noted=noted,
        seed=seed,
        problem=_problem(played, noted, hands_follow) if seed else None,
        other_round=min(others, default=None),
        is_in_play=elsewhere in [seed_hash(one.seed) for one in at_tables],
    )


def _problem(played: Round, noted: str | None, hands_follow: Callable[[], bool]) -> str | None:
    seed, skip = played.shuffle.seed, played.shuffle.skip
    shown = noted or seed_hash(seed)
    if fault := fault_in_deal(seed, shown, played.dealt.cards, played.decks, skip):
        return explain(fault)
    if not hands_follow():
        return _("The hands or the result are not what the dealt cards and the moves give.")
    return None
