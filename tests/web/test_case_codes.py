import httpx
from sqlalchemy import text

from tests.charts import ICD, coded
from tests.codes.releases import check


def test_the_api_answers_as_the_command_does_and_audits_a_note(app, chartproof):
    def post(key, **body):
        headers = {"Authorization": f"Bearer {key}"}
        return httpx.post(f"{app.url}/api/codes/check", json=body, headers=headers)

    codes, day, note, key = ["g4733", "M17"], "2026-05-01", "Obstructive sleep apnea.", app.key()
    printed = check(chartproof, *codes, "--date", day, "--note", chartproof.file(note, "note.txt"))
    assert post(key, codes=codes, date=day, note=note).json() == {"codes": printed}
    assert post("a-guess", codes=codes).status_code == 401
    for body in ({"codes": []}, {"codes": "I10"}, {"codes": codes, "date": "May"}):
        assert post(key, **body).status_code == 422
    with app.clinic.engine.connect() as database:
        assert list(database.scalars(text("SELECT action FROM audit"))).count("Checked a note") == 1


def test_a_wrong_code_holds_the_case_until_it_is_corrected_in_the_ehr(ehr, patients, open_case):
    ehr.start([patients["knee-complete"]])
    order = "ServiceRequest/knee-complete-order"
    ehr.edit(order, reasonCode=[coded(ICD, "M17.1")], reasonReference=None)
    tab = open_case("knee-complete")
    assert tab.decision != "Ready"
    assert "Not billable" in tab.text(".verdict")
    assert "M17.11 Unilateral primary osteoarthritis, right knee" in tab.text("#codes[open]")

    ehr.edit(order, reasonCode=[coded(ICD, "M17.11")])
    assert tab.press("Check again").decision == "Ready"
    assert tab.texts("#codes[open]") == []
