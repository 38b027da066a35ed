"""Where a token may go."""

from ipaddress import ip_address

import httpx
from pydantic import SecretStr

from smart_app.core.errors import ChartproofError


def is_private_channel(url: str) -> bool:
    """HTTPS, or plain HTTP that never leaves this machine."""
    try:
        parsed = httpx.URL(url)
        if parsed.scheme == "http":
            return parsed.host == "localhost" or ip_address(parsed.host).is_loopback
    except (httpx.InvalidURL, ValueError):
        return False
    return parsed.scheme == "https" and bool(parsed.host)


def token_for(url: str, secret: SecretStr | None) -> str | None:
    """`url` must be as typed on the command line: CHARTPROOF_TOKEN goes nowhere else."""
    if any(mark in url for mark in "?#@"):
        raise ChartproofError("bad_source", "Give the FHIR base URL alone, with no query or login.")
    token = secret.get_secret_value().strip() if secret else None
    if token and not is_private_channel(url):
        message = "CHARTPROOF_TOKEN is sent only over HTTPS, or to this machine."
        raise ChartproofError("insecure_source", message)
    return token


def within(base: str, link: str, page: str) -> str | None:
    """`link`, as found on `page`, made absolute; or None if it leads outside `base`."""
    try:
        root, url = httpx.URL(base), httpx.URL(page).join(link)
    except httpx.InvalidURL:
        return None
    same_server = (url.scheme, url.host, url.port) == (root.scheme, root.host, root.port)
    # HAPI's further pages are at the bare base.
    below = f"{url.path}/".startswith(f"{root.path.rstrip('/')}/")
    climbs = ".." in url.path.split("/")
    return str(url) if same_server and below and not climbs and not url.userinfo else None
