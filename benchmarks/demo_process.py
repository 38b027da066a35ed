"""`chartproof demo` in a process of its own, driven from outside. The tests use this too."""

import os
import random
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

CHARTPROOF = Path(sys.executable).with_name("chartproof")
DEMO = (CHARTPROOF, "demo", "--no-browser")
_PATIENCE_SECONDS = 600  # loading a server that is empty takes minutes on a slow machine


@dataclass(frozen=True)
class Demo:
    process: subprocess.Popen[bytes]
    port: int
    log: Path
    browser: httpx.Client

    @property
    def app(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def sandbox(self) -> str:
        return f"http://127.0.0.1:{self.port + 1}"

    @property
    def store(self) -> str:
        return self.get(f"{self.sandbox}/fhir/metadata").json()["software"]["name"]

    def get(self, url: str) -> httpx.Response:
        return self.browser.get(url).raise_for_status()

    def chart(self, patient: str) -> bytes:
        return self.get(f"{self.sandbox}/chart/{patient}/bundle").content

    def launch(self, patient: str) -> httpx.Response:
        """The page of open orders."""
        return self.get(f"{self.sandbox}/launch/{patient}")

    def pick_order(self, orders: httpx.Response) -> str:
        """The case page of the first order."""
        form = {name: field_in(orders.text, name) for name in ("csrf_token", "order")}
        return self.browser.post(orders.url.join("cases"), data=form).raise_for_status().text

    def letter(self, patient: str) -> list[str]:
        """The cited sentences of the letter for the patient's order."""
        return re.findall(r'class="sentence"[^>]*>([^<]+)', self.pick_order(self.launch(patient)))

    def call(self, route: str, body: bytes) -> httpx.Response:
        key = re.findall(r"API key +(\S+)", self.log.read_text())[0]
        headers = {"Authorization": f"Bearer {key}"}
        reply = self.browser.post(f"{self.app}/api/{route}", content=body, headers=headers)
        return reply.raise_for_status()


def field_in(page: str, name: str) -> str:
    return str(re.findall(rf'name="{name}" value="([^"]+)"', page)[0])


@contextmanager
def running_demo(
    home: Path, command: Sequence[str | Path] = DEMO, port: int | None = None, **environment: str
) -> Iterator[Demo]:
    """Yield the demo once it says that it is ready. It runs in an empty folder."""
    port = port or free_ports()
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "demo.log")
        with (
            log.open("wb") as output,
            httpx.Client(follow_redirects=True, timeout=60, trust_env=False) as browser,
            subprocess.Popen(
                [*command, "--port", str(port)],
                cwd=folder,
                env=os.environ | {"CHARTPROOF_HOME": str(home)} | environment,
                stdout=output,
                stderr=output,
            ) as process,
        ):
            try:
                deadline = time.monotonic() + _PATIENCE_SECONDS
                while "The demo is ready" not in log.read_text(errors="replace"):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError(f"The demo did not start:\n{log.read_text()}")
                    time.sleep(0.05)
                yield Demo(process, port, log, browser)
            finally:
                process.kill()


def run(*command: str | Path, given: bytes = b"", **environment: str) -> None:
    compiled = {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed copy is
    environment = os.environ | compiled | environment
    subprocess.run(command, input=given, check=True, env=environment, stdout=subprocess.DEVNULL)


def free_ports() -> int:
    """The first of two in a row, below the range that the system gives to connections."""
    for port in random.sample(range(20_000, 30_000, 2), 50):
        if is_free(port) and is_free(port + 1):
            return port
    raise RuntimeError("Found no two free ports in a row.")


def is_free(port: int) -> bool:
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False
