"""Unguessable strings that stand for something until they expire."""

import secrets
from collections import OrderedDict
from threading import Lock
from time import monotonic
from typing import Generic, TypeVar

T = TypeVar("T")


class Tickets(Generic[T]):
    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._held: OrderedDict[str, tuple[float, T]] = OrderedDict()
        self._lock = Lock()

    def issue(self, value: T) -> str:
        ticket = secrets.token_urlsafe()
        self.add(ticket, value)
        return ticket

    def add(self, ticket: str, value: T) -> None:
        with self._lock:
            self._forget_expired()
            self._held[ticket] = (monotonic() + self._seconds, value)

    def get(self, ticket: str) -> T | None:
        with self._lock:
            self._forget_expired()
            return self._held[ticket][1] if ticket in self._held else None

    def take(self, ticket: str) -> T | None:
        """Like `get`, but only the first caller receives the value."""
        with self._lock:
            self._forget_expired()
            return self._held.pop(ticket)[1] if ticket in self._held else None

    def _forget_expired(self) -> None:
        # All live equally long, so the oldest is always the next to go.
        while self._held and next(iter(self._held.values()))[0] <= monotonic():
            self._held.popitem(last=False)
