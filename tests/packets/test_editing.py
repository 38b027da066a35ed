"""The draft: people's edits, and the appeal."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smart_app.adapters.store.audit import User
from smart_app.core.packet.draft import Draft, pages_in
from smart_app.desk.packets import building
from tests.packets.built import Built, build, newest, pdf_with, preview
from tests.tracking.conftest import track
from tests.web.knee import FILMS, KNEE, ago, confirm_all, gap

IMAGING = ".said[data-criterion=imaging]"


def at_the_desk(app, tab):
    desk = app.clinic.desk(User("north", "someone", "Someone"))
    return desk, desk.case(tab.url.path.split("/")[4])


def test_a_dropped_sentence_leaves_with_its_exhibit_and_its_claim(open_case, verify, patients):
    tab = preview(confirm_all(open_case(KNEE)))
    assert "The record meets" in tab.text("#claims")
    tab = preview(tab.press("Drop", IMAGING).follow("Criteria and letter").press("Check again"))
    packet = build(tab)
    assert FILMS not in packet.everything
    assert "The record meets" not in packet.text
    assert "imaging" not in {sentence["criterion"] for sentence in packet.attached["sentences"]}
    assert verify(packet.data, tab, patients[KNEE].resources).status == 0
    assert FILMS in build(tab.press("Restore")).text


def test_an_exclusion_is_not_claimed_without_the_record_that_was_set_aside(open_case):
    tab = preview(open_case("hip-infection").press("Dismiss the entry", reason="Treated long ago"))
    [line] = [line for line in tab.page.css(".said") if "Treated long ago" in line.text()]
    tab.press("Drop", drop=line.css_first("[name=drop]").attrs["value"])
    assert tab.texts(f".said[data-criterion={line.attrs['data-criterion']}]") == []
    assert "Holds only with a dropped sentence" in tab.text("#dropped")


def test_the_order_of_sentences_and_sections_reaches_the_pdf(open_case):
    tab = preview(confirm_all(open_case(KNEE)))
    first, second, *rest = tab.texts("#letter h3")
    assert tab.press("↓").texts("#letter h3") == [second, first, *rest]
    before = tab.texts(".said")
    move = tab.page.css_first(".said [aria-label$=down]:not([disabled])").attrs["value"]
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
    track(tab).press("Record the submission", on="2026-03-01", reason="The surgeon asks")
    tab.press("Record the denial", on="2026-03-04", reason="No films", criterion="imaging")
    tab.press("Save", payer_case="A-77").press("Draft the appeal")
    assert "claims nothing for the disputed criterion" in tab.text("#build")
    assert "disputed" not in build(tab).text

    tab = preview(tab.follow("Criteria and letter").press("Confirm", gap("imaging")))
    appeal = build(tab)
    letter = appeal.pages[1]
    assert all(words in letter for words in ("A-77", "dated 4 March 2026", "“No films”"))
    assert letter.index("The disputed criterion is met") < letter.index("NEW:")
    assert letter.index("NEW:") < letter.index("Diagnosis.")
    assert (letter.count("NEW:"), appeal.text.count("(NEW)")) == (1, 1)
    latest = building.packets_of(desk, case)[0]
    assert (latest.kind, FILMS in latest.references) == ("appeal", True)
    assert FILMS in Built(building.letter_of(desk, case, latest.id)).text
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


def test_a_packet_of_picks_claims_no_criterion(launch, verify, patients):
    tab = launch(KNEE).press("Check this service", code="29881", side="right")
    case = tab.url
    tab.go(f"{case}/note?reference={FILMS}").press("Pick the passage", quote="Small effusion")
    tab.go(f"{case}/note?reference={FILMS}").press("Pick the passage", quote="No fracture")
    tab.go(f"{case}/notes").press("Attach", files={"file": pdf_with("A", "B", "C")}, date=ago(9))
    tab.press("Pick the transcription", quote="Twelve visits", signed="true")
    packet = build(preview(tab.go(case)).press("Drop"))
    assert "criteri" not in packet.text.lower()
    assert "effusion" not in str(packet.attached)
    assert "still shows a passage that was dropped" in tab.text("#build")
    assert sum(bool(page.images) for page in packet.reader.pages) == 1
    checked = verify(packet.data, tab, patients[KNEE].resources).json
    assert (checked["failures"], checked["sentences"]) == ([], 2)


def test_in_a_browser_typing_saves_itself_and_fields_are_copied(page, open_case, ehr):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{ehr.url}/launch/knee-complete?user=specialist")
    page.get_by_role("button", name="Check the criteria").click()
    page.get_by_role("link", name="Packet", exact=True).click()
    page.fill("#words [name=procedure]", "Knee package")
    page.locator("#cover", has_text="Knee package").wait_for()
    page.get_by_role("button", name="Copy Procedure", exact=True).click()
    assert page.evaluate("navigator.clipboard.readText()") == "Knee package"
    page.fill("textarea[name=statement]", "She cannot work.")
    page.get_by_role("button", name="Build the packet").click()
    page.get_by_text("Just built").wait_for()
    assert "She cannot work." in newest(preview(open_case("knee-complete"))).text
