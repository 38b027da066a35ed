"""Who sees what. Each test goes through every route, so a new one is refused to strangers too."""

import pytest

from tests.attachments.samples import pdf
from tests.web.tab import Tab

OPEN_TO_ALL = {"static", "launch.front", "launch.begin", "launch.finish", "launch.public_keys"}
OPEN_TO_ALL |= {"health.alive", "health.ready"}
NEEDS_A_LAUNCH = {
    "cases.policies",
    "cases.policy",
    "cases.orders",
    "cases.queue",
    "cases.show_worklist",
    "cases.open_case",
}
# With what each one writes to the case's audit trail.
NEEDS_THE_CASE = {
    "cases.show_case": "Viewed the case",
    "cases.recheck": "Checked again",
    "cases.show_tracking": "Viewed the tracking",
    "cases.evidence": "Opened a citation",
    "cases.verify": "Verified the citations",
    "cases.gap_sheet": "Viewed the gap sheet",
    "cases.download_result": "Downloaded the result",
    "cases.act": "Looked at a document",
    "cases.undo": "Undid: looked at a document",
    "cases.attach": "Attached a record",
    "cases.list_notes": "Listed the notes",
    "cases.show_note": "Opened a note",
    "cases.page_image": "Viewed a page",
}
PATIENT = "knee-no-severity"
ORDER = f"ServiceRequest/{PATIENT}-order"
FAX = {"file": ("fax.pdf", pdf("An outside record"))}


@pytest.fixture
def owner(open_case):
    return open_case(PATIENT)


@pytest.fixture
def routes(app, owner):
    """Well-formed requests about the owner's case, as they would be made from a tab's launch."""

    case = owner.url
    scan = owner.follow("Notes and scans").press("Attach", files=FAX, date="2020-01-02")
    attached, token = scan.url.params["reference"], scan.page.css_first("[name=csrf_token]")
    look = {"kind": "look", "reference": attached}
    owner.client.post(f"{case}/acts", data=look | {"csrf_token": token.attrs["value"]})
    looked = owner.go(case).result()["acts"][-1]["act"]["id"]

    def routes(endpoints, tab=owner):
        values = {"launch_id": tab.url.path.split("/")[2], "case_id": owner.url.path.split("/")[4]}
        values["policy_id"] = "example-commercial-knee"
        values["act_id"] = looked
        form = {
            "csrf_token": tab.page.css_first("[name=csrf_token]").attrs["value"],
            "order": ORDER,
        }
        own = {"cases.act": look, "cases.undo": {"act": looked}, "cases.attach": {"date": "2020"}}
        about = dict.fromkeys(["cases.show_note", "cases.page_image"], attached)
        return [
            (
                rule.endpoint,
                method,
                f"{app.url}{rule.build(dict.fromkeys(rule.arguments, 1) | values, False)[1]}"
                f"?reference={about.get(rule.endpoint, ORDER)}",
                form | own.get(rule.endpoint, {}),
            )
            for rule in app.flask.url_map.iter_rules()
            for method in rule.methods - {"HEAD", "OPTIONS"}
            if rule.endpoint in endpoints
        ]

    return routes


def statuses(client, routes, **headers):
    return {
        (endpoint, method): client.request(
            method,
            url,
            data=form if method == "POST" else None,
            files=FAX if endpoint == "cases.attach" else None,
            headers=headers,
        ).status_code
        for endpoint, method, url, form in routes
    }


def assert_all(status, answers):
    assert answers
    assert answers == dict.fromkeys(answers, status)


def presenting(secret):
    """Wherever a secret could count, whatever path its cookie was set for."""
    return {"Cookie": f"launch={secret}", "Authorization": f"Bearer {secret}"}


@pytest.fixture
def guarded(app):
    return {rule.endpoint for rule in app.flask.url_map.iter_rules()} - OPEN_TO_ALL


def pages_among(endpoints):
    return {endpoint for endpoint in endpoints if not endpoint.startswith("api.")}


def about_a_case(app):
    return {rule.endpoint for rule in app.flask.url_map.iter_rules() if "case_id" in rule.arguments}


def test_the_owner_is_let_in(owner, routes):
    assert_all(200, statuses(owner.client, routes({*NEEDS_A_LAUNCH, *NEEDS_THE_CASE})))


def test_an_anonymous_caller_is_refused_even_with_the_link_and_its_form(routes, guarded, new_tab):
    assert_all(401, statuses(new_tab().client, routes(guarded)))
    assert_all(401, statuses(new_tab().client, routes(guarded), **presenting("a-guess")))


def test_a_link_is_refused_with_the_cookie_of_another_launch(routes, guarded, launch):
    colleague = launch(PATIENT, "colleague").client
    secret = colleague.cookies["launch"]
    assert_all(401, statuses(colleague, routes(guarded), **presenting(secret)))


def test_an_api_key_opens_no_page(routes, guarded, app, new_tab):
    pages = routes(pages_among(guarded))
    assert_all(401, statuses(new_tab().client, pages, **presenting(app.key())))


@pytest.mark.parametrize("user", ["patient", "relative"])
def test_a_patients_launch_is_refused(routes, guarded, launch, ehr, user):
    tab = launch(PATIENT, user)
    given = [value for reply in tab.reply.history for value in (c.value for c in reply.cookies.jar)]
    for secret in {*given, ehr.tokens[-1]["access_token"]}:
        assert_all(401, statuses(tab.client, routes(guarded), **presenting(secret)))


def test_another_ehrs_user_is_refused(routes, guarded, launch, other_ehr, app):
    outsider = launch(PATIENT, at=other_ehr)
    secret = outsider.client.cookies["launch"]
    assert_all(401, statuses(outsider.client, routes(guarded), **presenting(secret)))
    assert_all(404, statuses(outsider.client, routes(pages_among(about_a_case(app)), outsider)))
    key = presenting(app.key("south"))
    assert_all(
        404, statuses(outsider.client, routes(about_a_case(app) - pages_among(guarded)), **key)
    )


def test_another_ehr_neither_lists_nor_touches_the_case(owner, launch, app, other_ehr, patients):
    outsider = launch(PATIENT, at=other_ehr)
    assert "This patient's cases" not in outsider.text()
    assert "0 cases" in Tab(outsider.client).go(outsider.url).follow("Review queue").text()

    saved = app.justify(patients[PATIENT], app.key("south"), save="true", date="2099-01-02")
    assert saved.status_code == 200
    assert "2099" in outsider.press("Check the criteria").text(".facts")
    assert "2099" not in owner.reload().text(".facts")
    assert "Billing robot" not in owner.text("#trail")

    owner.press("Save and check", date="2098-01-02")
    assert "2098" not in app.justify(patients[PATIENT], app.key("south"), save="true").text


def test_every_post_needs_the_csrf_token_of_its_own_launch(owner, routes, guarded, launch):
    posts = [route for route in routes(pages_among(guarded)) if route[1] == "POST"]
    anothers = launch(PATIENT).page.css_first("[name=csrf_token]").attrs["value"]
    for token in ({}, {"csrf_token": "é"}, {"csrf_token": anothers}):
        forged = [(*route, {"order": ORDER} | token) for *route, _ in posts]
        assert_all(403, statuses(owner.client, forged))


def test_each_view_and_change_is_shown_on_the_case_under_its_users_name(owner, routes, launch):
    colleague = launch(PATIENT, "colleague")
    statuses(colleague.client, routes(NEEDS_THE_CASE, colleague))
    owner.press("Save and check", date="2099-01-02")
    trail = [
        [cell.text() for cell in row.css("td")[1:3]] for row in owner.page.css("#trail tbody tr")
    ]
    assert trail[1] == ["Dana Whitlock", "Changed date of service: 2099-01-02"]
    assert trail[-1] == ["Dana Whitlock", "Opened the case"]
    assert {what for who, what in trail if who == "Robin Castellanos"} == {*NEEDS_THE_CASE.values()}


def test_a_case_is_not_cached_and_only_its_own_ehr_may_frame_it(owner, app):
    policy = owner.reply.headers["Content-Security-Policy"]
    assert (
        policy.partition("frame-ancestors ")[2].split() == app.clinic.ehrs["north"].frame_ancestors
    )
    assert owner.reply.headers["Cache-Control"] == "no-store"
    assert owner.reply.headers["Referrer-Policy"] == "no-referrer"
