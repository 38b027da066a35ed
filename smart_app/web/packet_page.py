"""A case's packet tab: the packets built, the advice to hold or send, and the preview."""

import time
from typing import Any

from flask import g
from msgspec.structs import replace

from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.composition import cited_by, key_of
from smart_app.core.packet.draft import LONGEST
from smart_app.core.packet.preview import Preview
from smart_app.desk.memory import enclosures
from smart_app.desk.packets import building, filing, previewing
from smart_app.web.launched import NEEDS_A_LAUNCH, about_case, desk, live


def packet_page(case: Case, **shown: Any) -> str:
    preview = None
    if source := live(case):
        try:
            preview = previewing.preview(desk(), case, source)
        except ChartproofError as problem:
            if problem.code in NEEDS_A_LAUNCH:
                raise
            shown["unread"] = problem
    if preview:
        fresh = replace(case.document, result=preview.result, copies=dict(preview.letter.copies))
        case = case._replace(checked_at=time.time(), document=fresh)
        shown |= {"paper": _paper(preview), "checklist": _checklist(case, preview)}
    else:
        desk().record(case, "Listed the packets")
    packets = building.packets_of(desk(), case)
    return about_case(
        "packet/page.html",
        case,
        preview=preview,
        packets=[(packet, filing.filing_of(desk(), case, packet.id)) for packet in packets],
        why_not_file=packets and filing.why_not(g.ehr, source),
        key_of=key_of,
        cited_by=cited_by,
        longest=LONGEST,
        **shown,
    )


def _checklist(case: Case, preview: Preview) -> dict[str, object]:
    """One that does not load is told in its panel, so that the rest of the page stands."""
    try:
        return {"panel": enclosures.panel(desk(), case, g.source, preview)}
    except ChartproofError as problem:
        return {"problem": problem}


def _paper(preview: Preview) -> dict[str, object]:
    from smart_app.adapters.pdf.letterhead import EXAMPLE
    from smart_app.desk.packets.printing import letterhead, unprintable

    try:
        head = letterhead(g.clinic)
        return {"head": head, "example": EXAMPLE, "unprintable": unprintable(preview, head)}
    except ChartproofError as problem:
        return {"problem": problem.message}
