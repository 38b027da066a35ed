"""Charts in files: Bundles, gzipped or not, and bulk exports."""

from pathlib import Path

from smart_app.adapters.chart_files.chart_file import ChartFile
from smart_app.adapters.chart_files.export import Export
from smart_app.adapters.chart_files.folders import bundle_at, survey
from smart_app.core.errors import ChartproofError

__all__ = ["ChartFile", "charts_at"]


def charts_at(path: Path) -> ChartFile | Export:
    folder = survey(path)
    if folder.lines:
        return Export(folder)
    if not path.is_dir():
        return bundle_at(path)
    message = (
        f"{path} is a folder of Bundles. Name one of them, or check all with `chartproof batch`."
        if folder.bundles
        else f"{path} holds no Bundle and no NDJSON."
    )
    raise ChartproofError("not_a_bundle", message)
