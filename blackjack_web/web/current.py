"""What a view works on: this browser's player, and what all visitors share.

This is the only door to the session's back end.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

import flask
from flask import Flask, current_app, g, request

from ..player.model import Player, Trace
from ..player.shuffler import Shuffler
from ..player.traces import inherit, traces_of
from ..storage.links import Links
from ..storage.players import Damage, SavedGame
from ..storage.races import attempts
from ..storage.shared import Challenges, NoSuchParty, Parties
from ..storage.store import Store
from ..storage.watcher import Watcher
from .session import PlayerSession, PlayerSessions

T = TypeVar("T")

_session = cast(PlayerSession, flask.session)


def init_app(app: Flask, store: Store, waiting_threads: int | None) -> None:
    app.session_interface = PlayerSessions(app, store, erase)
    watcher = Watcher(store, waiting_threads)
    app.extensions.update(
        store=store,
        watcher=watcher,
        challenges=Challenges(store, on_change=watcher.wake),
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


def load_player() -> Player:
    """This browser's player, to change and then save. Loading again undoes an unsaved change."""
    return _sessions().load_player(_session)


def save_player(changed: Player) -> bool:
    """Store the player, unless another request has stored them first. Say whether it worked."""
    assert changed is player()
    is_stored = _sessions().save_player(_session)
    if is_stored and player_version() == 1:
        g.sets_a_new_cookie = True
    return is_stored


def update_player(change: Callable[[Player], T]) -> T:
    """Make a change that is no move, and store it. If `change` raises, nothing is stored."""
    for _ in attempts():
        changed = load_player()
        try:
            answer = change(changed)
        except Exception:
            load_player()
            raise
        if save_player(changed):
            break
    return answer


def forget_player() -> None:
    _sessions().forget(_session)


def erase(trace: Trace) -> bool:
    """Take a player off one board or table. Say whether it had anything of theirs."""
    if trace.kind == "board":
        return challenges().forget(trace.id, trace.tag)
    return parties().forget(trace.id, trace.tag, shuffler())


def has_game() -> bool:
    """Whether anything is stored for this browser."""
    return bool(_session.saved.version)


def was_forgotten() -> bool:
    """Whether another request has deleted the game since this one stored it."""
    return game_of(session_id()) is None


def player_version() -> int:
    """How many times this browser's player has been stored."""
    return _session.saved.version


def damage() -> Damage:
    return _session.saved.damage


def session_id() -> str:
    return _session.saved.sid


def game_of(sid: str) -> SavedGame | None:
    saved = _sessions().players.load(sid)
    return saved if saved.version else None


def join_game(saved: SavedGame, is_repeated: bool) -> None:
    """Leave this browser's game for another's, whose id has come through a one-time link.

    A request that `is_repeated` may count a browser twice, but never as having left twice.
    """
    if saved.sid != session_id():
        saved, _ = _update(saved.sid, lambda joined: joined.count_browsers(+1))
        # Load it again, in case the other browser is joining this one's game at the same moment.
        own = game_of(session_id())
        if own and not is_repeated:
            if own.record.player.is_shared:
                _update(own.sid, lambda left: left.count_browsers(-1))
            else:
                saved = _give_up(own, heir=saved)
    _sessions().adopt(_session, saved)


def _give_up(own: SavedGame, heir: SavedGame) -> SavedGame:
    """Delete a game that no browser will reach any more, and free its seats.

    Its entries stay on their boards, where the heir's "Forget me" reaches them. Return the heir.
    """
    left = own.record.player
    for table_id in left.tables.joined:
        with suppress(NoSuchParty):
            parties().leave(table_id, left.tables.tag, shuffler())
    heir, too_old = _update(heir.sid, lambda player: inherit(player, traces_of(left)))
    for trace in too_old:
        erase(trace)
    _sessions().players.delete(own.sid)
    return heir


def _update(sid: str, change: Callable[[Player], T]) -> tuple[SavedGame, T]:
    return _sessions().players.update(sid, change, current_app.permanent_session_lifetime)


def shuffler() -> Shuffler:
    return cast(Shuffler, current_app.config["SHUFFLER"])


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
