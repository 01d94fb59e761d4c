"""The Simple table as its template sees it."""

from ...player.model import CoachMode, Player, SimpleSeat
from ...rules.simple import BlackjackGame
from ...rules.situations import SimpleSituation
from ..display import narration
from ..display.messages import _
from ..display.ratings import rate
from ..display.table import ShownTable
from ..display.verdicts import hint, verdict
from ..web_ui import SimpleContext


def shown_table(
    seat: SimpleSeat, game: BlackjackGame | None, context: SimpleContext, coach: CoachMode
) -> ShownTable:
    """Add the story and the coach's words to the cards that `WebUI` has laid out."""
    in_round = game is not None and not game.outcome
    asked = SimpleSituation.of(game) if game and in_round and coach == "before" else None
    judged = seat.judged if coach != "off" else None
    return ShownTable(
        turn=seat.turn,
        fingerprint=seat.fingerprint,
        deal=seat.shuffles,
        house=context["house"],
        hands=context["hands"],
        outcome=context["outcome"],
        moves=context["moves"],
        main=context["main"],
        legend=_("Each move's chance of winning. ★ is best.") if coach == "before" else "",
        ratings=rate(asked) if asked else (),
        hint=hint(asked) if asked and not asked.is_bust else "",
        story=narration.tell(seat.story),
        remarks=narration.remarks(seat.story),
        verdict=verdict(judged.situation, judged.move) if judged else None,
    )


def other_games(player: Player) -> dict[str, object]:
    """What `/` needs to lead a returning player back to the Casino or to the course."""
    casino = player.casino
    has_played = casino.tally.rounds > 0 or casino.game.in_round
    return {
        "last_table": player.last_table or ("casino" if has_played else None),
        "casino_chips": casino.game.box.bankroll if has_played else None,
        "course_step": player.course.step if player.course.turn else None,
    }
