"""The `chartproof` command, run in this process."""

import json
from dataclasses import dataclass
from itertools import count

from click.testing import CliRunner

from smart_app.cli import main
from tests.charts import bundle


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def error(self):
        assert self.status == 2, self.out
        return self.json["error"]["code"]


class Answer(dict):
    """A result, with short ways to ask about it."""

    def status(self, criterion):
        return next(c["status"] for c in self["criteria"] if c["id"] == criterion)

    def said(self, criterion):
        return [s["text"] for s in self["sentences"] if s["criterion"] == criterion]

    def cited(self, criterion):
        sentences = [s for s in self["sentences"] if s["criterion"] == criterion]
        return {c.get("reference") for s in sentences for c in s["citations"]}

    def reasons(self, criterion):
        return [gap["reason"] for gap in self["gaps"] if gap["criterion"] == criterion]


class Command:
    def __init__(self, folder):
        self.folder = folder
        self._numbers = count()

    def __call__(self, *arguments, stdin=None):
        with CliRunner().isolation(stdin) as (out, err, _):
            try:
                main([str(argument) for argument in arguments])
            except SystemExit as stop:
                return Ran(stop.code, out.getvalue().decode(), err.getvalue().decode())

    def file(self, content, name=None):
        """A list of resources is saved as a Bundle, and any other value as it is."""
        path = self.folder / (name or f"file-{next(self._numbers)}.json")
        content = bundle(content) if isinstance(content, list) else content
        content = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def source(self, chart):
        return self.file(chart) if isinstance(chart, list | dict) else chart

    def justify(self, chart, *options):
        ran = self("justify", self.source(chart), *options, "--json")
        assert ran.status == 0, ran.out
        return Answer(ran.json)

    def refusal(self, chart, *options):
        return self("justify", self.source(chart), *options, "--json").error

    def failures(self, result, chart):
        """Each as (criterion, reason). None at all means that `verify` passed."""
        ran = self("verify", self.file(result), "--against", self.source(chart), "--json")
        assert ran.status == (1 if ran.json.get("failures") else 0), ran.out
        return {(failure["criterion"], failure["reason"]) for failure in ran.json["failures"]}
