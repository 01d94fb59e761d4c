"""People at friends' tables, who ask and press as the script does, all in one thread."""

import asyncio
import gzip
import json
import math
import random
import re
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

SEATS = 5
AT_ONCE, PAUSE, BETWEEN_MOVES, FIRST_EVENT, WITHOUT_A_STREAM = 0.05, 1, 2, 2, 60  # seconds

_OPEN_MOVE = r'value="(deal|stand|decline|rebuy)"(?![^>]*disabled)'


class Update(NamedTuple):
    """A page as it reached someone, with the number of its last happening and the bytes it took."""

    time: float
    happening: int
    size: int


class Sighting(NamedTuple):
    """How long one move took to reach one other person, and in how many bytes."""

    move: str
    delay: float
    size: int


class Person:
    """One player, with a connection for updates and one for moves, as in a browser."""

    def __init__(self, port: int, statuses: Counter[str]) -> None:
        self.port, self.statuses = port, statuses
        self.path, self.cookie, self.page = "/tables", "", ""
        self.shown: list[Update] = []
        self.connections: dict[str, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}

    def find(self, pattern: str) -> str:
        return found[1] if (found := re.search(pattern, self.page)) else ""

    @property
    def open_move(self) -> str:
        return "" if 'id="withdraw"' in self.page else self.find(_OPEN_MOVE)

    async def ask(self, method: str, form: str = "", wish: str = "Accept: */*") -> str:
        """Send a request, and return the head of its answer. A stream is left to be read."""
        if method not in self.connections:
            self.connections[method] = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.connections[method]
        etag = self.find(r'data-etag=("\w+")') if method == "GET" else ""
        request = (
            f"{method} {self.path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
            f"Blackjack-Script: 1\r\nIf-None-Match: {etag}\r\n{wish}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n"
            f"Accept-Encoding: gzip\r\n\r\n{form}"
        )
        writer.write(request.encode())
        async with asyncio.timeout(60):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.statuses[status := head.split()[1]] += 1
        if "text/event-stream" not in head:
            body = await _read_body(head, reader)
            if status == "200":
                self.show(body.decode(), len(body))
        if cookie := re.search(r"Set-Cookie: ([^;]+)", head):
            self.cookie = cookie[1]
        return head

    def show(self, page: str, size: int) -> None:
        if _version(page) >= _version(self.page):
            self.page = page
            happenings = map(int, re.findall(r'id="line-(\d+)"', page))
            self.shown.append(Update(time.monotonic(), max(happenings, default=0), size))

    def hang_up(self) -> None:
        while self.connections:
            self.connections.popitem()[1][1].close()

    async def keep_up(self) -> None:
        """Do as static/js/follow.js does."""
        while True:
            try:
                async with asyncio.timeout(FIRST_EVENT) as first_event:
                    head = await self.ask("GET", wish="Accept: text/event-stream")
                    if is_stream := "text/event-stream" in head:
                        async for page, size in _pages(self.connections["GET"][0]):
                            first_event.reschedule(None)
                            self.show(page, size)
                await asyncio.sleep(AT_ONCE if is_stream else PAUSE)
            except TimeoutError:
                self.connections.pop("GET")[1].close()
                for _ in range(WITHOUT_A_STREAM // PAUSE):
                    await self.ask("GET")
                    await asyncio.sleep(PAUSE)


class WaitingPerson(Person):
    """A player at a commit from before the streams, whose script asked the server to wait."""

    async def keep_up(self) -> None:
        while True:
            has_waited = "Preference-Applied" in await self.ask("GET", wish="Prefer: wait=7")
            await asyncio.sleep(AT_ONCE if has_waited else PAUSE)


def _version(page: str) -> int:
    return int(found[1]) if (found := re.search(r'data-version="(\d+)"', page)) else 0


async def _chunks(reader: asyncio.StreamReader) -> AsyncIterator[bytes]:
    while size := int(await reader.readline(), 16):
        yield (await reader.readexactly(size + 2))[:-2]
    await reader.readline()


async def _read_body(head: str, reader: asyncio.StreamReader) -> bytes:
    if "Content-Encoding: gzip" in head:
        return gzip.decompress(b"".join([chunk async for chunk in _chunks(reader)]))
    length = re.search(r"Content-Length: (\d+)", head)
    return await reader.readexactly(int(length[1]) if length else 0)


async def _pages(reader: asyncio.StreamReader) -> AsyncIterator[tuple[str, int]]:
    """Yield each page that a stream brings, and the size of its event."""
    lines, unfinished = list[str](), b""
    async for chunk in _chunks(reader):
        *events, unfinished = (unfinished + chunk).split(b"\n\n")
        for event in events:
            if event.startswith(b"data: ["):
                lines = after_event(lines, event)
                yield "\n".join(lines), len(event)


def after_event(lines: list[str], event: bytes) -> list[str]:
    steps = json.loads(event.removeprefix(b"data:"))
    runs = ([step] if isinstance(step, str) else lines[slice(*step)] for step in steps)
    return [line for run in runs for line in run]


@asynccontextmanager
async def seated(
    kind: type[Person], game_port: int, front_port: int, tables: int, statuses: Counter[str]
) -> AsyncIterator[list[list[Person]]]:
    """Fill some tables with people, who then keep their pages up to date through the front.

    They sit down at the game's own port, since nginx would not let so many in so quickly.
    """
    parties = [[kind(game_port, statuses) for _ in range(SEATS)] for _ in range(tables)]
    for start in range(0, tables, 8):
        await asyncio.gather(*map(_sit_down, parties[start : start + 8]))
    everyone = [person for people in parties for person in people]
    async with asyncio.TaskGroup() as group:
        tasks = []
        for person in everyone:
            person.port = front_port
            tasks.append(group.create_task(person.keep_up()))
            await asyncio.sleep(2 * PAUSE / len(everyone))
        await asyncio.sleep(PAUSE)
        yield parties
        for task in tasks:
            task.cancel()
    for person in everyone:
        person.hang_up()


async def _sit_down(people: list[Person]) -> None:
    path = re.findall(r"Location: (\S+)", await people[0].ask("POST"))[0]
    for number, person in enumerate(people):
        person.path = path
        await person.ask("POST", f"action=join&name={number}")
        person.hang_up()


async def play(people: list[Person], seconds: float) -> list[tuple[Person, str, float, int]]:
    """Make a move every few seconds. Return who made each, when, and after which happening."""
    moves, due = [], time.monotonic() - random.uniform(0, BETWEEN_MOVES)
    for _ in range(int(seconds / BETWEEN_MOVES)):
        await asyncio.sleep((due := due + BETWEEN_MOVES) - time.monotonic())
        if mover := next((one for one in people if one.open_move), None):
            move, turn = mover.open_move, mover.find(r'"turn" value="(\d+)"')
            move = random.choice(["hit", "stand"]) if move == "stand" else move
            latest = max(update.happening for person in people for update in person.shown)
            moves.append((mover, move, time.monotonic(), latest))
            await mover.ask("POST", f"action={move}&turn={turn}&bet=5")
    return moves


def sightings(people: list[Person], moves: list[tuple[Person, str, float, int]]) -> list[Sighting]:
    """When each move reached each of the others. A `decline` once added no line to their log."""
    never, found = Update(math.inf, 0, 0), []
    for mover, move, pressed, latest in moves:
        for other in people:
            if other is not mover and move != "decline":
                update = next((one for one in other.shown if one.happening > latest), never)
                found.append(Sighting(move, update.time - pressed, update.size))
    return found
