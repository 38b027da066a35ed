"""Checking a saved result against a chart."""

from pathlib import Path

import msgspec

from smart_app.adapters.clock import today
from smart_app.adapters.documents import (
    MAX_JSON_BYTES,
    parse_json,
    read_bytes,
    refusing_deep_records,
)
from smart_app.adapters.terminology.shelf import terminology
from smart_app.core.chart.links import links_from
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.lapses import ATTACHED
from smart_app.core.criteria.searches import searches_needed
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.claims import Failure
from smart_app.core.letter.verify import Verification, order_now, verify
from smart_app.core.letter.verify_codes import verify_codes
from smart_app.core.picks.picking import Picking
from smart_app.core.picks.verify import verify_picked
from smart_app.core.policy.library import Library
from smart_app.core.result import FORMAT, Result
from smart_app.desk.justify import gather, gather_picked
from smart_app.desk.policies import as_judged
from smart_app.desk.sources import Source


def read_result(path: Path) -> Result:
    return result_from(parse_json(read_bytes(path, MAX_JSON_BYTES), path.name), path.name)


def result_from(saved: object, name: str) -> Result:
    if (
        isinstance(saved, dict)
        and isinstance(saved.get("format"), int)
        and saved["format"] > FORMAT
    ):
        raise ChartproofError("bad_result", f"{name} was saved by a newer Chartproof.")
    try:
        return msgspec.convert(saved, Result)
    except msgspec.ValidationError as invalid:
        where = str(invalid).partition(" - ")[2] if "value" in str(invalid) else invalid
        message = f"{name} is not a result saved from `chartproof justify --json` ({where})."
        raise ChartproofError("bad_result", message) from None


@refusing_deep_records()
def verify_result(result: Result, source: Source, library: Library) -> Verification:
    try:
        chart = source.open_chart(result.patient.removeprefix("Patient/"))
    except ChartproofError as error:
        if error.code not in ("patient_not_found", "dangling_reference"):
            raise
        detail = "The source does not hold this patient, so no citation can be theirs."
        return Verification.of(result, [Failure("patient", result.patient, "gone", detail)])
    order = order_now(result, today())
    acts = [weighed.act for weighed in result.acts]
    cited = [reference for sentence in result.sentences for reference in sentence.references]
    on_server = [r for r in [*cited, order.reference] if r and not r.startswith(ATTACHED)]
    if not result.policy:
        gather_picked(source, chart, order, acts, on_server)
        picking = Picking(chart, order, today(), acts)
        return Verification.of(result, list(verify_picked(result, picking)))

    policy = as_judged(result, library).policy(result.policy.id).policy
    source.fetch(
        chart, searches_needed(policy, result.order).values(), links_from("Coverage", chart)
    )
    gather(source, chart, policy, order, acts, on_server)
    assessment = Assessment(policy, chart, order, today(), acts)
    if failures := verify(result, assessment):
        return Verification.of(result, failures)
    return verify_codes(result, assessment, terminology())
