"""Players on loopback. Plain sockets in one thread, so that the servers get most of the CPU."""

import re
import selectors
import socket
import time
from collections.abc import Generator
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack_web.odds.chart import chart_move
from blackjack_web.rules.cards import parse_scores
from blackjack_web.rules.options import Rules

_LENGTH = re.compile(rb"Content-Length: (\d+)")
_COOKIE = re.compile(rb"Set-Cookie: ([^;]+)")
_TURN = re.compile(rb'name="turn" value="(\d+)"')
_BUTTON = re.compile(rb'name="action" value="(\w+)"([^>]*)>')
_CARD = re.compile(rb'data-card="(\w+)"')


class Visit(NamedTuple):
    """How the players play."""

    path: bytes = b"/"
    script: bool = False  # With the script, a move takes one request, not two.
    moves: int | None = None  # After this many moves, a player leaves and a new one comes.


class Seat:
    """One player's cookie and next move, which last from one run to the next."""

    def __init__(self) -> None:
        self.cookie, self.turn, self.action = b"", 0, b"deal"


@dataclass
class Run:
    seconds: float = 0.0
    errors: int = 0
    latencies: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds


def _play(seat: Seat, visit: Visit, run: Run) -> Generator[bytes, tuple[bytes, bytes], None]:
    """One move: yields each request, and is sent the head and body of its answer."""
    if visit.moves and seat.turn >= visit.moves:
        seat.cookie, seat.turn, seat.action = b"", 0, b"deal"
    started = time.perf_counter()
    form = b"turn=%d&action=%s&bet=5" % (seat.turn, seat.action)
    common = b"%s HTTP/1.1\r\nHost: localhost\r\nCookie: %s\r\n"
    head, page = yield (
        b"POST "
        + common % (visit.path, seat.cookie)
        + b"Blackjack-Script: 1\r\n" * visit.script
        + b"Sec-Fetch-Site: same-origin\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        + b"Content-Length: %d\r\n\r\n%s" % (len(form), form)
    )
    cookie = _COOKIE.search(head)  # Only a move that was stored sets the cookie.
    seat.cookie = cookie[1] if cookie else seat.cookie
    if not visit.script:
        head, page = yield b"GET " + common % (visit.path, seat.cookie) + b"\r\n"
    turn = _TURN.search(page)
    if not (cookie and turn and head.startswith(b"HTTP/1.1 200")):
        run.errors += 1
        return
    run.latencies.append(time.perf_counter() - started)
    seat.turn, seat.action = int(turn[1]), _choose(page, turn.end(), seat.action, visit)


def _choose(page: bytes, form: int, last: bytes, visit: Visit) -> bytes:
    """Choose the chart's move at the Casino, or at the Simple table one card a hand."""
    buttons: list[tuple[bytes, bytes]] = _BUTTON.findall(page, form)
    moves = [move.decode() for move, rest in buttons if b"disabled" not in rest]
    if "stand" not in moves:
        return moves[-1].encode()  # The move is deal, rebuy or decline.
    if visit.path == b"/":
        return b"stand" if last == b"hit" else b"hit"
    active = page.index(b"data-active")
    hand = _CARD.findall(page[active:form].partition(b"data-hand")[0])
    *scores, up = parse_scores(b" ".join([*hand, _CARD.findall(page, 0, active)[0]]).decode())
    return chart_move(Rules(), scores, up, moves).encode()


def play(port: int, seats: list[Seat], visit: Visit, seconds: float, moves: int = 10**6) -> Run:
    """Every seat plays without a pause, until the time is up or the moves are made."""
    run, started = Run(), time.perf_counter()
    with selectors.DefaultSelector() as selector, ExitStack() as connections:
        for seat in seats:
            line = connections.enter_context(socket.create_connection(("127.0.0.1", port)))
            line.sendall(next(move := _play(seat, visit, run)))
            selector.register(line, selectors.EVENT_READ, [line, seat, move, b""])
        while selector.get_map():
            if not (ready := selector.select(timeout=10)):
                raise TimeoutError("The server has stopped answering.")
            for key, _ in ready:
                line, seat, move, received = state = key.data
                if not (more := line.recv(1 << 16)):
                    raise ConnectionError("The server closed a connection.")
                head, _, body = (received + more).partition(b"\r\n\r\n")
                if not (length := _LENGTH.search(head)) or len(body) < int(length[1]):
                    state[3] = received + more
                    continue
                try:
                    request = move.send((head, body))
                except StopIteration:
                    if time.perf_counter() > started + seconds or len(run.latencies) >= moves:
                        selector.unregister(line)
                        continue
                    request = next(move := _play(seat, visit, run))
                state[2:] = move, b""
                line.sendall(request)
    run.seconds = time.perf_counter() - started
    return run
