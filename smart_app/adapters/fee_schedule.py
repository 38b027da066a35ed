"""What each payer allows the clinic for a service, from `fee-schedule.csv` in the home folder."""

import re
from datetime import date
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from smart_app.adapters.documents import read_bytes
from smart_app.adapters.spreadsheets import MAX_BYTES, PERIOD_COLUMNS, Row, read_periods, read_rows
from smart_app.core.chart.orders import split_modifiers
from smart_app.core.eligibility.question import Network
from smart_app.core.errors import ChartproofError
from smart_app.core.memory.insurers import payer_key
from smart_app.core.memory.outcomes import service_code

FILE = "fee-schedule.csv"

_SPELLINGS = {
    "allowed": ("allowed", "allowed_amount"),
    "network": ("network", "network_status"),
    **PERIOD_COLUMNS,
    "modifier": ("modifier", "mod"),
}
_NETWORKS: dict[str, Network | None] = {
    "": None,
    "unknown": None,
    **dict.fromkeys(("in", "innetwork", "inn", "par", "participating", "yes", "y", "true"), "in"),
    **dict.fromkeys(("out", "outofnetwork", "oon", "nonpar", "nonparticipating"), "out"),
    **dict.fromkeys(("no", "n", "false"), "out"),
}
# Whole dollars and cents. 1.234 is in neither: it may be either.
_AMOUNTS = (
    r"(\d{1,9}|[1-9]\d{0,2}(?:[, ']\d{3}){1,2})(?:\.(\d\d?|\d\d00+))?",
    r"(\d{1,9}|[1-9]\d{0,2}(?:[. ]\d{3}){1,2}),(\d\d?)",
)


class Fee(NamedTuple):
    allowed: Decimal | None
    network: Network | None
    line: int
    first: date
    last: date

    @property
    def source(self) -> str:
        return f"{FILE}, line {self.line}"


def fee_for(home: Path, payer: str, code: str, day: date) -> Fee | None:
    """`payer` is its name as the chart has it. Of the rows in force, the newest holds."""
    if not (home / FILE).exists():
        return None
    listed = _schedule(read_bytes(home / FILE, MAX_BYTES)).get((payer_key(payer), code), [])
    fees = [fee for fee in listed if fee.first <= day <= fee.last]
    if not fees:
        return None
    newest = max(fees, key=lambda fee: fee.first)
    for fee in fees:
        if fee.first == newest.first and fee[:2] != newest[:2]:
            message = (
                f"{FILE}, lines {newest.line} and {fee.line} disagree: keep one, or date them."
            )
            raise ChartproofError("bad_row", message)
    return newest


@lru_cache(maxsize=1)
def _schedule(data: bytes) -> dict[tuple[str, str], list[Fee]]:
    names = [name for spellings in _SPELLINGS.values() for name in spellings]
    rows = [_plainly(row) for row in read_rows(data, FILE, ("payer", "code"), names)]
    if rows and not any(row.cells["allowed"] or row.cells["network"] for row in rows):
        message = f"{FILE} gives no amount. Its header needs: payer, code, allowed, network."
        raise ChartproofError("missing_column", message)
    fees: dict[tuple[str, str], list[Fee]] = {}
    for row, (first, last) in zip(rows, read_periods(rows), strict=True):
        cells, code = row.cells, service_code(row.cells["code"])
        network = re.sub(r"[\s_.-]", "", cells["network"].casefold())
        if not payer_key(cells["payer"]) or not split_modifiers(code):
            raise row.mistake("give its payer, and a code such as 27447 or E2103")
        if network not in _NETWORKS:
            raise row.mistake("write its network as in or out")
        fee = Fee(_amount(row), _NETWORKS[network], row.line, first or date.min, last or date.max)
        if not _is_modified(row, code):
            fees.setdefault((payer_key(cells["payer"]), code), []).append(fee)
    return fees


def _plainly(row: Row) -> Row:
    cells = {"payer": row.cells["payer"], "code": row.cells["code"]}
    for name, spellings in _SPELLINGS.items():
        if len(given := {row.cells[spelling] for spelling in spellings} - {""}) > 1:
            raise row.mistake(f"two columns give its '{name}': keep one")
        cells[name] = next(iter(given), "")
    return row._replace(cells=cells)


def _is_modified(row: Row, code: str) -> bool:
    """The fee for a part of a service, such as 72148-26, is not that of the whole."""
    modifiers = row.cells["code"].upper().partition(code)[2] + " " + row.cells["modifier"].upper()
    return bool(set(re.findall(r"\w\w", modifiers)) - {"LT", "RT", "00"})


def _amount(row: Row) -> Decimal | None:
    if not row.cells["allowed"]:
        return None
    text = re.sub(r"(?i)^(?:US ?\$|USD|\$) ?| ?(?:USD|\$)$", "", row.cells["allowed"])
    if not (found := next(filter(None, (re.fullmatch(form, text) for form in _AMOUNTS)), None)):
        raise row.mistake("write its allowed amount in dollars and cents, such as 1,250.00")
    dollars = re.sub(r"\D", "", found[1])
    # Billing systems write 0 for a service that has no price yet.
    return Decimal(f"{dollars}.{(found[2] or '').ljust(2, '0')[:2]}") or None
