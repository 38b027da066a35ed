"""The packet: its preview, its edits, and building it."""

import time
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.composition import cited_by, key_of
from smart_app.core.packet.draft import LONGEST
from smart_app.core.packet.preview import Preview
from smart_app.desk.packets import building, drafting, previewing
from smart_app.desk.packets.enclosures import choices
from smart_app.web.case_page import CasePage
from smart_app.web.launched import NEEDS_A_LAUNCH, about_case, desk, live, must_be_live

_NEEDS_ITS_OWN_LAUNCH = (*NEEDS_A_LAUNCH, "other_patient")


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/cases/<case_id>/packet")(packet)
    blueprint.post("/cases/<case_id>/packet")(edit_packet)
    blueprint.post("/cases/<case_id>/packets")(build_packet)
    blueprint.get("/cases/<case_id>/packets/<packet_id>.pdf")(packet_pdf)
    blueprint.get("/cases/<case_id>/enclosures")(enclosures)
    blueprint.get("/packet-key.pem")(packet_key)


def packet(case_id: str) -> str:
    return packet_page(desk().case(case_id))


def packet_page(case: Case, **shown: Any) -> str:
    preview, unread, result = None, None, case.document.result
    if source := live(case):
        try:
            preview = previewing.preview(desk(), case, source)
            result = preview.result
        except ChartproofError as problem:
            if problem.code in _NEEDS_ITS_OWN_LAUNCH:
                raise
            unread = problem
    if preview:
        fresh = replace(case.document, result=result, copies=dict(preview.letter.copies))
        case = case._replace(checked_at=time.time(), document=fresh)
    else:
        desk().record(case, "Listed the packets")
    return render_template(
        "packet/page.html",
        page=CasePage(case),
        result=result,
        live=bool(source),
        preview=preview,
        unread=unread,
        paper=preview and _paper(preview),
        packets=building.packets_of(desk(), case),
        key_of=key_of,
        cited_by=cited_by,
        longest=LONGEST,
        **shown,
    )


def _paper(preview: Preview) -> dict[str, object]:
    from smart_app.adapters.pdf.letterhead import EXAMPLE
    from smart_app.desk.packets.printing import letterhead, unprintable

    try:
        head = letterhead(g.clinic)
        return {"head": head, "example": EXAMPLE, "unprintable": unprintable(preview, head)}
    except ChartproofError as problem:
        return {"problem": problem.message}


def enclosures(case_id: str) -> str:
    case = desk().case(case_id)
    found = choices(desk(), case, must_be_live(case), request.args.get("q", "")[:200])
    return about_case("packet/choices.html", case, choices=found)


def packet_key() -> Response:
    from smart_app.desk.packets.printing import public_key

    headers = {"Content-Disposition": "attachment; filename=packet-key.pem"}
    return Response(public_key(g.clinic), mimetype="application/x-pem-file", headers=headers)


def edit_packet(case_id: str) -> ResponseReturnValue:
    case, form = desk().case(case_id), request.form
    source = must_be_live(case)

    def edit() -> str:
        if "drop" in form:
            drafting.drop(desk(), case, form["drop"].split())
        elif "restore" in form:
            drafting.restore(desk(), case, form["restore"].split())
        elif "swap" in form:
            one, _, other = form["swap"].partition(" ")
            drafting.swap(desk(), case, form.get("shown", "").split(), one, other)
        elif "enclose" in form:
            drafting.enclose(desk(), case, source, form["enclose"])
        elif "leave_out" in form:
            drafting.leave_out(desk(), case, form["leave_out"])
        elif "pages" in form:
            count = min(form.get("count", 0, int), 999)
            drafting.choose_pages(desk(), case, form["reference"], form["pages"], count)
        elif "as_request" in form:
            drafting.start_request(desk(), case)
        else:
            _reword(case)
        in_exhibits = {"enclose", "leave_out", "pages"} & set(form)
        return url_for(".packet", case_id=case.id, _anchor="exhibits" if in_exhibits else "letter")

    return _attempt(case, edit)


def build_packet(case_id: str) -> ResponseReturnValue:
    case, form = desk().case(case_id), request.form
    source = must_be_live(case)

    def build() -> str:
        words, seen, permitted = _reword(case), form.get("seen", ""), bool(form.get("permitted"))
        built = building.build(g.clinic, desk(), case, source, seen, words, permitted)
        return url_for(".packet", case_id=case.id, built=built.id)

    return _attempt(case, build)


def packet_pdf(case_id: str, packet_id: str) -> Response:
    pdf = building.pdf_of(desk(), desk().case(case_id), packet_id)
    headers = {"Content-Disposition": f"attachment; filename=packet-{packet_id[:8]}.pdf"}
    return Response(pdf, mimetype="application/pdf", headers=headers)


def _reword(case: Case) -> dict[str, str]:
    form = request.form
    typed = {name: form[name] for name in LONGEST if name in form}
    drafting.reword(desk(), case, typed, {name: form.get(f"shown_{name}", "") for name in typed})
    return typed


def _attempt(case: Case, deed: Callable[[], str]) -> ResponseReturnValue:
    """A refusal shows the preview again, with what was typed."""
    try:
        return redirect(deed(), 303)
    except ChartproofError as problem:
        if problem.code in _NEEDS_ITS_OWN_LAUNCH:
            raise
        form = request.form
        typed = {n: form[n] for n in LONGEST if n in form and form[n] != form.get(f"shown_{n}")}
        status = 409 if problem.code in ("edit_conflict", "preview_changed") else 422
        return packet_page(case, problem=problem, typed=typed), status
