"""Addresses to give to other people and devices."""

import ipaddress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from flask import request, url_for


class Address(NamedTuple):
    url: str
    local_host: str | None  # its host, if only this computer can reach that


def address_of(endpoint: str, **values: Any) -> Address:
    # Not `request.host`, which is empty for a name that browsers accept, such as room_12.test.
    host = request.headers.get("Host") or request.host
    path = url_for(endpoint, **values)
    return Address(f"{request.scheme}://{host}{path}", _if_local(host))


def _if_local(host: str) -> str | None:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name.rpartition(".")[2] == "localhost":
            return name
        number = ipaddress.ip_address(name)
    except ValueError:
        return None
    return name if number.is_loopback or number.is_unspecified else None
