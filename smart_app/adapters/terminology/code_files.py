"""The files that a clinic imports: CMS's ICD-10-CM and HCPCS releases, and its own CPT list."""

import io
import re
import zipfile
import zlib
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from smart_app.adapters.documents import too_large
from smart_app.adapters.spreadsheets import MAX_BYTES, DateOrder, text_of
from smart_app.adapters.terminology.cpt_list import read_cpt_list
from smart_app.core.coding.releases import Edition, Entry
from smart_app.core.errors import ChartproofError

_ICD = r"(?P<key>[A-Z]\d[0-9A-Z]{1,5}|QA\d[0-9A-Z]{0,4})"
_ORDER = re.compile(rf"\d{{5}} {_ICD} +(?P<billable>[01]) (?P<labels>\S.*)")
_CODES = re.compile(rf"{_ICD} +(?<=^.{{8}})(?P<label>\S.*)")
_HCPCS = re.compile(r"(?:[A-Z]\d{4}|   \w\w)[\d ]{5}[3478]")
_MEMBERS = (r"icd10cm.order(?!.*addenda).*\.txt", r"icd10cm.codes(?!.*addenda).*\.txt")
_QUARTERS = {"jan": 1, "apr": 4, "jul": 7, "oct": 10}
_SHORT_LABEL = 61  # columns, before the long one


class CodeFile(NamedTuple):
    edition: Edition
    entries: list[Entry]
    passed_over: tuple[int, ...] = ()  # the lines of a list that hold no CPT code


def read_code_file(
    data: bytes, name: str, first: date | None = None, dates: DateOrder | None = None
) -> CodeFile:
    """`first` is the day it takes effect. CMS's files say that only in their names."""
    names = name
    if data.startswith(b"PK\x03\x04"):
        member, data = _unzipped(data, name)
        names = f"{member} {name}"
    every_line = re.split(r"\r\n?|\n", text_of(data, name).replace("\xa0", " "))
    lines = [(number, line.rstrip()) for number, line in enumerate(every_line, 1) if line.strip()]
    opening = lines[0][1] if lines else ""
    # A release is whole if it is about as long as CMS's are, and runs to their last codes.
    if _HCPCS.match(opening):
        entries = _hcpcs(lines, name)
        is_whole = len(entries) > 5000 and entries[-1].key.startswith("V5")
        return CodeFile(Edition("hcpcs", first or _quarter(names, name), is_whole), entries)
    if form := next((form for form in (_ORDER, _CODES) if form.match(opening)), None):
        entries = [_diagnosis(form.match(line), number, name) for number, line in lines]
        is_whole = len(entries) > 60_000 and any(entry.key == "Z9989" for entry in entries)
        return CodeFile(Edition("icd10cm", first or _fiscal_start(names, name), is_whole), entries)
    entries, passed_over = read_cpt_list(data, name, dates)
    return CodeFile(Edition("cpt", first, is_whole=False), entries, passed_over)


def _unzipped(data: bytes, name: str) -> tuple[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [m for m in archive.infolist() if "__MACOSX" not in m.filename]
            for pattern in (*_MEMBERS, r"anweb.*\.txt"):
                found = [m for m in members if re.search(f"(?i){pattern}$", m.filename)]
                if len(found) > 1:
                    raise _bad(f"{name} holds several releases. Import them one at a time.")
                if found and found[0].file_size > MAX_BYTES:
                    raise too_large(name, MAX_BYTES)
                if found:
                    return found[0].filename, archive.read(found[0])
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise _bad(f"{name} is damaged or cut short. Download it again.") from None
    if any(member.filename.startswith("xl/") for member in members):
        raise ChartproofError("not_csv", f"{name} is a workbook. Save its sheet as CSV.")
    raise _bad(
        f"{name} holds no code file. From CMS, take ICD-10-CM's “Code Descriptions in Tabular "
        "Order”, or the “Alpha-Numeric HCPCS File”."
    )


def _diagnosis(found: re.Match[str] | None, number: int, name: str) -> Entry:
    if not found:
        raise _bad(f"{name}, line {number}: this is not as CMS writes it. Import CMS's own file.")
    if found.re is _CODES:
        return Entry(found["key"], True, found["label"])
    labels = found["labels"]
    return Entry(found["key"], found["billable"] == "1", labels[_SHORT_LABEL:] or labels)


def _hcpcs(lines: list[tuple[int, str]], name: str) -> list[Entry]:
    """Record type 3 opens a code, 4 goes on with its description; 7 and 8 are modifiers."""
    entries: dict[str, Entry] = {}
    for number, line in lines:
        key, kind, words = line[:5], line[10:11], line[11:91].strip()
        if kind == "3" and _HCPCS.match(line):
            entries[key] = Entry(key, True, words, (), _day(line[268:276]), _day(line[284:292]))
        elif kind == "4" and key in entries:
            entries[key] = entries[key]._replace(label=f"{entries[key].label} {words}")
        elif kind not in ("3", "7", "8"):
            raise _bad(f"{name}, line {number}: this is not as CMS writes it.")
    if not entries:
        raise _bad(f"{name} holds no HCPCS code.")
    return sorted(entries.values())


def _day(digits: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(digits)
    return None


def _fiscal_start(names: str, name: str) -> date:
    """The file for 2026 starts in October 2025. April's has the same name, in another zip."""
    year = _year(names, name)
    if re.search(r"(?i)(?<![a-z])apr(il)?(?![a-z])", names):
        return date(year, 4, 1)
    return date(2021, 1, 1) if year == 2021 and "jan" in names.lower() else date(year - 1, 10, 1)


def _quarter(names: str, name: str) -> date:
    if not (month := re.search("|".join(_QUARTERS), names.lower())):
        raise _undated(name)
    return date(_year(names, name), _QUARTERS[month[0]], 1)


def _year(names: str, name: str) -> int:
    found = re.search(r"(?i)(?:order|codes|hcpc)[_-]?(20\d\d)(?!\d)", names)
    if not (found := found or re.search(r"(?<!\d)(20\d\d)(?!\d)", names)):
        raise _undated(name)
    return int(found[1])


def _undated(name: str) -> ChartproofError:
    message = f"The name {name} does not say when it takes effect. Add --from YYYY-MM-DD."
    return ChartproofError("undated_release", message)


def _bad(message: str) -> ChartproofError:
    return ChartproofError("bad_code_file", message)
