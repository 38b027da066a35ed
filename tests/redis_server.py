"""A real Redis on loopback, in a folder of its own."""

import secrets
import socket
import subprocess
from contextlib import contextmanager


@contextmanager
def running_redis(folder):
    """Gives its URL."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    password = secrets.token_hex()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    command += ["--requirepass", password]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Ready to accept" in line for line in server.stdout), "Redis did not start"
            yield f"redis://:{password}@127.0.0.1:{port}/0"
        finally:
            server.kill()
