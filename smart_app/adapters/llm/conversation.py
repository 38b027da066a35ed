"""The firewall. A caller hands over plain data, and never writes a message itself."""

import json
import time
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar

import msgspec
from msgspec import Struct

from smart_app.adapters.llm.endpoint import MAX_REQUEST_BYTES, Endpoint
from smart_app.adapters.llm.schemas import schema_of
from smart_app.adapters.name_model import load_name_model
from smart_app.core.errors import ChartproofError
from smart_app.core.model.transcript import Fallback, NoHelpError, RoundTrip, Transcript
from smart_app.core.model.visible import Data, Job, visible
from smart_app.core.privacy.known import Identifier
from smart_app.core.privacy.masker import Masked, Masker

MAX_REQUESTS = 16
MAX_CALLS = 24  # in one reply

Reply = TypeVar("Reply")


class Tool(NamedTuple):
    """Like a `Job`, made only at the top of a module, from literal strings."""

    name: str
    description: str
    arguments: type[Struct]


class Call(NamedTuple):
    id: str
    name: str  # as the model gave it, masked: it may be no tool of ours
    arguments: Any  # the tool's Struct, masked again. None for an unknown tool or bad arguments


class _Function(Struct):
    name: str
    arguments: str | dict[str, Any] = ""


class _ToolCall(Struct):
    function: _Function


class _Message(Struct):
    content: str | None = None
    refusal: str | None = None
    tool_calls: list[_ToolCall] | None = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(Struct):
    choices: list[_Choice]


class Conversation:
    """One job for one patient. Where the model is of no help, the `with` block ends early and
    `transcript.fallback` says why:

        reply = None
        with Conversation(endpoint, JOB, known) as talk:
            reply = talk.ask({"note": text}, Reply)
    """

    def __init__(self, endpoint: Endpoint, job: Job, known: Iterable[Identifier] = ()) -> None:
        self._endpoint, self._job, self._known = endpoint, job, frozenset(known)
        self._messages: list[dict[str, Any]] = [{"role": "system", "content": job.instructions}]
        self._exchanges: list[RoundTrip] = []
        self._masked: dict[str, Masked] = {}
        self._fallback: Fallback | None = None
        self._seconds = endpoint.seconds  # of waiting, for all its requests together

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, NoHelpError):
            self._fallback = error.fallback
        return isinstance(error, NoHelpError)

    @property
    def transcript(self) -> Transcript:
        return Transcript(
            job=self._job.name,
            model=self._endpoint.name,
            host=self._endpoint.host,
            exchanges=tuple(self._exchanges),
            fallback=self._fallback,
        )

    def ask(self, data: Data, shape: type[Reply]) -> Reply:
        """A question of its own: the model sees nothing of earlier ones."""
        del self._messages[1:]
        self.tell(data)
        return self.reply(shape)

    def tell(self, data: Data) -> None:
        shown = visible(data, lambda text: self.masked(text).text)
        self._messages.append({"role": "user", "content": _json(shown)})

    def reply(self, shape: type[Reply]) -> Reply:
        """Its strings are as the model wrote them, with placeholders. Trust none of them."""
        schema = {"name": "reply", "strict": True, "schema": schema_of(shape)}
        message = self._send(response_format={"type": "json_schema", "json_schema": schema})
        return _decoded(message.content or "", shape)

    def calls(self, tools: Sequence[Tool]) -> list[Call]:
        """The tools that the model wants run: none when it is done. `answer` each of them."""
        offered = [
            {"name": tool.name, "description": tool.description}
            | {"parameters": schema_of(tool.arguments)}
            for tool in tools
        ]
        message = self._send(tools=[{"type": "function", "function": each} for each in offered])
        wanted = message.tool_calls or []
        if len(wanted) > MAX_CALLS:
            raise NoHelpError("invalid_reply", "The model asked for too many tools at once.")
        shapes = {tool.name: tool.arguments for tool in tools}
        calls = [
            self._call(f"call{len(self._exchanges):02}{place:03}", each.function, shapes)
            for place, each in enumerate(wanted)
        ]
        if calls:
            # Written anew, so that none of the model's own text goes back out unmasked.
            echoed = [
                {"id": id_, "type": "function", "function": _echo(name, arguments, shapes)}
                for id_, name, arguments in calls
            ]
            self._messages.append({"role": "assistant", "content": None, "tool_calls": echoed})
        return calls

    def answer(self, call: Call, result: Data) -> None:
        content = _json(visible(result, self._mask_again))
        self._messages.append({"role": "tool", "tool_call_id": call.id, "content": content})

    def masked(self, text: str) -> Masked:
        """The text as the model is shown it, with the way back."""
        if text not in self._masked:
            self._masked[text] = self._masker.mask(_bounded(text))
        return self._masked[text]

    def unmask(self, text: str) -> str:
        """For showing to the user. Never for a tool."""
        return self._masker.unmask(text) if self._masked else text

    @cached_property
    def _masker(self) -> Masker:
        try:
            return Masker(load_name_model(), self._known)
        except ChartproofError as missing:
            raise NoHelpError("no_name_model", missing.message) from None

    def _mask_again(self, text: str) -> str:
        return self._masker.mask_again(_bounded(text)).text

    def _call(self, id_: str, function: _Function, shapes: dict[str, type[Struct]]) -> Call:
        if not (shape := shapes.get(function.name)):
            return Call(id_, self._mask_again(function.name[:64]), None)
        given = function.arguments
        try:
            typed = msgspec.json.decode(
                given if isinstance(given, str) else _json(given), type=shape
            )
            masked = visible(msgspec.to_builtins(typed), self._mask_again)
            return Call(id_, function.name, msgspec.convert(masked, shape, strict=False))
        except (ValueError, RecursionError):
            return Call(id_, function.name, None)

    def _send(self, **options: object) -> _Message:
        if len(self._exchanges) >= MAX_REQUESTS:
            raise NoHelpError("too_large", f"The model did not finish in {MAX_REQUESTS} requests.")
        request = {"messages": self._messages, "max_completion_tokens": self._endpoint.tokens}
        deadline = time.monotonic() + self._seconds
        body = self._endpoint.complete(request | options, deadline, self._exchanges)
        self._seconds = deadline - time.monotonic()
        if not (choices := _decoded(body, _Completion).choices):
            raise NoHelpError("invalid_reply", "The model's reply was empty.")
        if choices[0].message.refusal or choices[0].finish_reason == "content_filter":
            raise NoHelpError("refused", "The model refused.")
        if choices[0].finish_reason == "length":
            raise NoHelpError("invalid_reply", "The model's reply was cut off.")
        return choices[0].message


def _echo(name: str, arguments: object, shapes: dict[str, type[Struct]]) -> dict[str, str]:
    given = {} if arguments is None else msgspec.to_builtins(arguments)
    return {"name": name if name in shapes else "unknown_tool", "arguments": _json(given)}


def _bounded(text: str) -> str:
    if len(text) > MAX_REQUEST_BYTES:
        raise NoHelpError("too_large", "There is too much text for the model.")
    return text.encode(errors="replace").decode()  # half a surrogate pair cannot be sent


def _json(shown: object) -> str:
    return json.dumps(shown, ensure_ascii=False)


def _decoded(text: str | bytes, shape: type[Reply]) -> Reply:
    try:
        return msgspec.json.decode(text, type=shape)
    except (ValueError, RecursionError):
        raise NoHelpError(
            "invalid_reply", "The model's reply was not in the form asked for."
        ) from None
