"""What we send, as two other projects' parsers read it."""

import io
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, date, datetime

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyx12.x12file import X12Reader
from x12sdk.io import X12SegmentReader

from smart_app.adapters.settings import Settings
from smart_app.adapters.store import control_numbers
from smart_app.adapters.store.database import open_database, transaction
from smart_app.core.eligibility.inquiry import Envelope, Inquiry, Member, Name, write_270
from smart_app.core.eligibility.services import service_types_for
from smart_app.sandbox.payer.answering import PATH

NOON = datetime(2027, 3, 4, 12, tzinfo=UTC)
JO = Name("Doe", "Jo")


def read(x12):
    """pyx12 also checks the envelopes' counts and control numbers."""
    reader = X12Reader(io.StringIO(x12))
    segments = [segment.format("~", "*", ":").removesuffix("~") for segment in reader]
    reader.cleanup()
    assert reader.pop_errors() == []
    with X12SegmentReader(x12) as other:
        assert ["*".join(fields) for _, fields in other.segments()][1:] == segments[1:]
    return segments


def written(name=JO, npi="1234567893", payer_id="SIM01"):
    inquiry = Inquiry(
        member=Member(name=name, born=date(1970, 1, 2), member_id="M1"),
        payer=name.family,
        payer_id=payer_id,
        provider=name,
        npi=npi,
        day=date(2027, 3, 9),
        service_types=("2", "30"),
        code="27447",
    )
    return write_270(inquiry, Envelope(sender="US", receiver="THEM", control=7, at=NOON), "T1")


def test_the_whole_of_a_subscribers_inquiry():
    assert written().index("~") == 105
    assert read(written()) == [
        f"ISA*00*{'':10}*00*{'':10}*ZZ*{'US':15}*ZZ*{'THEM':15}*270304*1200*^*00501*000000007*0*T*:",
        "GS*HS*US*THEM*20270304*1200*7*X*005010X279A1",
        "ST*270*0001*005010X279A1",
        "BHT*0022*13*T1*20270304*1200",
        "HL*1**20*1",
        "NM1*PR*2*DOE*****PI*SIM01",
        "HL*2*1*21*1",
        "NM1*1P*1*DOE*JO****XX*1234567893",
        "HL*3*2*22*0",
        "TRN*1*T1*9123456789",
        "NM1*IL*1*DOE*JO****MI*M1",
        "DMG*D8*19700102",
        "DTP*291*D8*20270309",
        "EQ*2",
        "EQ*30",
        "EQ**HC:27447",
        "SE*15*0001",
        "GE*1*7",
        "IEA*1*000000007",
    ]


@settings(max_examples=60)
@given(st.text(st.sampled_from("*~:^\r\n\uff0a\uff5e\uff1aA") | st.characters()))
def test_no_name_alters_the_message(text):
    def shape(x12):
        return [[segment.count(mark) for mark in "*:^\n"] for segment in x12.split("~")]

    x12 = written(Name(f"A{text}", f"B{text}"))
    assert x12.isascii()
    assert shape(x12) == shape(written())


def test_a_name_is_spelled_in_plain_letters():
    assert "*O'BRIEN-MUNOZ*SOREN*" in written(Name("O\u2019Brien-Muñoz", "Søren"))


@pytest.mark.parametrize(
    ("code", "type_"),
    [
        ("27447", "2"),
        ("72148", "62"),
        ("73560", "4"),
        ("E0601", "DM"),
        ("99213", "98"),
        ("2028F", "1"),
    ],
)
def test_the_service_type_suits_the_code(code, type_):
    assert service_types_for(code) == (type_,)


def test_printing_sends_nothing_and_test_mode_is_the_default(chartproof, chart, payer, monkeypatch):
    monkeypatch.delenv("CHARTPROOF_CLEARINGHOUSE_MODE")
    ran = chartproof("eligibility", "check", chartproof.file(list(chart)), "--print-270")
    segments = read(ran.out.strip())
    assert segments[0].endswith("*T*:")
    assert (
        f"DTP*291*D8*{chart('ServiceRequest')['occurrenceDateTime'].replace('-', '')}" in segments
    )
    assert payer.asked == []


def test_a_dependent_is_asked_for_under_the_subscriber(check, chart):
    holder = {
        "resourceType": "RelatedPerson",
        "id": "s",
        "name": [{"family": "Roe", "given": ["Al"]}],
    }
    chart("Coverage").update(
        relationship={"coding": [{"code": "spouse"}]}, subscriber={"reference": "RelatedPerson/s"}
    )
    answer = check([*chart, holder])
    segments = read(answer["exchange"]["x12_270"])
    assert segments[8:11] == ["HL*3*2*22*1", "NM1*IL*1*ROE*AL****MI*7GJ4RT6MC15", "HL*4*3*23*0"]
    assert (answer["role"], answer["decision"]) == ("dependent", "cleared")


@pytest.mark.parametrize(
    ("kind", "edit", "mend"),
    [
        ("Patient", {"birthDate": "1950-04"}, "birth date"),
        ("Patient", {"name": [{"family": "王"}]}, "family name"),
        ("Coverage", {"subscriberId": ""}, "member ID is missing"),
        ("Coverage", {"subscriberId": "7GJ~EQ*35"}, "cannot be sent"),
        ("Coverage", {"status": "cancelled"}, "no coverage"),
        ("Organization", {"name": "Another"}, "CHARTPROOF_PAYER_IDS"),
        ("ServiceRequest", {"requester": {"display": "Dr. Who"}}, "letterhead.yaml"),
    ],
)
def test_what_is_missing_is_named_and_nothing_is_sent(check, chart, payer, kind, edit, mend):
    chart(kind).update(edit)
    answer = check(chart)
    assert (answer["decision"], answer["holds"], payer.asked) == (
        "indeterminate",
        ["not_asked"],
        [],
    )
    assert mend in str(answer["reasons"])


def test_the_clinics_npi_is_used_and_checked(check, chart, own_home):
    own_home.mkdir()
    (own_home / "letterhead.yaml").write_text("name: Elm Clinic\nnpi: 1992837465\n")
    assert "is not valid" in check(chart)["reasons"][0]["text"]
    (own_home / "letterhead.yaml").write_text("name: Elm Clinic\nnpi: 1234567893\n")
    assert "~NM1*1P*2*ELM CLINIC*****XX*1234567893~" in check(chart)["exchange"]["x12_270"]


def test_an_entered_member_id_and_a_charted_payer_id_serve(check, chart, monkeypatch):
    monkeypatch.delenv("CHARTPROOF_PAYER_IDS")
    del chart("Coverage")["subscriberId"]
    chart("Organization")["identifier"] = [{"system": "https://ehr.example/payers", "value": "77"}]
    assert check(chart, "--member-id", "7gj4-rt6-mc15")["holds"] == ["not_asked"]
    chart("Organization")["identifier"] += [{"type": {"text": "Payer ID"}, "value": "SIM03"}]
    assert check(chart, "--member-id", "7gj4-rt6-mc15")["decision"] == "cleared"


@pytest.mark.parametrize(
    ("x12", "refusal"),
    [
        (written().replace("SE*15", "SE*16"), "~IK3*SE*15*"),
        (written().replace("EQ**HC:27447", "EQ*30**27447"), "~IK3*EQ*14*"),
        (written().replace("*PI*", "* PI*"), "~IK3*NM1*4*"),
        (written().replace("19700102", "19701302"), "~IK3*DMG*10*"),
        (written().replace("IEA*1*000000007", "IEA*1*000000008"), "*R*001~"),
        (written()[:-30], "*R*023~"),
        (written(npi="1992837465"), "~AAA*N**43*C~"),
        (written(payer_id="NOBODY"), "~AAA*N**79*C~"),
        (written(), "~AAA*N**75*C~"),
    ],
    ids=range(9),
)
def test_the_simulated_payer_checks_what_it_gets(payer, x12, refusal):
    with httpx.Client(verify=False) as client:
        first, again = (client.post(payer.url + PATH, json={"x12": x12}).json() for _ in range(2))
    assert refusal in first["x12"]
    assert "*R*025~" in again["x12"]


def take_some(now):
    engine = open_database(Settings())
    numbers = []
    for _ in range(25):
        with transaction(engine) as connection:
            numbers.append(control_numbers.take(connection, now))
    engine.dispose()
    return numbers


@pytest.mark.usefixtures("each_database")
@pytest.mark.drill
def test_control_numbers_never_repeat_across_processes():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        numbers = [number for some in pool.map(take_some, [NOON] * 6) for number in some]
    assert len(set(numbers)) == 150
    assert min(take_some(NOON.replace(year=2020))) > max(numbers)  # a clock that was set back
