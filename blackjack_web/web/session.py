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
from urllib.parse import quote

from flask import Flask, Request, Response, current_app
from flask import session as current_session
from flask_session.base import ServerSideSession, ServerSideSessionInterface

from ..player.model import Player
from ..storage import format as record
from ..storage.store import Store, Stored

COOKIE = "blackjack_session"
PLAYER_LIFETIME = timedelta(days=90)
VISITOR_LIFETIME = timedelta(days=1)  # until they finish a round
ATTEMPTS = 8

_SECOND = timedelta(seconds=1)
# Werkzeug's general cookie code costs more than the game's rules, and ours has one fixed shape.
_OUR_COOKIE = re.compile(rf"(?:^|;) *{COOKIE}=([\w-]{{43}}) *(?:;|$)", re.ASCII)


class LostRace(Exception):
    """Another request stored this player first."""


class PlayerSession(ServerSideSession):
    """Holds one key, `player`. `sid` is set only for an id that names a readable record."""

    def __init__(self, request: Request) -> None:
        super().__init__()
        cookie = _OUR_COOKIE.search(request.environ.get("HTTP_COOKIE", ""))
        self.claimed_id = cookie[1] if cookie else None
        self.cookie_path = request.script_root or "/"
        self.secure = request.is_secure
        self.version = 0
        self.with_history = False  # whether the player's history includes the archive
        self.notice: str | None = None  # if something stored had to be set aside
        self.cookie_lifetime: timedelta | None = None  # set once the store has changed


class PlayerSessions(ServerSideSessionInterface):
    serializer: Any

    def __init__(self, app: Flask, store: Store) -> None:
        super().__init__(app)
        self.serializer = record  # strict; the stock one falls back to pickle
        self.store = store

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        return PlayerSession(request)

    def load(self, session: PlayerSession, with_history: bool = False) -> Player:
        session.sid, session.version, session.with_history = None, 0, with_history
        session["player"] = Player()
        if session.claimed_id:
            key = self._get_store_id(session.claimed_id)
            try:
                if found := self._retrieve_session_data(key, with_history):
                    session.sid, session.version = session.claimed_id, found["version"]
                    session["player"] = found["player"]
                    self._add_archive(session, key, found["archive"])
            except record.Unreadable as error:
                self.app.logger.error("Record %s is unreadable and left in place: %s", key, error)
                session.notice = "unreadable"
        return cast(Player, session["player"])

    def _add_archive(self, session: PlayerSession, key: str, archive: bytes | None) -> None:
        """A damaged archive costs the older rounds, and not the game or the chips."""
        if archive is not None:
            player = session["player"]
            try:
                player.history[:0] = record.decode_archive(archive)
                del player.history[: -record.KEPT_ROUNDS]
            except record.Unreadable as error:
                self.app.logger.error("The archive of record %s is unreadable: %s", key, error)
                session.notice = "history-unreadable"

    def commit(self, session: PlayerSession) -> None:
        lifetime = PLAYER_LIFETIME if session["player"].rounds else VISITOR_LIFETIME
        session.sid = session.sid or self._generate_sid(self.sid_length)
        self._upsert_session(lifetime, session, self._get_store_id(session.sid))
        session.cookie_lifetime, session.notice = lifetime, None

    def forget(self, session: PlayerSession) -> None:
        if session.claimed_id:
            self._delete_session(self._get_store_id(session.claimed_id))
        session.sid, session.cookie_lifetime = None, timedelta(0)

    def save_session(self, app: Flask, session: PlayerSession, response: Response) -> None:  # type: ignore[override]
        if session.cookie_lifetime is not None:
            response.headers.add(
                "Set-Cookie",
                f"{COOKIE}={session.sid or ''}; Max-Age={session.cookie_lifetime // _SECOND};"
                f" Path={quote(session.cookie_path)}; HttpOnly; SameSite=Lax"
                + ("; Secure" if session.secure else ""),
            )

    def _get_store_id(self, sid: str) -> str:
        """A hash, so that neither a log nor a backup holds an id that could be used."""
        return hashlib.sha256(sid.encode()).hexdigest()[:32]

    def _retrieve_session_data(
        self, store_id: str, with_archive: bool = False
    ) -> dict[str, Any] | None:
        if not (stored := self.store.read(store_id, with_archive)):
            return None
        player = self.serializer.decode(stored.record)
        return {"version": stored.version, "player": player, "archive": stored.archive}

    def _upsert_session(
        self, session_lifetime: timedelta, session: PlayerSession, store_id: str
    ) -> None:
        player, archive = session["player"], None
        if session.with_history:
            archive, player.history = record.encode_archive(player.history), []
        changed = Stored(session.version, self.serializer.encode(player), archive)
        if not self.store.swap(store_id, changed, session_lifetime // _SECOND):
            raise LostRace

    def _delete_session(self, store_id: str) -> None:
        self.store.delete(store_id)


def sessions() -> PlayerSessions:
    return cast(PlayerSessions, current_app.session_interface)


def session() -> PlayerSession:
    return cast(PlayerSession, current_session._get_current_object())  # type: ignore[attr-defined]


def load_player(with_history: bool = False) -> Player:
    """The visitor's stored player, or a new one that is not stored."""
    return sessions().load(session(), with_history)


def update_player(change: Callable[[Player], object], with_history: bool = False) -> Player:
    """Load the player, change them and store them; after a lost race, start again.

    If `change` raises, nothing is stored.
    """
    interface, current = sessions(), session()
    for _ in range(ATTEMPTS):
        player = interface.load(current, with_history)
        if not with_history and record.due_for_archive(player):
            player = interface.load(current, with_history=True)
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
