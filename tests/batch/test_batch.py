"""`chartproof batch`, with real worker processes."""

import csv
import gzip
import io
import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from tests.batch.exports import export, lines, of
from tests.charts import bariatric_chart, bmi, bundle, changed, monitor_chart, note, order, patient

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes in /proc")


@pytest.fixture
def folder(chartproof):
    (chartproof.folder / "charts" / "later").mkdir(parents=True)
    chartproof.file(bariatric_chart(), "charts/a.json")
    chartproof.file('{"resourceType": "Bundle", "entry": [', "charts/b.json")
    family = [*of("p2", monitor_chart()), patient("p3"), *of("gone", [order("43644")])]
    chartproof.file(family, "charts/c.json")
    low = bundle(of("p4", [*bariatric_chart()[:-1], bmi(22)]))
    chartproof.file(gzip.compress(json.dumps(low).encode()), "charts/later/d.json.gz")
    chartproof.file([], "charts/hospitalInformation1700000000000.json")
    chartproof.file("Tomorrow's list.", "charts/README.txt")
    return chartproof.folder / "charts"


def rows(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


def outline(ran):
    return [(r["source"], r["patient"], r.get("decision") or r["error"]["code"]) for r in rows(ran)]


def test_each_chart_gets_a_line_and_a_bad_one_stops_no_other(chartproof, folder):
    ran = chartproof("batch", folder, "--json", "--jobs", 3)
    assert outline(ran) == [
        ("a.json", "Patient/p1", "review"),
        ("b.json", None, "not_json"),
        ("c.json", "Patient/p2", "ready"),
        ("c.json", "Patient/p3", "no_order"),
        ("c.json", "Patient/gone", "dangling_reference"),
        ("later/d.json.gz", "Patient/p4", "not_met"),
    ]
    assert (ran.status, ran.err) == (0, "6 charts: 1 ready, 1 review, 1 not met, 3 error.\n")
    assert rows(ran)[0] == {"source": "a.json"} | chartproof.justify(folder / "a.json")
    assert not chartproof.failures(rows(ran)[2], folder / "c.json")
    assert chartproof("batch", folder, "--json", "--jobs", 1).out == ran.out


def test_an_export_gives_each_patient_the_result_of_their_own_bundle(chartproof):
    charts = {"p2": of("p2", monitor_chart()), "p3": of("p3", bariatric_chart())}
    everyone = [*charts["p2"], *charts["p3"], *of("gone", [order("43644")])]
    folder = export(chartproof.folder / "export", everyone, "{}.ndjson.gz", gzip.compress)
    (folder / "Immunization.ndjson").write_text('{"resourceType": "Immunization"}\n{"resou')
    damaged, *results, gone = rows(chartproof("batch", folder, "--json"))
    assert results == [
        {"source": "Patient.ndjson.gz"} | chartproof.justify(chart) for chart in charts.values()
    ]
    assert "Immunization.ndjson, line 2" in damaged["error"]["message"]
    assert (gone["patient"], gone["error"]["code"]) == ("Patient/gone", "dangling_reference")


def test_a_patient_whom_the_export_deletes_has_no_line(chartproof):
    folder = export(chartproof.folder / "export", [*bariatric_chart(), patient("p2")])
    deletion = bundle([]) | {"entry": [{"request": {"method": "DELETE", "url": "Patient/p2"}}]}
    (folder / "deleted.ndjson").write_bytes(lines([deletion]))
    assert [row["patient"] for row in rows(chartproof("batch", folder, "--json"))] == ["Patient/p1"]


def test_the_table_is_for_a_person(chartproof, folder):
    heading, first, second, *_, totals = chartproof("batch", folder).out.splitlines()
    assert heading.split() == ["Decision", "Conf.", "Service", "Patient", "Missing"]
    assert first.split() == "review 0.67 43644 Ada Quill (Patient/p1) prior_treatment".split()
    assert "b.json is not JSON" in second
    assert totals == "6 charts: 1 ready, 1 review, 1 not met, 3 error."


def test_cells_stay_text_in_a_spreadsheet(chartproof):
    name = [{"text": '=SUM(1,2) "Zoë"\nQuill'}]
    chartproof.file(changed(bariatric_chart(), "p1", name=name), "-list.json")
    ran = chartproof("batch", chartproof.folder, "--csv", "--code", "00100")
    [row] = csv.DictReader(io.StringIO(ran.out))
    assert (row["source"], row["code"]) == ("'-list.json", "'00100")
    assert (row["name"], row["decision"]) == ('\'=SUM(1,2) "Zoë" Quill', "no_policy")


@pytest.mark.parametrize("option", [("--patient", "p2"), ("--order", "ServiceRequest/order-p2")])
def test_a_patient_or_an_order_picks_out_its_chart(chartproof, folder, option):
    (folder / "b.json").unlink()
    assert outline(chartproof("batch", folder, *option, "--json")) == [
        ("c.json", "Patient/p2", "ready")
    ]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("charts", "--policy", "no-such"), "unknown_policy"),
        (("charts", "--date", "tomorrow"), "bad_date"),
        (("charts", "--csv"), "bad_option"),
        (("charts", "--jobs", "0"), "bad_option"),
        (("charts", "--save", "--ehr", "nowhere"), "unknown_ehr"),
        (("charts/later", "--patient", "p1"), "patient_not_found"),
        (("charts/b.json",), "not_json"),
        (("absent",), "unreadable_file"),
        (("empty",), "not_a_bundle"),
    ],
)
def test_what_spoils_every_chart_is_said_once(chartproof, folder, arguments, code):
    (folder.parent / "empty").mkdir()
    assert chartproof("batch", folder.parent / arguments[0], *arguments[1:], "--json").error == code


def test_saving_twice_keeps_one_case_for_each_chart(chartproof, folder, own_home):
    chartproof("batch", folder)
    assert not list(own_home.glob("*.db"))
    for _ in range(2):
        assert chartproof("batch", folder, "--save", "--jobs", 2).status == 0
    with closing(sqlite3.connect(own_home / "chartproof.db")) as database:
        saved = database.execute("SELECT patient FROM cases ORDER BY patient").fetchall()
    assert saved == [("Patient/p1",), ("Patient/p2",), ("Patient/p4",)]


def many(folder, count, filler=()):
    chart = [*bariatric_chart(), *filler]
    everyone = [resource for n in range(count) for resource in of(f"p{n}", chart)]
    return export(folder, everyone, "{}.ndjson.gz", gzip.compress)


@contextmanager
def running(tmp_path):
    """It is under way, and cannot finish, as its output is far more than a pipe holds."""
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    command = [sys.executable, "-m", "smart_app", "batch", many(tmp_path / "export", 400)]
    with subprocess.Popen(
        [*command, "--json", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(scratch)},
        start_new_session=True,
    ) as process:
        try:
            assert json.loads(process.stdout.readline())["patient"] == "Patient/p0"
            workers = workers_of(process)
            yield process, workers
        finally:
            process.kill()
    assert not list(scratch.iterdir())
    assert not [pid for pid in workers if is_running(pid)]


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [int(n) for n in children if b"spawn_main" in Path(f"/proc/{n}/cmdline").read_bytes()]


def is_running(pid):
    with suppress(OSError):
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())
    return False


@on_linux
@pytest.mark.drill
def test_a_worker_that_dies_costs_one_chart(tmp_path):
    with running(tmp_path) as (process, workers):
        os.kill(workers[0], signal.SIGKILL)
        rest = [json.loads(line) for line in process.stdout]
        assert process.wait() == 0
    assert [row["patient"] for row in rest] == [f"Patient/p{n}" for n in range(1, 400)]
    assert [row["error"]["code"] for row in rest if "error" in row] == ["worker_died"]


@on_linux
def test_an_interrupt_ends_it_cleanly(tmp_path):
    with running(tmp_path) as (process, _):
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        _, err = process.communicate()
        assert (process.returncode, err.strip()) == (130, b"")


@on_linux
def test_a_closed_pipe_ends_it_cleanly(tmp_path):
    with running(tmp_path) as (process, _):
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@on_linux
def test_a_killed_batch_leaves_no_file_and_no_worker(tmp_path):
    with running(tmp_path) as (process, _):
        process.kill()
        assert b"Traceback" not in process.stderr.read()  # which ends when the workers have


@on_linux
def test_a_terminal_shows_a_progress_bar(folder):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "smart_app", "batch", folder, "--json"]
    ran = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, check=True)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"4/4" in shown.read(4096)
    assert len([json.loads(line) for line in ran.stdout.splitlines()]) == 6


PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@on_linux
@pytest.mark.parametrize("command", [("batch",), ("justify", "--patient", "p1")], ids=str)
@pytest.mark.drill
def test_memory_does_not_grow_with_an_export(tmp_path, command):
    def peak_megabytes(count):
        folder = many(tmp_path / str(count), count, [note("x" * 300_000, on="2001-01-01")])
        program = [sys.executable, "-m", "smart_app", *command, folder]
        return int(subprocess.check_output([sys.executable, "-c", PEAK, *program])) / 1024

    assert peak_megabytes(200) < peak_megabytes(10) + 15  # the larger holds 76 MB more
