"""Finding the configured model, and keeping and showing what it was sent.

A door imports this late, and only where `settings.model_url` is set."""

from typing import TYPE_CHECKING, TypeVar

import msgspec

from smart_app.adapters.settings import Settings
from smart_app.adapters.store import audit, transcripts
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.formats import load
from smart_app.adapters.store.transcripts import Asked
from smart_app.core.errors import ChartproofError
from smart_app.core.model.transcript import Transcript
from smart_app.core.prose import counted
from smart_app.desk.desk import Desk

if TYPE_CHECKING:
    from smart_app.adapters.llm.endpoint import Endpoint

Outcome = TypeVar("Outcome")


def configured_model(settings: Settings) -> "Endpoint":
    if not settings.model_url:
        message = "No model is configured. Set CHARTPROOF_MODEL_URL and CHARTPROOF_MODEL_NAME."
        raise ChartproofError("no_model", message)
    try:
        from smart_app.adapters.llm.endpoint import Endpoint  # slow to load, and an extra
    except ModuleNotFoundError:
        message = "The library that speaks to a model is not installed. Run `make install-all`."
        raise ChartproofError("no_model", message) from None
    return Endpoint.of(settings)


def keep(
    desk: Desk, transcript: Transcript, about: Case | str | None, outcome: object = None
) -> str:
    """Gives the transcript's id. `about` is a case, a patient's reference or nobody, and `outcome`
    any Struct that the job wants back from `outcome_of`."""
    patient, case_id = (
        (about.document.result.patient, about.id) if isinstance(about, Case) else (about, None)
    )
    content, made = (msgspec.json.encode(each).decode() for each in (transcript, outcome))
    detail = f"{transcript.job}: {counted(len(transcript.exchanges), 'request')}"
    detail += f" to {transcript.model} at {transcript.host}."
    if transcript.fallback:
        detail += f" Went on without it. {transcript.fallback.message}"
    with transaction(desk.engine) as connection:
        audit.record(connection, desk.user, "Asked the model", patient, case_id, detail)
        return transcripts.add(
            connection, desk.user, (patient, case_id), transcript.job, content, made
        )


def asked_on(desk: Desk, case: Case) -> list[Asked]:
    """Newest first."""
    with transaction(desk.engine) as connection:
        return transcripts.of_case(connection, desk.user, case.id)


def outcome_of(asked: Asked, shape: type[Outcome]) -> Outcome:
    return load(asked.outcome, shape)


def open_transcript(desk: Desk, id_: str) -> tuple[Asked, Transcript]:
    with transaction(desk.engine) as connection:
        if not (found := transcripts.get(connection, desk.user, id_)):
            raise ChartproofError("case_not_found", "Nothing was sent to a model under that id.")
        asked, content = found
        action = "Viewed what a model was sent"
        audit.record(connection, desk.user, action, asked.patient, asked.case_id, asked.job)
    return asked, load(content, Transcript)
