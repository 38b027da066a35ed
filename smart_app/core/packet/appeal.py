"""An appeal says of the denial only what the case's tracking says now."""

from collections.abc import Iterable, Mapping
from datetime import date

from msgspec import Struct

from smart_app.core.tracking.steps import SENDINGS, Tracking


class Appeal(Struct, frozen=True):
    reason: str
    criterion: str | None
    denied_on: date
    # The keys of all that the payer had. None where something went by another route.
    sent: tuple[str, ...] | None


def appeal_of(tracking: Tracking, keys: Mapping[str, Iterable[str]]) -> Appeal | None:
    """`keys` are those of each packet, by its id."""
    if not (denial := tracking.denial):
        return None
    earlier = tracking.moves[: tracking.moves.index(denial)]
    packets = [step.packet for step in earlier if step.kind in SENDINGS]
    known = packets and all(packet in keys for packet in packets)
    sent = tuple(key for packet in packets for key in keys[packet]) if known else None
    return Appeal(denial.reason, denial.criterion or None, denial.on, sent)
