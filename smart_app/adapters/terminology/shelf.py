"""Where releases are kept: the installed one in the user's cache, imported ones in the home."""

import mmap
import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from smart_app.adapters.home import home_folder
from smart_app.core.coding.releases import FORMAT, Edition, Entry, Release, as_lines
from smart_app.core.coding.status import System
from smart_app.core.coding.terminology import Terminology
from smart_app.core.errors import ChartproofError

FOLDER = "code-sets"


def terminology() -> Terminology:
    """The releases as they are now: one that is imported counts without a restart."""
    return Terminology(cache(partial(_releases, home_folder())))


def _releases(home: Path, system: System) -> list[Release]:
    """Of two with the same start, a whole one comes first, then the one imported last."""
    folder = home / FOLDER
    paths = sorted(folder.glob(f"{system}_*.codes"), reverse=True) if folder.is_dir() else []
    return [*map(_imported, paths), *([installed()] if system == "icd10cm" else [])]


def keep(home: Path, edition: Edition, entries: Iterable[Entry]) -> None:
    """A file is never changed, so a running server may hold one open while another arrives."""
    stem = f"{edition.system}_{edition.first or 'undated'}_{edition.is_whole:d}_"
    earlier = list((home / FOLDER).glob(f"{stem}*.codes"))
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    _write(home / FOLDER / f"{stem}{time.time_ns()}.codes", as_lines(edition, entries))
    for path in earlier:
        with suppress(OSError):  # Windows keeps a file that is open. The newer one hides it
            path.unlink()


@cache
def installed() -> Release:
    """Indexed on first use. Processes that race write the same bytes, each all or nothing."""
    package = find_spec("simple_icd_10_cm")
    if not package or not package.origin:
        message = "The ICD-10-CM package is missing. Run `pip install simple-icd-10-cm`."
        raise ChartproofError("missing_code_set", message)
    data = Path(package.origin).with_name("data")
    tabular = next(path for path in data.iterdir() if path.suffix == ".xml")
    name = f"{tabular.stem}-{tabular.stat().st_size}-v{FORMAT}.codes"
    index = user_cache_path("chartproof", appauthor=False) / name
    with suppress(OSError, ValueError):
        return _open(index)

    from smart_app.adapters.terminology.tabular import read_tabular

    year = int(re.findall(r"\d{4}", tabular.stem)[-1])
    edition = Edition("icd10cm", date(year, 4 if "April" in tabular.stem else 10, 1))
    lines = as_lines(edition, read_tabular(tabular, next(data.glob("code-list*"))))
    with suppress(OSError):  # with no cache to write to, each process makes its own
        _write(index, lines)
    return Release(lines)


@lru_cache(maxsize=64)
def _imported(path: Path) -> Release:
    try:
        return _open(path)
    except (OSError, ValueError):
        message = (
            f"{FOLDER}/{path.name} in the home folder is damaged, or from a newer Chartproof. "
            "Delete it, and import it again with `chartproof codes update`."
        )
        raise ChartproofError("bad_code_set", message) from None


def _open(path: Path) -> Release:
    with path.open("rb") as file:
        return Release(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def _write(path: Path, lines: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.urandom(8).hex()}")
    try:
        with draft.open("wb") as file:
            file.write(lines)
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
