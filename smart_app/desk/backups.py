"""Backing a clinic up, and restoring it."""

import filecmp
import os
from contextlib import ExitStack
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import URL, Connection

from smart_app.adapters import backups
from smart_app.adapters.settings import Settings
from smart_app.adapters.store import audit, copying
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import database_at, require_database, transaction
from smart_app.core.errors import ChartproofError
from smart_app.desk.clinic import Clinic

# The demo is no part of the clinic, and a database's files cannot be copied while it runs.
_LEFT_OUT = (".*", "*/.*", "demo", "lost+found", "*.db", "*.db-*", "*.sqlite*")
_SCRATCH = ".chartproof-"
_BEGAN = "Began a backup"


class Inventory(NamedTuple):
    cases: int
    files: int
    database: str  # its kind, which shows when CHARTPROOF_DATABASE_URL was forgotten
    unaudited: str = ""  # why only the backup's own audit trail has the backup


def back_up(settings: Settings, user: User, file: Path) -> Inventory:
    require_database(settings)
    home = settings.made_home()
    if file.exists():
        raise ChartproofError("file_exists", f"{file} exists already. Give a new name.")
    if file.resolve().is_relative_to(home.resolve()):
        message = "A backup in the home folder would be lost with it. Name another folder."
        raise ChartproofError("bad_option", message)
    if not file.parent.is_dir():
        raise ChartproofError("bad_option", f"There is no folder {file.parent}.")
    with (
        Clinic.without_ehrs(settings) as clinic,
        TemporaryDirectory(prefix=_SCRATCH, dir=file.parent) as scratch,
    ):
        unaudited = ""
        try:
            clinic.record(user, _BEGAN)
        except ChartproofError as error:  # a database that takes no writes most needs a backup
            unaudited = error.message
        database, draft = Path(scratch, backups.DATABASE), Path(scratch, "draft")
        cases = copying.copy_out(clinic.engine, database)
        if unaudited:
            _audit_in(database, user)
        files = _files_in(home)  # after the database, so that each packet's key is among them
        members = {f"{backups.HOME}/{name}": home / name for name in files}
        backups.write(draft, {backups.DATABASE: database} | members)
        draft.rename(file)
    return Inventory(cases, len(files), clinic.engine.dialect.name, unaudited)


def _audit_in(copy: Path, user: User) -> None:
    engine = database_at(URL.create("sqlite", database=str(copy)))
    try:
        with transaction(engine) as connection:
            audit.record(connection, user, _BEGAN)
    finally:
        engine.dispose()


def restore(settings: Settings, user: User, file: Path) -> Inventory:
    """Files that are there already must be the backup's own: a killed restore can be rerun."""
    home = settings.made_home()
    with TemporaryDirectory(prefix=_SCRATCH, dir=home) as scratch:
        backups.unpack(file, Path(scratch))
        unpacked = Path(scratch, backups.HOME)
        files = _files_in(unpacked)
        present = [name for name in _files_in(home) if not file.samefile(home / name)]
        for name in present:
            if name not in files or not filecmp.cmp(home / name, unpacked / name, shallow=False):
                message = f"{home} has its own {name}. Restore into an empty home folder."
                raise ChartproofError("not_empty", message)
        with Clinic.without_ehrs(settings) as clinic, ExitStack() as on_failure:

            def finish(connection: Connection) -> None:
                audit.record(connection, user, "Restored a backup")
                for name in sorted(set(files) - set(present)):
                    (home / name).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                    (unpacked / name).chmod(0o600)
                    on_failure.callback((unpacked / name).rename(home / name).unlink)

            cases = copying.copy_in(Path(scratch, backups.DATABASE), clinic.engine, finish)
            on_failure.pop_all()
    return Inventory(cases, len(files), clinic.engine.dialect.name)


def _files_in(home: Path) -> list[str]:
    def is_kept(path: Path) -> bool:
        return not any(fnmatch(path.relative_to(home).as_posix(), out) for out in _LEFT_OUT)

    def refuse(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):  # or it would be left out without a word
            raise error

    found: list[Path] = []
    for folder, folders, names in os.walk(home, onerror=refuse, followlinks=True):
        folders[:] = [name for name in folders if is_kept(Path(folder, name))]
        found += (Path(folder, name) for name in names)
    return sorted(p.relative_to(home).as_posix() for p in found if is_kept(p) and p.is_file())
