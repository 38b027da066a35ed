"""The page for a pasted note and codes."""

import pytest

NOTE = """Established patient. Her mother has <b>type 2 diabetes</b>.
Assessment: right knee osteoarthritis. Total time today was 25 minutes."""


@pytest.fixture
def tab(launch):
    return launch("knee-complete").follow("Codes", within="nav")


def test_existence_and_support_stand_side_by_side_and_quotes_are_marked(tab):
    tab.press(
        "Check the codes", codes="m1711, E11.9; M17.99 27447 LT", note=NOTE, date="2026-06-01"
    )
    assert tab.texts(".exists .badge") == ["Valid", "Valid", "Not found", "Valid"]
    assert tab.texts(".support .badge")[:3] == ["Supported", "Not supported", "Unclear"]
    assert "Assessment: right knee osteoarthritis." in tab.texts("#pasted mark")
    assert "<b>type 2 diabetes</b>" in tab.text("#pasted")
    assert "M17.11 is on the right, but 27447 is on the left." in tab.text("#results")
    assert not tab.url.query


def test_a_visit_is_unclear_until_a_person_confirms_what_the_note_states(tab, own_home):
    fees = "payer,code,allowed\nAcme,99213,90\nAcme,99214,131.50\n"
    (own_home / "fee-schedule.csv").write_text(fees)
    tab.press("Check the codes", codes="99214", note=NOTE)
    assert tab.text(".support .badge") == "Unclear"
    tab.press("Confirm", payer="acme")
    assert tab.text(".support .badge") == "Not supported"
    assert "over-coded: the visit earns 99213. As billed it pays $41.50 more." in tab.text("#visit")
    tab.press("Confirm", problems="moderate", risk="moderate")
    assert tab.text(".support .badge") == "Supported"


def test_an_invented_code_stands_out_on_a_day_that_no_release_covers(tab):
    tab.press("Check the codes", codes="M17.11 M99.999", date="2031-01-02")
    assert tab.texts(".exists .unverifiable") == ["Unverifiable", "Unverifiable"]
    assert tab.texts(".exists .not_found") == ["Not found in the newest release"]
    assert tab.texts(".exists code")[0] == "chartproof codes update --date 2031-01-02"


def test_spaces_are_read_as_the_command_reads_them(tab):
    tab.press("Check the codes", codes="e11 9 m17 11 27447  LT I10", date="2026-06-01")
    assert tab.texts(".exists .badge") == ["Valid"] * 4


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0026-06-01", "The year of the date of service must lie between 1850 and 2200."),
        ("20266-06-01", "The year of the date of service must lie between 1850 and 2200."),
        ("2026-02-30", "The calendar has no such day. Check the date of service."),
        ("1/6/2026", "Write the date of service as YYYY-MM-DD."),
    ],
)
def test_a_refused_date_is_told_its_cause(tab, typed, cause):
    assert cause in tab.press("Check the codes", codes="I10", date=typed).text("main")


def test_a_refusal_keeps_the_note(tab):
    tab.press("Check the codes", codes=" , ", note=NOTE)
    assert tab.reply.status_code == 422
    assert tab.typed("note") == NOTE
