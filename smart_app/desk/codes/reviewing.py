"""Asking the model to review the codes for a note about the launch's patient."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from smart_app.core.coding.review import reviewable
from smart_app.core.result import CheckedCode
from smart_app.desk.clinic import Clinic
from smart_app.desk.codes.checking import check_codes
from smart_app.desk.desk import Desk
from smart_app.desk.model.door import configured_model, keep
from smart_app.desk.model.known import known_around
from smart_app.desk.sources import Source

if TYPE_CHECKING:
    from smart_app.desk.model.review import Review


def review_for(
    clinic: Clinic,
    desk: Desk,
    source: Source,
    patient: str,
    note: str,
    codes: Sequence[str],
    day: date,
) -> tuple["Review", dict[str, CheckedCode], str]:
    """With Chartproof's own answer for each code, and the id of what was sent."""
    asked, endpoint = reviewable(note, codes), configured_model(clinic.settings)
    from smart_app.desk.model.review import review_codes  # its libraries are an extra

    known = known_around(source, source.open_chart(patient.removeprefix("Patient/")))
    review = review_codes(endpoint, note, asked, day, known)
    sent = keep(desk, review.transcript, patient)
    # What the model adds is checked apart, so that it cannot bear on the codes that were asked.
    checked = dict(zip(asked, check_codes(asked, day, note), strict=True))
    checked |= {r.code: check_codes([r.code], day, note)[0] for r in review.rows if not r.asked}
    return review, checked, sent
