"""Asking a login server, and saying what went wrong."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import requests
from authlib.common.errors import AuthlibBaseError
from joserfc.errors import JoseError

from smart_app.adapters.ehr.transport import MAX_REPLY_BYTES
from smart_app.core.errors import ChartproofError

SECONDS = 15


def json_at(url: str, accept: str = "application/json") -> dict[str, Any]:
    headers, body = {"Accept": accept}, bytearray()
    with requests.get(
        url, headers=headers, timeout=SECONDS, allow_redirects=False, stream=True
    ) as reply:
        if reply.status_code != 200:
            raise requests.HTTPError(response=reply)
        for chunk in reply.iter_content(2**16):
            body += chunk
            if len(body) > MAX_REPLY_BYTES:
                raise ValueError("too large")
    if not isinstance(found := json.loads(body), dict):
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
    except (requests.RequestException, ValueError, TypeError, AttributeError, RecursionError):
        raise ChartproofError(code, f"{what}: its answer could not be read.") from None
