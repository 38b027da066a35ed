"""`POST /api/justify`."""

from flask import Blueprint, Response, request

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.documents import encode
from smart_app.core.errors import ChartproofError
from smart_app.core.request import OPTIONS, read_request
from smart_app.desk.clinic import Clinic


def routes(clinic: Clinic) -> Blueprint:
    blueprint = Blueprint("api", __name__, url_prefix="/api")

    @blueprint.post("/justify")
    def justify() -> Response:
        key = request.authorization and request.authorization.token
        desk = clinic.desk(clinic.holder_of(key or ""))
        options: dict[str, str | None] = dict(request.args.items())
        save = (options.pop("save", None) or "false").lower()
        if set(options) - set(OPTIONS) or save not in ("true", "false"):
            message = f"The options are {', '.join(OPTIONS)} and save=true."
            raise ChartproofError("bad_option", message)
        asked = read_request(options)
        source = ChartFile.from_bytes(request.get_data(), "The request's body")
        result = desk.open_case(source, asked)[1] if save == "true" else desk.try_out(source, asked)
        return Response(encode(result), mimetype="application/json")

    return blueprint
