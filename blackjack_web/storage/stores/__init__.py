"""The store that the settings name."""

import logging
import sqlite3
from pathlib import Path

from ...settings import BAD_REDIS_URL, SettingError, Settings
from ..store import Store
from .sqlite import FILE_NAME, SqliteStore

OPENED = "The games are kept in %s."

log = logging.getLogger(__name__)


def open_store(settings: Settings, only_to_read: bool = False) -> Store:
    """Open SQLite or Redis, or raise `SettingError`.

    A store that is `only_to_read` must exist already.
    """
    if settings.redis_url is None:
        return _open_sqlite(settings.folder, only_to_read)
    return _open_redis(settings.redis_url, only_to_read)


def _open_sqlite(folder: Path, only_to_read: bool) -> Store:
    try:
        if only_to_read and not (folder / FILE_NAME).exists():
            raise SettingError("DATA_DIR", f"There is no {FILE_NAME} in {folder}.")
        store = SqliteStore(folder)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        problem = f"Cannot keep games in {folder}: {reason}. Choose another folder."
        raise SettingError("DATA_DIR", problem) from None
    log.info(OPENED, store)
    return store


def _open_redis(url: str, only_to_read: bool) -> Store:
    try:
        from redis import RedisError

        from .redis import RedisStore
    except ImportError:
        raise SettingError("REDIS_URL", "Redis needs its client: pip install redis") from None
    try:
        store = RedisStore(url)
    except (ValueError, TypeError, RedisError):  # whose message could hold the password
        raise SettingError("REDIS_URL", BAD_REDIS_URL) from None
    log.info(OPENED, store)
    if not only_to_read:
        store.warn_if_forgetful()
    return store
