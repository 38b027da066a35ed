"""A case's lying replies, played back behind the real firewall. No connection is opened."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from smart_app.adapters.llm.endpoint import Endpoint
from smart_app.core.model.transcript import RoundTrip


@dataclass(frozen=True)
class Playback(Endpoint):
    reply: object = None
    calls: Sequence[tuple[str, object]] = ()
    loops: bool = False

    @classmethod
    def saying(
        cls, reply: object, calls: Sequence[tuple[str, object]] = (), loops: bool = False
    ) -> Self:
        return cls("", "scripted", 60, 2000, None, "", reply, calls, loops)

    def complete(self, request: dict[str, Any], deadline: float, log: list[RoundTrip]) -> bytes:
        text = self.reply if isinstance(self.reply, str) else json.dumps(self.reply)
        message: dict[str, object] = {"content": text}
        if "tools" in request and (self.loops or not log):
            functions = [{"name": name, "arguments": given} for name, given in self.calls]
            message = {"tool_calls": [{"function": function} for function in functions]}
        body = json.dumps({"choices": [{"message": message}]})
        log.append(RoundTrip(json.dumps(request, ensure_ascii=False), body))
        return body.encode()
