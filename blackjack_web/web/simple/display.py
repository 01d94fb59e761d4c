"""The Simple table as its template sees it."""

from dataclasses import dataclass

from ...player.model import CoachMode, Player, Tally
from ...rules.simple import BlackjackGame
from ...rules.situations import SimpleSituation
from ..display import narration
from ..display.messages import lazy
from ..display.ratings import rate
from ..display.table import Commitment, TableView
from ..display.verdicts import hint, verdict
from ..web_ui import SimpleContext

LEGEND = lazy("Each move's chance of winning. ★ is best.")


@dataclass(frozen=True, kw_only=True)
class SimpleView(TableView):
    bust: bool
    coach: CoachMode
    tally: Tally
    commitment: Commitment | None


def simple_view(player: Player, game: BlackjackGame | None, context: SimpleContext) -> SimpleView:
    seat, shuffle = player.simple, player.simple.shuffle
    in_round = game is not None and not game.outcome
    asked = SimpleSituation.of(game) if game and in_round and player.coach == "before" else None
    judged = seat.judged if player.coach != "off" else None
    return SimpleView(
        **context,
        turn=seat.turn,
        fingerprint=seat.fingerprint,
        deal=seat.shuffles,
        legend=LEGEND() if player.coach == "before" else "",
        ratings=rate(asked) if asked else (),
        hint=hint(asked) if asked and not asked.is_bust else "",
        story=narration.tell(seat.story),
        remarks=narration.remarks(seat.story),
        verdict=verdict(judged.situation, judged.move) if judged else None,
        coach=player.coach,
        tally=seat.tally,
        commitment=Commitment.to(shuffle, in_round),
    )
