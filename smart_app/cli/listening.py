"""Listening on a port, and serving an app there under waitress."""

import json
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from smart_app.adapters.documents import MAX_JSON_BYTES
from smart_app.core.errors import ChartproofError

_THREADS = 16
_CONNECTIONS = 400  # a browser keeps up to six open, and Windows can watch 512


class _Refusal(ErrorTask):
    """Waitress refuses a large body before the app sees it, and would say so in plain text."""

    def execute(self) -> None:
        request: Any = self.request
        if (refused := request.error).code == 413:
            message = f"The request's body is over {MAX_JSON_BYTES // 2**20} MB."
            body = json.dumps(ChartproofError("request_entity_too_large", message).as_json())
            headers = [("Content-Type", "application/json")]
            refused.to_response = lambda _: (f"413 {refused.reason}", headers, body.encode())
        super().execute()


class _Channel(HTTPChannel):
    error_task_class = _Refusal


def listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        why = (error.strerror or "").partition(" (")[0]
        message = f"Cannot listen on {host}:{port}: {why}. Choose another --port or --host."
        raise ChartproofError("cannot_listen", message) from None


@contextmanager
def serving(app: Flask, listener: socket.socket, public_url: str) -> Iterator[None]:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short wait is no news
    connections: dict[int, Any] = {}
    server: Any = create_server(
        app,
        connections,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=_CONNECTIONS,
        url_scheme=urlsplit(public_url).scheme,  # HTTPS ends at a proxy in front
        max_request_body_size=MAX_JSON_BYTES + 1,
        ident="",
    )
    server.channel_class = _Channel

    woken = threading.Event()

    def hang_up() -> None:
        woken.wait()  # an earlier reply may wake the loop before our own call has used the trigger
        for channel in list(server.active_channels.values()):
            channel.handle_close()  # `close` alone leaves a long reply's temporary file open
        wasyncore.close_all(connections)

    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown(timeout=2)
        # Sockets are closed by the thread that polls them, which then has nothing left to do.
        server.trigger.pull_trigger(hang_up)
        woken.set()
        thread.join(timeout=2)
