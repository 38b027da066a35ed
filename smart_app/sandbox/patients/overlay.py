"""Lays our own resources over a Synthea chart. overlay/shared.yaml explains the format."""

import re
from base64 import b64encode
from datetime import date, timedelta
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from smart_app.core.chart.fields import reference_to
from smart_app.sandbox.patients.charts import with_code
from smart_app.sandbox.patients.trends import follow_trend
from smart_app.sandbox.resources import Resource

_FOLDER = Path(__file__).with_name("overlay")
_DAY = re.compile(r"day\(([-+]\d+)\)")


class Overlay(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    clinic: dict[str, Resource]
    shapes: dict[str, object]
    scenario: str
    absent_patient: Resource | None = None
    trends: dict[str, tuple[float, float]] = {}
    resources: dict[str, Resource]

    def laid_over(self, chart: list[Resource], patient_id: str) -> list[Resource]:
        """The whole chart. Synthea's resources are changed in place."""
        for code, (first, last) in self.trends.items():
            for observation in follow_trend(chart, code, first, last):
                _tag(observation)

        template = Template(msgspec.json.encode(self.resources).decode())
        mentioned = {"specialist", *template.get_identifiers()}
        shared = {
            name: {"id": _id(name)} | resource
            for name, resource in self.clinic.items()
            if name in mentioned
        }
        own = {
            name: _starting_point(chart, _id(f"{patient_id}-{name}"), entry)
            for name, entry in self.resources.items()
        }
        if "patient" in own:
            own["patient"]["id"] = patient_id
        references = {name: reference_to(resource) for name, resource in (shared | own).items()}
        entries = template.substitute(references, patient=f"Patient/{patient_id}")
        for name, entry in msgspec.json.decode(entries).items():
            own[name].update(_as_fhir(entry))

        names = {references[name]: resource.get("name") for name, resource in shared.items()}
        for resource in own.values():
            _name_authors(resource, names)

        ours = [_tag(resource) for resource in (shared | own).values()]
        return list({resource["id"]: resource for resource in chart + ours}.values())


def read_overlay(patient_id: str, anchor: date) -> Overlay:
    # YAML anchors reach across one document only, so the two files are read as one.
    text = "".join((_FOLDER / f"{name}.yaml").read_text("utf-8") for name in ("shared", patient_id))
    # YAML reads a bare date as a date; FHIR wants its text.
    return msgspec.convert(msgspec.to_builtins(msgspec.yaml.decode(dated(text, anchor))), Overlay)


def dated(text: str, anchor: date) -> str:
    return _DAY.sub(lambda match: str(anchor + timedelta(days=int(match[1]))), text)


def _starting_point(chart: list[Resource], new_id: str, entry: Resource) -> Resource:
    if "amends" not in entry:
        return {"resourceType": entry["resourceType"], "id": new_id}
    [amended] = with_code(chart, entry["resourceType"], entry["amends"])
    return amended


def _as_fhir(entry: Resource) -> Resource:
    entry.pop("amends", None)
    if prose := entry.pop("prose", None):
        entry["content"] = [{"attachment": _content("text/plain", prose.encode())}]
    if html := entry.pop("html", None):
        entry |= _content("text/html", html.encode())
    if fax := entry.pop("fax", None):
        entry |= _content("image/tiff", (_FOLDER / fax).read_bytes())
    return entry


def _name_authors(note: Resource, names: dict[str, Any]) -> None:
    """EHRs give a display beside the reference, and pages rely on it."""
    for author in note.get("author", []) + note.get("resultsInterpreter", []):
        if isinstance(held := names.get(author.get("reference")), list):
            author["display"] = " ".join([*held[0]["given"], held[0]["family"]])


def _content(media_type: str, data: bytes) -> Resource:
    return {"contentType": media_type, "data": b64encode(data).decode()}


def _tag(resource: Resource) -> Resource:
    tag = {"system": "https://chartproof.example/tags", "code": "overlay"}
    resource.setdefault("meta", {})["tag"] = [tag]
    return resource


def _id(name: str) -> str:
    return name.replace("_", "-")  # FHIR allows no underscore in an id
