"""The searches that a policy needs: one for each resource type."""

from collections.abc import Sequence
from datetime import date

from smart_app.core.chart.chart import Search
from smart_app.core.chart.dates import Length, parse_span
from smart_app.core.chart.kinds import KINDS, ORDER_INTENTS
from smart_app.core.chart.orders import Order
from smart_app.core.notes.note import NOTE_TYPES
from smart_app.core.policy.finds import Find
from smart_app.core.policy.formulas import INPUTS
from smart_app.core.policy.language import Policy

# Read this far back beyond a window, to be able to say "the latest visit was seven months ago".
_BEYOND_WINDOW = Length(1, "year")


def horizon(find: Find, order: Order) -> date | None:
    """No record from before this day matters."""
    if not find.within or find.other_criterion or find.dated_by_value:
        return None
    end = parse_span(order.ordered or "") if find.before == "order" else None
    return _BEYOND_WINDOW.before(find.within.before(end.first if end else order.date_of_service))


def notes_horizon(policy: Policy, order: Order) -> date:
    return policy.notes_within.before(order.date_of_service)


def searches_needed(policy: Policy, order: Order) -> dict[str, Search]:
    finds = policy.finds + [
        each for f in policy.finds if f.computed for each in INPUTS[f.computed].values()
    ]
    kinds = dict.fromkeys(kind for find in finds for kind in find.resource)
    searches = {
        kind: _search(kind, [f for f in finds if kind in f.resource], order) for kind in kinds
    }
    if any(code.system == "icd10cm" for code in order.diagnoses):
        searches.setdefault("Condition", Search("Condition"))  # to see that they are documented
    if policy.reads_notes:
        searches |= note_searches(policy, order)
    return searches


def note_searches(policy: Policy, order: Order) -> dict[str, Search]:
    since = (("date", f"ge{notes_horizon(policy, order)}"),)
    return {kind: Search(kind, since) for kind in NOTE_TYPES}


def _search(kind: str, finds: Sequence[Find], order: Order) -> Search:
    filters = []
    code_lists = [find.codes and find.codes.search_codes for find in finds]
    if KINDS[kind].searches_by_code and all(code_lists):
        # Bare codes, as a server may know the system under another name.
        codes = {code for codes in code_lists if codes for code in codes}
        filters.append(("code", ",".join(sorted(codes))))
    horizons = [horizon(find, order) or date.min for find in finds]
    if kind == "Encounter" and min(horizons) > date.min:
        filters.append(("date", f"ge{min(horizons)}"))
    return Search(kind, (*filters, *whole_search(kind).filters))


def whole_search(kind: str) -> Search:
    if kind == "MedicationRequest":  # athena refuses a search without it
        return Search(kind, (("intent", ",".join(sorted(ORDER_INTENTS | {"plan"}))),))
    return Search(kind)
