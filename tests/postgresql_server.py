"""A real PostgreSQL on loopback, in a temporary folder, and a new database in it for each test."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.needs import needs

DEBIAN = Path("/usr/lib/postgresql")  # it keeps the server's programs off the PATH


class Postgresql:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._owner = "nobody" if os.name == "posix" and os.getuid() == 0 else None  # never root
        self.password = secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (folder / "password").write_text(self.password)
        if self._owner:
            for path in (folder, folder / "password"):
                shutil.chown(path, self._owner)
        # It sorts text by a language, as most servers do and SQLite does not.
        language = "--locale=C", "--locale-provider=icu", "--icu-locale=en-US", "--encoding=UTF8"
        login = "--username=clinic", "--pwfile=password", "--auth=scram-sha-256"
        self._run("initdb", "--no-sync", *language, *login)
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\nfsync = off\n")

    def control(self, action):
        """start, stop or restart."""
        self._run("pg_ctl", action, "--wait", "--mode=fast", "--log=log")

    def url(self, database):
        return f"postgresql://clinic:{self.password}@127.0.0.1:{self.port}/{database}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._owner, stdout=subprocess.DEVNULL, check=True
        )


@pytest.fixture(scope="session")
def postgresql(pytestconfig):
    if not pytestconfig.getoption("postgresql"):
        needs("POSTGRESQL", "PostgreSQL 15 or newer")
    initdb = shutil.which("initdb") or max(DEBIAN.glob("*/bin/initdb"), default=None)
    assert initdb, "Install PostgreSQL's server, or put initdb on PATH."
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        server = Postgresql(Path(initdb).resolve().parent, Path(folder))
        server.control("start")
        yield server
        server.control("stop")


@pytest.fixture
def postgresql_url(postgresql):
    name = f"test_{secrets.token_hex(6)}"
    postgresql.execute(f"CREATE DATABASE {name}")
    yield postgresql.url(name)
    postgresql.execute(f"DROP DATABASE {name} WITH (FORCE)")
