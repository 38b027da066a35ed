"""The time at the clinic, which is the time zone of this machine."""

from datetime import UTC, date, datetime


def now() -> datetime:
    return datetime.now(UTC).astimezone()


def today() -> date:
    return now().date()
