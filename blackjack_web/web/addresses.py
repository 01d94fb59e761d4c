"""Addresses to give to other people and devices."""

import ipaddress
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno
from flask import request, url_for
from markupsafe import Markup


class Address(NamedTuple):
    url: str
    local_host: str | None  # This names the host if only this computer can reach it.

    @property
    def qr_code(self) -> Markup:
        return _qr_code(self.url)


def address_of(endpoint: str, **values: Any) -> Address:
    return Address(absolute(url_for(endpoint, **values)), _if_local(_host()))


def absolute(path: str) -> str:
    """The whole address of a path on this site."""
    return f"{scheme()}://{_host()}{path}"


def scheme() -> str:
    """Whether the browser uses http or https, even behind a TLS proxy that we do not trust.

    It goes by what the browser says of itself, so a lie can mislead only the liar.
    """
    if request.is_secure:
        return "https"
    if request.origin or request.method == "POST":
        return "https" if (request.origin or "").startswith("https:") else "http"
    # Browsers send Sec-Fetch-Site only over HTTPS, or to their own computer.
    if "Sec-Fetch-Site" in request.headers and not _if_local(_host()):
        return "https"
    return "https" if (request.referrer or "").startswith(f"https://{_host()}/") else "http"


def _host() -> str:
    # Avoid `request.host`, which is empty for some names that browsers accept, such as
    # room_12.test.
    return request.headers.get("Host") or request.host


@lru_cache(maxsize=256)
def _qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, light="white", svgclass=None))


@lru_cache(maxsize=256)
def _if_local(host: str) -> str | None:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name.rpartition(".")[2] == "localhost":
            return name
        number = ipaddress.ip_address(name)
    except ValueError:
        return None
    return name if number.is_loopback or number.is_unspecified else None
