"""Records that the law guards more closely. This errs towards warning: a person decides."""

import re

from smart_app.core.chart.codes import codes_in, wordings_in
from smart_app.core.chart.fields import Field

_LABELS = {
    "The EHR labels it as restricted.": "R V NORDSCLCD NORDSLCD NODSCLCD NODSCLCDS NOREUSE",
    "The EHR labels it as a mental-health record.": "PSY PSYTHPN BH MH",
    "The EHR labels it as a substance-use record.": "ETH ETHUD OPIOIDUD SUD 42CFRPART2",
    "The EHR labels it as sensitive.": "HIV STD SDV SEX GDIS SCA SICKLE",
}
_SUBSTANCES = r"(?:substance|alcohol|drug|opioid|opiate|cocaine|stimulant|cannabis)[- ]"
_SUBSTANCE_USE = rf"42\s*C\.?F\.?R|addiction|methadone|{_SUBSTANCES}(?:use disorder|dependence)"
# In what a record is called, and in its text, where "denies drug use" must not count.
_WORDS = {
    "It may be or hold a psychotherapy or mental-health record.": (
        r"psych(?:o|iatr)|behaviou?ral health|mental health",
        r"psychotherapy",
    ),
    "It may be or hold a substance-use record.": (
        rf"{_SUBSTANCE_USE}|{_SUBSTANCES}(?:use|abuse|screen|rehab)|detox|toxicology|buprenorphine",
        _SUBSTANCE_USE,
    ),
}
_SUBSTANCE_CODE = re.compile(r"F1[0-689]")  # F17 is tobacco


def why_sensitive(record: Field, text: str = "") -> str:
    labels = [*record.each("meta", "security"), *record.each("securityLabel", "coding")]
    codes = {label.get("code").text.upper() for label in labels}
    for why, listed in _LABELS.items():
        if codes & set(listed.split()):
            return why
    if any("restricted" in w.text.lower().split() for w in record.each("securityLabel", "text")):
        return next(iter(_LABELS))
    names = ("type", "code", "category", "medicationCodeableConcept", "reasonCode")
    concepts = [c for name in names for c in record.each(name)]
    concepts += record.each("context", "practiceSetting")
    called = [record.get("description"), *(w for c in concepts for w in wordings_in(c))]
    title = " ".join(wording.text for wording in called)
    diagnoses = [code for c in concepts for code, _ in codes_in(c) if code.system == "icd10cm"]
    if any(_SUBSTANCE_CODE.match(diagnosis.code) for diagnosis in diagnoses):
        title += " substance use"
    for why, (in_title, in_text) in _WORDS.items():
        if re.search(in_title, title, re.IGNORECASE) or re.search(in_text, text, re.IGNORECASE):
            return why
    return ""
