"""The Casino's rules, at `/casino/rules`."""

from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...odds.chart import chart
from ...player import casino
from ...player.model import Player
from ...rules.errors import BadInput
from ...rules.options import PRESETS, Rules
from ...rules.shoe import is_shuffled_before_the_cut
from .. import current
from ..choices import chosen_coaching, chosen_penetration, chosen_rules, table_to_show
from ..display import wording
from ..display.messages import explain
from ..redirects import back_to

blueprint = Blueprint("rules", __name__)


class Preset(NamedTuple):
    key: str
    name: str
    rules: Rules
    edge: float
    differences: list[str]  # Each preset is compared with the classic, which lists all its rules.


@blueprint.get("/casino/rules")
def form(alert: str | None = None) -> ResponseReturnValue:
    """Show the rules in the query, or after a refused POST those in its form."""
    table = current.player().casino.game.table
    rules, penetration, problem = table_to_show(table, request.form if alert else request.args)
    page = render_template(
        "casino/rules.html",
        rules=rules,
        penetration=penetration,
        own_rules=(rules, penetration) == (table.rules, table.penetration),
        edge=chart(rules).edge,
        is_shuffled_early=is_shuffled_before_the_cut(rules.decks, penetration),
        presets=[_preset(key, preset) for key, preset in PRESETS.items()],
        table_rules=table.rules,
        in_round=table.in_round,
        alert=alert or problem,
    )
    return page, 400 if alert or problem else 200


@blueprint.post("/casino/rules")
def change() -> ResponseReturnValue:
    try:
        current.update_player(choose)
    except BadInput as error:
        return form(alert=explain(error))
    return back_to("casino.table")


def choose(player: Player) -> None:
    form, table = request.form, player.casino.game.table
    rules, coaching = chosen_rules(table.rules, form), chosen_coaching(player.coaching, form)
    casino.change_rules(player, rules, chosen_penetration(table.penetration, form))
    player.switch_coach(coaching)


def _preset(key: str, rules: Rules) -> Preset:
    classic = wording.rules_in_force(Rules())
    differences = [rule for rule in wording.rules_in_force(rules) if rule not in classic]
    return Preset(key, wording.PRESETS[key](), rules, chart(rules).edge, differences or classic)
