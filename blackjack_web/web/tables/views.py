"""Friends' tables, under `/tables`."""

import math
import time
from contextlib import suppress
from functools import partial

from flask import Blueprint, Response, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...player.model import Player
from ...player.names import is_the_games_own, read_name
from ...player.tables import guest
from ...player.tables.friend import Friend
from ...player.tables.party import Party
from ...rules.errors import BadInput, IllegalMove
from ...rules.table import MOVES
from ...storage.codec import NewerFormat
from ...storage.parties import NoSuchParty, key_of
from .. import current, table_settings
from ..addresses import address_of
from ..casino.bet import bet_view
from ..display.messages import _, lazy, lazy_pgettext
from ..moves import TablePage, answer, read_press
from ..notices import notice_for
from ..pages import Page, back_to
from ..rule_fields import chosen_penetration, chosen_rules
from ..waiting import SharedPage, show_when_changed
from . import display, rounds

_MOVES = (*MOVES, "proceed", "withdraw", "add-computer", "remove-computer")
_ACTIONS = {
    "deal": lazy_pgettext("press", "bet"),
    "join": lazy_pgettext("press", "request for a seat"),
    "return": lazy("Deal me in"),
}

blueprint = Blueprint("tables", __name__, url_prefix="/tables")
blueprint.register_blueprint(rounds.blueprint)


@blueprint.get("")
def index() -> str:
    return index_page().show()


@blueprint.post("")
def open_table() -> ResponseReturnValue:
    """Open an empty table, or with the field `busy` one that has the player and four computers.

    From `/counting`, the form also holds the table's rules and the player's coaching.
    """
    form, own = request.form, current.player().casino.game.table
    seen, is_busy = form.get("seen"), "busy" in form

    def note_table(player: Player) -> tuple[str, list[str]]:
        if "system" in form:
            player.switch_coach(table_settings.chosen_coaching(player.coaching))
        table_id = guest.open_table(player, seen)
        return table_id, guest.join(player, table_id, player.name) if is_busy else []

    try:
        party = Party.under(
            chosen_rules(own.rules, form), chosen_penetration(own.penetration, form)
        )
        table_id, too_old = current.update_player(note_table)
    except BadInput as error:
        return index_page().refuse(error)
    _be_forgotten_at(too_old)
    player = current.player()
    if is_busy:
        has_name = player.name and not is_the_games_own(player.name)
        party.fill_with_computers(player.tables.tag, player.name if has_name else _("Guest"))
    current.parties().add(table_id, party)  # on a second press too, in case the first failed here
    return back_to(".table", current.is_first_write(), table_id=table_id)


@blueprint.get("/<table_id>")
def table(table_id: str) -> Response:
    return show_when_changed(lambda: _load_page(table_id))


@blueprint.post("/<table_id>")
def move(table_id: str) -> ResponseReturnValue:
    at, action = page_of(table_id), request.form.get("action")
    if action == "join" or "cookie" in request.args:  # some clients lose a redirected form
        if request.origin and not current.has_game():  # only browsers send an Origin
            return _give_a_cookie_first(table_id)
        return answer(at, lambda: _sit_down(table_id))
    # These two need no turn, as they mean the same from any page.
    if action == "return":
        return answer(at, lambda: current.parties().change(table_id, _come_back))
    if action == "leave":
        tag = current.player().tables.tag
        return answer(at, lambda: current.parties().leave(table_id, tag, current.dealer()))
    return answer(at, lambda: current.parties().change(table_id, _play))


@blueprint.post("/<table_id>/coach")
def switch_coach(table_id: str) -> ResponseReturnValue:
    """Do as `/coach` does, at the table's own address, so that an error leads back here."""
    current.parties().load(table_id)  # nothing is stored if the table has closed
    return table_settings.switch_coach(page_of(table_id))


def page_of(table_id: str) -> TablePage:
    return TablePage(
        "tables.table",
        build=lambda: _load_page(table_id).build(),
        seat_of=lambda player: current.parties().load(table_id).party.find(player.tables.tag),
        moves=_MOVES,
        url_values={"table_id": table_id},
    )


def table_page(table_id: str, party: Party, etag: str) -> Page:
    player = current.player()
    me = party.find(player.tables.tag)
    # A table that has forgotten this player may have had their name taken down.
    usual_name = "" if table_id in player.tables.joined else player.name
    return Page(
        "tables/table.html",
        table_id=table_id,
        etag=etag,
        table=display.own_view(party, me, player.coaching),
        party=display.party_view(party, me, _patience()),
        bet=bet_view(display.box_of(party, me), request.args, placed=me.bet),
        address=address_of("tables.table", table_id=table_id),
        typed_name=request.form.get("name", me.name or usual_name),
        notice=notice_for(me, done={"join": me.is_seated, "return": me.is_here}, names=_ACTIONS),
    )


def index_page() -> Page:
    player, seats = current.player(), []
    for table_id in reversed(player.tables.joined):
        with suppress(NoSuchParty, NewerFormat):
            party = current.parties().load(table_id).party
            if (me := party.find(player.tables.tag)).is_seated:
                seats.append((table_id, display.party_view(party, me, _patience())))
    return Page("tables/index.html", seats=seats, rules=player.rules, latest=player.tables.latest)


def _play(party: Party) -> None:
    me, form, dealer = _own_seat(party), request.form, current.dealer()
    me.take_turn(press := read_press(form, _MOVES))
    match press.move:
        case "proceed":
            party.proceed(me, form.get("wait"), _patience(), dealer)
        case "withdraw":
            party.withdraw(me)
        case "add-computer":
            party.add_computer()
        case "remove-computer":
            party.remove_computer()
        case move:
            party.play(me, move, form.get("bet", ""), current.player().standard, dealer)


def _come_back(party: Party) -> None:
    party.come_back(_own_seat(party))


def _own_seat(party: Party) -> Friend:
    if not (me := party.find(current.player().tables.tag)).is_seated:
        raise IllegalMove
    return me


def _sit_down(table_id: str) -> None:
    name = _note_table_and_name(table_id)
    stored, tag = current.parties(), current.player().tables.tag
    stored.change(table_id, lambda party: party.join(tag, name))
    if current.was_forgotten():  # meanwhile, and "Forget me" may have looked too early
        stored.forget(table_id, tag, current.dealer())


def _give_a_cookie_first(table_id: str) -> ResponseReturnValue:
    """Have a new browser post its form again, with a cookie. Without one it could not play."""
    if "cookie" in request.args:  # this is that second post, so the browser keeps no cookies
        return back_to(".table", new_cookie=True, table_id=table_id)
    try:
        _note_table_and_name(table_id)
    except BadInput as error:
        return page_of(table_id).build().refuse(error)
    return redirect(url_for(".move", table_id=table_id, cookie="set"), 307)


def _note_table_and_name(table_id: str) -> str:
    """Check the posted name, and store it and the table with the player, for "Forget me"."""
    stored, player = current.parties(), current.player()
    name = read_name(request.form.get("name", player.name))
    stored.load(table_id).party.check_welcome(player.tables.tag, name)
    _be_forgotten_at(current.update_player(lambda latest: guest.join(latest, table_id, name)))
    return name


def _be_forgotten_at(table_ids: list[str]) -> None:
    for table_id in table_ids:
        current.parties().forget(table_id, current.player().tables.tag, current.dealer())


def _load_page(table_id: str) -> SharedPage:
    party, version = current.parties().load(table_id)
    me = party.find((player := current.player()).tables.tag)
    patience_ends = party.when_may_proceed(me, _patience())
    may_proceed = time.time() >= patience_ends
    return SharedPage(
        partial(table_page, table_id, party),
        key_of(table_id),
        version,
        details=(me.arrival, may_proceed, player.name, player.coaching),
        turn=me.turn,
        changes_at=math.inf if may_proceed else patience_ends,
    )


def _patience() -> float:
    return float(current_app.config["TABLE_PATIENCE"])
