import tempfile

import httpx
from flask import Flask

from tests.web.clinic import Server


def test_stopping_closes_the_file_behind_a_long_reply(monkeypatch):
    made, make = [], tempfile.TemporaryFile
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda *a: made.append(make(*a)) or made[-1])
    flask, server = Flask(__name__), Server()
    flask.get("/")(lambda: bytes(2_000_000))
    server.run(flask)
    with httpx.Client() as still_connected:
        still_connected.get(server.url)
        server.close()
        assert [file.closed for file in made] == [True]
