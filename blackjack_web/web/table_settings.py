"""The forms that the tables share: the coach, and in test mode the cards."""

import re

from flask import Flask, request
from flask.typing import ResponseReturnValue

from ..player.model import Player
from ..player.shuffler import read_chips, set_bankroll, stack_casino, stack_practice, stack_simple
from ..player.tables.party import Party
from ..rules.cards import parse_cards
from ..rules.errors import BadInput, Refusal, quoted
from ..storage.shared import NoSuchParty
from . import current
from .choices import take_on
from .moves import refuse_at, return_to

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
        # A form with neither a mode nor a system is refused for its mode.
        form = ({} if "system" in request.form else {"mode": ""}) | request.form.to_dict()
        current.update_player(lambda player: take_on(player, form))
    except BadInput as error:
        return refuse_at(table, error, **link)
    return return_to(table, {"bet": request.form.get("bet")}, **link)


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
    return return_to(table, {}, **link)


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
