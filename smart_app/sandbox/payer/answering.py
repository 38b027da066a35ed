"""The simulated payer's route, and its answer to a 270: a 271, a 999 or a TA1."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import count
from typing import NamedTuple

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from smart_app.core.eligibility.echo import SIMULATED
from smart_app.core.eligibility.inquiry import Envelope, header, interchange, is_npi, x12_text
from smart_app.sandbox.patients import DemoPatient
from smart_app.sandbox.payer.checking import Segment, day_of, envelope_fault, faults, segments_of
from smart_app.sandbox.payer.plans import PAYER_IDS, benefits

PATH = "/payer/eligibility/v3/raw-x12"
_LONGEST = 100_000


class _Insured(NamedTuple):
    patient: str
    family: str
    born: str


def simulated_payer(patients: Iterable[DemoPatient]) -> Blueprint:
    blueprint = Blueprint("payer", __name__)
    members, controls, seen = _members(patients), count(1), set[tuple[str, str]]()

    @blueprint.post(PATH)
    def raw_x12() -> ResponseReturnValue:
        request.max_content_length = _LONGEST
        body = request.get_json(silent=True)
        x12 = body.get("x12") if isinstance(body, dict) else None
        if not isinstance(x12, str) or not (segments := segments_of(x12)):
            return {"simulated": True, "message": "Send JSON with an interchange in `x12`."}, 400
        isa, now = segments[0], datetime.now(UTC).astimezone()
        # Always marked as a test, whatever the inquiry says.
        envelope = Envelope(
            sender=SIMULATED, receiver=x12_text(isa[6], 15), control=next(controls), at=now
        )
        note = "025" if (isa[6], isa[13]) in seen else envelope_fault(segments)  # 025: used before
        seen.add((isa[6], isa[13]))
        if note:
            ta1 = "*".join(["TA1", *(x12_text(isa[n]) for n in (13, 9, 10)), "R", note])
            reply = f"{header(envelope)}{ta1}~IEA*0*{envelope.control:09}~"
        elif found := faults(segments):
            reply = interchange(envelope, "FA", "999", _refusal(segments, found), "005010X231A1")
        else:
            reply = interchange(envelope, "HB", "271", _answer(segments, members, now))
        return {"simulated": True, "x12": reply}

    return blueprint


def _members(patients: Iterable[DemoPatient]) -> dict[tuple[str, str], _Insured]:
    """By payer ID and member ID."""
    return {
        (
            PAYER_IDS.get(coverage["payor"][0].get("display"), ""),
            coverage["subscriberId"],
        ): _Insured(
            patient.id,
            x12_text(patient.name.partition(" ")[2]),
            patient.birth_date.replace("-", ""),
        )
        for patient in patients
        for coverage in patient.resources
        if coverage["resourceType"] == "Coverage" and "subscriberId" in coverage
    }


def _refusal(segments: list[Segment], found: list[tuple[str, int]]) -> list[Sequence[str]]:
    return [
        ["AK1", "HS", x12_text(segments[1][6]), "005010X279A1"],
        ["AK2", "270", x12_text(segments[2][2]), "005010X279A1"],
        *(
            ["IK3", x12_text(tag, 3), str(place), "", "8" if place > 1 else "3"]
            for tag, place in found
        ),
        ["IK5", "R", "5"],
        ["AK9", "R", "1", "1", "0"],
    ]


def _answer(
    segments: list[Segment], members: dict[tuple[str, str], _Insured], now: datetime
) -> list[Sequence[str]]:
    names = {each[1]: each for each in segments if each[0] == "NM1"}
    last = {each[0]: each for each in segments}
    payer, provider, patient = names["PR"], names["1P"], names.get("03", names["IL"])
    day = day_of(last["DTP"][3]) if "DTP" in last else now.date()
    insured = members.get((payer[9], names["IL"][9]))
    answer: list[Sequence[str]] = [
        ["BHT", "0022", "11", x12_text(last["BHT"][3]), f"{now:%Y%m%d*%H%M}"]
    ]
    for segment in segments:
        if segment[0] in ("HL", "NM1", "TRN"):
            echoed = [x12_text(element) for element in segment]
            answer.append(["TRN", "2", *echoed[2:]] if segment[0] == "TRN" else echoed)
        if segment is payer and payer[9] not in PAYER_IDS.values():
            return [answer[0], ["HL", "1", "", "20", "0"], answer[-1], _rejected("79")]
        if segment is provider and not is_npi(provider[9]):
            return [*answer[:-2], ["HL", "2", "1", "21", "0"], answer[-1], _rejected("43")]
    if not insured:
        return [*answer, _rejected("75")]
    if reason := _mismatch(insured, patient, last["DMG"], day, now.date()):
        return [*answer, _rejected(reason)]
    asked = [each for each in segments if each[0] == "EQ"]
    types = [x12_text(type_) for each in asked for type_ in each[1].split("^") if type_]
    code = next((x12_text(each[2][3:]) for each in asked if each[2]), "")
    lines = benefits(insured.patient, payer[9], types, code, now.date())
    return [*answer, ["DMG", "D8", insured.born], *(line.split("*") for line in lines)]


def _mismatch(
    insured: _Insured, name: Segment, born: Segment, day: date | None, today: date
) -> str:
    if x12_text(name[3]) != insured.family:
        return "65" if name[1] == "03" else "73"
    if born[2] != insured.born:
        return "71"
    return "" if day and abs(day - today) <= timedelta(365) else "62"


def _rejected(reason: str) -> list[str]:
    return ["AAA", "N", "", reason, "C"]
