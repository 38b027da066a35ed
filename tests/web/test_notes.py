"""Searching the notes, taking any passage, and scans."""

import pytest
from sqlalchemy import text

from tests.attachments.samples import fax_tiff
from tests.web.knee import KNEE, TO_CONFIRM, ago, confirm_all, gap, gaps, note, status

MARKUP = "<img src=x onerror=alert(1)>"
CARE = "failed_conservative_care"
TOLD = "Twelve weeks of therapy for the left knee did not help."


def take(tab, quote, criterion="imaging", **typed):
    return tab.press("Confirm the", quote=quote, criterion=criterion, **typed)


def image(tab, selector):
    reply = tab.client.get(tab.page.css_first(f"{selector} img").attrs["src"])
    assert reply.content.startswith(b"\x89PNG")
    return reply.content


def test_an_old_note_is_found_and_its_sentence_confirmed(knee, open_case):
    knee.store.put(note("old", "Seen today. The cartilage is wholly worn away. RTC.", days=4000))
    tab = open_case(KNEE).follow("Find it in the notes", gap("imaging"))
    tab.press("Search", q="WORN cartilage")
    assert tab.texts(".notes mark") == ["cartilage", "worn"]
    tab.follow("The cartilage").press("Confirm the passage")
    assert "Confirmed by Dana Whitlock" in tab.text("#here")
    assert status(tab.follow("Back to the case").press("Check again"), "imaging") == "met"
    assert tab.cite("imaging").text("#quote") == "The cartilage is wholly worn away."


def test_a_selection_is_kept_in_the_notes_own_spacing_and_in_whole_words(knee, open_case):
    written = "The joint is\r\n  unstable and\N{NO-BREAK SPACE}worn,\nby 3.5 mm."
    knee.store.put(note("wrapped", written))
    tab = open_case(KNEE).follow("Notes and scans").follow("Note wrapped")
    take(tab, "It is worn")
    assert "not in the note, word for word" in tab.text("[role=alert]")
    assert (tab.typed("quote"), tab.typed("criterion")) == ("It is worn", "imaging")

    take(take(tab, " is\r\nunstable and worn,\r\nby 3"), "stable and")
    acts = tab.follow("Back to the case").result()["acts"]
    assert [w["act"]["quote"] for w in acts] == [written[10:-4], "unstable and"]


def test_only_this_patients_notes_are_opened_or_confirmed(open_case):
    tab = open_case(KNEE)
    case, theirs = tab.url, "DocumentReference/knee-fax-consult"
    tab.press("Confirm", reference=theirs, quote="Left knee pain for 5 yrs")
    assert (tab.reply.status_code, tab.result()["acts"]) == (422, [])
    assert "does not allow" in tab.go(f"{case}/note?reference={theirs}").text("#error")
    for reference in ("DocumentReference/none", f"Patient/{KNEE}", "Attachment/none", ""):
        assert tab.go(f"{case}/note?reference={reference}").refusal == (404, "note_not_found")


def test_five_hundred_notes_are_paged_and_the_case_stays_small(knee, open_case, app):
    for number in range(500):
        filler = "Blood pressure is at goal, and she feels well. " * 100
        knee.store.put(note(f"n{number}", f"{filler}Marker{number}x.", days=100 + number))
    knee.store.put(note("long", "Well. " * 50_000 + "Right knee pain limits walking.", days=1))
    tab = confirm_all(open_case(KNEE))
    with app.clinic.engine.connect() as connection:
        assert connection.scalar(text("SELECT length(document) FROM cases")) < 40_000

    assert "505 notes" in tab.follow("Notes and scans").text("[role=status]")
    assert set(tab.texts(".notes a")).isdisjoint(tab.follow("Next page").texts(".notes a"))
    assert tab.press("Search", q="marker499x").texts(".notes p a") == ["Note n499"]


@pytest.mark.parametrize(
    ("words", "counts"),
    [
        ("Twelve weeks of therapy for the right knee did not help.", False),
        ("PT x 12 wks, R knee, no relief.", False),
        ("Therapy helped the right knee, but not the left.", True),
        ("Therapy for both knees did not help.", True),
        ("Therapy did not help, and he holds a cane in the right hand.", True),
        ("Therapy did not help right away, or later.", True),
    ],
)
def test_words_about_the_other_knee_alone_prove_nothing(open_case, words, counts):
    tab = open_case("knee-fax").follow("Outside records", gap("documents"))
    take(tab.follow("2", "[aria-label=Pages]"), words, CARE)
    assert ("names only the other side" not in tab.text()) == counts
    assert (status(tab.follow("Back to the case"), CARE) == "met") == counts


def test_a_fax_in_the_chart_is_looked_at_and_transcribed(open_case):
    tab = open_case("knee-fax")
    assert gaps(tab) == ["documents", *TO_CONFIRM]  # the exclusions only wait for the look
    first = image(tab, gap("documents"))
    tab.follow("Outside records", gap("documents")).follow("2", "[aria-label=Pages]")
    second = image(tab, ".scan")
    assert second != first
    take(tab, TOLD, CARE).press("I have looked at it").follow("Back to the case")
    assert gaps(tab) == ["imaging", "pain_or_disability"]
    assert "as transcribed from page 2" in tab.text(f".sentence[data-criterion={CARE}]")
    assert "by transcription" in tab.text(".letter .met")
    assert (tab.cite(CARE).text("#evidence mark"), image(tab, "#evidence")) == (TOLD, second)
    assert "compare it with page 2" in tab.press("Verify all").text("#evidence")


def test_a_scan_that_changed_while_it_was_read_is_not_transcribed(knee, open_case):
    knee.store.put(note("fax", fax_tiff("One"), content_type="image/tiff"))
    tab = open_case(KNEE).follow("Note fax")
    knee.store.put(note("fax", fax_tiff("Another"), content_type="image/tiff"))
    assert "changed since it was shown" in take(tab, TOLD).text("[role=alert]")
    assert tab.typed("quote") == TOLD


def test_an_attached_fax_is_cited_by_page_until_it_is_taken_away(open_case):
    tab, told = open_case(KNEE).follow("Notes and scans"), TOLD.replace("left", "right")
    tab.press("Attach", files={"file": (f"{MARKUP}.tif", fax_tiff("Cover", told))}, date=ago(30))
    tab.follow("2", "[aria-label=Pages]")
    assert "saw the signature" in take(tab, told, CARE).text("[role=alert]")
    tab.press("Confirm the", signed="true")
    assert MARKUP in tab.text("h1")
    tab.follow("Back to the case").cite(CARE)
    assert image(tab, "#evidence")
    assert MARKUP in tab.text(".sources")
    assert tab.page.css("[onerror]") == []
    assert tab.press("Verify all").text(".state") == "Verified"

    assert status(tab.press("Undo", ".acts li:last-child"), CARE) == "unknown"


def test_a_wrong_file_is_refused_with_the_mend(open_case):
    tab = open_case(KNEE).follow("Notes and scans")
    for data, date, mend in [
        (b"Only words", ago(3), "Attach a PDF"),
        (b"%PDF-1.4 broken", ago(3), "damaged"),
        (fax_tiff("One"), ago(-3), "future"),
        (bytes(25_000_001), ago(3), "25 MB"),
    ]:
        tab.press("Attach", files={"file": ("fax.pdf", data)}, date=date, title="From Dr. Lee")
        assert mend in tab.text("[role=alert]")
        assert (tab.typed("title"), tab.typed("date")) == ("From Dr. Lee", date)
    tab.press("Attach", files={"file": ("fax.pdf", bytes(26_000_000))})
    assert tab.refusal == (422, "too_large")


def test_markup_in_a_note_stays_text(knee, open_case):
    words = f'Right knee pain limits walking </textarea>" id="here" {MARKUP}'
    knee.store.put(note("markup", words, description=MARKUP))
    tab = open_case(KNEE)
    for step in [
        tab.reload,
        lambda: tab.follow(MARKUP),
        lambda: tab.follow("Notes and scans").press("Search", q=MARKUP),
        lambda: tab.follow("Right knee pain", "blockquote"),
        lambda: take(tab, words).follow("Back to the case"),
    ]:
        assert MARKUP in step().text("main")
        assert tab.page.css("[onerror], #here") == []
