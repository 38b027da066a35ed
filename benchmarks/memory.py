"""Whether advice on a packet slows down as a payer's memory grows."""

import random
import tempfile
import time
from contextlib import ExitStack
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from benchmarks.timing import medians, verdict
from smart_app.adapters.settings import Settings
from smart_app.adapters.store.audit import User
from smart_app.core.memory.insurers import insurer_named
from smart_app.core.memory.judging import Packet, Paper
from smart_app.desk.clinic import Clinic
from smart_app.desk.memory.advising import advise
from smart_app.desk.memory.importing import import_history

SIZES = (1_000, 100_000)
_START = date(2020, 1, 1)


def report(rounds: int) -> None:
    print("\nAdvice on a packet, with all outcomes of one payer and code: ms")
    print(f"  {'documents that vary':22}{SIZES[0]:>9,}{SIZES[1]:>9,}{'ratio':>7}  goal of 2")
    for varying in (8, 12):
        with ExitStack() as stack:
            jobs = []
            for size in SIZES:
                home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                clinic = stack.enter_context(Clinic.open(Settings(home=home, database_url=None)))
                desk, file = clinic.desk(User("ehr", "bench", "Benchmark")), history(size, varying)
                started = time.perf_counter()
                import_history(desk, file, "history.csv")
                importing = time.perf_counter() - started
                payer, packet = insurer_named("Harbour", desk.library), [Paper("document-1")]
                jobs.append(partial(advise, desk, payer, "47562", Packet(packet, "", _START)))
            small, large = medians(*jobs, rounds=rounds)
        ratio = large / small
        print(f"  {varying:<22}{small:9.1f}{large:9.1f}{ratio:7.1f}  {verdict(ratio <= 2)}")
    print(f"  Importing {SIZES[1]:,} rows: {importing:.1f} s.")
    print("  Each document is present by the toss of a coin, so every mixture of them occurs.")


def history(size: int, varying: int) -> bytes:
    """Most packets without a signed consent fail, and a few others do."""
    chance = random.Random(5)
    names = ["signed-consent", *(f"document-{number}" for number in range(1, varying))]
    lines = ["id,payer,code,decided,outcome,reason,documents"]
    for number in range(size):
        held = [name for name in names if chance.random() < 0.5]
        failed = chance.random() < (0.05 if "signed-consent" in held else 0.9)
        answer = "denied,Incomplete." if failed else "approved,"
        day = _START + timedelta(chance.randrange(2000))
        lines.append(f"c{number},Harbour,47562,{day},{answer},{'|'.join(held)}")
    return "\n".join(lines).encode()
