"""The forms that the tables share: the coach, and in test mode the cards."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import cast, get_args

from flask import Flask, request
from flask.typing import ResponseReturnValue

from ..odds.advice import Standard
from ..player.counting.plan import Plan, parse_amount, parse_ramp
from ..player.dealer import stack_casino, stack_practice, stack_simple
from ..player.invitations import ID_LENGTH
from ..player.model import Coaching, CoachMode
from ..rules.cards import parse_cards
from ..rules.errors import BadInput, quoted
from . import current
from .moves import TablePage, answer, change_at

_STACKS = {"simple": stack_simple, "casino": stack_casino, "practice": stack_practice}
_NO_SUCH_TABLE = "The table is simple, casino, practice or a friends' table's id, not {}."


def init_app(
    app: Flask,
    tables: Mapping[str, TablePage],
    friends_table: Callable[[str], TablePage],
    test_mode: bool,
) -> None:
    """The forms lead back to the page that their field `table` names, or gives the id of."""

    def page_of(name: str) -> TablePage | None:
        if len(name) == ID_LENGTH:
            current.parties().load(name)  # so that nothing is stored if there is no such table
            return friends_table(name)
        return tables.get(name)

    def no_such_table(name: str) -> ResponseReturnValue:
        return tables["simple"].build().refuse(_NO_SUCH_TABLE.format(quoted(name)))

    @app.post("/coach")
    def switch_coach() -> ResponseReturnValue:
        if not (at := page_of(name := request.form.get("table") or "simple")):
            return no_such_table(name)
        back = at._replace(url_values={**at.url_values, "bet": request.form.get("bet")})
        return change_at(back, lambda player: player.switch_coach(_chosen(player.coaching)))

    def stack_cards() -> ResponseReturnValue:
        name, cards = request.form.get("table", ""), request.form.get("cards", "")
        if not (at := page_of(name)):
            return no_such_table(name)
        if name in _STACKS:
            return change_at(at, lambda player: _STACKS[name](player, parse_cards(cards)))
        stack = partial(current.parties().change, name)
        return answer(at, lambda: stack(lambda party: party.stack_cards(parse_cards(cards))))

    if test_mode:
        app.post("/testing/cards")(stack_cards)


def _chosen(now: Coaching) -> Coaching:
    """A field that is left out keeps its value, but one of the two choices must be there."""
    form = request.form
    mode = form.get("mode", now.mode if "system" in form else "")
    system = form.get("system", now.standard)
    if mode not in get_args(CoachMode):
        raise BadInput(f"The coach's mode is off, after or before, not {quoted(mode)}.")
    if system not in get_args(Standard):
        raise BadInput(f"The coach's system is chart or hi-lo, not {quoted(system)}.")
    plan = Plan(
        parse_ramp(form["ramp"]) if "ramp" in form else now.plan.ramp,
        parse_amount("unit", form["unit"]) if "unit" in form else now.plan.unit,
    )
    return Coaching(cast(CoachMode, mode), cast(Standard, system), plan)
