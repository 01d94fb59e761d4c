"""What the released formats stored. A fixture must never be regenerated."""

from pathlib import Path


def test_a_record_of_format_1_opens_whole(sit_down, either_store):
    """The fixture is in mid-round at every table."""
    table = sit_down(**either_store).press("deal")
    fixture = Path(__file__).parents[1] / "fixtures" / "format-1"
    table.overwrite(*(fixture.with_suffix(part).read_bytes() for part in (".record", ".archive")))
    assert table.visit("/").hands("house") + table.hands("you") == ["? 6D 7D", "7C 7H 8H"]
    assert (table.turn, table.best) == (12, "stand")
    assert table.press("stand").scores == {"house": 23, "you": 22}
    assert table.visit("/casino").hands("house") + table.hands("you") == ["AS ?", "8S 3D", "8H"]
    assert (table.turn, table.bankroll, table.text(".print").split(" · ")[1]) == (
        22,
        957.5,
        "4 decks",
    )
    assert table.finish_round().bankroll == 1057.5
    assert table.visit("/practice").hands("you") == ["8C 9D"]
    assert table.text(".notes dl") == "Answered 1 Right 0 To put right 6"
    assert (
        table.visit("/history").text("[data-totals=casino] p")
        == "Skill. 4 of 10 graded decisions were best. The others cost 33.22 chips in all,"
        " by the odds."
    )
    checks = [table.visit(f"/history/{number}").data("check") for number in range(1, 16)]
    assert checks == ["passed"] * 14 + ["stacked"]
