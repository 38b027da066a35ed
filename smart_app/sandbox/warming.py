"""A JVM is slow the first time that it does anything. A visitor's first case should not be that."""

from collections.abc import Sequence
from contextlib import closing, suppress

from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException

from smart_app.sandbox.patients import DemoPatient
from smart_app.sandbox.search import PARAMETERS, parse_search
from smart_app.sandbox.stores import HapiStore

_CHARTS = 3
_FILTERS = {"code": "39156-5,4548-4", "date": "ge2000-01-01", "intent": "order,plan"}


def warm(base_url: str, patients: Sequence[DemoPatient]) -> None:
    """Makes the kinds of request that a case makes. A failure is left for a real one to report."""
    with closing(HapiStore(base_url)) as store, suppress(HTTPException):
        for patient in patients[:_CHARTS]:
            store.read(f"Patient/{patient.id}")
            for kind, offered in PARAMETERS.items():
                if "_id" in offered:  # the clinic's own, and in no chart
                    continue
                for filters in ({}, {n: _FILTERS[n] for n in _FILTERS if n in offered}):
                    query = MultiDict({"patient": patient.id} | filters)
                    store.search(parse_search(kind, query), fresh=True)
        store.software()  # the patient list shows it
