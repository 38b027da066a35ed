"""The library, in the terms of a rules server's four tools."""

from datetime import date
from typing import Any

from smart_app.core.chart.codes import Code
from smart_app.core.coding.spelling import spellings
from smart_app.core.coding.status import System
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.passages import find_passages
from smart_app.core.notes.text import NoteText
from smart_app.core.policy.language import Criterion, Policy
from smart_app.core.policy.library import Library
from smart_app.core.policy.rules import Vocabulary, required_of

Reply = dict[str, Any]

_UNKNOWN = "Having criteria, or having none here, does not say whether authorization is needed."


class Catalogue:
    def __init__(self, library: Library, vocabulary: Vocabulary, today: date) -> None:
        self.library = library
        self.vocabulary = vocabulary
        self.today = today

    def payers(self) -> Reply:
        payers = [
            {
                "payer_id": payer.id,
                "payer_name": payer.title,
                "plan_types": [self._plan_type(payer.id)],
                "cpt_domains": sorted({code for policy in policies for code in policy.services}),
                "cms_baseline_override": False,
                "illustrative": payer.illustrative,
            }
            for payer in self.library.payers.values()
            if (policies := self._policies(payer.id))
        ]
        return {"count": len(payers), "payers": payers}

    def coverage_policy(self, code: str, payer_id: str, state: str) -> Reply:
        reply: Reply = {"found": False, "cpt_code": code, "payer_id": payer_id, "note": _UNKNOWN}
        if not (policies := self._for(code, payer_id, state)):
            return reply
        documents = [_document(policy) for policy in policies]
        national, local = (
            [d for d in documents if d["title"].startswith(k)] for k in ("NCD", "LCD")
        )
        return reply | {
            "found": True,
            "payer_name": self._payer_name(payer_id),
            "coverage_status": "unknown",
            "federal_baseline": {
                "ncd": national[0] | {"ncd_id": _number(national[0])} if national else None,
                # Contractors disagree, so one is named only once the state leaves one.
                "lcd": local[0] | {"lcd_id": _number(local[0])} if len(local) == 1 else None,
            },
            "policies": documents,
        }

    def requirements(
        self, code: str, group: str, plan_type: str, payer_id: str, state: str
    ) -> Reply:
        reply: Reply = {
            "found": False,
            "procedure_code": code,
            "payer_id": payer_id,
            "note": _UNKNOWN,
        }
        if not (policies := self._for(code, payer_id, state)):
            return reply
        fitting = [policy for policy in policies if self._is_for(policy, group)]
        plans = (self._plan_type(self._ours(payer_id)).lower(), self._ours(payer_id))
        # Another diagnosis's or state's criteria are never given in place of the right ones.
        matched = (
            len(fitting) == 1
            and plan_type.lower() in plans
            and bool(state or not fitting[0].states)
        )
        if matched and fitting[0].requires_authorization:
            reply |= {"auth_required": True, "note": "This payer requires authorization."}
        return reply | {
            "found": True,
            "matched": matched,
            "payer_name": self._payer_name(payer_id),
            "diagnosis_group": group,
            "plan_type": plan_type,
            "criteria_list": [c.label for c in _asked(fitting[0], code)] if matched else [],
            "policies": [
                _document(policy) | {"diagnosis_group": self.vocabulary.group_of(policy)}
                for policy in (fitting if matched else policies)
            ],
        }

    def documentation_gaps(self, notes: str | None, code: str, payer_id: str, state: str) -> Reply:
        """With `notes` None, the text is not read and every element is listed."""
        policies, text = self._for(code, payer_id, state), NoteText(notes or "")
        asked = _asked(policies[0], code) if len(policies) == 1 else []
        asked = [criterion for criterion in asked if not _is_exclusion(criterion)]
        gaps = [
            {"element": c.label, "severity": "blocking", "suggested_language": _satisfy(c)}
            for c in asked
            if not _is_told(c, text)
        ]
        if len(policies) != 1:
            summary = (
                "No one policy applies, so nothing was checked. Check the code, payer and state."
            )
        elif notes is None:
            summary = (
                "The note was not read: tools for patient data are off. These are all the elements."
            )
        else:
            summary = (
                "A passage that seems to show an element proves nothing until a person confirms it."
            )
        return {
            "payer_id": payer_id,
            "procedure_code": code,
            "completeness_score": 100 * (len(asked) - len(gaps)) // len(asked) if asked else 0,
            "gaps": gaps,
            "has_blocking_gaps": bool(gaps) or not asked,
            "analysis_source": "rules",
            "summary": summary,
        }

    def _ours(self, payer_id: str) -> str:
        theirs = {known.payer_id: id_ for id_, known in self.vocabulary.payers.items()}
        return theirs.get(payer_id, payer_id.strip().lower())

    def _payer_name(self, payer_id: str) -> str:
        return self.library.payer(self._ours(payer_id)).title

    def _plan_type(self, payer: str) -> str:
        known = self.vocabulary.payers.get(payer)
        return known.plan_type if known else payer

    def _policies(self, payer: str) -> list[Policy]:
        policies = (self.library.policy(id_, self.today).policy for id_ in self.library.policies)
        return [
            policy
            for policy in policies
            if payer in policy.payers
            and (policy.effective or date.min) <= self.today < (policy.retired or date.max)
        ]

    def _for(self, code: str, payer_id: str, state: str) -> list[Policy]:
        if len(state) not in (0, 2):
            raise ChartproofError("bad_option", "Give the state as two letters, such as WA.")
        return [
            policy
            for policy in self._policies(self._ours(payer_id))
            if _key(code, "cpt") in policy.services
            and (not state or state.upper() in (policy.states or [state.upper()]))
        ]

    def _is_for(self, policy: Policy, group: str) -> bool:
        """A group is our name for it, or an ICD-10-CM code."""
        if not policy.diagnoses or group.lower() == self.vocabulary.group_of(policy):
            return True
        named = group.lower().replace("_", "-") in policy.diagnoses.definitions
        return named or bool(policy.diagnoses.name_for(Code("icd10cm", _key(group, "icd10cm"))))


def _key(typed: str, system: System) -> str:
    return next((spelling.key for spelling in spellings(typed, system)), typed.strip().upper())


def _asked(policy: Policy, code: str) -> list[Criterion]:
    return [
        criterion
        for criterion in required_of(policy)
        if _key(code, "cpt") in (criterion.only_for or policy.services)
    ]


def _is_exclusion(criterion: Criterion) -> bool:
    return all(map(_is_exclusion, criterion.parts)) if criterion.parts else bool(criterion.absent)


def _is_told(criterion: Criterion, text: NoteText) -> bool:
    """A number or a length of time needs the chart, so a passage alone never covers it."""
    if parts := [
        part for part in criterion.parts if part.missing == "withhold" and not _is_exclusion(part)
    ]:
        needed = 1 if criterion.any else criterion.at_least or len(parts)
        return sum(_is_told(part, text) for part in parts) >= needed
    topics = criterion.find.notes.values() if criterion.find and not criterion.find.needs else ()
    return any(p.stance == "supports" for topic in topics for p in find_passages(text, topic, None))


def _satisfy(criterion: Criterion) -> str:
    return criterion.satisfy or next(filter(None, (c.satisfy for c in criterion.walk())), "")


def _document(policy: Policy) -> Reply:
    return {
        "id": policy.id,
        "title": policy.title,
        "version": policy.version,
        "contractor_name": policy.issuer,
        "effective_date": str(policy.effective or ""),
        "criteria_as_of": str(policy.criteria_as_of or ""),
        "summary": "; ".join(criterion.label for criterion in required_of(policy)),
        "full_text_url": policy.source,
        "states_covered": policy.states,
        "illustrative": policy.illustrative,
    }


def _number(document: Reply) -> str:
    return str(document["title"]).split()[1].rstrip(":")
