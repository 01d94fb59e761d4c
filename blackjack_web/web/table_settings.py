"""The forms that the tables share: the coach, and in test mode the cards."""

import re
from typing import cast, get_args

from flask import Flask, request
from flask.typing import ResponseReturnValue

from ..odds.advice import Standard
from ..player import casino
from ..player.model import Coaching, CoachMode, Player
from ..player.shuffler import read_chips, set_bankroll, stack_casino, stack_practice, stack_simple
from ..player.tables.party import Party
from ..rules.cards import parse_cards
from ..rules.errors import BadInput, Refusal, quoted
from ..storage.shared import NoSuchParty
from . import current
from .moves import refuse_at, return_to
from .rule_fields import chosen_penetration, chosen_rules

_STACKS = {"simple": stack_simple, "casino": stack_casino, "practice": stack_practice}
_TABLE_ID = re.compile(r"[\w-]{22}", re.ASCII)


def init_app(app: Flask, test_mode: bool) -> None:
    """Add both forms. Each leads back to the table that its field `table` names."""
    app.post("/coach")(coach)
    if test_mode:
        app.post("/testing/cards")(stack_cards)


def table_named(name: str) -> tuple[str, dict[str, str]]:
    """Find the endpoint of the table that a form names, and the values for its address."""
    if name in _STACKS:
        return f"{name}.table", {}
    if _TABLE_ID.fullmatch(name):
        return "tables.table", {"table_id": name}
    raise Refusal(
        "The table is simple, casino, practice or an open friends' table's id, not %(typed)s.",
        typed=quoted(name),
    )


def coach() -> ResponseReturnValue:
    table, link = table_named("simple")
    try:
        table, link = table_named(request.form.get("table") or "simple")
        if link and not current.parties().has(link["table_id"]):
            raise NoSuchParty
        current.update_player(_switch)
    except BadInput as error:
        return refuse_at(table, error, **link)
    return return_to(table, bet=request.form.get("bet"), **link)


def stack_cards() -> ResponseReturnValue:
    name, (table, link) = request.form.get("table", ""), table_named("simple")
    try:
        table, link = table_named(name)
        if "chips" in request.form and name != "casino" and not link:
            raise BadInput("The field chips is only for the table casino or a friends' table.")
        if link:
            current.parties().update(name, _stack_for_friends)
        else:
            current.update_player(lambda player: _stack(player, name))
    except BadInput as error:
        return refuse_at(table, error, **link)
    return return_to(table, **link)


def _stack(player: Player, table: str) -> None:
    if "chips" in request.form:
        set_bankroll(player, read_chips(request.form["chips"]))
    if _posts_cards():
        _STACKS[table](player, parse_cards(request.form.get("cards", "")))


def _stack_for_friends(party: Party) -> None:
    if "chips" in request.form:
        party.set_bankroll(current.player().tables.tag, read_chips(request.form["chips"]))
    if _posts_cards():
        party.stack_cards(parse_cards(request.form.get("cards", "")))


def _posts_cards() -> bool:
    """Whether the form is about cards. One that sets the chips may leave them out."""
    return bool(request.form.get("cards")) or "chips" not in request.form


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
