"""How fast and how well text is masked. Run it with `python -m benchmarks.masking`."""

import os
from collections.abc import Callable
from importlib.util import find_spec

from benchmarks.notes import VISIT
from benchmarks.timing import medians, verdict
from smart_app.adapters.name_model import load_name_model
from smart_app.core.privacy.masker import Masker
from tests.masking import scoring

HEADER = (
    "Ines Varga, born 4 May 1957, MRN 20417733, saw Dr. Okafor at Larch Hill Clinic in Dayton on "
    "03/02/2026. Her son Tadeusz takes calls on 937-555-0142.\n\n"
)


def report(rounds: int = 5) -> None:
    print("\nMasking")
    if not find_spec("en_core_web_md"):
        print("  Not measured: the name model is missing. Run make install-all")
        return
    corpus = os.environ.get("CHARTPROOF_CORPUS")
    notes = [note for note, _ in scoring.notes(corpus)[:10]] if corpus else [HEADER + VISIT]
    model = load_name_model()

    def mask() -> object:
        return [Masker(model).mask(note) for note in notes]

    if find_spec("presidio_analyzer"):
        analyze = _presidio()
        ours, theirs = medians(mask, lambda: [analyze(note) for note in notes], rounds=rounds)
        print(
            f"  {ours / len(notes):.1f} ms a note, Presidio {theirs / len(notes):.1f} ms; "
            f"goal twice as fast: {verdict(2 * ours <= theirs)}"
        )
    else:
        print("  Not compared with Presidio, which is missing: make install-all")
    for name, case in scoring.CASES.items():
        masked = list(scoring.identifiers_masked(scoring.marked_notes("held_out"), case))
        print(f"  {name}: {scoring.share(masked):.1%} of {len(masked)} in notes, letters and forms")
    if not corpus:
        print("  Recall was not scored: it needs ASQ-PHI and ACI-Bench in CHARTPROOF_CORPUS.")
        return
    rows = scoring.queries(corpus, held_out=True)
    for name, case in scoring.CASES.items():
        masked = list(scoring.identifiers_masked(rows, case))
        print(
            f"  {name}: {scoring.share(masked):.1%} of {len(masked)} held-out identifiers masked; "
            f"words kept: {scoring.share(scoring.clean_words_kept(rows, case)):.1%} of clean "
            f"queries, {scoring.share(scoring.note_words_kept(corpus, case)[0]):.1%} of notes"
        )


def _presidio() -> Callable[[str], object]:
    """On the same model as ours. It is handed the model, which it would otherwise download."""
    import spacy
    import tldextract
    from presidio_analyzer import AnalyzerEngine
    from presidio_analyzer.nlp_engine import SpacyNlpEngine

    # Its e-mail check would fetch the list of domain suffixes.
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
    engine = SpacyNlpEngine([{"lang_code": "en", "model_name": "en_core_web_md"}])
    engine.nlp = {"en": spacy.load("en_core_web_md")}
    analyzer = AnalyzerEngine(nlp_engine=engine)
    return lambda text: analyzer.analyze(text, "en")


if __name__ == "__main__":
    report()
