"""What each file in a folder is. Exporters agree on no names, so the content decides."""

import gzip
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import Literal, NoReturn

from smart_app.adapters.chart_files.chart_file import ChartFile
from smart_app.adapters.chart_files.entries import Entry, kind_of
from smart_app.adapters.chart_files.unpacking import BROKEN_GZIP, GZIP, holdings_in
from smart_app.adapters.documents import MAX_JSON_BYTES, read_bytes
from smart_app.core.chart.fields import Resource
from smart_app.core.errors import ChartproofError

Role = Literal["bundle", "lines", "one resource", "manifest", "other"]

# Synthea keeps the clinicians and hospitals of all its patients in files of their own.
_PROVIDERS = {"Practitioner": "practitionerInformation", "Organization": "hospitalInformation"}
_LINES = (".ndjson", ".jsonl")
_MEANT_AS_CHARTS = (".json", ".xml", ".zip", ".tar", ".tgz")
_BUNDLE = re.compile(r'\s*\{\s*"resourceType"\s*:\s*"Bundle"')
RESOURCE_TYPE = re.compile(r'"resourceType"\s*:\s*"(\w+)"')
_GLANCE = 4096


@dataclass
class Folder:
    root: Path
    bundles: list[Path] = field(default_factory=list)
    lines: list[Path] = field(default_factory=list)
    manifests: list[Path] = field(default_factory=list)

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix().encode(errors="replace").decode()


def survey(path: Path) -> Folder:
    """Of a folder and all below it, or of one file."""
    if not path.is_dir():
        is_lines = path.is_file() and _role(path) == "lines"  # a pipe can be read only once
        return Folder(path.parent, [path] * (not is_lines), [path] * is_lines)
    roles = {file: _role(file) for file in _files(path)}
    folder, is_export = Folder(path), "lines" in roles.values()
    for file, role in roles.items():
        # An export's list of deletions is a Bundle, and one of its types may have a single line.
        is_deletions = role == "bundle" and "delete" in folder.name(file).lower()
        if role == "lines" or (is_export and (role == "one resource" or is_deletions)):
            folder.lines.append(file)
        elif role in ("bundle", "one resource"):
            folder.bundles.append(file)
        elif role == "manifest":
            folder.manifests.append(file)
    return folder


def types_in(path: Path, types: Iterable[str]) -> list[str]:
    """Which of these a file that is no Bundle seems to hold, by its name or its first lines."""
    try:
        with opened_text(path) as text:
            start = text.read(_GLANCE)
    except (*BROKEN_GZIP, ValueError):
        start = ""
    if re.search(r'"Bundle"|"entry"', start):
        return []
    words = {*RESOURCE_TYPE.findall(start), *re.findall("[A-Za-z]+", path.name)}
    return [kind for kind in types if kind in words]


def bundle_at(path: Path) -> ChartFile:
    file = ChartFile.from_bytes(read_bytes(path, MAX_JSON_BYTES), path.name)
    for kind in _PROVIDERS:
        file.records.add_later(kind, partial(_providers, path.absolute().parent, kind))
    return file


@contextmanager
def opened_text(path: Path) -> Iterator[TextIOWrapper]:
    with ExitStack() as stack:
        stream: BufferedReader | gzip.GzipFile = stack.enter_context(path.open("rb"))
        if stream.peek(2).startswith(GZIP):
            stream = stack.enter_context(gzip.GzipFile(fileobj=stream))
        yield stack.enter_context(TextIOWrapper(stream, json.detect_encoding(stream.peek(4))))


def _files(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> NoReturn:
        raise ChartproofError("unreadable_file", f"Cannot read {error.filename}: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        yield from (
            Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$"))
        )


def _role(path: Path) -> Role:
    name = path.name.lower().removesuffix(".gz")
    if path.exists() and not path.is_file():
        return "other"
    if name.endswith(_LINES):
        return "lines"
    if path.name.startswith(tuple(_PROVIDERS.values())):
        return "other"
    by_name: Role = "bundle" if name.endswith(_MEANT_AS_CHARTS) else "other"
    try:
        with opened_text(path) as text:
            start = text.read(_GLANCE).lstrip()
            if not start.startswith("{"):
                return by_name
            if _BUNDLE.match(start):
                return "bundle"
            if '"transactionTime"' in start or ("manifest" in name and '"entry"' not in start):
                return "manifest"
            if len(line := text.readline(MAX_JSON_BYTES)) == MAX_JSON_BYTES:
                return "bundle"  # reading it will say that it is too large
            first, _, rest = (start + line).partition("\n")
            if kind_of(first) in (None, "Bundle"):
                return "bundle"
            return "lines" if (rest + text.read(_GLANCE)).strip() else "one resource"
    except (*BROKEN_GZIP, ValueError, RecursionError):
        return "bundle" if path.suffix == ".gz" else by_name  # reading it will say what is wrong


@lru_cache(maxsize=8)
def _providers(folder: Path, kind: str) -> list[Resource]:
    return [
        Entry.resource(entry)
        for path in sorted(folder.glob(f"{_PROVIDERS[kind]}*.json*"))
        for entry in holdings_in(read_bytes(path, MAX_JSON_BYTES), path.name).entries
        if entry.kind == kind
    ]
