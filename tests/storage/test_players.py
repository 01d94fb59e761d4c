"""What a player takes in the store, and what is kept of their rounds."""

import os
from dataclasses import replace
from datetime import timedelta

import pytest

from blackjack_web.player import casino
from blackjack_web.player.model import CourseSeat, Spot
from blackjack_web.player.practice.syllabus import calls
from blackjack_web.player.turns import Press
from blackjack_web.rules.options import Rules
from blackjack_web.storage import races
from blackjack_web.storage.codec import encode
from blackjack_web.storage.players import ARCHIVE_BYTES, RECENT_BYTES, Players, SavedGame
from blackjack_web.storage.store import key_for
from blackjack_web.storage.stores.sqlite import SqliteStore

from ..helpers import contents
from ..player.play import at_casino, at_simple, casino_round

HOUR = timedelta(hours=1)


@pytest.fixture
def store(tmp_path):
    return SqliteStore(tmp_path)


@pytest.fixture
def players(store):
    return Players(store)


def play(players, saved, moves):
    return players.update(saved.sid, moves, HOUR)[0]


def size(store, saved):
    _, record, archive = store.read(key_for(saved.sid), with_archive=True)
    return len(record) + len(archive or b"")


def test_rounds_come_back_whole_from_the_record_and_the_archive(store, players):
    saved, twin = SavedGame(), SavedGame().record.player
    for moves in [casino_round, lambda player: at_simple(player, "deal hit stand")] * 9:
        saved = players.load(play(players, saved, moves).sid)
        moves(twin)
    assert saved.record.rounds
    assert store.read(key_for(saved.sid), with_archive=True).archive
    loaded = players.load(saved.sid, with_history=True).record.player
    assert contents(loaded) == contents(twin)
    timeless = [[replace(one, ended=0) for one in who.history] for who in (loaded, twin)]
    assert contents(timeless[0]) == contents(timeless[1])


def test_after_1000_rounds_the_id_is_the_same_and_the_record_has_stopped_growing(store, players):
    saved, sizes = play(players, SavedGame(), casino_round), []
    sid = saved.sid
    for number in range(1, 1000):
        moves = casino_round if number % 4 else lambda player: at_simple(player, "deal stand")
        saved = play(players, players.load(sid), moves)
        sizes.append(size(store, saved))
    assert saved.sid == sid
    assert max(sizes) <= 48_000
    assert max(sizes[-50:]) < 1.15 * max(sizes[400:450])
    player = players.load(sid, with_history=True).record.player
    numbers = [[p.number for p in player.history if p.table == t] for t in ("simple", "casino")]
    assert numbers[0] == list(range(601, 1001, 4))[-100:]
    assert numbers[1] == [number for number in range(868, 1001) if number % 4 != 1]
    assert player.history[-1].bankroll == player.casino.game.box.bankroll


def test_a_history_of_very_long_rounds_gives_up_its_oldest_to_stay_small(store, players):
    def long_rounds(player):
        (played,) = casino_round(player).history
        noisy = [replace(played.shuffle, seed=os.urandom(400)) for _ in range(100)]
        player.history = [replace(played, number=n, shuffle=s) for n, s in enumerate(noisy, 1)]

    saved = play(players, SavedGame(), long_rounds)
    assert ARCHIVE_BYTES - 1000 < size(store, saved) <= 48_000
    kept = [played.number for played in players.load(saved.sid, True).record.player.history]
    assert kept == list(range(kept[0], 101))
    assert kept[0] > 1


def test_the_longest_round_fits_beside_a_full_archive():
    small = " ".join(rank + suit for rank in "A23" for suit in "CDHS" * 8)
    small = f"10H {small[:27]} 10D {small[27:54]} 10C {small[54:]}"  # so that the aces score 1
    player = (record := SavedGame().record).player
    player.practice.mistakes = [Spot((1,) * 20, 10)] * 50
    player.casino.ledger *= 101
    for number in range(10):
        seat = player.challenge_seat(f"{number:022}")
        seat.take_turn(Press("surrender", 0))
        seat.rounds = ["nphhss"] * 20
    player.challenges.entered = {f"{number:022}": 2**31 for number in range(100)}
    player.challenges.made = [2**31] * 20
    casino.change_rules(player, Rules(decks=8))
    at_casino(player, "deal split split split", f"2S 7S 2H 10S 2D 2C {small}")
    largest = 0
    while player.casino.game.in_round:
        largest = max(largest, len(encode(record)))
        at_casino(player, "hit")
    assert len(player.history[0].dealt) >= 40
    test, marks = 3 * 50 * 17, len(encode(every_mark())) + len(encode(CourseSeat()))
    assert largest + test + marks + RECENT_BYTES + ARCHIVE_BYTES <= 48_000


def every_mark():
    return {square.line: "r" * 10 for call in calls(Rules()) for square in call}


def test_a_change_that_loses_its_race_is_made_again_on_the_winners_game(players):
    sid = play(players, SavedGame(), lambda player: at_simple(player, "deal")).sid
    rivals = [lambda player: at_simple(player, "stand")]

    def with_a_rival_in_between(player):
        if rivals:
            players.update(sid, rivals.pop(), HOUR)
        casino_round(player)

    assert players.update(sid, with_a_rival_in_between, HOUR)[0].version == 3
    history = players.load(sid, with_history=True).record.player.history
    assert [(played.number, played.table) for played in history] == [(1, "simple"), (2, "casino")]


def test_a_race_that_is_always_lost_is_given_up(monkeypatch):
    monkeypatch.setattr(races, "PAUSE_SECONDS", 0)
    tries = []
    with pytest.raises(races.LostRace):
        tries.extend(races.attempts())
    assert len(tries) == races.ATTEMPTS
