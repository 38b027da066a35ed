"""The manual's commands. Those that need only files are run, and the rest are parsed."""

import json
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from smart_app.cli import chartproof as command_line
from tests.eligibility.answers import answer
from tests.manual.pages import PAGES, ROOT, blocks
from tests.web.clinic import bundle_of, own_copy

# Listed, so that a command which starts a server or calls out is never run by accident.
OFFLINE = re.compile(
    r"(justify \w+\.json|verify|batch|policy|outcomes|keys|packet-key|codes (check|level)"
    r"|eligibility (read|check .*--print-270))\b"
)


def commands(page, program="chartproof"):
    """The words after the program's name, and the file that its output goes to."""
    for block in blocks(page, "sh", "console"):
        for line in block.replace("\\\n", " ").splitlines():
            start = rf"(?:^|\| |&& )\s*(?:\$ )?(?:\w+=\S* )*(?:\S*/)?{program} (.*)"
            if found := re.search(start, line):
                words = shlex.split(found[1], comments=True)
                end = next((i for i, w in enumerate(words) if w[0] in "<>|&"), len(words))
                yield words[:end], words[end + 1] if words[end : end + 1] == [">"] else None


def offline(page):
    return [(words, file) for words, file in commands(page) if OFFLINE.match(" ".join(words))]


def parse(words):
    """Refuses an unknown command or option, without running it or opening its files."""
    command = command_line
    while isinstance(command, click.Group):
        name, *words = words
        assert name in command.commands
        command = command.commands[name]
    _, left_over, _ = command.make_parser(click.Context(command)).parse_args(words)
    assert left_over == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_exists(page):
    for words, _ in commands(page):
        parse(words)
    for (target, *_), _ in commands(page, "make"):
        assert f"\n{target}:" in (ROOT / "Makefile").read_text("utf-8")
    for words, _ in commands(page, "curl"):
        for path in re.findall(r":8000(/api/[^?\s]*)", " ".join(words)):
            path = path.replace("$CASE", "{case_id}")
            assert f"\n  {path}:" in (ROOT / "docs/openapi.yaml").read_text("utf-8")


@pytest.fixture
def readers_files(patients, own_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CHARTPROOF_PAYER_IDS", "Medicare=CMS")
    patient = own_copy(patients["bariatric-notes"])
    Path("charts").mkdir()
    Path("export").mkdir()
    for name in ("chart.json", "charts/one.json"):
        Path(name).write_bytes(bundle_of(patient))
    Path("export/all.ndjson").write_text("\n".join(map(json.dumps, patient.resources)))
    Path("visit.txt").write_text("Osteoarthritis of the right knee. Obstructive sleep apnea.")
    Path("answer.271").write_text(answer())
    Path("history.csv").write_text(blocks(ROOT / "docs/payers.md", "csv")[0])
    (own_home / "launch").mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "launch/epic.yaml", own_home / "launch")
    (own_home / "letterhead.yaml").write_text("name: Example Valley Clinic\nnpi: 1234567893")


@pytest.mark.usefixtures("readers_files")
@pytest.mark.parametrize("page", list(filter(offline, PAGES)), ids=lambda page: page.name)
def test_the_offline_commands_run(page, chartproof, request, own_home):
    if page.name == "packet.md":
        tab = request.getfixturevalue("open_case")("knee-complete").follow("Packet")
        link = tab.press("Build the packet").page.select_one("#built .actions a")
        Path("packet.pdf").write_bytes(tab.client.get(link["href"]).content)
        chart = bundle_of(request.getfixturevalue("patients")["knee-complete"])
        Path("chart.json").write_bytes(chart)
    for words, file in offline(page):
        ran = chartproof(*words)
        assert ran.status == 0, (words, ran.out, ran.err)
        assert ran.out
        if file:
            Path(file).write_text(ran.out, "utf-8")
        if words[:2] == ["policy", "new"]:  # the reader edits it, as the page says
            written = re.sub(r"(?m)^   ", "", blocks(page, "yaml")[0])
            (own_home / "policies" / f"{words[2]}.yaml").write_text(written, "utf-8")
