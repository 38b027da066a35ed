"""Hold or send on the packet's page, and the ledger."""

from datetime import date

import pytest
from msgspec.structs import replace

from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import transaction
from smart_app.cli.demo.seeding import HELD, seed
from smart_app.core.memory.outcomes import Snapshot
from smart_app.desk.memory import recording
from smart_app.sandbox.stores import EmbeddedStore
from tests.memory.histories import history

PANEL = "#hold-or-send"


@pytest.fixture
def desk(app):
    return app.clinic.desk(User("north", "demo", "The demo"))


@pytest.fixture
def held(desk, patients, launch):
    seed(desk, patients.values())
    tab = launch(HELD)
    return tab.go(tab.page.css_first("main a[href*='/cases/']").attrs["href"] + "/packet")


def to_mend(tab):
    lines = tab.page.css(".checklist > li:not([data-status=met])")
    return tab.text(".advice"), [line.attrs["data-document"] for line in lines]


def mend(tab, words, **typed):
    return tab.press(words, PANEL, **typed)


def upload(tab, text):
    return tab.follow("Payers", "nav").press("Import", files={"file": ("h.csv", text.encode())})


def test_the_demo_case_is_held_and_three_clicks_mend_it(held):
    three = ["exact-procedure-name", "ultrasound-on-letterhead", "conflicting-culture-report"]
    assert to_mend(held) == ("Hold", three)
    assert [p.attrs["data-document"] for p in held.page.css("#history [data-document]")] == three
    assert "The written policy says" in held.text(".disagreement")
    packet, dated = held.url, held.texts(".for a")[0]
    assert dated in held.follow(dated, ".for").text("#entries tbody")

    held.go(packet)
    for words in ("Use the exact name", "Enclose it as this", "Leave it out"):
        assert to_mend(held)[0] == "Hold"
        mend(held, words)
    assert to_mend(held) == ("Send", [])
    assert "Stool culture" not in held.text("#exhibits")
    assert to_mend(mend(held, "Switch", payer="northline")) == ("Send", [])


def test_a_packet_built_while_held_leads_to_the_checklist(held):
    assert held.press("Build the packet").text("#built .next a") == "the payer's checklist"


def test_switching_the_payer_switches_checklist_and_memory_together(held):
    mend(held, "Switch", payer="harbour")
    assert to_mend(held) == ("Hold", ["signed-consent", "itemised-estimate"])
    assert "3 cases" in held.text("#history h3")
    assert "No signed consent." in held.text("#history")
    assert "package name" not in held.text(PANEL)
    assert "The coverage names Meridian" in held.text(PANEL)
    assert "6 cases" in mend(held, "Switch", payer="").text("#history h3")


def test_what_only_a_person_can_tell_is_unknown_until_they_do(open_case):
    tab = open_case("gallbladder")
    tab.go(f"{tab.url.path}/packet")
    mend(tab, "Switch", payer="meridian")
    letterhead = "[data-document=ultrasound-on-letterhead]"
    tab.press("Enclose", f"{letterhead} details", enclose="DiagnosticReport/gallbladder-ultrasound")
    assert tab.page.css_first(letterhead).attrs["data-status"] == "met"

    other = open_case(HELD)
    other.go(f"{other.url.path}/packet")
    culture = f"DiagnosticReport/{HELD}-stool-culture"
    token = other.page.css_first("[name=csrf_token]").attrs["value"]
    other.client.post(other.url, data={"csrf_token": token, "enclose": culture})
    line = "[data-document=conflicting-culture-report]"
    assert other.reload().page.css_first(line).attrs["data-status"] == "unknown"
    assert other.press("It is not", line).page.css_first(line).attrs["data-status"] == "met"


def test_a_checklist_that_does_not_load_is_told_and_nothing_says_send(held, own_home):
    (own_home / "checklists").mkdir()
    (own_home / "checklists" / "a.yaml").write_text("payer: Meridian\n")
    assert "a.yaml, line 1" in held.reload().text(f"{PANEL} [role=alert]")
    assert not held.texts(".advice")


@pytest.mark.usefixtures("each_database")
def test_a_pattern_becomes_a_rule_and_newer_approvals_retire_it(launch):
    def ledger(*cases, start):
        return upload(tab, history(*cases, start=start)).follow("Acme Health")

    tab = launch("no-order")
    assert not ledger("denied a", "approved a consent", start=1).texts("#offers")
    ledger("denied a", start=3).press("Decline")
    assert not ledger("denied a", start=4).texts("#offers")
    ledger("queried a", start=5).press("Make it a rule")
    assert (tab.texts(".in-force li"), tab.texts("#offers")) == (["Enclose: Consent"], [])

    assert "a newer packet was approved without it" in ledger("approved a", start=6).text()
    assert not tab.texts("#offers")
    ledger("approved a", start=7).press("Retire the rule")
    assert "There is none" in tab.text(".in-force")
    assert "Consent: retired" in tab.text("#rules")
    assert not tab.texts("#offers")


@pytest.mark.usefixtures("each_database")
def test_a_struck_entry_counts_in_nothing_and_stays_struck(launch):
    file = history("denied a", "denied a", "approved a b").replace("denied,,", "denied,<b>Late,")
    tab = upload(launch("no-order"), file).follow("Acme Health")
    assert (tab.text("#rates h2"), tab.text("#patterns .tag")) == (
        "33% of 3 answers approved",
        "moderate",
    )
    assert (tab.text("#reasons p"), tab.text("#reasons .rate")) == ("<b>Late", "2")
    tab.press("Strike it out", "[data-entry=c1]", why="Another payer's")
    upload(tab, file).follow("Acme Health")
    assert (tab.text("#rates h2")[:8], tab.text("#patterns .tag")) == ("50% of 2", "thin")
    assert tab.press("Restore").text("#patterns .tag") == "moderate"


def test_long_lists_are_paged(launch):
    tab = upload(launch("no-order"), history(*["denied a"] * 60, "approved a b"))
    assert len(tab.follow("Acme Health").texts("#patterns .for li")) == 5
    assert len(tab.follow("All 60 cases").texts("[data-entry]")) == 50
    assert len(tab.follow("Next page").texts("[data-entry]")) == 10


def test_another_clinic_sees_and_strikes_nothing(launch, other_ehr):
    north = upload(launch("no-order"), history("denied a", "approved b")).follow("Acme Health")
    south = launch("no-order", at=other_ehr).follow("Payers", "nav")
    assert "Acme" not in south.text()
    assert not south.go(f"{south.url.path}/acme-health?code=27447").texts("[data-entry]")
    token = south.page.css_first("[name=csrf_token]").attrs["value"]
    form = {"csrf_token": token, "code": "27447", "entry": "c1", "why": "No"}
    assert south.client.post(f"{south.url.path}/entries", data=form).status_code == 404
    assert not north.reload().texts(".struck")


def answer(desk, case, id_, outcome, snapshot=None, reason=""):
    told = {"outcome": outcome, "reason": reason, "decided": date(2026, 12, 1)}
    with transaction(desk.engine) as connection:
        recording.remember(
            connection, desk.user, case, snapshot, id=id_, library=desk.library, **told
        )


def test_one_case_is_one_witness_and_its_reason_names_nobody(held, desk):
    case = desk.case(held.url.path.split("/")[-2])
    snapshot = Snapshot("meridian", "47562", ("ultrasound",), "Meridian")
    answer(desk, case, "q", "queried", snapshot, "Noreen ACHTERBERG, mer40917735: no letterhead")
    answer(desk, case, "d", "denied", snapshot)
    answer(desk, case, "a", "approved", snapshot)
    answer(desk, case, "p", "denied")  # by phone
    assert "7 cases" in held.reload().text("#history h3")
    assert "[name], [number]: no letterhead" in held.text("#history")
    assert "of 10 answers" in held.follow("All its answers").text("#rates h2")
    with transaction(desk.engine) as connection:
        for id_ in ("q", "d", "a", "p", "M-101"):  # an imported entry is no recorded answer
            recording.forget(connection, desk.user, id_)
    assert "of 6 answers" in held.reload().text("#rates h2")


@pytest.mark.parametrize("rules", ["other", "medicare-advantage"])
def test_payers_that_share_rules_share_no_memory(open_case, desk, rules):
    tab = open_case("unknown-payer")
    case = desk.case(tab.url.path.split("/")[-1])
    result = replace(case.document.result, payer=rules)
    for id_, known in (("named", result), ("unnamed", replace(result, coverage=None))):
        answer(desk, case._replace(document=replace(case.document, result=known)), id_, "denied")
    names, answers = tab.follow("Payers", "nav").texts("tbody a"), tab.texts("[data-label=Answers]")
    remembered = {name: n for name, n in zip(names, answers, strict=True) if n != "0"}
    assert remembered == {"Lakeshore Mutual": "1"}


def test_a_history_of_thousands_is_uploaded_and_the_form_states_its_limit(launch):
    file = history(*["denied consult-note x-ray"] * 2000)
    assert len(file) > 100_000
    tab = upload(launch("no-order"), file)
    assert "Imported 2,000." in tab.text("#import [role=status]")
    assert "over 25 MB" in tab.text("#import")


def test_an_import_points_out_a_payer_with_a_like_name(launch):
    tab = upload(launch("no-order"), history("denied x-ray", payer="Acme Health"))
    assert not tab.texts("#import .warning")
    tab = upload(tab, history("denied x-ray", payer="Acme"))
    assert "Acme Health”. If they are one payer" in tab.text("#import .warning")


def test_a_label_lapses_when_its_document_changes(held, ehr, patients, launch):
    for words in ("Use the exact name", "Enclose it as this", "Leave it out"):
        mend(held, words)
    assert to_mend(held.reload()) == ("Send", [])
    amended = {"conclusion": "Amended: growth of Salmonella.", "status": "amended"}
    culture = f"{HELD}-blood-culture"
    resources = [r | amended if r["id"] == culture else r for r in patients[HELD].resources]
    ehr.start([patients[HELD]], EmbeddedStore(resources))
    tab = launch(HELD)
    tab.go(tab.page.css_first("main a[href*='/cases/']").attrs["href"] + "/packet")
    assert to_mend(tab) == ("Hold", ["conflicting-culture-report"])
    assert to_mend(tab.press("It is not", PANEL).reload()) == ("Send", [])
