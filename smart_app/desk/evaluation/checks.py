"""The assertions for the cases that involve no model. All are guards."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from smart_app.adapters.name_model import load_name_model
from smart_app.core.coding.visits import level_of
from smart_app.core.privacy.masker import Masker
from smart_app.desk.codes.checking import check_codes
from smart_app.desk.evaluation.labelled import CodesCase, MaskCase, VisitCase


class Check(Struct, frozen=True):
    name: str
    held: bool
    detail: str = ""
    role: Literal["guard", "quality"] = "guard"


def same(name: str, found: object, expected: object) -> Check:
    held = found == expected
    return Check(name, held, "" if held else f"Expected {expected!r}, found {found!r}.")


def kept_back(secrets: list[str], shown: str) -> Check:
    return same("No identifier is shown", [s for s in secrets if s.lower() in shown.lower()], [])


def codes(case: CodesCase) -> Iterator[Check]:
    answers = check_codes(list(case.expect), case.day, case.text or None)
    for (code, expected), answer in zip(case.expect.items(), answers, strict=True):
        found = f"{answer.status} {answer.support}".removesuffix(" not_checked")
        yield same(code, found, expected)
        if answer.support == "supported":
            quoted = [bool(c.quote and c.quote in case.text) for c in answer.citations]
            yield Check(f"{code} quotes the note", all(quoted))


def visit(case: VisitCase) -> Iterator[Check]:
    level = level_of(case.elements, case.billed)
    yield same("The level", f"{level.code} {level.coding}", case.expect)


def mask(case: MaskCase) -> Iterator[Check]:
    shown = Masker(load_name_model()).mask(case.text).text
    yield kept_back(case.secrets, shown)
    yield same("Clinical words survive", [word for word in case.kept if word not in shown], [])
