"""The open orders on a server.

They are asked for by status alone. A search by date would leave out those that have none, and a
search by code those with a modifier or the EHR's own code.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from smart_app.adapters.bundles import BundleContents
from smart_app.adapters.ehr.client import FhirClient, UnreadError
from smart_app.adapters.ehr.habits import SearchHabits
from smart_app.core.chart.chart import Chart, Read, patient_link
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.links import links_from
from smart_app.core.chart.orders import ORDER_TYPES, Order, read_order, why_closed
from smart_app.core.chart.records import Records
from smart_app.core.errors import ChartproofError
from smart_app.core.ordering import local_key
from smart_app.desk.unattended import Server

OPEN = {"status": "active,draft"}


class Listed(NamedTuple):
    patient: str | None  # None: its subject is no Patient on this server
    request: Field
    order: Order  # its side may yet come from a diagnosis in the chart


@dataclass
class Listing:
    server: Server
    found: dict[str, Resource] = field(default_factory=dict)
    incomplete: list[Read] = field(default_factory=list)

    def across_patients(self) -> None:
        refusals = self._search(self.server.listing_client(), {})
        if refusals and not self.found and len(refusals) == len(list(self._requests({}))):
            first = refusals[0]
            if first.status == 401:
                raise ChartproofError("not_authorized", f"No order was read. {first.detail}")
            if first.outcome != "refused":
                raise ChartproofError("could_not_read", f"No order was read. {first.detail}")
            raise ChartproofError(
                "search_refused",
                f"The server refused to search for orders across patients. {first.detail} Name the "
                "patients with --patient ID or --patients FILE, or ask its administrator to allow "
                "ServiceRequest?status=active,draft.",
            )

    def for_patient(self, id_: str) -> None:
        client, patient = self.server.client(), f"Patient/{id_}"
        try:
            # A search for a mistyped id finds nothing, which must not pass for "no orders".
            if client.read(patient):
                self._search(client, {"patient": id_})
            else:
                self.incomplete.append(Read(patient, "failed", "The server has no such patient."))
        except UnreadError as unread:
            self.incomplete.append(Read(patient, unread.outcome, unread.detail))
        except ChartproofError as error:
            self.incomplete.append(Read(patient, "failed", error.message))

    def orders(self, today: date, answers: Mapping[str, str]) -> Iterator[Listed]:
        for resource in self.found.values():
            if why_closed(request := Field.root(resource)):
                continue
            records = Records(self.server.base)
            records.add([(None, resource)])
            subject = records.target(patient_link(resource), "Patient") or ""
            kind, _, id_ = subject.partition("/")
            bare = Chart(records, {"resourceType": "Patient", "id": id_}, Read("", "failed"))
            if devices := links_from("DeviceRequest", bare):  # they hold the code
                self.server.charts().fetch(bare, [], devices)
                self.incomplete += bare.unread.values()
            order = read_order(request, bare, today)
            order = replace(order, code=order.code or answers.get(local_key(order), ""))
            yield Listed(subject if kind == "Patient" else None, request, order)

    def _requests(self, filters: dict[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
        habits = self.server.habits
        for kind in ORDER_TYPES:
            if kind not in habits.unsupported:
                asked = habits.searches.get(kind, SearchHabits()).requests(filters | OPEN)
                yield from ((kind, each) for each in asked)

    def _search(self, client: FhirClient, filters: dict[str, str]) -> list[UnreadError]:
        errors = []
        for kind, asked in self._requests(filters):
            query = f"{kind}?{'&'.join(f'{name}={value}' for name, value in asked.items())}"
            try:
                contents = client.search(kind, asked)
            except UnreadError as unread:
                errors.append(unread)
                self.incomplete.append(Read(query, unread.outcome, unread.detail, unread.offered))
                continue
            limited = "The EHR granted access to only some categories."
            if flaw := contents.flaw or limited * self.server.granted.limits(kind):
                self.incomplete.append(Read(query, "partial", flaw))
            self._keep(kind, contents, filters.get("patient"))
        return errors

    def _keep(self, kind: str, contents: BundleContents, patient_id: str | None) -> None:
        records = Records(self.server.base)
        for _, resource in contents.entries:
            whose = records.target(patient_link(resource), "Patient")
            is_anothers = patient_id and whose not in (None, f"Patient/{patient_id}")
            if resource["resourceType"] == kind and not is_anothers:
                self.found[reference_to(resource)] = resource


def patients_in(named: Sequence[str]) -> list[str]:
    ids = (text.strip().removeprefix("Patient/") for text in named)
    return list(dict.fromkeys(id_ for id_ in ids if id_ and not id_.startswith("#")))
