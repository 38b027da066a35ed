"""What all the tools share."""

from collections.abc import Iterator
from contextlib import contextmanager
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


def chart_of(bundle: dict[str, Any]) -> ChartFile:
    return ChartFile.from_bytes(encode(bundle), "The bundle")


def reply(value: object) -> Reply:
    return decode(encode(value), type=Reply)


@contextmanager
def told() -> Iterator[None]:
    try:
        yield
    except ChartproofError as error:
        raise ToolError(f"{error.code}: {error.message}") from None
