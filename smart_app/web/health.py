"""What a supervisor and a load balancer ask."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from smart_app.desk.clinic import Clinic


def routes(clinic: Clinic) -> Blueprint:
    blueprint = Blueprint("health", __name__, url_prefix="/health")

    @blueprint.get("/alive")
    def alive() -> ResponseReturnValue:
        return {"status": "alive"}

    @blueprint.get("/ready")
    def ready() -> ResponseReturnValue:
        clinic.ask_database()
        return {"status": "ready"}

    return blueprint
