"""`flask.session`, which holds the player: a Flask-Session back end that compares and swaps.

Flask-Session would write after the view has answered, where no error handler can catch a failure
and no move can be tried again. So our views store the player at once, through current.py, and
`save_session` has only the cookie left to set.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from flask import Flask, Request, Response
from flask.sessions import SessionMixin
from flask_session.base import ServerSideSession, ServerSideSessionInterface

from ..player.model import Player
from ..storage.codec import NewerFormat
from ..storage.players import Players, Record, SavedGame, lifetime_of
from ..storage.store import Store, StoreUnavailable
from .cookies import free_cookie_name, session_cookies, set_cookie

T = TypeVar("T")

_WITHOUT_A_SESSION = "/favicon.ico", "/healthz", "/language"


class PlayerSession(ServerSideSession):
    """A session that holds the key `player`, and any plain values from a view of your own."""

    def __init__(self, found: dict[str, SavedGame] | None = None, **options: Any) -> None:
        """Hold the saved game in `found`, which is a dict because Flask-Session needs one."""
        super().__init__(**options)
        self.outage: Exception | None = None  # why the store cannot be used for this request
        self.cookie_name: str | None = None  # of the cookie in which the game's id came
        self.cookie_lifetime: timedelta | None = None  # None leaves the cookie, and 0 deletes it
        self.hold(found["saved"] if found else SavedGame())

    def hold(self, saved: SavedGame) -> None:
        """Take the game's player, and its plain values unless this request has changed them."""
        modified = self.modified
        values = self.plain_values() if modified else saved.record.values
        dict.clear(self)  # Flask-Session's own clear() would add a key
        self.update(values, player=saved.record.player)
        self.saved, self.sid = saved, saved.sid or self.sid
        self.modified = modified  # loading is no change

    def plain_values(self) -> dict[str, Any]:
        return {key: value for key, value in self.items() if key != "player"}


class PlayerSessions(ServerSideSessionInterface):
    session_class = PlayerSession  # type: ignore[assignment]

    def __init__(self, app: Flask, store: Store) -> None:
        super().__init__(app, key_prefix="", permanent=False)
        self.players = Players(store)

    def open_session(self, app: Flask, request: Request) -> Any:
        static = ("/static/", "/site/") if "site" in app.blueprints else "/static/"
        if request.path.startswith(static) or request.path.rstrip("/") in _WITHOUT_A_SESSION:
            return None
        try:
            for name, sid in session_cookies():
                if found := self._retrieve_session_data(sid):
                    session = PlayerSession(found)
                    session.cookie_name = name
                    return session
            return PlayerSession()
        except (StoreUnavailable, NewerFormat) as error:
            session = PlayerSession()
            session.outage = error  # raised later, where the error handlers can see it
            return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, PlayerSession)
        if session.modified and not session.outage:  # by a view that is not ours
            self._upsert_session(app.permanent_session_lifetime, session, session.saved.sid)
        if session.cookie_lifetime is not None:
            name = session.cookie_name or free_cookie_name()
            set_cookie(response, name, session.saved.sid, session.cookie_lifetime)

    def regenerate(self, session: PlayerSession) -> None:  # type: ignore[override]
        """Move the whole game to a new id, and only then delete the old one."""
        old = session.saved.sid
        if "player" in session:
            session.hold(self.players.load(old, with_history=True))
            session.saved.version = 0
        self.update(session, lambda _player: None)
        self._delete_session(old)

    def update(self, session: PlayerSession, change: Callable[[Player], T]) -> T:
        """Change the player and store them now. If `change` raises, nothing is stored."""

        def change_record(record: Record) -> T:
            if session.modified:
                record.values = session.plain_values()
            return change(record.player)

        if "player" not in session:  # after session.clear()
            self.forget(session)
        longest = self.app.permanent_session_lifetime
        try:
            saved, result = self.players.update(session.saved, change_record, longest)
        except StoreUnavailable as error:
            session.outage = error
            raise
        except Exception:
            session.hold(self.players.load(session.saved.sid))  # which undoes any part of it
            raise
        self.adopt(session, saved)
        return result

    def adopt(self, session: PlayerSession, saved: SavedGame) -> None:
        """Make a game this browser's, as it is stored."""
        session.modified = False
        session.hold(saved)
        if saved.version:
            longest = self.app.permanent_session_lifetime
            session.cookie_lifetime = lifetime_of(saved.record.player, longest)

    def forget(self, session: PlayerSession) -> None:
        # Take the ids from the cookies: an expired record no longer loads, but may still be stored.
        for _name, sid in session_cookies():
            self._delete_session(sid)
        session.hold(SavedGame())
        session.cookie_lifetime = timedelta(0)

    # What Flask-Session asks of a back end

    def _retrieve_session_data(self, store_id: str) -> dict[str, SavedGame] | None:
        saved = self.players.load(store_id)
        return {"saved": saved} if saved.sid else None

    def _upsert_session(
        self, session_lifetime: timedelta, session: PlayerSession, store_id: str
    ) -> None:
        self.update(session, lambda _player: None)

    def _delete_session(self, store_id: str) -> None:
        self.players.delete(store_id)
