"""Reads and searches on one FHIR base. A failure is an outcome, never an empty result."""

import atexit
import time
from collections.abc import Callable
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any
from urllib.parse import quote, urlencode

import httpx

from smart_app.adapters.bundles import Contents
from smart_app.adapters.documents import decode
from smart_app.adapters.ehr.addresses import within
from smart_app.adapters.notes import content_of
from smart_app.core.chart.chart import Outcome
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.notes.note import Content

PAGE_SIZE = 500
MAX_PAGES = 200
MAX_REPLY_BYTES = 64 * 2**20
DEADLINE_SECONDS = 60
_REQUEST_SECONDS = 20

# Given the token that was just refused, or None, it returns the one to use.
Tokens = Callable[[str | None], str | None]


class UnreadError(Exception):
    def __init__(self, outcome: Outcome, detail: str, status: int | None = None) -> None:
        super().__init__(detail)
        self.outcome = outcome
        self.detail = detail
        self.status = status


@cache
def pool() -> httpx.Client:
    # It serves every user, so it keeps no cookie. It follows no redirect: that would move a token.
    client = httpx.Client(cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])))
    atexit.register(client.close)
    return client


class FhirClient:
    """For one piece of work: its deadline runs from the moment that it is made."""

    def __init__(self, base: str, tokens: Tokens, http: httpx.Client | None = None) -> None:
        self.base = base.rstrip("/")
        self._tokens = tokens
        self._http = http or pool()
        self._deadline = time.monotonic() + DEADLINE_SECONDS

    def read(self, reference: str) -> Resource | None:
        """None where the server says that there is no such resource, or no longer."""
        kind, _, id_ = reference.partition("/")
        if not kind.isalpha() or not id_.strip("."):
            return None
        try:
            resource = self._get(f"{self.base}/{kind}/{quote(id_, safe='')}", kind)
        except UnreadError as unread:
            if unread.status in (404, 410):
                return None
            raise
        if resource.get("id") != id_:
            raise UnreadError(
                "failed", "The server answered with another record, as after a merge."
            )
        return resource

    def search(self, kind: str, filters: dict[str, str], max_pages: int = MAX_PAGES) -> Contents:
        """Every page, until there is no `next`: a server's `total` cannot be trusted."""
        contents = Contents()
        url = f"{self.base}/{kind}?{urlencode({'_count': PAGE_SIZE} | filters)}"
        seen: set[str] = set()
        while True:
            contents.next_page = ""
            try:
                contents.take_bundle(self._get(url, "Bundle"))
            except UnreadError as unread:
                if not seen:
                    raise
                contents.flaw = unread.detail
            seen.add(url)
            if not contents.next_page:
                return contents
            following = within(self.base, contents.next_page, url)
            if not following:
                contents.flaw = "The next page is at another address, where no token may go."
            elif following in seen or len(seen) >= max_pages:
                contents.flaw = "The pages do not come to an end."
            else:
                url = following
                continue
            return contents

    def download(self, link: str) -> Content | str:
        """A note's content. A server may answer with a Binary, or with the bytes themselves."""
        if not (url := within(self.base, link, f"{self.base}/")):
            return "Its content is at another address, where no token may go."
        body = self._fetch(url)
        if "json" not in body.type:
            return body
        return content_of(Field.root(_resource(body, "Binary")))

    def _get(self, url: str, expected: str) -> Resource:
        return _resource(self._fetch(url), expected)

    def _fetch(self, url: str) -> Content:
        token = self._tokens(None)
        status, body = self._send(url, token)
        if status == 401 and token and (fresh := self._tokens(token)) != token:
            status, body = self._send(url, fresh)
        if status != 200:
            outcome: Outcome = "refused" if status in (400, 403, 404, 405, 410, 501) else "failed"
            why = {401: "did not accept the login", 403: "does not allow this read"}
            said = why.get(status, "refused it" if outcome == "refused" else "could not answer")
            raise UnreadError(outcome, f"The server {said} (HTTP {status}).", status)
        return body

    def _send(self, url: str, token: str | None) -> tuple[int, Content]:
        # Without no-cache, HAPI answers a repeated search from a copy up to a minute old.
        headers = {"Accept": "application/fhir+json", "Cache-Control": "no-cache"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        body = bytearray()
        try:
            with self._http.stream("GET", url, headers=headers, timeout=self._time_left()) as reply:
                for chunk in reply.iter_bytes():
                    body += chunk
                    self._time_left()
                    if len(body) > MAX_REPLY_BYTES:
                        raise UnreadError("failed", "The server's answer is too large.")
        except httpx.TimeoutException:
            raise UnreadError("failed", "The server did not answer in time.") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError):
            raise UnreadError("failed", "The server could not be reached, or hung up.") from None
        return reply.status_code, Content(bytes(body), reply.headers.get("Content-Type", ""))

    def _time_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise UnreadError("failed", f"Reading the chart took over {DEADLINE_SECONDS} seconds.")
        return min(left, _REQUEST_SECONDS)


def _resource(body: Content, expected: str) -> Resource:
    try:
        resource: Any = decode(body.data)
    except (ValueError, RecursionError, ArithmeticError):
        resource = None
    if not isinstance(resource, dict) or resource.get("resourceType") != expected:
        raise UnreadError("failed", f"The server's answer is not a FHIR {expected} in JSON.")
    return resource
