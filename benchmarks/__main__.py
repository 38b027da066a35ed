import os
import platform
import re
from importlib import import_module
from inspect import signature
from pathlib import Path

import click

from smart_app.adapters.collector import collect_seldom
from smart_app.core.errors import ChartproofError

# Each is a module here, whose `report` names the options that it takes.
PARTS = (
    *("live", "round_trips", "files", "cql", "cold", "growth", "doors", "batch"),
    *("notes", "packets", "memory", "worklist", "eligibility", "codes", "masking"),
)


@click.command()
@click.option("--fhir", metavar="URL", help="Load the demo's patients into this HAPI, and use it.")
@click.option(
    "--charts",
    "plain",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of plain Synthea bundles, as from `scripts/generate_patients.py --plain`.",
)
@click.option("--rounds", default=9, show_default=True, type=click.IntRange(1))
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Run this part. Repeatable.")
def bench(only: tuple[str, ...], **options: object) -> None:
    """Measure Chartproof against its goals."""
    collect_seldom()  # as every command does. It speeds up both sides of a ratio
    print(f"{_processor()}, {os.cpu_count()} cores, {platform.system()} {platform.machine()}")
    print(f"Python {platform.python_version()}. Medians of {options['rounds']} interleaved rounds.")
    for part in only or PARTS:
        report = import_module(f"benchmarks.{part}").report
        try:
            report(**{name: options[name] for name in signature(report).parameters})
        except ChartproofError as error:
            raise click.ClickException(error.message) from None


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")  # on Linux, `platform` does not know the model
    model = cpuinfo.exists() and re.search(r"model name\s*: (.+)", cpuinfo.read_text())
    return model[1] if model else platform.processor() or "An unnamed processor"


if __name__ == "__main__":
    bench()
