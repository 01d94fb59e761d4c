"""A player's choices for the Casino, in a form or a query: its rules, and how they are coached.

The rules' form, the chart and the counting pages can all show other choices than the player's own.
Each passes them all on with `carried`, and a button that leads to the table takes them all on.
"""

from collections.abc import Mapping
from typing import cast, get_args

from flask import request

from ..odds.advice import Standard
from ..player import casino
from ..player.model import Coaching, CoachMode, Player
from ..rules.errors import BadInput, Refusal, quoted
from ..rules.options import CHOICES, PRESETS, Rules
from ..rules.shoe import read_penetration
from ..rules.table import Table
from .display.messages import explain

_FIELDS = (*CHOICES, "penetration", "ramp", "sit_out", "unit", "bankroll", "system")


def carried(*own_fields: str) -> dict[str, str]:
    """The choices that came with this request, apart from any that the page has fields for."""
    names = (name for name in _FIELDS if name in request.values and name not in own_fields)
    return {name: request.values[name] for name in names}


def take_on(player: Player, fields: Mapping[str, str]) -> None:
    """Make all the choices in a form the player's own."""
    coaching, table = chosen_coaching(player.coaching, fields), player.casino.game.table
    rules = chosen_rules(table.rules, fields)
    penetration = chosen_penetration(table.penetration, fields)
    if (rules, penetration) != (table.rules, table.penetration):
        casino.change_rules(player, rules, penetration)
    player.switch_coach(coaching)


def chosen_coaching(now: Coaching, fields: Mapping[str, str]) -> Coaching:
    mode, system = fields.get("mode", now.mode), fields.get("system", now.standard)
    if mode not in get_args(CoachMode):
        raise Refusal(
            "The coach's mode is off, after or before, not %(typed)s.", typed=quoted(mode)
        )
    if system not in get_args(Standard):
        raise Refusal("The coach's system is chart or hi-lo, not %(typed)s.", typed=quoted(system))
    return Coaching(cast(CoachMode, mode), cast(Standard, system), now.plan.changed(fields))


def chosen_rules(current: Rules, fields: Mapping[str, str]) -> Rules:
    """Apply the fields to the current rules. A preset wins over the single fields."""
    if "preset" not in fields:
        return current.changed(fields)
    if (preset := fields["preset"]) not in PRESETS:
        raise Refusal(
            "There is no preset %(typed)s. Choose from %(choices)s.",
            typed=quoted(preset),
            choices=", ".join(PRESETS),
        )
    return PRESETS[preset]


def rules_to_show(current: Rules, fields: Mapping[str, str]) -> tuple[Rules, str | None]:
    """Apply the fields that can be read, and say what is wrong with any other."""
    try:
        return chosen_rules(current, fields), None
    except BadInput as error:
        readable = {name: fields[name] for name in CHOICES if fields.get(name) in CHOICES[name]}
        return current.changed(readable), explain(error)


def chosen_penetration(current: int, fields: Mapping[str, str]) -> int:
    return read_penetration(fields.get("penetration", str(current)))


def table_to_show(table: Table, fields: Mapping[str, str]) -> tuple[Rules, int, str | None]:
    """Do as `rules_to_show` does, for the penetration too."""
    rules, problem = rules_to_show(table.rules, fields)
    try:
        return rules, chosen_penetration(table.penetration, fields), problem
    except BadInput as error:
        return rules, table.penetration, problem or explain(error)
