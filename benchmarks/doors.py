"""How long a person waits at each door."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from benchmarks.demo_process import CHARTPROOF, Demo, run, running_demo
from benchmarks.timing import medians

# Both are judged by a real policy, so that the command needs no option outside the demo.
PATIENTS = {"small": "glucose-old-visit", "largest": "glucose-insulin"}

_Tool = Callable[[object], None]


def report(rounds: int) -> None:
    print("\nThrough each door: wall time, ms")
    print(f"  {'':28}{'page':>9}{'API':>9}{'MCP':>9}{'command':>9}")
    with (
        tempfile.TemporaryDirectory() as home,
        running_demo(Path(home)) as demo,
        _justify_tool() as tool,
    ):
        for size, patient in PATIENTS.items():
            times = _times(demo, tool, patient, Path(home, "chart.json"), rounds)
            print(f"  {f'{size}: {patient}':28}{''.join(f'{ms:9.0f}' for ms in times)}")
    print("  The page is from picking the order to the case, through the sandbox's embedded store.")
    print("  MCP is the `justify` tool over standard input and output, with the SDK's client.")
    print("  The command is `chartproof justify FILE --json`, in a new process each time.")


def _times(demo: Demo, tool: _Tool, patient: str, file: Path, rounds: int) -> list[float]:
    chart, orders = demo.chart(patient), demo.launch(patient)
    file.write_bytes(chart)
    return medians(
        lambda: demo.pick_order(orders),
        lambda: demo.post_to_api(chart).raise_for_status(),
        partial(tool, json.loads(chart)),
        lambda: run(CHARTPROOF, "justify", file, "--json"),
        rounds=rounds,
    )


@contextmanager
def _justify_tool() -> Iterator[_Tool]:
    with tempfile.TemporaryDirectory() as home, start_blocking_portal() as portal:
        settings = {"CHARTPROOF_HOME": home, "CHARTPROOF_MCP_PATIENT_TOOLS": "true"}
        server = StdioServerParameters(
            command=str(CHARTPROOF), args=["mcp"], env=os.environ | settings
        )
        with portal.wrap_async_context_manager(Client(server)) as client:

            def justify(bundle: object) -> None:
                reply = portal.call(client.call_tool, "justify", {"bundle": bundle})
                assert reply.structured_content["sentences"]

            yield justify
