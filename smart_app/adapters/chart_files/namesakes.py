"""Different resources that have one id, as when two servers' charts are put in one file."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable

from smart_app.adapters.chart_files.entries import Entry
from smart_app.core.chart.fields import Field
from smart_app.core.chart.records import server_and_name

MARK = "--"


def tell_apart(by_type: dict[str, list[Entry]]) -> dict[str, list[str]]:
    """Give each an id of its own, so that no citation or saved case can mean two.

    Returns the new references, by the one that they shared.
    """
    renamed: dict[str, list[str]] = {}
    for kind in sorted(by_type, key=lambda kind: kind != "Patient"):
        # With one patient to an id, a record that comes twice is the same record.
        merge_copies = kind != "Patient" and not any(r.startswith("Patient/") for r in renamed)
        for id_, entries in _sharing_an_id(by_type[kind]).items():
            addresses = {server_and_name(entry.url) for entry in entries if entry.url}
            if len(addresses) < 2 or (merge_copies and len({bytes(e.json) for e in entries}) == 1):
                continue
            for entry in entries:
                digest = hashlib.sha256(server_and_name(entry.url).encode()).hexdigest()
                entry.id = f"{id_}{MARK}{digest[:8]}"
            renamed[f"{kind}/{id_}"] = list(dict.fromkeys(f"{kind}/{e.id}" for e in entries))
    return renamed


def inseparable(patients: list[Entry]) -> set[str]:
    """The ids under which there are two people, with no full URL to say whose a record is."""
    return {
        id_ for id_, entries in _sharing_an_id(patients).items() if not _are_one_person(entries)
    }


def _sharing_an_id(entries: Collection[Entry]) -> dict[str, list[Entry]]:
    if len({entry.id for entry in entries}) == len(entries):
        return {}
    by_id = defaultdict(list)
    for entry in entries:
        by_id[entry.id].append(entry)
    return {id_: same for id_, same in by_id.items() if len(same) > 1}


def _are_one_person(entries: Iterable[Entry]) -> bool:
    """A later version may correct a name or a birth date, but hardly both."""
    patients = [Field.root(entry.resource()) for entry in entries]
    names = {repr(patient.get("name").value) for patient in patients}
    births = {patient.get("birthDate").text for patient in patients}
    stamps = {repr(patient.get("meta").value) for patient in patients}
    return (len(names) > 1) + (len(births) > 1) <= (len(stamps) > 1)
