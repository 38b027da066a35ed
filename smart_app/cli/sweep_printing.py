"""What `sweep` did, for a person at a terminal."""

from collections import Counter
from collections.abc import Sequence

from smart_app.cli.printing import say
from smart_app.core.chart.dates import day_in_words
from smart_app.desk.sweep.report import Report

_CHANGES = {
    "done": "already done",
    "shared": "under another order's case",
    "failed": "not checked",
}
_MOST = 10


def sweep(report: Report, is_registered: bool) -> None:
    days = f"{day_in_words(report.first_day)} to {day_in_words(report.last_day)}"
    say(f"{report.ehr}: {days}", bold=True)
    for swept in report.orders:
        if swept.change not in ("unchanged", "done") or swept.problem:
            facts = [
                _CHANGES.get(swept.change, swept.change),
                f"{swept.order} ({swept.code or 'no billing code'})",
                swept.case and str(swept.date_of_service or "no date of service"),
                (swept.decision or "").replace("_", " "),
            ]
            say(", ".join(filter(None, facts)), 2)
            if swept.problem:
                say(swept.problem, 6, "red")
    _left_out(report)
    for read in report.incomplete_searches:
        say(f"Orders may be missing. {read.search}: {read.outcome}. {read.detail}", fg="red")
    if not is_registered:
        say("No page shows these cases, as this server is not registered. See --ehr.", fg="yellow")

    counts = Counter(_CHANGES.get(swept.change, swept.change) for swept in report.orders)
    tally = ", ".join(f"{count} {change}" for change, count in counts.items())
    if report.complete:
        say(f"COMPLETE: {tally or 'no order with a known policy is due'}.", fg="green", bold=True)
    else:
        say(f"INCOMPLETE: {tally or 'whether orders are due is unknown'}.", fg="red", bold=True)


def _left_out(report: Report) -> None:
    left = report.left_out
    if left.no_policy:
        codes = _some([f"{code} ({count})" for code, count in left.no_policy.items()])
        say(
            f"Left out, with no policy here: {codes}. That never means that no authorization is "
            "needed: --all opens cases for them."
        )
    if left.no_billing_code:
        codes = _some([f"{code} ({count})" for code, count in left.no_billing_code.items()])
        say(
            f"Left out, with no CPT or HCPCS code to find a policy by: {codes}. Enter the billing "
            "code on one case of each, from a launch or after --all, and later sweeps know it.",
            fg="yellow",
        )
    if left.undated_and_old:
        old = _some(left.undated_and_old)
        say(f"Left out, as old and with no date of service: {old}. See --placed-within.")
    if left.earlier or left.later:
        say(f"Open orders for other days: {left.earlier} earlier, {left.later} later.")


def _some(items: Sequence[str]) -> str:
    more = f" and {len(items) - _MOST} more" if items[_MOST:] else ""
    return ", ".join(items[:_MOST]) + more
