"""Checking a packet: its signature and, where there is a chart, its citations."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from smart_app.adapters.clock import today
from smart_app.adapters.documents import MAX_JSON_BYTES, parse_json, read_bytes
from smart_app.adapters.pdf import seal
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.claims import Failure
from smart_app.core.letter.verify import Verification, order_now
from smart_app.core.packet.attached import FORMAT, Attached, reviews_in
from smart_app.core.policy.library import Library
from smart_app.core.result import Result
from smart_app.desk.justify import gather
from smart_app.desk.policies import as_judged
from smart_app.desk.sources import Source
from smart_app.desk.verify import verify_result

_KEY_BYTES = 2**20
_SIGNATURE_ONLY = "The packet is as the key's holder built it. It was not compared with a chart."


def verify_packet(file: Path, key: Path, against: tuple[Source, Library] | None) -> Verification:
    public = seal.public_key(read_bytes(key, _KEY_BYTES), key.name)
    pdf = read_bytes(file, MAX_JSON_BYTES)
    if why := seal.why_broken(pdf, public):
        return Verification(False, 0, 0, [Failure("packet", None, "bad_signature", why)], [])
    saved = parse_json(seal.data_in(pdf), file.name)
    if saved["format"] > FORMAT:
        raise ChartproofError("bad_packet", f"{file.name} was built by a newer Chartproof.")
    attached = msgspec.convert(saved, Attached)
    if not against:
        return replace(Verification.of(attached.as_result(), []), unchecked=[_SIGNATURE_ONLY])
    return verify_result(_with_reviews(attached, *against), *against)


def _with_reviews(attached: Attached, source: Source, library: Library) -> Result:
    result = attached.as_result()
    if not (attached.reviewed and result.policy):
        return result
    try:
        chart = source.open_chart(result.patient.removeprefix("Patient/"))
    except ChartproofError:  # verifying meets it again, and says what it means
        return result
    policy = as_judged(result, library).policy(result.policy.id).policy
    order = order_now(result, today())
    gather(source, chart, policy, order, attached.vouched, [])
    return attached.as_result(reviews_in(attached, Assessment(policy, chart, order, today())))
