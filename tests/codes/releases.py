"""Made-up releases in CMS's layouts, and a server on this machine that stands in for CMS or NLM."""

import io
import zipfile
from contextlib import closing, contextmanager

from flask import Flask
from werkzeug import Request, Response

from tests.web.clinic import Server


def order_file(codes):
    """`codes` gives each code's billable flag."""
    rows = enumerate(codes.items(), 1)
    return "".join(f"{n:05} {c:7} {flag} {'Short':60} Label of {c}\r\n" for n, (c, flag) in rows)


def whole_order_file(codes):
    return order_file({f"A{n:05}": 1 for n in range(60_000)} | codes | {"Z9989": 1})


def hcpcs_file(whole=True):
    def line(code, words, kind=3, added="20100101", ended=""):
        return f"{code:>5}00100{kind}{words:257}{added:16}{ended}\r\n"

    return "".join(
        [
            line("RT", "A modifier", 7),
            *(line(f"V{n:04}", "Filler") for n in range(5001 * whole)),
            line("J1885", "A drug, in words that go"),
            line("J1885", "on to a second line", 4),
            line("E1165", "A chair"),
            line("E0601", "A device", ended="20261115"),
            line("Q9990", "A new supply", added="20261201"),
        ]
    )


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@contextmanager
def stand_in(answer):
    """`answer` gives a request's status and body. Yields the address and the requests."""
    requests = []

    @Request.application
    def app(request):
        requests.append(request)
        status, body = answer(request)
        return Response(body, status)

    flask = Flask(__name__)
    flask.wsgi_app = app
    with closing(Server()) as server:
        server.run(flask)
        yield server.url, requests


def check(chartproof, *arguments):
    ran = chartproof("codes", "check", *arguments, "--json")
    assert ran.status == 0, ran.out
    return ran.json["codes"]


def statuses(chartproof, codes, day):
    return [item["status"] for item in check(chartproof, *codes.split(), "--date", day)]


def update(chartproof, content, name, *options):
    return chartproof("codes", "update", chartproof.file(content, name), *options, "--json")
