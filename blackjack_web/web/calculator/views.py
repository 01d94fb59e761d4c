"""The hand calculator, at `/odds`."""

import re
from collections.abc import Mapping

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue

from ...odds.question import TooFewCards, read_question
from ...rules.errors import BadInput
from .. import current
from ..addresses import address_of
from ..choices import rules_to_show
from ..display.messages import _, explain
from ..display.questions import question_fields
from .budget import Budget, OverBudget
from .display import KEYS, answer_to

_LAST_CARD = re.compile(r"[-+/ ]?(10|\S)[CDHS]?$", re.IGNORECASE)

blueprint = Blueprint("calculator", __name__)
blueprint.record_once(lambda state: state.app.extensions.update(calculator_budget=Budget()))


@blueprint.get("/odds")
def index() -> ResponseReturnValue:
    rules, problem = rules_to_show(current.player().rules, request.args)
    typed, answer, address, retry_after = typed_cards(request.args), {}, None, 0
    try:
        question = read_question(rules, **typed)
        if not problem:
            with current_app.extensions["calculator_budget"].spending():
                answer = answer_to(question)
            address = address_of(".index", **question_fields(question))
    except TooFewCards:
        # The error's own message suits the command line, where the cards are one list.
        if any(typed.values()) and "tap" not in request.args:
            problem = problem or _("Give at least two cards for your hand, and one for the House.")
    except BadInput as error:
        problem = problem or explain(error)
    except OverBudget as error:
        retry_after = error.retry_after
    page = render_template(
        "calculator/index.html",
        rules=rules,
        typed=typed,
        keys=KEYS,
        address=address,
        is_busy=bool(retry_after),
        alert=problem,
        **answer,
    )
    if retry_after:
        return page, 429, {"Retry-After": str(retry_after)}
    return page, 400 if problem else 200


def typed_cards(query: Mapping[str, str]) -> dict[str, str]:
    """The text of the three fields, after any key that was tapped without the script.

    `tap=hand:6` adds a card to that field, and `tap=hand:` takes its last one away.
    `tap=clear` empties all three.
    """
    typed = {name: query.get(name, "").strip() for name in ("hand", "up", "seen")}
    name, _colon, card = query.get("tap", "").partition(":")
    if name == "clear":
        return dict.fromkeys(typed, "")
    if name in typed:
        cards = [] if name == "up" else typed[name].replace(",", " ").split()
        text = " ".join([*cards, card]).strip()
        typed[name] = text if card else _LAST_CARD.sub("", text)
    return typed
