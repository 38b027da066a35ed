"""What the demo's desk starts with: the payers' histories, and a packet."""

from collections.abc import Iterable

from smart_app.adapters.chart_files.chart_file import ChartFile
from smart_app.adapters.clock import today
from smart_app.core.acts import Act
from smart_app.core.chart.fields import Resource
from smart_app.core.request import Request
from smart_app.desk.cases import acts, checking
from smart_app.desk.desk import Desk
from smart_app.desk.memory import enclosures
from smart_app.desk.memory.importing import import_history
from smart_app.desk.packets import drafting
from smart_app.sandbox.patients import DemoPatient
from smart_app.sandbox.patients.overlay import dated
from smart_app.shipped import shipped

HELD = "gallbladder-packet"
_ENCLOSED = {
    f"DiagnosticReport/{HELD}-ultrasound": "ultrasound",
    f"DiagnosticReport/{HELD}-stool-culture": "conflicting-culture-report",
    f"DiagnosticReport/{HELD}-blood-culture": "culture-report",
    f"DiagnosticReport/{HELD}-blood-count": "cbc",
    f"DocumentReference/{HELD}-fitness": "fitness-certificate",
}


def seed(desk: Desk, patients: Iterable[DemoPatient], with_case: bool = True) -> None:
    """The example payers' histories, and a case that one of them holds."""
    file = shipped("sandbox") / "payer-history.csv"
    import_history(desk, dated(file.read_text("utf-8"), today()).encode(), file.name)
    if with_case:
        _seed_case(desk, next(patient.resources for patient in patients if patient.id == HELD))


def _seed_case(desk: Desk, resources: list[Resource]) -> None:
    """As a colleague might have left it, by the steps that they would have taken."""
    chart = ChartFile.from_resources(resources)
    case_id, result = checking.open_case(desk, chart, Request(patient=HELD))
    for criterion in (c for c in result.criteria if c.id in result.blockers):
        found = next(
            passage
            for passage in criterion.suggestions
            if passage.stance == "supports" and not passage.reference.endswith("letterhead")
        )
        act = Act(
            kind="confirm", criterion=criterion.id, reference=found.reference, quote=found.quote
        )
        acts.make(desk, desk.case(case_id), chart, act)
    case = desk.case(case_id)
    for reference in _ENCLOSED:
        drafting.enclose(desk, case, chart, reference)
    enclosures.label(desk, case, _ENCLOSED)
