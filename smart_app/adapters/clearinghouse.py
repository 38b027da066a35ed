"""The raw-X12 JSON call of Stedi and of Optum. Neither has been tried live."""

import time
from typing import Any

import httpx
import msgspec
from pydantic import SecretStr

from smart_app.adapters.ehr.transport import pool
from smart_app.adapters.settings import Settings

MAX_REPLY_BYTES = 8 * 2**20

_REFUSALS = {
    400: "refused the request as malformed. Check the payer's ID",
    401: "did not accept our credentials. Check them in the settings",
    403: "did not accept our credentials. Check them in the settings",
    404: "has nothing at that address. Check it in the settings",
    429: "is getting too many requests. Try again in a minute",
}


class NoAnswerError(Exception):
    """Its message never quotes the reply, which may hold patient data or a secret."""


class _Reply(msgspec.Struct):
    x12: str = ""
    access_token: str = ""


def send(settings: Settings, x12: str) -> str:
    """Never tried twice: a payer may count, and a clearinghouse charge for, each inquiry."""
    deadline = time.monotonic() + settings.clearinghouse_seconds
    login = _text(settings.clearinghouse_key)
    if settings.clearinghouse_token_url:
        client = {
            "client_id": settings.clearinghouse_client_id,
            "client_secret": _text(settings.clearinghouse_client_secret),
            "grant_type": "client_credentials",
        }
        token = _post(settings.clearinghouse_token_url, client, "", deadline).access_token
        if not token:
            raise NoAnswerError("The clearinghouse gave no token. Check its token address.")
        login = f"Bearer {token}"
    reply = _post(settings.clearinghouse_url or "", {"x12": x12}, login, deadline)
    if not reply.x12.strip():
        raise NoAnswerError("The clearinghouse's reply holds no X12. Try again, or call the payer.")
    return reply.x12


def _post(url: str, body: dict[str, Any], login: str, deadline: float) -> _Reply:
    if not (login.isascii() and login.isprintable()):
        raise NoAnswerError("The clearinghouse's key or token is not plain text. Check it.")
    # Uncompressed, so that the limit of size holds before anything is unpacked.
    headers = {"Accept": "application/json", "Accept-Encoding": "identity"}
    headers |= {"Authorization": login} if login else {}
    try:
        with pool().stream("POST", url, json=body, headers=headers, timeout=_left(deadline)) as got:
            if (status := got.status_code) != httpx.codes.OK:
                why = _REFUSALS.get(status, "failed. Try again, or call the payer")
                why = "sent us to another address. Check the settings" if got.is_redirect else why
                what, _, mend = why.partition(". ")
                raise NoAnswerError(f"The clearinghouse {what} (HTTP {status}). {mend}.")
            content = bytearray()
            for chunk in got.iter_raw():
                content += chunk
                _left(deadline)
                if len(content) > MAX_REPLY_BYTES:
                    raise NoAnswerError("The clearinghouse's reply is over 8 MB. Call the payer.")
        return msgspec.json.decode(content, type=_Reply)
    except httpx.TimeoutException:
        why = "did not answer in time"
    except httpx.HTTPError:
        why = "could not be reached, or hung up"
    except (ValueError, RecursionError):
        why = "sent a reply that could not be read"
    raise NoAnswerError(f"The clearinghouse {why}. Try again, or call the payer.")


def _left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise httpx.TimeoutException("")
    return seconds


def _text(secret: SecretStr | None) -> str:
    return secret.get_secret_value().strip() if secret else ""
