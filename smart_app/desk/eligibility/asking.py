"""Asking the payer: chart -> 270 -> clearinghouse -> 271, kept as one exchange."""

import secrets

from msgspec.structs import replace

from smart_app.adapters import clearinghouse
from smart_app.adapters.clock import now, today
from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.adapters.fee_schedule import fee_for
from smart_app.adapters.pdf.letterhead import letterhead_at
from smart_app.adapters.settings import Settings
from smart_app.adapters.store import control_numbers
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.links import links_from
from smart_app.core.chart.orders import Order
from smart_app.core.eligibility.benefits import PLAN
from smart_app.core.eligibility.echo import is_simulated
from smart_app.core.eligibility.exchange import Exchange, LibraryRule, unanswered
from smart_app.core.eligibility.inquiry import Envelope, Inquiry, Name, write_270
from smart_app.core.eligibility.inquiry_chart import inquiry_from, member_id, payer_name
from smart_app.core.eligibility.question import Question
from smart_app.core.eligibility.reply import read_reply
from smart_app.core.eligibility.services import service_types_for
from smart_app.core.errors import ChartproofError
from smart_app.core.ordering import choose_order
from smart_app.core.policy.choice import Choice, choose_policy, may_bind
from smart_app.core.policy.library import Library
from smart_app.core.request import Request
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.justify import requester_to_read
from smart_app.desk.rules import consult
from smart_app.desk.sources import Source

_ONE_SIDE = "The fee schedule's amount is for one side. Enter the allowed amount for both."
_NO_RULES = "The rules server did not say whether authorization is needed. The library was used."


def is_configured(clinic: Clinic) -> bool:
    return bool(clinic.settings.clearinghouse_url)


def ask(clinic: Clinic, desk: Desk, source: Source, request: Request, given: Question) -> Exchange:
    """Whatever the payer or the clearinghouse does, there is an exchange. It is audited."""
    if not is_configured(clinic):
        message = "No clearinghouse is configured. Set CHARTPROOF_CLEARINGHOUSE_URL."
        raise ChartproofError("no_clearinghouse", message)
    exchange = prepare(clinic, desk, source, request, given)
    if failure := _unsafe_address(clinic.settings):
        exchange = replace(exchange, failures=(unanswered("bad_setting", failure),))
    # Before it leaves: nothing is sent that the trail lacks.
    action = "Could not ask the payer" if exchange.failures else "Sent a 270 to the clearinghouse"
    clinic.record(desk.user, action, exchange.patient, exchange.trace)
    return exchange if exchange.failures else _sent(exchange, clinic.settings)


def prepare(
    clinic: Clinic, desk: Desk, source: Source, request: Request, given: Question
) -> Exchange:
    """With its 270, not yet sent; or with what keeps us from asking.

    `given` holds what a user said of the fee, the network and the service type.
    """
    settings, answers = clinic.settings, desk.answers()
    chart = source.open_chart(request.patient, request.order)
    order = choose_order(request, chart, desk.library, today(), answers)
    links = [*links_from("Coverage", chart), *requester_to_read(chart, order.reference)]
    source.fetch(chart, [], links)
    choice = choose_policy(request, order, chart, desk.library, answers)
    if rules_server := desk.library.rules_server:
        consult(rules_server, choice, order, chart)
    types = given.service_types or service_types_for(order.code)
    exchange = Exchange(
        patient=chart.reference,
        coverage=choice.coverage.reference if choice.coverage else None,
        payer=payer_name(choice),
        member_id=member_id(choice),
        question=Question(
            date_of_service=order.date_of_service, service_types=types, code=order.code or None
        ),
        other_codes=order.other_codes,
        rule=_rule(choice, order, chart, desk.library),
        server_requires=choice.server_requires,
        notices=(_NO_RULES,) if choice.source == "fallback" else (),
        asked_at=now(),
        test_mode=settings.clearinghouse_mode == "test",
        demo=clinic.demo,
    )
    exchange = _with_fee(exchange, order, given, settings).priced(given.allowed, given.network)
    head = letterhead_at(settings.made_home(), clinic.demo)
    inquiry = inquiry_from(
        chart,
        order,
        choice,
        tuple(dict.fromkeys([*types, PLAN])),
        clinic=(Name(head.name), head.npi) if head and head.npi else None,
        payer_ids=settings.payer_ids,
    )
    if isinstance(inquiry, list):
        return replace(exchange, failures=tuple(unanswered("not_asked", mend) for mend in inquiry))
    return _with_270(exchange, inquiry, clinic)


def _with_270(exchange: Exchange, inquiry: Inquiry, clinic: Clinic) -> Exchange:
    with transaction(clinic.engine) as connection:
        control = control_numbers.take(connection, exchange.asked_at)
    envelope = Envelope(
        sender=clinic.settings.clearinghouse_sender,
        receiver=clinic.settings.clearinghouse_receiver,
        control=control,
        at=exchange.asked_at,
        test=exchange.test_mode,
    )
    trace = f"{control:09}{secrets.token_hex(4).upper()}"  # no other installation has it either
    x12 = write_270(inquiry, envelope, trace)
    return replace(exchange, member=inquiry.member, trace=trace, x12_270=x12)


def _sent(exchange: Exchange, settings: Settings) -> Exchange:
    try:
        exchange = replace(exchange, x12_271=clearinghouse.send(settings, exchange.x12_270))
        reply = read_reply(exchange.x12_271)
    except clearinghouse.NoAnswerError as error:
        return replace(exchange, failures=(unanswered("clearinghouse_failed", str(error)),))
    except ChartproofError:
        return exchange  # its verdict says that it cannot be read
    return replace(
        exchange,
        test_mode=exchange.test_mode or reply.test_mode,
        simulated=is_simulated(reply),
    )


def _unsafe_address(settings: Settings) -> str:
    addresses = {"URL": settings.clearinghouse_url, "TOKEN_URL": settings.clearinghouse_token_url}
    for name, url in addresses.items():
        if url and not is_private_channel(url):
            return (
                "Nothing was sent, as the clearinghouse's address is not safe. "
                f"Set CHARTPROOF_CLEARINGHOUSE_{name} to an https:// address."
            )
    return ""


def _with_fee(exchange: Exchange, order: Order, given: Question, settings: Settings) -> Exchange:
    """A mistake in the file costs the figure, not the answer."""
    try:
        fee = fee_for(settings.made_home(), exchange.payer, order.code, order.date_of_service)
    except ChartproofError as error:
        notice = f"The fee schedule was not used. {error.message}"
        return replace(exchange, notices=(*exchange.notices, notice))
    if not fee:
        return exchange
    if order.side != "both":
        return exchange.priced(fee.allowed, fee.network, fee.source)
    if given.allowed is None:
        exchange = replace(exchange, notices=(*exchange.notices, _ONE_SIDE))
    return exchange.priced(None, fee.network, fee.source)


def _rule(choice: Choice, order: Order, chart: Chart, library: Library) -> LibraryRule | None:
    """The strictest of the policies that may bind, whichever one a person chose to try."""
    named = [choice.loaded] if choice.loaded else []
    listed = library.for_code(order.code, order.date_of_service) if choice.payer else []
    policies = [loaded.policy for loaded in (*named, *(x for x in listed if x.policy.payers))]
    binding = [policy for policy in policies if may_bind(policy, order, chart, choice.payer)]
    if not binding:
        return None
    policy = max(binding, key=lambda policy: policy.requires_authorization)
    return LibraryRule(
        policy.id, "required" if policy.requires_authorization else "unknown", policy.title
    )
