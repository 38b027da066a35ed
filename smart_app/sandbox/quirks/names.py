"""Each quirk by name, and the sets of them that imitate an EHR."""

from collections.abc import Iterable

from smart_app.core.errors import ChartproofError

Quirks = frozenset[str]

QUIRKS = {
    "required-category": "An Observation search without a category or a code gets 400",
    "required-intent": "A MedicationRequest search without an intent gets 403",
    "ignored-parameters": "Dates, statuses, _include and a drug's code filter nothing",
    "few-parameters": "A _count over 100 gets 400, as does a diagnosis, procedure or drug code",
    "small-pages": "Pages hold ten records, and the total is that of the page",
    "outcome-entries": "Every page of results also holds an OperationOutcome",
    "withheld-results": "Survey scores are left out, with only a warning among the results",
    "refused-orders": "Orders get 403, whatever was granted",
    "refused-coverage": "Coverage gets 403, whatever was granted",
    "narrow-grant": "Orders are left out of the granted scopes",
    "no-statements": "There is no MedicationStatement",
    "no-device-requests": "There is no DeviceRequest",
    "rate-limit": "A fifth request at once gets 429, with Retry-After",
    "short-tokens": "A token lasts one minute",
    "v1-scopes": "Only SMART 1 scopes (.read) are accepted",
    "cross-site-frame": "The chart that frames the app is on another site",
    "long-ids": "Ids are 130 characters long, but for people's",
    "no-versions": "No record has a version or a time of change",
    "oid-systems": "Code systems are named by OID",
    "separate-drugs": "A prescription's drug is a Medication, to be read by itself",
    "contained-drugs": "A prescription's drug is a Medication inside it",
    "binary-notes": "A note's content is a link to a Binary",
    "absolute-links": "Links to a Binary are absolute",
    "raw-binaries": "A Binary comes as bare bytes, whatever was asked for",
    "local-order-codes": "Orders have the EHR's own codes, and no CPT or HCPCS code",
    "plain-creates": "If-None-Exist is ignored, so whatever is sent twice is stored twice",
    "no-identifiers": "A document that is filed loses its identifier",
    "lab-orders": "Every chart has thirty open laboratory orders",
}

SETS = {
    "epic-like": (
        *("required-category", "ignored-parameters", "small-pages", "outcome-entries"),
        *("refused-orders", "refused-coverage", "no-statements", "cross-site-frame"),
        *("long-ids", "no-versions", "oid-systems", "separate-drugs"),
        *("binary-notes", "raw-binaries"),
    ),
    "oracle-like": (
        *("few-parameters", "small-pages", "no-statements", "no-device-requests"),
        *("short-tokens", "v1-scopes", "cross-site-frame"),
        *("contained-drugs", "binary-notes", "absolute-links", "local-order-codes", "lab-orders"),
    ),
    "athena-like": (
        *("required-intent", "narrow-grant", "rate-limit", "no-versions", "separate-drugs"),
    ),
}


def quirks_named(names: Iterable[str]) -> Quirks:
    """Each name is a quirk's or a set's."""
    quirks = frozenset(quirk for name in names for quirk in SETS.get(name, (name,)))
    if unknown := sorted(quirks - QUIRKS.keys()):
        offered = ", ".join([*SETS, *QUIRKS])
        raise ChartproofError("bad_option", f"There is no quirk '{unknown[0]}'. Try: {offered}.")
    return quirks
