"""What all the tools share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import Parameter, signature
from typing import Annotated

from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from msgspec.json import decode
from pydantic import BeforeValidator, WithJsonSchema

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.documents import encode
from smart_app.core.errors import ChartproofError
from smart_app.desk.catalogue import Reply

READ_ONLY = ToolAnnotations(read_only_hint=True, open_world_hint=False)
SENDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=True)


Tool = Callable[..., Reply]

# An object, or its JSON as text. The SDK reads text sooner, and rounds none of its decimals.
Json = Annotated[
    str,
    BeforeValidator(lambda sent: sent if isinstance(sent, str) else encode(sent).decode()),
    WithJsonSchema({"anyOf": [{"type": "object"}, {"type": "string"}]}),
]


def with_options(*names: str) -> Callable[[Tool], Tool]:
    """Offers a tool's `**options` under these names. The SDK reads them from its signature."""

    def named(tool: Tool) -> Tool:
        *own, _ = signature(tool).parameters.values()
        options = [Parameter(n, Parameter.KEYWORD_ONLY, default="", annotation=str) for n in names]
        vars(tool)["__signature__"] = signature(tool).replace(parameters=[*own, *options])
        return tool

    return named


def chart_of(bundle: str) -> ChartFile:
    return ChartFile.from_bytes(bundle.encode(), "The bundle")


def reply(value: object) -> Reply:
    return decode(encode(value), type=Reply)


@contextmanager
def explaining_errors() -> Iterator[None]:
    try:
        yield
    except ChartproofError as error:
        raise ToolError(f"{error.code}: {error.message}") from None
