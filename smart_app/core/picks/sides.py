"""Whether a record or a passage is about the other side than the order."""

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.codes import as_concept
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order, reasons_for
from smart_app.core.chart.sides import BodyPart, Side, is_elsewhere, only_part_in, sides_in
from smart_app.core.criteria.reasons import linked_reasons, own_reasons
from smart_app.core.notes.context import wording_of
from smart_app.core.notes.note import Note
from smart_app.core.notes.places import names_a_side, side_of, sides_named
from smart_app.core.notes.text import NoteText
from smart_app.core.picks.telling import concept_of

_OTHER = {"left": "right", "right": "left"}


def part_ordered(order: Order, chart: Chart) -> BodyPart | None:
    request = chart.records.get(order.reference or "")
    if not request:
        return None
    root = Field.root(request)
    own = only_part_in([as_concept(order.name), *root.each("bodySite")])
    return own or only_part_in(reasons_for(root, chart))


def sides_of(record: Field, chart: Chart, part: BodyPart | None) -> set[Side]:
    """Those of this part of the body. A left hip or a left ventricle is no left knee."""
    concepts = [concept_of(record, chart), *record.each("severity")]
    concepts += [reason.concept for reason in own_reasons(record) + linked_reasons(record, chart)]
    concepts += record.each("valueCodeableConcept")
    if is_elsewhere([concepts[0], *record.each("bodySite")], part):
        return set()
    here = [concept for concept in concepts if not is_elsewhere([concept], part)]
    return {
        side
        for side, field in sides_in(here, part)
        if field.path.endswith(".code") or names_a_side(wording_of(field.text))
    }


def why_other_side(sides: set[Side], order: Order) -> str:
    """Completes "The record ..."."""
    if (other := _OTHER.get(order.side or "")) not in sides:
        return ""
    return "names both left and right" if order.side in sides else f"is for the {other} side"


def is_of_other_side(quote: str, note: Note, order: Order, part: BodyPart | None) -> bool:
    """A passage that names no side has that of what stands before it, or else of the title."""
    if not (other := _OTHER.get(order.side or "")):
        return False
    text = note.text if quote in note.text.text else NoteText(quote)
    start = text.text.index(quote)
    places = range(max(text.sentence_at(start), 0), text.sentence_at(start + len(quote) - 1) + 1)
    told = {side for place in places for side in sides_named(text.wording(place), part)}
    if not told - {"other"}:
        told = {found.name for place in places if (found := side_of(text, place, range(1), part))}
    told = told - {"unsure"} or sides_named(wording_of(note.title), part)
    return other in told and told.isdisjoint({order.side, "both"})
