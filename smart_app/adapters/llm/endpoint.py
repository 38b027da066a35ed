"""One request to an OpenAI-compatible endpoint, bounded in time and size."""

import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Self
from urllib.parse import quote, urlsplit

import httpx2
import openai

from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.adapters.settings import Settings
from smart_app.core.errors import ChartproofError
from smart_app.core.model.transcript import NoHelpError, RoundTrip

MAX_REQUEST_BYTES = 128 * 1024
MAX_REPLY_BYTES = 256 * 1024

_SHORTEST_KEY = 16  # a local server takes any word, such as "none"
_TOO_SLOW = "The model did not answer in time."
_MENDS = {
    401: " Check CHARTPROOF_MODEL_KEY.",
    403: " Check CHARTPROOF_MODEL_KEY.",
    404: " Check CHARTPROOF_MODEL_URL and CHARTPROOF_MODEL_NAME.",
    429: " Try again in a minute.",
}
_tls = cache(httpx2.create_ssl_context)  # reading the certificates takes 50 ms


@dataclass(frozen=True)
class Endpoint:
    url: str
    name: str
    seconds: float
    tokens: int
    azure_version: str | None
    key: str = field(repr=False)

    @classmethod
    def of(cls, settings: Settings) -> Self:
        url, name = (settings.model_url or "").strip(), (settings.model_name or "").strip()
        key = settings.model_key.get_secret_value().strip() if settings.model_key else ""
        if not is_private_channel(url) or any(mark in url for mark in "?#@"):
            why = "CHARTPROOF_MODEL_URL must be HTTPS or on this machine, with no query or login."
        elif not name:
            why = "Set CHARTPROOF_MODEL_NAME to the model's name, or to Azure's deployment."
        elif not (key.isascii() and key.isprintable()):
            why = "CHARTPROOF_MODEL_KEY is not plain text."
        else:
            url = url.rstrip("/").removesuffix("/chat/completions")
            if (version := settings.model_azure_version) and "/openai/deployments/" not in url:
                url = f"{url.removesuffix('/openai')}/openai/deployments/{quote(name, safe='')}"
            return cls(url, name, settings.model_seconds, settings.model_tokens, version, key)
        raise ChartproofError("bad_setting", why)

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    def complete(self, request: dict[str, Any], deadline: float, log: list[RoundTrip]) -> bytes:
        """Never tried twice, and never sent on to another address. `log` gets both bodies."""
        line = _Line(self, deadline, log)
        try:
            with openai.OpenAI(
                base_url=self.url,
                api_key="unused",
                default_query={"api-version": self.azure_version} if self.azure_version else None,
                max_retries=0,
                timeout=_left(deadline),
                http_client=httpx2.Client(transport=line, follow_redirects=False),
            ) as client:
                completions = client.chat.completions.with_raw_response
                reply = completions.create(model=self.name, **request).content
        except (openai.APITimeoutError, httpx2.TimeoutException):
            raise NoHelpError("timed_out", _TOO_SLOW) from None
        except openai.APIStatusError as error:
            status = error.status_code
            message = f"The model's server refused (HTTP {status}).{_MENDS.get(status, '')}"
            raise NoHelpError("refused", message) from None
        except openai.APIConnectionError:
            if time.monotonic() >= deadline:
                raise NoHelpError("timed_out", _TOO_SLOW) from None
            message = "The model could not be reached, or hung up."
            raise line.failure or NoHelpError("unreachable", message) from None
        return bytes(reply)

    @property
    def login(self) -> dict[str, str]:
        if self.azure_version:
            return {"api-key": self.key}
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}


class _Line(httpx2.HTTPTransport):
    """Below the SDK, where the bytes are final."""

    def __init__(self, endpoint: Endpoint, deadline: float, log: list[RoundTrip]) -> None:
        super().__init__(verify=_tls())
        self._endpoint, self._deadline, self._log = endpoint, deadline, log
        self.failure: NoHelpError | None = None
        self._socket: socket.socket | None = None

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        if len(body := request.read()) > MAX_REQUEST_BYTES:
            raise self._failed(NoHelpError("too_large", "There is too much text for the model."))
        # The SDK's own headers hold whatever OPENAI_* variables happen to be set. The reply comes
        # uncompressed, so that the limit of size holds before anything is unpacked.
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
        headers |= self._endpoint.login
        hooks = {**request.extensions, "trace": self._note_socket}
        ours = httpx2.Request("POST", request.url, headers=headers, content=body, extensions=hooks)
        # A time-out is for each read, so a server that drips would outlast it.
        timer = threading.Timer(_left(self._deadline), self._hang_up)
        timer.start()
        received = bytearray()
        try:
            reply = super().handle_request(ours)
            for chunk in reply.iter_raw():
                received += chunk
                if len(received) > MAX_REPLY_BYTES:
                    raise self._failed(NoHelpError("too_large", "The model's reply is too long."))
            _left(self._deadline)
        finally:
            timer.cancel()
            text = received[:MAX_REPLY_BYTES].decode(errors="replace")
            if len(key := self._endpoint.key) >= _SHORTEST_KEY:  # a refusal may repeat it
                text = text.replace(key, "[KEY]")
            self._log.append(RoundTrip(body.decode(), text))
        return httpx2.Response(reply.status_code, content=bytes(received))

    def _note_socket(self, event: str, about: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._socket = about["return_value"].get_extra_info("socket")

    def _hang_up(self) -> None:
        if self._socket:
            with suppress(OSError):  # it has just closed
                self._socket.shutdown(socket.SHUT_RDWR)

    def _failed(self, failure: NoHelpError) -> Exception:
        """The SDK would hide ours inside one of its own."""
        self.failure = failure
        return httpx2.ReadError(failure.fallback.message)


def _left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise httpx2.TimeoutException("")
    return seconds
