import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from smart_app.adapters.attachments.reading import DAMAGED, Extracted
from smart_app.adapters.attachments.text import read_text
from tests.attachments import samples
from tests.attachments.samples import pictured, raw_pdf, stream, written

NOTE = "Flexion 95° (right) & no effusion.\nPain < 3 {at rest}."
SCAN = "It is a scan with no text layer."
PDF = "application/pdf"
DOCUMENTS = {
    "text/plain": NOTE.encode(),
    "text/html": samples.html(NOTE),
    "application/xhtml+xml": b'<?xml version="1.0" encoding="UTF-8"?>' + samples.html(NOTE),
    "text/rtf": samples.rtf(NOTE),
    "Application/RTF; charset=utf-8": samples.rtf(NOTE),
    "text/xml": samples.ccda(physical_exam=NOTE),
    "application/hl7-v3+xml": samples.wrapping_ccda(samples.rtf(NOTE), "text/rtf"),
    PDF: samples.pdf(NOTE),
}


def whole_text(data, content_type):
    found = read_text(data, content_type)
    assert found.problem == ""
    return found.text


@pytest.mark.parametrize("content_type", DOCUMENTS)
def test_each_format_is_read_with_or_without_its_label(content_type):
    for label in (content_type, "application/octet-stream", ""):
        assert whole_text(DOCUMENTS[content_type], label).removeprefix("Physical exam\n") == NOTE


@pytest.mark.parametrize("charset", ["utf-8", "ISO-8859-1", '"windows-1252"', "utf-16"])
def test_plain_text_is_exactly_as_decoded(charset):
    text = "  95°\r\n\r\n<b>as\ttyped</b> "
    assert whole_text(text.encode(charset.strip('"')), f"text/plain; charset={charset}") == text


def test_bad_bytes_are_a_problem_and_the_rest_is_kept():
    expected = Extracted("95\ufffd", 0, "It is not valid UTF-8 text.")
    assert read_text(b"95\xb0", "text/plain") == expected
    assert read_text(b"<p>95\xb0.", "text/html; charset=utf-8").problem == expected.problem


def test_plain_text_loads_no_library():
    program = (
        "import sys; from smart_app.adapters.attachments import pages, text;"
        "text.read_text(b'a', '');"
        "assert not {'lxml', 'PIL', 'pypdfium2', 'striprtf', 'w3lib'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<h1>Plan</h1>one<br>two<ul><li>a<li>b</ul>", "Plan\none\ntwo\na\nb"),
        ("osteo<b>arth</b>ritis,\n <i>left</i>.", "osteoarthritis, left."),
        ("&ge;&nbsp;50&#37; <!-- no -->relief", "≥ 50% relief"),
        ("<table><tr><th>L<th>R<tr><td><p>3</p><td><p>4</p></table>x", "L | R\n3 | 4\nx"),
        ("<table><tr><td><td>4</table>", "| 4"),
        ("<title>t</title><style>p{}</style><script>x</script>seen", "seen"),
        ("<del>no </del><s>a</s><p hidden>b</p><b style='DISPLAY: none'>c</b>pain", "pain"),
        ("<style>b.x, .y {text-decoration: line-through}</style><b class=x>no </b>pain", "pain"),
        ("<style>@media print {.a {color: red} .x {display: none}}</style><p class=x>a", "a"),
        ("<pre>one\ntwo</pre><div style='white-space: pre-wrap'>a\nb</div>", "one\ntwo\na\nb"),
        ("<html><body>note</body></html><p>addendum", "note\naddendum"),
        ("<html><head><title/><script src='a'/></head><body>note", "note"),
        ("<font>" * 300 + "deep", "deep"),
    ],
    ids=lambda value: value[:30],
)
def test_html(markup, text):
    assert whole_text(markup.encode(), "text/html") == text


def test_html_may_name_its_own_charset():
    assert whole_text(b'<meta charset="windows-1252">95\xb0', "text/html") == "95°"


def test_html_that_the_parser_gives_up_on_is_a_problem():
    assert read_text(b"first" + b"<div>" * 5000 + b"last", "text/html").problem == DAMAGED


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (r"a{\v hidden {\b too}}b", "ab"),
        (r"\b\v hidden\v0 shown", "shown"),
        (r"\deleted no \'b0\u8805?\plain pain", "pain"),
        (r"{\strike left}{\striked1 both}right", "right"),
        (r"one{\v x\par}two", "one\ntwo"),
        (r"95\'b0 \u8805? \u-10179?\u-8704?", "95° ≥ 😀"),
        (r"a{\pict\bin3 }}}}b{\*\bkmkstart c\par}", "ab"),
        (r"\trowd L\cell R\cell\row", "L|R|\n"),
        (r'{\field{\*\fldinst{HYPERLINK "x"}}{\fldrslt{\ul report}}}', "report"),
    ],
)
def test_rtf(body, text):
    assert whole_text(rb"{\rtf1\ansi " + body.encode() + b"}\r\n\0", "text/rtf") == text


@pytest.mark.parametrize("data", [rb"{\rtf1 Pain", rb"{\rtf1 Pain} has gone}"])
def test_rtf_with_unbalanced_groups_is_not_whole(data):
    assert read_text(data, "text/rtf") == Extracted("Pain", 0, DAMAGED)


def test_a_ccda_gives_its_narrative_only():
    data = samples.raw_ccda(
        """<code code="1"/><title>Exam</title>
        <text><content revised="delete">No </content>Eff<content>usion</content><br/>Warm
          <list><item>a</item><item>b</item></list>
          <table><tbody><tr><td>KL</td><td>4</td></tr></tbody></table></text>
        <entry><act><text>coded</text></act></entry>
        <component><section><title>Gait</title><text>Antalgic</text></section></component>"""
    )
    assert whole_text(data, "text/xml") == "Exam\nEffusion\nWarm\na\nb\nKL | 4\nGait\nAntalgic"


def test_xml_entities_are_never_resolved(tmp_path):
    (file := tmp_path / "other.txt").write_text("other")
    declaration = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{file.as_uri()}">]>'.encode()
    found = read_text(declaration + samples.raw_ccda("<text>&e;</text>"), "text/xml")
    assert found == Extracted("", 0, "It uses XML entities, which are not safe to read.")


def test_pdf_pages_are_parted_by_form_feeds_and_a_blank_one_is_no_scan():
    assert read_text(samples.pdf("one", "", "three"), PDF) == Extracted("one\f\fthree", 3, "")


@pytest.mark.parametrize(
    ("pages", "problem"),
    [
        ([pictured()], SCAN),
        ([pictured() + written("From 555 0100  p. 1", top=780) + " " + written("RECEIVED")], SCAN),
        ([pictured() + written("Confidential. " * 25, top=70)], SCAN),
        ([pictured() + written("Recognised words. " * 30)], ""),
        ([pictured(100, 40) + written("Under a logo")], ""),
        ([written("a"), pictured()], "Page 2 is a scan with no text layer."),
        ([written("a"), pictured(), pictured()], "Pages 2 and 3 are scans with no text layer."),
        (
            [written("a"), *[pictured()] * 20],
            "Pages 2, 3, 4, 5, 6, 7, 8, 9, 10 and 11 more are scans with no text layer.",
        ),
        ([written("\x03\x04\x05\x06a")], "Some of its text is in a font that cannot be read."),
    ],
)
def test_which_pdf_pages_are_scans(pages, problem):
    found = read_text(raw_pdf(*pages), PDF)
    assert (found.pages, found.problem) == (len(pages), problem)


def test_a_scan_scaled_inside_a_form_is_a_scan():
    form = stream(pictured(1, 1), "/Subtype/Form/BBox[0 0 1 1]")
    data = raw_pdf("q 612 0 0 792 0 0 cm /X Do Q " + written("FAX"), extra=[form])
    assert read_text(data, PDF) == Extracted("FAX", 1, SCAN)


def test_words_typed_onto_a_pdf_are_read():
    look = stream(written("Addendum", top=600), "/Subtype/Form/BBox[0 0 612 792]")
    comment = "/Annots[<</Subtype/FreeText/F 4/Rect[0 0 612 792]/AP<</N 3 0 R>>>>]"
    data = raw_pdf(written("Note"), page_keys=comment, extra=[look])
    assert whole_text(data, PDF).split() == ["Note", "Addendum"]


def test_pdfs_are_read_from_many_threads():
    words = [f"note {number}" for number in range(100)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda word: whole_text(samples.pdf(word), PDF), words)) == words


@pytest.mark.parametrize("build", [samples.scanned_pdf, samples.fax_tiff])
def test_a_scan_has_pages_and_no_text(build):
    data = build("one", "two")
    for found in read_text(data, ""), read_text(samples.wrapping_ccda(data, ""), "text/xml"):
        assert (found.text.strip(), found.pages, found.problem) == ("", 2, SCAN)


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>/ID[<01><01>]"
LINK = '<nonXMLBody><text><reference value="note.pdf"/></text></nonXMLBody>'
DOT = Image.new("1", (1, 1))


@pytest.mark.parametrize(
    ("build", "content_type", "problem"),
    [
        (lambda: b"", PDF, "It is empty."),
        (lambda: b" \n", "text/plain", "It is empty."),
        (lambda: b" \n", "text/html", "It is empty."),
        (lambda: samples.html(""), "text/html", "It is empty."),
        (lambda: samples.rtf(""), "text/rtf", "It is empty."),
        (lambda: samples.pdf(""), PDF, "It is empty."),
        (samples.ccda, "text/xml", "It is empty."),
        (lambda: b"a", "application/msword", "Its type, application/msword, cannot be read."),
        (lambda: b"a", "Ada Quill's note", "Its type is not known."),
        (lambda: b"PK\3\4", "", "Its type is not known."),
        (lambda: b"a", "text/plain; charset=other", "Its character set is not known."),
        (lambda: b"<a/>", "text/xml", "It is XML, but not a C-CDA document."),
        (lambda: samples.clinical_document(LINK), "text/xml", "is kept elsewhere."),
        (lambda: samples.raw_ccda("<text><renderMultiMedia/></text>"), "", "was not read."),
        (lambda: raw_pdf("", trailer=LOCK), PDF, "It is protected by a password."),
        *((lambda: b"Ada", each, DAMAGED) for each in (PDF, "text/rtf", "text/xml", "image/png")),
        (lambda: b"a" * 25_000_001, "text/plain", "It is larger than 25 MB."),
        (lambda: b"a" * 2_000_001, "text/plain", "It has more than 2 million characters."),
        (lambda: b"<p>a" + b"a" * 2_000_000, "text/html", "more than 2 million characters."),
        (lambda: b"<br>" * 500_001, "text/html", "It has more than 500,000 formatting marks."),
        (lambda: samples.pdf(*[""] * 501), PDF, "It has more than 500 pages."),
        (lambda: samples.saved([DOT] * 501, "TIFF"), "", "It has more than 500 pages."),
        (lambda: samples.saved([Image.new("1", (8000, 8000))], "PNG"), "", "50 million pixels."),
    ],
)
def test_problems(build, content_type, problem):
    assert read_text(build(), content_type).problem.endswith(problem)


@given(st.sampled_from(list(DOCUMENTS)), st.integers(0, 700), st.binary(max_size=8), st.booleans())
def test_a_damaged_document_never_raises_and_never_passes_as_blank(label, at, noise, cut):
    data = DOCUMENTS[label]
    found = read_text(data[:at] + noise + (b"" if cut else data[at:]), label)
    assert found.problem or found.text.strip().encode()
