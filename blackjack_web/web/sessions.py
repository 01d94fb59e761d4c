"""Flask-Session, made to compare and swap.

The stock interface reads before every request and writes after the view has answered, where no
error handler can catch a failure. This one reads and writes when a view asks it to, and leaves
only the cookie for afterwards.
"""

import hashlib
import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any, cast

from flask import Flask, Request, Response, current_app
from flask import session as current_session
from flask_session.base import Serializer, ServerSideSession, ServerSideSessionInterface

from . import record
from .player import Player
from .store import Store

COOKIE = "blackjack_session"
PLAYER_LIFETIME = timedelta(days=90)
VISITOR_LIFETIME = timedelta(days=1)  # until they finish a round
ATTEMPTS = 8

_ID = re.compile(r"[\w-]{43}", re.ASCII)


class LostRace(Exception):
    """Another request stored this player first."""


class PlayerSession(ServerSideSession):
    """Holds one key, `player`. `sid` is set only for an id that names a readable record."""

    def __init__(self, request: Request) -> None:
        super().__init__()
        cookie = request.cookies.get(COOKIE, "")
        self.claimed_id = cookie if _ID.fullmatch(cookie) else None
        self.cookie_path = request.script_root or "/"
        self.secure = request.is_secure
        self.version = 0
        self.unreadable = False
        self.cookie_lifetime: timedelta | None = None  # set once the store has changed


class StrictSerializer(Serializer):
    """In place of the stock one, which falls back to pickle."""

    def encode(self, session: ServerSideSession) -> bytes:
        return record.encode(session["player"])

    def decode(self, serialized_data: bytes) -> dict[str, Player]:
        return {"player": record.decode(serialized_data)}


class PlayerSessions(ServerSideSessionInterface):
    serializer: Any

    def __init__(self, app: Flask, store: Store) -> None:
        super().__init__(app)
        self.serializer = StrictSerializer()
        self.store = store

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        return PlayerSession(request)

    def load(self, session: PlayerSession) -> Player:
        session.sid, session.version, player = None, 0, Player()
        if session.claimed_id:
            key = self._get_store_id(session.claimed_id)
            try:
                if found := self._retrieve_session_data(key):
                    session.sid, session.version = session.claimed_id, found["version"]
                    player = found["player"]
            except record.Unreadable as error:
                self.app.logger.error("Record %s is unreadable and left in place: %s", key, error)
                session.unreadable = True
        session["player"] = player
        return player

    def commit(self, session: PlayerSession) -> None:
        lifetime = PLAYER_LIFETIME if session["player"].rounds else VISITOR_LIFETIME
        session.sid = session.sid or self._generate_sid(self.sid_length)
        self._upsert_session(lifetime, session, self._get_store_id(session.sid))
        session.cookie_lifetime = lifetime

    def forget(self, session: PlayerSession) -> None:
        if session.claimed_id:
            self._delete_session(self._get_store_id(session.claimed_id))
        session.sid, session.cookie_lifetime = None, timedelta(0)

    def save_session(self, app: Flask, session: PlayerSession, response: Response) -> None:  # type: ignore[override]
        if session.cookie_lifetime is not None:
            response.set_cookie(
                COOKIE,
                session.sid or "",
                max_age=session.cookie_lifetime,
                path=session.cookie_path,
                secure=session.secure,
                httponly=True,
                samesite="Lax",
            )

    def _get_store_id(self, sid: str) -> str:
        """A hash, so that neither a log nor a backup holds an id that could be used."""
        return hashlib.sha256(sid.encode()).hexdigest()[:32]

    def _retrieve_session_data(self, store_id: str) -> dict[str, Any] | None:
        if stored := self.store.read(store_id):
            return {"version": stored.version, **self.serializer.decode(stored.record)}
        return None

    def _upsert_session(
        self, session_lifetime: timedelta, session: PlayerSession, store_id: str
    ) -> None:
        seconds = int(session_lifetime.total_seconds())
        if not self.store.swap(store_id, session.version, self.serializer.encode(session), seconds):
            raise LostRace

    def _delete_session(self, store_id: str) -> None:
        self.store.delete(store_id)


def sessions() -> PlayerSessions:
    return cast(PlayerSessions, current_app.session_interface)


def session() -> PlayerSession:
    return cast(PlayerSession, current_session._get_current_object())  # type: ignore[attr-defined]


def load_player() -> Player:
    """The visitor's stored player, or a new one that is not stored."""
    return sessions().load(session())


def update_player(change: Callable[[Player], object]) -> Player:
    """Load the player, change them and store them; after a lost race, start again.

    If `change` raises, nothing is stored.
    """
    interface, current = sessions(), session()
    for _ in range(ATTEMPTS):
        player = interface.load(current)
        change(player)
        try:
            interface.commit(current)
        except LostRace:
            continue
        return player
    raise LostRace


def forget_player() -> None:
    load_player()  # which refuses a record of a newer format
    sessions().forget(session())
