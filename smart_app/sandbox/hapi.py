"""Builds a real HAPI FHIR server from `hapi-config/`, and runs it for as long as it is needed."""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from smart_app.core.errors import ChartproofError

_OLDEST_JDK = 17
_START_SECONDS = 600
_STOP_SECONDS = 30
_DATABASE_IN_USE = 75  # the exit status that Launcher.java gives for it
# The quick compiler alone: a demo is over before the optimizing one repays its slower start.
_JVM_OPTIONS = ("-Xmx2g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
_INSTALL_JDK = (
    f"Install a JDK, version {_OLDEST_JDK} or newer (`apt install default-jdk-headless`, "
    "`brew install --cask temurin` or `winget install EclipseAdoptium.Temurin.21.JDK`), "
    "and put it on PATH or name it in JAVA_HOME. The demo without --hapi needs no Java."
)


@contextmanager
def running_hapi(
    config: Path, build: Path, data: Path, say: Callable[[str], None]
) -> Iterator[str]:
    """Yield the FHIR base URL of a HAPI server on loopback.

    `config` is only read, `build` is a cache, and `data` holds the database and the log.
    """
    jdk = _jdk()
    program = build.resolve() / f"build-{_fingerprint(config)}"
    if not program.is_dir():
        say("Building HAPI FHIR. This happens once, and downloads about 300 MB.")
        _build(config, program, jdk)
    say("Starting HAPI FHIR.")
    data.mkdir(parents=True, exist_ok=True)
    log = data / "hapi.log"
    process = _launch(program, jdk, log)
    try:
        yield _base_url(process, log)
    finally:
        _stop(process)


def _jdk() -> Path:
    """The JDK's home. Maven is given the same one, so that what it builds will run."""
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac")
    # Ask the JVM: the command may be a version manager's shim, or macOS's stand-in for no JDK.
    report = _output(javac, "-J-XshowSettings:properties", "-version") if javac else ""
    found = re.search(r"java\.home = (.+)", report)
    version = re.search(r"^javac (?:1\.)?(\d+)", report, re.MULTILINE)
    if not (found and version):
        raise ChartproofError(
            "jdk_missing", f"HAPI needs a JDK (a JRE is not enough). {_INSTALL_JDK}"
        )
    if int(version[1]) < _OLDEST_JDK:
        raise ChartproofError("jdk_too_old", f"{javac} is from JDK {version[1]}. {_INSTALL_JDK}")
    return Path(found[1].strip())


def _output(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")  # noqa: S603
    return done.stdout + done.stderr


def _fingerprint(config: Path) -> str:
    digest = hashlib.sha256()
    for path in [config / "pom.xml", *sorted((config / "src").rglob("*"))]:
        if path.is_file():
            digest.update(path.relative_to(config).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _build(config: Path, program: Path, jdk: Path) -> None:
    """Build in a scratch folder and rename it, so that `program` exists only when it is whole."""
    maven = shutil.which("mvn")
    if maven is None:
        raise ChartproofError(
            "maven_missing",
            "Building HAPI needs Maven. Install it (`apt install maven`, `brew install maven` "
            "or `choco install maven`) and put `mvn` on PATH.",
        )
    cache = program.parent
    cache.mkdir(parents=True, exist_ok=True)
    log = cache / "build.log"
    with tempfile.TemporaryDirectory(dir=cache) as scratch, log.open("wb") as output:
        project = shutil.copytree(
            config, Path(scratch, "project"), ignore=shutil.ignore_patterns("target")
        )
        project.chmod(0o700)  # the copy of a read-only installation is read-only too
        done = subprocess.run(  # noqa: S603
            [maven, "--batch-mode", "--no-transfer-progress", "compile"],
            cwd=project,
            env=os.environ | {"JAVA_HOME": str(jdk)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        if done.returncode:
            raise ChartproofError(
                "hapi_build_failed",
                f"Maven could not build HAPI; it needs to reach its repository. See {log}.",
            )
        if not program.is_dir():  # another demo may have finished the same build meanwhile
            (project / "target").rename(program)
    for outdated in set(cache.glob("build-*")) - {program}:
        shutil.rmtree(outdated, ignore_errors=True)


def _launch(program: Path, jdk: Path, log: Path) -> subprocess.Popen[str]:
    classpath = os.pathsep.join([str(program / "classes"), str(program / "dependency" / "*")])
    with log.open("ab") as output:  # append: a demo that is running may be writing to it
        return subprocess.Popen(  # noqa: S603
            [jdk / "bin" / "java", *_JVM_OPTIONS, "-cp", classpath, "chartproof.hapi.Launcher"],
            cwd=log.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=output,
            text=True,
            errors="replace",
        )


def _base_url(process: subprocess.Popen[str], log: Path) -> str:
    deadline = threading.Timer(_START_SECONDS, process.kill)
    deadline.daemon = True
    deadline.start()
    try:
        for line in process.stdout or ():
            if line.startswith("http://"):  # the JVM prints its own warnings here too
                return line.strip()
    finally:
        deadline.cancel()
    if process.wait() == _DATABASE_IN_USE:
        raise ChartproofError(
            "hapi_in_use",
            f"Another demo is using the HAPI database in {log.parent}. "
            "Stop it, or give this one its own CHARTPROOF_HOME.",
        )
    raise ChartproofError("hapi_start_failed", f"HAPI did not start. See {log}.")


def _stop(process: subprocess.Popen[str]) -> None:
    """Closing its input lets HAPI save the database, which on Windows `terminate` would not."""
    try:
        process.communicate(timeout=_STOP_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.communicate()
