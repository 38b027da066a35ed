"""Loading a release of a code set, from a file or from CMS."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path

from msgspec import Struct

from smart_app.adapters.documents import read_bytes
from smart_app.adapters.home import home_folder
from smart_app.adapters.spreadsheets import MAX_BYTES, DateOrder
from smart_app.adapters.terminology import shelf
from smart_app.adapters.terminology.code_files import CodeFile, read_code_file
from smart_app.core.errors import ChartproofError


class Imported(Struct, frozen=True):
    source: str
    first: date | None
    last: date | None
    codes: int
    billable: int
    notices: list[str]


def import_file(path: Path, first: date | None, dates: DateOrder | None) -> Imported:
    return _keep(read_code_file(read_bytes(path, MAX_BYTES), path.name, first, dates))


def fetch_releases(day: date) -> list[Imported]:
    """ICD-10-CM and HCPCS for that date of service. One is kept though the other fails."""
    from smart_app.adapters.terminology import online

    base = online.read_code_settings().cms_url

    def fetch(names: Iterable[str]) -> Imported:
        for name in names:
            if (data := online.download(base, name)) is None:
                continue
            if not data.startswith(b"PK"):
                raise ChartproofError("bad_code_file", f"What CMS sent as {name} is no zip file.")
            return _keep(read_code_file(data, name))
        raise ChartproofError("no_release", f"CMS has no file named {name}.")

    imported, failed = [], []
    wanted = {"ICD-10-CM": online.diagnosis_files(day), "HCPCS": online.hcpcs_files(day)}
    for title, names in wanted.items():
        try:
            imported.append(fetch(names))
        except ChartproofError as error:
            failed.append(f"{title} was not updated: {error.message}")
    if failed:
        done = [f"{each.source} was loaded." for each in imported]
        mend = "Download the file from cms.gov, and run `chartproof codes update FILE`."
        raise ChartproofError("update_failed", " ".join([*done, *failed, mend]))
    return imported


def _keep(file: CodeFile) -> Imported:
    edition, entries, passed_over = file
    shelf.keep(home_folder(), edition, entries)
    notices = []
    if not edition.is_whole and edition.system != "cpt":
        notices.append("This is only part of a release, so a code that it lacks is not ruled out.")
    if passed_over:
        notices.append(
            f"Rows that hold no CPT code were passed over: {len(passed_over)}, "
            f"the first on line {passed_over[0]}."
        )
    last = edition.last if edition.first else None
    billable = sum(entry.billable for entry in entries)
    return Imported(edition.name, edition.first, last, len(entries), billable, notices)
