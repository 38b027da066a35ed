"""Asking a login server, and saying what went wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import requests
from authlib.common.errors import AuthlibBaseError
from joserfc.errors import JoseError

from smart_app.core.errors import ChartproofError

SECONDS = 15


def json_at(url: str, accept: str = "application/json") -> dict[str, Any]:
    reply = requests.get(url, headers={"Accept": accept}, timeout=SECONDS, allow_redirects=False)
    if reply.status_code != 200:
        raise requests.HTTPError(response=reply)
    if not isinstance(found := reply.json(), dict):
        raise ValueError("not a JSON object")
    return found


@contextmanager
def failing_as(code: str, what: str) -> Iterator[None]:
    """Name the cause without quoting the reply, which may hold a token."""
    try:
        yield
    except (AuthlibBaseError, JoseError) as error:
        raise ChartproofError(code, f"{what} ({str(error.error)[:40]}).") from None
    except KeyError as missing:
        raise ChartproofError(code, f"{what}: its answer lacks {missing}.") from None
    except requests.exceptions.SSLError:
        raise ChartproofError(code, f"{what}: its certificate is not trusted here.") from None
    except (requests.ConnectionError, requests.Timeout):
        raise ChartproofError(code, f"{what}: it could not be reached.") from None
    except requests.HTTPError as error:
        raise ChartproofError(code, f"{what} (HTTP {error.response.status_code}).") from None
    except (requests.RequestException, ValueError, TypeError, AttributeError):
        raise ChartproofError(code, f"{what}: its answer could not be read.") from None
