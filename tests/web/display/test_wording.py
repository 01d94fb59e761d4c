from blackjack_web.rules.outcome import Outcome
from blackjack_web.web.display.wording import past_result


def test_a_past_round_that_came_to_nothing_is_a_push_only_if_it_was_a_tie():
    reasons = ("tie", "both-blackjack", "insured", "split")
    results = [past_result(Outcome("push", reason), 0) for reason in reasons]
    assert results == ["Push", "Push", "Even", "Even"]
