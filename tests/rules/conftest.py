import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from smart_app.shipped import shipped

COMMAND = [sys.executable, "-m", "smart_app"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(home, **settings):
    """`chartproof mcp --http`, and a key to it."""
    (home / "launch").mkdir(parents=True)
    (home / "launch/sandbox.yaml").write_text((shipped("launch") / "sandbox.yaml").read_text())
    environment = os.environ | {"CHARTPROOF_HOME": str(home)} | settings
    asking = [*COMMAND, "keys", "create", "Robot", "--ehr", "sandbox"]
    key = subprocess.check_output(asking, env=environment, text=True).strip()
    port = free_port()
    serving = [*COMMAND, "mcp", "--http", "--port", str(port)]
    with subprocess.Popen(serving, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "MCP is at" in process.stderr.readline()
            yield SimpleNamespace(url=f"http://127.0.0.1:{port}/mcp", key=key, home=home)
        finally:
            process.terminate()


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    with running(tmp_path_factory.mktemp("mcp"), CHARTPROOF_MCP_PATIENT_TOOLS="true") as server:
        yield server
