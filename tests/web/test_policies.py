"""The pages of policies, and the clinic's own policies in a running app."""

from tests.policies.writing import ID, edited, save

PATIENT = "unknown-payer"
STRICTER = edited(("version: 1", "version: 2"), ("at_least: 40", "at_least: 50"))


def test_the_tutorial_ends_in_a_ready_case(app, open_case, patients, own_home):
    tab = open_case(PATIENT)
    assert tab.decision == "Needs an answer"
    tab.press("Save and check", payer="other")  # remembered for the plan

    save(own_home)
    tab.reload()
    assert "Lakeshore Mutual" in tab.texts("[name=payer] option")
    assert tab.press("Check again").result()["policy"]["source"] == "clinic"
    assert tab.press("Confirm").decision == "Ready"
    assert app.justify(patients[PATIENT], app.key()).json()["policy"]["id"] == ID


def test_a_case_keeps_its_version_until_it_is_checked_again(open_case, own_home):
    save(own_home)
    tab = open_case(PATIENT)
    case = tab.url
    save(own_home, STRICTER)
    assert tab.press("Confirm").decision == "Ready"
    assert tab.press("Verify all").text("#evidence .state") == "Verified"
    assert "at least 40 kg/m2" in tab.follow("In plain words").text(".rules")
    assert "at least 50 kg/m2" in tab.follow("Policies").follow("Lakeshore").text(".rules")

    assert tab.go(case).press("Check again").decision == "Not met"
    assert "moved from version 1 of the policy to version 2" in tab.text()
    save(own_home, STRICTER.replace("at_least: 50", "at_least: 41"))
    assert tab.press("Check again").decision == "Ready"
    assert "has changed, and still says version 2" in tab.text()


def test_a_broken_file_is_named_and_spoils_no_saved_case(open_case, own_home):
    save(own_home)
    tab = open_case(PATIENT)
    save(own_home, edited(("label: A", "lable: A")))
    assert tab.press("Verify all").text("#evidence .state") == "Verified"
    assert f"{ID}.yaml, line 15" in tab.press("Check again").text()
    assert "did you mean label?" in tab.follow("Policies").text(".banner.error")


def test_every_policy_has_a_page(app, launch):
    tab = launch(PATIENT).follow("Policies")
    assert tab.text().count("No clinician has reviewed") == 1
    links = [link.attrs["href"] for link in tab.page.css(".policies a")]
    for link, loaded in zip(links, app.clinic.library.versions, strict=True):
        shown = {rule.attrs["data-criterion"] for rule in tab.go(link).page.css(".rule")}
        assert shown == set(loaded.policy.by_id)
    assert tab.go(f"{links[0]}-not").reply.status_code == 404
