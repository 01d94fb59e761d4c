"""Setting a cookie. The operator's `SESSION_COOKIE_*` settings apply to each of ours."""

from datetime import timedelta

from flask import current_app, request
from werkzeug import Response


def set_cookie(response: Response, name: str, value: str, lifetime: timedelta) -> None:
    config = current_app.config
    secure = config["SESSION_COOKIE_SECURE"]
    response.set_cookie(
        name,
        value,
        max_age=lifetime,
        domain=config["SESSION_COOKIE_DOMAIN"],
        path=config["SESSION_COOKIE_PATH"] or request.script_root or "/",
        secure=request.is_secure if secure is None else secure,
        httponly=config["SESSION_COOKIE_HTTPONLY"],
        samesite=config["SESSION_COOKIE_SAMESITE"],
        partitioned=config["SESSION_COOKIE_PARTITIONED"],
    )
