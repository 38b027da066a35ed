"""All that passed between us and a model for one job, and why it was of no help if it was not."""

from typing import Literal

from msgspec import Struct

Reason = Literal[
    "no_name_model", "too_large", "unreachable", "timed_out", "refused", "invalid_reply"
]


class Fallback(Struct, frozen=True):
    reason: Reason
    message: str  # our own words, never the model's or its server's


class RoundTrip(Struct, frozen=True):
    """The bodies of one request and its reply, exactly."""

    sent: str
    received: str = ""


class Transcript(Struct, frozen=True, kw_only=True):
    format: int = 1
    job: str
    model: str
    host: str
    exchanges: tuple[RoundTrip, ...]
    fallback: Fallback | None = None


class NoHelpError(Exception):
    """The caller goes on without the model. The transcript names the fallback."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.fallback = Fallback(reason, message)
