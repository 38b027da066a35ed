"""The log: one JSON object a line, on standard error, with no patient data.

Any message may quote an address or a chart, so only what is given to `log` is written out. Of a
library's record or an exception, the log says where it came from and never what it said.
"""

import json
import logging
import sys
import threading
import traceback
from datetime import UTC, datetime

Fact = str | int | float | list[str] | None

_LOGGER = logging.getLogger("chartproof")


def log(event: str, level: int = logging.INFO, **facts: Fact) -> None:
    _LOGGER.log(level, "%s %s", event, facts, extra={"facts": {"event": event, **facts}})


def log_crash(error: BaseException | None) -> None:
    log("crash", logging.ERROR, **_traced(error))


def start_logging() -> None:
    """For a process that runs unattended. It takes over all that Python would print by itself."""
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # a record that cannot be written would be printed whole
    _LOGGER.setLevel(logging.INFO)
    threading.excepthook = lambda raised: log_crash(raised.exc_value)
    sys.unraisablehook = lambda raised: log_crash(raised.exc_value)


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "version": 1,
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": record.process,
        }
        facts = getattr(record, "facts", None) or {
            "event": "library",
            "logger": record.name,
            "at": f"{record.pathname}:{record.lineno}",
            **_traced(record.exc_info[1] if record.exc_info else None),
        }
        return json.dumps(line | facts)


def _traced(error: BaseException | None) -> dict[str, Fact]:
    if error is None:
        return {}
    frames = traceback.extract_tb(error.__traceback__)
    return {
        "exception": type(error).__name__,
        "frames": [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames],
    }
