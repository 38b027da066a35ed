import json

from tests.web.clinic import bundle_of, chartproof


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
