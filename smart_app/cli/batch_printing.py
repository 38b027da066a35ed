"""One chart's line of a batch: as JSON, as CSV, or for a person."""

import json
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import asdict

from smart_app.adapters.csv_lines import csv_line
from smart_app.adapters.documents import encode
from smart_app.cli.printing import printable
from smart_app.core.result import Result
from smart_app.desk.batch import Row

_COLUMNS = (
    "source patient name order code side date_of_service policy decision confidence "
    "missing next_steps error message"
).split()
_OUTCOMES = ("ready", "review", "not_met", "no_policy", "error")


class Form(NamedTuple):
    heading: str
    write: Callable[[Row], str]


def summary(totals: Counter[str]) -> str:
    parts = (f"{totals[name]} {name.replace('_', ' ')}" for name in _OUTCOMES if totals[name])
    count = totals.total()
    return f"{count} chart{'s' * (count != 1)}: {', '.join(parts)}."


def _json(row: Row) -> str:
    where = {"source": row.source, "patient": row.patient}
    if isinstance(row.answer, Result):
        return encode(where | asdict(row.answer)).decode() + "\n"
    return json.dumps(where | row.answer.as_json()) + "\n"


def _cells(row: Row) -> dict[str, str]:
    cells = dict.fromkeys(_COLUMNS, "") | {"source": row.source, "patient": row.patient or ""}
    if isinstance(result := row.answer, Result):
        gaps = [gap for gap in result.gaps if gap.effect != "advisory"]
        cells |= {
            "name": result.member.name,
            "order": result.order.reference or "",
            "code": result.order.code,
            "side": result.order.side or "",
            "date_of_service": result.order.date_of_service.isoformat(),
            "policy": result.policy.id if result.policy else "",
            "decision": result.decision,
            "confidence": f"{result.confidence:.2f}",
            "missing": ", ".join(result.blockers),
            "next_steps": " ".join(dict.fromkeys(gap.next_step for gap in gaps)),
        }
    else:
        cells |= {"error": result.code, "message": result.message}
    return {name: printable(text) for name, text in cells.items()}


def _csv(row: Row) -> str:
    return csv_line(_cells(row).values())


def _table(row: Row) -> str:
    cells = _cells(row)
    if cells["error"]:
        where = ", ".join(filter(None, [cells["source"], cells["patient"]]))
        return f"{'error':11}{where}: {cells['message']} ({cells['error']})\n"
    decision, service = cells["decision"].replace("_", " "), f"{cells['code']} {cells['side']}"
    who = f"{cells['name']} ({cells['patient']})"
    return _table_line(decision, cells["confidence"], service, who, cells["missing"])


def _table_line(decision: str, confidence: str, service: str, who: str, missing: str) -> str:
    """The widths are fixed, as a line is printed before the later ones are known."""
    who = who if len(who) <= 38 else f"{who[:37]}…"
    return f"{decision:11}{confidence:7}{service:12} {who:38}  {missing}".rstrip() + "\n"


JSON = Form("", _json)
CSV = Form(csv_line(_COLUMNS), _csv)
TABLE = Form(_table_line("Decision", "Conf.", "Service", "Patient", "Missing"), _table)
