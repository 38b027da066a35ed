"""Reads, searches and creates on one FHIR base. A failure is an outcome, never an empty result."""

import re
from typing import Any
from urllib.parse import quote, urlencode

from smart_app.adapters.bundles import BundleContents, issue_codes
from smart_app.adapters.documents import decode, encode
from smart_app.adapters.ehr.habits import OUTCOME_CODES, WITHHOLDING_CODES, Habits
from smart_app.adapters.ehr.transport import Reply, Tokens, Transport, UnreadError
from smart_app.adapters.notes import content_of
from smart_app.core.chart.chart import Outcome
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.notes.note import Content

__all__ = ["FhirClient", "Tokens", "UnreadError"]

MAX_PAGES = 200
WANTS_PARAMETERS = "wants other search parameters"
DOCTOR_CAN_SAY = "; `chartproof doctor` can say which"
_PARAMETER_ISSUES = {"required", "invalid", "value", "business-rule"}
_REFUSALS = (400, 403, 404, 405, 410, 422, 501)
_REASONS = {401: "did not accept the login", 403: "does not allow this read", 429: "is too busy"}


class FhirClient:
    """For one piece of work: its deadline runs from the moment that it is made."""

    def __init__(self, base: str, tokens: Tokens, habits: Habits | None = None) -> None:
        self.base = base.rstrip("/")
        self.habits = habits or Habits()
        self._transport = Transport(self.base, tokens, self.habits)
        self._meanings = OUTCOME_CODES | self.habits.outcome_codes

    def read(self, reference: str) -> Resource | None:
        """None where the server says that there is no such resource, or no longer."""
        kind, _, id_ = reference.partition("/")
        if not kind.isalpha() or not id_.strip("."):
            return None
        reply = self._transport.get(f"{self.base}/{kind}/{quote(id_, safe='')}")
        if reply.status in (404, 410) and not self._meanings.keys() & self._issues(reply):
            return None
        resource = self._resource(reply, kind)
        if resource.get("id") != id_:
            raise UnreadError(
                "failed", "The server answered with another record, as after a merge."
            )
        return resource

    def search(
        self, kind: str, filters: dict[str, str], max_pages: int = MAX_PAGES
    ) -> BundleContents:
        """Every page, until there is no `next`: a server's `total` cannot be trusted."""
        url = f"{self.base}/{kind}?{urlencode({'_count': self.habits.page_size} | filters)}"
        contents, expired = self._pages(url, max_pages)
        if expired:  # a server forgets its pages after a while, so start once more
            contents, _ = self._pages(url, max_pages)
        for code in sorted(self._meanings.keys() & contents.codes):
            if code in WITHHOLDING_CODES and not contents.has_error:
                contents.withheld = self._meanings[code]
            else:
                contents.lost = self._meanings[code]
        if contents.is_only_an_error:
            raise UnreadError("failed", contents.flaw)
        return contents

    def download(self, link: str) -> Content | str:
        """A note's content. A server may answer with a Binary, or with the bytes themselves."""
        if not (url := self._transport.locate(link, f"{self.base}/")):
            return "Its content is at another address, where no token may go."
        reply = self._transport.get(url)
        is_fhir = "json" in reply.body.type or b'"resourceType"' in reply.body.data[:40]
        if reply.status == 200 and not is_fhir:
            return reply.body
        return content_of(Field.root(self._resource(reply, "Binary")))

    def create(self, resource: Resource, unless: dict[str, str]) -> str:
        """Its reference. Many servers ignore `unless`, the search that finds an earlier copy.

        After an UnreadError that is not `refused`, it may have been created all the same."""
        kind = resource["resourceType"]
        headers = {"Content-Type": "application/fhir+json"}
        headers |= {"If-None-Exist": urlencode(unless)} if unless else {}
        reply = self._transport.post(f"{self.base}/{kind}", encode(resource), headers)
        if 400 <= reply.status < 500 and reply.status != 408:
            raise UnreadError("refused", f"It answered HTTP {reply.status}.", reply.status)
        if reply.status != 201:  # with 200, a server that misread `unless` may mean any record
            said = f"answered HTTP {reply.status}" if reply.status else "hung up"
            raise UnreadError("failed", f"The server {said}.", reply.status)
        if place := re.search(rf"\b{kind}/[^/?#\s]+", reply.headers.get("Location", "")):
            return place[0]
        raise UnreadError("failed", "The server did not say where it put it.")

    def _pages(self, url: str, max_pages: int) -> tuple[BundleContents, bool]:
        contents, seen = BundleContents(), set[str]()
        while True:
            contents.next_page = ""
            try:
                contents.take_bundle(self._resource(self._transport.get(url), "Bundle"))
            except UnreadError as unread:
                if not seen:
                    raise
                contents.lost = f"A further page could not be read. {unread.detail}"
                return contents, unread.status in (400, 404, 410)
            seen.add(url)
            if not contents.next_page:
                return contents, False
            following = self._transport.locate(contents.next_page, url)
            if not following:
                contents.lost = "The next page is at another address, where no token may go."
            elif following in seen or len(seen) >= max_pages:
                contents.lost = "The pages do not come to an end."
            else:
                url = following
                continue
            return contents, False

    def _resource(self, reply: Reply, expected: str) -> Resource:
        found = self._json(reply)
        if reply.status == 200 and found.get("resourceType") == expected:
            return found
        issues, status = self._issues(reply), reply.status
        outcome: Outcome = "refused" if status in _REFUSALS else "failed"
        if known := next((self._meanings[code] for code in issues if code in self._meanings), ""):
            raise UnreadError(outcome, known, status)
        if status == 200:
            raise UnreadError("failed", f"The server's answer is not a FHIR {expected} in JSON.")
        # athena says 403 where it means that a parameter is missing.
        if outcome == "refused" and _PARAMETER_ISSUES.intersection(issues):
            why = WANTS_PARAMETERS + DOCTOR_CAN_SAY
        else:
            why = _REASONS.get(status, "refused it" if outcome == "refused" else "could not answer")
        has_none = status in (404, 405, 501) or (status == 400 and issues == ["not-supported"])
        offered = not has_none or "html" in reply.body.type  # a gateway's page says nothing of it
        raise UnreadError(outcome, f"The server {why} (HTTP {status}).", status, offered)

    def _issues(self, reply: Reply) -> list[str]:
        found = self._json(reply)
        return issue_codes(found) if found.get("resourceType") == "OperationOutcome" else []

    def _json(self, reply: Reply) -> Resource:
        data = reply.body.data
        for own, standard in self.habits.code_systems.items():
            data = data.replace(f'"{own}"'.encode(), f'"{standard}"'.encode())
        for alias in self.habits.base_aliases:
            data = data.replace(f'"{alias.rstrip("/")}/'.encode(), f'"{self.base}/'.encode())
        try:
            found: Any = decode(data)
        except (ValueError, RecursionError, ArithmeticError):
            return {}
        return found if isinstance(found, dict) else {}
