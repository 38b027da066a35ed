"""Bulk exports to order."""

import json


def lines(resources):
    return "".join(f"{json.dumps(resource)}\n" for resource in resources).encode()


def export(folder, resources, name="{}.000.ndjson", packed=bytes):
    for kind in {resource["resourceType"] for resource in resources}:
        path = folder / name.format(kind)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(packed(lines(r for r in resources if r["resourceType"] == kind)))
    return folder


def of(patient_id, chart):
    """The same chart for another patient, with ids of its own."""
    moved = json.loads(json.dumps(chart).replace("Patient/p1", f"Patient/{patient_id}"))
    return [
        r | {"id": patient_id if r["resourceType"] == "Patient" else f"{r['id']}-{patient_id}"}
        for r in moved
    ]
