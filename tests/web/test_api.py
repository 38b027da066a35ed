import json
from base64 import b64encode

from tests.attachments.samples import pdf
from tests.web.clinic import bundle_of, chartproof
from tests.web.knee import FILMS, KNEE, TO_CONFIRM, ago


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_it_answers_as_the_command_line_does(app, patients, tmp_path):
    patient, file = patients["knee-medicare-advantage"], tmp_path / "chart.json"
    file.write_bytes(bundle_of(patient))
    printed = chartproof("justify", file, "--policy", "example-commercial-knee", "--json").stdout
    reply = app.justify(patient, app.key(), policy="example-commercial-knee")
    assert reply.json() == json.loads(printed)


def test_it_needs_a_key(app, patients):
    for key in (None, "a-guess"):
        reply = app.justify(patients["knee-complete"], key)
        assert refusal(reply) == (401, "no_key")
        assert reply.headers["WWW-Authenticate"] == "Bearer"


def test_it_takes_the_options_of_justify(app, patients):
    options = {"code": "27447", "side": "left", "date": "2099-01-02", "payer": "example-commercial"}
    result = app.justify(patients["no-order"], app.key(), **options).json()
    assert result["policy"]["id"] == "example-commercial-knee"
    assert (result["order"]["side"], result["order"]["date_of_service"]) == ("left", "2099-01-02")


def test_a_policy_is_never_a_path_or_an_address(app, ehr, patients, tmp_path):
    file = tmp_path / "policy.yaml"
    file.write_text(app.clinic.library.policy("example-commercial-knee").text, "utf-8")
    for policy in (file, f"{ehr.url}/policy.yaml"):
        reply = app.justify(patients["knee-complete"], app.key(), policy=str(policy))
        assert refusal(reply) == (422, "unknown_policy")
    assert ehr.requests == []


def test_bad_input_is_a_422_that_names_the_fault(app, patients):
    chart, key = bundle_of(patients["no-order"]), app.key()
    faults = [
        (b"", {}, "not_json"),
        (b"{not json", {}, "not_json"),
        (b"[]", {}, "not_a_bundle"),
        (chart, {}, "no_order"),
        (chart, {"colour": "red"}, "bad_option"),
        (chart, {"save": "perhaps"}, "bad_option"),
        (chart, {"side": "up"}, "bad_option"),
        (chart, {"date": "2026-02-30"}, "bad_date"),
        (chart, {"code": "1"}, "bad_code"),
        (chart, {"order": "ServiceRequest/none"}, "order_not_found"),
        (chart, {"patient": "another"}, "patient_not_found"),
    ]
    answers = [refusal(app.justify(body, key, **options)) for body, options, _ in faults]
    assert answers == [(422, code) for *_, code in faults]


def test_it_saves_only_when_asked_and_into_the_case_that_a_launch_opens(app, launch, patients):
    queue, key = launch("knee-no-severity").follow("Review queue"), app.key()
    app.justify(patients["knee-no-severity"], key)
    assert "0 cases" in queue.reload().text()

    app.justify(patients["knee-no-severity"], key, save="true")
    assert queue.reload().texts("td code") == ["condition_severity"]
    assert "Billing robot" in queue.follow("Orders").press("Check the criteria").text("#trail")


def offered(result, criterion):
    [best, *_] = next(c for c in result["criteria"] if c["id"] == criterion)["suggestions"]
    return {"kind": "confirm", "criterion": criterion} | {
        n: best[n] for n in ("reference", "quote")
    }


def test_confirmed_passages_verify_until_their_note_changes(app, patients, tmp_path):
    patient, key = patients[KNEE], app.key()
    result = app.justify(patient, key, save="true").json()
    acts = f"{result['case']}/acts"
    for criterion in TO_CONFIRM:
        act = offered(result, criterion) | {"by": "Somebody else"}
        result = app.act(acts, key, patient, act=act).json()
    assert result["decision"] == "ready"
    assert {weighed["act"]["by"] for weighed in result["acts"]} == {"Billing robot"}

    saved, chart = tmp_path / "result.json", tmp_path / "chart.json"
    saved.write_text(json.dumps(result), "utf-8")
    chart.write_bytes(bundle_of(patient))
    assert chartproof("verify", saved, "--against", chart).returncode == 0
    chart.write_bytes(bundle_of(patient).replace(b"severe medial", b"no medial"))
    ended = chartproof("verify", saved, "--against", chart, "--json")
    assert ended.returncode == 1
    assert [failure["reference"] for failure in json.loads(ended.stdout)["failures"]] == [FILMS]

    undo = f"{acts}/{result['act']}/undo"
    assert app.act(undo, key, patient).json()["decision"] == "review"
    assert refusal(app.act(undo, key, patient)) == (404, "act_not_found")


def test_it_attaches_a_record_and_takes_its_transcription(app, patients):
    patient, key = patients[KNEE], app.key()
    acts = f"{app.justify(patient, key, save='true').json()['case']}/acts"
    file, attach = b64encode(pdf("Worn.")).decode(), {"kind": "attach", "date": ago(9)}
    [attached] = app.act(acts, key, patient, act=attach, file=file).json()["acts"]
    act = {"kind": "confirm", "criterion": "imaging", "quote": "Worn.", "page": 1, "signed": True}
    result = app.act(acts, key, patient, act=act | {"reference": attached["act"]["reference"]})
    assert "transcribed from page 1" in result.json()["sentences"][0]["text"]


def test_a_bad_act_is_refused_and_changes_nothing(app, patients):
    patient, key = patients[KNEE], app.key()
    result = app.justify(patient, key, save="true").json()
    acts, act = f"{result['case']}/acts", offered(result, "imaging")
    faults = [
        ({}, "bad_body"),
        ({"act": act | {"kind": "bless"}}, "bad_body"),
        ({"act": act | {"qoute": ""}}, "bad_body"),
        ({"act": act, "bundle": []}, "not_a_bundle"),
        ({"act": act | {"quote": "Not written there"}}, "act_refused"),
        ({"act": act | {"quote": "x" * 2001}}, "act_refused"),
        ({"act": act | {"page": 1}}, "act_refused"),
        ({"act": act | {"criterion": "indication"}}, "act_refused"),
        ({"act": act | {"kind": "attest", "clinician": "Dr. Lee"}}, "act_refused"),
        ({"act": {"kind": "attach"}}, "act_refused"),
    ]
    answers = [refusal(app.act(acts, key, patient, **body)) for body, _ in faults]
    assert answers == [(422, code) for _, code in faults]
    assert refusal(app.act(acts, key, patients["knee-fax"], act=act))[1] == "patient_not_found"
    assert app.justify(patient, key, save="true").json()["acts"] == []
