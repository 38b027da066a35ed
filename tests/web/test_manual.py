"""The manual's commands. Those that start no server and call no other host are run."""

import json
import re
import shlex
from pathlib import Path

import click
import pytest

from smart_app.cli import chartproof as command_line
from tests.eligibility.answers import answer
from tests.manual.pages import PAGES, ROOT, blocks
from tests.masking.conftest import name_model  # noqa: F401  (a fixture)
from tests.web.clinic import bundle_of, own_copy

# Listed, so that a command which starts a server or calls out is never run by accident.
OFFLINE = re.compile(
    r"(justify \w+\.json|verify|batch|policy|outcomes|keys|packet-key|signing-key|backup|restore"
    r"|codes (check|level|update \w+\.csv)|eligibility (read|check .*--print-270)"
    r"|worker (queue-\w+|status)|eval --no-model)\b"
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
    while isinstance(command, click.Group) and not words[0].startswith("-"):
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
    Path("cpt.csv").write_text("code,description\n27447,Our knee replacement\n")
    Path("answer.271").write_text(answer())
    Path("history.csv").write_text(blocks(ROOT / "docs/packet.md", "csv")[0])
    (own_home / "launch").mkdir(parents=True, exist_ok=True)
    epic = (ROOT / "launch/epic.yaml").read_text("utf-8")
    (own_home / "launch/epic.yaml").write_text(f"{epic}backend_client_id: robot\n", "utf-8")
    letterhead, checklist = blocks(ROOT / "docs/packet.md", "yaml")
    (own_home / "letterhead.yaml").write_text(re.sub(r"(?m)^(logo|font):.*", "", letterhead))
    (own_home / "checklists").mkdir()
    (own_home / "checklists/acme.yaml").write_text(checklist)
    (own_home / "fee-schedule.csv").write_text(blocks(ROOT / "docs/eligibility.md", "csv")[0])


@pytest.mark.usefixtures("readers_files")
@pytest.mark.parametrize("page", list(filter(offline, PAGES)), ids=lambda page: page.name)
def test_the_offline_commands_run(page, chartproof, request, own_home, monkeypatch):
    if page.name == "packet.md":
        tab = request.getfixturevalue("open_case")("knee-complete").follow("Packet")
        link = tab.press("Build the packet").page.css_first("#built .actions a")
        Path("packet.pdf").write_bytes(tab.client.get(link.attrs["href"]).content)
        chart = bundle_of(request.getfixturevalue("patients")["knee-complete"])
        Path("chart.json").write_bytes(chart)
    if page.name == "running.md":  # the reader has run the app, so there is a database
        assert chartproof("justify", "chart.json", "--save").status == 0
    for words, file in offline(page):
        if words[0] == "restore":
            monkeypatch.setenv("CHARTPROOF_HOME", str(own_home.with_name("new-home")))
            monkeypatch.delenv("CHARTPROOF_DATABASE_URL", raising=False)
        ran = chartproof(*words)
        assert ran.status == 0, (words, ran.out, ran.err)
        assert ran.out
        if file:
            Path(file).write_text(ran.out, "utf-8")
        if words[:2] == ["policy", "new"]:  # the reader edits it, as the page says
            written = re.sub(r"(?m)^   ", "", blocks(page, "yaml")[0])
            (own_home / "policies" / f"{words[2]}.yaml").write_text(written, "utf-8")


@pytest.mark.usefixtures("readers_files")
def test_the_api_answers_the_manuals_requests(app):
    client, headers = app.flask.test_client(), {"Authorization": f"Bearer {app.key()}"}
    requests = [words[-2:] for words, _ in commands(ROOT / "docs/api.md", "curl")]
    bodies = {url: body for body, url in requests if body != "@-"}  # that one is piped from jq
    assert bodies
    for url, body in bodies.items():
        data = Path(body[1:]).read_bytes() if body.startswith("@") else body
        assert client.post(url.partition(":8000")[2], data=data, headers=headers).status_code == 200


@pytest.mark.usefixtures("name_model")
def test_masking_gives_what_the_manual_shows(chartproof):
    typed, shown = blocks(ROOT / "docs/models.md", "console")[0].splitlines()
    assert chartproof("mask", stdin=shlex.split(typed)[2]).out.strip() == shown
