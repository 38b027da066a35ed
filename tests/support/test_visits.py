"""`chartproof codes level`."""

import pytest

from smart_app.core.coding.visits import offers_in
from smart_app.core.notes.text import NoteText
from tests.command import Command


def level(line):
    return Command(None)("codes", "level", "--json", *line.split()).json


@pytest.mark.parametrize(
    ("line", "code", "coding"),
    [
        ("99214 --problems moderate --data minimal --risk moderate", "99214", "matches"),
        ("99215 --problems high --data low --risk moderate", "99214", "over_coded"),
        ("99213 --problems low --data low --risk low --minutes 40", "99215", "under_coded"),
        ("99214 --problems moderate --risk moderate --minutes 12", "99214", "matches"),
        ("99214 --problems moderate --risk low", "99213", "unclear"),
        ("99214 --minutes 29", "99213", "over_coded"),
        ("99202 --minutes 14", None, "over_coded"),
        ("99204 --patient established --minutes 45", "99215", "wrong_patient_type"),
        ("--patient new --minutes 60", "99205", None),
    ],
)
def test_the_higher_of_the_two_ways_stands(line, code, coding):
    visit = level(line)
    assert (visit["code"], visit["coding"]) == (code, coding)


def test_a_form_offers_only_what_is_ticked():
    line = "[ ] New patient [x] Established patient"
    assert offers_in(NoteText(line)) == [("patient", "established", line)]


def test_the_difference_needs_both_fees(own_home):
    own_home.mkdir(exist_ok=True)
    (own_home / "fee-schedule.csv").write_text("payer,code,allowed\nA,99213,90\nA,99214,131.50\n")
    assert level("99213 --minutes 30 --payer A")["difference"] == "-41.50"
    assert level("99213 --minutes 40 --payer A")["difference"] is None


@pytest.mark.parametrize("line", ["99214 --risk high", "27447 --minutes 20", "--minutes 20"])
def test_too_little_is_refused(line):
    assert level(line)["error"]["code"] == "bad_option"
