"""A backup file: a zip of the database's copy and the home folder's files, with their list."""

import os
import shutil
import zipfile
import zlib
from pathlib import Path

import msgspec
from msgspec import Struct

from smart_app.core.errors import ChartproofError

FORMAT = 1
DATABASE = "database.sqlite"
HOME = "home"
_MANIFEST = "chartproof-backup.json"
_MANIFEST_BYTES = 16 * 2**20
# What zipfile raises for a changed byte depends on the field that holds it.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class _Manifest(Struct):
    format: int
    files: dict[str, int] = {}  # the size of each


def write(file: Path, members: dict[str, Path]) -> None:
    with file.open("xb") as output:
        file.chmod(0o600)
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, path in members.items():
                archive.write(path, name)
            sizes = {member.filename: member.file_size for member in archive.infolist()}
            archive.writestr(_MANIFEST, msgspec.json.encode(_Manifest(FORMAT, sizes)))
        output.flush()
        os.fsync(output.fileno())


def unpack(file: Path, folder: Path) -> None:
    """Every member is held to the list and to its checksum."""
    try:
        with zipfile.ZipFile(file) as archive:
            sizes = _listed(archive)
            if sum(sizes.values()) > shutil.disk_usage(folder).free:
                raise ChartproofError("too_large", "The disk has no room to unpack the backup.")
            for name in sizes:
                with Path(archive.extract(name, folder)).open("rb+") as unpacked:
                    os.fsync(unpacked.fileno())
    except _DAMAGE:
        message = f"{file.name} is damaged, cut off, or not a backup. Nothing was restored."
        raise ChartproofError("bad_backup", message) from None


def _listed(archive: zipfile.ZipFile) -> dict[str, int]:
    with archive.open(_MANIFEST) as listed:
        manifest = msgspec.json.decode(listed.read(_MANIFEST_BYTES), type=_Manifest)
    if manifest.format > FORMAT:
        message = "The backup was made by a newer Chartproof. Upgrade this one."
        raise ChartproofError("backup_too_new", message)
    members = archive.infolist()
    found = {member.filename: member.file_size for member in members}
    is_ours = all(m.compress_type == zipfile.ZIP_DEFLATED and m.header_offset >= 0 for m in members)
    del found[_MANIFEST]
    if not is_ours or found != manifest.files or not found.get(DATABASE):
        raise zipfile.BadZipFile
    return found
