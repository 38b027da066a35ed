"""Chartproof installed outside the checkout, as its users install it.

These download packages, so they run in CI, and wherever CHARTPROOF_TEST_INSTALL is 1.
The git URL installs the last commit; the wheel is built from the files as they are.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.demo_process import running_demo
from tests.needs import needs

CHECKOUT = Path(__file__).parents[1]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["wheel", "git URL"])
def venv(request, tmp_path_factory):
    needs("INSTALL", "the package registry")
    folder = tmp_path_factory.mktemp("installed")
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT, cwd=folder)
        [source] = folder.glob("*.whl")
    else:
        source = f"git+{CHECKOUT.as_uri()}"
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    run("venv/bin/pip", "install", "-c", CHECKOUT / "constraints.txt", source, cwd=folder)
    return folder / "venv"


def test_the_demo_serves_a_letter(venv, own_home):
    with running_demo(own_home, [venv / "bin/chartproof", "demo", "--no-browser"]) as demo:
        assert len(demo.letter("knee-complete")) == 6
        demo.get(f"{demo.app}/static/chartproof.css")


@pytest.mark.parametrize("name", ["hapi-config", "launch"])
def test_a_folder_beside_the_package_is_installed_inside_it(venv, name):
    script = f"from smart_app.shipped import shipped; print(shipped({name!r}))"
    installed = Path(run(venv / "bin/python", "-c", script, cwd=venv).strip())
    files = run("git", "ls-files", cwd=CHECKOUT / name).splitlines()

    assert installed.is_relative_to(venv)
    assert files
    assert [file for file in files if not (installed / file).is_file()] == []


def test_the_package_runs_as_a_module(venv):
    listing = run(venv / "bin/python", "-m", "smart_app", "policy", "list", cwd=venv)

    assert "bariatric-ncd-100.1" in listing
