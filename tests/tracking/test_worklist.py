import csv
import io
import re

import pytest

from smart_app.adapters.store import worklist as stored
from smart_app.desk.cases import worklist
from tests.tracking.conftest import day, track

pytestmark = pytest.mark.usefixtures("each_database")


def codes(tab):
    return re.findall(r"\b\d{5}\b", " ".join(tab.texts("td.what")))


@pytest.fixture
def listed(launch, ehr, patients):
    """Three cases of one patient, the last of them sent."""
    ehr.start([patients["knee-complete"]])
    ehr.edit("Patient/knee-complete", name=[{"given": ["=Zoë"], "family": "Núñez-O'Hara"}])
    for code, ahead in [("29881", 40), ("29882", 20), ("29883", 30)]:
        tab = launch("knee-complete").press("Check this service", code=code, date=day(ahead))
    track(tab).press("Record the submission").press("Save", payer_case="007-44")
    return tab.follow("Worklist")


def test_it_is_sorted_and_filtered(listed):
    assert codes(listed) == ["29882", "29883", "29881"]
    assert codes(listed.press("Show", sort="deadline")) == ["29883", "29882", "29881"]
    assert codes(listed.press("Show", first=day(30))) == ["29883", "29881"]
    assert codes(listed.press("Show", state="gathering")) == ["29881"]
    assert codes(listed.press("Show", last=day(39))) == []


@pytest.mark.parametrize("most_counted", [1, 1000])  # a common word is looked up another way
def test_it_is_searched_by_the_start_of_any_word(listed, monkeypatch, most_counted):
    monkeypatch.setattr(stored, "MOST_COUNTED", most_counted)
    for words, found in {"NUNEZ, zo": 3, "o'hara 29881": 1, "007-44": 1, "00744": 1}.items():
        assert len(codes(listed.press("Show", q=words))) == found, words
    for words in ("unez", "nunez smith", "%", "' OR 1=1 --"):
        assert codes(listed.press("Show", q=words)) == [], words
        assert "q=" not in str(listed.url)


def test_another_ehr_finds_and_assigns_nothing(listed, launch, other_ehr):
    outsider = launch("no-order", at=other_ehr).follow("Worklist")
    assert codes(outsider.press("Show", q="nunez", state="all")) == []
    form = {f.attrs["name"]: f.attrs["value"] for f in outsider.page.css("[name=csrf_token]")}
    form |= {"do": "assign", "case": listed.page.css_first("[name=case]").attrs["value"]}
    assert "no such case" in outsider.client.post(outsider.url, data=form).text


def test_cases_are_assigned_and_found_by_owner(listed, launch):
    launch("knee-complete", "colleague")
    robin = next(o for o in listed.reload().page.css("[name=owner] option") if "Robin" in o.text())
    chosen = [box.attrs["value"] for box in listed.page.css("[name=case]")[:2]]
    listed.press("Assign", assignee=robin.attrs["value"], case=chosen)
    assert codes(listed.press("Show", owner=robin.attrs["value"])) == ["29882", "29883"]
    assert codes(listed.press("Show", owner="nobody")) == ["29881"]
    assert "Tick the cases" in listed.press("Assign", case=[]).text("[role=alert]")


def test_a_long_list_is_paged_and_exported_whole_as_text(listed, monkeypatch):
    monkeypatch.setattr(worklist, "PAGE", 2)
    monkeypatch.setattr(stored, "AT_ONCE", 2)
    assert codes(listed.press("Show", sort="deadline").follow("Next page")) == ["29881"]
    reply = listed.press("Export").reply
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [row["code"] for row in rows] == ["29883", "29882", "29881"]
    wanted = {"patient": "'=Zoë Núñez-O'Hara", "payer_case": "'007-44", "deadline": day(7)}
    assert wanted.items() <= rows[0].items()
