"""The kept counts, against counting the entries again."""

from datetime import date
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from smart_app.adapters.checklist_files import document_kinds
from smart_app.adapters.settings import Settings
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.outcomes import Memory
from smart_app.core.memory.insurers import Insurer
from smart_app.core.memory.judging import suggested
from smart_app.core.memory.outcomes import ANSWERS, Outcome
from smart_app.core.memory.patterns import Trait
from smart_app.desk.clinic import Clinic

USER, NUMBERS = User("north", "u", "U"), count()
ENTRIES = st.tuples(
    st.sampled_from(ANSWERS),
    st.sampled_from([None, (), ("a",), ("a", "b"), ("b",)]),
    st.sampled_from([None, "case-1", "case-2"]),
    st.sampled_from(["keep", "keep", "strike", "remove"]),
)


@pytest.fixture
def engine(each_database):
    with Clinic.open(Settings()) as clinic:
        yield clinic.engine


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(ENTRIES, max_size=8))
def test_the_counts_follow_every_change_and_no_case_fails_twice(engine, drawn):
    entries = [
        (Outcome(f"o{n}", "1", date(2026, 1, n + 1), answer, "", documents, case), fate)
        for n, (answer, documents, case, fate) in enumerate(drawn)
    ]
    with transaction(engine) as connection:
        memory = Memory(connection, USER, Insurer(f"payer-{next(NUMBERS)}", "Payer"))
        for entry, _ in entries:
            memory.add("1", [entry])
        for entry, fate in entries:
            if fate == "strike":
                memory.replace(replace(entry, struck="wrong"))
            elif fate == "remove":
                memory.remove(entry)
        counted = memory.history("1").count(Trait("a", "missing"))

    first_failures = {}
    for entry, fate in entries:
        if fate == "keep" and entry.outcome != "approved" and entry.documents is not None:
            first_failures.setdefault(entry.case_id or entry.id, entry.documents)
    assert counted.all_failed == len(first_failures)
    assert counted.failed == sum("a" not in held for held in first_failures.values())


@pytest.mark.parametrize(("ehr", "payer"), [("", "acme"), ("north", "")])
def test_no_memory_opens_without_a_clinic_and_a_payer(ehr, payer):
    with pytest.raises(ValueError, match="one clinic's, of one payer"):
        Memory(None, User(ehr, "u", "U"), Insurer(payer, "Payer"))


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("CBC with differential", "cbc"),
        ("Ultrasound on letterhead", "ultrasound"),
        ("Knee films (standing)", "knee-films"),
        ("Unsigned consent", ""),
        ("Consent", ""),
        ("Ultrasound order", ""),
        ("Ultrasound and culture", ""),
    ],
)
def test_a_title_suggests_only_what_it_says_beyond_doubt(title, kind):
    asked = ["knee-films", "ultrasound-on-letterhead"]
    assert suggested("DocumentReference/d", title, document_kinds(), asked) == kind
