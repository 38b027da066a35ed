import os
import platform
import re
from pathlib import Path

import click

from benchmarks import (
    batch,
    codes,
    doors,
    eligibility,
    files,
    live,
    masking,
    memory,
    notes,
    packets,
    round_trips,
    worklist,
)
from smart_app.core.errors import ChartproofError


@click.command()
@click.option("--fhir", metavar="URL", help="Load the demo's patients into this HAPI, and use it.")
@click.option(
    "--charts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of plain Synthea bundles, as from `scripts/generate_patients.py --plain`.",
)
@click.option("--rounds", default=9, show_default=True, type=click.IntRange(1))
def bench(fhir: str | None, charts: Path | None, rounds: int) -> None:
    """Measure Chartproof against its goals."""
    print(f"{_processor()}, {os.cpu_count()} cores, {platform.system()} {platform.machine()}")
    print(f"Python {platform.python_version()}. Medians of {rounds} interleaved rounds, warmed up.")
    try:
        live.report(fhir, rounds)
    except ChartproofError as error:
        raise click.ClickException(error.message) from None
    round_trips.report()
    files.report_demo_charts(rounds)
    if charts:
        files.report_folder(charts, rounds)
    doors.report(rounds)
    batch.report(charts)
    for part in (notes, packets, memory, worklist, eligibility, codes, masking):
        part.report(rounds)


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")  # on Linux, `platform` does not know the model
    model = cpuinfo.exists() and re.search(r"model name\s*: (.+)", cpuinfo.read_text())
    return model[1] if model else platform.processor() or "An unnamed processor"


if __name__ == "__main__":
    bench()
