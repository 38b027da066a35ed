"""A command in a process of its own: killed part-way, or under a cap on memory and CPU time."""

import ctypes
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context

import pytest
from sqlalchemy import Engine, event

from smart_app.adapters.settings import Settings
from smart_app.adapters.store.audit import User
from smart_app.desk.clinic import Clinic
from smart_app.web.app import create_app
from tests.command import Command

MEMORY = 2**30
CPU_SECONDS = 10

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and a cap on memory")


def apart(function, *arguments):
    """In a fork of a process that has imported this module, which saves a second each time."""
    context = get_context("forkserver")
    context.set_forkserver_preload([__name__])
    with ProcessPoolExecutor(1, context) as process:
        return process.submit(_within, dict(os.environ), function, *arguments).result()


def _within(environment, function, *arguments):
    os.environ.clear()
    os.environ.update(environment)
    return function(*arguments)


def killed(arguments, text, nth):
    """The command gets SIGKILL in place of the nth of its SQL statements that holds `text`."""
    seen, statements = count(1), [""]

    def before(statement):
        statements.append(statement)
        if text in statement and next(seen) == nth:
            os.kill(os.getpid(), signal.SIGKILL)

    event.listen(Engine, "before_cursor_execute", lambda *given: before(given[2]))
    event.listen(Engine, "commit", lambda _: before(f"COMMIT after {statements[-1]}"))
    return Command(None)(*arguments)


def unprivileged(*arguments):
    """The command is held to the modes of files, as root otherwise is not."""
    header, no_capabilities = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(header, no_capabilities) == 0
    return Command(None)(*arguments)


def capped(line, file):
    """`line` is a command, or POST and a path. Gives its status and all that it said."""
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    os.chdir(os.environ["CHARTPROOF_HOME"])
    if line.startswith("POST "):
        return _post(line.removeprefix("POST "), file)
    with file.open("rb") as given:
        ran = Command(None)(*line.split(), stdin=given)
    return ran.status, ran.out + ran.err


def _post(path, file):
    with Clinic.open(Settings(secret_key="s" * 32, public_url="http://localhost")) as clinic:
        key = clinic.issue_api_key(User("sandbox", "operator", "Operator"), "Robot")
        with file.open("rb") as body:
            client = create_app(clinic).test_client()
            reply = client.post(path, input_stream=body, headers={"Authorization": f"Bearer {key}"})
    return reply.status_code, reply.text
