"""The draft: people's edits, and the appeal."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smart_app.adapters.store.audit import User
from smart_app.core.packet.draft import Draft, pages_in
from smart_app.desk import packets
from tests.packets.built import Built, build, preview
from tests.web.knee import FILMS, KNEE, confirm_all, gap

IMAGING = ".said[data-criterion=imaging]"


def at_the_desk(app, tab):
    desk = app.clinic.desk(User("north", "someone", "Someone"))
    return desk, desk.case(tab.url.path.split("/")[4])


def test_a_dropped_sentence_leaves_with_its_exhibit_and_its_claim(open_case, verify, patients):
    tab = preview(confirm_all(open_case(KNEE)))
    assert "The record meets" in tab.text("#claims")
    tab = preview(tab.press("Drop", IMAGING).follow("Back to the case").press("Check again"))
    packet = build(tab)
    assert FILMS not in packet.everything
    assert "The record meets" not in packet.text
    assert "imaging" not in {sentence["criterion"] for sentence in packet.attached["sentences"]}
    assert verify(packet.data, tab, patients[KNEE].resources).status == 0
    assert FILMS in build(tab.press("Restore")).text


def test_an_exclusion_is_not_claimed_without_the_record_that_was_set_aside(open_case):
    tab = preview(open_case("hip-infection").press("Dismiss the entry", reason="Treated long ago"))
    [line] = [line for line in tab.page.select(".said") if "Treated long ago" in line.text]
    tab.press("Drop", drop=line.select_one("[name=drop]")["value"])
    assert tab.texts(f".said[data-criterion={line['data-criterion']}]") == []
    assert "Holds only with a dropped sentence" in tab.text("#dropped")


def test_the_order_of_sentences_and_sections_reaches_the_pdf(open_case):
    tab = preview(confirm_all(open_case(KNEE)))
    first, second, *rest = tab.texts("#letter h3")
    assert tab.press("↓").texts("#letter h3") == [second, first, *rest]
    before = tab.texts(".said")
    move = tab.page.select_one(".said [aria-label$=down]:not([disabled])")["value"]
    after = tab.press("↓", swap=move).texts(".said")
    assert sum(a[:25] != b[:25] for a, b in zip(before, after, strict=True)) == 2
    letter = build(tab).pages[1]
    assert letter.index(f"{second}.") < letter.index(f"{first}.")


def test_two_people_editing_lose_nothing(open_case):
    mine, hers = preview(open_case(KNEE)), preview(open_case(KNEE, "colleague"))
    late = preview(open_case(KNEE))
    hers.press("Save", statement="She cannot work.")
    assert mine.press("Build the").reply.status_code == 409  # I have not seen her words
    assert late.press("Save", statement="She lives alone.").reply.status_code == 409
    assert "She cannot work." in late.text("[role=alert]")
    assert late.text("textarea") == "She lives alone."

    late.press("Save", statement="She cannot work.\r\nShe lives alone.")
    packet = build(hers.press("Save", procedure="Knee package"))
    assert "Procedure Knee package" in packet.pages[0]
    label = "Author's statement (not taken from the medical record). Written by Dana Whitlock."
    assert f"{label} She cannot work. She lives alone." in packet.text
    assert "cannot work" not in str(packet.attached)


def test_an_appeal_answers_the_disputed_criterion_first_and_marks_what_is_new(app, open_case):
    tab = preview(open_case(KNEE).press("Confirm", gap("pain_or_disability")))
    assert "NEW" not in build(tab).text
    desk, case = at_the_desk(app, tab)
    [denied] = packets.packets_of(desk, case)
    packets.start_appeal(desk, case, denied.id, "No films", "imaging", "A-77", date(2026, 3, 4))
    assert "claims nothing for the disputed criterion" in tab.reload().text("#build")
    assert "disputed" not in build(tab).text

    tab = preview(tab.follow("Back to the case").press("Confirm", gap("imaging")))
    appeal = build(tab)
    letter = appeal.pages[1]
    assert all(words in letter for words in ("A-77", "dated 4 March 2026", "“No films”"))
    assert letter.index("The disputed criterion is met") < letter.index("NEW:")
    assert letter.index("NEW:") < letter.index("Diagnosis.")
    assert (letter.count("NEW:"), appeal.text.count("(NEW)")) == (1, 1)
    newest = packets.packets_of(desk, case)[0]
    assert (newest.kind, FILMS in newest.references) == ("appeal", True)
    assert FILMS in Built(packets.letter_of(desk, case, newest.id)).text
    assert "appeal" not in build(tab.press("Write a new request")).text.lower()


@pytest.mark.parametrize("typed", ["1-3, 5", "1 \u2013 3;5", " 5 1 to 3 ", "1,2,3,5,"])
def test_pages_as_people_type_them(typed):
    assert pages_in(typed, 6) == {1, 2, 3, 5}


@given(st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from("abcde"))))
def test_moves_from_a_stale_page_lose_no_sentence(moves):
    draft = Draft(order=tuple("abcde"))
    for one, other in moves:
        draft = draft.swapping("edcba", one, other)
    assert sorted(draft.order) == list("abcde")
