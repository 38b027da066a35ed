"""Generate synthetic patients with Synthea. Needs a JDK (11 or newer) and Maven.

With no options, rewrites the demo's charts in smart_app/sandbox/patients/synthea.
With --plain, writes Synthea's own bundles to a folder, untouched.
"""

import gzip
import json
import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import click

from smart_app.sandbox.patients.charts import CHARTS, REFERENCE_DATE

Resource = dict[str, Any]

DEMO_SEED = 2025
# Patient id: (Synthea's person seed, years of history). Each was picked for a history that suits
# the scenario, out of the 300 people that `-s 2025 -p 300 -a 56-76 -o false` gives.
PEOPLE = {
    "knee-complete": (-1777196764010145335, 5),
    "knee-no-severity": (-6695388452686557848, 5),
    "knee-medicare-advantage": (-2246212683165610553, 5),
    "knee-wrong-side": (-1808340604176894516, 5),
    "bariatric-notes": (7339110904097590601, 5),
    "bariatric-newer-bmi": (-3948214483080890746, 5),
    "glucose-insulin": (8124308792962245857, 4),
    "glucose-old-visit": (8364317881704037053, 3),
    "two-coverages": (3441871017645186795, 3),
    "unknown-payer": (-4150215355352912338, 5),
    "no-order": (-8560522663464284090, 5),
}


@click.command(help=__doc__)
@click.option("--plain", type=click.Path(file_okay=False, path_type=Path), help="Folder to fill.")
@click.option("--seed", default=7, show_default=True, help="Seed for --plain.")
@click.option("--count", default=30, show_default=True, help="Living patients for --plain.")
def main(plain: Path | None, seed: int, count: int) -> None:
    if plain:
        write_plain_bundles(plain, seed, count)
    else:
        for patient_id, (person_seed, years) in PEOPLE.items():
            write_demo_chart(patient_id, person_seed, years)


def write_plain_bundles(folder: Path, seed: int, count: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        patients, _ = run_synthea(Path(scratch), seed, "-p", str(count))
        for bundle in patients:
            shutil.copy(bundle, folder)
    click.echo(f"{folder}: {len(patients)} bundles")


def write_demo_chart(patient_id: str, person_seed: int, years: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        [patient], providers = run_synthea(
            Path(scratch),
            DEMO_SEED,
            *("-ps", str(person_seed), "-a", "56-76"),
            f"--exporter.years_of_history={years}",
            "--generate.append_numbers_to_person_names=false",
            # Synthea's claims name insurers of its own, which would contradict our Coverage.
            "--exporter.fhir.excluded_resources=Claim,ExplanationOfBenefit,Provenance",
        )
        chart = link(patient_id, read_bundles(patient), read_bundles(*providers))
    text = json.dumps(chart, ensure_ascii=False, separators=(",", ":"))
    (CHARTS / f"{patient_id}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    click.echo(f"{patient_id}: {len(chart)} resources")


def link(patient_id: str, chart: list[Resource], directory: list[Resource]) -> list[Resource]:
    """The chart and the providers that it refers to, with every reference as `Type/id`."""
    providers = {
        f"{each['resourceType']}?identifier={identifier(each['identifier'][0])}": each
        for each in directory
        if each["resourceType"] in {"Practitioner", "Organization", "Location"}
    }
    targets = providers | {f"urn:uuid:{each['id']}": each for each in chart}
    chart[0]["id"] = patient_id  # Synthea puts the Patient first.
    for provider in providers.values():
        # These count one run's visits, and a provider must be the same in every chart.
        provider.pop("extension", None)
        if owner := provider.get("managingOrganization"):
            owner["reference"] = f"Organization?identifier={identifier(owner.pop('identifier'))}"

    def literal(match: re.Match[str]) -> str:
        target = targets[match[1]]
        return f'"reference": "{target["resourceType"]}/{target["id"]}"'

    text = json.dumps(chart)
    used = [provider for search, provider in sorted(providers.items()) if search in text]
    linked: list[Resource] = json.loads(
        re.sub(r'"reference": "([^"]+)"', literal, json.dumps(chart + used))
    )
    return linked


def identifier(element: dict[str, str]) -> str:
    return f"{element['system']}|{element['value']}"


def read_bundles(*paths: Path) -> list[Resource]:
    return [entry["resource"] for path in paths for entry in json.loads(path.read_bytes())["entry"]]


def run_synthea(folder: Path, seed: int, *options: str) -> tuple[list[Path], list[Path]]:
    """Returns the patients' bundles, then the bundles of hospitals and practitioners."""
    day = f"{REFERENCE_DATE:%Y%m%d}"
    run(
        # Synthea writes times in the machine's zone, and text in its language.
        *("java", "-Duser.timezone=UTC", "-Duser.language=en", "-Duser.country=US"),
        *("-Dfile.encoding=UTF-8", "-cp", classpath(), "App"),
        *("-s", str(seed), "-cs", str(seed), "-r", day, "-e", day),
        f"--exporter.baseDirectory={folder}",
        *options,
    )
    providers = sorted(folder.glob("fhir/*Information*.json"))
    return sorted(set(folder.glob("fhir/*.json")) - set(providers)), providers


@cache
def classpath() -> str:
    pom = Path(__file__).with_name("synthea-pom.xml")
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "classpath")
        run("mvn", "-f", str(pom), "dependency:build-classpath", f"-Dmdep.outputFile={listing}")
        return listing.read_text()


def run(program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise click.ClickException(f"{program} was not found. Install a JDK and Maven.")
    done = subprocess.run([path, *arguments], capture_output=True, text=True)  # noqa: S603
    if done.returncode:
        raise click.ClickException(f"{program} failed:\n{done.stdout[-2000:]}{done.stderr}")


if __name__ == "__main__":
    main()
