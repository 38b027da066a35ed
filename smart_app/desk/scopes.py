"""What the policies need from an EHR. No other scope is asked for."""

from smart_app.adapters.ehr.live_chart import OPENING_TYPES
from smart_app.adapters.ehr.scopes import Needs
from smart_app.core.chart.links import FOLLOWED
from smart_app.core.notes.note import NOTE_TYPES
from smart_app.core.policy.library import Library


def needs_of(library: Library) -> Needs:
    finds = [find for loaded in library.versions for find in loaded.policy.finds]
    searched = {*OPENING_TYPES, *NOTE_TYPES, *(kind for find in finds for kind in find.resource)}
    read = {"Patient", "Binary", "Practitioner", *(kind for _, kind in FOLLOWED.values())}
    return Needs(searched, read - searched)
