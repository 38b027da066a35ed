"""How fast and how well passages are found. Run it with `python -m benchmarks.notes`."""

import os
import re
from itertools import count

from benchmarks.timing import medians, verdict
from smart_app.core.notes.passages import find_passages
from smart_app.core.notes.text import NoteText
from tests.notes.labelled import BATCHES, HERE, examples_in, negation_f1, negex_rows, topics

KNEE_TOPICS = """knee-imaging kellgren-lawrence knee-pain-or-disability knee-failed-care
    knee-care-unsuitable joint-infection urinary-or-dental-infection skin-infection
    progressive-neurological-disease bmi diabetes""".split()

VISIT = """CHIEF COMPLAINT
Right knee pain.

HISTORY OF PRESENT ILLNESS
This is a 68-year-old retired teacher who comes back about her right knee. The pain began four \
years ago without an injury. She rates it 7/10 on most days. She has difficulty with stairs and \
has given up gardening. She completed twelve weeks of physical therapy in the spring. It did not \
help. Meloxicam upset her stomach, and a cortisone injection gave only two weeks of relief. She \
lives with her husband in a house with two floors. She sleeps poorly. She has seen her primary \
care doctor this month, who was content with her heart and lungs.

PAST MEDICAL HISTORY
Hypertension, type 2 diabetes, hypothyroidism, cataracts.

FAMILY HISTORY
Her mother had a hip replaced. Her father died of a stroke.

MEDICATIONS
- lisinopril 20 mg daily
- metformin 1000 mg twice daily
- levothyroxine 75 mcg daily
- acetaminophen 650 mg as needed

REVIEW OF SYSTEMS
Constitutional: Denies fever, chills or fatigue.
Respiratory: No cough or wheeze.
Genitourinary: No burning or frequency.

EXAMINATION
BP 132/78, pulse 72, BMI 31.4. She is alert and in no distress. The heart is regular and the lungs \
are clear. The right knee has a varus alignment and a small effusion. It moves from 5 to 110 \
degrees. The ligaments are stable. Pulses and sensation are normal. There are no open wounds.

IMAGING
Standing films of the right knee show medial joint space narrowing and osteophytes, KL grade 3. \
There is no fracture.

ASSESSMENT AND PLAN
Osteoarthritis of the right knee. We went over the operation, the stay in hospital and the weeks \
that follow. The risks include bleeding, infection, clots and stiffness. She wishes to go ahead. \
The office will telephone her with a date. She will bring her list of medicines to the next visit.

"""
ELSEWHERE = "She came in for her yearly eye examination. Her vision is unchanged. " * 72


def report(rounds: int = 9) -> None:
    report_speed(rounds)
    examples = [example for batch in BATCHES for example in examples_in(batch)]
    true = [e.is_read_rightly for e in examples if e.is_true]
    traps = [not e.is_read_rightly for e in examples if not e.is_true]
    print(
        f"Model-labelled passages, tuned on: {sum(true)} of {len(true)} true ones and {sum(traps)} "
        f"of {len(traps)} traps offered as support. New wording scores lower. Before tuning:"
    )
    for batch in BATCHES:
        if first := re.search(r"# First score.*: (.*)", (HERE / f"{batch}.txt").read_text("utf-8")):
            print(f"  {batch:9}{first[1]}")
    if not (corpus := os.environ.get("CHARTPROOF_CORPUS")):
        print("Negation was not scored: it needs the NegEx test kit in CHARTPROOF_CORPUS.")
        return
    tuned, held_out = (negation_f1(negex_rows(corpus, half)) for half in (False, True))
    print(
        f"Negation F1: {held_out:.3f} on the held-out half, {tuned:.3f} on the half tuned on; "
        f"goal 0.97: {verdict(held_out >= 0.97)}"
    )


def report_speed(rounds: int) -> None:
    chosen = [topics()[name] for name in KNEE_TOPICS]
    serial = count()

    def read(text: str) -> None:
        note = NoteText(text)
        for topic in chosen:
            find_passages(note, topic, "right")

    def unseen() -> str:
        """Sentences are remembered, so each is given a number that no other has."""
        return re.sub(r"\.(?=\s)", lambda _: f" ({next(serial)}).", VISIT * 3)[:5000]

    notes = [unseen() for _ in range(rounds + 1)]
    new, repeated, elsewhere = medians(
        lambda: read(notes.pop()),
        lambda: read((VISIT * 3)[:5000]),
        lambda: read(ELSEWHERE),
        rounds=rounds,
    )
    print(f"\nPassages for {len(chosen)} topics in a 5 kB note; goal 10 ms: {verdict(new <= 10)}")
    print(f"  about the knee, every sentence new   {new:6.2f} ms")
    print(f"  about the knee, sentences seen before{repeated:6.2f} ms")
    print(f"  about something else                 {elsewhere:6.2f} ms")


if __name__ == "__main__":
    report()
