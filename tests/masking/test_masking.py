import subprocess
import sys
import time

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from smart_app.adapters.name_model import load_name_model
from smart_app.cli import main
from smart_app.core.chart.chart import Chart, Read
from smart_app.core.chart.records import Records
from smart_app.core.errors import ChartproofError
from smart_app.core.privacy.known import known_identifiers
from smart_app.core.privacy.masker import MAX_CHARACTERS, Masker
from tests.masking.scoring import CASES

any_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)

PATIENT = {
    "resourceType": "Patient",
    "id": "quiet-otter",
    "name": [{"given": ["Winter", "Zoë"], "family": "Table-Spoon"}],
    "birthDate": "1956-03-12",
    "identifier": [{"value": "AB-12-C"}],
    "telecom": [{"value": "+1 (617) 555-0142"}],
    "address": [{"line": ["9 Quiet Meadow"], "city": "Normal", "postalCode": "61761-1234"}],
    "contact": [{"name": {"text": "Sunny Ladder"}}],
    "generalPractitioner": [{"display": "Dr. Pillow"}],
}
OTHERS = [
    {"resourceType": "RelatedPerson", "id": "r", "name": [{"family": "Window"}]},
    {"resourceType": "Practitioner", "id": "p", "name": [{"family": "Carpet123"}]},
    {"resourceType": "Coverage", "id": "c", "subscriberId": "55012"},
    {"resourceType": "Organization", "id": "o", "name": "Better Bones"},
]


def run(data, *options):
    with CliRunner().isolation(input=data) as (out, err, _):
        with pytest.raises(SystemExit) as stop:
            main(["mask", *options])
        return stop.value.code, out.getvalue().decode(), err.getvalue().decode()


@any_case
@pytest.mark.parametrize(
    "written",
    """winter|zoe|spoon|table|quiet-otter|ab 12 c|555 0142|quiet meadow|normal|61761|ladder|pillow
    |window|carpet|55012|better bones|1956 03 12|03 12 56""".replace("\n    ", "").split("|"),
)
def test_what_only_the_chart_could_tell_is_masked(name_model, written, case):
    records = Records()
    records.add((None, resource) for resource in [PATIENT, *OTHERS])
    known = known_identifiers(Chart(records, PATIENT, Read("", "complete")))
    masked = Masker(name_model, known).mask(case(f"It says ({written}) twice."))
    assert [swap.placeholder.value for swap in masked.swaps] == [case(written)]


@any_case
@pytest.mark.parametrize(
    "marked",
    [
        "<Xiomara Villanueva> came with her son <Tadeusz>.",
        "Spoke with <Oluwaseun Adeyemi> and <DeShawn Washington> about it.",
        "Mr. <O'Brien-Castañeda> lives at <42 Juniper Hollow Rd, Apt 3>.",
        "Dr. <Long> saw Mrs. <Best> and her daughter <June> at <Good Samaritan>.",
        "Signed by: <Anjali Chakrabarti>, MD, in <Salt Lake City>.",
        "She is <92> years old, born the <twelfth of March, nineteen thirty-one>.",
        "Seen <12 Mar 24>; <2024-03-12T10:00:00Z>, <3.12.2024>, <Mar. 12th, '24> and on <3/15>.",
        "Call <(617) 555-0142 x12>, or write to <a.b@example.org>; MRN <4471>, <1EG4-TE5-MK73>.",
        "Positive Lachman and McMurray tests, Baker's cyst, Kellgren-Lawrence grade 3.",
        "Took Tylenol 500 mg and Mobic for 6 weeks; pain 7/10, strength 4/5, BP 132/78, BMI 31.4.",
        "CPT 27447-RT, M17.11, S83.241A, E0601, 39156-5, L36007, vitamin D 50000 IU, 100-200 mg.",
        "Left knee X-ray 3 months ago. Worse over the last month. No ST elevation.",
        "Pain fell from 8/10 to 3/10, treated at maximum dose. Platelets 250000. Uses a walker.",
        "Ask <王小明> on <March\xa03,\xa02024> at <617\u2011555\u20110142>.",
        "Needs 1 lumbar spine CT. Flexion 0-110-120.",
        "<John Walker> was seen at <Harbor Point>.",
        "Per <Okonkwo>, no imaging. <Wuckert> to see next. Read <Lindqvist>'s note.",
        "<Bhattacharya> ordered an MRI. Nurtec ordered today. Ortho recommends TKA.",
        "<Chukwuemeka Obi> was seen. Ask about <Oluwaseun Adeyemi>, 67, with gout.",
        "Dictated by: <Mbeki>, <Thandiwe> RN; cc: <Feldstein>, <Raghunathan>",
        "Ordering: <Nakagawa>, <K>.",
        "His wife, <Hope>, came. <Rose> reports pain. Her husband <Ravi> left. Signed <A.K>.",
        "A patient named <sunny park> came from <El Paso> to <County Road 12>.",
        "Mail to <Taos NM> <87571> or <88 Rue Lafayette>. Order CT 73700 and PA 27447.",
        "Last injection <9/14>, surgery <03/07>, worse since <Christmas Eve 2025>. Visit 3/12.",
        "Mother died at <97>. He is <95>. She is 98% on room air; he is 110 kg.",
        "Insurance ID is <abc 123 456 789>; <jdoe at gmail dot com>; <@jane_doe88>.",
        "Transferred from <Cedars-Sinai> to <UCSF> for ECMO. Hold Brukinsa.",
        "Hoffmann negative, Hawkins positive. Per KDIGO, stage 3.",
        "A 68-year-old, diagnosed in 2021, to follow up in the pain clinic.",
        "Left word for <Xiomara> and <Noor>. Subchondral cysts, antalgic gait; takes pregabalin.",
        "Last name: <Stone>\nEmployer: <State Farm>\nSchool: none\nLocation: right knee",
        "Drug name: Skyrizi\nMother: diabetes\nRelieved by: rest\nTherapist: <Wren Sage>, PT",
        "Patient | Reason | Provider\n<Black>, <Tom> | post op | <Frost>",
        "Name | Dose\nFish oil | 1 g",
        "<Blue Heron Therapy>\n<900 Depot St>, <Barre VT>",
        "Sincerely,\n\n<Rich Cook>",
        "Works nights at <Market Basket>, lives alone in <Broken Arrow>. Works for hours.",
        "Her husband <Bill> called. <Bill> is worried. Her mother will call. -<jlb>",
        "Chart <four four seven one nine>, spelled <S-T-O-N-E>; SSN ends in <4471>.",
        "Back on Tues <4/16>; member <ZGP 884 201 773>; Mrs. <Cole>, <96>, fell.",
    ],
)
def test_identifiers_go_and_medicine_stays(name_model, marked, case):
    masked = Masker(name_model).mask(case(marked.replace("<", "").replace(">", "")))
    hidden = [masked.original[swap.original_start : swap.original_end] for swap in masked.swaps]
    assert hidden == [case(part.partition(">")[0]) for part in marked.split("<")[1:]]


def test_a_value_keeps_its_placeholder_and_a_lookalike_gets_another(name_model):
    masker = Masker(name_model)
    first = masker.mask("Dr. Okafor wrote [NAME_1].")
    assert first.text == "Dr. [NAME_1] wrote [TEXT_1]."
    assert masker.unmask(first.text) == first.original
    assert masker.mask("OKAFOR's note").text == "[NAME_1]'s note"
    assert masker.mask_again("[NAME_1], [NAME_7], Okafor").text == "[NAME_1], [TEXT_2], [NAME_1]"
    assert first.original[slice(*first.locate("[NAME_1] wrote"))] == "Okafor wrote"
    assert first.locate("Okafor") is None


PIECES = [
    *"Dr. |Okafor|[NAME_1]|[|]|3/4/2020|knee|İß|at |clinic|, |'s|#|12345".split("|"),
    " ",
    "\n",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join))
def test_every_stretch_maps_back(name_model, text):
    masked = Masker(name_model).mask(text)
    assert masked.original_span(0, len(masked.text)) == (0, len(text))
    read = 0
    for swap in masked.swaps:
        assert masked.text[swap.start : swap.end] == swap.placeholder.label
        assert masked.original_span(swap.start, swap.end) == swap[2:4]
        if between := masked.text[read : swap.start]:
            assert text[slice(*masked.original_span(read, swap.start))] == between
        read = swap.end


@pytest.mark.parametrize(
    "piece", ["a", "1", "1-", "a.", " ", "a@", "mrn ", "www.", "at clinic ", "name,by\n", '",']
)
def test_repetitive_text_is_masked_quickly(name_model, piece):
    start = time.process_time()
    Masker(name_model).mask(piece * (40_000 // len(piece)))
    assert time.process_time() - start < 3


def test_too_long_a_text_is_refused(name_model):
    with pytest.raises(ChartproofError, match="1,000,000 characters"):
        Masker(name_model).mask("a" * (MAX_CHARACTERS + 1))


@pytest.mark.usefixtures("name_model")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_masks_a_text_or_each_line(encoding):
    data = "Dr. Muñoz\r\n\r\nDr. Okafor".encode(encoding)
    assert run(data) == (0, "Dr. [NAME_1]\r\n\r\nDr. [NAME_2]", "")
    assert run(data, "--lines") == (0, "Dr. [NAME_1]\r\n\r\nDr. [NAME_1]", "")


@pytest.mark.usefixtures("name_model")
def test_another_encoding_is_refused():
    status, out, err = run("Dr. Muñoz".encode("cp1252"))
    assert (status, out) == (2, "")
    assert "UTF-8" in err


def test_without_the_model_nothing_is_printed(monkeypatch):
    monkeypatch.setitem(sys.modules, "en_core_web_md", None)
    monkeypatch.setattr("smart_app.desk.masking.load_name_model", load_name_model.__wrapped__)
    status, out, err = run(b"Dr. Okafor")
    assert (status, out) == (2, "")
    assert "make install-all" in err


def test_no_door_loads_the_heavy_libraries():
    code = "import sys, smart_app.cli, smart_app.web.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "flask" in loaded
    assert not {"spacy", "spylls", "openai", "smart_app.core.privacy.patterns"} & set(loaded)


def test_loading_the_name_model_leaves_no_file_open(name_model):
    load = "from smart_app.adapters.name_model import _english; assert _english().lookup('knees')"
    done = subprocess.run([sys.executable, "-W", "error", "-c", load], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
