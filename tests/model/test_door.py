"""The firewall, from the far end of the wire."""

import logging
import time
from datetime import date

import pytest
from msgspec import Struct

from smart_app.core.errors import ChartproofError
from smart_app.core.model.visible import Job, Published
from smart_app.core.privacy.known import Identifier
from tests.scripted_model import Raw, ScriptedModel, calls, completion

JOB = Job("trial", "Answer.")
KNOWN = [Identifier("NAME", "Okonkwo")]
KEY = "k-0123456789abcdef"


class Answer(Struct):
    text: str


class Query(Struct):
    words: str
    code: str = ""


@pytest.fixture
def door(scripted):
    from smart_app.adapters.llm import conversation

    return conversation


@pytest.fixture
def ask(door, scripted):
    def ask(data=None):
        reply = None
        with door.Conversation(scripted.endpoint, JOB, KNOWN) as talk:
            reply = talk.ask(data or {"code": "M17.11"}, Answer)
        return reply, talk.transcript

    return ask


def test_only_allowed_values_pass_unmasked_and_the_transcript_is_exact(scripted, ask):
    scripted.says({"text": "yes"})
    label = Published("Kellgren grade")
    reply, transcript = ask({"codes": ["27447", "Okonkwo"], "label": label, "note": "OKONKWO fell"})
    (request,), (exchange,) = scripted.requests, transcript.exchanges
    assert request.shown == {
        "codes": ["27447", "[NAME_1]"],
        "label": "Kellgren grade",
        "note": "[NAME_1] fell",
    }
    assert (reply, transcript.fallback) == (Answer("yes"), None)
    assert exchange.sent.encode() == request.body
    assert exchange.received.encode() == completion(content='{"text": "yes"}').body


@pytest.mark.parametrize("data", [{"born": date(1960, 1, 2)}, {"resourceType": "Patient"}, [b"x"]])
def test_other_data_cannot_be_sent(scripted, ask, data):
    with pytest.raises(TypeError):
        ask(data)
    assert scripted.requests == []


def test_tool_arguments_and_results_are_masked_again(scripted, door):
    tool = door.Tool("search", "Searches.", Query)
    wanted = ("search", {"words": "Okonkwo knee", "code": "M17.11"})
    scripted.says(calls(wanted, ("Okonkwo", {}), ("search", "{")), "done")
    with door.Conversation(scripted.endpoint, JOB, KNOWN) as talk:
        talk.tell({"code": "M17.11"})
        made = talk.calls([tool])
        for call in made:
            talk.answer(call, {"found": "Okonkwo has pain"})
        assert talk.calls([tool]) == []
    assert [call.arguments for call in made] == [Query("[NAME_1] knee", "M17.11"), None, None]
    assert (len(scripted.requests), talk.transcript.fallback) == (2, None)
    assert "okonkwo" not in scripted.received.lower()


def test_without_the_name_model_no_free_text_is_sent(scripted, door, ask, monkeypatch):
    def missing():
        raise ChartproofError("no_name_model", "Not installed.")

    monkeypatch.setattr(door, "load_name_model", missing)
    scripted.says({"text": "yes"})
    assert ask({"note": "Knee pain"})[1].fallback.reason == "no_name_model"
    assert scripted.requests == []
    assert ask()[0] == Answer("yes")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Sure! Here it is.", "invalid_reply"),
        ({"text": 5}, "invalid_reply"),
        ('{"x":' + "[" * 50_000, "invalid_reply"),
        (Raw(b"<html>\xff"), "invalid_reply"),
        (Raw(b'{"choices": []}'), "invalid_reply"),
        (completion("length", content='{"text": "yes"}'), "invalid_reply"),
        (completion(refusal="No."), "refused"),
        (completion("content_filter"), "refused"),
        (Raw(f"bad key {KEY}".encode(), 401), "refused"),
        (Raw(status=500), "refused"),
        (Raw(b" " * 300_000), "too_large"),
    ],
    ids=range(11),
)
def test_a_bad_reply_is_a_named_fallback(scripted, ask, monkeypatch, line, reason):
    monkeypatch.setenv("CHARTPROOF_MODEL_KEY", KEY)
    scripted.says(line)
    reply, transcript = ask()
    assert (reply, transcript.fallback.reason, len(scripted.requests)) == (None, reason, 1)
    assert KEY not in repr(transcript)


@pytest.mark.parametrize("pause", [0.05, 30])
def test_a_silent_or_dripping_model_times_out(scripted, ask, monkeypatch, pause):
    monkeypatch.setenv("CHARTPROOF_MODEL_SECONDS", "0.3")
    scripted.says(Raw(b" " * 1000, pause=pause))
    began = time.monotonic()
    assert ask()[1].fallback.reason == "timed_out"
    assert time.monotonic() - began < 10


def test_too_much_is_not_sent(scripted, ask):
    assert ask({"label": Published("x" * 200_000)})[1].fallback.reason == "too_large"
    assert scripted.requests == []


def test_a_redirect_is_not_followed_and_a_closed_port_is_named(scripted, ask, monkeypatch):
    other = ScriptedModel()
    scripted.says(Raw(status=307, headers=[("Location", f"{other.url}/chat/completions")]))
    fallback = ask()[1].fallback
    other.close()
    assert (fallback.reason, other.requests) == ("refused", [])
    monkeypatch.setenv("CHARTPROOF_MODEL_URL", other.url)
    assert ask()[1].fallback.reason == "unreachable"


def test_openai_variables_are_ignored_and_no_body_is_logged(scripted, ask, monkeypatch, caplog):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "ambient")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{scripted.url}/ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Other: ambient")
    scripted.says({"text": "gonarthrosis"})
    with caplog.at_level(logging.DEBUG), caplog.at_level(logging.DEBUG, "openai"):
        assert ask()[0]
    assert "ambient" not in scripted.received
    assert caplog.text
    assert "M17.11" not in caplog.text
    assert "gonarthrosis" not in caplog.text
    monkeypatch.delenv("CHARTPROOF_MODEL_URL")
    with pytest.raises(ChartproofError, match="No model is configured"):
        ask()


def test_the_key_goes_as_each_kind_of_endpoint_wants_it(scripted, ask, monkeypatch):
    monkeypatch.setenv("CHARTPROOF_MODEL_KEY", KEY)
    ask()
    monkeypatch.setenv("CHARTPROOF_MODEL_URL", scripted.url.removesuffix("v1"))
    monkeypatch.setenv("CHARTPROOF_MODEL_AZURE_VERSION", "2024-10-21")
    ask()
    plain, azure = scripted.requests
    assert (plain.path, plain.headers["authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert azure.path == "/openai/deployments/scripted/chat/completions?api-version=2024-10-21"
    assert (azure.headers["api-key"], azure.headers.get("authorization")) == (KEY, None)


@pytest.mark.parametrize(
    ("name", "value"),
    [("URL", "http://model.invalid/v1"), ("URL", "https://a:b@model.invalid"), ("NAME", " ")],
)
def test_a_bad_setting_is_named_before_any_request(scripted, monkeypatch, name, value):
    monkeypatch.setenv(f"CHARTPROOF_MODEL_{name}", value)
    with pytest.raises(ChartproofError, match=f"CHARTPROOF_MODEL_{name}"):
        _ = scripted.endpoint
