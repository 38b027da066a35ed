"""What all the tools share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import Parameter, signature
from typing import Any

from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from msgspec.json import decode

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.documents import encode
from smart_app.core.errors import ChartproofError
from smart_app.desk.catalogue import Reply

READ_ONLY = ToolAnnotations(read_only_hint=True, open_world_hint=False)
SENDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=True)


# As text, a large Bundle passes the SDK's parser sooner, and no decimal is rounded to a float.
Bundle = dict[str, Any] | str
Tool = Callable[..., Reply]


def with_options(*names: str) -> Callable[[Tool], Tool]:
    """Offers a tool's `**options` under these names. The SDK reads them from its signature."""

    def named(tool: Tool) -> Tool:
        *own, _ = signature(tool).parameters.values()
        options = [Parameter(n, Parameter.KEYWORD_ONLY, default="", annotation=str) for n in names]
        vars(tool)["__signature__"] = signature(tool).replace(parameters=[*own, *options])
        return tool

    return named


def chart_of(bundle: Bundle) -> ChartFile:
    data = bundle.encode(errors="replace") if isinstance(bundle, str) else encode(bundle)
    return ChartFile.from_bytes(data, "The bundle")


def reply(value: object) -> Reply:
    return decode(encode(value), type=Reply)


@contextmanager
def explaining_errors() -> Iterator[None]:
    try:
        yield
    except ChartproofError as error:
        raise ToolError(f"{error.code}: {error.message}") from None
