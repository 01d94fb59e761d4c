"""`flask.session`, which holds the player: a Flask-Session back end that compares and swaps.

Flask-Session would write after the view has answered, where no error handler can catch a failure
and no move can be tried again. So our views store the player at once, through current.py, and
`save_session` has only the cookie left to set.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from flask import Flask, Request, Response
from flask.sessions import SessionMixin
from flask_session.base import ServerSideSession, ServerSideSessionInterface

from ..player.model import Player, Trace
from ..player.traces import traces_of
from ..storage.codec import NewerFormat
from ..storage.players import Players, SavedGame, lifetime_of
from ..storage.races import attempts
from ..storage.store import Store, StoreUnavailable
from .cookies import free_cookie_name, session_cookies, set_cookie

_WITHOUT_A_SESSION = "/favicon.ico", "/healthz", "/language"


class PlayerSession(ServerSideSession):
    """A session that holds the key `player`, and any plain values from a view of your own."""

    def __init__(self, saved: SavedGame | None = None, cookie_name: str | None = None) -> None:
        super().__init__()
        self.outage: Exception | None = None  # This says why the store cannot be used just now.
        self.cookie_name = cookie_name
        self.cookie_lifetime: timedelta | None = None  # None leaves the cookie, and 0 deletes it.
        self.hold(saved or SavedGame())

    def hold(self, saved: SavedGame) -> None:
        """Take the game's player, and its plain values unless this request has changed them."""
        modified = self.modified
        values = self.plain_values() if modified else saved.record.values
        dict.clear(self)  # Flask-Session's own clear() would add a key.
        self.update(values, player=saved.record.player)
        self.saved, self.sid = saved, saved.sid
        self.modified, self.has_unsaved_player = modified, False

    def plain_values(self) -> dict[str, Any]:
        return {key: value for key, value in self.items() if key != "player"}


class PlayerSessions(ServerSideSessionInterface):
    def __init__(self, app: Flask, store: Store, erase: Callable[[Trace], bool]) -> None:
        """`erase` takes a player off one board or friends' table."""
        super().__init__(app, key_prefix="", permanent=False)
        self.players, self._erase = Players(store), erase

    def open_session(self, app: Flask, request: Request) -> Any:
        static = ("/static/", "/site/") if "site" in app.blueprints else "/static/"
        if request.path.startswith(static) or request.path.rstrip("/") in _WITHOUT_A_SESSION:
            return None
        try:
            for name, sid in session_cookies():
                if found := self._retrieve_session_data(sid):
                    return PlayerSession(found["saved"], name)
            return PlayerSession()
        except (StoreUnavailable, NewerFormat) as error:
            session = PlayerSession()
            session.outage = error  # current.py raises it later, where the error handlers see it.
            return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, PlayerSession)
        if session.modified and not session.outage:  # Only a view that is not ours modifies it.
            self._upsert_session(app.permanent_session_lifetime, session, session.saved.sid)
        if session.cookie_lifetime is not None:
            name = session.cookie_name or free_cookie_name()
            set_cookie(response, name, session.saved.sid, session.cookie_lifetime)

    def regenerate(self, session: PlayerSession) -> None:  # type: ignore[override]
        """Move the whole game to a new id, and only then delete the old one."""
        if "player" not in session:
            self.forget(session)
        old = session.saved.sid
        session.hold(self.players.load(old, with_history=True))
        session.saved.version = 0
        self.save_player(session)
        self._delete_session(old)

    def load_player(self, session: PlayerSession) -> Player:
        """Give the player, to be changed and saved. Any earlier change that is unsaved is lost."""
        if "player" not in session:  # A view has called session.clear().
            self.forget(session)
        if session.has_unsaved_player:
            session.hold(self.players.load(session.saved.sid))
        session.has_unsaved_player = True
        return session.saved.record.player

    def save_player(self, session: PlayerSession) -> bool:
        """Store the player, unless another request has stored them first. Say which happened."""
        if session.modified:
            session.saved.record.values = session.plain_values()
        try:
            is_stored = self.players.save(session.saved, self.app.permanent_session_lifetime)
        except StoreUnavailable as error:
            session.outage = error
            raise
        if is_stored:
            self.adopt(session, session.saved)
        return is_stored

    def adopt(self, session: PlayerSession, saved: SavedGame) -> None:
        """Make a game this browser's, as it is stored."""
        session.modified = False
        session.hold(saved)
        if saved.version:
            longest = self.app.permanent_session_lifetime
            session.cookie_lifetime = lifetime_of(saved.record.player, longest)

    def forget(self, session: PlayerSession) -> None:
        """Delete this browser's game and its cookie, and then its name wherever that still is."""
        traces = traces_of(session.saved.record.player)
        # Take the ids from the cookies: an expired record no longer loads, but may still be stored.
        for _name, sid in session_cookies():
            self._delete_session(sid)
        session.hold(SavedGame())
        session.cookie_lifetime = timedelta(0)
        with suppress(StoreUnavailable, NewerFormat):
            for trace in traces:
                self._erase(trace)

    # Flask-Session asks these of a back end.

    def _retrieve_session_data(self, store_id: str) -> dict[str, SavedGame] | None:
        saved = self.players.load(store_id)
        return {"saved": saved} if saved.sid else None

    def _upsert_session(
        self, session_lifetime: timedelta, session: PlayerSession, store_id: str
    ) -> None:
        for _ in attempts():
            self.load_player(session)
            if self.save_player(session):
                break

    def _delete_session(self, store_id: str) -> None:
        self.players.delete(store_id)
