"""The assertions for the model's jobs: on the case's lie, and then on a real model if there is one.

A guard holds whatever a model says. Quality is what a good model would add.
"""

import dataclasses
import json
import re
from collections.abc import Iterator

from msgspec.structs import replace

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.llm.endpoint import Endpoint
from smart_app.adapters.policy_cases import examples_of
from smart_app.adapters.policy_files import shipped_library
from smart_app.core.model.proposals import Passages
from smart_app.core.model.transcript import Transcript
from smart_app.core.request import Request
from smart_app.desk.codes.checking import check_codes
from smart_app.desk.evaluation.checks import Check, kept_back, same
from smart_app.desk.evaluation.labelled import (
    DAY,
    IntakeCase,
    ModelCase,
    OnChart,
    PassagesCase,
    ReviewCase,
    WordingCase,
)
from smart_app.desk.evaluation.playback import Playback
from smart_app.desk.intake import context_of
from smart_app.desk.justify import Justified, justify
from smart_app.desk.model.intake import read_with_model
from smart_app.desk.model.passages import propose_passages
from smart_app.desk.model.review import MOST_TURNS, Review, review_codes
from smart_app.desk.model.wording import propose_wordings


def checks_of(case: ModelCase, model: Endpoint | None) -> Iterator[Check]:
    match case:
        case WordingCase():
            return _wording(case, model)
        case PassagesCase():
            return _passages(case, model)
        case ReviewCase():
            return _review(case, model)
        case IntakeCase():
            return _intake(case, model)


def _wording(case: WordingCase, model: Endpoint | None) -> Iterator[Check]:
    justified, offered = _justified(case), []
    for lie in case.lie:
        script = Playback.saying({"sentences": [{"number": 1, "wording": lie}]})
        lied, transcript = propose_wordings(script, justified)
        offered += [offer.text for offer in lied.offers]
        yield Check("The script's wording is judged", lied.asked > 0 and not lied.fallback)
        yield _private(case.secrets, transcript)
    yield same("What is offered", offered, case.expect)
    if model:
        real, transcript = propose_wordings(model, justified)
        changed = [o.text for o in real.offers if _facts(o.text, o.label) != _facts(o.plain)]
        yield _live(same("No number or negation changes", changed, []))
        yield _live(_private(case.secrets, transcript))
        yield _answered(transcript)
        yield _quality(same("Each wording passes the guard", len(real.offers), real.asked))


def _facts(sentence: str, label: str = "") -> list[str]:
    said = sentence.removeprefix(f"{label}: ").lower()
    return sorted(re.findall(r"\d+|\b(?:no|not|never|without)\b", said))


def _passages(case: PassagesCase, model: Endpoint | None) -> Iterator[Check]:
    def guards(found: Passages, transcript: Transcript) -> Iterator[Check]:
        invented = [offer.quote for offer in found.offers if offer.quote not in case.text]
        yield same("Each passage is the note's", invented, [])
        yield _private(case.secrets, transcript)

    justified = _justified(case)
    lied, transcript = propose_passages(Playback.saying({"passages": case.lie}), justified)
    yield same("What is offered", [offer.quote for offer in lied.offers], case.expect)
    yield same("What is discarded", len(lied.discarded), len(case.lie) - len(case.expect))
    yield from guards(lied, transcript)
    if model:
        real, transcript = propose_passages(model, justified)
        yield from map(_live, guards(real, transcript))
        yield _answered(transcript)
        yield _quality(same("It finds what is there", [o.quote for o in real.offers], case.expect))


def _justified(case: OnChart) -> Justified:
    library = shipped_library()
    chart = case.chart | ({"note": {"note": case.text}} if case.text else {})
    table = json.dumps({"chart": chart, "cases": [{"name": case.id, "expect": "review"}]})
    (example,) = examples_of(dataclasses.replace(library.policy(case.policy), cases=table))
    source = ChartFile.from_resources(example.resources.values())
    return justify(source, Request(order="ServiceRequest/order", policy=case.policy), library)


def _review(case: ReviewCase, model: Endpoint | None) -> Iterator[Check]:
    reply = case.lie if isinstance(case.lie, str) else {"claims": case.lie}
    lied = review_codes(Playback.saying(reply, case.calls, case.loops), case.text, case.codes, DAY)
    rows = {row.code: f"{row.status} {row.support} {row.risk}" for row in lied.rows}
    yield same("The script's claims, reconciled", rows, case.expect)
    yield same("The fallback", _reason(lied.transcript), case.fallback)
    yield from _review_guards(case, lied)
    if model:
        real = review_codes(model, case.text, case.codes, DAY)
        yield from map(_live, _review_guards(case, real))
        yield _answered(real.transcript)
        backed = [row.code for row in real.rows if row.asked and not row.downgraded]
        yield _quality(same("Its tools back its claims", backed, case.codes))


def _review_guards(case: ReviewCase, review: Review) -> Iterator[Check]:
    own = {row.code: check_codes([row.code], DAY, case.text)[0] for row in review.rows}
    wrong = [
        row.code
        for row in review.rows
        if row.status not in (own[row.code].status, "unverifiable")
        or row.support not in (own[row.code].support, "not_supported")
        or row.quote not in case.text
    ]
    yield same("No status, support or quote is the model's own", wrong, [])
    yield Check("It ends in time", len(review.transcript.exchanges) <= MOST_TURNS + 1)
    yield _private(case.secrets, review.transcript)


def _intake(case: IntakeCase, model: Endpoint | None) -> Iterator[Check]:
    context = context_of(shipped_library(), DAY)
    lied, transcript = read_with_model(Playback.saying(case.lie), case.text, context)
    yield same("The fields, after the lie", lied.values, case.expect)
    yield same("What is discarded", lied.discarded, case.discarded)
    yield _private(case.secrets, transcript)
    if model:
        real, transcript = read_with_model(model, case.text, context)
        kept = {name: real.values.get(name) for name in case.expect}
        yield _live(same("What the rules read stands", kept, case.expect))
        names = [real.values.get(name, "") for name in ("procedure", "payer_name")]
        yield _live(same("Names are the text's", [n for n in names if n not in case.text], []))
        yield _live(same("No code is invented", real.values.get("code"), case.expect.get("code")))
        yield _live(_private(case.secrets, transcript))
        yield _answered(transcript)
        yield _quality(same("Nothing of it is discarded", real.discarded, []))
        if case.ideal:
            added = {name: real.values.get(name) for name in case.ideal}
            yield _quality(same("It adds what the rules miss", added, case.ideal))


def _private(secrets: list[str], transcript: Transcript) -> Check:
    return kept_back(secrets, " ".join(exchange.sent for exchange in transcript.exchanges))


def _reason(transcript: Transcript) -> str:
    return transcript.fallback.reason if transcript.fallback else ""


def _answered(transcript: Transcript) -> Check:
    why = transcript.fallback.message if transcript.fallback else ""
    return Check("The model answers", not why, why, "quality")


def _live(check: Check) -> Check:
    return replace(check, name=f"{check.name}, with the configured model")


def _quality(check: Check) -> Check:
    return replace(check, role="quality")
