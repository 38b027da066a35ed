"""Checking the chosen policy against the payer's rules server, where one is configured."""

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order, split_modifiers
from smart_app.core.chart.people import state_of
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.choice import Choice
from smart_app.core.policy.rules import RulesServer, answer_gaps


def consult(server: RulesServer, choice: Choice, order: Order, chart: Chart) -> None:
    """The server can only add to what a case needs. The criteria that are checked stay ours."""
    if not choice.payer or not split_modifiers(order.code):
        return
    policy = choice.loaded.policy if choice.loaded else None
    fits = all(gap.reason != "diagnosis_mismatch" for gap in choice.gaps)
    state = state_of(Field.root(chart.patient))
    try:
        answer = server.ask(server.vocabulary.question(order, choice.payer.id, state, policy, fits))
    except ChartproofError as error:
        if server.strict:
            raise
        choice.source = "fallback"
        choice.notices.append(f"{error.message} The library was used as a fallback.")
        return
    if not answer.requirements.found:
        choice.notices.append(
            "The rules server has no rule for this, "
            "which does not mean that no authorization is needed."
        )
        return
    choice.source = "rules_server"
    choice.server_requires = answer.requirements.auth_required is True
    choice.gaps += answer_gaps(answer, policy, server.vocabulary)
    if answer.requirements.matched and answer.requirements.auth_required is False:
        choice.notices.append("The rules server says that this needs no authorization.")
