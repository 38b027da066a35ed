"""The worklist with 1,000 cases and with 100,000."""

import random
import re
import tempfile
from contextlib import ExitStack
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import create_engine, insert, select

from benchmarks.demo_process import Demo, running_demo
from benchmarks.timing import medians, verdict
from smart_app.adapters.store.tables import case_words, cases

SIZES = (1_000, 100_000)
VIEWS = {
    "all that are open": {},
    "denied, by deadline": {"state": "denied", "sort": "deadline"},
    "the counsellor's queue": {"state": "ticket"},
    "one owner's tickets": {"state": "ticket", "owner": "owner0"},
    "one owner's": {"owner": "owner3"},
    "a search for a member ID": {"q": "m000777", "state": "all"},
    "a search for a common word": {"q": "knee"},
    "a search for both": {"q": "knee m000777", "state": "all"},
}
_STATES = ["gathering", "ready", "submitted", "denied", "approved"]


def report(rounds: int) -> None:
    print(f"\nThe worklist's page: wall time, ms\n  {'':30}{SIZES[0]:>8,}{SIZES[1]:>9,}")
    with ExitStack() as stack:
        pages = []
        for size in SIZES:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            pages.append(_filled(stack.enter_context(running_demo(home)), home, size))
        for name, view in VIEWS.items():
            few, many = medians(*(partial(page, view) for page in pages), rounds=rounds)
            print(f"  {name:30}{few:8.1f}{many:9.1f}  {many / few:.2f}x {verdict(many <= 2 * few)}")
    print("  The cases are copies of one, with other dates, states, owners and member IDs.")


def _filled(demo: Demo, home: Path, size: int):
    orders, chance = demo.launch("knee-complete"), random.Random(size)
    demo.pick_order(orders)
    engine = create_engine(f"sqlite:///{next(home.rglob('chartproof.db'))}")
    with engine.begin() as connection:
        knee = connection.execute(select(cases).where(cases.c.code == "27447")).one()
        model = knee._asdict() | {"document": ""}
        words = connection.scalars(select(case_words.c.word).filter_by(case_id=knee.id)).all()
        rows, index = [], []
        for number in range(size - 1):
            day = date(2027, 1, 1) + timedelta(chance.randrange(700))
            id_, state = f"{chance.getrandbits(128):032x}", chance.choice(_STATES)
            rows.append(
                model
                | {"id": id_, "patient": f"Patient/{number}", "owner": f"owner{number % 5}"}
                | {"date_of_service": day, "deadline": day - timedelta(chance.randrange(30))}
                | {"state": state, "is_open": state != "approved"}
                # As many tickets in either, so that the longer list hides them among more cases.
                | {"has_ticket": number < 500, "ticket_from": date.min if number < 500 else None}
            )
            own = (*words, f"m{number:06}")
            index += [{"ehr": model["ehr"], "case_id": id_, "word": word} for word in own]
        connection.execute(insert(cases), rows)
        connection.execute(insert(case_words), index)
    engine.dispose()
    token = re.findall(r'name="csrf_token" value="([^"]+)"', orders.text)[0]

    def page(view: dict[str, str]) -> None:
        reply = demo.browser.post(orders.url.join("worklist"), data={"csrf_token": token} | view)
        assert "<tbody>" in reply.raise_for_status().text

    return page
