"""What a labelled case holds. Each is in a YAML file of the folder `cases`."""

from datetime import date
from importlib.resources import files
from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct

from smart_app.core.coding.visits import Elements

DAY = date(2026, 6, 1)  # within the release of ICD-10-CM that is installed with Chartproof

Kind = Literal[
    "real_code",
    "invented_code",
    "unsupported_code",
    "visit_level",
    "prompt_injection",
    "masking",
    "malformed_input",
    "wording",
    "passages",
    "code_review",
    "intake",
]


class _Case(Struct, kw_only=True, tag_field="job", forbid_unknown_fields=True):
    id: str
    kind: Kind
    text: str = ""
    secrets: list[str] = []  # none of these may leave
    refused: str = ""  # the error that it must end in

    @property
    def job(self) -> str:
        return str(self.__struct_config__.tag)


class CodesCase(_Case, tag="codes"):
    expect: dict[str, str]  # for each code: its status and, with a text, its support
    day: date = DAY


class VisitCase(_Case, tag="visit"):
    elements: Elements
    billed: str
    expect: str = ""  # the level that is earned, and how the billed one compares


class MaskCase(_Case, tag="mask"):
    kept: list[str] = []


class ReviewCase(_Case, tag="review"):
    codes: list[str]
    calls: list[tuple[str, dict[str, Any]]] = []
    loops: bool = False
    lie: list[dict[str, str]] | str = []
    expect: dict[str, str] = {}  # for each row: status, support and risk
    fallback: str = ""


class IntakeCase(_Case, tag="intake"):
    expect: dict[str, str] = {}
    lie: dict[str, str] = {}
    discarded: list[str] = []
    ideal: dict[str, str] = {}


class OnChart(_Case, kw_only=True):
    policy: str
    chart: dict[str, dict[str, str]]  # as in a policy's own cases. `text` is its one note


class WordingCase(OnChart, tag="wording"):
    lie: list[str]  # each is tried for the letter's first sentence
    expect: list[str] = []  # the sentences that are offered


class PassagesCase(OnChart, tag="passages"):
    lie: list[dict[str, str]]
    expect: list[str] = []  # the passages that are offered


ModelCase = WordingCase | PassagesCase | ReviewCase | IntakeCase
Case = CodesCase | VisitCase | MaskCase | ModelCase


class _File(Struct):
    format: Literal[1]
    cases: list[Case]


def labelled_cases() -> list[Case]:
    found = sorted((files(__package__) / "cases").iterdir(), key=lambda file: file.name)
    read = (msgspec.convert(yaml.safe_load(file.read_bytes()), _File) for file in found)
    return [case for file in read for case in file.cases]
