"""Judging a saved 271 on its content alone: no trace, age or test-mode check, and no booking."""

import json
import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from smart_app.core.eligibility.estimate import read_dollars
from smart_app.core.eligibility.gate import judge
from smart_app.core.eligibility.question import Network, Question
from smart_app.core.eligibility.reply import Reply, read_reply
from smart_app.core.eligibility.services import service_types_for
from smart_app.core.eligibility.verdict import Verdict
from smart_app.core.errors import ChartproofError
from smart_app.core.request import read_request

_NETWORKS: dict[str, Network] = {"in": "in", "out": "out"}


class Reading(Struct, frozen=True):
    reply: Reply
    people: list[Verdict]  # one for each of the reply's
    unanswered: Verdict | None  # why, where it has none

    def as_json(self) -> dict[str, Any]:
        return {
            "people": [
                {"name": person.name, **to_builtins(verdict)}
                for person, verdict in zip(self.reply.people, self.people, strict=True)
            ],
            "defects": self.reply.defects,
            "acknowledgments": to_builtins(self.reply.acknowledgments),
            "rejections": [aaa.code for aaa in self.reply.rejections],
            "reasons": to_builtins(self.unanswered.reasons) if self.unanswered else [],
        }


def read(data: bytes, question: Question) -> Reading:
    reply = read_reply(data.decode(json.detect_encoding(data), errors="replace"))
    if question.code and not question.named_types:
        question = replace(question, service_types=service_types_for(question.code))
    people = [judge(reply, person, question) for person in reply.people]
    return Reading(reply, people, None if people else judge(reply, None, question))


def read_question(options: Mapping[str, str | None]) -> Question:
    """From date, service_type, code, allowed and network, as they are typed."""
    given = {name: text.strip() for name, text in options.items() if text and text.strip()}
    request = read_request({"date": given.get("date"), "code": given.get("code")})
    types = given.get("service_type", "").upper().replace(",", " ").split()
    if not all(re.fullmatch("[A-Z0-9]{1,2}", each) for each in types):
        raise ChartproofError("bad_option", "A service type is an X12 code, such as 2 or 98.")
    allowed = read_dollars(given.get("allowed", ""))
    if "allowed" in given and allowed is None:
        raise ChartproofError("bad_option", "Write the allowed amount in dollars, as 1250.00.")
    network = _NETWORKS.get(given.get("network", "").lower())
    if "network" in given and not network:
        raise ChartproofError("bad_option", "The network must be in or out.")
    return Question(
        date_of_service=request.date_of_service,
        service_types=tuple(each.removeprefix("0") or each for each in types),
        code=request.code,
        allowed=allowed,
        network=network,
    )
