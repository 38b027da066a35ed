"""The library as one request sees it."""

from pathlib import Path

from msgspec.structs import replace

from smart_app.adapters.policy_files import policy_from_file, policy_from_text
from smart_app.core.policy.library import Library, Source
from smart_app.core.request import Request
from smart_app.core.result import Result


def with_named_file(request: Request, library: Library) -> tuple[Request, Library]:
    """On the command line, and only there, a policy may be named by its path."""
    name = request.policy
    if not name or name.lower() in library.policies:
        return request, library
    if Path(name).suffix.lower() not in (".yaml", ".yml") and not Path(name).is_file():
        return request, library
    loaded = policy_from_file(Path(name))
    return replace(request, policy=loaded.id), library.including(loaded)


def as_judged(result: Result, library: Library) -> Library:
    """With the policy that a result carries, if it was judged by one from outside the library."""
    if not (used := result.policy) or not used.text:
        return library
    source: Source = "clinic" if used.source == "clinic" else "file"
    return library.including(policy_from_text(used.text, "The result's policy", source))


def policy_change(before: Result, after: Result) -> str:
    """For the audit trail, where a case has moved to another text of its policy."""
    old, new = before.policy, after.policy
    if not old or not new or old.id != new.id or (old.version, old.text) == (new.version, new.text):
        return ""
    if old.version == new.version:
        return f"The policy's file has changed, and still says version {new.version}."
    return f"The case moved from version {old.version} of the policy to version {new.version}."
