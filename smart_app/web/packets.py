"""The packet: editing its preview, building it, and filing its letter."""

from flask import Blueprint, Response, g, request
from flask.typing import ResponseReturnValue

from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.packet.draft import LONGEST
from smart_app.desk.packets import building, drafting, filing
from smart_app.desk.packets.enclosures import choices
from smart_app.web.launched import about_case, back_to, desk, download, must_be_live, refusals_on
from smart_app.web.packet_page import packet_page
from smart_app.web.searches import words_in_address


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/cases/<case_id>/packet")(packet)
    blueprint.post("/cases/<case_id>/packet")(edit_packet)
    blueprint.post("/cases/<case_id>/packets")(build_packet)
    blueprint.get("/cases/<case_id>/packets/<packet_id>.pdf")(packet_pdf)
    blueprint.post("/cases/<case_id>/packets/<packet_id>/file")(file_letter)
    blueprint.get("/cases/<case_id>/enclosures")(enclosures)
    blueprint.get("/packet-key.pem")(packet_key)


def packet(case_id: str) -> str:
    return packet_page(desk().case(case_id))


def enclosures(case_id: str) -> str:
    case, query = desk().case(case_id), words_in_address()
    found = choices(desk(), case, must_be_live(case), query)
    return about_case("packet/choices.html", case, choices=found, query=query)


def packet_key() -> Response:
    from smart_app.desk.packets.printing import public_key

    return download(public_key(g.clinic).encode(), "packet-key.pem", "application/x-pem-file")


def edit_packet(case_id: str) -> ResponseReturnValue:
    case, form = desk().case(case_id), request.form
    source = must_be_live(case)
    with refusals_on(packet_page, case):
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
    return back_to(".packet", case_id=case.id, _anchor="exhibits" if in_exhibits else "letter")


def build_packet(case_id: str) -> ResponseReturnValue:
    case, form = desk().case(case_id), request.form
    source = must_be_live(case)
    with refusals_on(packet_page, case):
        words, seen, permitted = _reword(case), form.get("seen", ""), bool(form.get("permitted"))
        built = building.build(g.clinic, desk(), case, source, seen, words, permitted)
    return back_to(".packet", case_id=case.id, built=built.id)


def packet_pdf(case_id: str, packet_id: str) -> Response:
    pdf = building.pdf_of(desk(), desk().case(case_id), packet_id)
    return download(pdf, f"packet-{packet_id[:8]}.pdf", "application/pdf")


def file_letter(case_id: str, packet_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    try:
        filing.file_letter(desk(), case, packet_id, g.ehr, must_be_live(case), g.launch.fhir_user)
    except ChartproofError as problem:
        if problem.code not in ("not_filed", "cannot_file"):
            raise
        status = 502 if problem.code == "not_filed" else 403
        return packet_page(case, not_filed={packet_id: problem.message}), status
    return back_to(".packet", case_id=case.id, _anchor="built")


def _reword(case: Case) -> dict[str, str]:
    form = request.form
    typed = {name: form[name] for name in LONGEST if name in form}
    drafting.reword(desk(), case, typed, {name: form.get(f"shown_{name}", "") for name in typed})
    return typed
