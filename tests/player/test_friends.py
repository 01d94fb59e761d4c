"""A friends' table, without a page. Each friend's tag is their name."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from blackjack_web.player import casino
from blackjack_web.player.model import Player
from blackjack_web.player.tables import guest
from blackjack_web.player.tables.party import Party
from blackjack_web.player.tables.seating import KEPT_LEAVERS
from blackjack_web.rules.cards import write_cards
from blackjack_web.rules.chips import CHIP, STARTING_BANKROLL
from blackjack_web.rules.errors import BadInput, IllegalMove
from blackjack_web.rules.options import Rules, all_rules
from blackjack_web.rules.shoe import without
from blackjack_web.storage.codec import decode, encode

from ..helpers import cases, contents
from .play import shuffler


class Friends:
    def __init__(self, names, cards="", rules=None, penetration=75):
        self.at, self.shuffler = Party.under(rules or Rules(), penetration), shuffler(cards)
        self.do(" ".join(f"{name}:join" for name in names))

    def do(self, script, bet=10):
        """Such as `A:deal B:deal A:hit`. The table goes through the store's bytes at each step."""
        for name, move in (step.split(":") for step in script.split()):
            if move == "join":
                self.at.join(name, name)
            elif move in ("leave", "forget"):
                getattr(self.at, move)(name, self.shuffler)
            elif move in ("come_back", "withdraw"):
                getattr(self.at, move)(self[name])
            elif move.endswith("_computer"):
                getattr(self.at, move)()
            elif move == "proceed":
                self.at.proceed(self[name], None, 0, self.shuffler)
            else:
                self.at.play(self[name], move, str(bet), "chart", self.shuffler)
            self.at = decode(encode(self.at), Party)
        return self

    def __getitem__(self, name):
        return self.at.find(name)

    def box(self, name):
        return self.at.table.boxes[self.at.place_of(self[name])]

    def cards(self, name):
        return " | ".join(write_cards(hand.cards) for hand in self.box(name).hands)

    @property
    def awaited(self):
        return "".join(friend.name for friend in self.at.awaited)

    @property
    def seated(self):
        return "".join(friend.name for friend in self.at.seated)


@pytest.mark.parametrize("case", cases("table_rounds"), ids=lambda case: case["case"])
def test_worked_rounds(case):
    bets = dict(zip("12345", map(int, case["bets"].split()), strict=False))
    rules = Rules().changed(dict(rule.split("=") for rule in case["rules"].split()))
    party = Friends(bets, case["cards"], rules)
    for name in (betting := [name for name in bets if bets[name]]):
        party.do(f"{name}:deal", bets[name])
    party.do(case["moves"] if len(betting) == len(bets) else f"{name}:proceed {case['moves']}")
    assert [party[name].net for name in bets] == [Decimal(n) * CHIP for n in case["nets"].split()]


def test_a_table_of_one_seat_plays_as_the_casino_does_on_the_same_seed():
    party, alone, random = Friends("A"), Player(), Random(1)
    game = alone.casino.game
    for _ in range(300):
        assert party.at.legal_moves(party["A"]) == game.legal_moves()
        move = random.choice([move for move in game.legal_moves() if move != "split"])
        casino.play(alone, move, bet := str(min(100, int(game.chips))), party.shuffler)
        assert contents(party.do(f"A:{move}", bet).at.table) == contents(game.table)
    assert party.at.shuffles > 1
    assert party["A"].cost == pytest.approx(alone.casino.grades.cost)


@pytest.mark.parametrize("seed", range(6))
def test_whoever_comes_and_goes_no_chip_or_card_is_lost(seed, monkeypatch):
    monkeypatch.setattr("blackjack_web.player.rounds.mistake_cost", lambda *_: 0.0)  # for speed
    random = Random(seed)
    party = Friends("ABC", rules=random.choice(list(all_rules())), penetration=85)
    given = Counter()
    for _ in range(500):
        at, name = party.at, random.choice("ABCDEFG")
        moves = at.legal_moves(party[name])
        others = ["join"] * 8 + ["proceed", "leave", "come_back", "withdraw"]
        others += ["add_computer", "remove_computer"]
        move = random.choice(moves if moves and not party[name].bet else [*moves, *others])
        if move == "rebuy":
            given[name] += STARTING_BANKROLL - party.box(name).bankroll
        try:
            party.do(f"{name}:{move}", bet=random.choice([5, 15, 250]))
        except (BadInput, IllegalMove):
            assert move in ("deal", *others)
            continue
        at, table = party.at, party.at.table
        assert len(at.seated) <= 5
        assert not table.in_round or at.awaited[0].is_here
        for friend, box in zip(at.friends, table.boxes, strict=True):
            staked = -box.net if table.in_round else 0
            assert box.bankroll + staked == STARTING_BANKROLL + given[friend.name] + friend.net
        for friend in at.leavers:
            assert friend.bankroll == STARTING_BANKROLL + given[friend.name] + friend.net
        if table.shoe and not table.shoe.ran_out:
            hands = [table.house, *(hand for box in table.boxes for hand in box.hands)]
            on_show = [card for hand in hands for card in hand.cards]
            assert Counter(on_show) == Counter(table.shoe.this_round())
            seen = [card.score for card in on_show if card.face_up]
            assert table.unseen() == without(table.shoe.undiscarded(), seen)
    assert party.at.deals > 8


def test_nobody_moves_out_of_turn():
    party = Friends("AB", "10S 9S 7S 10H 8S 10D").do("A:deal")
    for script in ("B:withdraw", "B:deal B:stand", "B:deal", "A:withdraw", "C:stand"):
        with pytest.raises(IllegalMove):
            party.do(script)
    assert (party.awaited, party.cards("A"), party.cards("B")) == ("A", "10S 10H", "9S 8S")


def test_a_newcomer_in_mid_round_plays_from_the_next():
    party = Friends("A", "10S 7S 10H 10D").do("A:deal B:join")
    assert (party.at.legal_moves(party["B"]), party.awaited) == ((), "A")
    assert party.do("A:stand A:deal").awaited == "B"


def test_the_table_plays_on_without_a_slow_seat_once_and_grades_none_of_it():
    party = Friends("AB", "2S 10S AS 3S 10H 7S 4S 2H 5H").do("A:deal B:deal B:proceed B:decline")
    assert (party.cards("A"), party.box("A").insurance) == ("2S 3S 4S 2H 5H", 0)
    assert (party["A"].presence, party["A"].judged, party.awaited) == ("missed-move", None, "B")
    assert party.do("B:stand")["A"].cost == 0
    assert party.do("B:deal").at.deals == 2  # with no wait for A
    assert party.cards("A") == ""


def test_a_story_keeps_its_own_move_when_the_next_seat_is_played_for():
    party = Friends("AB", "10S 9S 7S 6H 8S 10D KC").do("A:deal B:deal B:leave A:hit")
    assert [event.kind for event in party["A"].story] == ["hit", "hole-card"]


def test_a_skipped_seat_is_no_longer_asked_about_insurance():
    party = Friends("AB", "AH 9S AS KH 8S 7D").do("A:deal B:deal B:proceed")
    assert party["A"].story == []


def test_only_one_who_has_bet_can_deal_without_the_others_and_not_before_time():
    party = Friends("ABC").do("A:deal")
    assert [party.at.may_proceed(party[name], 0) for name in "ABX"] == [True, False, False]
    assert not party.at.may_proceed(party["A"], 20)
    party.at.waiting_since -= 20
    assert party.do("B:deal").at.may_proceed(party["B"], 20)  # the wait began with the first bet
    assert party.do("B:proceed")["C"].presence == "missed-bet"


def test_a_press_to_play_on_is_only_for_the_wait_that_was_seen():
    party = Friends("ABCD", "10S 10H 10D 10C 7S 9S 9H 9D 9C 10S").do("A:deal")
    for meanwhile in ("B:deal", "C:deal D:deal", "D:proceed", "B:stand"):
        seen = party.at.wait_id
        with pytest.raises(IllegalMove):
            party.do(meanwhile).at.proceed(party["A"], seen, 0, party.shuffler)
    assert [party[name].is_away for name in "ABCD"] == [True, False, False, False]


def test_a_bet_can_be_changed_or_taken_back_until_the_deal():
    party = Friends("AB").do("A:deal", bet=500).do("A:deal", bet=20)
    assert (party["A"].bet, party.awaited) == (20, "B")
    assert party.do("A:withdraw B:deal").awaited == "A"
    assert party.do("A:deal", bet=5).box("A").bet == 5 * CHIP


def test_what_was_played_for_someone_is_kept_until_they_press_again():
    party = Friends("AB", "5S 10H 10D 6S 10C 9D 4S 10S 7S 9S KS")
    party.do("A:deal", bet=500).do("B:deal B:proceed B:stand B:deal B:stand")
    assert (party["A"].played_for_them, party["A"].last_round) == (["hit", "stand"], (1, -50000))
    assert (party.do("A:come_back")["A"].played_for_them, party["A"].last_round) == ([], None)


def test_one_who_comes_back_in_mid_round_is_waited_for_at_the_next_bet():
    party = Friends("AB", "10S 7S 10H 10D").do("A:deal A:proceed B:come_back")
    assert party.do("A:stand A:deal").awaited == "B"


@pytest.mark.parametrize("arrival", ["D:join", "C:come_back", "B:deal B:withdraw"])
def test_the_tables_patience_runs_afresh_for_one_who_must_now_bet(arrival):
    party = Friends("ABCE", "10S 9S 8S 7S 10H 9H 10C 10D")
    party.do("A:deal B:deal E:deal A:proceed A:stand B:stand E:stand A:deal")
    party.at.waiting_since -= 20
    assert party.at.may_proceed(party["A"], 20)
    assert not party.do(arrival).at.may_proceed(party["A"], 20)


def test_leaving_finishes_and_pays_the_hand_and_is_no_way_out_of_a_loss():
    party = Friends("AB", "10S 10H 10D 6S 10C 9D").do("A:deal B:deal A:leave")
    assert (party.seated, party.awaited) == ("B", "B")
    party.do("B:stand B:deal A:join")
    assert (party.seated, party.box("A").bankroll) == ("BA", 990 * CHIP)


def test_the_deal_comes_when_the_last_who_has_not_bet_leaves():
    assert Friends("AB").do("A:deal B:leave").at.deals == 1


def test_at_a_full_table_only_a_seat_that_is_away_can_be_taken():
    party = Friends("ABCDE")
    with pytest.raises(BadInput, match="All 5 seats are taken"):
        party.do("F:join")
    party.do("A:deal B:deal D:deal E:deal A:proceed F:join")
    assert (party.seated, party["C"].presence) == ("ABDEF", "unseated")


@pytest.mark.parametrize("name", ["a", "A\u200b", "You", "the house"])
def test_a_name_that_could_be_mistaken_is_refused(name):
    with pytest.raises(BadInput, match="Type another"):
        Friends("A").at.join("tag", name)


def test_one_who_is_forgotten_in_mid_round_leaves_no_name_behind():
    party = Friends(["Zoë", "B"], "10S 10H 10D 6S 10C 9D").do("Zoë:deal B:deal Zoë:forget")
    assert "Zoë".encode() not in encode(party.at)
    assert party.awaited == "B"


def test_a_record_grows_neither_with_its_rounds_nor_with_its_visitors():
    party, sizes = Friends("A"), []
    for number in range(3 * KEPT_LEAVERS):
        party.do(f"v{number}:join v{number}:deal v{number}:leave A:deal", bet=5)
        while party.at.table.in_round:
            party.do("A:decline" if party.at.table.phase == "insure" else "A:stand")
        sizes.append(len(encode(party.at)))
    assert len(party.at.leavers) == KEPT_LEAVERS
    assert max(sizes) < 1.1 * max(sizes[: KEPT_LEAVERS + 5]) < 10_000


def test_a_computer_bets_10_with_a_person_and_plays_the_chart_at_once():
    party = Friends("A", "10S 8S 6H 10H 8H 10D 3S 10C 10S 9D").do("A:add_computer")
    assert (party.at.deals, party.awaited) == (0, "A")
    computer, box = party.do("A:deal A:stand", bet=50).at.friends[1], party.at.table.boxes[1]
    assert [(write_cards(hand.cards), hand.stake) for hand in box.hands] == [
        ("8S 3S 10C", 20 * CHIP),
        ("8H 10S", 10 * CHIP),
    ]
    assert (computer.name, computer.net, computer.cost) == ("Computer 1", 30 * CHIP, 0)
    assert (party.do("A:leave").at.deals, party.awaited) == (1, "")


def test_a_computer_takes_fresh_chips_when_it_cannot_bet_10():
    party = Friends("A", "10S 9S 7S 10H 8S 10D").do("A:add_computer")
    party.at.table.boxes[1].bankroll = 9 * CHIP
    assert party.do("A:deal").at.table.boxes[1].bankroll == 990 * CHIP


def test_a_newcomer_gets_a_computers_seat_before_an_away_friends():
    party = Friends("ABCD").do("A:add_computer A:deal B:deal C:deal A:proceed")
    with pytest.raises(IllegalMove):
        party.do("A:add_computer")
    assert party.do("E:join").seated == "ABCDE"
    assert party.do("F:join").seated == "ABCEF"
    with pytest.raises(IllegalMove):
        party.do("A:remove_computer")


def test_a_computer_takes_a_name_that_nobody_at_the_table_has():
    party = Friends("")
    party.at.join("tag", "computer 1")
    assert party.do("A:add_computer").at.friends[1].name == "Computer 2"


def test_a_shoe_that_is_spent_for_two_stays_spent_when_one_leaves():
    party = Friends("A", "10S 7S 10H 10D", Rules(decks=2), penetration=85).do("A:deal A:stand")
    party.at.table.shoe.dealt = 104 - 28
    assert party.at.table.open_shoe
    assert not party.do("B:join").at.table.open_shoe
    assert not party.do("B:leave").at.table.open_shoe
    assert party.do("A:deal").at.shuffles == 2


def test_one_deck_is_dealt_from_two():
    assert Friends("AB", rules=Rules(decks=1)).do("A:deal B:deal").at.table.shoe.size == 104
    assert Friends("A", rules=Rules(decks=8)).at.table.rules.decks == 8


def test_a_player_opens_20_tables_a_day_and_a_repeated_press_opens_none():
    player = Player()
    assert guest.open_table(player, seen="") == guest.open_table(player, seen="") != ""
    assert len({guest.open_table(player) for _ in range(19)}) == 19
    with pytest.raises(BadInput, match="20 tables in 24 hours"):
        guest.open_table(player)


def test_a_player_keeps_track_of_30_tables_and_names_those_beyond():
    player = Player()
    lost = [guest.join(player, str(number), "A") for number in [*range(30), 0, 30]]
    assert lost == [[]] * 31 + [["1"]]
