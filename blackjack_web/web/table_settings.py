"""The forms that the tables share: the coach, and in test mode the cards."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import cast, get_args

from flask import Flask, request
from flask.typing import ResponseReturnValue

from ..odds.advice import Standard
from ..player import casino
from ..player.dealer import set_bankroll, stack_casino, stack_practice, stack_simple
from ..player.model import Coaching, CoachMode, Player
from ..rules.cards import parse_cards
from ..rules.errors import Refusal, quoted
from . import current
from .display.messages import lazy
from .moves import TablePage, answer, change_at
from .rule_fields import chosen_penetration, chosen_rules

_STACKS = {"simple": stack_simple, "casino": stack_casino, "practice": stack_practice}
_NO_SUCH_TABLE = lazy(
    "The table is simple, casino, practice or an open friends' table's id, not %(typed)s."
)


def init_app(
    app: Flask,
    tables: Mapping[str, TablePage],
    party_page: Callable[[str], TablePage],
    test_mode: bool,
) -> None:
    """Add both forms. Each leads back to the table that its field `table` names."""

    def page_named(name: str) -> TablePage | None:
        if name in tables:
            return tables[name]
        return party_page(name) if current.parties().has(name) else None

    def no_such_table(name: str) -> ResponseReturnValue:
        return tables["simple"].build().refuse(_NO_SUCH_TABLE(typed=quoted(name)))

    @app.post("/coach")
    def coach() -> ResponseReturnValue:
        at = page_named(name := request.form.get("table") or "simple")
        return switch_coach(at) if at else no_such_table(name)

    def stack_cards() -> ResponseReturnValue:
        name, cards = request.form.get("table", ""), request.form.get("cards", "")
        if not (at := page_named(name)):
            return no_such_table(name)
        if "chips" in request.form and name != "casino":
            return at.build().refuse("The field chips is only for the table casino.")
        if name in _STACKS:
            return change_at(at, lambda player: _stack(player, name, cards))
        stack = partial(current.parties().change, name)
        return answer(at, lambda: stack(lambda party: party.stack_cards(parse_cards(cards))))

    if test_mode:
        app.post("/testing/cards")(stack_cards)


def _stack(player: Player, table: str, cards: str) -> None:
    """Stack the cards and set any posted chips. With chips, there need be no cards."""
    if (chips := request.form.get("chips")) is not None:
        set_bankroll(player, chips)
    if cards or chips is None:
        _STACKS[table](player, parse_cards(cards))


def switch_coach(at: TablePage) -> ResponseReturnValue:
    """Store the posted choice of coaching, and go back to the table with any typed bet."""
    back = at._replace(url_values={**at.url_values, "bet": request.form.get("bet")})
    return change_at(back, _switch)


def _switch(player: Player) -> None:
    """Switch the coach, and take on any rules that come with it, as they do from `/counting`."""
    coaching, table = chosen_coaching(player.coaching), player.casino.game.table
    rules = chosen_rules(table.rules, request.form)
    penetration = chosen_penetration(table.penetration, request.form)
    if (rules, penetration) != (table.rules, table.penetration):
        casino.change_rules(player, rules, penetration)
    player.switch_coach(coaching)


def chosen_coaching(now: Coaching) -> Coaching:
    """Read the coach's form, which must give a mode or a system. The rest keep their values."""
    form = request.form
    mode = form.get("mode", now.mode if "system" in form else "")
    system = form.get("system", now.standard)
    if mode not in get_args(CoachMode):
        raise Refusal(
            "The coach's mode is off, after or before, not %(typed)s.", typed=quoted(mode)
        )
    if system not in get_args(Standard):
        raise Refusal("The coach's system is chart or hi-lo, not %(typed)s.", typed=quoted(system))
    return Coaching(cast(CoachMode, mode), cast(Standard, system), now.plan.changed(form))
