"""What a case keeps beside its result, so that it can be read without the EHR."""

from collections import defaultdict

from smart_app.adapters.store.cases import Document
from smart_app.core.criteria.history import histories
from smart_app.core.criteria.inquiry import Inquiry
from smart_app.core.criteria.lapses import attached_notes
from smart_app.core.letter.evidence import copy_of, slimmed
from smart_app.core.request import Request
from smart_app.desk.justify import Justified


def document_of(justified: Justified, request: Request) -> Document:
    result, chart, loaded = justified
    done = [weighed.act for weighed in result.acts]
    judged, suggested = defaultdict(list), defaultdict(list)
    for act in done:
        judged[act.reference].append(act.quote)
    for passage in (passage for c in result.criteria for passage in c.suggestions):
        suggested[passage.reference].append(passage.quote)

    cited = [result.order.reference or "", *(r for s in result.sentences for r in s.references)]
    cited += [aside.reference for c in result.criteria for aside in c.set_aside]
    cited += [*judged, *suggested]
    readable = chart.notes | attached_notes(done)
    notes = {reference: readable[reference] for reference in cited if reference in readable}
    copies = {r: copy for r in cited if (copy := chart.records.get(r)) and r not in judged}
    copies |= {r: copy for r in judged if (copy := chart.records.get(r)) and chart.owns(copy)}
    copies |= {reference: note.record.resource for reference, note in notes.items()}
    inquiry = loaded and Inquiry(loaded.policy, chart, result.order, result.checked_on)
    return Document(
        request,
        result,
        {reference: slimmed(copy) for reference, copy in copies.items()},
        histories(inquiry) if inquiry else {},
        {r: copy_of(note, judged[r], suggested[r]) for r, note in notes.items()},
    )
