"""Taking a Bundle apart, whether it came from a file or from a server."""

from dataclasses import dataclass, field
from typing import Any

from smart_app.core.chart.fields import Field, Resource

SOME_WITHHELD = "The server withheld some results."
_WITHHELD = ("suppressed", "forbidden")
_CUT_SHORT = ("incomplete", "too-costly", "timeout", "transient", "throttled", "exception")


@dataclass
class BundleContents:
    entries: list[tuple[str | None, Resource]] = field(default_factory=list)
    next_page: str = ""
    lost: str = ""  # why something may be missing from it this time
    withheld: str = ""  # why something may always be
    codes: list[str] = field(default_factory=list)  # of the issues that came among the results
    has_error: bool = False

    @property
    def flaw(self) -> str:
        return self.lost or self.withheld

    @property
    def is_only_an_error(self) -> bool:
        return self.has_error and not self.entries

    def take_bundle(self, bundle: Resource) -> None:
        root = Field.root(bundle)
        for link in root.each("link"):
            if link.get("relation").text == "next":
                self.next_page = link.get("url").text
                if not self.next_page:
                    self.lost = "It has a next page with no address."
        if is_redacted(root):
            self.withheld = SOME_WITHHELD
        entries = bundle.get("entry") or []
        for entry in entries if isinstance(entries, list) else [None]:
            if not isinstance(entry, dict):
                self.lost = "It holds an entry that is not a Bundle entry."
            else:
                url = entry.get("fullUrl")
                self.take(entry.get("resource"), url if isinstance(url, str) else None)

    def take(self, resource: Any, url: str | None = None) -> None:
        kind = resource.get("resourceType") if isinstance(resource, dict) else None
        if not isinstance(kind, str):
            self.lost = "It holds an entry that is not a FHIR resource."
        elif kind == "Bundle":
            self.take_bundle(resource)
        elif kind == "OperationOutcome":
            self._take_outcome(Field.root(resource))
        else:
            if not isinstance(resource.get("id"), str):
                resource["id"] = self._id_for(resource, url)
            self.entries.append((url, resource))

    def _id_for(self, resource: Resource, url: str | None) -> str:
        """A transaction's entries need no id, but a citation does."""
        if resource.get("id") is not None:
            return str(resource["id"])
        return (url or "").replace(":", "/").rpartition("/")[2] or f"entry-{len(self.entries) + 1}"

    def _take_outcome(self, outcome: Field) -> None:
        # The issue's text is left out: it may quote the chart.
        self.codes += issue_codes(outcome.resource)
        for issue in outcome.each("issue"):
            if issue.get("severity").text in ("error", "fatal"):
                self.lost = "The server reported an error among the results."
                self.has_error = True
            elif issue.get("code").text in _CUT_SHORT:
                self.lost = "The server says that the results are incomplete."
            elif issue.get("code").text in _WITHHELD:
                self.withheld = SOME_WITHHELD


def is_redacted(bundle: Field) -> bool:
    marks = bundle.each("meta", "security", "code") + bundle.each("meta", "tag", "code")
    return any(mark.text in ("REDACTED", "SUBSETTED") for mark in marks)


def issue_codes(outcome: Resource) -> list[str]:
    """FHIR's own codes, and the vendor's."""
    root = Field.root(outcome)
    codes = root.each("issue", "code") + root.each("issue", "details", "coding", "code")
    return [code.text for code in codes]
