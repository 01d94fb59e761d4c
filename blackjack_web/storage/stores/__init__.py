"""The store that the settings name."""

import logging
from pathlib import Path

import apsw

from ...settings import BAD_REDIS_URL, SettingError, Settings
from ..store import Store
from .sqlite import FILE_NAME, SqliteStore

OPENED = "The games are kept in %s."

log = logging.getLogger(__name__)


def open_store(settings: Settings, must_exist: bool = False) -> Store:
    """Open SQLite or Redis, or raise `SettingError`.

    `must_exist` is for a command that works on a site's store, and should never start a new one.
    """
    if settings.redis_url is None:
        return _open_sqlite(settings.folder, must_exist)
    return _open_redis(settings.redis_url, must_exist)


def _open_sqlite(folder: Path, must_exist: bool) -> Store:
    try:
        if must_exist and not (folder / FILE_NAME).exists():
            raise SettingError("DATA_DIR", f"There is no {FILE_NAME} in {folder}.")
        store = SqliteStore(folder)
    except (OSError, apsw.Error) as error:
        reason = getattr(error, "strerror", None) or error
        if not must_exist:
            problem = f"Cannot keep games in {folder}: {reason}. Choose another folder."
        else:
            problem = f"Cannot open the games in {folder}: {reason}."
            if isinstance(error, PermissionError):
                problem += " SQLite must be able to write there, even to read them."
        raise SettingError("DATA_DIR", problem) from None
    log.info(OPENED, store)
    return store


def _open_redis(url: str, must_exist: bool) -> Store:
    try:
        from redis import RedisError

        from .redis import RedisStore
    except ImportError:
        raise SettingError("REDIS_URL", "Redis needs its client: pip install redis") from None
    try:
        store = RedisStore(url)
    except (ValueError, TypeError, RedisError):  # The error's own message could hold the password.
        raise SettingError("REDIS_URL", BAD_REDIS_URL) from None
    log.info(OPENED, store)
    if not must_exist:
        store.warn_if_forgetful()
    return store
