"""What a view works on: this browser's player, and what all visitors share.

This is the only door to the session's back end.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

import flask
from flask import Flask, current_app, request

from ..player.dealer import Dealer
from ..player.model import Player, Trace
from ..player.traces import inherit, traces_of
from ..storage.challenges import Challenges
from ..storage.links import Links
from ..storage.parties import NoSuchParty, Parties
from ..storage.players import Damage, SavedGame
from ..storage.store import Store
from ..storage.watcher import Watcher
from .session import PlayerSession, PlayerSessions

T = TypeVar("T")

_session = cast(PlayerSession, flask.session)


def init_app(app: Flask, store: Store, waiting_threads: int | None) -> None:
    app.session_interface = PlayerSessions(app, store)
    watcher = Watcher(store, waiting_threads)
    app.extensions.update(
        store=store,
        watcher=watcher,
        challenges=Challenges(store),
        parties=Parties(store, on_change=watcher.wake),
        links=Links(store),
    )
    app.before_request(_require_store)


def player() -> Player:
    """This browser's player, to look at but not to change. Their `history` is empty."""
    return _session.saved.record.player


def player_with_history() -> Player:
    _session.hold(_sessions().players.load(_session.saved.sid, with_history=True))
    return player()


def update_player(change: Callable[[Player], T], with_history: bool = False) -> T:
    """Change the player and store them. After a lost race, load them and change them again.

    If `change` raises, nothing is stored.
    """
    if with_history:
        player_with_history()
    return _sessions().update(_session, change)


def forget_player() -> None:
    _sessions().forget(_session)


def erase(trace: Trace) -> bool:
    """Take a player off one board or table. Say whether it had anything of theirs."""
    if trace.kind == "board":
        return challenges().forget(trace.id, trace.tag)
    return parties().forget(trace.id, trace.tag, dealer())


def has_game() -> bool:
    """Whether anything is stored for this browser."""
    return bool(_session.saved.version)


def was_forgotten() -> bool:
    """Whether another request has deleted the game since this one stored it."""
    return game_of(session_id()) is None


def player_version() -> int:
    """How many times this browser's player has been stored."""
    return _session.saved.version


def is_first_write() -> bool:
    return player_version() == 1


def damage() -> Damage:
    return _session.saved.damage


def session_id() -> str:
    return _session.saved.sid


def game_of(sid: str) -> SavedGame | None:
    saved = _sessions().players.load(sid)
    return saved if saved.version else None


def join_game(saved: SavedGame) -> None:
    """Leave this browser's game for another's, whose id has come through a one-time link."""
    if saved.sid != session_id():
        saved, _ = _update(saved, Player.share)
        # Load it again, in case the other browser is joining this one's game at the same moment.
        own = game_of(session_id())
        if own and not own.record.player.is_shared:
            saved = _give_up(own, heir=saved)
    _sessions().adopt(_session, saved)


def _give_up(own: SavedGame, heir: SavedGame) -> SavedGame:
    """Delete a game that no browser will reach any more, and free its seats.

    Its entries stay on their boards, where the heir's "Forget me" reaches them. Return the heir.
    """
    left = own.record.player
    for table_id in left.tables.joined:
        with suppress(NoSuchParty):
            parties().leave(table_id, left.tables.tag, dealer())
    heir, too_old = _update(heir, lambda player: inherit(player, traces_of(left)))
    for trace in too_old:
        erase(trace)
    _sessions().players.delete(own.sid)
    return heir


def _update(saved: SavedGame, change: Callable[[Player], T]) -> tuple[SavedGame, T]:
    longest = current_app.permanent_session_lifetime
    return _sessions().players.update(saved, lambda record: change(record.player), longest)


def dealer() -> Dealer:
    return cast(Dealer, current_app.config["DEALER"])


def store() -> Store:
    return cast(Store, current_app.extensions["store"])


def watcher() -> Watcher:
    return cast(Watcher, current_app.extensions["watcher"])


def challenges() -> Challenges:
    return cast(Challenges, current_app.extensions["challenges"])


def parties() -> Parties:
    return cast(Parties, current_app.extensions["parties"])


def links() -> Links:
    return cast(Links, current_app.extensions["links"])


def _sessions() -> PlayerSessions:
    return cast(PlayerSessions, current_app.session_interface)


def _require_store() -> None:
    if request.endpoint and isinstance(_session, PlayerSession) and _session.outage:
        raise _session.outage
