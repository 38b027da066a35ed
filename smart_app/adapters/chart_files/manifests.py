"""What an export's manifest says is missing from it. Absent is not the same as none."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path
from urllib.parse import parse_qs

from smart_app.adapters.documents import MAX_JSON_BYTES, parse_json, read_bytes
from smart_app.core.chart.fields import Field
from smart_app.core.errors import ChartproofError


def missing_types(paths: list[Path], kinds: Collection[str], found: Counter[str]) -> dict[str, str]:
    """Why each type may not be all there, given how many lines of each were found."""
    try:
        documents = [parse_json(read_bytes(path, MAX_JSON_BYTES), path.name) for path in paths]
    except ChartproofError as error:
        return dict.fromkeys(kinds, error.message)
    manifests = [m for document in documents if (m := Field({}, "", document)).get("output")]
    outputs = [output for manifest in manifests for output in manifest.each("output")]
    flaws = {}
    for kind in kinds:
        counts = [o.get("count").value for o in outputs if o.get("type").text == kind]
        stated = sum(count for count in counts if isinstance(count, int))
        limits = [_limit(manifest, kind) for manifest in manifests]
        if found[kind] < max(stated, None in counts):
            flaws[kind] = f"The manifest lists more {kind} records than the folder holds."
        elif limits and all(limits):
            flaws[kind] = limits[0]
    return flaws


def _limit(manifest: Field, kind: str) -> str:
    asked = parse_qs(manifest.get("request").text.partition("?")[2])
    if "_type" in asked and kind not in ",".join(asked["_type"]).replace(" ", "").split(","):
        return f"The export did not ask for {kind}."
    if "_since" in asked or "_until" in asked:
        return "The export holds only the changes of a period."
    if any(f"{kind}?" in query for query in asked.get("_typeFilter", ())):
        return f"The export asked for only some {kind} records."
    return ""
