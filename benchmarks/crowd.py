"""People at friends' tables, who ask and press as the script does, all in one thread."""

import asyncio
import gzip
import math
import random
import re
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

SEATS = 5
AT_ONCE, PAUSE, BETWEEN_MOVES = 0.05, 1, 2  # All three are in seconds.

_OPEN_MOVE = re.compile(r'value="(deal|stand|decline|rebuy)"(?![^>]*disabled)')


class Person:
    """One player, with a connection for updates and one for moves, as in a browser."""

    def __init__(self, port: int, statuses: Counter[str]) -> None:
        self.port, self.statuses = port, statuses
        self.path, self.cookie, self.page = "/tables", "", ""
        # For each page, this notes when it came and the number of its last happening.
        self.shown: list[tuple[float, int]] = []
        self.lines: dict[str, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}

    def find(self, pattern: str) -> str:
        return found[1] if (found := re.search(pattern, self.page)) else ""

    @property
    def open_move(self) -> str:
        return "" if 'id="withdraw"' in self.page else self.find(_OPEN_MOVE.pattern)

    async def ask(self, method: str, form: str = "") -> str:
        """Send a request, and return the head of its answer."""
        if method not in self.lines:
            self.lines[method] = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.lines[method]
        etag = self.find(r'data-etag=("\w+")') if method == "GET" else ""
        request = (
            f"{method} {self.path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
            f"Blackjack-Script: 1\r\nIf-None-Match: {etag}\r\nPrefer: wait=7\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n"
            f"Accept-Encoding: gzip\r\n\r\n{form}"
        )
        writer.write(request.encode())
        async with asyncio.timeout(60):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
        body = await _read_body(head, reader)
        self.statuses[status := head.split()[1]] += 1
        if status == "200":
            self.page = body.decode()
            happenings = map(int, re.findall(r'id="line-(\d+)"', self.page))
            self.shown.append((time.monotonic(), max(happenings, default=0)))
        if cookie := re.search(r"Set-Cookie: ([^;]+)", head):
            self.cookie = cookie[1]
        return head

    async def keep_up(self) -> None:
        await asyncio.sleep(random.uniform(0, PAUSE))
        while True:
            has_waited = "Preference-Applied" in await self.ask("GET")
            await asyncio.sleep(AT_ONCE if has_waited else PAUSE)


async def _read_body(head: str, reader: asyncio.StreamReader) -> bytes:
    if "Content-Encoding: gzip" not in head:
        length = re.search(r"Content-Length: (\d+)", head)
        return await reader.readexactly(int(length[1]) if length else 0)
    chunks = b""
    while size := int(await reader.readline(), 16):
        chunks += (await reader.readexactly(size + 2))[:-2]
    await reader.readline()
    return gzip.decompress(chunks)


@asynccontextmanager
async def seated(
    port: int, tables: int, statuses: Counter[str]
) -> AsyncIterator[list[list[Person]]]:
    """Fill some tables with people, who keep their pages up to date."""
    parties = [await _fill_a_table(port, statuses) for _ in range(tables)]
    everyone = [person for people in parties for person in people]
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(person.keep_up()) for person in everyone]
        await asyncio.sleep(2 * PAUSE)
        yield parties
        for task in tasks:
            task.cancel()
    for _, writer in (line for person in everyone for line in person.lines.values()):
        writer.close()


async def _fill_a_table(port: int, statuses: Counter[str]) -> list[Person]:
    people = [Person(port, statuses) for _ in range(SEATS)]
    path = re.findall(r"Location: (\S+)", await people[0].ask("POST"))[0]
    for number, person in enumerate(people):
        person.path = path
        await person.ask("POST", f"action=join&name={number}")
    return people


async def play(people: list[Person], seconds: float) -> list[float]:
    """Make a move every few seconds. Return how long after each press each other page had it."""
    moves, due = [], time.monotonic() + random.uniform(0, BETWEEN_MOVES)
    for _ in range(int(seconds / BETWEEN_MOVES)):
        await asyncio.sleep((due := due + BETWEEN_MOVES) - time.monotonic())
        if mover := next((one for one in people if one.open_move), None):
            turn, before = mover.find(r'"turn" value="(\d+)"'), _latest(people)
            if mover.open_move != "decline":  # Declining may add no line to the log.
                moves.append((mover, time.monotonic(), before))
            await mover.ask("POST", f"action={mover.open_move}&turn={turn}&bet=5")
    await asyncio.sleep(3 * BETWEEN_MOVES)
    return [
        next((when - pressed for when, last in other.shown if last > before), math.inf)
        for mover, pressed, before in moves
        for other in people
        if other is not mover
    ]


def _latest(people: list[Person]) -> int:
    return max(last for person in people for _, last in person.shown)
