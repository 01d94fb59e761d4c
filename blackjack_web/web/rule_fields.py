"""Reading the Casino's rules from a form or a query."""

from collections.abc import Mapping

from ..rules.errors import BadInput, Refusal, quoted
from ..rules.options import CHOICES, PRESETS, Rules
from ..rules.shoe import read_penetration
from ..rules.table import Table
from .display.messages import explain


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
