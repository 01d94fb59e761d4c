"""Format 2, which stored each thing as a list of its fields. Here they get their names."""

from typing import Any

from ...rules.cards import unpack
from .story import events_in

Named = dict[str, Any]

_SEAT = "turn last_press shuffles"
_ROUND = "table number ended outcome house dealt shuffle"


def newest(row: Any) -> list[bytes]:
    return list(row[1])


def record(row: Any, rounds: list[Named | None]) -> Named:
    old = _named("player rounds values lost_rounds", row)
    player = _named("coach simple casino practice challenges staying", old["player"])
    mine = _named("tag seats entered made", player["challenges"])
    mine["seats"] = {key: _seat("turn last_press rounds", s) for key, s in mine["seats"].items()}
    player["simple"] = _simple_seat(player["simple"])
    player["casino"] = _casino_seat(player["casino"])
    player["practice"] = _practice_seat(player["practice"])
    return old | {"player": player | {"challenges": mine}, "rounds": rounds}


def one_round(row: Any) -> Named:
    if row[0] == 0:
        played = _named(f"{_ROUND} hand decisions", row) | {"table": "simple"}
        played["decisions"] = [_simple_decision(made) for made in played["decisions"]]
    else:
        names = f"{_ROUND} hands decisions rules bet insurance net bankroll chips_added"
        played = _named(names, row) | {"table": "casino"}
        played["hands"] = [_named("cards stake outcome", hand) for hand in played["hands"]]
        played["decisions"] = [_decision(made, played["rules"]) for made in played["decisions"]]
    return played | {"shuffle": _named("seed stacked skip", played["shuffle"])}


def challenge(row: Any, challenge_id: str) -> Named:
    return _named("seed rules maker made", row) | {"id": challenge_id}


def board(row: Any) -> Named:
    entries, removed, numbered = row
    named = [
        _named("number tag name rounds", entry[:4])
        | {"score": _named("net mistakes cost", entry[4:])}
        for entry in entries
    ]
    return {"entries": named, "removed": removed, "numbered": numbered}


def _named(names: str, row: Any) -> Named:
    return dict(zip(names.split(), row, strict=True))


def _optional(names: str, row: Any) -> Named | None:
    return None if row is None else _named(names, row)


def _seat(names: str, row: Any) -> Named:
    seat = _named(names, row)
    return seat | {"last_press": _optional("move turn seen", seat["last_press"])}


def _simple_seat(row: Any) -> Named:
    seat = _seat(f"{_SEAT} game shuffle stack story decisions judged tally", row)
    return seat | {
        "game": _optional("deck house you phase", seat["game"]),
        "shuffle": _optional("seed stacked skip", seat["shuffle"]),
        "story": _story(seat["story"]),
        "decisions": [_simple_decision(made) for made in seat["decisions"]],
        "judged": seat["judged"] and _simple_decision(seat["judged"]),
        "tally": _named("wins losses pushes", seat["tally"]),
    }


def _casino_seat(row: Any) -> Named:
    names = f"{_SEAT} game stack story decisions judged tally net grades chips_added ledger"
    seat = _seat(names, row)
    game = _named("rules bankroll bet insurance net phase shoe house hands active", seat["game"])
    game["shoe"] = _optional("decks seed stacked order dealt discards", game["shoe"])
    game["house"], *game["hands"] = (
        _named("stake cards places outcome", hand) for hand in (game["house"], *game["hands"])
    )
    return seat | {
        "game": table_of_one(game),
        "story": _story(seat["story"]),
        "decisions": [_decision(made, game["rules"]) for made in seat["decisions"]],
        "judged": seat["judged"] and _decision(seat["judged"], game["rules"]),
        "tally": _named("wins losses pushes", seat["tally"]),
        "grades": _named("rounds decisions mistakes cost net", seat["grades"]),
    }


def table_of_one(game: Named) -> Named:
    """Turn an old game into a table of one box. Each takes the fields that it knows."""
    return {"table": game | {"boxes": [game]}}


def _practice_seat(row: Any) -> Named:
    seat = _seat(f"{_SEAT} drill question exam mistakes marks answered right", row)
    if question := _optional("hand up answer", seat["question"]):
        (question["up"],) = unpack(question["up"])
    if exam := _optional("spots answers", seat["exam"]):
        exam["spots"] = _spots(exam["spots"])
    return seat | {"question": question, "exam": exam, "mistakes": _spots(seat["mistakes"])}


def _spots(rows: Any) -> list[Any]:
    return [(list(hand), up) for hand, up in rows]


def _story(story: Any) -> list[Any]:
    if isinstance(story, str):  # A story from format 1 stays text until the next move.
        return events_in(story)
    events = [_named("kind cards total hand", event) for event in story]
    return [event | {"cards": unpack(event["cards"]).cards} for event in events]


def _simple_decision(row: Any) -> Named:
    hand, showing, stopped, move = row
    return {"situation": (list(hand), list(showing), stopped), "move": move}


def _decision(row: Any, rules: Any) -> Named:
    hand, up, unseen, hands, spare_bets, insuring, move, cost = row
    situation = (rules, list(hand), up, list(unseen), hands, spare_bets, insuring)
    return {"situation": situation, "move": move, "cost": cost}
