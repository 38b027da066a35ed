"""How long a person waits for each feature at each door, with the usual input and ten times it."""

import json
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from benchmarks.demo_process import CHARTPROOF, Demo, field_in, run, running_demo
from benchmarks.files import bundle_of
from benchmarks.growth import GOAL, with_history
from benchmarks.memory import history
from benchmarks.notes import VISIT
from benchmarks.timing import medians, verdict
from smart_app.sandbox.payer.answering import PATH
from smart_app.sandbox.payer.plans import PAYER_IDS
from tests.eligibility.answers import answer

DOORS = ("page", "API", "MCP", "command")
# A page reads the sandbox's own charts. The second has seven times the records of the first.
_PATIENTS = {1: "glucose-old-visit", 10: "glucose-insulin"}
_CODES, _DAY = ["M17.11", "I10", "E11.9", "27447"], "2026-05-01"

_Jobs = dict[str, Callable[[], object]]  # by door


@dataclass
class _Doors:
    demo: Demo
    folder: Path
    settings: dict[str, str]
    tool: Callable[..., object]

    def command(self, *arguments: str | Path, given: str = "") -> Callable[[], object]:
        return partial(run, CHARTPROOF, *arguments, given=given.encode(), **self.settings)

    def file(self, content: bytes, suffix: str) -> Path:
        file = self.folder / f"{len(list(self.folder.iterdir()))}.{suffix}"
        file.write_bytes(content)
        return file

    def chart(self, times: int) -> bytes:
        entries = json.loads(self.demo.chart(_PATIENTS[1]))["entry"]
        return bundle_of(with_history([entry["resource"] for entry in entries], times))

    def form(self, link: str, times: int = 1) -> Callable[..., object]:
        """Posts to the page that a case's page links to."""
        case = self.demo.pick_order(self.demo.launch(_PATIENTS[times]))
        address = self.demo.app + re.findall(rf'href="([^"]*/{link})"', case)[0]

        hidden = {"csrf_token": field_in(case, "csrf_token")}

        def post(files: object = None, **fields: str) -> None:
            reply = self.demo.browser.post(address, data=hidden | fields, files=files)
            if link == "eligibility":  # or the next post would be taken for a double click
                hidden["seen"] = field_in(reply.text, "seen")
            reply.raise_for_status()

        return post


def _justify(doors: _Doors, times: int) -> _Jobs:
    chart, orders = doors.chart(times), doors.demo.launch(_PATIENTS[times])
    return {
        "page": partial(doors.demo.pick_order, orders),
        "API": partial(doors.demo.call, "justify", chart),
        "MCP": partial(doors.tool, "justify", bundle=chart.decode()),
        "command": doors.command("justify", doors.file(chart, "json"), "--json"),
    }


def _verify(doors: _Doors, times: int) -> _Jobs:
    result = doors.demo.call("justify", chart := doors.chart(times)).content
    files = doors.file(result, "json"), "--against", doors.file(chart, "json")
    return {
        "MCP": partial(doors.tool, "verify", result=json.loads(result), bundle=chart.decode()),
        "command": doors.command("verify", *files),
    }


def _check_eligibility(doors: _Doors, times: int) -> _Jobs:
    chart = doors.chart(times)
    return {
        "page": doors.form("eligibility", times),
        "API": partial(doors.demo.call, "eligibility/check", chart),
        "MCP": partial(doors.tool, "eligibility_check", bundle=chart.decode()),
        "command": doors.command("eligibility", "check", doors.file(chart, "json"), "--json"),
    }


def _read_a_271(doors: _Doors, times: int) -> _Jobs:
    x12 = answer(patients=10 * times)
    return {
        "API": partial(doors.demo.call, "eligibility/read", x12.encode()),
        "MCP": partial(doors.tool, "eligibility_read", x12=x12),
        "command": doors.command("eligibility", "read", doors.file(x12.encode(), "x12"), "--json"),
    }


def _check_codes(doors: _Doors, times: int) -> _Jobs:
    asked = {"codes": _CODES, "date": _DAY, "note": (note := _note(times))}
    options = "--date", _DAY, "--note", doors.file(note.encode(), "txt"), "--json"
    return {
        "page": partial(doors.form("codes"), **asked | {"codes": ", ".join(_CODES)}),
        "API": partial(doors.demo.call, "codes/check", json.dumps(asked).encode()),
        "MCP": partial(doors.tool, "check_codes", **asked),
        "command": doors.command("codes", "check", *_CODES, *options),
    }


def _import_outcomes(doors: _Doors, times: int) -> _Jobs:
    rows, upload, rounds = history(1000 * times, 8), doors.form("payers"), count()

    def new_rows() -> bytes:  # a row that is known costs less
        return rows.replace(b"\nc", b"\n%d-%d-" % (times, next(rounds)))

    return {
        "page": lambda: upload({"file": ("history.csv", new_rows())}),
        "command": lambda: doors.command("outcomes", "import", doors.file(new_rows(), "csv"))(),
    }


def _mask(doors: _Doors, times: int) -> _Jobs:
    return {"command": doors.command("mask", given=_note(times))}


def _note(times: int) -> str:
    """Each copy has sentences of its own: one that is repeated is read only once."""
    return "".join(VISIT.replace(". ", f" (visit {number}). ") for number in range(times))


_FEATURES = {
    "Justify a chart of 0.7 MB": _justify,
    "Verify its result": _verify,
    "Check its eligibility": _check_eligibility,
    "Read a 271 of 10 patients": _read_a_271,
    "Check 4 codes against a 2 kB note": _check_codes,
    "Import 1,000 outcomes": _import_outcomes,
}


def report(rounds: int) -> None:
    print("\nThrough each door: wall time in ms, for the usual input / for ten times it")
    print(f"  {'':36}{''.join(f'{door:>13}' for door in DOORS)}")
    features = _FEATURES | ({"Mask a 2 kB note": _mask} if find_spec("spacy") else {})
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder, _open(Path(folder)) as doors:
        for name, jobs_for in features.items():
            usual, tenfold = jobs_for(doors, 1), jobs_for(doors, 10)
            times = {door: medians(usual[door], tenfold[door], rounds=rounds) for door in usual}
            cells = ("{:.0f} / {:.0f}".format(*times[d]) if d in times else "" for d in DOORS)
            print(f"  {name:36}{''.join(f'{cell:>13}' for cell in cells)}")
            worst = max(worst, *(large / small for small, large in times.values()))
    print(f"  At worst {worst:.1f}x. Goal of at most {GOAL}x: {verdict(worst <= GOAL)}")
    print("  A page reads the sandbox's embedded store. MCP is sent each Bundle as JSON text.")
    print("  A command starts a new process.")


@contextmanager
def _open(folder: Path) -> Iterator[_Doors]:
    with running_demo(folder / "demo") as demo, start_blocking_portal() as portal:
        settings = {
            "CHARTPROOF_HOME": str(folder / "home"),
            "CHARTPROOF_MCP_PATIENT_TOOLS": "true",
            "CHARTPROOF_CLEARINGHOUSE_URL": demo.sandbox + PATH,
            "CHARTPROOF_PAYER_IDS": "; ".join(map("=".join, PAYER_IDS.items())),
        }
        server = StdioServerParameters(
            command=str(CHARTPROOF), args=["mcp"], env=os.environ | settings
        )
        with portal.wrap_async_context_manager(Client(server)) as client:

            def tool(name: str, **arguments: object) -> None:
                reply = portal.call(client.call_tool, name, arguments)
                assert not reply.is_error, reply.content

            yield _Doors(demo, folder, settings, tool)
