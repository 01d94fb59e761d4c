"""Friends' tables, under `/tables`."""

from contextlib import suppress
from functools import partial

from flask import Blueprint, Response, current_app, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...player.names import read_name
from ...player.tables import guest
from ...player.tables.party import Party
from ...rules.errors import BadInput, IllegalMove
from ...rules.table import MOVES
from ...storage.parties import Loaded, NoSuchParty
from .. import current
from ..addresses import address_of
from ..casino.bet import bet_view
from ..moves import TablePage, answer, read_press
from ..notices import notice_for
from ..pages import Page, back_to
from . import display

_MOVES = (*MOVES, "proceed")
_ACTIONS = {"deal": "bet", "join": "request for a seat"}

blueprint = Blueprint("tables", __name__, url_prefix="/tables")


@blueprint.get("")
def index() -> str:
    return index_page().show()


@blueprint.post("")
def open_table() -> ResponseReturnValue:
    seen, own = request.form.get("seen"), current.player().casino.game.table
    try:
        opened = current.update_player(lambda player: guest.open_table(player, seen))
    except BadInput as error:
        return index_page().refuse(error)
    if opened:
        current.parties().add(opened, Party.under(own.rules, own.penetration))
    return back_to(".table", current.is_first_write(), table_id=current.player().tables.latest)


@blueprint.get("/<table_id>")
def table(table_id: str) -> Response:
    loaded = current.parties().load(table_id)
    etag = display.etag(loaded.party, loaded.version, current.player(), _patience())
    if request.if_none_match.contains_weak(etag):
        response = Response(status=304)
    else:
        response = make_response(table_page(table_id, loaded).show())
    response.set_etag(etag)
    return response


@blueprint.post("/<table_id>")
def move(table_id: str) -> ResponseReturnValue:
    if request.form.get("action") == "join" or "cookie" in request.args:
        return _join(table_id)
    if request.form.get("action") == "leave":
        return answer(page_of(table_id), lambda: _leave(table_id))
    return answer(page_of(table_id), lambda: current.parties().change(table_id, _play))


def page_of(table_id: str) -> TablePage:
    load = partial(current.parties().load, table_id)
    return TablePage(
        "tables.table",
        build=lambda: table_page(table_id, load()),
        seat_of=lambda player: load().party.find(player.tables.tag),
        moves=_MOVES,
        url_values={"table_id": table_id},
    )


def table_page(table_id: str, loaded: Loaded) -> Page:
    (party, version), player = loaded, current.player()
    me = party.find(player.tables.tag)
    return Page(
        "tables/table.html",
        table_id=table_id,
        etag=display.etag(party, version, player, _patience()),
        table=display.own_view(party, me, player.coaching),
        party=display.party_view(party, me, _patience()),
        bet=bet_view(display.box_of(party, me), request.args),
        address=address_of("tables.table", table_id=table_id),
        typed_name=request.form.get("name", me.name or player.name),
        notice=notice_for(me, done={"join": me.is_seated}, names=_ACTIONS),
    )


def index_page() -> Page:
    player, seats = current.player(), []
    for table_id in reversed(player.tables.joined):
        with suppress(NoSuchParty):
            party = current.parties().load(table_id).party
            if (me := party.find(player.tables.tag)).is_seated:
                seats.append((table_id, display.party_view(party, me, _patience())))
    return Page("tables/index.html", seats=seats, rules=player.rules, latest=player.tables.latest)


def _play(party: Party) -> None:
    player, form, dealer = current.player(), request.form, current.dealer()
    if not (me := party.find(player.tables.tag)).is_seated:
        raise IllegalMove
    me.take_turn(press := read_press(form, _MOVES))
    if press.move == "proceed":
        party.proceed(me, form.get("wait"), _patience(), dealer)
    else:
        party.play(me, press.move, form.get("bet", ""), player.standard, dealer)


def _leave(table_id: str) -> None:
    """It means the same from any page, and pressed twice."""
    stored, tag = current.parties(), current.player().tables.tag
    if stored.load(table_id).party.find(tag).is_seated:
        stored.change(table_id, lambda party: party.leave(tag, current.dealer()))


def _join(table_id: str) -> ResponseReturnValue:
    """A browser is seated only once it has shown its cookie, or nobody could play that seat."""
    stored, dealer, at = current.parties(), current.dealer(), page_of(table_id)
    is_new_browser = bool(request.origin) and not current.has_game()
    if is_new_browser and "cookie" in request.args:
        return back_to(".table", new_cookie=True, table_id=table_id)
    try:
        name = read_name(request.form.get("name", current.player().name))
        stored.load(table_id).party.check_welcome(current.player().tables.tag, name)
    except BadInput as error:
        return at.build().refuse(error)
    lost_track_of = current.update_player(lambda player: guest.join(player, table_id, name))
    tag = current.player().tables.tag
    stored.forget(tag, lost_track_of, dealer)
    if is_new_browser:
        return redirect(url_for(".move", table_id=table_id, cookie="set"), 307)

    def sit_down() -> None:
        stored.change(table_id, lambda party: party.join(tag, name))
        if current.was_forgotten():  # meanwhile, and "Forget me" may have looked too early
            stored.forget(tag, [table_id], dealer)

    return answer(at, sit_down)


def _patience() -> float:
    return float(current_app.config["TABLE_PATIENCE"])
