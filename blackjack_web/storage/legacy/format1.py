"""Format 1, whose seats had most of today's field names, and whose rounds were lists.

It graded by another rule and kept no ledger, so both are worked out from its last 100 rounds.
"""

from itertools import product
from typing import Any

from ...player.rounds import CasinoDecision, Shuffle, SimpleDecision
from ...rules.box import MAX_HANDS
from ...rules.cards import face_up_scores, unpack
from ...rules.chips import CHIP
from ...rules.options import Rules
from ...rules.situations import PLENTY, CasinoSituation, SimpleSituation
from .format2 import Named, table_of_one
from .story import events_in

KEPT_ROUNDS = 100


def newest(player: Any) -> list[bytes]:
    return list(player["history"])


def record(old: Any, rounds: list[Named | None]) -> Named:
    kept = rounds[-KEPT_ROUNDS:]
    simple, casino = ([r for r in kept if r and r["table"] == t] for t in ("simple", "casino"))
    player = {
        "coach": old["coach"],
        "simple": _simple_seat(old["simple"], simple),
        "casino": _casino_seat(old["casino"], casino),
        "practice": _practice_seat(old["practice"]),
        "staying": old["practice"]["tally"]["graded"] > 0,
    }
    return {"player": player, "rounds": kept}


def one_round(row: Any) -> Named:
    names = "outcome house hands dealt shuffle rules bet insurance net bankroll number ended"
    played = dict(zip([*names.split(), "decisions"], row, strict=True))
    played["shuffle"] = Shuffle(*played["shuffle"])
    hands = [dict(zip(("cards", "stake", "outcome"), h, strict=True)) for h in played["hands"]]
    if not played["rules"]:
        decisions = _simple_decisions(played["decisions"])
        return played | {"table": "simple", "hand": hands[0]["cards"], "decisions": decisions}
    graded = _graded(played["decisions"], Rules(*played["rules"]))
    return played | {"table": "casino", "hands": hands, "decisions": graded}


def _simple_seat(seat: Named, rounds: list[Named]) -> Named:
    decisions = _simple_decisions(seat["decisions"])
    # Format 1 did not keep an answer that was given on a bust hand.
    if seat["game"] and "already bust" in seat["verdict"]:
        yours, house = (face_up_scores(unpack(seat["game"][who])) for who in ("you", "house"))
        judged = SimpleDecision(SimpleSituation(yours, house, house_stopped=False), "stand")
    else:
        judged = _last_judged(seat, rounds, decisions)
    return seat | {
        "shuffle": seat["shuffle"] and Shuffle(*seat["shuffle"]),
        "story": events_in(seat["story"]),
        "decisions": decisions,
        "judged": judged,
    }


def _casino_seat(seat: Named, rounds: list[Named]) -> Named:
    game = seat["game"]
    decisions = _graded(seat["decisions"], Rules(*game["rules"]))
    chips_now = game["bankroll"] - (0 if game["phase"] == "bet" else game["net"])
    ledger = [(0, rounds[0]["bankroll"] - rounds[0]["net"] if rounds else chips_now)]
    for played in rounds:
        played["chips_added"] = played["bankroll"] - played["net"] - ledger[-1][1]
        ledger.append((played["chips_added"], played["bankroll"]))
    return seat | {
        "game": table_of_one(game),
        "story": events_in(seat["story"]),
        "decisions": decisions,
        "judged": _last_judged(seat, rounds, decisions),
        "net": seat["tally"]["net"],
        "grades": _grades(rounds),
        "chips_added": chips_now - ledger[-1][1],
        "ledger": ledger,
    }


def _grades(rounds: list[Named]) -> Named:
    costs = [[made.cost for made in played["decisions"]] for played in rounds]
    return {
        "rounds": len(rounds),
        "decisions": sum(map(len, costs)),
        "mistakes": sum(cost > 0 for each in costs for cost in each),
        "cost": sum(sum(each) * r["bet"] / CHIP for each, r in zip(costs, rounds, strict=True)),
        "net": sum(played["net"] for played in rounds),
    }


def _practice_seat(seat: Named) -> Named:
    if asked := seat["question"]:
        (up,) = unpack(asked["up"])
        asked = {"hand": asked["cards"], "up": up, "answer": asked["answer"]}
    return seat | {
        # A player who never chose a drill gets today's default.
        "drill": seat["drill"] if seat["turn"] else "mixed",
        "question": asked,
        "answered": seat["tally"]["graded"],
        "right": seat["tally"]["best"],
    }


def _last_judged(seat: Named, rounds: list[Named], decisions: list[Any]) -> Any:
    """The decision that the seat's verdict was about. Format 1 kept only the verdict's text."""
    made = [one for played in rounds for one in played["decisions"]] + decisions
    return made[-1] if made and seat["verdict"] else None


def _simple_decisions(rows: Any) -> list[SimpleDecision]:
    return [SimpleDecision(SimpleSituation(*seen), move) for _tag, seen, move, _cost in rows]


def _graded(rows: Any, rules: Rules) -> list[CasinoDecision]:
    return [CasinoDecision.graded(_situation(seen, rules), move) for _tag, seen, move, _ in rows]


def _situation(seen: Any, rules: Rules) -> CasinoSituation:
    """Rebuild a situation, by finding the hands and spare bets that open the stored moves."""
    hand, up, unseen, _soft17, doubles_after_split, insuring, *flags = seen
    for hands, spare_bets in product(range(1, MAX_HANDS + 1), range(PLENTY, -1, -1)):
        like = CasinoSituation(rules, tuple(hand), up, tuple(unseen), hands, spare_bets, insuring)
        offered = ["double" in like.moves, "surrender" in like.moves, like.splits_left]
        if (flags, doubles_after_split) == (offered, like.may_double_after_split):
            return like
    raise ValueError("a decision that the rules cannot have offered")
