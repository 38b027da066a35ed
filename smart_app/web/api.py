"""The JSON API. It holds no token for an EHR, so each request brings the Bundle."""

import msgspec
from flask import Blueprint, Response, request
from msgspec import Raw, Struct
from msgspec.structs import asdict

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.documents import encode
from smart_app.core.acts import Act
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content
from smart_app.core.request import OPTIONS, read_request
from smart_app.core.result import Result
from smart_app.desk.cases import acts
from smart_app.desk.cases.checking import open_case, try_out
from smart_app.desk.clinic import Clinic
from smart_app.desk.codes.audited import check_for
from smart_app.desk.desk import Desk
from smart_app.desk.eligibility import checking, reading

_OF_A_271 = ("date", "service_type", "code", "allowed", "network")


class _Body(Struct, forbid_unknown_fields=True):
    bundle: Raw
    act: Act | None = None
    file: bytes = b""  # in base64, for an act that attaches


_MOST_BYTES_OF_CODES = 8 * 2**20  # the longest note, with every character escaped


class _Codes(Struct, forbid_unknown_fields=True):
    codes: list[str]
    date: str | None = None
    note: str | None = None


def routes(clinic: Clinic) -> Blueprint:
    blueprint = Blueprint("api", __name__, url_prefix="/api")

    def holders_desk() -> Desk:
        key = request.authorization and request.authorization.token
        return clinic.desk(clinic.holder_of(key or ""))

    @blueprint.post("/justify")
    def justify() -> Response:
        desk, options = holders_desk(), _options((*OPTIONS, "save"))
        save = (options.pop("save", None) or "false").lower()
        if save not in ("true", "false"):
            raise ChartproofError("bad_option", "The option `save` is true or false.")
        asked, source = read_request(options), _chart()
        if save == "false":
            return _reply(try_out(desk, source, asked))
        case_id, result = open_case(desk, source, asked)
        return _reply(result, case=case_id)

    @blueprint.post("/cases/<case_id>/acts")
    def act(case_id: str) -> Response:
        desk = holders_desk()
        case, (body, source) = desk.case(case_id), _body()
        if not (draft := body.act):
            raise ChartproofError("bad_body", "The body has no `act`.")
        if draft.kind == "attach":
            content = Content(body.file, "")
            made, result = acts.attach(desk, case, source, content, draft.title, draft.date)
        else:
            made, result = acts.make(desk, case, source, draft)
        return _reply(result, case=case.id, act=made.id)

    @blueprint.post("/cases/<case_id>/acts/<act_id>/undo")
    def undo(case_id: str, act_id: str) -> Response:
        desk = holders_desk()
        case, (_, source) = desk.case(case_id), _body()
        return _reply(acts.undo(desk, case, source, act_id), case=case.id)

    @blueprint.post("/eligibility/read")
    def read_271() -> Response:
        desk, question = holders_desk(), reading.read_question(_options(_OF_A_271))
        answer = checking.read_271(clinic, desk, request.get_data(), question)
        return _json(answer)

    @blueprint.post("/eligibility/check")
    def check_eligibility() -> Response:
        desk, options = holders_desk(), _options((*OPTIONS, *_OF_A_271))
        asked, given = read_request(options), reading.read_question(options)
        source = _chart()
        checked = checking.check(clinic, desk, source, asked, given)
        return _json(checked.as_json())

    @blueprint.post("/codes/check")
    def check_codes() -> Response:
        desk = holders_desk()
        options, request.max_content_length = _options(("date",)), _MOST_BYTES_OF_CODES
        try:
            asked = msgspec.json.decode(request.get_data(), type=_Codes)
        except (ValueError, RecursionError):
            message = (
                'Send JSON such as {"codes": ["M17.11"], "date": "2026-05-01", "note": "..."}.'
            )
            raise ChartproofError("bad_body", message) from None
        checked = check_for(
            clinic, desk.user, asked.codes, asked.date or options.get("date"), asked.note
        )
        return _json({"codes": checked})

    return blueprint


def _options(known: tuple[str, ...]) -> dict[str, str | None]:
    options: dict[str, str | None] = {k.replace("-", "_"): v for k, v in request.args.items()}
    if set(options) - set(known):
        raise ChartproofError("bad_option", f"The options are {', '.join(dict.fromkeys(known))}.")
    return options


def _chart() -> ChartFile:
    return ChartFile.from_bytes(request.get_data(), "The request's body")


def _body() -> tuple[_Body, ChartFile]:
    try:
        body = msgspec.json.decode(request.get_data(), type=_Body)
    except (ValueError, RecursionError) as error:
        # A wrong value is not repeated: it may be from the chart.
        why = str(error).partition(" - ")[2] if "value" in str(error) else error
        message = f'Send JSON such as {{"bundle": {{...}}, "act": {{...}}}} ({why}).'
        raise ChartproofError("bad_body", message) from None
    return body, ChartFile.from_bytes(bytes(body.bundle), "The `bundle`")


def _json(answer: object) -> Response:
    return Response(encode(answer), mimetype="application/json")


def _reply(result: Result, **ids: str) -> Response:
    return _json(ids | asdict(result))
