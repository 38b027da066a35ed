"""`outcomes import`, and spreadsheets as they are really saved."""

from datetime import date

import pytest

from smart_app.adapters.history_files import read_history
from smart_app.adapters.policy_files import shipped_library
from smart_app.core.errors import ChartproofError
from tests.memory.histories import HEADER, advise, history, load

CLEAN = f'{HEADER}\nc1,Acme,00170,2026-03-25,denied,"Résumé, no consent",a|b\n'


def read(content, order=None):
    data = content.encode() if isinstance(content, str) else content
    return [entry.outcome for entry in read_history(data, "h.csv", order, shipped_library())]


SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16, tabs": CLEAN.replace(",", "\t").replace("\t no", ", no").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "sep=": "sep=;\n" + CLEAN.replace(",", ";").replace("; no", ", no"),
    "title and blanks": "Answers, 2026\n,,,\n" + CLEAN + ",,,,,,\n\n",
    "header's case": CLEAN.replace(HEADER, " " + HEADER.upper().replace(",", " , ")),
    "header again": CLEAN + HEADER,
    "lost zeros": CLEAN.replace("00170", "170").replace("denied", "Denied "),
    "documents": CLEAN.replace("a|b", "b | a |a|"),
    **{
        day: CLEAN.replace("2026-03-25", day)
        for day in ("3/25/26", "25.03.2026", "25-Mar-26", '"March 25, 2026"', "46106", "20260325")
    },
    "time": CLEAN.replace("2026-03-25", "3/25/2026 4:05 PM"),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_however_it_was_saved_it_reads_the_same(content):
    [row] = read(content)
    assert (row.code, row.decided, row.outcome) == ("00170", date(2026, 3, 25), "denied")
    assert (row.reason, row.documents) == ("Résumé, no consent", ("a", "b"))


def test_an_ambiguous_date_is_read_only_where_something_settles_it():
    def days(*written, order=None):
        rows = (f"c{n},Acme,1,{day},denied,,a" for n, day in enumerate(written))
        return [str(row.decided) for row in read("\n".join([HEADER, *rows]), order)]

    assert (
        days("3/4/2026", "25/4/2026")[0] == days("3/4/2026", order="day-first")[0] == "2026-04-03"
    )
    assert days("3/4/2026", "4/25/2026")[0] == "2026-03-04"
    with pytest.raises(ChartproofError, match="line 2: 3/4/2026 may be month-first or day-first"):
        days("3/4/2026", "2026-04-25")
    with pytest.raises(ChartproofError, match="month-first and day-first"):
        days("4/25/2026", "25/4/2026")


def test_a_documents_column_left_empty_says_nothing_of_the_packets():
    assert [row.documents for row in read(history("denied", "approved"))] == [None, None]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("c9,Zed,27447,2026-02-30,denied,,a", "bad_date"),
        ("c9,Zed,27447,2026-02-03,maybe,,a", "bad_row"),
        ("c9,,27447,2026-02-03,denied,,a", "bad_row"),
        ("c9,Zed,27447,2026-02-03,denied,No consent, no film,a", "bad_row"),
        ('c9,Zed,27447,2026-02-03,denied,"No consent,a', "bad_row"),
        ("c1,Acme Health,27447,2026-02-03,approved,,a", "conflicting_row"),
    ],
)
def test_one_bad_row_stops_all(chartproof, row, code):
    ran = load(chartproof, history("denied a", "approved b") + row)
    assert ran.error == code
    assert "h.csv, line 4" in ran.json["error"]["message"]
    assert advise(chartproof)["cases"] == 0


@pytest.mark.parametrize(
    ("content", "code"),
    [(b"", "missing_column"), (b"id,payer\n", "missing_column"), (b"PK\x03\x04..", "not_csv")],
)
def test_what_is_no_history_is_named(chartproof, content, code):
    assert load(chartproof, content).error == code


@pytest.mark.usefixtures("each_database")
def test_a_row_is_stored_once_and_never_overwritten(chartproof):
    file = history("denied a", "approved a b", payer="Zed")
    assert load(chartproof, file + file.splitlines()[1]).json["imported"] == 2
    assert (
        load(chartproof, file.replace("Zed", "ZED").replace("a|b", "B|A")).json["already_there"]
        == 2
    )

    changed = history("denied a") + "c1,Zed,27447,2026-01-02,approved,,a"
    assert load(chartproof, changed).error == "conflicting_row"
    assert advise(chartproof)["cases"] == 0  # though it was written before the conflict showed
    assert advise(chartproof, "a", payer="zed")["patterns"][0]["for"] == ["c1"]


@pytest.mark.parametrize(
    ("reason", "kept"),
    [
        ("Ana de la Cruz (AB12) has no consent", "[name] ([number]) has no consent"),
        ("CRUZ, ANA: SSN 123-45-6789", "[name]: SSN [number]"),
        ("Mr. Roe; patient Jo Poe, DOB 1/2/1960", "[name]; patient [name], DOB [date]"),
        ("Call (509) 555-0100 on W99887766, MRN 412", "Call [number] on [number], MRN [number]"),
        ("27447 fails L36575 as of 2026-03-01", "27447 fails L36575 as of 2026-03-01"),
    ],
)
def test_a_reason_loses_what_names_the_patient(reason, kept):
    row = f'c1,Acme,1,2026-01-01,denied,"{reason}",a,Ana de la Cruz,AB12'
    assert read(f"{HEADER},Patient name,Member ID\n{row}")[0].reason == kept
