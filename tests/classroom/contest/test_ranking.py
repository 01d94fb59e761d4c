import csv
import io
from pathlib import Path

import pytest

from blackjack_web.classroom.contest import report
from blackjack_web.classroom.contest.ranking import rank
from blackjack_web.classroom.contest.terms import EntryResult, Terms

TERMS = Terms("simple", 400, 7, 30)


def wins(times):
    return [1] * times + [0] * (TERMS.rounds - times)


def ranked(entries, terms=TERMS):
    results = [EntryResult(Path(f"{name}.py"), gains) for name, gains in entries.items()]
    return rank([*results, EntryResult(None, wins(190))], terms)


def test_equal_means_share_a_rank_and_the_failed_come_last():
    played = [
        EntryResult(Path(name), wins(n)) for name, n in {"d": 100, "c": 200, "b": 200}.items()
    ]
    rows = rank([EntryResult(Path("a"), error="No."), *played, EntryResult(None, wins(190))], TERMS)
    order = [(1, "b"), (1, "c"), (None, "basic_strategy"), (3, "d"), (None, "a")]
    assert [(row.rank, row.name) for row in rows] == order


def test_neighbours_are_compared_round_by_round():
    """Both leads are ten wins, but only the first is on the same rounds."""
    rows = ranked({"a": wins(150), "b": wins(140), "c": wins(130)[::-1], "d": wins(130)[::-1]})
    assert [row.too_close_to for row in rows] == [None, None, "c", "d", None]


@pytest.mark.parametrize(
    ("table", "gains", "suspicious"),
    [
        ("simple", wins(221), False),
        ("simple", wins(222), True),
        ("simple", [1, 1, 1], False),
        ("casino", [1] * 234 + [-1] * 166, False),
        ("casino", [1] * 235 + [-1] * 165, True),
    ],
)
def test_only_a_result_well_above_the_best_possible_is_flagged(table, gains, suspicious):
    terms = Terms(table, len(gains), 7, 30)
    rows = rank([EntryResult(Path("a.py"), gains), EntryResult(None, gains)], terms)
    assert [row.suspicious for row in rows] == [False, suspicious]
    assert ("Suspicious: a is" in report.as_text(rows, terms)) == suspicious


def test_a_note_is_shown_under_the_ranking():
    rows = rank(
        [EntryResult(Path("a.py"), wins(9), note="Look."), EntryResult(None, wins(190))], TERMS
    )
    assert "\nNote on a: Look.\n" in report.as_text(rows, TERMS)


def test_a_name_steers_no_terminal_and_namesakes_show_their_paths():
    entries = {"\x1b[2J\n": wins(9), str(Path("a/bot")): wins(8), str(Path("b/bot")): wins(1)}
    lines = report.as_text(ranked(entries), TERMS).splitlines()
    assert [line.split()[4] for line in lines[3:6]] == [r"\x1b[2J\n", "a/bot.py", "b/bot.py"]


def test_a_name_is_text_in_a_spreadsheet():
    written = report.as_csv(ranked({"=1+1": [-1] * 400, "Zoë, \udcff": wins(1)}), TERMS)
    assert written.startswith('\N{BYTE ORDER MARK}"rank",')
    rows = csv.DictReader(io.StringIO(written))
    assert [(row["name"], row["mean"], row["seed"]) for row in rows] == [
        ("basic_strategy", "0.475000", "7"),
        (r"Zoë, \udcff", "0.002500", "7"),
        ("'=1+1", "-1.000000", "7"),
    ]


def test_all_text_is_quoted_and_no_number_is():
    row = report.as_csv(ranked({"a; b": wins(400)}), TERMS).splitlines()[1]
    assert row == '1,"a; b",1.000000,0.000000,"",True,"","a; b.py","","simple",400,7'
