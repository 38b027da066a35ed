"""`chartproof demo`, run as a newcomer runs it."""

import shlex
import signal
import socket
from pathlib import Path

import pytest
import yaml

from benchmarks.demo_process import CHARTPROOF, free_ports, is_free, running_demo

COMPOSE_FILE = Path(__file__).parents[1] / "docker-compose.yml"
# They are 26 hours apart, so never on the same day.
FAR_WEST, FAR_EAST = "WEST+12", "EAST-14"


def test_a_launch_reaches_a_letter_and_real_state_is_left_alone(own_home, tmp_path):
    real = tmp_path / "real.db"
    with running_demo(own_home, CHARTPROOF_DATABASE_URL=f"sqlite:///{real}") as demo:
        assert f"Open {demo.sandbox} " in demo.log.read_text()
        assert f"{demo.app}/launch" in demo.log.read_text()
        assert demo.store == "Chartproof embedded store"
        assert len(demo.letter("knee-complete")) == 6
        assert demo.call("justify", demo.chart("knee-complete")).json()["decision"] == "ready"

    assert not real.exists()
    assert [entry.name for entry in own_home.iterdir()] == ["demo"]


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM], ids=lambda s: s.name)
@pytest.mark.drill
def test_one_interrupt_stops_everything(own_home, interrupt):
    with running_demo(own_home) as demo:
        demo.launch("knee-complete")  # the browser keeps its connections open
        ports = (demo.port, demo.port + 1)
        assert not any(map(is_free, ports))

        demo.process.send_signal(interrupt)

        assert demo.process.wait(timeout=60) == 0
        assert all(map(is_free, ports))
        assert "Traceback" not in demo.log.read_text()


@pytest.mark.parametrize("offset", [0, 1], ids=["the app's", "the sandbox's"])
def test_a_busy_port_is_named(chartproof, offset):
    port = free_ports()
    with socket.create_server(("127.0.0.1", port + offset)):
        ran = chartproof("demo", "--no-browser", "--port", port)

    assert ran.status == 2
    [message] = ran.err.splitlines()
    assert f"127.0.0.1:{port + offset}" in message
    assert "--port" in message


@pytest.mark.drill
def test_dates_shift_at_the_first_run_only(tmp_path):
    def letter(home, zone):
        with running_demo(tmp_path / home, TZ=zone) as demo:
            return demo.letter("knee-complete")

    first = letter("used", FAR_WEST)

    assert letter("used", FAR_EAST) == first
    assert letter("new", FAR_EAST) != first


def test_the_command_in_the_compose_file_runs_against_hapi(own_home, hapi):
    app = yaml.safe_load(COMPOSE_FILE.read_text())["services"]["app"]
    program, *arguments = shlex.split(app["command"])
    arguments[arguments.index("--fhir") + 1] = hapi

    with running_demo(own_home, [CHARTPROOF.with_name(program), *arguments]) as demo:
        assert "HAPI" in demo.store
        assert len(demo.letter("knee-complete")) == 6
