"""Codes that stand for a range of body mass index."""

import re
from decimal import ROUND_DOWN, Decimal

from smart_app.core.coding.documented import PASTED, Documented
from smart_app.core.notes.passages import find_passages
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.topics import Topic
from smart_app.core.result import Citation

_BMI = Topic(
    kind="value",
    terms=["BMI", "body mass index"],
    unit="kg/m2",
    between=(Decimal(10), Decimal(150)),
)


def body_mass_in(note: NoteText, label: str) -> Documented:
    ends = [Decimal(number) for number in re.findall(r"\d+(?:\.\d)?", label)]
    if "adult" not in label or not ends:
        return Documented("unclear", "A child's percentile is not read from a note.")
    least, most = (0 if "less" in label else ends[0]), (999 if "greater" in label else ends[-1])
    passages = [p for p in find_passages(note, _BMI, None) if p.stance == "supports"]
    fits = {
        number.is_finite() and least <= number.quantize(Decimal("0.1"), ROUND_DOWN) <= most
        for passage in passages
        if passage.value
        for number, _ in passage.value.range
    }
    quotes = tuple(Citation(PASTED, quote=note.text[p.start : p.end]) for p in passages[:3])
    if fits == {True}:
        return Documented("supported", "The note gives a BMI in this range.", quotes)
    if True in fits:
        return Documented("unclear", "The note gives a BMI in this range, and one outside.", quotes)
    return Documented("not_supported", "The note gives no BMI in this range.", quotes)
