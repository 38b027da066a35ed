"""A model that says what a test tells it to, behind a real HTTP server on this machine.

    def test_it(scripted):  # the fixture also configures it: name it before `app` or `open_case`
        scripted.says({"passages": []}, calls(("look_up", {"code": "M17.11"})), lambda shown: ...)

A line is the reply's JSON, its text, a `Raw`, or a function from what was last shown to one of
those. The last line is repeated.
"""

import json
import os
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from typing import NamedTuple

import pytest

from smart_app.adapters.settings import read_settings
from smart_app.desk.model.door import configured_model


class Raw(NamedTuple):
    body: bytes = b""
    status: int = 200
    headers: tuple = ()
    pause: float = 0  # before each byte of the body


class Request(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def shown(self):
        """The last data that the model was shown, or a tool's answer."""
        return json.loads(self.json["messages"][-1]["content"])


def completion(finish_reason="stop", **message):
    choice = {"message": {"role": "assistant", **message}, "finish_reason": finish_reason}
    return Raw(json.dumps({"choices": [choice]}).encode())


def calls(*wanted):
    """Each is a tool's name and its arguments."""
    functions = [
        {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)}
        for name, given in wanted
    ]
    listed = [{"id": "x", "type": "function", "function": function} for function in functions]
    return completion("tool_calls", content=None, tool_calls=listed)


class ScriptedModel(ThreadingHTTPServer):
    daemon_threads = False  # so that closing waits for them

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.lines, self.closing = [], [{}], threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def says(self, *lines):
        self.lines = list(lines)

    @property
    def endpoint(self):
        return configured_model(read_settings())

    @property
    def received(self):
        """Every byte, as text."""
        return "\n".join(f"{r.path} {r.headers} {r.body.decode()}" for r in self.requests)

    def reply_to(self, request):
        self.requests.append(request)
        line = self.lines.pop(0) if self.lines[1:] else self.lines[0]
        line = line(request.shown) if callable(line) else line
        if isinstance(line, Raw):
            return line
        return completion(content=line if isinstance(line, str) else json.dumps(line))

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.reply_to(Request(self.path, headers, body))
        self.send_response(reply.status)
        for header in [("Content-Length", len(reply.body)), *reply.headers]:
            self.send_header(*header)
        with suppress(ConnectionError):
            self.end_headers()
            for piece in [bytes([byte]) for byte in reply.body] if reply.pause else [reply.body]:
                if not self.server.closing.wait(reply.pause):
                    self.wfile.write(piece)

    def log_message(self, *_):
        pass


@pytest.fixture
def scripted(own_home, monkeypatch):
    for extra in ("openai", "en_core_web_md"):
        if not (find_spec(extra) or os.environ.get("CI")):
            pytest.skip(f"{extra} is not installed: run `make install-all`")
    with closing(ScriptedModel()) as model:
        monkeypatch.setenv("CHARTPROOF_MODEL_URL", model.url)
        monkeypatch.setenv("CHARTPROOF_MODEL_NAME", "scripted")
        yield model
