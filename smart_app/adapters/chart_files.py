"""Charts in files: a Bundle, gzipped or not, or a folder of bulk-export NDJSON."""

import gzip
import zlib
from collections.abc import Collection, Iterable
from io import BytesIO
from pathlib import Path

from smart_app.adapters.bundles import Contents
from smart_app.adapters.documents import MAX_JSON_BYTES, parse_json, read_bytes, too_large
from smart_app.adapters.notes import content_of
from smart_app.core.chart.chart import Chart, Read, Search, patient_link
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.orders import ORDER_TYPES, find_order
from smart_app.core.chart.records import Records
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content


class ChartFile:
    def __init__(self, contents: Contents) -> None:
        self.records = Records()
        self.records.add(contents.entries)
        flaw = "It is one page of several." if contents.next_page else contents.flaw
        self._read = (
            Read("", "partial", f"The file is not whole. {flaw}") if flaw else Read("", "complete")
        )

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "ChartFile":
        bundle = parse_json(data, name)
        if not isinstance(bundle, dict) or bundle.get("resourceType") != "Bundle":
            raise ChartproofError("not_a_bundle", f"{name} is JSON, but not a FHIR Bundle.")
        contents = Contents()
        contents.take_bundle(bundle)
        return cls(contents)

    @classmethod
    def from_path(cls, path: Path) -> "ChartFile":
        if not path.is_dir() and not _is_ndjson(path):
            return cls.from_bytes(_unpacked(path), path.name)
        files = sorted(filter(_is_ndjson, path.iterdir())) if path.is_dir() else [path]
        if not files:
            message = f"{path} holds no .ndjson file. Name one Bundle file, or a bulk export."
            raise ChartproofError("not_a_bundle", message)
        contents = Contents()
        for file in files:
            if file.name != "log.ndjson":  # what export clients write about their own work
                for number, line in enumerate(_unpacked(file).splitlines(), 1):
                    if line.strip():
                        contents.take(parse_json(line, f"{file.name}, line {number},"))
        return cls(contents)

    def open_chart(self, patient_id: str | None, order: str | None = None) -> Chart:
        patients = {patient["id"]: patient for patient in self.records.of_type("Patient")}
        if not patient_id and order and (resource := find_order(order, self.records)):
            patient_id = self._whose(resource)
        if not patient_id and len(patients) > 1:
            message = f"The source holds {len(patients)} patients. Name the one that you mean."
            raise ChartproofError("several_patients", message)
        patient = patients.get(patient_id or next(iter(patients), ""))
        if patient and (patient_id or not self._is_bystander(patient, patients)):
            return Chart(self.records, patient, self._read)
        for resource in self._clinical():
            if (
                (whose := self._whose(resource))
                and whose not in patients
                and patient_id in (None, whose)
            ):
                raise ChartproofError(
                    "dangling_reference",
                    f"{resource['resourceType']}/{resource['id']} refers to Patient/{whose}, "
                    "who is not in the source. Nothing was evaluated. "
                    "Export the chart again with its Patient.",
                )
        which = "with that id" if patient_id else "at all"
        raise ChartproofError("patient_not_found", f"The source holds no Patient {which}.")

    def fetch(self, chart: Chart, searches: Iterable[Search], references: Iterable[str]) -> None:
        """A file is already all there."""

    def download(self, urls: Collection[str]) -> dict[str, Content | str]:
        found = {url: self.records.get(self.records.locate(url) or "") for url in urls}
        missing = "Its content is not in the file."
        return {
            url: content_of(Field.root(binary)) if binary else missing
            for url, binary in found.items()
        }

    def _is_bystander(self, patient: Resource, patients: dict[str, Resource]) -> bool:
        """The records are somebody's, and none is this patient's."""
        dangling = False
        for resource in self._clinical():
            if (whose := self._whose(resource)) == patient["id"]:
                return False
            dangling = dangling or bool(whose and whose not in patients)
        return dangling

    def _clinical(self) -> Iterable[Resource]:
        kinds = (*ORDER_TYPES, "Coverage", *KINDS)
        return (resource for kind in kinds for resource in self.records.of_type(kind))

    def _whose(self, resource: Resource) -> str | None:
        link = patient_link(resource)
        target = self.records.target(link, "Patient") or link.get("reference").text
        return target.removeprefix("Patient/") or None


def _is_ndjson(path: Path) -> bool:
    return path.name.lower().removesuffix(".gz").endswith((".ndjson", ".jsonl"))


def _unpacked(path: Path) -> bytes:
    data = read_bytes(path, MAX_JSON_BYTES)
    if path.suffix.lower() != ".gz":
        return data
    try:
        data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_JSON_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise ChartproofError("unreadable_file", f"{path.name} is not a whole gzip file.") from None
    if len(data) > MAX_JSON_BYTES:
        raise too_large(path.name, MAX_JSON_BYTES)
    return data
