"""Friends' tables, under `/tables`."""

import math
import time
from contextlib import suppress

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...player.model import Player
from ...player.names import is_the_games_own, read_name
from ...player.tables import guest
from ...player.tables.friend import Friend
from ...player.tables.party import Party
from ...player.tables.seating import DESERTED_MINUTES
from ...rules.errors import BadInput, IllegalMove
from ...rules.table import MOVES
from ...storage.codec import NewerFormat
from ...storage.shared import NoSuchParty, Saved
from .. import current, language, updates
from ..addresses import address_of
from ..casino.bet import shown_bet
from ..choices import chosen_coaching, chosen_penetration, chosen_rules
from ..display.messages import _, explain, lazy, lazy_pgettext
from ..display.table import Commitment
from ..moves import make_move, refuse_at, return_to
from ..notices import notice_for
from ..redirects import back_to
from . import display, rounds

_MOVES = (*MOVES, "proceed", "withdraw", "retire", "add-computer", "remove-computer")
_ACTIONS = {
    "deal": lazy_pgettext("press", "bet"),
    "join": lazy_pgettext("press", "request for a seat"),
    "return": lazy("Deal me in"),
}

blueprint = Blueprint("tables", __name__, url_prefix="/tables")
blueprint.register_blueprint(rounds.blueprint)


@blueprint.get("")
def index(alert: str | None = None) -> str:
    player, seats = current.player(), []
    for table_id in reversed(player.tables.joined):
        with suppress(NoSuchParty, NewerFormat):
            party = current.parties().look_at(table_id).value
            if (me := party.find(player.tables.tag)).is_seated:
                seats.append((table_id, display.shown_party(party, me, _patience(party))))
    rules, latest = player.rules, player.tables.latest
    return render_template(
        "tables/index.html",
        seats=seats,
        rules=rules,
        latest=latest,
        typed_name=language.typed_name(player.name),
        alert=alert,
    )


@blueprint.post("")
def open_table() -> ResponseReturnValue:
    """Open an empty table, or with the field `busy` one that has the player and four computers.

    From `/counting`, the form also holds the table's rules and the player's coaching. It has no
    field for a name, so with `busy=ask` a player who has none is left to take the free seat.
    """
    form, own = request.form, current.player().casino.game.table
    seen, is_busy = form.get("seen"), "busy" in form
    sits_down = is_busy and (form["busy"] != "ask" or _has_name(current.player()))

    def note_table(player: Player) -> tuple[str, list[str]]:
        if "system" in form:
            player.switch_coach(chosen_coaching(player.coaching, form))
        table_id = guest.open_table(player, seen)
        return table_id, guest.join(player, table_id, name or player.name) if sits_down else []

    try:
        name = read_name(form["name"]) if is_busy and form.get("name", "").strip() else ""
        party = Party.under(
            chosen_rules(own.rules, form), chosen_penetration(own.penetration, form)
        )
        if name:
            party.check_welcome("", name)
        table_id, too_old = current.update_player(note_table)
    except BadInput as error:
        return index(alert=explain(error)), 400
    _be_forgotten_at(too_old)
    player = current.player()
    if sits_down:
        party.join(player.tables.tag, player.name if _has_name(player) else _("Guest"))
    if is_busy:
        party.add_computers_for_one()
    # A second press adds the table too, in case the first failed here.
    current.parties().add(table_id, party)
    return back_to(".table", table_id=table_id)


@blueprint.get("/<table_id>")
def table(table_id: str, alert: str | None = None) -> ResponseReturnValue:
    saved, player = current.parties().look_at(table_id), current.player()
    party, me = saved.value, _seat_of(saved)
    edition = _edition(saved, me)
    if answer := updates.in_place_of_page(edition):
        return answer
    # A table that has forgotten this player may have had their name taken down.
    usual_name = "" if table_id in player.tables.joined else player.name
    page = render_template(
        "tables/table.html",
        table_id=table_id,
        edition=edition,
        table=display.shown_own_box(party, me, player.coaching),
        party=display.shown_party(party, me, _patience(party)),
        bet=shown_bet(display.box_of(party, me), request.args, has_lid=not me.bet, placed=me.bet),
        commitment=Commitment.to(party.table.shoe, in_use=bool(party.table.open_shoe)),
        address=address_of("tables.table", table_id=table_id),
        typed_name=language.typed_name(me.name or usual_name),
        deserted_minutes=DESERTED_MINUTES,
        notice=notice_for(me, done={"join": me.is_seated, "return": me.is_here}, names=_ACTIONS),
        alert=alert,
    )
    return page, edition.headers


@blueprint.post("/<table_id>")
def move(table_id: str) -> ResponseReturnValue:
    parties, action = current.parties(), request.form.get("action")
    # Some clients lose a form when it is redirected, as that of a first "Sit down" is.
    if action == "join" or "cookie" in request.args:
        return _sit_down(table_id)
    # Leaving and returning need no turn, as they mean the same from any page.
    if action == "leave":
        parties.leave(table_id, current.player().tables.tag, current.shuffler())
    elif action == "return":
        try:
            parties.update(table_id, lambda party: party.come_back(_own_seat(party)))
        except IllegalMove:
            return back_to(".table", table_id=table_id, notice="closed")
    else:
        return make_move(_MOVES, _seat_of, play, lambda: parties.load(table_id), parties.save)
    return return_to("tables.table", table_id=table_id)


@blueprint.get("/<table_id>/name")
def ask_name(table_id: str, alert: str | None = None) -> ResponseReturnValue:
    if not (me := _seat_of(current.parties().look_at(table_id))).is_seated:
        return back_to(".table", table_id=table_id)
    back = url_for(".table", table_id=table_id)
    typed = language.typed_name(me.name)
    return render_template("tables/rename.html", back=back, typed_name=typed, alert=alert)


@blueprint.post("/<table_id>/name")
def rename(table_id: str) -> ResponseReturnValue:
    try:
        name = read_name(request.form.get("name", ""))
        current.parties().update(table_id, lambda party: party.rename(_own_seat(party), name))
    except BadInput as error:
        return refuse_at("tables.ask_name", error, table_id=table_id)
    except IllegalMove:
        return back_to(".table", table_id=table_id, notice="closed")
    current.update_player(lambda player: player.go_by(name))
    return back_to(".table", table_id=table_id)


def play(saved: Saved[Party], move: str) -> None:
    party, form, shuffler = saved.value, request.form, current.shuffler()
    me = _own_seat(party)
    match move:
        case "proceed":
            party.proceed(me, form.get("wait"), _patience(party), shuffler)
        case "withdraw":
            party.withdraw(me)
        case "retire":
            party.retire_shoe(me)
        case "add-computer":
            party.add_computer()
        case "remove-computer":
            party.remove_computer()
        case _:
            party.play(me, move, form.get("bet", ""), current.player().standard, shuffler)


def _has_name(player: Player) -> bool:
    return bool(player.name) and not is_the_games_own(player.name)


def _seat_of(saved: Saved[Party]) -> Friend:
    return saved.value.find(current.player().tables.tag)


def _own_seat(party: Party) -> Friend:
    if not (me := party.find(current.player().tables.tag)).is_seated:
        raise IllegalMove
    return me


def _sit_down(table_id: str) -> ResponseReturnValue:
    """Seat the player. A new browser first gets a cookie and posts again, since it needs one."""
    parties, player = current.parties(), current.player()
    needs_a_cookie = request.origin and not current.has_game()  # Only browsers send an Origin.
    if needs_a_cookie and "cookie" in request.args:
        return redirect(url_for(".table", table_id=table_id, cookie="set"), 303)
    try:
        name = read_name(request.form.get("name", player.name))
        parties.party(table_id).check_welcome(player.tables.tag, name)
        # Note the table with the player first, so that "Forget me" can always find the seat.
        _be_forgotten_at(current.update_player(lambda latest: guest.join(latest, table_id, name)))
        if needs_a_cookie:
            return redirect(url_for(".move", table_id=table_id, cookie="set"), 307)
        tag = current.player().tables.tag
        parties.update(table_id, lambda party: party.join(tag, name))
    except BadInput as error:
        return refuse_at("tables.table", error, table_id=table_id)
    if current.was_forgotten():  # "Forget me" came meanwhile, and may have looked here too early.
        parties.forget(table_id, tag, current.shuffler())
    return return_to("tables.table", table_id=table_id)


def _be_forgotten_at(table_ids: list[str]) -> None:
    for table_id in table_ids:
        current.parties().forget(table_id, current.player().tables.tag, current.shuffler())


def _edition(saved: Saved[Party], me: Friend) -> updates.Edition:
    party, now = saved.value, time.time()
    changes = [party.when_may_proceed(me, _patience(party)), party.has_room_from]
    return updates.edition_of(
        current.parties().key_of(saved.id),
        saved.version,
        me.arrival,
        [moment <= now for moment in changes],
        changes_at=min((moment for moment in changes if moment > now), default=math.inf),
        turn=me.turn,
    )


def _patience(party: Party) -> float:
    """How long the table's present wait may last. After an outage its seconds begin again."""
    before_the_outage_ended = max(current.watcher().up_since - party.waiting_since, 0)
    return before_the_outage_ended + float(current_app.config["TABLE_PATIENCE"])
