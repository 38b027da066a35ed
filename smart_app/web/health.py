"""What a supervisor and a load balancer ask."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from smart_app.adapters.store.database import require_writable
from smart_app.desk.clinic import Clinic

_WAIT_SECONDS = 2  # longer than a save holds the lock, and shorter than a load balancer waits


def routes(clinic: Clinic) -> Blueprint:
    blueprint = Blueprint("health", __name__, url_prefix="/health")

    @blueprint.get("/alive")
    def alive() -> ResponseReturnValue:
        return {"status": "alive"}

    @blueprint.get("/ready")
    def ready() -> ResponseReturnValue:
        require_writable(clinic.engine, _WAIT_SECONDS)
        return {"status": "ready"}

    return blueprint
