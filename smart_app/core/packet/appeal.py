"""An appeal says of the denial only what the case's tracking says now."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from smart_app.core.tracking.steps import SENDINGS, Step, Tracking


class Appeal(Struct, frozen=True):
    denial: Step
    # The keys of all that the payer had. None where something went by another route.
    sent: tuple[str, ...] | None


def appeal_of(denial: Step, tracking: Tracking, keys: Mapping[str, Iterable[str]]) -> Appeal:
    """`keys` are those of each packet, by its id."""
    earlier = tracking.moves[: tracking.moves.index(denial)]
    packets = [step.packet for step in earlier if step.kind in SENDINGS]
    known = packets and all(packet in keys for packet in packets)
    sent = tuple(key for packet in packets for key in keys[packet]) if known else None
    return Appeal(denial, sent)
