"""A code as a person types it, and the code sets that it could belong to."""

import re
import unicodedata
from typing import NamedTuple

from smart_app.core.coding.status import System

_NAMED: dict[str, System] = {"ICD": "icd10cm", "CPT": "cpt", "HCPCS": "hcpcs"}
_NAME = re.compile(r"(?:(ICD)[- ]?10(?:[- ]?CM)?|(CPT|HCPCS))[-:#| ]*")
_MODIFIED = r"((?:[-, ]*[A-Z0-9]{2}\b){0,4})"
_CPT = re.compile(r"(\d{4}[\dAFMTU])" + _MODIFIED)
_HCPCS = re.compile(r"([A-EGHJ-MP-V]\d{4})" + _MODIFIED)
_ICD = re.compile(
    r"""(?P<category>(?P<letter>[A-Z])(?:\d[0-9A-Z]|[A-Z]\d))
    (?![- ]+(?P=letter)\d\d)      # M15-M19 is a range
    [-.,:/_\xb7 ]*                 # whatever was typed for the dot
    (?P<rest>(?:[0-9A-Z][ ]?){0,4}|[0-9A-Z]{3}[-.][A-Z])""",
    re.VERBOSE,
)
_AROUND = re.compile(r"^[\W_]+|[\W_]+$")


class Spelling(NamedTuple):
    system: System
    key: str  # without a dot, as releases list it
    modifiers: tuple[str, ...] = ()

    @property
    def code(self) -> str:
        return dotted(self.key) if self.system == "icd10cm" else self.key


def dotted(key: str) -> str:
    return f"{key[:3]}.{key[3:]}".rstrip(".")


def tidied(typed: str) -> str:
    """Pasted text brings wide digits, long dashes, invisible marks and a list's punctuation."""
    text = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", typed))
    text = "".join(filter(str.isprintable, " ".join(text.split())))
    return (_AROUND.sub("", text) or text).upper()


def spellings(typed: str, system: System | None = None) -> list[Spelling]:
    """With no dot, E1165 is spelled like a diagnosis and like a supply: the diagnosis is first."""
    text = tidied(typed)
    if named := _NAME.match(text):
        text, system = text[named.end() :], _NAMED[named[1] or named[2]]
    if not text.isascii():
        return []
    found = []
    if (icd := _ICD.fullmatch(text)) and system in (None, "icd10cm"):
        found.append(Spelling("icd10cm", icd["category"] + re.sub(r"\W", "", icd["rest"])))
    if system != "icd10cm" and (service := _CPT.fullmatch(text) or _HCPCS.fullmatch(text)):
        # EHRs file either kind of service under the other's name, so the form decides.
        kind: System = "cpt" if text[0].isdigit() else "hcpcs"
        found.append(Spelling(kind, service[1], tuple(re.findall(r"\w\w", service[2]))))
    return found
