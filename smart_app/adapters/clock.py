"""The time at the clinic, which is the time zone of this machine."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC).astimezone()
