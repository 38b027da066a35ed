"""The library as one request sees it."""

from pathlib import Path

from msgspec.structs import replace

from smart_app.adapters.policy_files import policy_from_file, policy_from_text
from smart_app.core.policy.library import Library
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
    if result.policy and result.policy.text:
        return library.including(policy_from_text(result.policy.text, "The result's policy"))
    return library
