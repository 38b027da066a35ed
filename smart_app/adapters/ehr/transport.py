"""One request to an EHR: with its token, within a deadline, and tried again where that can help."""

import atexit
import re
import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy
from time import sleep
from typing import NamedTuple

import httpx

from smart_app.adapters.ehr.addresses import within
from smart_app.adapters.ehr.habits import Habits
from smart_app.core.chart.chart import Outcome
from smart_app.core.notes.note import Content

MAX_REPLY_BYTES = 64 * 2**20
PAUSES = (0.1, 0.4)  # in seconds, before the second and the third try
_LONGEST_PAUSE = 20  # a person is waiting
MAY_PASS = (408, 429, 500, 502, 503, 504)
_REDIRECTS = (301, 302, 303, 307, 308)

# Given the token that was just refused, or None, it returns the one to use.
Tokens = Callable[[str | None], str | None]


class UnreadError(Exception):
    def __init__(
        self, outcome: Outcome, detail: str, status: int | None = None, offered: bool = True
    ) -> None:
        super().__init__(detail)
        self.outcome = outcome
        self.detail = detail
        self.status = status
        self.offered = offered


class Reply(NamedTuple):
    status: int  # 0 where the server could not be reached, or hung up
    body: Content
    headers: httpx.Headers


class _Write(NamedTuple):
    content: bytes
    headers: dict[str, str]


@cache
def pool() -> httpx.Client:
    # It serves every user, so it keeps no cookie.
    client = httpx.Client(cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])))
    atexit.register(client.close)
    return client


class Transport:
    """For one piece of work: its deadline runs from the moment that it is made."""

    def __init__(self, base: str, tokens: Tokens, habits: Habits) -> None:
        self._base = base
        self._tokens = tokens
        self._habits = habits
        self._http = pool()
        self._deadline = time.monotonic() + habits.deadline_seconds
        self._not_before = 0.0  # a server that asks for a pause asks it of all our requests

    def locate(self, link: str, page: str) -> str | None:
        """Where a link on `page` leads, or None if that is where no token may go."""
        for alias in (alias.rstrip("/") for alias in self._habits.base_aliases):
            if link.startswith((f"{alias}/", f"{alias}?")):
                link = self._base + link.removeprefix(alias)
        return within(self._base, link, page)

    def get(self, url: str) -> Reply:
        for _ in range(3):
            reply = self._persist(url)
            if reply.status not in _REDIRECTS:
                return reply
            if not (target := self.locate(reply.headers.get("Location", ""), url)):
                raise UnreadError("failed", "The server redirects to where no token may go.")
            url = target
        raise UnreadError("failed", "The server's redirects do not come to an end.")

    def post(self, url: str, content: bytes, headers: dict[str, str]) -> Reply:
        """Never tried again, but after a 401: a write that seems to have failed may have worked."""
        return self._authorized(url, _Write(content, headers))

    def _persist(self, url: str) -> Reply:
        reply = self._authorized(url)
        for pause in PAUSES:
            if reply.status and reply.status not in MAY_PASS:
                break
            asked = _pause_asked(reply.headers)
            if asked > min(_LONGEST_PAUSE, self._deadline - time.monotonic()):
                raise UnreadError(
                    "failed",
                    f"The server is busy, and asks us to wait {asked:.0f} seconds.",
                    reply.status,
                )
            self._not_before = max(self._not_before, time.monotonic() + asked)
            sleep(pause)
            reply = self._authorized(url)
        if not reply.status:
            raise UnreadError("failed", "The server could not be reached, or hung up.")
        return reply

    def _authorized(self, url: str, write: _Write | None = None) -> Reply:
        sleep(max(self._not_before - time.monotonic(), 0))
        token = self._tokens(None)
        reply = self._send(url, token, write)
        if reply.status == 401 and token and (fresh := self._tokens(token)) != token:
            return self._send(url, fresh, write)
        return reply

    def _send(self, url: str, token: str | None, write: _Write | None) -> Reply:
        # Without no-cache, HAPI answers a repeated search from a copy up to a minute old.
        headers = {"Accept": "application/fhir+json, */*;q=0.5", "Cache-Control": "no-cache"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        method, content = ("POST", write.content) if write else ("GET", None)
        headers |= write.headers if write else {}
        chunks, size = [], 0
        try:
            with self._http.stream(
                method, url, content=content, headers=headers, timeout=self._time_left()
            ) as reply:
                for chunk in reply.iter_bytes():
                    self._time_left()
                    if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                        raise UnreadError("failed", "The server's answer is too large.")
                    chunks.append(chunk)
        except httpx.TimeoutException:  # a second wait as long would help nobody
            raise UnreadError("failed", "The server did not answer in time.") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError):
            return Reply(0, Content(b"", ""), httpx.Headers())
        body = Content(b"".join(chunks), reply.headers.get("Content-Type", ""))
        return Reply(reply.status_code, body, reply.headers)

    def _time_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            limit = self._habits.deadline_seconds
            raise UnreadError("failed", f"Reading the chart took over {limit:g} seconds.")
        return min(left, self._habits.request_seconds)


def _pause_asked(headers: httpx.Headers) -> float:
    """`Retry-After` holds seconds or a date. Medplum gives the reset time in `RateLimit`."""
    asked = headers.get("Retry-After", "").strip()
    if re.fullmatch(r"\d{1,9}(\.\d+)?", asked):
        return float(asked)
    try:
        return parsedate_to_datetime(asked).timestamp() - time.time()
    except ValueError:
        spent = re.search(r"r=0; *t=(\d{1,9})|reset=(\d{1,9})", headers.get("RateLimit", ""))
        return float(spent[1] or spent[2]) if spent else 0
