"""A payer's rules server, over MCP Streamable HTTP. Imported only where one is configured."""

import logging
from functools import partial
from typing import Any

import anyio
import httpx2
import msgspec
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.adapters.settings import read_settings
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.rules import (
    Answer,
    DocumentationGap,
    Question,
    Requirements,
    RulesServer,
    Vocabulary,
)

DEADLINE_SECONDS = 5

logging.getLogger("mcp.client").setLevel(logging.CRITICAL)  # it logs a traceback for each outage


def configured(vocabulary: Vocabulary) -> RulesServer:
    settings = read_settings()
    if not is_private_channel(url := settings.rules_server or ""):
        message = "CHARTPROOF_RULES_SERVER must be an https:// address, or be on this machine."
        raise ChartproofError("bad_setting", message)
    secret = settings.rules_server_token
    token = secret.get_secret_value() if secret else None
    return RulesServer(partial(_ask, url, token), vocabulary, settings.rules_server_strict)


def _ask(url: str, token: str | None, question: Question) -> Answer:
    try:
        replies = anyio.run(_call, url, token, question)
    except Exception:  # the SDK wraps a dozen kinds in groups, and all mean the same here
        message = "The rules server could not be reached, or did not let us in."
        raise ChartproofError("rules_server_unreachable", message) from None
    try:
        requirements = msgspec.convert(replies[0], Requirements)
        gaps = (replies[1] or {}).get("gaps") if requirements.found else []
        return Answer(requirements, msgspec.convert(gaps, list[DocumentationGap]))
    except msgspec.ValidationError:
        # One known server refuses every HCPCS code.
        message = "The rules server refused the question, or its answer could not be read."
        raise ChartproofError("rules_server_refused", message) from None


async def _call(url: str, token: str | None, question: Question) -> list[Any]:
    # This tool is made to read a note, and one server passes it on to an outside model.
    facts = f"No note is sent. Diagnosis group: {question.diagnosis_group}."
    about = {"procedure_code": question.procedure_code, "payer_id": question.payer_id}
    calls = {
        "check_auth_requirements": question._asdict(),
        "flag_documentation_gaps": about | {"clinical_notes": facts, "state": question.state},
    }
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with anyio.fail_after(DEADLINE_SECONDS):
        async with (
            httpx2.AsyncClient(headers=headers) as http,
            Client(streamable_http_client(url, http_client=http)) as client,
        ):
            results = [await client.call_tool(name, arguments) for name, arguments in calls.items()]
    return [None if result.is_error else result.structured_content for result in results]
