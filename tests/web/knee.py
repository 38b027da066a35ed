"""The demo's knee patient whose evidence is only in notes, and more records for her chart."""

from base64 import b64encode
from datetime import timedelta

from smart_app.adapters.clock import today

KNEE = "knee-notes"
TO_CONFIRM = ["imaging", "pain_or_disability", "failed_conservative_care"]
FILMS = f"DiagnosticReport/{KNEE}-films"
SUBJECT = {"reference": f"Patient/{KNEE}"}


def ago(days):
    return str(today() - timedelta(days=days))


def note(id_, content, days=2, content_type="text/plain", **fields):
    """A field set to None is left out."""
    data = b64encode(content.encode() if isinstance(content, str) else content).decode()
    resource = {
        "resourceType": "DocumentReference",
        "id": id_,
        "status": "current",
        "docStatus": "final",
        "subject": SUBJECT,
        "description": f"Note {id_}",
        "author": [{"display": "Imani Reyes, NP"}],
        "date": f"{ago(days)}T12:00:00Z",
        "content": [{"attachment": {"contentType": content_type, "data": data}}],
    }
    return {name: value for name, value in (resource | fields).items() if value is not None}


def gap(criterion):
    return f"[data-gap={criterion}]"


def gaps(tab):
    return [element.attrs["data-gap"] for element in tab.page.css("[data-gap]")]


def status(tab, criterion):
    return tab.page.css_first(f".criterion[data-criterion={criterion}]").attrs["class"].split()[1]


def confirm_all(tab):
    for criterion in TO_CONFIRM:
        tab.press("Confirm", gap(criterion))
    return tab
